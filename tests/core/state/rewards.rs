//! Stars, and the offers that are made once.

use tic_tac_toe::engine::{Level, Solution, Value};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::{BestOf, Dialog, Intent, News, Setting, has_star};

use super::page::{DRAWN, Driver, HARD, O_WINS, Page, X_WINS};
use super::saves::{MID_MATCH, opened};
use super::tab::Tab;
use super::{browser::Browser, worker};

const EXPERT: Setting = Setting::Level(Level::Expert);

/// Plays one round so many times, and returns the last notice.
fn after(page: &mut Page, times: u8, cells: &[u8]) -> String {
    for _ in 0..times {
        page.press(&["new-game"]);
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
    assert!(after(&mut page, 1, &X_WINS).ends_with(" The Owl gives you a new star."));
    assert!(!after(&mut page, 1, &X_WINS).contains("star"));
    assert_eq!(stars(&page), [false, true]);
    page.press(&["reset-everything", "confirm"]);
    assert_eq!(stars(&page), [false, false]);
}

#[test]
fn a_draw_earns_experts_star_only_where_it_cannot_be_beaten() {
    let earns = |game| {
        let tally = format!(
            r#"{{"game":"{}","opponent":"expert","wins":0,"losses":0,"draws":1}}"#,
            Game::name(game)
        );
        let save = MID_MATCH
            .replacen("[", &format!("[{tally},"), 1)
            .replace("\"losses\":1", "\"losses\":0");
        has_star(&opened(&save).scores, game, Level::Expert)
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
    assert_eq!(after(&mut page, 1, &DRAWN), "A new star! Nobody can do better than a draw here.");
    assert_eq!(
        after(&mut page, 2, &DRAWN),
        "The Robot can't be beaten at this game, only held to a draw."
    );
    let mut taken = page.clone();
    taken.press(&["other-game"]);
    assert_eq!(taken.dialog, Some(Dialog::Games));
    after(&mut page, 1, &DRAWN);
    assert!(!page.offers("other-game"));
}

#[test]
fn two_losses_in_a_row_bring_an_offer_of_the_level_below() {
    let mut page = Page::with(&[HARD]);
    after(&mut page, 1, &O_WINS);
    after(&mut page, 1, &DRAWN);
    assert_eq!(after(&mut page, 1, &O_WINS), "The Owl made three in a row.");
    assert_eq!((page.answers(), page.filled()), (vec!["retry"], Some("new-game")));
    assert_eq!(
        after(&mut page, 1, &O_WINS),
        "The Owl made three in a row. Try an easier opponent?"
    );
    assert_eq!((page.answers(), page.filled()), (vec!["retry", "easier"], Some("easier")));
    page.press(&["easier"]);
    assert_eq!((page.settings.round.level, page.moves().as_str()), (Level::Medium, ""));
}

#[test]
fn a_harder_opponent_is_offered_only_to_a_player_who_is_not_behind() {
    let mut page = Page::default();
    after(&mut page, 2, &O_WINS);
    for is_level in [false, true] {
        after(&mut page, 1, &X_WINS);
        assert_eq!(page.offers("harder"), is_level);
    }
}

#[test]
fn the_baby_is_offered_after_every_second_loss_even_across_a_reload() {
    let mut page = Page::default();
    after(&mut page, 2, &O_WINS);
    assert!(page.offers("easier"));
    let mut reloaded = Page::default();
    reloaded.send(News::Saved(Box::new(page.saved())));
    assert_eq!(after(&mut reloaded, 1, &O_WINS), "The Cat made three in a row.");
    after(&mut reloaded, 1, &O_WINS);
    let offer = reloaded.button("easier").unwrap();
    assert_eq!((offer.label.as_str(), offer.face), ("Play the Baby", Some(Level::Easy)));
}

#[test]
fn nothing_is_offered_below_easy_or_until_a_match_is_over() {
    let mut easy = Page::with(&[Setting::Level(Level::Easy)]);
    let mut in_match = Page::with(&[Setting::BestOf(BestOf::Seven)]);
    for page in [&mut easy, &mut in_match] {
        after(page, 2, &O_WINS);
        assert!(!page.offers("easier"));
    }
    after(&mut in_match, 2, &O_WINS);
    assert!(in_match.offers("easier"));
}

#[test]
fn beating_a_move_that_stood_in_for_the_computers_earns_no_star() {
    let mut tab = Tab::open(&Browser::new());
    tab.change(EXPERT);
    for has_failed in [true, false] {
        tab.play_round(&X_WINS[..1]);
        if has_failed {
            tab.send(worker::failure(&tab));
            // Whatever it chose, the round can go on from a move of the test's own.
            tab.send(Intent::GoTo(1));
            tab.press(&["resume"]);
        }
        tab.reload();
        tab.play(&X_WINS[1..]);
        assert_eq!(tab.notes().contains("No star this time"), has_failed);
        tab.reload();
        assert_eq!(has_star(&tab.scores, Game::Classic, Level::Expert), !has_failed);
    }
    assert_eq!(tab.tally(), [2, 0, 0]);
}
