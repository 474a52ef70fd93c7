//! Games in which a move changes one heap, so that a position is the sum of its heaps.

use crate::{Position, Rules};

/// The largest heap on a board.
pub const LARGEST: u64 = Position::LARGEST_HEAP;

pub trait HeapGame {
    /// What each move leaves in place of a heap.
    fn parts(&self, size: u64) -> Vec<Vec<u64>>;

    /// A heap's Grundy value, if it is known. One of Lasker's needs 65 bits.
    fn value(&self, size: u64) -> Option<u128>;

    /// The most counters on its board.
    fn room(&self) -> u128;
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

    fn tidied(&self, position: &Position) -> Position {
        position.tidied()
    }
}
