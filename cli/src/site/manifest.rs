//! What the build script says about each piece of the WebAssembly, in `pieces.json`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// One piece. The list has them in the order in which they must be joined, the core first.
#[derive(Serialize, Deserialize)]
pub struct PieceManifest {
    /// Its file's name, without the extension.
    pub name: String,
    /// The games, kinds and widgets that need it. The core has none, and every page needs it.
    pub entries: BTreeSet<String>,
    /// The address of each sentence that it says, by the sentence's key.
    pub sentences: BTreeMap<String, u32>,
}
