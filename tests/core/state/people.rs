//! Scores belong to a pair of names, and sentences use them.

use tic_tac_toe::rules::{Mark, Outcome, Square};
use tic_tac_toe::state::live::Report;
use tic_tac_toe::state::{BestOf, Intent, News, Setting, name_key};
use tic_tac_toe::strings;

use super::browser::Browser;
use super::friends::Pair;
use super::page::{DRAWN, Driver, O_WINS, Page, TWO_PLAYERS, X_WINS};
use super::saves::{VERSION_2, opened};
use super::tab::{Tab, duel};

#[test]
fn a_score_follows_its_pair_and_no_other() {
    let (_, mut tab) = duel();
    tab.seat(["Zoe", "Abe"]);
    tab.play_round(&X_WINS);
    tab.play_round(&X_WINS);
    for (names, tally) in [
        (["Cy", "Di"], [0, 0, 0]),
        (["abe ", "ZOE"], [0, 0, 2]),
        (["Zoe", "Abe"], [2, 0, 0]),
        (["", ""], [0, 0, 0]),
    ] {
        tab.seat(names);
        tab.reload();
        assert_eq!(tab.tally(), tally, "{names:?}");
    }
    let past = &tab.listed().past[0];
    assert_eq!(
        [strings::pairing(&past.game, past.seat), strings::past_result(past)],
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
    tab.seat(["Abe", "Zoe"]);
    tab.reload();
    assert_eq!(tab.tally(), [before[2], before[1], before[0]]);
    tab.seat(["Abe", "Cy"]);
    assert_eq!(tab.tally(), [0; 3]);
}

#[test]
fn a_version_3_save_opens_whole() {
    let page = opened(include_str!("../../fixtures/save-v3.json"));
    assert_eq!((page.tally(), page.moves().as_str()), ([1, 1, 0, 3], "b2"));
    assert_eq!(page.profile.my_name().unwrap(), "Zoë 🙂");
}

#[test]
fn however_many_pairs_play_none_is_forgotten() {
    let (_, mut tab) = duel();
    let names = |number| [format!("{number}{}", "🙂".repeat(60)), "\"".repeat(70)];
    for is_playing in [true, false] {
        for number in 0..130 {
            tab.seat(names(number).each_ref().map(String::as_str));
            if is_playing {
                tab.play_round(&X_WINS);
            }
            assert_eq!(tab.tally(), [1, 0, 0]);
        }
        tab.reload();
    }
}

#[test]
fn names_are_alike_whatever_their_case_script_or_form() {
    for (one, other) in [
        ("Émile", "émile"),
        ("Émile", "E\u{301}MILE"),
        ("Ωδυσσέας", "ΩΔΥΣΣΈΑΣ"),
        ("Даша", "даша"),
        ("Weiß", "WEISS"),
        ("İpek", "ipek"),
        ("Ａｎｎ", "ann"),
        ("Mary  Ann\u{200f}", "mary\u{a0}ann"),
    ] {
        let (_, mut tab) = duel();
        tab.seat([one, "Bo"]);
        tab.play_round(&X_WINS);
        tab.play_round(&[4]);
        tab.rename(Mark::X, other);
        assert_eq!((tab.tally(), tab.moves().as_str()), ([1, 0, 0], "b2"), "{other}");
    }
    assert_ne!(name_key("Émile"), name_key("Emile"));
}

/// Cy, as O, leads Ann in a best of 3.
fn cy_leads() -> Tab {
    let (_, mut tab) = duel();
    tab.change(Setting::BestOf(BestOf::Three));
    tab.seat(["Ann", "Cy"]);
    tab.play_round(&O_WINS);
    tab
}

#[test]
fn a_new_player_does_not_inherit_a_lead_which_waits_for_its_own_pair() {
    let mut tab = cy_leads();
    tab.rename(Mark::O, "Ben");
    assert_eq!(
        tab.notes(),
        "The names have changed, so a new round. The unfinished game is in Past rounds."
    );
    tab.play(&O_WINS);
    assert_eq!((tab.says().as_str(), tab.tally()), ("O wins!", [0, 0, 1]));
    tab.take_up(0);
    tab.play(&O_WINS);
    assert_eq!((tab.says().as_str(), tab.tally()), ("O wins the match!", [0, 0, 2]));
    assert_eq!(tab.notes(), "Cy made three in a row.");
}

#[test]
fn a_lead_follows_its_player_to_the_other_mark_however_the_names_are_swapped() {
    let (x, o) = (Mark::X, Mark::O);
    for steps in
        [&[(x, "Cy"), (o, "Ann")][..], &[(o, "ann"), (x, "CY")], &[(x, ""), (o, "Ann"), (x, "Cy")]]
    {
        let mut tab = cy_leads();
        steps.iter().for_each(|&(mark, name)| tab.rename(mark, name));
        assert_eq!(
            tab.notes(),
            "You have swapped marks. The match goes on, and each keeps their wins."
        );
        tab.reload();
        assert_eq!((tab.tally(), tab.home.series.results()), ([1, 0, 0], &[Outcome::Win(x)][..]));
        tab.play(&X_WINS);
        assert_eq!((tab.says().as_str(), tab.unfinished().len()), ("X wins the match!", 0));
    }
}

#[test]
fn an_unfinished_round_comes_back_with_its_players_by_any_way() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press(&["undo"]),
        |tab| tab.rename(Mark::O, "ben"),
        |tab| {
            tab.play(&X_WINS);
            tab.take_up(0);
        },
    ];
    for come_back in ways {
        let (_, mut tab) = duel();
        tab.seat(["Ann", "Ben"]);
        tab.play(&O_WINS[..5]);
        tab.rename(Mark::O, "Cy");
        tab.reload();
        assert_eq!(tab.moves(), "");
        come_back(&mut tab);
        tab.play(&O_WINS[5..]);
        assert_eq!((tab.notes().as_str(), tab.tally()), ("Ben made three in a row.", [0, 0, 1]));
    }
}

#[test]
fn a_finished_board_is_never_told_of_someone_else() {
    let (_, mut tab) = duel();
    tab.seat(["Ann", "Ben"]);
    tab.play(&X_WINS);
    for typed in ["", "C", "Cy"] {
        tab.send(Intent::Rename(Some(Mark::X), typed.into()));
        assert_eq!((tab.notes().as_str(), tab.tally()), ("Ann made three in a row.", [1, 0, 0]));
    }
    tab.send(Intent::Close);
    assert_eq!(
        (tab.notes().as_str(), tab.moves().as_str()),
        ("The names have changed, so a new round.", "")
    );
    assert_eq!(strings::past_result(&tab.listed().past[0]), "Ann won");
}

#[test]
fn a_name_that_is_being_typed_as_the_page_closes_is_kept() {
    let (_, mut tab) = duel();
    tab.send(Intent::Rename(Some(Mark::X), "Ann".into()));
    tab.send(News::Hidden(true));
    tab.reload();
    assert_eq!(tab.profile.typed_name(Mark::X), "Ann");
}

#[test]
fn naming_the_nameless_changes_nothing_else_and_takes_no_rounds_from_another_day() {
    let (_, mut tab) = duel();
    tab.play_round(&DRAWN);
    tab.pass(24 * 60 * 60 * 1000);
    tab.change(Setting::BestOf(BestOf::Five));
    [&X_WINS[..], &X_WINS, &O_WINS, &[4]].into_iter().for_each(|cells| tab.play_round(cells));
    let results = tab.home.series.results().to_vec();
    tab.seat(["Zoe", "Abe"]);
    assert_eq!(tab.notes(), "");
    tab.reload();
    assert_eq!((tab.tally(), tab.moves().as_str()), ([2, 0, 1], "b2"));
    assert_eq!(tab.home.series.results(), results);
    tab.seat(["", ""]);
    assert_eq!(tab.tally(), [0, 1, 0]);
}

#[test]
fn undo_does_not_take_away_a_name_that_was_given_since() {
    let (_, mut tab) = duel();
    tab.play(&[4]);
    tab.press(&["new-game"]);
    tab.rename(Mark::X, "Ann");
    tab.press(&["undo"]);
    assert_eq!((tab.moves().as_str(), tab.profile.typed_name(Mark::X)), ("b2", "Ann"));
}

#[test]
fn a_game_against_the_computer_has_nothing_to_do_with_the_pair() {
    let mut tab = Tab::open(&Browser::new());
    tab.seat(["Ann", "Ben"]);
    tab.play(&[4, 0]);
    tab.rename(Mark::X, "Cy");
    assert_eq!(tab.moves(), "b2,a1");
    tab.press(&["new-game", "undo"]);
    assert_eq!(tab.profile.typed_name(Mark::X), "Cy");
}

#[test]
fn a_friend_is_called_by_name_but_in_the_status() {
    let mut pair = Pair::after(&[4]);
    pair.act(Mark::O, Intent::Rename(None, "Bo".into()));
    pair.press(Mark::O, "offer-draw");
    assert_eq!(pair.host.page.notes(), "Bo offers a draw.");
    pair.press(Mark::O, "resign");
    pair.press(Mark::O, "confirm");
    assert!(pair.host.page.notes().starts_with("Bo resigned."));
    assert_eq!(pair.says(), ["You win!", "Your friend wins."]);
}

#[test]
fn resign_is_under_the_thumb_in_a_match_and_nowhere_on_an_empty_board() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::BestOf(BestOf::Three)]);
    assert!(!page.offers("resign"));
    page.play(&[4]);
    assert_eq!(page.places(), ["undo", "redo", "hint", "new-game"]);
    page.press(&["new-game"]);
    assert!(!page.offers("resign"));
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
    assert_eq!(
        [strings::pairing(&past.game, past.seat), strings::past_result(past)],
        ["Classic · Ada", "You lost"]
    );
    assert!(tab.scores.is_empty());
    tab.press(&["reset-everything", "confirm"]);
    tab.send(ended);
    assert!(tab.listed().past.is_empty());
}

#[test]
fn swapping_marks_with_a_nameless_player_keeps_the_score_and_the_match() {
    let (_, mut tab) = duel();
    tab.change(Setting::BestOf(BestOf::Five));
    tab.rename(Mark::X, "Ann");
    (0..2).for_each(|_| tab.play_round(&X_WINS));
    tab.rename(Mark::O, "Ann");
    tab.rename(Mark::X, "");
    assert_eq!((tab.tally(), tab.home.series.wins(Mark::O)), ([0, 0, 2], 2));
}

#[test]
fn a_nameless_player_who_has_swapped_marks_is_named_in_the_rounds_from_before() {
    let (_, mut tab) = duel();
    tab.change(Setting::BestOf(BestOf::Five));
    tab.rename(Mark::X, "Ann");
    [&X_WINS[..], &O_WINS, &X_WINS].into_iter().for_each(|cells| tab.play_round(cells));
    tab.seat(["", "Ann"]);
    tab.rename(Mark::X, "Bob");
    assert_eq!((tab.tally(), tab.home.series.wins(Mark::O)), ([1, 0, 2], 2));
    let winners: Vec<_> = tab.listed().past.iter().map(strings::past_result).collect();
    assert_eq!(winners, ["Ann won", "Bob won", "Ann won"]);
}

#[test]
fn a_round_that_its_match_went_on_without_starts_no_second_match() {
    let mut tab = cy_leads();
    tab.play_round(&X_WINS[..4]);
    tab.seat(["Cy", "Ann"]);
    tab.play(&O_WINS);
    tab.take_up(0);
    tab.play(&X_WINS[4..]);
    assert_eq!((tab.settings.round.best_of, tab.tally()), (BestOf::Off, [2, 0, 1]));
    let [series] = &tab.listed().unfinished[..] else { panic!("not one match") };
    assert_eq!(Mark::BOTH.map(|mark| series.series.wins(mark)), [1, 1]);
}

#[test]
fn a_mistake_is_told_with_both_players_names() {
    let (_, mut tab) = duel();
    tab.seat(["Ann", "Bob"]);
    tab.play(&[0, 4, 8, 2, 6, 3, 7]);
    tab.send(Intent::GoTo(4));
    assert!(tab.notes().starts_with("Bob's move c1 lets Ann fork at a3"), "{}", tab.notes());
}

#[test]
fn a_round_against_the_computer_is_not_called_the_last_pairs() {
    let mut tab = Tab::open(&Browser::new());
    tab.seat(["Ann", "Ben"]);
    tab.play(&[4]);
    tab.change(TWO_PLAYERS);
    tab.rename(Mark::O, "Cy");
    assert_eq!(tab.notes(), "The names have changed, so a new round.");
}
