//! Plausible rules that are false, for the reader to refute.

use nimbook_engine::{Ending, Judgement, Outcome, Position};
use serde::{Deserialize, Serialize};

use crate::conjecture::{Condition, smallest};

/// A claim about Nim that has a counterexample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FalseRule {
    /// A position with an even total is lost.
    EvenTotal,
    /// A position whose largest heap is the sum of the others is lost.
    LargestIsSum,
    /// The position (1, n, n + 1) is lost.
    Neighbours,
    /// A won position has exactly one winning move.
    OneWinningMove,
    /// In a won position, some winning move is in a largest heap.
    LargestHeapWins,
    /// Misère play reverses every verdict.
    MisereReverses,
    /// In misère play a position is lost exactly when its nim-sum is 0.
    MisereFollowsSum,
    /// In misère play with one large heap, leaving one counter in it wins.
    LeaveOne,
}

impl FalseRule {
    /// The ending that the rule speaks of.
    pub fn ending(self) -> Ending {
        match self {
            Self::MisereReverses | Self::MisereFollowsSum | Self::LeaveOne => Ending::Misere,
            _ => Ending::Normal,
        }
    }

    /// Whether the rule is right about `position`, or `None` if it says nothing about it.
    pub fn holds(self, position: &Position) -> Option<bool> {
        let position = position.tidied();
        let ending = self.ending();
        let (outcome, wins) =
            (position.as_nim().outcome(ending), position.as_nim().winning_moves(ending));
        let lost = outcome == Outcome::Lost;
        match self {
            Self::EvenTotal => Condition::EvenTotal.holds(&position).then_some(lost),
            Self::LargestIsSum => Condition::LargestIsSum.holds(&position).then_some(lost),
            Self::Neighbours => {
                matches!(*position.sizes(), [1, n, next] if next - n == 1).then_some(lost)
            }
            Self::OneWinningMove => (!lost).then_some(wins.len() == 1),
            Self::LargestHeapWins => {
                (!lost).then(|| wins.iter().any(|mv| mv.heap().size() == position.largest()))
            }
            Self::MisereReverses => Some(outcome != position.as_nim().outcome(Ending::Normal)),
            Self::MisereFollowsSum => Some(lost == (position.nim_sum() == 0)),
            Self::LeaveOne => {
                let heap = position
                    .large_heaps()
                    .next()
                    .filter(|_| position.large_heaps().count() == 1)?;
                Some(position.as_nim().judge(heap.reduce_to(1)?, ending) == Judgement::Winning)
            }
        }
    }

    /// The smallest position of at least so many heaps on which the rule fails.
    pub fn smallest_counterexample(self, heaps: usize) -> Option<Position> {
        smallest(|position| position.sizes().len() >= heaps && self.holds(position) == Some(false))
    }
}
