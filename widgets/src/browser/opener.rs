//! Opens a position in the prose as a board, just below where it is named.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::{Session, all, find, focus, mounted, set, target};
use crate::page;

const OPENED: &str = ".opened";

pub fn click(event: &Event, session: &Rc<Session>) -> Option<()> {
    let chip = target(event, "[data-open], [data-close]")?;
    if chip.has_attribute("data-close") {
        return close(&target(event, OPENED)?);
    }
    let was_open = chip.get_attribute("aria-expanded")? == "true";
    let block = block_of(&chip)?;
    if let Some(board) =
        block.next_element_sibling().filter(|next| next.matches(OPENED) == Ok(true))
    {
        close(&board);
    }
    if was_open { Some(()) } else { open(&chip, &block, session) }
}

pub fn escape(event: &Event) -> Option<()> {
    event.dyn_ref::<KeyboardEvent>().filter(|key| key.key() == "Escape")?;
    close(&target(event, OPENED)?)
}

/// The paragraph, list, table or widget that a board opens under. Each has room for one.
fn block_of(chip: &Element) -> Option<Element> {
    let widget = chip.closest("[data-widget]").ok()?;
    widget.or_else(|| chip.closest("details.answer > *, div.passage > *, main > *").ok()?)
}

fn open(chip: &Element, block: &Element, session: &Rc<Session>) -> Option<()> {
    let setup = page::opened(&chip.get_attribute("data-open")?)?;
    let root = maud::html! {
        div.widget.opened role="group" aria-label=(page::opened_title(&setup)) data-widget="game" { div.live {} }
    };
    block.insert_adjacent_html("afterend", &root.into_string()).ok()?;
    let root = block.next_element_sibling()?;
    mounted::mount(root.clone(), setup.open(), session);
    set(chip, "aria-expanded", Some("true"));
    focus::give(&find(&root, ".board button[tabindex='0']")?)
}

fn close(board: &Element) -> Option<()> {
    let block = board.previous_element_sibling()?;
    board.remove();
    for chip in all(&block, "[data-open][aria-expanded=true]") {
        set(&chip, "aria-expanded", Some("false"));
        focus::give(&chip);
    }
    Some(())
}
