//! The card and the four places of each table, and which of them must wait to be pressed.

use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::live::{Footing, LiveTable, Report};
use tic_tac_toe::state::{BestOf, Dialog, Intent, News, Setting, TableKind};
use tic_tac_toe::strings::LANGUAGES;

use super::friends::{Pair, Side};
use super::page::{Driver, O_WINS, Page, TWO_PLAYERS, X_WINS};
use super::puzzles::{at_puzzle, on_monday};
use super::tab::duel;

const OWN: [&str; 4] = ["undo", "redo", "hint", "new-game"];

#[test]
fn the_players_own_places_are_the_same_at_the_start_on_coming_back_and_in_a_match() {
    let (_, mut tab) = duel();
    assert_eq!((tab.places(), tab.offers("undo"), tab.offers("hint")), (OWN, false, true));
    tab.change(Setting::BestOf(BestOf::Three));
    tab.play(&[4, 0]);
    tab.reload();
    assert_eq!(tab.places(), OWN);
    tab.press(&["undo", "redo", "redo"]);
    assert_eq!((tab.places(), tab.offers("redo"), tab.history.helped), (OWN, false, false));
}

#[test]
fn whoever_ends_a_shared_round_is_first_asked_to_send_it() {
    let mut page = Page::at("#game=classic&first=x&moves=a1,a2,b1,b2");
    page.tap(&[2]);
    assert_eq!((page.filled(), page.offers("rematch")), (Some("share"), false));
    assert_eq!(page.notes(), "X made three in a row. Press Share to send your move.");
    page.press(&["share"]);
    assert_eq!((page.filled(), page.offers("share")), (Some("rematch"), true));
}

#[test]
fn only_a_button_that_has_taken_anothers_place_must_wait() {
    let usurpers = |page: &mut Page, cells: &[u8]| {
        let old = page.screen().places_held();
        page.play(cells);
        page.screen().places_held().usurpers(&old)
    };
    let mut page = Page::with(&[TWO_PLAYERS]);
    assert_eq!(usurpers(&mut page, &X_WINS[..4]), [""; 0]);
    assert_eq!(usurpers(&mut page, &X_WINS[4..]), ["review"]);

    let mut pair = Pair::after(&[4]);
    let old = pair.host.page.screen().places_held();
    pair.press(Mark::O, "offer-draw");
    let new = pair.host.page.screen().places_held();
    assert_eq!((new.usurpers(&old), pair.host.page.answers()), (vec![], vec!["decline", "accept"]));
    assert_eq!(pair.host.page.headline(), "Agree a draw?");
}

#[test]
fn a_puzzles_task_is_the_headline_and_is_not_drawn_twice() {
    let mut tab = at_puzzle(&on_monday(None));
    assert_eq!(
        (tab.headline().as_str(), tab.says().as_str()),
        ("Win in 2 moves.", "Your turn — X")
    );
    assert_eq!(tab.screen().notice_parts(), ["", "Win in 2 moves.", " Three in a row wins."]);
    tab.tap(&[5]);
    assert_eq!(tab.headline(), "Win in 2 moves.");
    tab.think();
    assert_eq!(tab.headline(), "Win in 1 move.");
}

#[test]
fn a_solution_that_was_shown_is_nobodys_win() {
    let mut tab = at_puzzle(&on_monday(None));
    tab.tap(&[4]);
    tab.think();
    tab.press(&["solution"]);
    tab.think();
    assert_eq!((tab.headline().as_str(), tab.says().as_str()), ("Solution seen", "X wins!"));
}

#[test]
fn a_second_hint_in_a_puzzle_names_the_row() {
    let mut tab = at_puzzle(&on_monday(None));
    tab.press(&["hint"]);
    tab.think();
    assert!(tab.notes().starts_with("Look for a fork"));
    tab.send(Intent::Shortcut('h'));
    assert_eq!(tab.notes(), "The move is in row 2, which is marked.");
}

#[test]
fn a_lesson_leads_back_to_its_puzzle_through_a_reload_and_otherwise_to_the_baby() {
    let mut tab = at_puzzle(&on_monday(None));
    let puzzle = tab.fragment().to_owned();
    tab.press(&["lesson"]);
    tab.reload();
    assert_eq!(tab.headline(), "Take the marked square");
    tab.press(&["back-to-puzzle"]);
    assert_eq!(tab.fragment(), puzzle);

    let mut page = Page::at("#lesson=four");
    page.press(&["next-step", "next-step", "previous-step", "restart"]);
    assert_eq!((page.moves().as_str(), page.offers("previous-step")), ("", false));
    page.press(&["next-step"; 3]);
    page.tap(&[10]);
    assert_eq!(page.button("easier").unwrap().face, Some(Level::Easy));
    page.press(&["easier"]);
    let seating = page.seating();
    assert_eq!(
        (seating.kind, seating.game, seating.level()),
        (TableKind::Own, Game::Four, Some(Level::Easy))
    );
    assert_eq!(page.answers(), [""; 0]);
}

#[test]
fn a_first_visitor_is_not_sent_back_to_a_game_that_they_never_had() {
    let mut page = Page::at("#lesson=ultimate");
    assert_eq!(page.button("leave-shared").unwrap().label, "Home");
    page.press(&["leave-shared"]);
    assert_eq!(page.notes(), "");
    page.tap(&[4]);
    page.visit("#lesson=ultimate");
    assert_eq!(page.button("leave-shared").unwrap().label, "Back to my game");
}

#[test]
fn between_two_players_each_face_leads_to_its_name() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    for (face, mark) in [("me", Mark::X), ("friend", Mark::O)] {
        page.press(&[face]);
        assert_eq!(page.dialog, Some(Dialog::Player(mark)));
        page.press(&["close"]);
    }
}

#[test]
fn in_every_language_a_short_label_is_part_of_its_name_and_a_word_fits_its_place() {
    /// Of a Latin script, on the smallest phone.
    const LETTERS_IN_A_PLACE: usize = 12;
    let (mut review, mut puzzle) = (Page::default(), Page::at("#puzzle=2027-02-01"));
    review.play(&O_WINS);
    review.press(&["review"]);
    puzzle.think();
    let mut returning = review.clone();
    returning.visit("#lesson=classic");
    let pages = [Page::default(), review, puzzle, returning, Pair::after(&[4]).host.page];
    for language in LANGUAGES {
        language.speak();
        for button in pages.iter().flat_map(|page| page.screen().places) {
            let shown = button.short.unwrap_or(&button.label);
            assert!(button.label.to_lowercase().contains(&shown.to_lowercase()), "{button:?}");
            let words = Vec::from_iter(shown.split(' ').map(|word| word.chars().count()));
            let fits =
                words.len() <= 4 && words.iter().all(|&letters| letters <= LETTERS_IN_A_PLACE);
            assert!(fits, "{button:?}");
        }
    }
}

#[test]
fn a_newcomer_is_still_offered_the_lesson_after_a_miss_and_a_reload() {
    let mut tab = at_puzzle(&on_monday(None));
    tab.tap(&[4]);
    tab.think();
    tab.reload();
    assert_eq!(tab.answers(), ["lesson", "retry"]);
}

#[test]
fn a_guest_is_told_the_rule_of_the_game_that_they_are_invited_to() {
    let (mut host, mut guest) = (Side::open("host"), Side::open("guest"));
    host.send(Intent::ChooseGame(Game::Misere));
    assert_eq!(host.page.game(), Game::Misere);
    guest.hear(&host);
    assert_eq!(guest.page.screen().card.sentence, "Three in a row loses.");
    guest.press("join");
    assert_eq!(guest.page.screen().card.sentence, "Three in a row loses.");
}

#[test]
fn nobody_is_told_to_wait_for_a_friend_who_has_removed_the_game() {
    let mut host = Pair::after(&[4]).host;
    let table = LiveTable { footing: Footing::Abandoned, ..host.table() };
    host.page.send(News::Live(Report::Table(Box::new(table))));
    host.page.tap(&[0]);
    assert_eq!(host.page.notes(), "Your friend has removed this game. It was their move.");
    assert_eq!(
        (host.page.headline().as_str(), host.page.offers("undo")),
        ("Your friend has left", false)
    );
}
