//! A slip of the finger costs no round, match or time, and the page says what it did.

use tic_tac_toe::rules::{Game, Mark, Outcome};
use tic_tac_toe::state::{BestOf, Intent, MoveClock, RoundIntent, Setting, Starter};

use super::page::{Driver, Page, TWO_PLAYERS, X_WINS};

const FIVE_SECONDS: Setting = Setting::Clock(MoveClock::Five);

fn leading_one_nil() -> Page {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::BestOf(BestOf::Five), FIVE_SECONDS]);
    page.play(&X_WINS);
    page
}

#[test]
fn undo_cannot_make_a_match_forget_a_result() {
    let mut page = leading_one_nil();
    page.press(&["new-game"]);
    page.play(&[4]);
    page.press(&["new-game"]);
    page.play(&[0]);
    page.press(&["offer-draw", "confirm", "undo", "undo"]);
    assert_eq!(page.home.series.results(), [Outcome::Win(Mark::X), Outcome::Draw]);
    assert_eq!((page.tally(), page.moves().as_str()), ([1, 1, 0, 2], "a1"));
}

#[test]
fn a_setting_that_ends_a_match_says_so() {
    for (setting, words) in [
        (Setting::Starter(Starter::Alternate), "That ended your match. Undo brings it back."),
        (Setting::Game(Game::Misere), "Three in a row loses. Undo brings back your match."),
    ] {
        let mut page = leading_one_nil();
        let before = page.saved();
        page.change(setting);
        assert_eq!(page.notes(), words);
        page.press(&["undo"]);
        assert_eq!(page.saved(), before);
    }
}

#[test]
fn between_two_players_you_play_replaces_nothing() {
    let mut page = leading_one_nil();
    page.change(Setting::Person(Mark::O));
    assert_eq!((page.says().as_str(), page.home.series.results().len()), ("X wins!", 1));
}

#[test]
fn the_clock_waits_while_a_rule_is_read_or_a_link_is_sent() {
    for intent in [Intent::ChooseGame(Game::Vanishing), Intent::Round(RoundIntent::Share)] {
        let mut page = Page::with(&[FIVE_SECONDS]);
        page.play(&[4, 0]);
        page.send(intent);
        page.wait(60_000);
        assert_eq!(page.says(), "Your turn — X");
        page.play(&[8, 2]);
        page.wait(5000);
        assert_eq!(page.notes(), "You ran out of time.");
    }
}
