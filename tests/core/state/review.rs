//! The review of a finished round, and mending a mistake.

use fastrand::Rng;
use tic_tac_toe::engine::exact_values;
use tic_tac_toe::engine::search::Proof;
use tic_tac_toe::rules::{Game, Mark, Outcome};
use tic_tac_toe::state::{Intent, Setting, Switch, link};

use super::page::{DRAWN, Driver, Page, TWO_PLAYERS};
use super::tab::duel;
use crate::support::{SMALL_GAMES, random_round};

/// O's b1 loses, X's c1 gives the win back, and X's a2 loses.
const THREE_MISTAKES: [u8; 6] = [0, 1, 2, 4, 3, 7];
const ONE_MISTAKE: &str = "#moves=a1,b1,b2,c3,a3,a2,c1";

#[test]
fn it_opens_at_the_key_move_and_steps_from_mistake_to_mistake() {
    let mut page = Page::default();
    page.play(&THREE_MISTAKES);
    page.press(&["review"]);
    let sentence = "Your move a2 left the middle column open. b3 was better.";
    assert_eq!(
        (page.review(), page.current_move),
        (["The key move", sentence].map(String::from), 5)
    );
    assert_eq!(
        (page.cells_that(|cell| cell.last), page.cells_that(|cell| cell.better)),
        (vec![3], vec![7])
    );
    assert_eq!((page.offers("next-mistake"), page.filled()), (false, Some("retry")));
    page.press(&["previous-mistake", "previous-mistake"]);
    assert_eq!(
        (page.review()[0].as_str(), page.offers("previous-mistake")),
        ("Mistake 1 of 3", false)
    );
    assert!(page.review()[1].starts_with("The Cat's move b1 lets X force a win."));
    page.send(Intent::GoTo(4));
    assert_eq!(page.review(), ["Move 4", "The Cat played b2."]);
    page.press(&["end-review"]);
    assert_eq!((page.review()[0].as_str(), page.says().as_str()), ("", "Computer wins."));
}

#[test]
fn retry_takes_the_persons_mistake_on_view_or_else_their_last() {
    let mut page = Page::default();
    page.play(&THREE_MISTAKES);
    for (on_view, mended) in [(3, 3), (5, 5), (2, 5), (6, 5)] {
        let mut page = page.clone();
        page.press(&["review"]);
        page.send(Intent::GoTo(on_view));
        page.press(&["retry"]);
        assert_eq!((page.current_move + 1, page.review()[0].as_str()), (mended, ""));
    }
}

#[test]
fn the_board_takes_no_move_until_the_review_is_left() {
    let mut page = Page::at(ONE_MISTAKE);
    page.press(&["review"]);
    page.tap(&[5]);
    assert!(page.notes().starts_with("This is a review.") && page.history.round.len() == 7);
    page.press(&["undo"]);
    page.tap(&[4]);
    assert_eq!(page.moves(), "a1,b2");
}

#[test]
fn the_better_move_is_hidden_everywhere_until_the_player_has_tried() {
    for is_link in [false, true] {
        let (_, mut tab) = duel();
        tab.change(Setting::Switch(Switch::Values, true));
        if is_link {
            tab.visit(ONE_MISTAKE)
        } else {
            tab.play(&[0, 1, 4, 8, 6, 3, 2])
        }
        assert_eq!(tab.marked(), ["Gave away the draw · try b2"]);
        tab.press(&["retry"]);
        tab.reload();
        assert_eq!(tab.notes(), "b1 lets X force a win. Try another move.");
        assert_eq!(tab.cells_that(|cell| cell.value.is_some()), [0; 0]);
        for _ in 0..3 {
            assert_eq!(tab.marked(), ["Gave away the draw"]);
            assert!(!tab.notes().contains("b2") && tab.cells_that(|cell| cell.better).is_empty());
            tab.press(&["redo"]);
        }
        tab.press(&["retry"]);
        tab.tap(&[2]);
        assert!(!tab.cells_that(|cell| cell.value.is_some()).is_empty());
    }
}

#[test]
fn a_review_survives_a_reload() {
    let (_, mut tab) = duel();
    tab.play(&THREE_MISTAKES);
    for _ in ["one's own round", "a link"] {
        tab.press(&["review"]);
        let before = tab.review();
        tab.reload();
        assert_eq!((tab.review()[0].as_str(), tab.review()), ("The key move", before));
        tab.visit(ONE_MISTAKE);
    }
}

#[test]
fn a_faultless_loss_was_lost_from_the_start() {
    let mut page = Page::with(&[Setting::Game(Game::Vanishing), Setting::Person(Mark::O)]);
    while let Some(&(best, _)) = exact_values(&page.history.round).iter().max_by_key(|it| it.1) {
        page.play(&[best.to.0]);
    }
    page.press(&["review"]);
    let sentence = "The Cat's move b3 wins with best play, whatever the defence.";
    assert_eq!(
        (page.review(), page.current_move),
        (["Lost from the start", sentence].map(String::from), 1)
    );
}

#[test]
fn a_round_without_mistakes_stays_at_its_end_and_says_so() {
    let (mut drawn, mut resigned) = (Page::with(&[TWO_PLAYERS]), Page::default());
    drawn.play(&DRAWN);
    resigned.play(&DRAWN[..2]);
    resigned.press(&["resign", "confirm"]);
    for mut page in [drawn, resigned] {
        page.press(&["review"]);
        assert_eq!(page.review(), ["No mistakes", "No move made either side's result worse."]);
        assert!(page.standing().is_at_end);
    }
}

#[test]
fn in_any_round_the_words_are_about_the_move_on_view_and_a_loss_has_a_key_move() {
    let mut rng = Rng::with_seed(7);
    for round in SMALL_GAMES.repeat(25).into_iter().map(|game| random_round(game, &mut rng)) {
        let mut page = Page::at(&link::write(&round));
        page.press(&["review"]);
        if let Some(Outcome::Win(winner)) = round.outcome() {
            let mut own = page.mistakes().into_iter().filter(|mistake| mistake.mark != winner);
            let key = page.lapse().map(|lapse| lapse.mistake).filter(|key| key.mark != winner);
            let last_to_lose =
                own.rfind(|mistake| mistake.is_proved() && mistake.got == Some(Proof::Loss));
            assert!(last_to_lose.is_none() || key == last_to_lose);
            assert!(["The key move", "Lost from the start"].contains(&page.review()[0].as_str()));
        }
        for (number, mv) in (1..).zip(round.moves()).take(12) {
            page.send(Intent::GoTo(number));
            let [heading, sentence] = page.review();
            let mark = if round.position(number - 1).turn() == Mark::X { 'X' } else { 'O' };
            let is_about_it =
                sentence.starts_with(mark) && sentence.contains(&mv.notation(round.layout()));
            assert!(is_about_it || heading == "No mistakes", "{sentence}");
        }
    }
}
