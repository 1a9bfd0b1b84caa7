//! Scores belong to a pair of names, and sentences use them.

use tic_tac_toe::rules::{Mark, Square};
use tic_tac_toe::state::Action::{
    Confirm, Hint, NewGame, OfferDraw, ResetEverything, Resign, Undo,
};
use tic_tac_toe::state::live::Report;
use tic_tac_toe::state::saving::{KEY, MAX_LENGTH, Storage};
use tic_tac_toe::state::{BestOf, Intent, News, Setting};
use tic_tac_toe::strings;

use super::browser::Browser;
use super::friends::Pair;
use super::page::{Driver, Page, TWO_PLAYERS, X_WINS};
use super::saves::{VERSION_2, opened};
use super::tab::{Tab, duel};

fn seat(tab: &mut Tab, names: [&str; 2]) {
    for (mark, name) in Mark::BOTH.into_iter().zip(names) {
        tab.send(Intent::Rename(Some(mark), name.into()));
    }
}

#[test]
fn a_score_follows_its_pair_and_no_other() {
    let (_, mut tab) = duel();
    seat(&mut tab, ["Zoe", "Abe"]);
    tab.play_round(&X_WINS);
    tab.play_round(&X_WINS);
    for (names, tally) in [
        (["Cy", "Di"], [0, 0, 0]),
        (["abe ", "ZOE"], [0, 0, 2]),
        (["Zoe", "Abe"], [2, 0, 0]),
        (["", ""], [0, 0, 0]),
    ] {
        seat(&mut tab, names);
        tab.reload();
        assert_eq!(tab.tally(), tally, "{names:?}");
    }
    let past = &tab.listed().past[0];
    assert_eq!(
        [strings::pairing(past), strings::past_result(past)],
        ["Classic · Zoe and Abe", "Zoe won"]
    );
}

#[test]
fn an_older_tally_goes_to_the_names_that_were_stored_with_it() {
    let before = opened(VERSION_2).tally();
    let (start, rest) = VERSION_2.split_once("\"names\":[").unwrap();
    let mut tab = Tab::with_save(&format!(
        "{start}\"names\":[\"Zoe\",\"Abe\"]{}",
        rest.split_once(']').unwrap().1
    ));
    assert!(before[0] != before[2] && tab.page.tally() == before);
    seat(&mut tab, ["Abe", "Zoe"]);
    tab.reload();
    assert_eq!(tab.tally(), [before[2], before[1], before[0]]);
    seat(&mut tab, ["Abe", "Cy"]);
    assert_eq!(tab.tally(), [0; 3]);
}

#[test]
fn a_version_3_save_opens_whole() {
    let page = opened(include_str!("../../fixtures/save-v3.json"));
    assert_eq!((page.tally(), page.moves().as_str()), ([1, 1, 0, 3], "b2"));
    assert_eq!(page.profile.my_name().unwrap(), "Zoë 🙂");
}

#[test]
fn however_many_pairs_play_the_save_stays_readable_and_keeps_the_regulars() {
    let (_, mut tab) = duel();
    tab.play_round(&X_WINS);
    tab.play_round(&X_WINS);
    for number in 0..130 {
        seat(&mut tab, [&format!("{number}{}", "🙂".repeat(60)), &"\"".repeat(70)]);
        tab.play_round(&X_WINS);
    }
    assert!(tab.shared.get(KEY).unwrap().len() < MAX_LENGTH);
    assert_eq!(tab.tally(), [1, 0, 0]);
    seat(&mut tab, ["", ""]);
    assert_eq!(tab.tally(), [2, 0, 0]);
}

#[test]
fn a_friend_is_called_by_name_but_in_the_status() {
    let mut pair = Pair::after(&[4]);
    pair.act(Mark::O, Intent::Rename(None, "Bo".into()));
    pair.press(Mark::O, OfferDraw);
    assert_eq!(pair.host.page.notes(), "Bo offers a draw.");
    pair.press(Mark::O, Resign);
    pair.press(Mark::O, Confirm);
    assert!(pair.host.page.notes().starts_with("Bo resigned."));
    assert_eq!(pair.says(), ["You win!", "Your friend wins."]);
}

#[test]
fn resign_is_under_the_thumb_in_a_match_and_nowhere_on_an_empty_board() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::BestOf(BestOf::Three)]);
    assert!(!page.offers(Resign));
    page.play(&[4]);
    assert_eq!(page.near(), [Undo, Hint, Resign]);
    page.press(&[NewGame]);
    assert!(!page.offers(Resign));
}

#[test]
fn a_live_round_joins_the_past_rounds_once_and_no_tally() {
    let mut pair = Pair::after(&X_WINS[..4]);
    pair.act(Mark::X, Intent::Rename(None, "Ada".into()));
    let mut tab = Tab::open(&Browser::new());
    tab.send(News::Live(Report::List(vec![pair.guest.table()])));
    pair.act(Mark::X, Intent::Activate(Square(X_WINS[4])));
    let ended = News::Live(Report::List(vec![pair.guest.table()]));
    tab.send(ended.clone());
    tab.reload();
    let [past] = &tab.listed().past[..] else { panic!("not one round") };
    assert_eq!([strings::pairing(past), strings::past_result(past)], ["Classic · Ada", "You lost"]);
    assert!(tab.scores.is_empty());
    tab.press(&[ResetEverything, Confirm]);
    tab.send(ended);
    assert!(tab.listed().past.is_empty());
}
