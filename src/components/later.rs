//! The parts of the page that a first move doesn't need. In a release they are downloads of their
//! own, and stay as they were prerendered until those have come.

use leptos::either::either;
use leptos::prelude::*;
use strum::{IntoStaticStr, VariantArray};

use super::clock::Clock;
use super::dialogs::Dialogs;
use super::heading::Heading;
use super::history::History;
use super::match_results::MatchResults;
use super::name_field::NamePrompt;
use super::share_link::ShareLink;
use super::shelf::Shelf;
use crate::named::Named;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "later-")]
pub enum Part {
    Clock,
    Heading,
    Match,
    Rest,
    Dialogs,
}

fn content(part: Part) -> impl IntoView {
    either!(part,
        Part::Clock => view! { <Clock /> },
        Part::Heading => view! { <Heading /> },
        Part::Match => view! { <MatchResults /> },
        Part::Rest => view! { <NamePrompt /> <ShareLink /> <History /> <Shelf /> },
        Part::Dialogs => (),
    )
}

/// The place of a part. As with `Fixed`, hydration leaves the inside of an empty element alone.
#[component]
pub fn Later(part: Part) -> impl IntoView {
    #[cfg(not(feature = "prerendered"))]
    return view! {
        <later-part id=part.name()>{content(part)} {(part == Part::Dialogs).then(Dialogs)}</later-part>
    };
    #[cfg(feature = "prerendered")]
    return view! { <later-part id=part.name()></later-part> };
}

/// Puts each living part in the place of its prerendered picture.
#[cfg(feature = "hydrate")]
pub fn mount_later_parts(store: crate::store::Store) {
    for part in Part::all().filter(|&part| part != Part::Dialogs) {
        mount(store, part, move || content(part));
    }
}

#[cfg(feature = "hydrate")]
pub fn mount_dialogs(store: crate::store::Store) {
    mount(store, Part::Dialogs, Dialogs);
}

#[cfg(feature = "hydrate")]
fn mount<V: IntoView>(store: crate::store::Store, part: Part, view: impl FnOnce() -> V + 'static) {
    use wasm_bindgen::JsCast;

    let place = document().get_element_by_id(part.name()).expect("the page has each part");
    place.set_text_content(None);
    let with_store = move || {
        provide_context(store);
        view()
    };
    leptos::mount::mount_to(place.unchecked_into(), with_store).forget();
}
