//! The small pieces that the build sets into a chapter's prose.

use maud::{Markup, html};
use nimbook_engine::{Ending, Position, Rulebook, laws};

use crate::{Setup, tell};

/// A position in the prose. If it fits its board, it opens as a game.
pub fn chip(rulebook: &Rulebook, position: &Position) -> Markup {
    if !rulebook.fits(position) {
        return closed_chip(rulebook, position);
    }
    let heaps = tell::bare(rulebook, position);
    let label = match rulebook.ending() {
        Ending::Normal => say!(page.open, heaps),
        Ending::Misere => say!(page.open_misere, heaps),
    };
    let link = Setup {
        game: rulebook.ruleset().clone(),
        ..Setup::new(position.clone(), rulebook.ending())
    }
    .link();
    html! { button.chip type="button" aria-expanded="false" aria-label=(label) data-open=(link) { span { (face(rulebook, position)) } } }
}

/// The title of a board that a [`chip`] has opened.
pub fn opened_title(setup: &Setup) -> String {
    say!(page.opened, position = tell::name(&setup.rulebook(), &setup.heaps))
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
            @if laws::Law::named(law).is_some() { (say!(page.tested, heaps = laws::MOST_HEAPS, largest = laws::LARGEST_HEAP)) } @else { (say!(page.tested_beyond)) }
        }
    }
}

/// A position in an exercise's words. It does not open, since that could give the answer away.
pub fn closed_chip(rulebook: &Rulebook, position: &Position) -> Markup {
    html! { span.chip { (face(rulebook, position)) } }
}

fn face(rulebook: &Rulebook, position: &Position) -> Markup {
    html! { (tell::bare(rulebook, position)) @if rulebook.ending() == Ending::Misere { " " sup { (say!(page.misere_mark)) } } }
}

/// The heading of the exercise with this number.
pub fn exercise_title(label: &str, title: &str) -> String {
    say!(exercise.numbered, label, title)
}

/// The headings of the printed book's own parts: its contents, and its answers.
pub fn printed_parts() -> [String; 2] {
    [say!(page.contents), say!(page.answers)]
}
