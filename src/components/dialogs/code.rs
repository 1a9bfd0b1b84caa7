use leptos::prelude::*;

use super::modal::Modal;
use crate::components::qr_code::QrCode;
use crate::state::{Dialog, view};
use crate::store::Store;
use crate::strings::text;

/// The link that was shared, large enough for the back of a classroom.
#[component]
pub fn CodeDialog() -> impl IntoView {
    let state = Store::from_context().snapshot();
    let link = view::link(&state.messages, &state.table, &state.tab).unwrap_or_default();
    view! {
        <Modal dialog=Dialog::Code title=text!("title-code")>
            <QrCode link />
        </Modal>
    }
}
