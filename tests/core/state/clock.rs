use tic_tac_toe::rules::{Mark, Square};
use tic_tac_toe::state::{
    Command, Dialog, Input, Intent, MoveClock, News, RoundIntent, Setting, Sound, Theme, World,
};

use super::page::{Driver, Page, TWO_PLAYERS, visit};
use super::tab::{Tab, duel};

const FIVE_SECONDS: Setting = Setting::Clock(MoveClock::Five);
const AN_HOUR: u64 = 3_600_000;

/// O is to move, with all five seconds.
fn running() -> Page {
    let mut page = Page::with(&[TWO_PLAYERS, FIVE_SECONDS]);
    page.play(&[4]);
    page
}

fn seconds(page: &Page) -> u32 {
    page.seconds().unwrap().0
}

#[test]
fn at_zero_the_side_to_move_loses() {
    let mut page = running();
    page.wait(4999);
    assert_eq!((seconds(&page), page.clock.next_tick()), (1, Some(1)));
    page.wait(1);
    assert_eq!((page.says().as_str(), page.notes().as_str()), ("X wins!", "O ran out of time."));
    assert_eq!((seconds(&page), page.clock.next_tick()), (0, None));
}

#[test]
fn each_move_has_the_whole_allowance() {
    let mut page = running();
    page.wait(4000);
    page.play(&[0]);
    page.wait(4000);
    assert_eq!((page.says().as_str(), seconds(&page)), ("X to move", 1));
}

#[test]
fn it_pauses_behind_a_dialog_in_a_hidden_tab_and_on_an_earlier_move() {
    for (pause, resume) in [
        (Input::from(Intent::Open(Dialog::Help)), Input::from(Intent::Close)),
        (News::Hidden(true).into(), News::Hidden(false).into()),
        (Intent::Round(RoundIntent::Undo).into(), Intent::Round(RoundIntent::Redo).into()),
    ] {
        let mut page = running();
        page.now += 2500;
        page.send(pause);
        page.wait(AN_HOUR);
        page.send(resume);
        page.wait(2499);
        assert_eq!(page.says(), "O to move");
        page.wait(1);
        assert_eq!(page.says(), "X wins!");
    }
}

#[test]
fn a_sleep_of_the_machine_gives_one_loss() {
    let mut page = running();
    page.wait(AN_HOUR);
    page.wait(AN_HOUR);
    assert_eq!(page.tally(), [1, 0, 0, 1]);
}

#[test]
fn setting_the_system_clock_back_adds_no_time() {
    let mut page = Page { now: AN_HOUR, ..Page::with(&[FIVE_SECONDS]) };
    page.press(&["new-game"]);
    page.now = 0;
    page.wait(0);
    page.wait(5000);
    assert_eq!(page.says(), "Computer wins.");
}

#[test]
fn a_winning_move_at_the_deadline_is_too_late_in_either_order() {
    for timer_first in [true, false] {
        let mut page = running();
        page.play(&[0, 3, 1]);
        page.now += 5000;
        if timer_first {
            page.wait(0);
        }
        page.tap(&[5]);
        page.wait(0);
        assert_eq!((page.history.round.len(), page.tally()), (4, [0, 0, 1, 1]));
    }
}

#[test]
fn it_waits_for_a_person_after_loading_and_after_its_setting_changes() {
    let mut changed = running();
    changed.change(Setting::Clock(MoveClock::Fifteen));
    let mut loaded = Page::default();
    let saved = Page::with(&[FIVE_SECONDS, Setting::Person(Mark::O)]).saved();
    loaded.send(News::Saved(Box::new(saved)));
    loaded.play(&[4]);
    for mut page in [changed, loaded] {
        page.wait(AN_HOUR);
        assert_eq!(page.outcome(), None);
        page.play(&[0, 8]);
        page.wait(AN_HOUR);
        assert!(page.outcome().is_some());
    }
}

#[test]
fn it_does_not_run_on_the_computers_turn_or_in_a_shared_round() {
    let mut page = Page::with(&[FIVE_SECONDS]);
    page.play(&[4]);
    page.wait(AN_HOUR);
    page.send(visit("#moves=b2"));
    page.play(&[0]);
    page.wait(AN_HOUR);
    assert_eq!((page.seconds(), page.tally()), (None, [0, 0, 0, 1]));
}

#[test]
fn a_loss_on_time_counts_even_as_another_tabs_save_arrives() {
    let mut page = running();
    page.now += 5000;
    let mut saved = page.saved();
    saved.profile.set_name(Mark::X, "Ada");
    saved.game.players = Some(saved.profile.names().clone());
    let world = World { now: page.now, ..World::default() };
    page.state.take(vec![News::Saved(Box::new(saved))], News::Tick.into(), world);
    assert_eq!(page.tally(), [1, 0, 0, 1]);
}

#[test]
fn mute_leaves_the_clock_running_and_the_hint_on_view() {
    let mut page = running();
    page.press(&["hint"]);
    let hint = page.notes();
    page.wait(3000);
    page.press(&["mute"]);
    assert!(hint.contains("a1") && page.notes() == hint, "{hint}");
    page.wait(2000);
    assert!(page.outcome().is_some());
}

#[test]
fn it_waits_for_as_long_as_undo_would_bring_a_round_back() {
    let mut page = running();
    page.press(&["new-game"]);
    page.wait(AN_HOUR);
    page.press(&["undo"]);
    assert_eq!((page.moves().as_str(), page.tally()), ("b2", [0, 0, 0, 1]));
}

#[test]
fn share_and_a_setting_stop_it_without_giving_time_back() {
    for stop in [Intent::Round(RoundIntent::Share), Intent::Change(Setting::Theme(Theme::Dark))] {
        let mut page = running();
        page.now += 4000;
        page.send(stop);
        page.wait(AN_HOUR);
        assert_eq!((seconds(&page), page.outcome()), (1, None));
    }
}

#[test]
fn a_tap_that_is_just_too_late_is_not_refused() {
    let mut page = running();
    page.wait(5000);
    page.now += 400;
    let commands = page.send(Intent::Activate(Square(0)));
    assert_eq!(page.notes(), "O ran out of time.");
    assert!(!commands.contains(&Command::Play(Sound::Refusal)));
    page.now += 1000;
    page.tap(&[0]);
    assert_eq!(page.notes(), "O ran out of time. The round is already over.");
}

#[test]
fn nothing_but_a_move_gives_time_back() {
    let detours: [fn(&mut Tab); 5] = [
        |tab| tab.reload(),
        |tab| *tab = Tab::open(&tab.shared.browser),
        |tab| _ = tab.press(&["new-game", "undo"]),
        |tab| {
            tab.visit("#moves=b2");
            tab.play(&[0]);
            tab.pass(60_000);
            tab.press(&["leave-shared"]);
        },
        |tab| {
            tab.play_round(&[0]);
            tab.take_up(0);
        },
    ];
    for detour in detours {
        let (_, mut tab) = duel();
        tab.change(FIVE_SECONDS);
        tab.play(&[4]);
        tab.listed();
        tab.pass(3000);
        tab.send(News::Tick);
        detour(&mut tab);
        assert_eq!((tab.moves().as_str(), tab.seconds()), ("b2", Some((2, 5))));
        tab.play(&[0]);
        assert_eq!(tab.seconds(), Some((5, 5)));
    }
}
