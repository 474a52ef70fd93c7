//! The number under which practice of a skill is stored.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::token;

/// Something that a book teaches. Its title, and the theory that its help may use, are the book's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill(pub(crate) u32);

impl Skill {
    /// The skills of version 1, which are stored by their places here.
    pub(crate) const FIRST: [&str; 15] = [
        "history",
        "rules",
        "backwards",
        "binary",
        "nim-sum",
        "verdict",
        "move",
        "play",
        "misere",
        "proof",
        "take-away",
        "disguises",
        "values",
        "splitting",
        "new-ideas",
    ];

    /// The skill with this name. Any other than those of version 1 is stored by its name's checksum.
    pub fn named(name: &str) -> Self {
        let place = Self::FIRST.iter().position(|first| *first == name);
        Self(place.map_or_else(|| token::checksum(name.as_bytes()) | 1 << 31, |place| place as u32))
    }
}

impl Serialize for Skill {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match Self::FIRST.get(self.0 as usize) {
            Some(name) if to.is_human_readable() => name.serialize(to),
            _ => self.0.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Skill {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match from.is_human_readable() {
            true => Ok(Self::named(&String::deserialize(from)?)),
            false => u32::deserialize(from).map(Self),
        }
    }
}
