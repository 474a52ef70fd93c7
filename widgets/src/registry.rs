//! All of a reader's widgets, from the three lists: examples, the exercise, and the pages for study.

use crate::{
    claims::Claims,
    examples, exercise,
    prepared::{Heading, Prepared},
    study,
    widget::Widget,
};

/// The name of every kind of widget, as written after a chapter's opening fence.
pub fn kinds() -> Vec<&'static str> {
    [examples::KINDS, exercise::KINDS, study::KINDS].concat()
}

/// Whether widgets of this kind are examples, which need nothing of the book around them.
#[doc(hidden)]
pub fn is_example(kind: &str) -> bool {
    examples::KINDS.contains(&kind)
}

/// Reads and checks a block. Gives nothing if it has faults or its kind is unknown.
pub fn prepare<'de, D: serde::Deserializer<'de>>(
    kind: &str,
    heading: Heading<'_>,
    block: D,
    claims: &mut Claims,
) -> Result<Option<Prepared>, D::Error> {
    match kind {
        _ if exercise::KINDS.contains(&kind) => exercise::prepare(kind, heading, block, claims),
        _ if study::KINDS.contains(&kind) => study::prepare(kind, heading, block, claims),
        _ => examples::prepare(kind, heading, block, claims),
    }
}

/// Starts a widget from its `data-spec`.
pub fn start(kind: &str, spec: &str) -> Option<Box<dyn Widget>> {
    [examples::start, exercise::start, study::start].iter().find_map(|start| start(kind, spec))
}
