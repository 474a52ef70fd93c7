//! Nim: take any number of counters from one heap.

pub(crate) mod laws;
mod opponent;
mod theory;

pub use self::theory::{NimHeaps, Reason};
use super::Definition;
use crate::{
    Ending, Level, OutOfReach, Outcome, Position, Random, Referee, Rules, Ruleset, Shape, Solution,
    laws::Law,
};

/// The game.
#[derive(Debug, Default)]
pub struct Nim;

impl Position {
    /// The most heaps that a Nim board holds.
    pub const MOST_HEAPS: usize = 8;
    /// The most counters in one heap of a Nim board.
    pub const LARGEST_HEAP: u64 = 31;
}

impl Rules for Nim {
    fn options(&self, position: &Position) -> Vec<Position> {
        position.moves().map(|mv| position.after(mv)).collect()
    }

    fn fits(&self, position: &Position) -> bool {
        position.sizes().len() <= Position::MOST_HEAPS
            && position.largest() <= Position::LARGEST_HEAP
    }

    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        Some(position.clone())
    }

    fn tidied(&self, position: &Position) -> Position {
        position.tidied()
    }

    fn verdict(&self, position: &Position, ending: Ending) -> Option<Outcome> {
        Some(position.as_nim().outcome(ending))
    }

    fn is_over(&self, position: &Position) -> bool {
        position.is_over()
    }

    fn shape(&self) -> Shape {
        Shape::Heaps
    }

    fn winning(&self, position: &Position, ending: Ending) -> Option<Vec<Position>> {
        Some(
            position
                .as_nim()
                .winning_moves(ending)
                .into_iter()
                .map(|mv| position.after(mv))
                .collect(),
        )
    }

    /// Heaps keep their places, so a move can be written in only one way.
    fn option(&self, position: &Position, written: &Position) -> Option<Position> {
        position.move_to(written).map(|_| written.clone())
    }

    fn reply(
        &self,
        level: Level,
        position: &Position,
        ending: Ending,
        random: &mut Random,
    ) -> Option<Position> {
        opponent::reply(level, position, ending, random)
    }
}

impl Definition for Nim {
    const NAME: &str = "nim";

    const LAWS: &[Law] = laws::LAWS;

    fn rules(self) -> impl Rules {
        self
    }

    fn solve(self, position: &Position, ending: Ending) -> Result<Solution, OutOfReach> {
        let (heaps, value) =
            (position.as_nim(), (ending == Ending::Normal).then(|| position.nim_sum().into()));
        let moves = heaps.winning_moves(ending).into_iter().map(|mv| position.after(mv));
        Ok(Solution { outcome: heaps.outcome(ending), ..Solution::new(value, moves) })
    }
}

impl Referee {
    /// A referee for Nim.
    pub fn new(ending: Ending) -> Self {
        Self::of(Ruleset::Nim.rules(), ending)
    }
}
