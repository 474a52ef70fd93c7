//! A solver that knows the rules and nothing else. It exists to check the theorems.

use std::collections::BTreeMap;

use crate::{Ending, Move, Outcome, Position};

/// Searches the whole game tree, remembering the positions it has settled.
///
/// The work grows with the product of the heap sizes, so this is for small positions only and is
/// never given what a reader or author typed.
#[derive(Debug)]
pub struct Referee {
    ending: Ending,
    settled: BTreeMap<Position, Outcome>,
}

impl Referee {
    /// A referee for games with this ending.
    pub fn new(ending: Ending) -> Self {
        Self { ending, settled: BTreeMap::new() }
    }

    /// The verdict for the player to move: lost unless some move leaves a lost position.
    pub fn outcome(&mut self, position: &Position) -> Outcome {
        let position = position.tidied();
        if let Some(&outcome) = self.settled.get(&position) {
            return outcome;
        }
        let outcome = match (position.is_over(), self.ending) {
            // The other player took the last counter.
            (true, Ending::Normal) => Outcome::Lost,
            (true, Ending::Misere) => Outcome::Won,
            (false, _) => Outcome::lost_if(self.winning_moves(&position).is_empty()),
        };
        self.settled.insert(position, outcome);
        outcome
    }

    /// Every move that leaves a lost position, in the order of the heaps.
    pub fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        let moves = position.moves();
        moves.filter(|&mv| self.outcome(&position.after(mv)) == Outcome::Lost).collect()
    }
}
