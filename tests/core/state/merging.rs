//! Two browsers that have the same rounds, matches and puzzles, and have gone on with them.

use tic_tac_toe::rules::{Mark, Outcome};
use tic_tac_toe::state::{BestOf, Intent, Medal, MoveClock, PuzzleId, Setting, Switch, Theme};

use super::page::{DRAWN, Driver, O_WINS, X_WINS};
use super::puzzles::{MONDAY, at_puzzle, moves, on_monday, solve};
use super::tab::{Tab, duel, other_duel};

/// A has played, and B has taken that up from a backup, a second later.
fn handed_over(play: impl FnOnce(&mut Tab)) -> (Tab, Tab) {
    let ((_, mut a), (browser, mut b)) = (duel(), other_duel(1));
    play(&mut a);
    b.restore(&a.export());
    browser.now.set(a.shared.browser.now.get() + 1000);
    b.take_up(0);
    (a, b)
}

#[test]
fn a_round_that_was_won_elsewhere_cannot_be_won_again() {
    let (mut a, mut b) = handed_over(|a| a.play(&X_WINS[..2]));
    b.play(&X_WINS[2..]);
    assert_eq!(a.restore(&b.export()), "Restored. New: 1 round. Your game has caught up.");
    assert_eq!(a.says(), "X wins!");
    a.play(&X_WINS[2..]);
    assert_eq!((a.tally(), a.unfinished().len()), ([1, 0, 0], 0));
}

#[test]
fn nor_can_it_when_undo_brings_it_back() {
    let (mut a, mut b) = handed_over(|a| a.play(&X_WINS[..2]));
    a.press(&["new-game"]);
    b.play(&X_WINS[2..]);
    a.restore(&b.export());
    a.press(&["undo"]);
    assert_eq!((a.says().as_str(), a.tally()), ("X wins!", [1, 0, 0]));
    assert!(a.notes().ends_with("This game had gone on elsewhere, and has caught up."));
}

#[test]
fn a_round_that_ended_in_both_counts_once_by_its_earlier_ending() {
    let (mut a, mut b) = handed_over(|a| a.play(&X_WINS[..2]));
    b.press(&["resign", "confirm"]);
    a.pass(5000);
    a.play(&X_WINS[2..]);
    let files = [a.export(), b.export()];
    for (tab, file) in [(&mut a, &files[1]), (&mut b, &files[0])] {
        tab.restore(file);
        assert_eq!(
            (tab.tally(), tab.says().as_str(), tab.listed().past.len()),
            ([0, 0, 1], "O wins!", 1)
        );
    }
}

#[test]
fn the_copy_of_a_round_that_has_got_further_holds_on_the_board_and_off_it() {
    for is_on_board in [true, false] {
        let (mut a, mut b) = handed_over(|a| a.play(&[4]));
        b.play(&[0, 8]);
        a.pass(5000);
        a.play(&[2]);
        a.press(if is_on_board { &[] } else { &["new-game"] });
        let files = [a.export(), b.export()];
        assert_eq!(b.restore(&files[0]), "Restored. The file had nothing new.");
        a.restore(&files[1]);
        if !is_on_board {
            a.take_up(0);
        }
        assert_eq!([a.moves(), b.moves()], ["b2,a1,c3"; 2]);
    }
}

#[test]
fn moves_that_were_taken_back_stay_so_when_an_older_backup_has_them() {
    let (_, mut tab) = duel();
    tab.play(&[4, 0, 8]);
    let file = tab.export();
    tab.press(&["undo", "undo"]);
    tab.play(&[2]);
    tab.restore(&file);
    assert_eq!((tab.moves().as_str(), tab.unfinished().len()), ("b2,c1", 0));
}

#[test]
fn a_match_that_has_gone_on_elsewhere_goes_on_from_there_with_its_players() {
    let (x, o) = (Outcome::Win(Mark::X), Outcome::Win(Mark::O));
    for (rounds, results) in [(&[][..], &[x][..]), (&[&O_WINS[..], &DRAWN], &[x, o, Outcome::Draw])]
    {
        for is_on_board in [true, false] {
            let (mut a, mut b) = handed_over(|a| {
                a.change(Setting::BestOf(BestOf::Five));
                a.seat(["Ann", "Ben"]);
                a.play(&X_WINS);
            });
            rounds.iter().for_each(|cells| b.play_round(cells));
            b.play_round(&[4]);
            if !is_on_board {
                a.seat(["Cy", "Di"]);
            }
            a.restore(&b.export());
            if !is_on_board {
                a.take_up(0);
            }
            assert_eq!((a.home.series.results(), a.moves().as_str()), (results, "b2"));
            assert_eq!(a.profile.typed_name(Mark::O), "Ben");
            assert_eq!(a.unfinished(), [""; 0]);
        }
    }
}

#[test]
fn a_match_that_has_ended_elsewhere_is_no_longer_unfinished() {
    let (mut a, mut b) = handed_over(|a| {
        a.change(Setting::BestOf(BestOf::Three));
        a.play(&X_WINS);
        a.change(Setting::BestOf(BestOf::Off));
    });
    b.play_round(&X_WINS);
    a.restore(&b.export());
    assert_eq!((a.tally(), a.unfinished().len()), ([2, 0, 0], 0));
}

#[test]
fn a_copied_profile_is_just_another_browser() {
    for has_backed_up in [false, true] {
        let (browser, mut a) = duel();
        (0..2).for_each(|_| a.play_round(&X_WINS));
        if has_backed_up {
            a.export();
        }
        let mut b = Tab::open(&browser.copy(1 << 32));
        assert_eq!(b.restore(&a.export()), "Restored. The file had nothing new.");
        assert_eq!(b.tally(), [2, 0, 0]);
        a.play_round(&X_WINS);
        b.play_round(&X_WINS);
        b.restore(&a.export());
        assert_eq!(b.tally(), [4, 0, 0]);
    }
}

#[test]
fn of_two_results_for_a_puzzle_the_better_holds() {
    let (mut a, mut b) = (at_puzzle(&on_monday(None)), at_puzzle(&on_monday(None)));
    solve(&mut a);
    b.make(moves(&b, false)[0]);
    b.think();
    let missed = b.export();
    b.press(&["retry"]);
    solve(&mut b);
    a.restore(&missed);
    a.restore(&b.export());
    b.restore(&a.export());
    for mut tab in [a, b] {
        tab.press(&["puzzle"]);
        assert_eq!(
            tab.puzzles.record.result(PuzzleId::Daily(MONDAY)).medal(),
            Some(Medal::Perfect)
        );
    }
}

#[test]
fn every_unfinished_game_arrives_and_a_button_leads_to_them() {
    let ((_, mut a), (_, mut b)) = (duel(), other_duel(1));
    (0..129).for_each(|_| a.play_round(&[4]));
    assert_eq!(b.restore(&a.export()), "Restored. Unfinished games are in Past rounds.");
    assert!(b.answers().contains(&"past"));
    assert_eq!(b.unfinished().len(), 129);
    assert!(!b.answers().contains(&"past"));
}

#[test]
fn each_setting_that_has_not_been_changed_here_is_taken_from_the_file() {
    let ((_, mut a), (_, mut b)) = (duel(), other_duel(1));
    for setting in [
        Setting::Theme(Theme::Dark),
        Setting::Clock(MoveClock::Five),
        Setting::Switch(Switch::Sound, false),
    ] {
        a.change(setting);
    }
    a.send(Intent::Rename(None, "Ada".into()));
    a.seat(["Ann", "Ben"]);
    b.change(Setting::Theme(Theme::Light));
    b.play(&[4]);
    assert_eq!(b.restore(&a.export()), "Restored. New: settings.");
    b.reload();
    let preferences = b.settings.preferences;
    assert_eq!((preferences.theme, preferences.clock), (Theme::Light, MoveClock::Five));
    assert_eq!((preferences.is_on(Switch::Sound), b.profile.my_typed_name()), (false, "Ada"));
    // The round on the board is not Ann and Ben's.
    assert_eq!((b.moves().as_str(), b.profile.typed_name(Mark::X)), ("b2", ""));
}

#[test]
fn names_that_were_given_in_one_browser_stay_with_a_round_that_went_on_in_the_other() {
    for played in [4, 5] {
        let (mut a, mut b) = handed_over(|a| a.play(&X_WINS[..2]));
        b.play(&X_WINS[2..played]);
        a.seat(["Ann", "Ben"]);
        a.restore(&b.export());
        a.play(&X_WINS[played..]);
        assert_eq!((a.tally(), a.profile.typed_name(Mark::X)), ([1, 0, 0], "Ann"));
    }
}
