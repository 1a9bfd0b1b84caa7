use leptos::prelude::*;

use super::button::ActionButton;
use super::qr_code::QrCode;
use crate::screen::dialogs;
use crate::state::{TableKind, view};
use crate::store::Store;
use crate::strings::text;

/// The link that Share brings up, or the moves that were copied, and for a live game a small QR code.
#[component]
pub fn ShareLink() -> impl IntoView {
    let store = Store::from_context();
    let link = Memo::new(move |_| {
        view::link(&store.messages.read(), &store.table.read(), &store.tab.read())
            .unwrap_or_default()
    });
    let code = move || {
        let is_wanted = store.seating.get().kind == TableKind::Live && !link.read().is_empty();
        is_wanted.then(|| view! { <QrCode link=link.get() /> })
    };
    let is_link = Memo::new(move |_| link.read().contains('#'));
    let label = move || match link.read().is_empty() || is_link.get() {
        true => text!("share-link"),
        false => text!("share-moves"),
    };
    view! {
        <div class="share" class:share--inviting=move || store.table.read().awaits_guest() hidden=move || link.read().is_empty()>
            <input class="share-link" type="text" dir="ltr" readonly aria-label=label value=move || link.get() />
            {move || is_link.get().then(|| view! { <ActionButton button=dialogs::code() class="btn btn--icon" /> })}
            {code}
        </div>
    }
}
