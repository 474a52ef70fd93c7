//! What each event means to a widget.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, window};

use super::{host::Field, number, target};
use crate::{Action, keeping::COPIED};

pub fn clicked(event: &Event) -> Option<Action> {
    let button =
        target(event, "button:not([aria-disabled], [aria-disabled] *), summary[data-action]")?;
    if let Some(heap) =
        number(&button, "data-heap").filter(|_| !button.has_attribute("data-action"))
    {
        return Some(Action::Take { heap, count: number(&button, "data-take")? });
    }
    // A sandboxed frame may not submit forms, so nothing waits for the browser to do it.
    if button.matches("[type=submit]") == Ok(true) {
        return submitted(event);
    }
    let value = number(&button, "data-value").unwrap_or_default();
    Some(Action::of_button(&button.get_attribute("data-action")?, value))
}

pub fn changed(event: &Event) -> Option<Action> {
    let field = target(event, "[name]:not([type=file])")?;
    let value = match field.matches("[type=checkbox]:not(:checked)") {
        Ok(true) => String::new(),
        // Devices differ in how they compose accents, and a name must be the same on all.
        _ => field.unchecked_ref::<Field>().value().normalize("NFC").into(),
    };
    Some(Action::Set { name: field.get_attribute("name")?, value })
}

pub fn submitted(event: &Event) -> Option<Action> {
    event.prevent_default();
    Some(Action::Submit)
}

/// Enter in a field, or on an answer that is already chosen, sends its form.
pub fn entered(event: &Event) -> Option<Action> {
    event
        .dyn_ref::<KeyboardEvent>()
        .filter(|key| key.key() == "Enter" && !key.repeat() && !key.is_composing())?;
    target(event, "form :is(input, button[aria-pressed=true])")?;
    submitted(event)
}

/// The reader has copied a link or a code by hand.
pub fn copied(event: &Event) -> Option<Action> {
    target(event, "textarea[readonly]").map(|_| Action::Command(COPIED.into(), 0))
}

pub fn visited() -> Option<Action> {
    Some(Action::Visit(window()?.location().hash().ok()?.trim_start_matches('#').to_owned()))
}
