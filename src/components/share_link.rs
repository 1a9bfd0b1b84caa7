use leptos::prelude::*;

use crate::store::Store;
use crate::strings::text;

/// The link that Share brings up, and for a live game its QR code.
#[component]
pub fn ShareLink() -> impl IntoView {
    let store = Store::from_context();
    let (link, lobby) = (store.share_link, store.signals.lobby);
    let view_box = move || lobby.read().code.as_ref().map(|code| format!("0 0 {0} {0}", code.side));
    let outline = move || lobby.read().code.as_ref().map(|code| code.outline.clone());
    view! {
        <div class="share" hidden=move || link.read().is_empty()>
            <input class="share-link" type="text" dir="ltr" readonly aria-label=text!("share-link") value=move || link.get() />
            <div class="share__code" role="img" aria-label=text!("qr-code") hidden=move || lobby.read().code.is_none()>
                <svg viewBox=view_box>
                    <path d=outline></path>
                </svg>
            </div>
        </div>
    }
}
