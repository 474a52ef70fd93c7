//! Every kind of widget, and the WebAssembly file that a page needs for it.

use nimbook_widgets::{Claims, Heading, Prepared, catalogue, study};
use toml::de::{Deserializer, Error};

/// The bundle of a page that has no widgets.
pub const SMALLEST_BUNDLE: &str = "chapter";

/// Each bundle, smallest first, with the kinds that it adds to the one before.
const BUNDLES: [(&str, &[&str]); 3] = [
    (SMALLEST_BUNDLE, catalogue::KINDS),
    ("study", study::KINDS),
    ("classroom", nimbook_classroom::KINDS),
];

/// The kinds, as written after a chapter's opening fence.
pub fn all() -> Vec<&'static str> {
    BUNDLES.map(|(_, kinds)| kinds).concat()
}

/// Reads and checks a block of any kind.
pub fn prepare(
    kind: &str,
    heading: Heading<'_>,
    block: Deserializer<'_>,
    claims: &mut Claims,
) -> Result<Option<Prepared>, Error> {
    match bundle(&[kind]) {
        "classroom" => nimbook_classroom::prepare(kind, heading, block, claims),
        "study" => study::prepare(kind, heading, block, claims),
        _ => catalogue::prepare(kind, heading, block, claims),
    }
}

/// The smallest bundle that has all these kinds.
pub fn bundle(kinds: &[&str]) -> &'static str {
    let needed = BUNDLES.iter().rfind(|(_, added)| kinds.iter().any(|kind| added.contains(kind)));
    needed.map_or(SMALLEST_BUNDLE, |(name, _)| name)
}
