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
    if let Some(board) = board_of(&block) {
        close(&board);
    }
    if was_open { Some(()) } else { open(&chip, &block, session) }
}

pub fn escape(event: &Event) -> Option<()> {
    event.dyn_ref::<KeyboardEvent>().filter(|key| key.key() == "Escape")?;
    close(&target(event, OPENED)?)
}

/// The paragraph, definition, list, table or widget that a board opens under. Each has room for one.
fn block_of(chip: &Element) -> Option<Element> {
    let widget = chip.closest("[data-widget]").ok()?;
    widget.or_else(|| chip.closest("dd, details.answer > *, div.passage > *, main > *").ok()?)
}

/// A list of definitions may hold nothing else, so there the board goes inside the definition.
fn holds_board(block: &Element) -> bool {
    block.matches("dd") == Ok(true)
}

fn board_of(block: &Element) -> Option<Element> {
    let board =
        if holds_board(block) { block.last_element_child() } else { block.next_element_sibling() };
    board.filter(|board| board.matches(OPENED) == Ok(true))
}

fn open(chip: &Element, block: &Element, session: &Rc<Session>) -> Option<()> {
    let setup = page::opened(&chip.get_attribute("data-open")?)?;
    let root = maud::html! {
        div.widget.opened role="group" aria-label=(page::opened_title(&setup)) data-widget="game" { div.live {} }
    };
    let place = if holds_board(block) { "beforeend" } else { "afterend" };
    block.insert_adjacent_html(place, &root.into_string()).ok()?;
    let root = board_of(block)?;
    mounted::mount(root.clone(), setup.open(), session);
    set(chip, "aria-expanded", Some("true"));
    focus::give(&find(&root, ".board button[tabindex='0']")?)
}

fn close(board: &Element) -> Option<()> {
    let block = board.parent_element().filter(holds_board).or(board.previous_element_sibling())?;
    board.remove();
    for chip in all(&block, "[data-open][aria-expanded=true]") {
        set(&chip, "aria-expanded", Some("false"));
        focus::give(&chip);
    }
    Some(())
}
