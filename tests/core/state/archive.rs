//! The archive over a `Shelf`, which cannot list its keys. `tabs` has the rest.

use tic_tac_toe::state::Action::{Confirm, NewGame, ResetEverything};
use tic_tac_toe::state::saving::{Archive, BACKUP_KEY, KEY, Shelf};
use tic_tac_toe::state::{Intent, Setting, Theme};

use super::page::{DRAWN, Page, TWO_PLAYERS, X_WINS};
use super::saves::MID_MATCH;
use super::shelves::Memory;

/// A page with its storage, joined as the browser joins them.
struct Tab {
    page: Page,
    archive: Archive<Memory>,
    shelves: (Memory, Memory),
}

impl Tab {
    fn open(shared: &Memory) -> Tab {
        Tab::load((shared.clone(), Memory::default()))
    }

    fn load(shelves: (Memory, Memory)) -> Tab {
        let mut archive = Archive::new(shelves.0.clone(), shelves.1.clone());
        let (saved, warning) = archive.open();
        let mut page = Page::default();
        page.send(Intent::Restore(Box::new(saved)));
        if let Some(warning) = warning {
            page.send(Intent::Warn(warning));
        }
        Tab { page, archive, shelves }
    }

    fn reloaded(&self) -> Page {
        Tab::load(self.shelves.clone()).page
    }

    fn act(&mut self, action: impl FnOnce(&mut Page)) {
        if let Some(news) = self.archive.news() {
            self.page.send(news);
        }
        action(&mut self.page);
        if let Some(warning) = self.archive.store(&self.page.saved()) {
            self.page.send(Intent::Warn(warning));
        }
    }
}

fn holding(text: &str) -> Memory {
    let shared = Memory::default();
    shared.set(KEY, text).unwrap();
    shared
}

fn two_tabs() -> (Tab, Tab) {
    let shared = Memory::default();
    let mut first = Tab::open(&shared);
    first.act(|page| page.change(TWO_PLAYERS));
    (first, Tab::open(&shared))
}

#[test]
fn results_from_two_tabs_add_up_and_each_keeps_its_round() {
    let (mut first, mut second) = two_tabs();
    first.act(|page| page.play(&X_WINS));
    second.act(|page| page.play(&DRAWN));
    first.act(|page| page.press(&[NewGame]));
    first.act(|page| page.play(&X_WINS));
    let (first, second) = (first.reloaded(), second.reloaded());
    assert_eq!((first.says().as_str(), first.tally()), ("X wins!", [2, 1, 0, 3]));
    assert_eq!((second.says().as_str(), second.tally()), ("It's a draw.", [2, 1, 0, 2]));
}

#[test]
fn a_reset_in_one_tab_is_not_undone_by_the_other() {
    let (mut first, mut second) = two_tabs();
    second.act(|page| page.play(&DRAWN));
    second.act(|page| page.press(&[NewGame]));
    second.act(|page| page.play(&X_WINS[..4]));
    first.act(|page| page.press(&[ResetEverything, Confirm]));
    second.act(|page| page.play(&X_WINS[4..]));
    assert_eq!(first.reloaded().tally(), [1, 0, 0, 2]);
}

#[test]
fn taking_in_another_tabs_news_writes_nothing_back() {
    let (mut first, mut second) = two_tabs();
    first.act(|page| page.play(&X_WINS));
    first.act(|page| page.change(Setting::Theme(Theme::Dark)));
    second.act(|_| ());
    assert_eq!(second.page.settings.preferences.theme, Theme::Dark);
    assert_eq!(Tab::open(&first.shelves.0).page.moves(), first.page.moves());
}

#[test]
fn with_storage_full_the_game_plays_on_and_says_so_once() {
    let (mut tab, _) = two_tabs();
    tab.shelves.0.quota.set(Some(0));
    tab.act(|page| page.play(&[4]));
    assert!(tab.page.notes().starts_with("Storage is blocked or full."));
    tab.act(|page| page.play(&[0]));
    assert_eq!((tab.page.notes().as_str(), tab.page.moves().as_str()), ("", "b2,a1"));
}

#[test]
fn a_damaged_save_is_kept_and_its_loss_is_told_once() {
    let text = MID_MATCH.replace("a1,b1", "a1,a1");
    let tab = Tab::open(&holding(&text));
    assert_eq!(tab.page.notes(), "Your saved game was damaged. Lost: the round.");
    assert_eq!(tab.shelves.0.get(BACKUP_KEY), Some(text));
    assert_eq!((tab.reloaded().notes().as_str(), tab.reloaded().tally()), ("", [1, 0, 0, 2]));
}

#[test]
fn the_tabs_own_copy_mends_a_damaged_save() {
    let tab = Tab::open(&holding(MID_MATCH));
    tab.shelves.0.set(KEY, "{").unwrap();
    let page = tab.reloaded();
    assert_eq!(page.saved(), tab.page.saved());
    assert_eq!(page.notes(), "Your saved game was damaged. Lost: nothing.");
}

#[test]
fn a_huge_save_is_moved_aside_whole_while_there_is_room() {
    let huge = "x".repeat(5_000_000);
    let shared = holding(&huge);
    shared.quota.set(Some(huge.len() + 1000));
    let mut tab = Tab::open(&shared);
    assert!(tab.page.notes().contains("damaged"));
    tab.act(|page| page.play(&[4]));
    assert!(shared.get(BACKUP_KEY) == Some(huge));
    assert_eq!(Tab::open(&shared).page.moves(), "b2");
}

#[test]
fn a_newer_save_is_never_overwritten_even_if_it_appears_later() {
    let newer = "{\"version\":3}";
    let (later, _) = two_tabs();
    later.shelves.0.set(KEY, newer).unwrap();
    for mut tab in [Tab::open(&holding(newer)), later] {
        tab.act(|_| ());
        assert!(tab.page.notes().contains("newer version"));
        tab.act(|page| page.play(&X_WINS));
        assert_eq!(tab.shelves.0.get(KEY).as_deref(), Some(newer));
    }
}

#[test]
fn reloading_an_idle_tab_does_not_make_its_round_the_latest() {
    let (mut busy, idle) = two_tabs();
    busy.act(|page| page.play(&[4, 0]));
    assert_eq!(idle.reloaded().moves(), "");
    assert_eq!(Tab::open(&busy.shelves.0).page.moves(), "b2,a1");
}
