//! The line at the foot of a board that says how to move.

use maud::{Markup, html};

/// About how many pieces fit across a phone, and how many lines of them fit down it.
const ACROSS: u64 = 8;
const DOWN: u64 = 10;

/// The line, with room for the `longest` that it can become during a move.
///
/// It keeps its space once the game is over. Under a board whose heaps or rows have so many `places`
/// that it may not fit on a screen, it stays in sight.
pub fn how_to_move(
    sentence: &str,
    longest: Option<String>,
    is_over: bool,
    places: impl Iterator<Item = u64>,
) -> Markup {
    let lines: u64 = places.map(|places| places.div_ceil(ACROSS)).sum();
    html! { div.say.how.later[is_over].follows[lines > DOWN] data-longest=[longest] { p aria-live="polite" { (sentence) } } }
}
