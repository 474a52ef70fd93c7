//! What a game is, the two endings, and what a position can be worth.

use serde::{Deserialize, Serialize};

use crate::{Level, Position, Random, Referee};

/// A game. Its positions are lists of numbers, and a move is known by the position that it leaves.
pub trait Rules {
    /// Every position that one move can reach, in an order that never changes.
    fn options(&self, position: &Position) -> Vec<Position>;

    /// Whether this is a position of the game, and small enough for its board.
    fn fits(&self, position: &Position) -> bool;

    /// The Nim heaps that the position is worth in normal play, where the game's theory knows them.
    fn hidden_heaps(&self, position: &Position) -> Option<Position>;

    /// The Grundy value in normal play. A game whose theory has none may ask its referee.
    fn grundy_value(&self, position: &Position, _: &mut Referee) -> Option<u64> {
        Some(self.hidden_heaps(position)?.nim_sum())
    }

    /// The same for all positions that differ only in how they are laid out.
    fn tidied(&self, position: &Position) -> Position {
        position.clone()
    }

    /// The verdict by the game's theory. Values say nothing about misère play.
    fn verdict(&self, position: &Position, ending: Ending) -> Option<Outcome> {
        let heaps = self.hidden_heaps(position).filter(|_| ending == Ending::Normal)?;
        Some(Outcome::lost_if(heaps.nim_sum() == 0))
    }

    /// Whether a move brings the end nearer. In most games every move does.
    fn advances(&self, _before: &Position, _after: &Position) -> bool {
        true
    }

    /// Some position that is about as hard as `example`. It need not fit.
    fn similar(&self, example: &Position, random: &mut Random) -> Position {
        let (least, most) =
            (1 + example.largest() / (1 + example.sizes().len() as u64), example.largest() + 2);
        example.sizes().iter().map(|_| least + random.below(most - least + 1)).collect()
    }

    /// Whether the player to move cannot.
    fn is_over(&self, position: &Position) -> bool {
        self.options(position).is_empty()
    }

    /// The computer's move, for a game that has a quicker way than trying every option.
    fn reply(&self, _: Level, _: &Position, _: Ending, _: &mut Random) -> Option<Position> {
        None
    }
}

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

// Not a supertrait, which would put every game's formatting code into the WebAssembly.
impl std::fmt::Debug for dyn Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Rules")
    }
}
