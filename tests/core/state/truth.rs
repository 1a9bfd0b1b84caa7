//! What the page says is true, to whoever is losing too, and it fits.

use fastrand::Rng;
use tic_tac_toe::engine::{Level, Value, exact_values};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Layout, Mark, Outcome};
use tic_tac_toe::state::{
    Cause, Intent, Names, News, Notice, Player, PuzzleNews, Remark, Replaced, RoundIntent, Setting,
    Switch, link,
};
use tic_tac_toe::strings;

use super::page::{DRAWN, Driver, Page, TWO_PLAYERS};
use crate::support::{SMALL_GAMES, random_round};

fn hint_at(fragment: &str) -> String {
    let mut page = Page::at(fragment);
    page.press(&["hint"]);
    page.notes()
}

#[test]
fn leaving_a_line_open_is_a_mistake_even_in_a_round_that_was_lost_from_the_start() {
    let mut page = Page::at("#game=vanishing&moves=b1,a1,b2,c1,b3");
    assert_eq!(page.notes(), "X made three in a row.");
    page.press(&["review"]);
    assert_eq!(
        page.review()[1],
        "O's move c1 left the middle column open. b3 loses too, but later."
    );
    page.press(&["retry"]);
    assert_eq!(page.notes(), "c1 left the middle column open. Try another move to last longer.");
}

#[test]
fn a_block_in_a_lost_round_promises_nothing() {
    for fragment in ["#first=o&moves=b1,a3,a1,c1,b2", "#moves=b1,b2,b3,a3,c1,a1"] {
        assert_eq!(
            &hint_at(fragment)[2..],
            " blocks a line, but the round is lost: every move loses to best play."
        );
    }
}

#[test]
fn a_losing_line_is_called_that() {
    let mut page = Page::at("#game=misere&moves=b2,a1,c3,b1,b3,c2,a3");
    assert_eq!(page.notes(), "X made three in a row, and that loses.");
    page.press(&["retry"]);
    assert_eq!(
        page.notes(),
        "a3 made three in a row on the bottom row, which loses. Try another move."
    );
}

#[test]
fn a_win_that_repetition_would_spoil_is_not_promised() {
    let moves = "a3,b1,c3,a1,c1,a2,c3-c2,a1-b2,c2-c3,b2-a1,c3-c2,a1-b2";
    assert_eq!(
        hint_at(&format!("#game=morris&moves={moves}")),
        "c2-c3 is safe: it holds the draw."
    );
}

#[test]
fn a_hint_speaks_of_losing_exactly_when_every_move_loses() {
    let (mut rng, mut lost) = (Rng::with_seed(31), 0);
    for game in SMALL_GAMES.repeat(100) {
        let whole = random_round(game, &mut rng);
        let round = whole.up_to(rng.usize(..whole.len()));
        let is_lost = exact_values(&round).iter().all(|(_, value)| matches!(value, Value::Loss(_)));
        let words = hint_at(&link::write(&round));
        assert_eq!(words.contains("lost") || words.contains("loses"), is_lost, "{words}");
        assert!(!is_lost || !["win", "fork", "safe"].iter().any(|hope| words.contains(hope)));
        lost += u32::from(is_lost);
    }
    assert!(lost > 30, "too dull: {lost}");
}

#[test]
fn nobody_is_praised_for_a_round_that_they_lost() {
    // The second player is lost from the start, and here holds out for as long as anyone can.
    let mut page = Page::with(&[Setting::Game(Game::Vanishing), Setting::Person(Mark::O)]);
    while let Some(&(best, _)) = exact_values(&page.history.round).iter().max_by_key(|it| it.1) {
        page.play(&[best.to.0]);
    }
    assert_eq!((page.notes().as_str(), page.mistakes()), ("The Cat made three in a row.", vec![]));

    let mut resigned = Page::default();
    resigned.play(&[4]);
    resigned.press(&["resign", "confirm"]);
    assert_eq!(resigned.notes(), "You resigned.");
}

#[test]
fn nor_for_one_that_they_played_with_help() {
    let values = |is_on| Intent::Change(Setting::Switch(Switch::Values, is_on));
    for help in [Intent::Round(RoundIntent::Hint), values(true)] {
        let mut page = Page::with(&[TWO_PLAYERS]);
        page.send(help);
        page.play(&DRAWN[..1]);
        page.send(values(false));
        page.press(&["undo"]);
        page.send(News::Saved(Box::new(page.saved())));
        page.play(&DRAWN);
        assert_eq!(page.notes(), "No moves are left, and no line was made.");
        page.press(&["new-game"]);
        page.play(&DRAWN);
        assert_eq!(page.notes(), "No moves are left, and no line was made. Flawless play!");
    }
}

#[test]
fn nor_for_one_in_which_they_took_a_move_back_or_beat_easy() {
    let mut replayed = Page::with(&[TWO_PLAYERS]);
    replayed.play(&[4, 1]);
    replayed.press(&["undo"]);
    replayed.play(&DRAWN[1..]);
    assert_eq!(replayed.notes(), "No moves are left, and no line was made.");
    for (level, is_praised) in [(Level::Easy, false), (Level::Medium, true)] {
        let mut page = Page::with(&[Setting::Level(level)]);
        page.play(&[0, 4, 8, 2, 6, 3, 7]);
        assert_eq!(page.notes().contains("Flawless"), is_praised);
    }
}

#[test]
fn a_draw_in_ultimate_denies_neither_the_small_lines_nor_the_mistakes() {
    let mut rng = Rng::with_seed(33);
    let mut rounds = std::iter::repeat_with(|| random_round(Game::Ultimate, &mut rng));
    let drawn = rounds.find(|round| round.outcome() == Some(Outcome::Draw)).unwrap();
    assert_eq!(
        Page::at(&link::write(&drawn)).notes(),
        "No moves are left, and nobody won three boards in a row."
    );
}

/// The property test measures every notice that its runs reach. These are too rare for it.
#[test]
fn the_longest_notices_fit() {
    let mut names = Names::default();
    names.people[Mark::X] = Some("م".repeat(20));
    let words = |notice| strings::notice(&notice, Layout::Tracks, &names);
    let misere = |maker, already_counted, flawless, remark| {
        let cause = Cause::Line { maker, count: 2, length: 3, loses: true };
        words(Notice::RoundOver { cause, already_counted, flawless, remark })
    };
    let star = Remark::Star { level: Level::Medium, by_draw: false };
    let mut all = vec![
        misere(Player::Mark(Mark::X), true, false, None),
        misere(Player::Mark(Mark::O), false, false, Some(Remark::Unsent)),
        misere(Player::Computer, false, true, Some(star)),
        misere(Player::You, false, false, Some(Remark::Easier(Level::Medium))),
    ];
    for game in Game::all() {
        let notices = [
            Notice::Replacing(Replaced::Match, game),
            Notice::LeftForNew(game, Some(Replaced::Match)),
            Notice::Puzzle(PuzzleNews::Set(game, 5)),
        ];
        all.extend(notices.map(words));
    }
    for text in all {
        assert!(text.chars().count() <= 100, "{text}");
    }
}
