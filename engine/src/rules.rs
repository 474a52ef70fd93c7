//! The two endings, and what a position can be worth.

use serde::{Deserialize, Serialize};

/// What taking the last counter means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// Whoever takes the last counter wins.
    #[default]
    Normal,
    /// Whoever takes the last counter loses.
    #[serde(alias = "misère")]
    Misere,
}

impl Ending {
    /// Both endings, normal play first.
    pub const BOTH: [Self; 2] = [Self::Normal, Self::Misere];

    /// The ending's name in links, markup and chapters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Misere => "misere",
        }
    }

    /// The ending with this name. Misère may keep its accent.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "normal" => Some(Self::Normal),
            "misere" | "misère" | "mise\u{300}re" => Some(Self::Misere),
            _ => None,
        }
    }
}

/// The result of a position under best play, always for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player to move can force a win.
    Won,
    /// The other player can force a win.
    Lost,
}

impl Outcome {
    /// `Lost` if the condition holds, and `Won` if it does not.
    pub fn lost_if(condition: bool) -> Self {
        if condition { Self::Lost } else { Self::Won }
    }

    /// The outcome's name in markup and chapters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}
