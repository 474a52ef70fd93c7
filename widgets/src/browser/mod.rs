//! The only code that knows the DOM. It turns events into actions and views into elements.

mod focus;
mod mounted;
mod opener;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget};

use crate::{catalogue, page};

/// Brings every widget of the page to life.
#[wasm_bindgen]
pub fn start() {
    let Some(page) = web_sys::window().and_then(|window| window.document()?.document_element())
    else {
        return;
    };
    for root in all(&page, "[data-widget]") {
        let attribute = |name| root.get_attribute(name).unwrap_or_default();
        match catalogue::start(&attribute("data-widget"), &attribute("data-spec")) {
            Some(widget) => mounted::mount(root, widget),
            None => {
                set(&root, "data-broken", Some(""));
                _ = root.insert_adjacent_html("afterbegin", &page::broken().into_string());
            }
        }
    }
    listen(&page, "click", opener::click);
    listen(&page, "keydown", opener::escape);
    set(&page, "data-live", Some(""));
}

fn listen(target: &EventTarget, event: &str, handle: impl Fn(&Event) -> Option<()> + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event| _ = handle(&event));
    _ = target.add_event_listener_with_callback(event, listener.into_js_value().unchecked_ref());
}

/// The nearest element at or above an event's target that matches `selector`.
fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn find(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok()?
}

fn all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = root.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into().ok()).collect()
}

/// Sets an attribute, or removes it.
fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

fn number<T: std::str::FromStr>(element: &Element, attribute: &str) -> Option<T> {
    element.get_attribute(attribute)?.parse().ok()
}
