//! The form of a list of widgets, and the two ways into one: from Markdown and from a page.

/// Declares each line's module, and defines `KINDS`, `prepare` and `start` for the lines' [`Authored`](crate::Authored) types.
///
/// Each line is an entry, whose code only the pages that have such a widget load.
#[doc(hidden)]
#[macro_export]
macro_rules! widgets {
    ($($kind:literal => $module:ident :: $Block:ident,)*) => {
        $(mod $module;)*

        /// The name of each of these widgets, as written after a chapter's opening fence.
        pub const KINDS: &[&str] = &[$($kind,)*];

        /// Reads and checks a block. Gives nothing if it has faults or its kind is not in this list.
        pub fn prepare<'de, D: serde::Deserializer<'de>>(
            kind: &str,
            heading: $crate::Heading<'_>,
            block: D,
            claims: &mut $crate::Claims,
        ) -> Result<Option<$crate::Prepared>, D::Error> {
            Ok(match kind {
                $($kind => {
                    let block: $module::$Block = serde::Deserialize::deserialize(block)?;
                    $crate::Prepared::checked(block, heading, claims)
                })*
                _ => None,
            })
        }

        /// Starts a widget from its `data-spec`, if its kind is in this list.
        pub fn start(kind: &str, spec: &str) -> Option<Box<dyn $crate::Widget>> {
            match kind {
                $($kind => nimbook_entry::entry!($module::$Block, $crate::started::<$module::$Block>(spec)),)*
                _ => None,
            }
        }
    };
}
