//! The computer's three strengths.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Plays at random until the very end: in Nim, until one heap is left.
    Beginner,
    /// Plays at random until near the end: in Nim, until two heaps or seven counters are left.
    Improver,
    /// Never misses a win.
    #[default]
    Perfect,
}

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Improver, Self::Perfect];

    /// The level's name in links and chapters.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The level with this name.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// The next level up.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}
