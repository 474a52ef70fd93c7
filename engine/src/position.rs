//! Positions, their heaps, and the moves that the rules allow.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::binary;

/// The heaps on the table, in order. An emptied heap keeps its place.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position(Vec<u64>);

/// One heap of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heap {
    index: usize,
    size: u64,
}

/// Taking at least one counter from one heap. Only a [`Heap`] can make one, so it is always legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    heap: Heap,
    left: u64,
}

impl Position {
    /// The position with heaps of these sizes.
    pub fn new(sizes: impl Into<Vec<u64>>) -> Self {
        Self(sizes.into())
    }

    /// Every position of exactly `heaps` heaps with at most `largest` counters in each.
    pub fn all(heaps: usize, largest: u64) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self(vec![0; heaps])), move |position| {
            let mut sizes = position.0.clone();
            let place = sizes.iter().rposition(|&size| size < largest)?;
            sizes[place] += 1;
            sizes[place + 1..].fill(0);
            Some(Self(sizes))
        })
    }

    /// The number of counters in each heap.
    pub fn sizes(&self) -> &[u64] {
        &self.0
    }

    /// The heaps, in order.
    pub fn heaps(&self) -> impl Iterator<Item = Heap> + '_ {
        (self.0.iter().enumerate()).map(|(index, &size)| Heap { index, size })
    }

    /// The heap at `index`, counted from 0.
    pub fn heap(&self, index: usize) -> Option<Heap> {
        self.0.get(index).map(|&size| Heap { index, size })
    }

    /// The size of the largest heap.
    pub fn largest(&self) -> u64 {
        self.0.iter().copied().max().unwrap_or(0)
    }

    /// The number of counters on the table, which is also the number of legal moves.
    pub fn total(&self) -> u128 {
        self.0.iter().map(|&size| u128::from(size)).sum()
    }

    /// Whether no counters are left.
    pub fn is_over(&self) -> bool {
        self.largest() == 0
    }

    /// Every legal move: heap by heap, smallest take first.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.heaps().flat_map(Heap::moves)
    }

    /// The move that takes `count` counters from the heap at `index`, if that is legal.
    pub fn take(&self, index: usize, count: u64) -> Option<Move> {
        self.heap(index)?.take(count)
    }

    /// The move that leads to `next`, if one move does.
    pub fn move_to(&self, next: &Self) -> Option<Move> {
        let (heap, &left) = (self.heaps().zip(&next.0)).find(|(heap, left)| heap.size != **left)?;
        heap.reduce_to(left).filter(|&mv| self.after(mv) == *next)
    }

    /// Whether `mv` was made for a heap that this position has.
    pub fn allows(&self, mv: Move) -> bool {
        self.heap(mv.heap.index) == Some(mv.heap)
    }

    /// The position after `mv`. A move made for some other position changes nothing.
    pub fn after(&self, mv: Move) -> Self {
        let size = |heap: Heap| if heap == mv.heap { mv.left } else { heap.size };
        self.heaps().map(size).collect()
    }

    /// The position with one more heap, at the end.
    pub fn with(&self, size: u64) -> Self {
        self.0.iter().copied().chain([size]).collect()
    }

    /// The position with `parts` in place of the number at `index`.
    pub fn replacing(&self, index: usize, parts: &[u64]) -> Self {
        Self([&self.0[..index], parts, &self.0[index + 1..]].concat())
    }

    /// The same game with its empty heaps dropped and the rest in rising order.
    pub fn tidied(&self) -> Self {
        let mut sizes = Vec::new();
        for &size in self.0.iter().filter(|&&size| size > 0) {
            sizes.insert(sizes.partition_point(|&other| other <= size), size);
        }
        Self(sizes)
    }

    /// The nim-sum of the numbers.
    pub fn nim_sum(&self) -> u64 {
        binary::nim_sum(self.sizes().iter().copied())
    }

    /// How many heaps have a 1 in the binary column worth `power`.
    pub fn ones_in_column(&self, power: u64) -> usize {
        self.heaps_with(power).count()
    }

    /// The heaps that have a 1 in the binary column worth `power`.
    pub fn heaps_with(&self, power: u64) -> impl Iterator<Item = Heap> + '_ {
        self.heaps().filter(move |heap| binary::has(heap.size(), power))
    }

    /// The heaps of two or more.
    pub fn large_heaps(&self) -> impl Iterator<Item = Heap> + '_ {
        self.heaps().filter(|heap| heap.size() > 1)
    }

    /// How many heaps hold exactly one counter.
    pub fn ones(&self) -> usize {
        self.sizes().iter().filter(|&&size| size == 1).count()
    }

    /// The sizes with `separator` between them.
    pub fn joined(&self, separator: &str) -> String {
        let sizes: Vec<_> = self.0.iter().map(u64::to_string).collect();
        sizes.join(separator)
    }
}

impl FromIterator<u64> for Position {
    fn from_iter<I: IntoIterator<Item = u64>>(sizes: I) -> Self {
        Self(sizes.into_iter().collect())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.joined(", "))
    }
}

impl Heap {
    /// The heap's place in its position, counted from 0.
    pub fn index(self) -> usize {
        self.index
    }

    /// The number of counters in the heap.
    pub fn size(self) -> u64 {
        self.size
    }

    /// The move that leaves `left` counters here, if that is fewer than there are.
    pub fn reduce_to(self, left: u64) -> Option<Move> {
        (left < self.size).then_some(Move { heap: self, left })
    }

    /// The move that takes `count` counters from here, if that is legal.
    pub fn take(self, count: u64) -> Option<Move> {
        self.reduce_to(self.size.checked_sub(count)?)
    }

    /// Every move in this heap, smallest take first.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.size).rev().map(move |left| Move { heap: self, left })
    }
}

impl Move {
    /// The heap as it stands before the move.
    pub fn heap(self) -> Heap {
        self.heap
    }

    /// How many counters the move takes.
    pub fn taken(self) -> u64 {
        self.heap.size - self.left
    }

    /// How many counters stay in the heap.
    pub fn left(self) -> u64 {
        self.left
    }
}
