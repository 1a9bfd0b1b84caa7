//! Random games over a bad network, among people who come and go. `--nocapture` shows the figures.

use std::collections::BTreeMap;
use std::ops::Range;

use fastrand::Rng;
use tic_tac_toe::engine::openings::fair_start;
use tic_tac_toe::live::json::{Json, list, named};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Move, Round, Square};
use tic_tac_toe::state::Ending;
use tic_tac_toe::state::live::{Act, Awaited, Footing, LiveRound, LiveTable, Proposal};

use crate::network::Network;
use crate::support::*;

/// How often each thing happened.
type Counts = BTreeMap<&'static str, usize>;

fn board(shown: &LiveRound) -> Round {
    shown.history().unwrap().round
}

fn random_act(table: &LiveTable, is_long: bool, rng: &mut Rng) -> Act {
    match (rng.u8(..20), table.friends_proposal()) {
        (0..=11, Some(proposal)) => Act::Answer(proposal, rng.u8(..3) > 0),
        (14, _) if !is_long || table.round.is_over() => {
            Act::Propose(Proposal::Rematch(match *rng.choice(Game::ALL).unwrap() {
                game if rng.bool() => fair_start(game, rng.u64(..2)),
                game => game.into(),
            }))
        }
        _ if table.round.is_over() => Act::Propose(Proposal::Rematch(table.round.next_start)),
        (15, _) => UNDO,
        (16..=18, _) if !is_long => DRAW,
        (19, _) if !is_long => Act::Resign,
        _ => Act::Play(rng.choice(board(&table.round).legal_moves()).unwrap()),
    }
}

/// One invitation, and all that was done with it.
struct Story<'a> {
    network: Network,
    game: Game,
    is_long: bool,
    now: u64,
    /// Each act of someone who had a seat: their key, the seat, and the round's number.
    acts: Vec<(String, Mark, u32, Act)>,
    /// The names in the claims that were accepted.
    consents: Vec<String>,
    /// The scores on show whenever a player asked for a rematch, or accepted one.
    finals: Vec<[u32; 3]>,
    has_lost_browser: bool,
    has_second_tab: bool,
    counts: &'a mut Counts,
}

impl Story<'_> {
    fn count(&mut self, what: &'static str, times: impl Into<usize>) {
        *self.counts.entry(what).or_default() += times.into();
    }

    fn arrive(&mut self) -> usize {
        let key = format!("visitor {}", self.network.devices.len());
        self.network.add(Browser::new(self.game, &key))
    }

    fn step(&mut self, rng: &mut Rng) {
        self.now += 1;
        let present = self.network.present();
        let is_awaited =
            |&device: &usize| self.network.browser(device).table().awaited() == Awaited::You;
        let awaited = if self.is_long && rng.bool() {
            present.iter().copied().find(is_awaited)
        } else {
            None
        };
        let device = awaited.unwrap_or(*rng.choice(&present).unwrap());
        match rng.u16(..if self.is_long { 300 } else { 40 }) {
            0..=1 => self.network.wipe(rng.usize(..2)),
            2..=3 => {
                self.network.change(device, Browser::reload);
                self.network.connect(device);
            }
            4 if present.len() < 5 => _ = self.arrive(),
            // With both seats on two devices, an honest letter can look like a rewritten history.
            5 if !self.has_second_tab && self.network.browser(device).party.has_stake() => {
                self.has_second_tab = true;
                self.network.add(self.network.browser(device).clone());
            }
            6..=7 => {
                let other = self.network.browser(*rng.choice(&present).unwrap()).clone();
                if other.pen.0 == self.network.browser(device).pen.0 {
                    self.network.change(device, |tab| tab.party.merge(&reread(&other.party)));
                }
            }
            8 if !self.has_lost_browser && rng.bool() => self.lose(device),
            9..=13 | 40..=130 => self.network.flow(),
            _ => self.act(device, rng),
        }
        for _ in 0..rng.usize(..4 * present.len()) {
            self.network.stumble(rng);
        }
    }

    /// A player's browser is gone for good, with all its tabs, and they come back on another.
    fn lose(&mut self, device: usize) {
        self.network.reconnect_all();
        let lost = self.network.browser(device).clone();
        let (Some(seat), true) = (lost.table().mark, lost.party.is_taken_up()) else { return };
        for tab in self.network.present() {
            if self.network.browser(tab).pen.0 == lost.pen.0 {
                self.network.devices[tab] = None;
            }
        }
        self.has_lost_browser = true;
        self.count("lost browsers", 1_u8);
        let (new, now) = (self.arrive(), self.now);
        self.network.flow();
        self.network.change(new, |browser| browser.party.sit(Some(seat), now).unwrap());
    }

    fn act(&mut self, device: usize, rng: &mut Rng) {
        let browser = self.network.browser(device);
        let (table, key, now) = (browser.table(), browser.pen.0.clone(), self.now);
        let act = random_act(&table, self.is_long, rng);
        match (table.mark, &table.claim) {
            (_, Some((_, (name, _)))) if rng.bool() => {
                let is_accepted = rng.bool();
                self.consents.extend(is_accepted.then(|| name.clone()));
                self.count(if is_accepted { "claims accepted" } else { "claims declined" }, 1_u8);
                let grants = |device| roster(self.network.browser(device));
                let has_crossed = |other| grants(other).len() > grants(device).len();
                self.count(
                    "claims crossed",
                    is_accepted && self.network.present().into_iter().any(has_crossed),
                );
                self.network.change(device, |browser| browser.rule(is_accepted, now));
            }
            (Some(mark), _) => {
                self.finals.extend(table.round.is_over().then_some(table.round.score));
                self.acts.push((key, mark, table.round.number, act));
                self.network.change(device, |browser| browser.party.act(act).unwrap());
            }
            _ if table.footing == Footing::Open => {
                self.network.change(device, |browser| browser.party.sit(None, now).unwrap())
            }
            _ if rng.u8(..if self.is_long && table.footing != Footing::ClaimDeclined {
                60
            } else {
                2
            }) == 0 =>
            {
                let seat = rng.choice(Mark::BOTH);
                self.network.change(device, |browser| _ = browser.party.sit(seat, now));
            }
            // A watcher tries anyway.
            _ => self.network.change(device, |browser| browser.party.act(act).unwrap()),
        }
    }

    /// A seat whose browser is lost goes to whoever claims it, so that the game can go on.
    fn recover(&mut self) {
        for _ in 0..2 {
            self.network.reconnect_all();
            let seated = |seat| {
                self.network
                    .present()
                    .into_iter()
                    .find(|&it| self.network.browser(it).table().mark == Some(seat))
            };
            let (lost, other) = match Mark::BOTH.map(seated) {
                [None, Some(other)] => (Mark::X, other),
                [Some(other), None] if self.network.browser(other).party.is_taken_up() => {
                    (Mark::O, other)
                }
                _ => return,
            };
            let (new, now) = (self.arrive(), self.now);
            self.network.flow();
            self.network.change(new, |browser| browser.party.sit(Some(lost), now).unwrap());
            self.network.flow();
            self.consents.push(self.network.browser(other).table().claim.unwrap().1.0);
            self.network.change(other, |browser| browser.rule(true, now));
        }
    }

    fn check(&mut self) {
        let screen = |browser: &Browser| {
            let holders = Mark::BOTH.map(|seat| browser.party.holder(seat).map(String::from));
            assert_eq!(browser.table().mark, browser.party.seat_of(&browser.pen.0));
            (holders, public(browser.table().round))
        };
        let all: Vec<_> =
            self.network.present().into_iter().map(|it| self.network.browser(it).clone()).collect();
        for browser in &all {
            assert_eq!(screen(browser), screen(&all[0]), "{}", browser.pen.0);
        }
        let (shown, grants) = (all[0].table().round, roster(&all[0]));
        assert!(
            grants.iter().skip(1).all(|(_, key)| self.consents.contains(key)),
            "a seat moved without consent"
        );
        let was_done_by_holder = |seat, act| {
            let has_held = |key: &String| {
                (seat == Mark::X && key == HOST) || grants.contains(&(seat, key.clone()))
            };
            self.acts.iter().any(|done| {
                has_held(&done.0) && (done.1, done.2, done.3) == (seat, shown.number, act)
            })
        };
        let round = board(&shown);
        for (played, &mv) in round.moves().iter().enumerate().skip(shown.start.given()) {
            assert!(
                was_done_by_holder(round.position(played).turn(), Act::Play(mv)),
                "move {played}"
            );
        }
        if let Some(Ending::Resigned(seat)) = shown.ending {
            assert!(was_done_by_holder(seat, Act::Resign));
        }
        let leads_here = |before: &[u32; 3]| {
            before.iter().sum::<u32>() == shown.number - 1
                && before.iter().zip(shown.score).all(|(&before, now)| before <= now)
        };
        assert!(self.finals.iter().any(leads_here), "nobody agreed to the score {:?}", shown.score);

        self.count("long games", self.is_long && (shown.number > 2 || round.len() >= 20));
        self.count(
            "beaten to the seat",
            all.iter().any(|browser| browser.table().footing == Footing::Beaten),
        );
        self.count("watchers", all.iter().filter(|browser| !browser.party.has_stake()).count());
        self.count("rematches", shown.number as usize - 1);
        self.count("overruled", self.network.overrulings);
        self.count("letters", self.network.lengths.len());
    }
}

/// The seat and the key of each grant that a browser knows.
fn roster(browser: &Browser) -> Vec<(Mark, String)> {
    let grant = |grant: &Json| named(&grant["seat"]).zip(grant["key"].as_str().map(String::from));
    list(&reread(&browser.party)["own"]["roster"], grant).unwrap()
}

/// Plays for a while, and then lets the letters get through.
fn play(seed: u64, counts: &mut Counts) {
    let mut rng = Rng::with_seed(seed);
    let (game, is_long) = (*rng.choice(Game::ALL).unwrap(), seed.is_multiple_of(4));
    let (network, acts, consents) = Default::default();
    let mut story = Story {
        network,
        game,
        is_long,
        now: 0,
        acts,
        consents,
        finals: vec![[0; 3]],
        has_lost_browser: false,
        has_second_tab: false,
        counts,
    };
    story.network.add(Browser::new(game, HOST));
    for _ in 0..rng.usize(1..4) {
        story.arrive();
    }
    for _ in 0..if is_long { 400 } else { rng.usize(5..60) } {
        story.step(&mut rng);
    }
    story.recover();
    story.check();
}

fn simulate(seeds: Range<u64>) {
    let (games, mut counts) = (seeds.clone().count(), Counts::new());
    for seed in seeds {
        let result =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(seed, &mut counts)));
        assert!(result.is_ok(), "seed {seed}");
    }
    println!("{games} games: {counts:?}");
    assert!(counts["long games"] >= games / 10, "{counts:?}");
    assert!(counts.values().all(|&count| count >= games / 500), "too gentle: {counts:?}");
}

#[test]
fn every_screen_agrees_and_only_holders_act() {
    simulate(0..3000);
}

#[test]
#[ignore = "takes minutes"]
fn the_same_holds_in_many_more_games() {
    simulate(3000..40_000);
}

#[test]
fn a_whole_round_costs_a_letter_a_move_and_four_to_sit_down() {
    let mut rng = Rng::with_seed(1);
    for game in Game::all() {
        let mut network = Network::default();
        for key in [HOST, "guest", "watcher"] {
            network.add(Browser::new(game, key));
        }
        network.change(1, |guest| guest.party.sit(None, 1).unwrap());
        network.flow();
        let mut round = Round::new(game, Mark::X);
        // Gomoku's fills the board.
        let full = include_str!("../fixtures/open-spiel-mnk.txt")
            .lines()
            .find_map(|it| it.strip_prefix("gomoku draw "));
        let mut script = full
            .unwrap()
            .split(',')
            .filter(|_| game == Game::Gomoku)
            .map(|it| Move::place(Square(it.parse().unwrap())));
        while let Some(mv) = script.next().or_else(|| rng.choice(round.legal_moves())) {
            network.change(round.last().turn() as usize, |player| {
                player.party.act(Act::Play(mv)).unwrap()
            });
            network.flow();
            round.play(mv).unwrap();
        }
        assert_eq!(network.lengths.len(), round.len() + 4);
        assert!(game != Game::Gomoku || round.len() == 225);
        assert!((0..3).all(|device| board(&network.browser(device).table().round) == round));
    }
}
