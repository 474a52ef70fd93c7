//! Released items that have moved or are no longer needed. Nothing else in Nimbook uses them.
#![allow(deprecated, missing_docs)]

use self::piece::Piece;
use crate::{Ending, Judgement, Level, Move, Outcome, Position, Reason, Rulebook, Ruleset};

#[deprecated = "use `games`, and `Ruleset::solve`"]
pub mod beyond {
    use crate::{Ending, Part, Position, Ruleset, Shape, games::sum::Sum};
    pub use crate::{
        MOST_LISTED, OutOfReach, Solution,
        games::{northcott, subtraction, wythoff},
    };

    pub fn solve(
        game: &Ruleset,
        position: &Position,
        ending: Ending,
    ) -> Result<Solution, OutOfReach> {
        game.solve(position, ending)
    }

    pub fn parts(parts: &[Part], position: &Position) -> Vec<Position> {
        Sum(parts.into()).split(position)
    }

    pub fn heap_values(game: &Ruleset, largest: u64) -> Option<Vec<u64>> {
        (game.rules().shape() == Shape::SplittingHeaps)
            .then(|| game.rules().heap_values(largest))?
    }
}

pub mod laws {
    use crate::{
        Position,
        games::nim,
        laws::{Law, Referees},
    };

    #[deprecated = "use `Law::range`"]
    pub const MOST_HEAPS: usize = nim::laws::MOST_HEAPS;
    #[deprecated = "use `Law::range`"]
    pub const LARGEST_HEAP: u64 = nim::laws::LARGEST_HEAP;
    #[deprecated = "use `Law::all`"]
    pub const LAWS: &[Law] = nim::laws::LAWS;

    #[deprecated = "use `Law::all`"]
    pub fn names() -> impl Iterator<Item = &'static str> {
        Law::all().map(|law| law.name)
    }

    #[deprecated = "use `Law::counterexample`"]
    pub fn run(name: &str, referees: &mut Referees) -> Option<Option<Position>> {
        Law::named(name).map(|law| law.counterexample(referees))
    }
}

#[deprecated = "the build derives the pieces of WebAssembly, and these names no longer affect them"]
pub mod piece {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Piece {
        Core,
        Nim,
        Backwards,
        Lab,
        Binary,
        Proofs,
        Strategy,
        Misere,
        Subtraction,
        Disguises,
        Sums,
        Splitting,
        Wythoff,
        Queens,
        Moore,
        Play,
        Study,
        Classroom,
    }

    impl Piece {
        pub const ALL: [Self; 18] = [
            Self::Core,
            Self::Nim,
            Self::Backwards,
            Self::Lab,
            Self::Binary,
            Self::Proofs,
            Self::Strategy,
            Self::Misere,
            Self::Subtraction,
            Self::Disguises,
            Self::Sums,
            Self::Splitting,
            Self::Wythoff,
            Self::Queens,
            Self::Moore,
            Self::Play,
            Self::Study,
            Self::Classroom,
        ];

        pub fn name(self) -> String {
            format!("{self:?}").to_lowercase()
        }

        pub fn with_needs(self) -> Vec<Self> {
            let is_needed = |&other: &Self| match self {
                _ if other == self || other == Self::Core => true,
                Self::Backwards
                | Self::Lab
                | Self::Binary
                | Self::Proofs
                | Self::Strategy
                | Self::Misere => other == Self::Nim,
                Self::Sums | Self::Splitting => other == Self::Subtraction,
                Self::Queens => other == Self::Wythoff,
                Self::Play => (Self::Subtraction..self).contains(&other),
                Self::Study | Self::Classroom => other < self,
                _ => false,
            };
            Self::ALL.into_iter().filter(is_needed).collect()
        }
    }

    pub fn gate<const PIECE: u8, T>(code: impl FnOnce() -> T) -> T {
        code()
    }

    pub fn take_entered() -> Vec<Piece> {
        Vec::new()
    }
}

#[deprecated = "code is cut only at the lists of games, kinds and widgets"]
#[macro_export]
macro_rules! apart {
    ($piece:ident, $expression:expr) => {
        $expression
    };
}

impl Position {
    #[deprecated = "use `as_nim().reason`"]
    pub fn reason(&self, ending: Ending) -> Reason {
        self.as_nim().reason(ending)
    }

    #[deprecated = "use `as_nim().outcome`"]
    pub fn outcome(&self, ending: Ending) -> Outcome {
        self.as_nim().outcome(ending)
    }

    #[deprecated = "use `as_nim().balancing_moves`"]
    pub fn balancing_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.as_nim().balancing_moves()
    }

    #[deprecated = "use `as_nim().winning_moves`"]
    pub fn winning_moves(&self, ending: Ending) -> Vec<Move> {
        self.as_nim().winning_moves(ending)
    }

    #[deprecated = "use `as_nim().winning_move`"]
    pub fn winning_move(&self, ending: Ending) -> Option<Move> {
        self.as_nim().winning_move(ending)
    }

    #[deprecated = "use `as_nim().judge`"]
    pub fn judge(&self, mv: Move, ending: Ending) -> Judgement {
        self.as_nim().judge(mv, ending)
    }

    #[deprecated = "use `as_nim().most_stubborn_move`"]
    pub fn most_stubborn_move(&self, ending: Ending) -> Option<Move> {
        self.as_nim().most_stubborn_move(ending)
    }
}

impl Level {
    #[deprecated = "use `reply`"]
    pub fn choose(self, position: &Position, ending: Ending, seed: u64) -> Option<Move> {
        position.move_to(&self.reply(&Rulebook::nim(ending), position, seed)?)
    }
}

impl Rulebook {
    #[deprecated = "ask the rules or the board"]
    pub fn is_nim(&self) -> bool {
        *self.ruleset() == Ruleset::Nim
    }
}

impl Ruleset {
    #[deprecated = "the build derives the pieces"]
    pub fn pieces(&self) -> Vec<Piece> {
        vec![Piece::Core]
    }
}
