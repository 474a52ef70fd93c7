//! The computer's three strengths.
//!
//! Frozen: a stored game holds only the reader's moves, and marking plays the perfect replies again.
//! A better opponent is a new [`Level`].

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::{Position, Random, Rulebook};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Plays at random until the very end: in Nim, until one heap is left.
    Beginner,
    /// Plays at random until near the end: in Nim, until two heaps or seven counters are left.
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
        self.into()
    }

    /// The level with this name.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// The next level up.
    pub fn stronger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The position that this level leaves, or `None` if the game is over.
    ///
    /// The same seed and position give the same move, so undoing cannot fish for a weaker reply.
    pub fn reply(self, rulebook: &Rulebook, position: &Position, seed: u64) -> Option<Position> {
        let mut random = Random::new(seed).stirred(position.sizes().iter().copied());
        let own_way = rulebook.rules().reply(self, position, rulebook.ending(), &mut random);
        own_way.or_else(|| self.try_every_option(rulebook, position, &mut random))
    }

    fn try_every_option(
        self,
        rulebook: &Rulebook,
        position: &Position,
        random: &mut Random,
    ) -> Option<Position> {
        /// How many moves from a lost position are compared.
        const COMPARED: usize = 24;
        let (ahead, back): (Vec<_>, Vec<_>) = rulebook
            .options(position)
            .into_iter()
            .partition(|next| rulebook.rules().advances(position, next));
        let mut options = if ahead.is_empty() { back } else { ahead };
        let length =
            std::iter::successors(Some(position.clone()), |next| rulebook.options(next).pop())
                .take(8)
                .count();
        if self == Self::Perfect
            || (options.len() <= 4 + 6 * self as usize && length <= 3 + 2 * self as usize)
        {
            if rulebook.outcome(position) == crate::Outcome::Lost {
                let odds = |next: &Position| {
                    (1000 * rulebook.winning(next).len()).checked_div(rulebook.options(next).len())
                };
                return options
                    .into_iter()
                    .take(COMPARED)
                    .min_by_key(|next| odds(next).unwrap_or(usize::MAX));
            }
            options.retain(|next| rulebook.outcome(next) == crate::Outcome::Lost);
        }
        options.get(random.below(options.len() as u64) as usize).cloned()
    }
}
