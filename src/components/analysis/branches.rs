use leptos::prelude::*;

use crate::components::dom::passing_memo;
use crate::components::picture::Picture;
use crate::components::words::Text;
use crate::state::{AnalysisIntent, Branch};
use crate::store::Store;
use crate::strings::{self, say, text};

/// Every line that has been tried, each from the move at which it parts from the earlier ones.
#[component]
pub fn Branches() -> impl IntoView {
    let store = Store::from_context();
    let branches = passing_memo(move || {
        let table = store.table.read();
        table.analysis().map(|it| it.branches(&store.history.read().round)).unwrap_or_default()
    });
    let row = move |(index, branch): (usize, Branch)| {
        let name = strings::branch(&branch);
        view! {
            <li>
                <button type="button" class="entry" data-branch=index.to_string() aria-current=branch.is_current.then_some("true") on:click=move |_| store.dispatch(AnalysisIntent::OpenBranch(index).into())>
                    <Text text=name.clone() />
                </button>
                <button type="button" class="btn btn--icon" data-drop=index.to_string() aria-label=say!("tools-drop", moves = name) on:click=move |_| store.dispatch(AnalysisIntent::DropBranch(index).into())>
                    <Picture class="icon" name="icon-forget" />
                </button>
            </li>
        }
    };
    view! {
        <div class="branches" hidden=move || branches.read().is_empty()>
            <h2 id="branches">{text!("tools-branches")}</h2>
            <ul aria-labelledby="branches">{move || branches.get().into_iter().enumerate().map(row).collect_view()}</ul>
        </div>
    }
}
