//! Moves that are marked on a board before they are made.

use maud::{Markup, html};
use nimbook_engine::{Position, Rulebook};

use crate::{
    games::{Voice, describe},
    words::paragraph,
};

/// The sentence under a board on which moves are marked before they are made.
pub fn sentence(
    rulebook: &Rulebook,
    position: &Position,
    moves: &[Position],
    several: bool,
) -> Markup {
    let sentence = match moves {
        [] if describe::voice(rulebook) == Voice::Moves => describe::how(rulebook),
        [] if several => say!(exercise.mark_several),
        [] => say!(exercise.mark_one),
        _ => paragraph(moves.iter().map(|next| describe::advice(rulebook, position, next))),
    };
    html! { p.aside.chosen aria-live="polite" { (sentence) } }
}
