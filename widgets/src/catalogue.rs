//! The list of the widgets that serve every game, and the two ways into a list: from Markdown and from a page.

use nimbook_course::token;

use crate::{Authored, Spec, Widget, exercise, games, guess, study};

/// The widget that a `data-spec` starts.
pub fn started<A: Authored>(spec: &str) -> Option<Box<dyn Widget>> {
    Some(Box::new(token::read::<A::Spec>(spec).ok()?.start()?))
}

/// Defines `KINDS`, `prepare` and `start` for a list of kinds and their [`Authored`] types,
/// grouped by the [`Piece`](nimbook_engine::Piece) that holds their code.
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
                    $crate::Prepared::new(block, nimbook_engine::Piece::$piece, heading, claims)
                })*)*
                _ => None,
            })
        }

        /// Starts a widget from its `data-spec`.
        pub fn start(kind: &str, spec: &str) -> Option<Box<dyn $crate::Widget>> {
            match kind {
                $($($kind => nimbook_engine::apart!($piece, $crate::catalogue::started::<$block>(spec)),)*)*
                _ => None,
            }
        }
    };
}

catalogue! {
    Core {
        "game" => games::game::GameSpec,
        "replay" => games::replay::ReplaySpec,
        "guess" => guess::GuessSpec,
        "exercise" => exercise::Block,
        "continue" => study::Bookmark,
    }
}
