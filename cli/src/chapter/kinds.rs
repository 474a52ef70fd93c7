//! Every kind of widget.

use nimbook_widgets::{Claims, Heading, Prepared, beyond, catalogue, nim, study};
use toml::de::{Deserializer, Error};

/// The kinds, as written after a chapter's opening fence.
pub fn all() -> Vec<&'static str> {
    [catalogue::KINDS, nim::KINDS, beyond::KINDS, study::KINDS, nimbook_classroom::KINDS].concat()
}

/// Reads and checks a block of any kind.
pub fn prepare(
    kind: &str,
    heading: Heading<'_>,
    block: Deserializer<'_>,
    claims: &mut Claims,
) -> Result<Option<Prepared>, Error> {
    let prepare = match kind {
        _ if nim::KINDS.contains(&kind) => nim::prepare,
        _ if beyond::KINDS.contains(&kind) => beyond::prepare,
        _ if study::KINDS.contains(&kind) => study::prepare,
        _ if nimbook_classroom::KINDS.contains(&kind) => nimbook_classroom::prepare,
        _ => catalogue::prepare,
    };
    prepare(kind, heading, block, claims)
}
