//! Games in which a move changes one heap, so that a position is the sum of its heaps.

use std::rc::Rc;

use crate::{Ending, OutOfReach, Position, Rules, Shape, Solution, solve};

/// The largest heap on a board.
pub const LARGEST: u64 = Position::LARGEST_HEAP;

/// The most heaps in a search...
pub const SEARCHED_HEAPS: usize = 12;
/// ...and the largest, where a heap has many moves.
const SEARCHED_SIZE: u64 = 100;

pub trait HeapGame {
    /// What each move leaves in place of a heap.
    fn parts(&self, size: u64) -> Vec<Vec<u64>>;

    /// A heap's Grundy value, if it is known. One of Lasker's needs 65 bits.
    fn value(&self, size: u64) -> Option<u128>;

    /// The values of the heaps from 0 to `largest`, if they can be worked out.
    fn values(&self, largest: u64) -> Option<Vec<u64>> {
        (0..=largest).map(|size| self.value(size)?.try_into().ok()).collect()
    }

    /// The most counters on its board.
    fn room(&self) -> u128;

    /// Whether a move can leave two heaps in place of one.
    fn splits(&self) -> bool;
}

/// A heap game that can be solved for heaps of any size.
pub trait Solvable: HeapGame {
    /// The different moves that leave a heap with this value. A split comes once, smaller part first.
    fn moves_to(&self, size: u64, value: u128) -> Box<dyn Iterator<Item = Vec<u64>> + '_>;
}

pub struct Heaps(pub Box<dyn HeapGame>);

impl Rules for Heaps {
    fn options(&self, position: &Position) -> Vec<Position> {
        let moves = position
            .heaps()
            .flat_map(|heap| self.0.parts(heap.size()).into_iter().map(move |parts| (heap, parts)));
        moves.map(|(heap, parts)| position.replacing(heap.index(), &parts)).collect()
    }

    fn fits(&self, position: &Position) -> bool {
        position.sizes().len() <= 32
            && position.largest() <= LARGEST
            && position.total() <= self.0.room()
    }

    /// The Sprague–Grundy theorem.
    fn hidden_heaps(&self, position: &Position) -> Option<Position> {
        position.sizes().iter().map(|&size| self.0.value(size)?.try_into().ok()).collect()
    }

    fn heap_values(&self, largest: u64) -> Option<Vec<u64>> {
        self.0.values(largest)
    }

    fn shape(&self) -> Shape {
        if self.0.splits() { Shape::SplittingHeaps } else { Shape::Heaps }
    }

    fn tidied(&self, position: &Position) -> Position {
        position.tidied()
    }
}

/// The Sprague–Grundy theorem: change one heap so that the values' nim-sum is 0. It may have to rise.
pub fn by_values(
    game: &dyn Solvable,
    position: &Position,
    limit: u64,
) -> Result<Solution, OutOfReach> {
    let heap_values: Vec<_> = position
        .sizes()
        .iter()
        .map(|&size| game.value(size))
        .collect::<Option<_>>()
        .ok_or(OutOfReach::Heap(limit))?;
    let sum = heap_values.iter().fold(0, |sum, value| sum ^ value);
    let heaps = position.heaps().zip(&heap_values).filter(|_| sum != 0);
    let moves = heaps.flat_map(|(heap, value)| {
        game.moves_to(heap.size(), value ^ sum)
            .map(move |parts| position.replacing(heap.index(), &parts))
    });
    let solution = Solution::new(Some(sum), moves);
    Ok(Solution { heap_values, ..solution })
}

/// Solves a game whose heaps split: by values in normal play, and by a search in misère play.
pub fn solve_splitting(
    game: impl Solvable + 'static,
    position: &Position,
    ending: Ending,
) -> Result<Solution, OutOfReach> {
    if ending == Ending::Normal {
        return by_values(&game, position, u64::MAX);
    }
    // Rows of 0 only keep fallen pins in their places.
    let is_small =
        position.tidied().sizes().len() <= SEARCHED_HEAPS && position.largest() <= SEARCHED_SIZE;
    let found = solve::by_search(Rc::new(Heaps(Box::new(game))), position, ending, is_small)?;
    let mut moves = Vec::new();
    for next in found.moves.iter().flat_map(|next| listed(position, next)) {
        moves.extend((!moves.contains(&next)).then_some(next));
    }
    Ok(Solution { moves, ..found })
}

/// A board's move as [`Solvable::moves_to`] would give it, for each heap that it could have been made in.
fn listed(before: &Position, after: &Position) -> Vec<Position> {
    let count = after.sizes().len() + 1 - before.sizes().len();
    let ways = before.heaps().filter_map(|heap| {
        let parts = &after.sizes()[heap.index()..heap.index() + count];
        let tidy = Position::new(parts).tidied();
        let is_move = before.replacing(heap.index(), parts) == *after
            && tidy.sizes() != [heap.size()]
            && heap.size() > 0;
        is_move.then(|| {
            before.replacing(heap.index(), if tidy.is_over() { &[0] } else { tidy.sizes() })
        })
    });
    ways.collect()
}
