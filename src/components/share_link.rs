use leptos::prelude::*;

use crate::state::view;
use crate::store::Store;
use crate::strings::text;

/// The link that Share brings up, and for a live game its QR code.
#[component]
pub fn ShareLink() -> impl IntoView {
    let store = Store::from_context();
    move || {
        let table = store.table.read();
        let link = view::link(&store.messages.read(), &table, &store.tab.read());
        let code = table.live().and_then(|live| live.code.as_ref()?.split_once(' '));
        view! {
            <div class="share" hidden=link.is_none()>
                <input class="share-link" type="text" dir="ltr" readonly aria-label=text!("share-link") value=link.clone() />
                <div class="share__code" role="img" aria-label=text!("qr-code") hidden=code.is_none()>
                    <svg viewBox=code.map(|(side, _)| format!("0 0 {side} {side}"))>
                        <path d=code.map(|(_, outline)| outline.to_owned()) />
                    </svg>
                </div>
            </div>
        }
    }
}
