use leptos::prelude::*;

use crate::lab::model::strategy::Rule;
use crate::lab::words;
use crate::named::Named;
use crate::strings::{say, text};

/// The list, and below it the cards that are switched off.
#[component]
pub fn Cards(rules: RwSignal<Vec<Rule>>) -> impl IntoView {
    let in_order = move || {
        let list = rules.get();
        let spare = Rule::all().filter(|rule| *rule != Rule::Anywhere && !list.contains(rule));
        list.iter().copied().chain([Rule::Anywhere]).chain(spare).collect::<Vec<_>>()
    };
    let dragged = StoredValue::new(None);
    // The first tap of two has moved its card, so the second would land on another.
    let drop_second_tap = |event: web_sys::MouseEvent| {
        if event.detail() > 1 {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    view! {
        <ol class="cards" aria-label=text!("lab-cards") on:click:capture=drop_second_tap>
            // With a key, a card that changes its place keeps its elements.
            <For each=in_order key=|rule| *rule let:rule>
                <Card rule rules dragged />
            </For>
        </ol>
    }
}

#[component]
fn Card(
    rule: Rule,
    rules: RwSignal<Vec<Rule>>,
    dragged: StoredValue<Option<Rule>>,
) -> impl IntoView {
    let ((name, does), is_fixed) = (words::rule(rule), rule == Rule::Anywhere);
    let place = Memo::new(move |_| rules.read().iter().position(|listed| *listed == rule));
    let is_on = move || is_fixed || place.get().is_some();
    let number = move || is_on().then(|| place.get().unwrap_or(rules.read().len()) + 1);
    let above = move || place.get()?.checked_sub(1);
    let below = move || Some(place.get()? + 1).filter(|&next| next < rules.read().len());

    let put = move |rule: Rule, place: Option<usize>| {
        let focused = document().active_element();
        rules.update(|list| {
            list.retain(|listed| *listed != rule);
            place.inspect(|&place| list.insert(place.min(list.len()), rule));
        });
        keep_focus(focused);
    };
    let last = Some(usize::MAX);
    let arrow = move |sign: &'static str, label: String, to: Signal<Option<usize>>| {
        view! {
            <button type="button" class="card__arrow" data-sign=sign aria-label=label hidden=move || place.get().is_none()
                aria-disabled=move || to.get().is_none().then_some("true")
                on:click=move |_| if to.get().is_some() { put(rule, to.get()) }
            ></button>
        }
    };
    let drop_here = move |event: web_sys::DragEvent| {
        event.prevent_default();
        if let Some(dropped) = dragged.get_value() {
            put(dropped, if is_fixed { last } else { place.get() });
        }
    };
    let about = format!("about-{}", rule.name());
    view! {
        <li class="card" class:card--off=move || !is_on() data-rule=rule.name() data-number=number draggable=(!is_fixed).to_string()
            on:dragstart=move |_| dragged.set_value((!is_fixed).then_some(rule))
            on:dragend=move |_| dragged.set_value(None)
            on:dragover=|event| event.prevent_default()
            on:drop=drop_here
        >
            <label>
                <input type="checkbox" prop:checked=is_on disabled=is_fixed aria-describedby=about.clone()
                    on:change=move |event| put(rule, last.filter(|_| event_target_checked(&event)))
                />
                {name}
            </label>
            <p id=about>{does}</p>
            {arrow("up", say!("lab-move-up", rule = name), Signal::derive(above))}
            {arrow("down", say!("lab-move-down", rule = name), Signal::derive(below))}
        </li>
    }
}

/// An element that is moved in the page loses the focus.
fn keep_focus(focused: Option<web_sys::Element>) {
    use wasm_bindgen::JsCast;

    let focused = focused.and_then(|element| element.dyn_into::<web_sys::HtmlElement>().ok());
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(
        focused.as_ref().is_some_and(|it| it.matches(":focus-visible") != Ok(true)),
    );
    request_animation_frame(move || {
        _ = focused.map(|element| element.focus_with_options(&options))
    });
}
