//! Verdicts and winning moves from Bouton's theorems, with no search.

use crate::{Ending, Heap, Judgement, Move, Outcome, Position};

/// Why a position is won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No counters are left, so the ending decides.
    Over,
    /// The nim-sum is zero: lost.
    Balanced,
    /// The nim-sum is not zero: won.
    Unbalanced {
        /// The nim-sum.
        sum: u64,
    },
    /// Misère play with single counters only: lost when their number is odd.
    OnlyOnes {
        /// How many heaps of one there are.
        ones: usize,
    },
    /// Misère play with exactly one heap of two or more: won.
    OneLargeHeap {
        /// That heap.
        heap: Heap,
        /// How many heaps of one stand beside it.
        ones: usize,
    },
}

/// A position taken as heaps of Nim.
#[derive(Clone, Copy, Debug)]
pub struct NimHeaps<'a>(pub(super) &'a Position);

impl Position {
    /// These numbers as heaps of Nim. For a position of any game, ask a [`Rulebook`](crate::Rulebook).
    pub fn as_nim(&self) -> NimHeaps<'_> {
        NimHeaps(self)
    }
}

impl<'a> NimHeaps<'a> {
    /// The case of the theorems that decides this position.
    pub fn reason(self, ending: Ending) -> Reason {
        let mut large = self.0.large_heaps();
        let ones = self.0.ones();
        match (ending, large.next(), large.next(), self.0.nim_sum()) {
            _ if self.0.is_over() => Reason::Over,
            (Ending::Misere, None, _, _) => Reason::OnlyOnes { ones },
            (Ending::Misere, Some(heap), None, _) => Reason::OneLargeHeap { heap, ones },
            (_, _, _, 0) => Reason::Balanced,
            (_, _, _, sum) => Reason::Unbalanced { sum },
        }
    }

    /// The verdict for the player to move.
    pub fn outcome(self, ending: Ending) -> Outcome {
        Outcome::lost_if(match self.reason(ending) {
            Reason::Over => ending == Ending::Normal,
            Reason::Balanced => true,
            Reason::OnlyOnes { ones } => ones % 2 == 1,
            Reason::Unbalanced { .. } | Reason::OneLargeHeap { .. } => false,
        })
    }

    /// Every move that leaves a nim-sum of zero (Bouton's theorem).
    pub fn balancing_moves(self) -> impl Iterator<Item = Move> + 'a {
        let sum = self.0.nim_sum();
        self.0.heaps().filter_map(move |heap| heap.reduce_to(heap.size() ^ sum))
    }

    /// Every winning move, in the order of the heaps.
    pub fn winning_moves(self, ending: Ending) -> Vec<Move> {
        match self.reason(ending) {
            Reason::Unbalanced { .. } => self.balancing_moves().collect(),
            // The misère theorem: leave an odd number of heaps of one.
            Reason::OneLargeHeap { heap, ones } => {
                heap.reduce_to(u64::from(ones % 2 == 0)).into_iter().collect()
            }
            Reason::OnlyOnes { ones } if ones % 2 == 0 => self.0.moves().collect(),
            Reason::Over | Reason::Balanced | Reason::OnlyOnes { .. } => Vec::new(),
        }
    }

    /// The first of the winning moves, if there is one.
    pub fn winning_move(self, ending: Ending) -> Option<Move> {
        self.winning_moves(ending).first().copied()
    }

    /// What `mv` does to its player's prospects.
    pub fn judge(self, mv: Move, ending: Ending) -> Judgement {
        Judgement::of(self.outcome(ending), self.0.after(mv).as_nim().outcome(ending))
    }
}
