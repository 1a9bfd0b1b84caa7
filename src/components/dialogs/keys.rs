use leptos::prelude::*;

use super::modal::Modal;
use crate::state::Dialog;
use crate::strings::{self, text};

#[component]
pub fn KeysDialog() -> impl IntoView {
    view! {
        <Modal dialog=Dialog::Keys title=text!("title-keys")>
            <KeyList />
        </Modal>
    }
}

#[component]
pub fn KeyList() -> impl IntoView {
    let entry = |(keys, effect)| {
        view! {
            <dt><kbd>{keys}</kbd></dt>
            <dd>{effect}</dd>
        }
    };
    view! { <dl class="keys">{strings::key_list().map(entry)}</dl> }
}
