//! The computer's move, in any game.
//!
//! Frozen: a stored game holds only the reader's moves, and marking plays the perfect replies again.
//! A better opponent is a new [`Level`].

use super::Rulebook;
use crate::{Level, Position, Random};

impl Level {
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
