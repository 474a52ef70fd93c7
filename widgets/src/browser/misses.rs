//! Answers a press on a board that is no move.

use web_sys::{Element, Event};

use super::{find, host, target};

/// It must hear a click before the widget does, since a move changes what was pressed.
pub fn answer(event: &Event) -> Option<()> {
    let board = target(event, ".live .board")?;
    let is_move = target(event, "button:enabled:not([aria-disabled] *)").is_some();
    if !is_move && target(event, ".how").is_none() {
        host::tell(event, &reason(&board)?);
    }
    Some(())
}

fn reason(board: &Element) -> Option<String> {
    let around = |selector| board.closest(selector).ok().flatten();
    let root = around("[data-widget]")?;
    Some(match (around("[data-miss]"), find(board, ".how")) {
        (Some(own), _) => own.get_attribute("data-miss")?,
        (_, None) => say!(miss.picture),
        _ if find(board, ".how.later").is_some() => say!(miss.over),
        (_, Some(how)) if !board.has_attribute("aria-disabled") => {
            [say!(miss.no_move), how.text_content()?].join(" ")
        }
        _ if around("[data-exercise]:not([data-turn])").is_some() => say!(miss.finished),
        _ => match find(&root, "[data-action=next]:not([aria-disabled])") {
            Some(next) => say!(miss.press_next, button = next.text_content()?),
            None => say!(miss.wait),
        },
    })
}
