//! The small pieces that the build sets into a chapter's prose.

use maud::{Markup, html};
use nimbook_engine::{Ending, Position, laws};

use crate::{Setup, parts::board};

/// A position in the prose. If it fits the board, it opens as a game.
pub fn chip(position: &Position, ending: Ending) -> Markup {
    let heaps = position.joined(", ");
    let (label, mark) = match ending {
        Ending::Normal => (say!(page.open, heaps), None),
        Ending::Misere => (say!(page.open_misere, heaps), Some(say!(page.misere_mark))),
    };
    let face = html! { (heaps) @if let Some(mark) = mark { " " sup { (mark) } } };
    html! {
        @if board::fits(position).is_ok() {
            button.chip type="button" aria-expanded="false" aria-label=(label)
                data-open=(Setup::new(position.clone(), ending).link()) { (face) }
        } @else {
            span.chip { (face) }
        }
    }
}

/// The title of a board that a [`chip`] has opened.
pub fn opened_title(position: &Position) -> String {
    say!(page.opened, position)
}

/// What a widget says in place of itself when its data in the page cannot be read.
pub fn broken() -> Markup {
    html! { p.problem { (say!(page.broken)) } }
}

/// How long a chapter takes.
pub fn minutes(count: u64) -> Markup {
    html! { span.meta { (say!(page.minutes, count)) } }
}

/// The note under a theorem that the referee has tested.
pub fn tested(law: &str) -> Markup {
    html! {
        small.tested data-law=(law) {
            (say!(page.tested, heaps = laws::MOST_HEAPS, largest = laws::LARGEST_HEAP))
        }
    }
}
