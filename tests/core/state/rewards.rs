//! Stars, and the offers that are made once.

use tic_tac_toe::engine::{Level, Solution, Value};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::Action::{
    Confirm, Easier, NewGame, OtherGame, ResetEverything, Retry, Review, Undo,
};
use tic_tac_toe::state::{BestOf, Dialog, News, Pairing, Scores, Setting, Tally, has_star};

use super::page::{DRAWN, Driver, HARD, O_WINS, Page, X_WINS};

const EXPERT: Setting = Setting::Level(Level::Expert);

/// Plays one round so many times, and returns the last notice.
fn after(page: &mut Page, times: u8, cells: &[u8]) -> String {
    for _ in 0..times {
        page.press(&[NewGame]);
        page.play(cells);
    }
    page.notes()
}

#[test]
fn the_first_win_against_a_level_earns_its_star() {
    let mut page = Page::with(&[HARD]);
    let stars = |page: &Page| {
        [Level::Medium, Level::Hard].map(|level| has_star(&page.scores, Game::Classic, level))
    };
    after(&mut page, 1, &DRAWN);
    assert_eq!(stars(&page), [false, false]);
    assert!(after(&mut page, 1, &X_WINS).ends_with(" First win against Hard: a new star."));
    assert!(!after(&mut page, 1, &X_WINS).contains("star"));
    assert_eq!(stars(&page), [false, true]);
    page.press(&[ResetEverything, Confirm]);
    assert_eq!(stars(&page), [false, false]);
}

#[test]
fn a_draw_earns_experts_star_only_where_it_cannot_be_beaten() {
    let earns = |game| {
        let mut scores = Scores::default();
        scores
            .own
            .0
            .push((Pairing::against(game, Level::Expert), Tally { draws: 1, ..Tally::default() }));
        has_star(&scores, game, Level::Expert)
    };
    assert_eq!([Game::Classic, Game::Misere, Game::Morris].map(earns), [true; 3]);
    assert_eq!([Game::Vanishing, Game::Ultimate].map(earns), [false; 2]);
    for game in Game::all() {
        let is_drawn =
            Solution::of(game).is_some_and(|it| it.value(&game.start(Mark::X)) == Value::Draw);
        assert_eq!(earns(game), is_drawn || game == Game::Four, "{game:?}");
    }
}

#[test]
fn three_draws_with_expert_bring_one_offer_of_another_game() {
    let mut page = Page::with(&[EXPERT]);
    assert_eq!(
        after(&mut page, 1, &DRAWN),
        "A new star! A draw is the best anyone can do against Expert here."
    );
    assert_eq!(
        after(&mut page, 2, &DRAWN),
        "Expert can't be beaten at this game, only held to a draw. Try another game?"
    );
    let mut taken = page.clone();
    taken.press(&[OtherGame]);
    assert_eq!(taken.dialog, Some(Dialog::Games));
    after(&mut page, 1, &DRAWN);
    assert!(!page.offers(OtherGame));
}

#[test]
fn three_losses_in_a_row_bring_an_offer_of_the_level_below() {
    let mut page = Page::with(&[HARD]);
    after(&mut page, 2, &O_WINS);
    after(&mut page, 1, &DRAWN);
    assert_eq!(after(&mut page, 2, &O_WINS), "The Owl made three in a row.");
    assert_eq!((page.near(), page.filled()), (vec![Undo, Review, Retry], Some(NewGame)));
    assert_eq!(
        after(&mut page, 1, &O_WINS),
        "The Owl made three in a row. A tough run. Would you like to try Medium?"
    );
    assert_eq!((page.near(), page.filled()), (vec![Undo, Retry, Easier], Some(NewGame)));
    page.press(&[Easier]);
    assert_eq!((page.settings.round.level, page.moves().as_str()), (Level::Medium, ""));
}

#[test]
fn an_offer_is_not_made_again_even_after_a_reload() {
    let mut page = Page::default();
    after(&mut page, 3, &O_WINS);
    assert!(page.offers(Easier));
    let mut reloaded = Page::default();
    reloaded.send(News::Saved(Box::new(page.saved())));
    assert_eq!(after(&mut reloaded, 3, &O_WINS), "The Cat made three in a row.");
}

#[test]
fn nothing_is_offered_below_easy_or_until_a_match_is_over() {
    let mut easy = Page::with(&[Setting::Level(Level::Easy)]);
    let mut in_match = Page::with(&[Setting::BestOf(BestOf::Seven)]);
    for page in [&mut easy, &mut in_match] {
        after(page, 3, &O_WINS);
        assert!(!page.offers(Easier));
    }
    after(&mut in_match, 1, &O_WINS);
    assert!(in_match.offers(Easier));
}
