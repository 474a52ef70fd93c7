//! What an exercise practises.

use serde::{Deserialize, Serialize};

/// Something that the course teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// Telling fact from legend.
    History,
    /// Playing legally under both endings.
    Rules,
    /// Settling small positions by working backwards and mirroring.
    Backwards,
    /// Writing and reading binary.
    Binary,
    /// Adding without carrying.
    NimSum,
    /// Telling won from lost by the nim-sum.
    Verdict,
    /// Finding winning moves.
    Move,
    /// Winning whole games.
    Play,
    /// Misère play.
    Misere,
    /// Proofs and counterexamples.
    Proof,
    /// Subtraction games.
    TakeAway,
    /// Seeing Nim in other games.
    Disguises,
    /// Grundy values and sums of games.
    Values,
    /// Games whose heaps split.
    Splitting,
    /// Wythoff's game and Moore's Nim.
    NewIdeas,
}

impl Skill {
    /// Every skill, in the order in which the course teaches them.
    pub const ALL: [Self; 15] = {
        use Skill::*;
        [
            History, Rules, Backwards, Binary, NimSum, Verdict, Move, Play, Misere, Proof,
            TakeAway, Disguises, Values, Splitting, NewIdeas,
        ]
    };

    /// The skill's name in chapters and links.
    pub fn name(self) -> &'static str {
        [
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
        ][self as usize]
    }

    /// Whether help with this skill may speak of nim-sums, or comes before the reader has met them.
    pub fn knows_nim_sums(self) -> bool {
        !matches!(self, Self::History | Self::Rules | Self::Backwards | Self::TakeAway)
    }
}
