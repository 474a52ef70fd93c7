//! Recognises the mistaken rules that learners hold.
//!
//! A mistake is named only if someone who held it would have given exactly this answer, and only
//! if it says more than "any wrong answer".

use nimbook_engine::{Ending, Outcome, Position, Rulebook, Ruleset, Shape};
use serde::{Deserialize, Serialize};

use crate::{Answer, conjecture::Condition};

/// A rule that is false, and that learners act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// An even total is lost.
    EvenTotal,
    /// A position is lost when its largest heap is the sum of the others, as in (1, n, n + 1).
    LargestIsSum,
    /// Binary addition carries here too.
    Carrying,
    /// Take the nim-sum from any heap, or from the largest.
    TakeTheSum,
    /// There is only one winning move.
    OneWinningMove,
    /// "Won" is about the player who has just moved.
    WrongPlayer,
    /// Misère play reverses every verdict.
    MisereReverses,
    /// Make the nim-sum 0 to the very end in misère play.
    ZeroToTheEnd,
    /// A heap is worth its size in every game, as in Nim.
    AsInNim,
}

/// The game's ending, if it is the game that all these rules but the last are about.
fn ending_of_nim(game: &Rulebook) -> Option<Ending> {
    (*game.ruleset() == Ruleset::Nim).then(|| game.ending())
}

/// [`Mistake::AsInNim`], if the answer `would_be_right` in Nim and the game could be taken for Nim.
pub(crate) fn as_in_nim(game: &Rulebook, would_be_right: bool) -> Option<Mistake> {
    let looks_like_nim = game.rules().shape() != Shape::Other && game.ending() == Ending::Normal;
    (would_be_right && looks_like_nim).then_some(Mistake::AsInNim)
}

/// The rule of someone who has stopped after finding this many winning moves.
pub(crate) fn of_too_few(game: &Rulebook, found: usize) -> Option<Mistake> {
    ending_of_nim(game).filter(|_| found == 1).map(|_| Mistake::OneWinningMove)
}

/// The rule whose verdicts are the reader's on every one of `positions`.
pub(crate) fn of_labels(
    game: &Rulebook,
    positions: &[Position],
    answer: &Answer,
) -> Option<Mistake> {
    let ending = ending_of_nim(game)?;
    let predicts = |calls_lost: &dyn Fn(&Position) -> bool| {
        (positions.iter().enumerate())
            .all(|(place, position)| calls_lost(position) == answer.calls_lost(place))
    };
    let lost = |position: &Position, ending| position.as_nim().outcome(ending) == Outcome::Lost;
    // A rule of the form "such positions are lost" explains nothing if none was called lost.
    let some_called_lost = *answer != Answer::Lost(0);
    // One wrong label is always the opposite of the right one, so that alone is no evidence.
    let telling = positions.len() > 1
        || positions.iter().all(|position| position.tidied().sizes().len() <= 1);
    let misere = ending == Ending::Misere;
    let rules = [
        (Mistake::ZeroToTheEnd, misere && predicts(&|position| lost(position, Ending::Normal))),
        (Mistake::MisereReverses, misere && predicts(&|position| !lost(position, Ending::Normal))),
        (
            Mistake::LargestIsSum,
            some_called_lost && predicts(&|position| Condition::LargestIsSum.holds(position)),
        ),
        (
            Mistake::EvenTotal,
            some_called_lost && predicts(&|position| Condition::EvenTotal.holds(position)),
        ),
        (Mistake::WrongPlayer, telling && predicts(&|position| !lost(position, ending))),
    ];
    rules.into_iter().find(|(_, fits)| *fits).map(|(mistake, _)| mistake)
}

/// The rule by which a won position would look worth leaving.
pub(crate) fn of_target(left: &Position, ending: Ending) -> Option<Mistake> {
    if ending == Ending::Misere && left.nim_sum() == 0 {
        Some(Mistake::ZeroToTheEnd)
    } else {
        Condition::LargestIsSum.holds(left).then_some(Mistake::LargestIsSum)
    }
}

/// The rule behind the losing move from `position` to `left`.
pub(crate) fn of_move(game: &Rulebook, position: &Position, left: &Position) -> Option<Mistake> {
    let Some(ending) = ending_of_nim(game) else { return as_in_nim(game, left.nim_sum() == 0) };
    let (mv, sum) = (position.move_to(left)?, position.nim_sum());
    let as_much_as_it_can =
        mv.heap().size() == position.largest() && mv.left() == 0 && sum > mv.taken();
    let took_the_sum = left.nim_sum() != 0 && (mv.taken() == sum || as_much_as_it_can);
    let evened_the_total = mv.taken() == 1 && Condition::EvenTotal.holds(left);
    (took_the_sum.then_some(Mistake::TakeTheSum))
        .or(of_target(left, ending))
        .or(evened_the_total.then_some(Mistake::EvenTotal))
}
