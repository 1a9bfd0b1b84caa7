//! The parts of the page that a first move doesn't need. In a release they are downloads of their
//! own, and stay as they were prerendered until those have come.

use leptos::either::either;
use leptos::prelude::*;
use strum::{IntoStaticStr, VariantArray};

use super::analysis::{Lines, Tools};
use super::clock::Clock;
use super::dialogs::Dialogs;
use super::heading::Heading;
use super::history::History;
use super::match_results::MatchResults;
use super::name_field::NamePrompt;
use super::read_more::ReadMore;
use super::share_link::ShareLink;
use super::shelf::Shelf;
use crate::named::Named;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "later-")]
pub enum Part {
    Clock,
    Heading,
    Match,
    History,
    ReadMore,
    Link,
    Lines,
    Tools,
    Dialogs,
}

/// The parts that a save or a link needs at once.
fn essential(part: Part) -> impl IntoView {
    either!(part,
        Part::Clock => view! { <Clock /> },
        Part::Heading => view! { <Heading /> },
        Part::Match => view! { <MatchResults /> },
        Part::History => view! { <History /> },
        _ => (),
    )
}

/// The rest. They have a function of their own, so that they can have a wasm of their own.
fn extra(part: Part) -> impl IntoView {
    either!(part,
        Part::ReadMore => view! { <ReadMore /> },
        Part::Link => view! { <ShareLink /> },
        Part::Lines => view! { <Lines /> },
        Part::Tools => view! { <Tools /> },
        Part::Dialogs => view! { <NamePrompt /> <Shelf /> <Dialogs /> },
        _ => (),
    )
}

/// The place of a part. As with `Fixed`, hydration leaves the inside of an empty element alone.
#[component]
pub fn Later(part: Part) -> impl IntoView {
    #[cfg(not(feature = "prerendered"))]
    return view! { <later-part id=part.name()>{essential(part)} {extra(part)}</later-part> };
    #[cfg(feature = "prerendered")]
    return view! { <later-part id=part.name()></later-part> };
}

/// Puts each living part in the place of its prerendered picture.
#[cfg(feature = "hydrate")]
pub fn mount_later_parts(store: crate::store::Store) {
    mount(store, &[Part::Clock, Part::Heading, Part::Match, Part::History], essential);
}

#[cfg(feature = "hydrate")]
pub fn mount_extras(store: crate::store::Store) {
    mount(store, &[Part::ReadMore, Part::Link, Part::Lines, Part::Tools, Part::Dialogs], extra);
}

#[cfg(feature = "hydrate")]
fn mount<V: IntoView + 'static>(store: crate::store::Store, parts: &[Part], view: fn(Part) -> V) {
    use wasm_bindgen::JsCast;

    for &part in parts {
        let place = document().get_element_by_id(part.name()).expect("the page has each part");
        place.set_text_content(None);
        let with_store = move || {
            provide_context(store);
            view(part)
        };
        leptos::mount::mount_to(place.unchecked_into(), with_store).forget();
    }
}
