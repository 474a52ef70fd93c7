//! Verdicts and winning moves from Bouton's theorems, with no search.

use crate::{Ending, Heap, Move, Outcome, Position, binary};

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

impl Position {
    /// The nim-sum of the heaps.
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

    /// The case of the theorems that decides this position.
    pub fn reason(&self, ending: Ending) -> Reason {
        let mut large = self.large_heaps();
        let ones = self.ones();
        match (ending, large.next(), large.next(), self.nim_sum()) {
            _ if self.is_over() => Reason::Over,
            (Ending::Misere, None, _, _) => Reason::OnlyOnes { ones },
            (Ending::Misere, Some(heap), None, _) => Reason::OneLargeHeap { heap, ones },
            (_, _, _, 0) => Reason::Balanced,
            (_, _, _, sum) => Reason::Unbalanced { sum },
        }
    }

    /// The verdict for the player to move.
    pub fn outcome(&self, ending: Ending) -> Outcome {
        Outcome::lost_if(match self.reason(ending) {
            Reason::Over => ending == Ending::Normal,
            Reason::Balanced => true,
            Reason::OnlyOnes { ones } => ones % 2 == 1,
            Reason::Unbalanced { .. } | Reason::OneLargeHeap { .. } => false,
        })
    }

    /// Every move that leaves a nim-sum of zero (Bouton's theorem).
    pub fn balancing_moves(&self) -> impl Iterator<Item = Move> + '_ {
        let sum = self.nim_sum();
        self.heaps().filter_map(move |heap| heap.reduce_to(heap.size() ^ sum))
    }

    /// Every winning move, in the order of the heaps.
    pub fn winning_moves(&self, ending: Ending) -> Vec<Move> {
        match self.reason(ending) {
            Reason::Unbalanced { .. } => self.balancing_moves().collect(),
            // The misère theorem: leave an odd number of heaps of one.
            Reason::OneLargeHeap { heap, ones } => {
                heap.reduce_to(u64::from(ones % 2 == 0)).into_iter().collect()
            }
            Reason::OnlyOnes { ones } if ones % 2 == 0 => self.moves().collect(),
            Reason::Over | Reason::Balanced | Reason::OnlyOnes { .. } => Vec::new(),
        }
    }

    /// The first of the winning moves, if there is one.
    pub fn winning_move(&self, ending: Ending) -> Option<Move> {
        self.winning_moves(ending).first().copied()
    }

    /// What `mv` does to its player's prospects.
    pub fn judge(&self, mv: Move, ending: Ending) -> Judgement {
        Judgement::of(self.outcome(ending), self.after(mv).outcome(ending))
    }
}
