//! The parts of the page that a first move doesn't need. In a release they are a download of their
//! own, and stay as they were prerendered until it has come.

use leptos::either::either;
use leptos::prelude::*;
use strum::{IntoStaticStr, VariantArray};

use super::clock::Clock;
use super::dialogs::Dialogs;
use super::history::History;
use super::match_results::MatchResults;
use super::name_field::NamePrompt;
use super::review::Review;
use super::share_link::ShareLink;
use super::shelf::Shelf;
use super::study_heading::StudyHeading;
use crate::named::Named;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "later-")]
pub enum Part {
    Clock,
    Headings,
    History,
    Shelf,
    Dialogs,
}

fn content(part: Part) -> impl IntoView {
    either!(part,
        Part::Clock => view! { <Clock /> },
        Part::Headings => view! { <MatchResults /> <StudyHeading /> <Review /> },
        Part::History => view! { <NamePrompt /> <ShareLink /> <History /> },
        Part::Shelf => view! { <Shelf /> },
        Part::Dialogs => view! { <Dialogs /> },
    )
}

/// The place of a part. As with `Fixed`, hydration leaves the inside of an empty element alone.
#[component]
pub fn Later(part: Part) -> impl IntoView {
    #[cfg(not(feature = "prerendered"))]
    return view! { <later-part id=part.name()>{content(part)}</later-part> };
    #[cfg(feature = "prerendered")]
    return view! { <later-part id=part.name()></later-part> };
}

/// Brings every part to life. They were prerendered for a first visit, however far play has got.
#[cfg(feature = "hydrate")]
pub fn hydrate_later_parts(store: crate::store::Store) {
    use wasm_bindgen::JsCast;

    store.as_on_first_visit(|| {
        for part in Part::all() {
            let place = document().get_element_by_id(part.name()).expect("the page has each part");
            let view = move || {
                provide_context(store);
                content(part)
            };
            leptos::mount::hydrate_from(place.unchecked_into(), view).forget();
        }
    });
}
