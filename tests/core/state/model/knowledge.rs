//! The model: plain sets of what one browser knows of, and the numbers that follow from them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use tic_tac_toe::engine::{Day, Level};
use tic_tac_toe::rules::{Game, Mark, Outcome};
use tic_tac_toe::state::view::Sign;
use tic_tac_toe::state::{Millis, OwnGame, Profile, PuzzleId, stars};

use super::super::old_release::OldRound;
use super::super::puzzles::MONDAY;
use super::super::tab::Tab;

/// A place in [`SPELLINGS`], or one of the two after it.
pub type Person = usize;
pub const SPELLINGS: [[&str; 3]; 3] =
    [["Ann", "ann ", "ANN"], ["Ben", "ben", " Ben"], ["Émile", "émile", "E\u{301}mile"]];
const YOU_AND_COMPUTER: [Person; 2] = [3, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Ending {
    at: Millis,
    players: [Person; 2],
    winner: Option<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Begun {
    moves_made: usize,
    taken_back: usize,
    at: Millis,
    moves: String,
}

#[derive(Clone, Debug, Default)]
struct Match {
    winners: Vec<Option<Person>>,
    length: usize,
    at: Millis,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tried {
    misses: u16,
    is_solved: bool,
    was_opened: bool,
    is_on_time: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    ended: BTreeMap<u64, Ending>,
    /// The ended rounds that are known as more than a count.
    listed: BTreeSet<u64>,
    begun: BTreeMap<u64, Begun>,
    matches: BTreeMap<u64, Match>,
    puzzles: BTreeMap<PuzzleId, Tried>,
}

fn person(name: &str) -> Person {
    SPELLINGS.iter().position(|spellings| spellings.contains(&name)).unwrap()
}

pub fn seats(profile: &Profile) -> [Person; 2] {
    profile.names().each_ref().map(|name| person(name))
}

fn players(game: &OwnGame, seated: [Person; 2]) -> [Person; 2] {
    let named = game.players.as_ref().map(|names| names.each_ref().map(|name| person(name)));
    game.settings.computer().map_or(named.unwrap_or(seated), |_| YOU_AND_COMPUTER)
}

fn winner(outcome: Outcome, players: [Person; 2]) -> Option<Person> {
    outcome.winner().map(|mark| players[mark as usize])
}

impl Match {
    fn is_open(&self) -> bool {
        let mut wins = BTreeMap::<Person, usize>::new();
        self.winners.iter().flatten().for_each(|&winner| *wins.entry(winner).or_default() += 1);
        let most = wins.values().copied().max().unwrap_or(0);
        let (lead, left) =
            (2 * most - wins.values().sum::<usize>(), self.length - self.winners.len());
        left > 0 && lead <= left
    }
}

impl Knowledge {
    /// The latest `kept` of them are listed.
    pub fn of_old(rounds: &[OldRound], kept: usize) -> Knowledge {
        let mut knows = Knowledge::default();
        for &OldRound { id, at, names, column } in rounds {
            let players = names.map(person);
            let winner = [Some(players[0]), None, Some(players[1])][column];
            knows.ended.insert(id, Ending { at, players, winner });
        }
        knows.listed = knows.ended.keys().rev().take(kept).copied().collect();
        knows
    }

    /// After a move or a resignation.
    pub fn note_play(
        &mut self,
        tab: &Tab,
        at: Millis,
        is_move: bool,
        fixed: &mut BTreeMap<u64, [Person; 2]>,
    ) {
        let id = tab.history.id.unwrap().0;
        let seated =
            tab.settings.round.computer().map_or(seats(&tab.profile), |_| YOU_AND_COMPUTER);
        let players = *fixed.entry(id).or_insert(seated);
        assert!(!self.ended.contains_key(&id), "a round that had ended was played on");
        let moves_made =
            self.begun.get(&id).map_or(0, |begun| begun.moves_made) + usize::from(is_move);
        let taken_back = moves_made - tab.history.round.len();
        self.begun.insert(id, Begun { moves_made, taken_back, at, moves: tab.moves() });
        let Some(outcome) = tab.outcome() else { return };
        self.ended.insert(id, Ending { at, players, winner: winner(outcome, players) });
        self.listed.insert(id);
        if let Some(series) = tab.home.series.id {
            let known = self.matches.entry(series.0).or_default();
            known.winners.push(winner(outcome, players));
            (known.length, known.at) = (tab.settings.round.best_of as usize, at);
        }
    }

    pub fn try_puzzle(&mut self, id: PuzzleId, today: Day, misses: u16, is_solved: bool) {
        let id = if let PuzzleId::Drill(game, grade, _) = id {
            PuzzleId::Drill(game, grade, 0)
        } else {
            id
        };
        let tried = self.puzzles.entry(id).or_default();
        tried.was_opened |= id == PuzzleId::Daily(today);
        if !tried.is_solved {
            let is_in_time = tried.was_opened && id.day().is_some_and(|day| today.0 - day.0 <= 1);
            *tried = Tried {
                misses: tried.misses + misses,
                is_solved,
                is_on_time: is_solved && is_in_time,
                ..*tried
            };
        }
    }

    pub fn merge(&mut self, other: &Knowledge) {
        fn join<K: Ord + Copy, V: Clone>(
            ours: &mut BTreeMap<K, V>,
            theirs: &BTreeMap<K, V>,
            pick: impl Fn(V, V) -> V,
        ) {
            for (&key, value) in theirs {
                let known = ours.remove(&key).unwrap_or(value.clone());
                ours.insert(key, pick(known, value.clone()));
            }
        }
        self.listed.extend(&other.listed);
        join(&mut self.ended, &other.ended, Ord::min);
        join(&mut self.begun, &other.begun, Ord::max);
        join(&mut self.matches, &other.matches, |one, other| {
            std::cmp::max_by_key(one, other, |it| (it.winners.len(), Reverse(it.at)))
        });
        join(&mut self.puzzles, &other.puzzles, |one, other| Tried {
            misses: match (one.is_solved, other.is_solved) {
                (true, true) => one.misses.min(other.misses),
                (true, false) => one.misses,
                (false, true) => other.misses,
                (false, false) => one.misses.max(other.misses),
            },
            is_solved: one.is_solved || other.is_solved,
            was_opened: one.was_opened || other.was_opened,
            is_on_time: one.is_on_time || other.is_on_time,
        });
    }

    pub fn check(&self, tab: &mut Tab, fixed: &BTreeMap<u64, [Person; 2]>) {
        self.check_scores(tab);
        self.check_puzzles(tab);
        let (own, lists) = (tab.own_game(), tab.listed());
        let mut past: Vec<_> =
            self.listed.iter().map(|id| (Reverse(self.ended[id].at), *id)).collect();
        past.sort();
        let listed = lists.past.iter().map(|kept| kept.game.history.id.unwrap().0);
        assert_eq!(Vec::from_iter(listed), Vec::from_iter(past.iter().take(100).map(|it| it.1)));

        // Each round and match that is under way can be reached, as far as it has got and with its players.
        let (mut rounds, mut matches) = (Vec::new(), BTreeSet::new());
        for game in [&own]
            .into_iter()
            .chain(&lists.unfinished)
            .chain(lists.past.iter().map(|kept| &kept.game))
        {
            let (history, players) = (&game.history, players(game, seats(&tab.profile)));
            match history.id.map(|id| (id.0, self.ended.get(&id.0))) {
                Some((_, Some(ending))) => assert_eq!(
                    (players, winner(history.outcome().unwrap(), players)),
                    (ending.players, ending.winner)
                ),
                Some((id, None)) => {
                    assert_eq!(
                        (players, history.round.notation()),
                        (fixed[&id], self.begun[&id].moves.clone())
                    );
                    rounds.push(id);
                }
                None => {}
            }
        }
        for (game, id) in [&own]
            .into_iter()
            .chain(&lists.unfinished)
            .filter_map(|game| Some((game, game.series.id?.0)))
        {
            let players = players(game, seats(&tab.profile));
            let winners = game.series.results().iter().map(|&result| winner(result, players));
            assert_eq!(Vec::from_iter(winners), self.matches[&id].winners);
            matches.extend(game.has_open_match().then_some(id));
        }
        rounds.sort_unstable();
        assert_eq!(
            rounds,
            Vec::from_iter(self.begun.keys().filter(|id| !self.ended.contains_key(id)).copied())
        );
        assert_eq!(
            matches,
            self.matches.iter().filter(|(_, it)| it.is_open()).map(|(&id, _)| id).collect()
        );
        assert!(
            lists
                .unfinished
                .iter()
                .all(|game| game.history.outcome().is_none() || game.has_open_match())
        );
    }

    fn check_scores(&self, tab: &Tab) {
        let count = |players: [Person; 2], winner| {
            let is_theirs = |it: &&Ending| players.iter().all(|player| it.players.contains(player));
            self.ended.values().filter(is_theirs).filter(|it| it.winner == winner).count() as u32
        };
        let players =
            tab.settings.round.computer().map_or(seats(&tab.profile), |_| YOU_AND_COMPUTER);
        let [x, draws, o] =
            [Some(players[0]), None, Some(players[1])].map(|winner| count(players, winner));
        let round = x + draws + o + u32::from(tab.history.counted.is_none());
        assert_eq!(tab.page.tally(), [x, draws, o, round]);

        let between_two = self.ended.values().filter(|it| it.players != YOU_AND_COMPUTER).count();
        let totals =
            [true, false].map(|only_pairs| tab.scores.rounds(Game::Classic, only_pairs) as usize);
        assert_eq!(totals, [between_two, self.ended.len()]);
        assert_eq!((tab.settings.round.level, tab.settings.round.person), (Level::Medium, Mark::X));
        assert_eq!(
            stars(&tab.scores, Game::Classic),
            usize::from(count(YOU_AND_COMPUTER, Some(3)) > 0)
        );
    }

    fn check_puzzles(&self, tab: &Tab) {
        let (record, today) = (&tab.puzzles.record, tab.puzzles.today.0);
        let tried = |day| self.puzzles.get(&PuzzleId::Daily(Day(day))).copied().unwrap_or_default();
        let run_to =
            |last| (MONDAY.0..=last).rev().take_while(|&day| tried(day).is_on_time).count() as u32;
        assert_eq!(
            record.streak(Day(today)),
            if tried(today).is_on_time { run_to(today) } else { run_to(today - 1) }
        );
        assert_eq!(record.best_streak(), (MONDAY.0..=today).map(run_to).max().unwrap_or(0));
        for (&id, tried) in &self.puzzles {
            let sign = match tried {
                Tried { is_solved: false, .. } => None,
                Tried { is_on_time: false, .. } => Some(Sign::OffDay),
                Tried { misses: 0, .. } => Some(Sign::Perfect),
                _ => Some(Sign::Solved),
            };
            assert_eq!(
                (Sign::of(record.result(id)), record.result(id).misses),
                (sign, tried.misses),
                "{id:?}"
            );
        }
        let practised =
            self.puzzles.iter().filter(|(id, tried)| id.day().is_none() && tried.is_solved);
        assert_eq!(record.practice_solved() as usize, practised.count());
    }
}
