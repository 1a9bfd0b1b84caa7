use leptos::prelude::*;

use super::words::Words;
use crate::named::Named;
use crate::state::Notice;
use crate::store::Store;

/// The line under the status. While there is no notice, it reminds the player of the rule.
#[component]
pub fn NoticeLine() -> impl IntoView {
    let store = Store::from_context();
    let is_warning = move || matches!(*store.notice.read(), Some(Notice::Warning(_)));
    let outlook = move || match &*store.notice.read() {
        Some(Notice::Advice(advice)) => advice.outlook.map(Named::name),
        _ => None,
    };
    view! {
        <div class="notices">
            <p class="notice" class:notice--warning=is_warning data-outlook=outlook>
                <Words text=move || store.notice_text.get() />
            </p>
            <p class="reminder" hidden=move || store.notice.read().is_some()>
                <Words text=move || store.reminder.get() />
            </p>
        </div>
    }
}
