//! The list of the widgets that serve every game, and the two ways into a list: from Markdown and from a page.

use crate::{exercise, games, guess, study};

/// Defines `KINDS`, `prepare` and `start` for a list of kinds and their [`Authored`](crate::Authored) types.
#[macro_export]
macro_rules! catalogue {
    ($($kind:literal => $block:ty,)*) => {
        /// The name of every kind of widget, as written after a chapter's opening fence.
        pub const KINDS: &[&str] = &[$($kind),*];

        /// Reads and checks a block. Gives nothing if it has faults or its kind is unknown.
        pub fn prepare<'de, D: serde::Deserializer<'de>>(
            kind: &str,
            heading: $crate::Heading<'_>,
            block: D,
            claims: &mut $crate::Claims,
        ) -> Result<Option<$crate::Prepared>, D::Error> {
            Ok(match kind {
                $($kind => $crate::Prepared::new::<$block>(serde::Deserialize::deserialize(block)?, heading, claims),)*
                _ => None,
            })
        }

        /// Starts a widget from its `data-spec`.
        pub fn start(kind: &str, spec: &str) -> Option<Box<dyn $crate::Widget>> {
            match kind {
                $($kind => {
                    let spec: <$block as $crate::Authored>::Spec = nimbook_course::token::read(spec).ok()?;
                    Some(Box::new($crate::Spec::start(spec)?))
                })*
                _ => None,
            }
        }
    };
}

catalogue! {
    "game" => games::game::GameSpec,
    "replay" => games::replay::ReplaySpec,
    "guess" => guess::GuessSpec,
    "exercise" => exercise::Block,
    "continue" => study::Bookmark,
}
