use leptos::prelude::*;

/// Markup that never changes and has no listeners. Hydration leaves an element alone if its view
/// has no children, so the app for a prerendered page needn't carry them.
#[component]
pub fn Fixed<C: IntoView + 'static>(children: TypedChildren<C>) -> impl IntoView {
    #[cfg(not(feature = "prerendered"))]
    return view! { <fixed-markup>{children.into_inner()()}</fixed-markup> };
    #[cfg(feature = "prerendered")]
    {
        drop(children);
        view! { <fixed-markup></fixed-markup> }
    }
}
