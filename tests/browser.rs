//! The store and the components in a real browser, with no timers or storage behind them.
#![cfg(target_arch = "wasm32")]

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use tic_tac_toe::app::App;
use tic_tac_toe::rules::{Game, Mark, Square};
use tic_tac_toe::state::{Dialog, Intent, Mode, News, OwnIntent, RoundIntent, Setting};
use tic_tac_toe::store::Store;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit, Node};

wasm_bindgen_test_configure!(run_in_browser);

/// A mounted two-player game, taken off the page when dropped.
struct Page {
    store: Store,
    _mounted: Box<dyn Any>,
}

impl Page {
    async fn open() -> Page {
        let made = Rc::new(Cell::new(None));
        let mounted = leptos::mount::mount_to(document().body().unwrap(), {
            let made = Rc::clone(&made);
            move || {
                let store = Store::new(&(), tic_tac_toe::rules::Game::Classic);
                made.set(Some(store));
                view! { <App store /> }
            }
        });
        let page = Page { store: made.get().unwrap(), _mounted: Box::new(mounted) };
        page.send(Intent::Change(Setting::Mode(Mode::TwoPlayers))).await;
        page
    }

    async fn send(&self, intent: Intent) {
        self.store.dispatch(intent);
        rendered().await;
    }

    async fn play(&self, cells: &[u8]) {
        for cell in cells {
            element(&format!("#cell-id-{cell}")).click();
            rendered().await;
        }
    }
}

async fn rendered() {
    let next_task = js_sys::Promise::new(&mut |resolve, _| {
        Timeout::new(0, move || _ = resolve.call0(&JsValue::NULL)).forget();
    });
    next_task.await.unwrap();
}

fn element(selector: &str) -> HtmlElement {
    document().query_selector(selector).unwrap().unwrap().unchecked_into()
}

fn cells() -> Vec<Node> {
    let found = document().query_selector_all(".cell").unwrap();
    (0..found.length()).map(|index| found.get(index).unwrap()).collect()
}

/// How many writes there are to an element and all inside it while `action` runs.
async fn writes_to(selector: &str, action: impl Future<Output = ()>) -> u32 {
    let writes = Rc::new(Cell::new(0));
    let count = Closure::<dyn Fn(js_sys::Array)>::new({
        let writes = Rc::clone(&writes);
        move |records: js_sys::Array| writes.set(writes.get() + records.length())
    });
    let everything = MutationObserverInit::new();
    everything.set_subtree(true);
    everything.set_attributes(true);
    everything.set_child_list(true);
    everything.set_character_data(true);
    let observer = MutationObserver::new(count.as_ref().unchecked_ref()).unwrap();
    observer.observe_with_options(&element(selector), &everything).unwrap();
    action.await;
    observer.disconnect();
    writes.get()
}

/// Earlier tests have left room in which a leak could hide.
fn use_up_free_memory() -> Vec<Vec<u8>> {
    let size = core::arch::wasm32::memory_size(0);
    let has_room = |_: &Vec<u8>| core::arch::wasm32::memory_size(0) == size;
    std::iter::repeat_with(|| vec![1; 1024]).take_while(has_room).collect()
}

#[wasm_bindgen_test]
async fn the_memos_follow_the_squares_on_view() {
    let page = Page::open().await;
    let Page { store, .. } = page;
    let derived = move || {
        untrack(|| {
            (
                store.winner.get(),
                store.winning_lines.get().len(),
                store.is_draw.get(),
                store.next_player.get(),
            )
        })
    };
    page.play(&[0, 3, 1, 4, 2]).await;
    assert_eq!(derived(), (Some(Mark::X), 1, false, Mark::O));
    page.send(Intent::GoTo(0)).await;
    assert_eq!(derived(), (None, 0, false, Mark::X));
    page.play(&[4, 0, 8, 2, 1, 7, 3, 5, 6]).await;
    assert_eq!(derived(), (None, 0, true, Mark::O));
}

#[wasm_bindgen_test]
async fn an_unchanged_state_writes_nothing() {
    let page = Page::open().await;
    page.play(&[0, 3, 1, 4, 2]).await;
    for intent in [
        Intent::GoTo(5),
        RoundIntent::Redo.into(),
        Intent::Focus(Square(2)),
        Intent::Change(Setting::Mode(Mode::TwoPlayers)),
    ] {
        assert_eq!(writes_to("html", page.send(intent.clone())).await, 0, "{intent:?}");
    }
    // The second changes the state, but nothing that the page shows.
    for news in [News::Tick, News::Hidden(true)] {
        let hear = async {
            page.store.hear(news);
            rendered().await;
        };
        assert_eq!(writes_to("html", hear).await, 0);
    }
}

#[wasm_bindgen_test]
async fn a_move_writes_to_its_own_cell_and_not_to_the_others() {
    let page = Page::open().await;
    page.play(&[0, 1]).await;
    assert_eq!(writes_to("#cell-id-0", page.play(&[2])).await, 0);
    assert_eq!(writes_to("#cell-id-8", page.play(&[3])).await, 0);
    assert_ne!(writes_to("#cell-id-8", page.play(&[8])).await, 0);
}

#[wasm_bindgen_test]
async fn the_nine_buttons_are_the_same_nodes_round_after_round() {
    let page = Page::open().await;
    let first = cells();
    for game in [Game::Classic, Game::Morris, Game::Vanishing, Game::Misere] {
        page.send(Intent::Change(Setting::Game(game))).await;
        for _ in 0..3 {
            page.play(&[0, 3, 1, 4, 2]).await;
            page.send(OwnIntent::NewGame.into()).await;
        }
        assert_eq!((cells().len(), &cells()), (9, &first));
    }
}

#[wasm_bindgen_test]
async fn switching_between_classic_and_ultimate_takes_no_more_memory() {
    let page = Page::open().await;
    let memory_after = async |switches| {
        for _ in 0..switches {
            for (game, size) in [(Game::Ultimate, 81), (Game::Classic, 9)] {
                page.send(Intent::Change(Setting::Game(game))).await;
                assert_eq!(cells().len(), size);
            }
        }
        core::arch::wasm32::memory_size(0)
    };
    // Memory grows in pages of 64 kB, so it takes many switches for a small leak to show.
    let settled = memory_after(20).await;
    assert_eq!(memory_after(300).await, settled);
}

#[wasm_bindgen_test]
async fn a_click_on_a_gap_does_nothing_and_one_inside_a_cell_plays() {
    let page = Page::open().await;
    let click_gaps = async {
        for gap in [".board", "[role=row]", "[role=gridcell]"] {
            element(gap).click();
        }
        rendered().await;
    };
    assert_eq!(writes_to("html", click_gaps).await, 0);
    element("#cell-id-7 span").click();
    assert_eq!(page.store.snapshot().history.round.notation(), "b3");
}

#[wasm_bindgen_test]
async fn playing_round_after_round_takes_no_more_memory() {
    let page = Page::open().await;
    let memory_after = async |rounds| {
        for _ in 0..rounds {
            page.play(&[0, 3, 1, 4, 2]).await;
            page.send(OwnIntent::NewGame.into()).await;
        }
        core::arch::wasm32::memory_size(0)
    };
    memory_after(20).await;
    let _ballast = use_up_free_memory();
    let settled = memory_after(20).await;
    assert_eq!(memory_after(200).await, settled);
}

#[wasm_bindgen_test]
async fn a_mounted_page_has_the_markup_that_a_prerendered_one_brings() {
    let _page = Page::open().await;
    assert_eq!(element("#icon-undo").tag_name(), "symbol");
}

#[wasm_bindgen_test]
async fn a_dialog_is_in_the_page_only_while_it_is_open() {
    let page = Page::open().await;
    let dialogs = || document().query_selector_all("dialog").unwrap().length();
    assert_eq!(dialogs(), 0);
    page.send(Intent::Open(Dialog::Help)).await;
    assert_eq!(
        (dialogs(), element("dialog[open] #help-misere h3").text_content().unwrap()),
        (1, "Misère".into())
    );
    page.send(Intent::Close).await;
    assert_eq!(dialogs(), 0);
}
