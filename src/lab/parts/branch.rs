use leptos::html;
use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::board::Picture;
use crate::lab::model::minimax::{Finding, Search, Verdict};
use crate::lab::words;
use crate::rules::{Mark, Move, Outcome, Position, Square};
use crate::strings::{self, say};

/// Whether the whole tree beneath it fits a phone.
pub fn fits_whole(position: Position) -> bool {
    position.legal_moves().len() <= 3
}

/// One board of the tree, and below it, while it is open, a branch for each move.
/// `path` is the way to it from the top.
#[component]
pub fn Branch(
    position: Position,
    path: Vec<Square>,
    search: ReadSignal<Search>,
    is_stepping: ReadSignal<bool>,
) -> impl IntoView {
    let (moves, latest) = (position.legal_moves(), path.last().copied());
    let has_moves = !moves.is_empty();
    let is_unfolded = RwSignal::new(path.is_empty() || fits_whole(position));
    let path = StoredValue::new(path);

    // Every step changes `search`, but these memos wake the view only if this board has changed.
    let found = Memo::new(move |_| search.read().look_up(&path.read_value()));
    let finding = move || found.get().0;
    let is_current = Memo::new(move |_| is_stepping.get() && found.get().1);
    let is_open = Memo::new(move |_| {
        let is_followed = match finding() {
            Finding::Open => is_stepping.get(),
            Finding::Settled(_) => is_current.get(),
            _ => false,
        };
        has_moves && (is_unfolded.get() || is_followed)
    });

    let button = NodeRef::<html::Button>::new();
    Effect::new(move || {
        // It is in the middle of its children, so it moves as they come and go.
        is_open.track();
        if is_current.get() || (latest.is_none() && !is_stepping.get()) {
            button.get().inspect(centre_in_tree);
        }
    });
    let toggle = move |_| {
        is_unfolded.set(!is_open.get());
        request_animation_frame(move || {
            _ = button.try_get_untracked().flatten().inspect(centre_in_tree)
        });
    };

    let label = move || match latest {
        Some(square) => {
            let (mark, square) = (strings::mark(position.turn().other()), words::square(square));
            say!("lab-branch", finding = words::finding(finding()), mark = mark, square = square)
        }
        None => say!("lab-branch-top", finding = words::finding(finding())),
    };
    let child = move |&mv: &Move| {
        let path = [&path.read_value()[..], &[mv.to]].concat();
        // A component that contains itself needs its type hidden, or that would never end.
        view! { <Branch position=position.after(mv) path search is_stepping /> }.into_any()
    };
    view! {
        <li class:skipped=move || finding() == Finding::Skipped>
            <button
                type="button"
                class="branch"
                class:branch--unseen=move || finding() == Finding::Unseen
                class:branch--mirrored=move || matches!(finding(), Finding::Mirrored(_))
                data-sign=move || sign(finding())
                aria-label=label
                aria-current=move || is_current.get().then_some("step")
                aria-expanded=move || has_moves.then(|| is_open.get().to_string())
                node_ref=button
                on:click=toggle
            >
                <Picture position latest />
            </button>
            <Show when=move || is_open.get()>
                <ul>{moves.iter().map(child).collect_view()}</ul>
            </Show>
        </li>
    }
}

/// What stands under a board. The key beside the tree explains it.
fn sign(finding: Finding) -> &'static str {
    match finding {
        Finding::Unseen | Finding::Skipped => "",
        Finding::Open => "?",
        Finding::Settled(worth) | Finding::Mirrored(worth) => match worth.verdict() {
            Verdict::Exactly(Outcome::Win(winner)) => strings::mark(winner),
            Verdict::Exactly(Outcome::Draw) => "=",
            Verdict::CannotLose(Mark::X) => "X=",
            Verdict::CannotLose(Mark::O) => "O=",
        },
    }
}

/// Scrolls the tree's own box, and leaves the page where it is.
fn centre_in_tree(board: &web_sys::HtmlButtonElement) {
    let (x, y) = (window().scroll_x().unwrap_or(0.0), window().scroll_y().unwrap_or(0.0));
    let options = ScrollIntoViewOptions::new();
    options.set_inline(ScrollLogicalPosition::Center);
    options.set_block(ScrollLogicalPosition::Center);
    board.scroll_into_view_with_scroll_into_view_options(&options);
    window().scroll_to_with_x_and_y(x, y);
}
