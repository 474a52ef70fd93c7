//! The small pieces that the build sets into a chapter's prose.

use maud::{Markup, html};
use nimbook_engine::{Ending, Position, laws};

use crate::{Setup, parts::board};

/// A position in the prose. If it fits the board, it opens as a game.
pub fn chip(position: &Position, ending: Ending) -> Markup {
    let heaps = position.joined(", ");
    let label = match ending {
        Ending::Normal => say!(page.open, heaps),
        Ending::Misere => say!(page.open_misere, heaps),
    };
    html! {
        @if board::fits(position).is_ok() {
            button.chip type="button" aria-expanded="false" aria-label=(label)
                data-open=(Setup::new(position.clone(), ending).link()) { (face(position, ending)) }
        } @else {
            (closed_chip(position, ending))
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
    html! { span.meta { (say!(page.minutes, count)) span {} } }
}

/// The note under a theorem that the referee has tested.
pub fn tested(law: &str) -> Markup {
    html! {
        small.tested data-law=(law) {
            (say!(page.tested, heaps = laws::MOST_HEAPS, largest = laws::LARGEST_HEAP))
        }
    }
}

/// A position in an exercise's words. It does not open, since that could give the answer away.
pub fn closed_chip(position: &Position, ending: Ending) -> Markup {
    html! { span.chip { (face(position, ending)) } }
}

fn face(position: &Position, ending: Ending) -> Markup {
    html! { (position.joined(", ")) @if ending == Ending::Misere { " " sup { (say!(page.misere_mark)) } } }
}

/// The heading of the exercise with this number.
pub fn exercise_title(label: &str, title: &str) -> String {
    say!(exercise.numbered, label, title)
}

/// The headings of the printed book's own parts: its contents, and its answers.
pub fn printed_parts() -> [String; 2] {
    [say!(page.contents), say!(page.answers)]
}
