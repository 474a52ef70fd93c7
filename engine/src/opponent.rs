//! The computer's three strengths.

use serde::{Deserialize, Serialize};

use crate::{Ending, Heap, Move, Position, Random, binary};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Plays at random until one heap is left.
    Beginner,
    /// Plays at random until two heaps or seven counters are left.
    Improver,
    /// Never misses a win.
    #[default]
    Perfect,
}

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Improver, Self::Perfect];

    /// The level's name in links and chapters.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Improver => "improver",
            Self::Perfect => "perfect",
        }
    }

    /// The level with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The next level up.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// This level's move, or `None` if the game is over.
    ///
    /// The same seed and position give the same move, so undoing cannot fish for a weaker reply.
    pub fn choose(self, position: &Position, ending: Ending, seed: u64) -> Option<Move> {
        let mut random = Random::new(seed).stirred(position.sizes().iter().copied());
        let heaps: Vec<Heap> = position.heaps().filter(|heap| heap.size() > 0).collect();
        let sees_the_end = match self {
            Self::Beginner => heaps.len() == 1,
            Self::Improver => heaps.len() <= 2 || position.total() <= 7,
            Self::Perfect => true,
        };
        if sees_the_end {
            let winning = random.pick(&position.winning_moves(ending));
            return winning.or_else(|| position.most_stubborn_move(ending));
        }
        let heap = random.pick(&heaps)?;
        heap.reduce_to(random.below(heap.size()))
    }
}

impl Position {
    /// In a lost position, the move that leaves the opponent the most room to go wrong: the
    /// smallest share of their replies win. Of equals, it is the one that leaves the most counters.
    pub fn most_stubborn_move(&self, ending: Ending) -> Option<Move> {
        let with_odds = |mv| {
            let next = self.after(mv);
            (mv, next.winning_moves(ending).len() as u128, next.total())
        };
        (self.heaps().flat_map(stubborn_candidates).map(with_odds))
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
