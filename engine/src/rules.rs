//! What a game is, the two endings, and what a position can be worth.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::{Level, Position, Random, Referee};

/// A game. Its positions are lists of numbers, and a move is known by the position that it leaves.
///
/// The first three methods are enough: whatever else a game does not give is found by search.
/// Stored work depends on the order of [`Rules::options`] and on [`Rules::similar`], so neither may change.
pub trait Rules {
    /// Every position that one move can reach, in an order that never changes.
    fn options(&self, position: &Position) -> Vec<Position>;

    /// Whether this is a position of the game, and small enough for its board.
    fn fits(&self, position: &Position) -> bool;

    /// The Nim heaps that the position is worth in normal play, where the game's theory knows them.
    fn hidden_heaps(&self, position: &Position) -> Option<Position>;

    /// The Grundy value in normal play: by theory, or else by a search that is not too large.
    fn grundy_value(&self, position: &Position, referee: &mut Referee) -> Option<u64> {
        self.hidden_heaps(position).map(|heaps| heaps.nim_sum()).or_else(|| {
            let can_search = self.fits(position) && !self.can_loop();
            (can_search && referee.search(position).is_some()).then(|| referee.value(position))
        })
    }

    /// The values of single heaps from 0 to `largest`, which may be too large for a board, in a game of heaps.
    fn heap_values(&self, _largest: u64) -> Option<Vec<u64>> {
        None
    }

    /// What the numbers of its positions are.
    fn shape(&self) -> Shape {
        Shape::Other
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

    /// Whether a position can come round again. Such a game is played only where its theory gives the verdicts.
    fn can_loop(&self) -> bool {
        false
    }

    /// What the winning moves leave, for a game that has a quicker way than trying every option.
    fn winning(&self, _: &Position, _: Ending) -> Option<Vec<Position>> {
        None
    }

    /// The option that is `written`, in any layout.
    fn option(&self, position: &Position, written: &Position) -> Option<Position> {
        let options = self.options(position);
        let alike = || options.iter().find(|next| self.tidied(next) == self.tidied(written));
        options.iter().find(|next| *next == written).or_else(alike).cloned()
    }

    /// Whether a move brings the end nearer. In most games every move does.
    fn advances(&self, _before: &Position, _after: &Position) -> bool {
        true
    }

    /// Some position that is about as hard as `example`. It need not fit.
    fn similar(&self, example: &Position, random: &mut Random) -> Position {
        near(example, random)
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

/// As many numbers as `example` has, of about the same size.
pub(crate) fn near(example: &Position, random: &mut Random) -> Position {
    let (least, most) =
        (1 + example.largest() / (1 + example.sizes().len() as u64), example.largest() + 2);
    example.sizes().iter().map(|_| least + random.below(most - least + 1)).collect()
}

/// What the numbers of a game's positions are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Heaps, each a game by itself, which only shrink.
    Heaps,
    /// Heaps, each a game by itself, which a move may split.
    SplittingHeaps,
    /// Amounts that a learner could take for Nim heaps.
    Amounts,
    /// Anything else.
    Other,
}

/// What taking the last counter means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// Whoever takes the last counter wins.
    #[default]
    Normal,
    /// Whoever takes the last counter loses.
    #[serde(alias = "misère")]
    #[strum(to_string = "misere", serialize = "misère", serialize = "mise\u{300}re")]
    Misere,
}

impl Ending {
    /// Both endings, normal play first.
    pub const BOTH: [Self; 2] = [Self::Normal, Self::Misere];

    /// The ending's name in links, markup and chapters.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The ending with this name. Misère may keep its accent.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// The result of a position under best play, always for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
        self.into()
    }
}

/// What a move did to its player's prospects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It leaves the opponent a lost position.
    Winning,
    /// A winning move existed, and this was not one.
    Blunder,
    /// The position was lost whatever the player did.
    Hopeless,
}

impl Judgement {
    /// The judgement on a move, from the verdicts before it and after it.
    pub fn of(before: Outcome, after: Outcome) -> Self {
        match (before, after) {
            (_, Outcome::Lost) => Self::Winning,
            (Outcome::Won, Outcome::Won) => Self::Blunder,
            (Outcome::Lost, Outcome::Won) => Self::Hopeless,
        }
    }
}

// Not a supertrait, which would put every game's formatting code into the WebAssembly.
impl std::fmt::Debug for dyn Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Rules")
    }
}
