//! The computer's moves in Nim. It looks at no more than 64 moves a heap, so heaps can be of any size.
//!
//! Frozen, like the opponent of the other games.

use super::NimHeaps;
use crate::{Ending, Heap, Level, Move, Position, Random, binary};

pub fn reply(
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
            .pick(&position.as_nim().winning_moves(ending))
            .or_else(|| position.as_nim().most_stubborn_move(ending)),
        false => random.pick(&heaps).and_then(|heap| heap.reduce_to(random.below(heap.size()))),
    };
    Some(position.after(mv?))
}

impl NimHeaps<'_> {
    /// In a lost position, the move that leaves the opponent the most room to go wrong: the
    /// smallest share of their replies win. Of equals, it is the one that leaves the most counters.
    pub fn most_stubborn_move(self, ending: Ending) -> Option<Move> {
        let with_odds = |mv| {
            let next = self.0.after(mv);
            (mv, next.as_nim().winning_moves(ending).len() as u128, next.total())
        };
        (self.0.heaps().flat_map(stubborn_candidates).map(with_odds))
            .min_by(|(_, a_wins, a_all), (_, b_wins, b_all)| {
                (a_wins * b_all).cmp(&(b_wins * a_all)).then(b_all.cmp(a_all))
            })
            .map(|(mv, ..)| mv)
    }
}

/// The few moves in a heap worth comparing, however large it is.
///
/// From a nim-sum of zero, the number of winning replies depends only on the highest digit that
/// the move changes. For each such digit, the best move leaves as much as it can below it.
fn stubborn_candidates(heap: Heap) -> impl Iterator<Item = Move> {
    let size = heap.size();
    binary::powers(size).filter_map(move |power| heap.reduce_to((size ^ power) | (power - 1)))
}
