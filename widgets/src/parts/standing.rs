//! How far the reader has got: a ring, and a link to each exercise with its state.

use maud::{Markup, html};

/// How one exercise stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Untried,
    Begun,
    Done,
}

impl Standing {
    /// A link to the exercise `label`.
    pub fn link(self, label: &str, address: &str) -> Markup {
        let (class, sign, name) = match self {
            Self::Untried => ("untried", "", say!(standing.untried, label)),
            Self::Begun => ("begun", " …", say!(standing.begun, label)),
            Self::Done => ("done", " ✓", say!(standing.done, label)),
        };
        html! { a.pill.(class) href=(address) aria-label=(name) { (label) (sign) } }
    }
}

/// The share that `done` is of `count`, rounded down so that 100 means all.
pub fn percent(done: usize, count: usize) -> usize {
    (100 * done).checked_div(count).unwrap_or(0)
}

/// A ring that is filled as far as `done` is of `count`.
pub fn ring(done: usize, count: usize) -> Markup {
    html! {
        span.ring.full[done == count] role="img" aria-label=(say!(standing.ring, done, count)) style={ "--done:" (percent(done, count)) "%" } {}
    }
}
