//! Where the keyboard is: arrow keys inside a group, and a focus that survives redrawing.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::{all, callback, find, host, number, set, target};

/// A group that is one tab stop. Its value, if it has one, is the length of its rows.
const GROUP: &str = "[data-rove]";

/// Moves the focus within a group for the arrow keys, Home and End.
pub fn rove(event: &Event) -> Option<()> {
    let key =
        event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key() && !key.meta_key())?.key();
    let (group, current) = (target(event, GROUP)?, target(event, "button")?);
    let buttons = all(&group, "button:enabled");
    let place = buttons.iter().position(|button| *button == current)?;
    let row = number(&group, "data-rove").unwrap_or(1);
    let next = match key.as_str() {
        "ArrowLeft" => place.checked_sub(1),
        "ArrowRight" => Some(place + 1),
        "ArrowUp" => place.checked_sub(row),
        "ArrowDown" => Some(place + row),
        "Home" => Some(0),
        "End" => Some(buttons.len() - 1),
        _ => return None,
    };
    event.prevent_default();
    event.stop_propagation();
    give(buttons.get(next?)?)
}

/// Focuses an element, and makes it the tab stop of its group.
pub fn give(element: &Element) -> Option<()> {
    if let Ok(Some(group)) = element.closest(GROUP)
        && element.get_attribute("tabindex").as_deref() != Some("0")
    {
        for stop in all(&group, "[tabindex='0']") {
            set(&stop, "tabindex", Some("-1"));
        }
        set(element, "tabindex", Some("0"));
    }
    host::focus(element);
    Some(())
}

/// Runs `redraw`, and then puts the focus back on the same control or on the nearest thing to it.
pub fn keeping<T>(live: &Element, redraw: impl FnOnce() -> T) -> T {
    let pressed = host::pressed();
    let waits = pressed.is_some();
    let focused = pressed.or_else(|| live.owner_document()?.active_element());
    let mark = focused.filter(|element| live.contains(Some(element))).map(|at| Mark::new(live, at));
    let drawn = redraw();
    match mark {
        Some(mark) if waits => host::settle(callback(move || _ = mark.restore())),
        Some(mark) => _ = mark.restore(),
        None => {}
    }
    drawn
}

/// Where the focus was before a redraw.
struct Mark {
    live: Element,
    focused: Element,
    /// A selector for the same control.
    same: String,
    /// Selectors for what is nearest to it, the best first.
    nearest: Vec<String>,
    /// What the part that asks for the focus was about.
    subject: Option<String>,
}

/// A part that has just opened, or has turned to another subject, asks for the focus.
fn attended(live: &Element) -> Option<(String, Element)> {
    find(live, "[data-attend]").and_then(|part| Some((part.get_attribute("data-attend")?, part)))
}

impl Mark {
    fn new(live: &Element, focused: Element) -> Self {
        let selector = |name: &str| Some(format!("[{name}='{}']", focused.get_attribute(name)?));
        let (same, nearest) = match selector("data-heap") {
            Some(heap) => (
                heap.clone() + &selector("data-take").unwrap_or_default(),
                vec![heap + "[tabindex='0']", ".board [tabindex='0']".into()],
            ),
            None => {
                let on_board = focused.matches(".board *, [data-action=enough]") == Ok(true);
                let nearest =
                    if on_board { ".board button:enabled" } else { ".main:not([aria-disabled])" };
                (
                    ["data-action", "data-value", "name"]
                        .into_iter()
                        .filter_map(selector)
                        .collect(),
                    vec![nearest.into()],
                )
            }
        };
        let subject = attended(live).map(|(subject, _)| subject);
        Self { live: live.clone(), focused, same, nearest, subject }
    }

    fn restore(self) -> Option<()> {
        let Self { live, focused, same, nearest, subject } = self;
        if let Some((_, part)) = attended(&live).filter(|(now, _)| subject.as_ref() != Some(now)) {
            return give(&part);
        }
        if live.contains(Some(&focused)) && (same.is_empty() || focused.matches(&same) == Ok(true))
        {
            return give(&focused);
        }
        let mut selectors = [same].into_iter().chain(nearest).chain(["[role=status]".into()]);
        give(&selectors.find_map(|selector| find(&live, &selector))?)
    }
}
