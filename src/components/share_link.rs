use leptos::prelude::*;

use crate::store::Store;
use crate::strings;

/// The link that Share brings up, and for a live game its QR code.
#[component]
pub fn ShareLink() -> impl IntoView {
    let store = Store::from_context();
    let link = store.share_link;
    let code = Memo::new(move |_| store.signals.lobby.read().code.clone());
    let part = move |index| code.read().splitn(2, ' ').nth(index).unwrap_or("0").to_owned();
    view! {
        <div class="share" hidden=move || link.read().is_empty()>
            <input class="share-link" type="text" readonly aria-label=strings::SHARE_LINK value=move || link.get() />
            <div class="share__code" role="img" aria-label=strings::QR_CODE hidden=move || code.read().is_empty()>
                <svg viewBox=move || format!("0 0 {0} {0}", part(0))>
                    <path d=move || (!code.read().is_empty()).then(|| part(1))></path>
                </svg>
            </div>
        </div>
    }
}
