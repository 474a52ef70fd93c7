//! Released items that have moved or are no longer needed. Nothing else in Nimbook uses them.
#![allow(deprecated, missing_docs)]

use crate::{Authored, Claims, Heading, Prepared};

#[deprecated = "renamed to `Context`"]
pub type World = crate::Context;

#[deprecated = "renamed to `SpecError`"]
pub type Fault = crate::SpecError;

#[deprecated = "use `registry`"]
pub mod catalogue {
    pub use crate::{
        registry::{prepare, start},
        started,
    };

    pub const KINDS: &[&str] = &["game", "replay", "guess", "exercise", "continue"];
}

#[deprecated = "use `registry`"]
pub mod nim {
    pub use crate::registry::{prepare, start};

    pub const KINDS: &[&str] = &[
        "turn",
        "cases",
        "grid",
        "lab",
        "binary",
        "truth-table",
        "xor",
        "sum-table",
        "proof",
        "find-move",
        "powers",
        "safe-positions",
        "ladder",
        "all-ones",
        "two-strategies",
        "two-endings",
    ];
}

#[deprecated = "use `registry`"]
pub mod beyond {
    pub use crate::registry::{prepare, start};

    pub const KINDS: &[&str] = &["heap-values", "graph", "queens"];
}

#[deprecated = "its groups no longer affect how code is cut"]
#[macro_export]
macro_rules! catalogue {
    ($($piece:ident { $($kind:literal => $block:ty,)* })*) => {
        /// The name of every kind of widget, as written after a chapter's opening fence.
        pub const KINDS: &[&str] = &[$($($kind,)*)*];

        /// Reads and checks a block. Gives nothing if it has faults or its kind is unknown.
        pub fn prepare<'de, D: serde::Deserializer<'de>>(
            kind: &str,
            heading: $crate::Heading<'_>,
            block: D,
            claims: &mut $crate::Claims,
        ) -> Result<Option<$crate::Prepared>, D::Error> {
            Ok(match kind {
                $($($kind => {
                    let block: $block = serde::Deserialize::deserialize(block)?;
                    $crate::Prepared::checked(block, heading, claims)
                })*)*
                _ => None,
            })
        }

        /// Starts a widget from its `data-spec`.
        pub fn start(kind: &str, spec: &str) -> Option<Box<dyn $crate::Widget>> {
            match kind {
                $($($kind => $crate::started::<$block>(spec),)*)*
                _ => None,
            }
        }
    };
}

impl Prepared {
    #[deprecated = "use `Prepared::checked`"]
    pub fn new<A: Authored>(
        block: A,
        _: nimbook_engine::Piece,
        heading: Heading<'_>,
        claims: &mut Claims,
    ) -> Option<Self> {
        Self::checked(block, heading, claims)
    }
}

#[deprecated = "renamed to `describe`"]
pub mod tell {
    pub use crate::describe::*;
}

#[deprecated = "use `describe`, `names` and `typing`"]
pub mod explain {
    use nimbook_engine::{Ending, Move, Position, Rulebook};

    use crate::describe;
    pub use crate::{
        names::{date, ending, heap, outcome},
        parts::columns::balance,
        typing::{parse_error, read},
    };

    pub fn advice(position: &Position, mv: Move) -> String {
        describe::advice(&Rulebook::nim(Ending::Normal), position, &position.after(mv))
    }

    pub fn verdict(position: &Position, ending: Ending) -> String {
        describe::verdict(&Rulebook::nim(ending), position)
    }

    pub fn reason(position: &Position, ending: Ending) -> String {
        describe::reason(&Rulebook::nim(ending), position)
    }

    pub fn moves(position: &Position, ending: Ending) -> impl Iterator<Item = String> + '_ {
        let moves = position.as_nim().winning_moves(ending);
        let count = (!position.is_over()).then(|| describe::move_count(moves.len()));
        count.into_iter().chain(moves.into_iter().map(|mv| advice(position, mv)))
    }

    pub fn nim_sum_label() -> String {
        crate::names::nim_sum()
    }

    pub fn nim_sum_is_no_guide() -> String {
        describe::nim_sum_is_no_guide()
    }
}

pub mod exercise {
    use nimbook_course::{Mistake, Skill};

    use crate::syllabus;

    #[deprecated = "renamed to `Attempt`"]
    pub type Sheet = crate::exercise::Attempt;

    #[deprecated = "use `syllabus::current`"]
    pub fn skill_name(skill: Skill) -> String {
        syllabus::current().topic(skill).map(|topic| topic.title.clone()).unwrap_or_default()
    }

    #[deprecated = "use `syllabus::current`"]
    pub fn mistake_section(mistake: Mistake) -> &'static str {
        static COURSE: std::sync::LazyLock<syllabus::Syllabus> =
            std::sync::LazyLock::new(syllabus::Syllabus::built_in);
        COURSE.section(mistake).unwrap_or_default()
    }
}

pub mod study {
    #[deprecated = "renamed to `HOMEWORK_PAGE`"]
    pub const FOLDER_PAGE: &str = crate::study::HOMEWORK_PAGE;
}

pub mod words {
    use std::fmt::Display;

    #[deprecated = "use `Sentence::with`"]
    pub fn fill(template: &str, values: &[&dyn Display]) -> String {
        crate::words::filled(template, values)
    }

    #[deprecated = "use `Sentence::text`"]
    pub fn plain(sentence: &str) -> String {
        sentence.into()
    }

    #[deprecated = "use `Sentence::with`"]
    pub fn plural<'a>(count: &dyn Display, one: &'a str, other: &'a str) -> &'a str {
        if count.to_string() == "1" { one } else { other }
    }
}
