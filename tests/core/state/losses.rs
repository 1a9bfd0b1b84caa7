//! A review shows why the round was lost.

use fastrand::Rng;
use tic_tac_toe::engine::rows::Choosing;
use tic_tac_toe::engine::search::Proof;
use tic_tac_toe::engine::{Level, Mistake, Variation, choose, exact_values};
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Position, Round};
use tic_tac_toe::state::{Intent, link};

use super::page::{Driver, Page};
use crate::engine::row_proofs::counter;
use crate::engine::search::{cells_left, searched, solve};
use crate::support::{OPEN_GAMES, SMALL_GAMES};

const LOSSES_A_GAME: usize = 40;
/// No level is random play.
const PLAYERS: [Option<Level>; 4] =
    [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];

fn reviewed(fragment: &str) -> Page {
    let mut page = Page::at(fragment);
    page.press(&["review"]);
    page.think();
    page
}

fn drawn(page: &Page) -> String {
    Vec::from_iter(page.steps().into_iter().map(|square| page.layout().notation(square))).join(",")
}

fn choice(round: &Round, player: Option<Level>, rng: &mut Rng) -> Move {
    match (player, round.last()) {
        (None, _) => rng.choice(round.legal_moves()).unwrap(),
        (Some(level), Position::InARow(position)) => {
            let mut choosing = Choosing::new(&position, level, rng.u64(..));
            choosing.run(1_000);
            Move::place(choosing.best().0)
        }
        (Some(level), position @ Position::Ultimate(_)) => {
            Move::place(searched(position, level, rng.u64(..), 500).best())
        }
        (Some(level), _) => choose(round, level, rng).unwrap(),
    }
}

/// Rounds that have a winner, between players of every strength. Two never both play at random.
fn losses(game: Game) -> impl Iterator<Item = (Round, Mark)> {
    let mut rng = Rng::with_seed(game as u64);
    let play = move || {
        let players = [rng.choice(PLAYERS).unwrap(), PLAYERS[rng.usize(1..4)]];
        let mut round = Round::new(game, rng.choice(Mark::BOTH).unwrap());
        while round.outcome().is_none() {
            round.play(choice(&round, players[round.last().turn() as usize], &mut rng)).unwrap();
        }
        round.outcome().and_then(Outcome::winner).map(|winner| (round, winner))
    };
    std::iter::repeat_with(play).flatten().take(LOSSES_A_GAME)
}

/// Whether the side to move loses, where something other than the coach's search can tell.
fn is_lost(round: &Round) -> Option<bool> {
    match round.last() {
        Position::Ultimate(_) => {
            (cells_left(round.last()) <= 10).then(|| solve(round.last()) == Proof::Loss)
        }
        Position::InARow(_) => {
            let loses = |mv| {
                round
                    .last()
                    .play(mv)
                    .is_ok_and(|next| next.outcome().is_none() && counter(next).wins(2))
            };
            round.legal_moves().into_iter().all(loses).then_some(true)
        }
        _ => Some(exact_values(round).iter().all(|(_, value)| value.result() < 0)),
    }
}

fn check_win(round: &Round, mistake: &Mistake, win: &Variation) {
    let mut onward = round.up_to(mistake.number - usize::from(win.first == mistake.mark));
    let start = onward.last();
    assert_eq!(start.turn(), win.first);
    win.moves.iter().for_each(|&mv| onward.play(mv).unwrap());
    assert_eq!(onward.outcome(), Some(Outcome::Win(win.first)));
    if start.layout().is_open() && win.own_moves() <= 4 {
        assert!(counter(start).wins_by(win.moves[0].to.index(), win.own_moves() as u8));
    }
}

fn check_review(round: &Round, winner: Mark) {
    println!("{}", link::write(round));
    let mut page = reviewed(&link::write(round));
    let (key, [heading, _], mistakes) = (page.current_move, page.review(), page.mistakes());
    assert!(!page.steps().is_empty() || round.game() == Game::Misere && key == round.len());

    let mut later = (key..round.len()).filter(|&played| round.position(played).turn() != winner);
    assert!(
        later.all(|played| is_lost(&round.up_to(played)) != Some(false)),
        "a way out after {key}"
    );
    let had_hope = |played| is_lost(&round.up_to(played)) != Some(true);
    if (0..key).any(|played| round.position(played).turn() != winner && had_hope(played)) {
        let lapse = page.lapse().unwrap().mistake;
        assert_eq!(
            (heading.as_str(), lapse.mark, lapse.got),
            ("The key move", winner.other(), Some(Proof::Loss))
        );
        assert!(lapse.is_decisive && had_hope(key - 1));
    }

    for mistake in &mistakes {
        page.send(Intent::GoTo(mistake.number));
        let moves = mistake.win.iter().flat_map(|win| &win.moves);
        assert_eq!(page.steps(), Vec::from_iter(moves.map(|mv| mv.to)));
        mistake.win.iter().for_each(|win| check_win(round, mistake, win));
        let speaks_of_win = ["force a win", "forced win", "way to win", "fork"]
            .iter()
            .any(|words| page.review()[1].contains(words));
        assert!(
            mistake.win.is_some() || !speaks_of_win || mistake.could_have.is_none(),
            "{:?}",
            page.review()
        );
    }

    // A last move that could have put off the end is never let pass.
    let last =
        (1..=round.len()).rfind(|&number| round.position(number - 1).turn() != winner).unwrap();
    let ends_soon = |after: Round| {
        let is_won = |round: &Round| round.outcome() == Some(Outcome::Win(winner));
        is_won(&after)
            || (round.game() != Game::Misere
                && after.legal_moves().into_iter().any(|mv| is_won(&after.with(mv).unwrap())))
    };
    let before = round.up_to(last - 1);
    if ends_soon(round.up_to(last))
        && !before.legal_moves().into_iter().all(|mv| ends_soon(before.with(mv).unwrap()))
    {
        let marked = mistakes.iter().find(|mistake| mistake.number == last).unwrap();
        assert!(!marked.lines.is_empty());
    }
}

fn check_losses(games: &[Game]) {
    games
        .iter()
        .flat_map(|&game| losses(game))
        .for_each(|(round, winner)| check_review(&round, winner));
}

#[test]
fn in_the_small_games_the_key_move_lost_for_good_and_every_line_ends_as_it_claims() {
    check_losses(&SMALL_GAMES);
}

#[test]
fn so_it_is_in_ultimate() {
    check_losses(&[Game::Ultimate]);
}

#[test]
fn and_on_the_open_boards() {
    check_losses(&OPEN_GAMES);
}

#[test]
fn the_last_chance_to_block_is_marked_however_low_the_chances_were() {
    let moves = "h8,g9,h10,g8,h9,h7,h11,h12,g10,i8,f9,e8,i12,j13,g6,f10,g11,k7,i11,j11,f11,e11,d13,\
        e12,e9,e13,e14,i7,i10,j7,g7,l7";
    let mut page = reviewed(&format!("#game=gomoku&vs=hard&moves={moves}"));
    page.send(Intent::GoTo(29));
    assert_eq!(page.headline(), "i10 lets O win in 2");
    assert!(
        page.review()[1]
            .starts_with("Your move i10 didn't block O's 3 marks with room at both ends.")
    );
    assert_eq!(page.steps().len(), 3);
    page.send(Intent::GoTo(23));
    assert!(page.headline().starts_with("d13 misses a win"));
    assert!(page.review()[1].starts_with("Your move d13 passed up a win."));

    let page = reviewed("#game=gomoku&vs=easy&first=o&moves=h8,a1,i8,b1,j8,c1,k8,d1,l8");
    assert!(page.lapse().is_some_and(|key| key.mistake.is_decisive) && !page.steps().is_empty());
    assert!(page.mistakes().iter().any(|mistake| mistake.number == 6 && !mistake.lines.is_empty()));
}

#[test]
fn a_win_that_is_allowed_is_drawn_heard_and_called_a_fact() {
    let mut page = reviewed("#game=five&moves=a1,e5,a3,f5,a5,g5,d5,h5,a9,i5");
    page.send(Intent::GoTo(9));
    assert_eq!((page.headline().as_str(), drawn(&page).as_str()), ("a9 lets O win at once", "i5"));
    assert_eq!(page.review()[1], "X's move a9 left a line open. i5 was better.");
    assert_eq!(page.screen().steps, "Numbered on the board: 1. O i5.");
    assert!(page.marked().last().unwrap().starts_with("Left a line open"));
}

#[test]
fn in_misere_a_line_that_was_made_with_safe_squares_left_is_marked_in_a_round_lost_already() {
    let mut page = reviewed("#game=misere&moves=a1,b1,a2,c1,a3");
    page.send(Intent::GoTo(5));
    assert!(page.review()[1].starts_with(
        "X's move a3 made three in a row on the left column, which loses. c2 was safe, for now."
    ));
}

#[test]
fn a_hint_draws_the_win_that_it_promises() {
    let mut page = Page::at("#game=gomoku&moves=h8,a1,i8,a15,j8,o1");
    page.press(&["hint"]);
    page.think();
    assert!(page.notes().contains("wins in 2 moves"));
    assert_eq!(
        (page.steps().len(), page.steps()[0].index()),
        (3, page.cells_that(|cell| cell.hinted)[0])
    );
}
