//! Recognises the mistaken rules that learners hold.
//!
//! A mistake is named only if someone who held it would have given exactly this answer, and only
//! if it says more than "any wrong answer".

use nimbook_engine::{Ending, Move, Outcome, Position, Ruleset, apart};

use crate::{Answer, Fault, Task, conjecture::Condition};

/// A rule that is false, and that learners act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl Task {
    /// The mistaken rule behind a wrong answer, if one fits it.
    pub fn diagnose(&self, answer: &Answer) -> Option<Mistake> {
        let fault = self.mark(answer).err()?;
        match (self, fault, answer) {
            // These positions are not lists of heaps.
            (Self::In(Ruleset::Northcott | Ruleset::Turtles, _), ..) => None,
            (Self::In(_, task), fault, _) => {
                let fits = match (&**task, fault, answer) {
                    (_, Fault::LosingMove(left), _) => left.nim_sum() == 0,
                    (_, Fault::Threw(turn), _) => turn.after.nim_sum() == 0,
                    (Self::Value(position), _, &Answer::Number(given)) => {
                        position.nim_sum() == given.into()
                    }
                    (Self::Values(largest), _, Answer::Heaps(given)) => {
                        given.sizes().iter().copied().eq(0..=u64::from(*largest))
                    }
                    _ => false,
                };
                (fits && self.ending() == Some(Ending::Normal)).then_some(Mistake::AsInNim)
            }
            (Self::Order(_) | Self::Choice(..), ..) => None,
            _ if self.is_beyond() => None,
            (_, fault, _) => apart!(Nim, self.diagnose_in_nim(fault, answer)),
        }
    }

    fn diagnose_in_nim(&self, fault: Fault, answer: &Answer) -> Option<Mistake> {
        match (self, fault, answer) {
            (Self::SumDigits(numbers) | Self::SumNumber(numbers), _, &Answer::Number(given)) => {
                (numbers.total() == given.into()).then_some(Mistake::Carrying)
            }
            (_, Fault::Mislabelled(..), _) => of_labels(&self.positions(), self.ending()?, answer),
            (
                Self::Beat(position, ending),
                Fault::WrongStarter,
                &Answer::Game { reader_starts, .. },
            ) => {
                of_labels(std::slice::from_ref(position), *ending, &Answer::lost([!reader_starts]))
            }
            (_, Fault::MissedWin, _) => {
                let (position, ending) = self.board()?;
                of_labels(std::slice::from_ref(position), ending, &Answer::lost([true]))
            }
            (_, Fault::LosingMove(left), _) => {
                let (position, ending) = self.board()?;
                of_move(position, position.move_to(&left)?, ending)
            }
            (_, Fault::Threw(turn), _) => of_move(&turn.before, turn.mv()?, self.ending()?),
            (_, Fault::MissingMoves, Answer::Moves(found)) => {
                (found.len() == 1).then_some(Mistake::OneWinningMove)
            }
            (_, Fault::StillWon(position), _) => of_target(&position, self.ending()?),
            _ => None,
        }
    }
}

/// The rule whose verdicts are the reader's on every one of `positions`.
fn of_labels(positions: &[Position], ending: Ending, answer: &Answer) -> Option<Mistake> {
    let predicts = |calls_lost: &dyn Fn(&Position) -> bool| {
        (positions.iter().enumerate())
            .all(|(place, position)| calls_lost(position) == answer.calls_lost(place))
    };
    let lost = |position: &Position, ending| position.outcome(ending) == Outcome::Lost;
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
fn of_target(left: &Position, ending: Ending) -> Option<Mistake> {
    if ending == Ending::Misere && left.nim_sum() == 0 {
        Some(Mistake::ZeroToTheEnd)
    } else {
        Condition::LargestIsSum.holds(left).then_some(Mistake::LargestIsSum)
    }
}

fn of_move(position: &Position, mv: Move, ending: Ending) -> Option<Mistake> {
    let (left, sum) = (position.after(mv), position.nim_sum());
    let as_much_as_it_can =
        mv.heap().size() == position.largest() && mv.left() == 0 && sum > mv.taken();
    let took_the_sum = left.nim_sum() != 0 && (mv.taken() == sum || as_much_as_it_can);
    let evened_the_total = mv.taken() == 1 && Condition::EvenTotal.holds(&left);
    (took_the_sum.then_some(Mistake::TakeTheSum))
        .or(of_target(&left, ending))
        .or(evened_the_total.then_some(Mistake::EvenTotal))
}
