//! The only code that knows the DOM. It turns events into actions and views into elements.

mod blanks;
mod events;
mod focus;
mod frame;
mod held;
mod host;
mod misses;
mod models;
mod mounted;
mod opener;
mod session;
mod storage;

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget};

use self::session::Session;
use crate::{Widget, page};

/// It is a sixth of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// Starts a widget of some kind from its spec, if it knows that kind.
type Start = fn(&str, &str) -> Option<Box<dyn Widget>>;

/// Readies the page for the widgets of these lists.
///
/// The page's script then sends the event `wake` to each widget in turn, and last to the page itself.
pub fn run(lists: &'static [Start]) -> Option<()> {
    let page = web_sys::window()?.document()?.document_element()?;
    let session = Session::open(page.clone());
    session.follow_prose();
    listen(&page.clone(), "wake", move |event| {
        match target(event, "[data-widget]") {
            Some(root) => wake(root, lists, &session),
            None => {
                session.follow();
                let session = session.clone();
                listen(&page, "click", move |event| opener::click(event, &session));
                listen(&page, "keydown", opener::escape);
                set(&page, "data-live", Some(""));
            }
        }
        Some(())
    });
    Some(())
}

fn wake(root: Element, lists: &[Start], session: &Rc<Session>) {
    let attribute = |name| root.get_attribute(name).unwrap_or_default();
    let (kind, spec) = (attribute("data-widget"), attribute("data-spec"));
    match lists.iter().find_map(|start| start(&kind, &spec)) {
        Some(widget) => mounted::mount(root, widget, session),
        None => {
            set(&root, "data-broken", Some(""));
            _ = root.insert_adjacent_html("afterbegin", &page::broken().into_string());
        }
    }
}

fn listen(target: &EventTarget, event: &str, handle: impl Fn(&Event) -> Option<()> + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event| _ = handle(&event));
    _ = target.add_event_listener_with_callback(event, &host::guard(listener.into_js_value()));
}

/// A function that JavaScript may call once. Boxing lets them all share their glue.
fn callback(call: impl FnOnce() + 'static) -> JsValue {
    host::guard(Closure::once_into_js(Box::new(call) as Box<dyn FnOnce()>)).into()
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
