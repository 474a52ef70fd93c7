//! What a teacher can say about a class list that was misread.

use std::collections::{BTreeMap, BTreeSet};

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::Column;

/// What the teacher has said about a file. The rest is guessed. It is stored, so the order of its
/// fields is frozen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corrections {
    /// A label of the text's encoding, as the Encoding Standard has them.
    pub encoding: Option<String>,
    /// The number of a workbook's sheet, from 1.
    pub sheet: Option<usize>,
    /// The number of the row of headings, from 1, or 0 if there is none.
    pub heading_row: Option<usize>,
    /// What columns hold, by their places from 0.
    pub columns: BTreeMap<usize, Column>,
    /// The names in rows that are students, though they do not look it.
    pub students: BTreeSet<String>,
}

impl Corrections {
    /// Whether `label` names an encoding that can be read.
    pub fn is_encoding(label: &str) -> bool {
        labelled(label).is_some()
    }

    pub(super) fn chosen_encoding(&self) -> Option<&'static Encoding> {
        labelled(self.encoding.as_ref()?)
    }
}

fn labelled(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
}
