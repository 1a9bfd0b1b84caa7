//! A reload, Back and Forward keep the player's table, and what they had done there.

use tic_tac_toe::rules::Game;
use tic_tac_toe::state::{self, Address, Intent, News, Place, Progress, Setting, TableKind};

use super::browser::Browser;
use super::page::{Driver, O_WINS, Page};
use super::puzzles::{at_puzzle, moves, on_monday, solve};
use super::tab::{Tab, duel};

/// Asserts that a reload, and going away and coming back, each change nothing that is shown.
fn assert_kept(tab: &mut Tab) {
    let shown = |page: &Page| {
        (page.table.clone(), page.moves(), page.current_move, page.says(), page.places())
    };
    let before = shown(tab);
    tab.reload();
    assert_eq!(shown(tab), before);
    tab.press(&["leave-shared"]);
    assert_eq!((tab.table(), tab.fragment()), (TableKind::Own, ""));
    tab.go(-1);
    assert_eq!(shown(tab), before);
    tab.go(-1);
    tab.go(1);
    assert_eq!(shown(tab), before);
}

#[test]
fn a_lesson_is_kept_at_every_step_and_while_the_tutor_thinks() {
    for game in [Game::Morris, Game::Ultimate] {
        let (_, mut tab) = duel();
        tab.change(Setting::Game(game));
        tab.press(&["lesson"]);
        for step in state::Lesson::of(game).steps {
            assert_kept(&mut tab);
            tab.make(step.mv);
            assert_kept(&mut tab);
            tab.think();
        }
        assert_eq!(tab.says(), "You win!");
        tab.go(-1);
        assert_eq!(tab.table(), TableKind::Own);
    }
}

#[test]
fn a_practice_puzzle_is_kept_with_its_misses_and_is_solved_once() {
    let mut tab = Tab::open(&Browser::new());
    tab.press(&["puzzle"]);
    tab.think();
    tab.press(&["next-puzzle"]);
    tab.think();
    assert_eq!(tab.fragment(), "#practice=0-1");
    tab.make(moves(&tab, false)[0]);
    tab.think();
    assert_kept(&mut tab);
    tab.press(&["retry"]);
    solve(&mut tab);
    assert_kept(&mut tab);
    assert_eq!((tab.notes().as_str(), tab.puzzles.record.practice_solved()), ("Solved!", 1));
    tab.press(&["next-puzzle"]);
    assert_eq!(tab.fragment(), "#practice=1-1");
}

#[test]
fn a_puzzle_opened_before_midnight_and_reloaded_after_it_keeps_the_streak() {
    let browser = on_monday(None);
    let mut tab = at_puzzle(&browser);
    browser.today.update(|day| tic_tac_toe::engine::Day(day.0 + 1));
    tab.reload();
    solve(&mut tab);
    tab.reload();
    assert_eq!(tab.table.attempt().unwrap().progress(), Some(Progress::Solved));
    assert_eq!(tab.puzzles.record.streak(browser.today.get()), 1);
}

#[test]
fn a_past_round_is_kept_with_the_move_on_view_and_another_line_until_a_reset() {
    let mut tab = Tab::open(&Browser::new());
    tab.play(&O_WINS);
    tab.press(&["past"]);
    tab.send(Intent::OpenPast(0));
    tab.send(Intent::GoTo(2));
    assert_kept(&mut tab);
    tab.play(&[8]);
    assert_kept(&mut tab);
    tab.press(&["reset-everything", "confirm"]);
    tab.go(-1);
    assert_eq!(tab.table(), TableKind::Own);
    assert_eq!(tab.notes(), "That round isn't among this browser's past rounds.");
}

#[test]
fn a_shared_round_against_a_level_keeps_its_sides_while_it_thinks_and_once_it_is_over() {
    let mut tab = Tab::open(&Browser::new());
    tab.visit("#moves=a1,a2&vs=easy");
    for cell in [1, 4, 2] {
        tab.play(&[cell]);
        assert_kept(&mut tab);
    }
    assert_eq!(tab.says(), "You win!");
}

#[test]
fn a_place_that_does_not_fit_its_table_is_left_out() {
    for place in [
        r#"{"moves":"a1","view":1,"helped":false,"review":"off","versus":null,"puzzle":null}"#,
        r#"{"moves":"b2,b2","view":2,"helped":false,"review":"off","versus":null,"puzzle":null}"#,
    ] {
        let mut page = Page::default();
        let place = Some(Place::read(place).unwrap());
        page.send(News::visit(Address { fragment: "#lesson=classic".into(), place }));
        assert_eq!((page.table(), page.moves().as_str()), (TableKind::Lesson, ""));
    }
}

#[test]
fn a_bad_address_names_its_cause_and_beside_a_round_is_another_sites_business() {
    for (fragment, words) in [
        ("#lesson=chess", "This link names an unknown game."),
        ("#practice=3", "This link names an unknown puzzle."),
        ("#past=x", "That round isn't among this browser's past rounds."),
        ("#moves=b2&lesson=12", "A shared round. Three in a row wins."),
    ] {
        assert_eq!(Page::at(fragment).notes(), words);
    }
}
