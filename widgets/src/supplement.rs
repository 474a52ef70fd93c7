//! What a site's build adds to each piece of the WebAssembly: the book's own data, which is not compiled in.

use serde::{Deserialize, Serialize};

use crate::syllabus::Syllabus;

/// The content of a piece's custom section.
#[derive(Debug, Serialize, Deserialize)]
pub struct Supplement {
    /// The address and the template of each sentence that the piece says.
    pub sentences: Vec<(u32, String)>,
    /// Only the core has it.
    pub syllabus: Option<Syllabus>,
}

impl Supplement {
    /// The name of that section. `theme/js/pieces.js` has it too.
    pub const SECTION: &str = "nimbook";

    /// The section's bytes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn write(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("plain data can be written")
    }
}

/// Takes in the section of a piece that has just been joined.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn supplement(section: &[u8]) {
    let read: Supplement = postcard::from_bytes(section).ok().expect("the build has written it");
    crate::words::shipped::add(read.sentences);
    if let Some(syllabus) = read.syllabus {
        syllabus.install();
    }
}
