//! Where the keyboard is: arrow keys inside a group, and a focus that survives redrawing.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::{all, find, host, number, set, target};

/// A group that is one tab stop. Its value, if it has one, is the length of its rows.
const GROUP: &str = "[data-rove]";

/// Moves the focus within a group for the arrow keys, Home and End.
pub fn rove(event: &Event) -> Option<()> {
    let key =
        event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key() && !key.meta_key())?.key();
    let (group, current) = (target(event, GROUP)?, target(event, "button")?);
    let buttons = all(&group, "button");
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
    if let Ok(Some(group)) = element.closest(GROUP) {
        for stop in all(&group, "[tabindex='0']") {
            set(&stop, "tabindex", Some("-1"));
        }
        set(element, "tabindex", Some("0"));
    }
    host::focus(element);
    Some(())
}

/// Runs `redraw`, and then puts the focus back on the same control or on the nearest thing to it.
pub fn keeping(live: &Element, redraw: impl FnOnce()) {
    // A part that has just opened, or has turned to something else, asks for the focus.
    let attended = || {
        find(live, "[data-attend]")
            .and_then(|part| Some((part.get_attribute("data-attend")?, part)))
    };
    let before = attended().map(|(subject, _)| subject);
    let Some(focused) = host::focused().filter(|element| live.contains(Some(element))) else {
        return redraw();
    };
    let same: String = (["data-heap", "data-take", "data-action", "data-value", "name"].iter())
        .filter_map(|name| Some(format!("[{name}='{}']", focused.get_attribute(name)?)))
        .collect();
    let mut nearest = match focused.get_attribute("data-heap") {
        Some(heap) => {
            vec![format!("[data-heap='{heap}'][tabindex='0']"), ".board [tabindex='0']".into()]
        }
        None if focused.matches(".board *, [data-action=enough]") == Ok(true) => {
            vec![".board button".into()]
        }
        None => vec![".main:not([aria-disabled])".into()],
    };
    nearest.push("[role=status]".into());

    redraw();

    if let Some((_, part)) = attended().filter(|(subject, _)| before.as_ref() != Some(subject)) {
        give(&part);
        return;
    }
    let stays =
        live.contains(Some(&focused)) && (same.is_empty() || focused.matches(&same) == Ok(true));
    let replacement = || [same].iter().chain(&nearest).find_map(|selector| find(live, selector));
    if let Some(element) = if stays { Some(focused) } else { replacement() } {
        give(&element);
    }
}
