//! Moves that are marked on a board before they are made.

use maud::{Markup, html};
use nimbook_engine::{Position, Rulebook};

use crate::{games::describe, words::paragraph};

/// The sentence under a board on which moves are chosen. An empty list is the answer that no move wins.
pub fn sentence(
    rulebook: &Rulebook,
    position: &Position,
    moves: Option<&[Position]>,
    several: bool,
) -> Markup {
    let sentence = match moves {
        None if several => say!(moving.choose_several),
        None => say!(moving.choose_one),
        Some([]) => say!(moving.chosen_none),
        Some(moves) => {
            paragraph(moves.iter().map(|next| describe::choice(rulebook, position, next)))
        }
    };
    html! { p.aside.chosen aria-live="polite" { (sentence) } }
}
