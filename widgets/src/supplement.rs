//! What a site's build adds to each piece of the WebAssembly: the book's own data, which is not compiled in.

use serde::{Deserialize, Serialize};

use crate::syllabus::Syllabus;

/// The content of a piece's custom section.
#[derive(Debug, Serialize, Deserialize)]
pub struct Supplement {
    /// The template of each sentence that the piece says, in the order of their addresses.
    templates: Vec<String>,
    /// How far each address is from the one before. These compress better than the addresses.
    steps: Vec<u32>,
    /// Only the core has it.
    syllabus: Option<Syllabus>,
}

impl Supplement {
    /// The name of that section. `theme/js/pieces.js` has it too.
    pub const SECTION: &str = "nimbook";

    /// The section's bytes, for the templates of the sentences at these addresses.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn write(
        sentences: std::collections::BTreeMap<u32, String>,
        syllabus: Option<Syllabus>,
    ) -> Vec<u8> {
        let before = [&0].into_iter().chain(sentences.keys());
        let steps = sentences.keys().zip(before).map(|(address, last)| address - last).collect();
        let supplement = Self { templates: sentences.into_values().collect(), steps, syllabus };
        postcard::to_allocvec(&supplement).expect("plain data can be written")
    }
}

/// Takes in the section of a piece that has just been joined.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn supplement(section: &[u8]) {
    let read: Supplement = postcard::from_bytes(section).expect("the build has written it");
    let mut address = 0;
    for (step, template) in read.steps.into_iter().zip(read.templates) {
        address += step;
        crate::words::shipped::add(address, template);
    }
    if let Some(syllabus) = read.syllabus {
        syllabus.install();
    }
}
