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
    /// The exercise `label` and how it stands, in words.
    pub fn name(self, label: &str) -> String {
        match self {
            Self::Untried => say!(standing.untried, label),
            Self::Begun => say!(standing.begun, label),
            Self::Done => say!(standing.done, label),
        }
    }

    /// A link to the exercise `label`.
    pub fn link(self, label: &str, address: &str) -> Markup {
        let (class, sign) = match self {
            Self::Untried => ("untried", ""),
            Self::Begun => ("begun", " …"),
            Self::Done => ("done", " ✓"),
        };
        html! { a.pill.(class) href=(address) aria-label=(self.name(label)) { (label) (sign) } }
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
