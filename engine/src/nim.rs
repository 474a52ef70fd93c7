//! Nim as one game among others.

use crate::{Ending, Heap, Level, Outcome, Position, Random, Rules};

#[derive(Debug)]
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
        Some(position.outcome(ending))
    }

    fn is_over(&self, position: &Position) -> bool {
        position.is_over()
    }

    /// It looks at no more than 64 moves a heap, so heaps can be of any size.
    fn reply(
        &self,
        level: Level,
        position: &Position,
        ending: Ending,
        random: &mut Random,
    ) -> Option<Position> {
        let heaps: Vec<Heap> = position.heaps().filter(|heap| heap.size() > 0).collect();
        let sees_the_end = match level {
            Level::Beginner => heaps.len() == 1,
            Level::Improver => heaps.len() <= 2 || position.total() <= 7,
            Level::Perfect => true,
        };
        let mv = match sees_the_end {
            true => random
                .pick(&position.winning_moves(ending))
                .or_else(|| position.most_stubborn_move(ending)),
            false => random.pick(&heaps).and_then(|heap| heap.reduce_to(random.below(heap.size()))),
        };
        Some(position.after(mv?))
    }
}
