//! Marks an answer, and says exactly what is wrong with a wrong one.

use nimbook_engine::{Judgement, Outcome, Player, Position, Rulebook, Turn, binary};

use crate::{Answer, Take, Task, answer::fits_board};

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is not an answer to this task at all, which the interface never allows.
    Unfit,
    /// This position has the wrong label. It is the first of so many.
    Mislabelled(Position, usize),
    /// The move leaves this position, which is won.
    LosingMove(Position),
    /// It says that no move wins, and one does.
    MissedWin,
    /// Its moves all win, but there are others.
    MissingMoves,
    /// With the new heap, the position is this one, which is won.
    StillWon(Position),
    /// The number is wrong, and this is the largest column in which it differs.
    WrongColumn(u64),
    /// The reader chose the side that loses.
    WrongStarter,
    /// The reader had a won game until this move.
    Threw(Turn),
    /// The reader stopped in a won game.
    Unfinished,
    /// This move was not a blunder.
    NoBlunder(Turn),
    /// The position has fewer heaps than the task asks for.
    TooFewHeaps,
    /// The rule says nothing about this position.
    RuleSilent,
    /// The rule is right about this position.
    RuleHolds,
    /// This step is false.
    FalseStep(u8),
    /// The first of these steps needs the second, which has not come yet.
    TooEarly(u8, u8),
    /// The steps are sound so far, but the proof is not complete.
    MissingSteps,
    /// This option is not the right one.
    WrongOption(u8),
    /// The value at this place is wrong, and all those before it are right.
    WrongValue(usize),
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Task {
    /// Marks an answer. Every right answer passes, and not only [`Task::solution`].
    pub fn mark(&self, answer: &Answer) -> Result<(), Fault> {
        let rulebook = self.rulebook();
        match (self.plain(), answer) {
            (
                Self::Verdicts(..) | Self::Grid(..) | Self::Tree(..) | Self::Strip(..),
                Answer::Lost(_),
            ) => {
                let mut wrong =
                    (self.positions().into_iter().enumerate()).filter(|(place, position)| {
                        rulebook.outcome(position) != Outcome::lost_if(answer.calls_lost(*place))
                    });
                wrong
                    .next()
                    .map_or(Ok(()), |(_, first)| Err(Fault::Mislabelled(first, 1 + wrong.count())))
            }
            (Self::Move(position, _) | Self::MoveIfAny(position, _), Answer::Moves(takes)) => {
                require(takes.len() <= 1, Fault::Unfit)?;
                all_win(&rulebook, position, takes)?;
                require(
                    !takes.is_empty() || rulebook.outcome(position) == Outcome::Lost,
                    Fault::MissedWin,
                )
            }
            (Self::AllMoves(position, _), Answer::Moves(takes)) => {
                all_win(&rulebook, position, takes)?;
                let found = |next: &Position| takes.contains(&Take::of(&rulebook, position, next));
                require(rulebook.winning(position).iter().all(found), Fault::MissingMoves)
            }
            (Self::Values(_) | Self::Graph(_), Answer::Heaps(given)) => {
                let right = self.values();
                require(right.len() == given.sizes().len(), Fault::Unfit)?;
                right
                    .iter()
                    .zip(given.sizes())
                    .position(|(right, given)| right != given)
                    .map_or(Ok(()), |place| Err(Fault::WrongValue(place)))
            }
            (Self::Value(_) | Self::Mex(_), &Answer::Number(given)) => {
                require(self.values() == [given.into()], Fault::WrongValue(0))
            }
            (Self::AddHeap(position, ending), &Answer::Number(heap)) => {
                let grown = position.with(heap.into());
                require(heap > 0 && fits_board(&grown), Fault::Unfit)?;
                require(grown.outcome(*ending) == Outcome::Lost, Fault::StillWon(grown))
            }
            (&(Self::ToBinary(right) | Self::FromBinary(right)), &Answer::Number(given)) => {
                same(right.into(), given)
            }
            (Self::SumDigits(numbers) | Self::SumNumber(numbers), &Answer::Number(given)) => {
                same(numbers.nim_sum(), given)
            }
            (Self::Beat(position, _), &Answer::Game { reader_starts, .. }) => {
                let game = self.game(Some(answer)).ok_or(Fault::Unfit)?;
                require(
                    reader_starts == (rulebook.outcome(position) == Outcome::Won),
                    Fault::WrongStarter,
                )?;
                if let Some(turn) =
                    game.turns().iter().find(|turn| turn.judgement == Judgement::Blunder)
                {
                    return Err(Fault::Threw(turn.clone()));
                }
                let reader = if reader_starts { Player::First } else { Player::Second };
                require(game.winner() == Some(reader), Fault::Unfinished)
            }
            (Self::Blunder(..), &Answer::Number(place)) => {
                let turn = self
                    .game(None)
                    .and_then(|game| game.turns().get(usize::from(place)).cloned())
                    .ok_or(Fault::Unfit)?;
                require(turn.judgement == Judgement::Blunder, Fault::NoBlunder(turn))
            }
            (&Self::Counterexample(rule, heaps), Answer::Heaps(position)) => {
                require(fits_board(position), Fault::Unfit)?;
                require(position.tidied().sizes().len() >= heaps.into(), Fault::TooFewHeaps)?;
                require(!rule.holds(position).ok_or(Fault::RuleSilent)?, Fault::RuleHolds)
            }
            (Self::Order(steps), Answer::Steps(order)) => in_order(steps, order),
            (&Self::Choice(options, right), &Answer::Number(chosen)) => {
                require(chosen < options.into(), Fault::Unfit)?;
                require(chosen == right.into(), Fault::WrongOption(chosen as u8))
            }
            _ => Err(Fault::Unfit),
        }
    }
}

fn all_win(rulebook: &Rulebook, position: &Position, takes: &[Take]) -> Result<(), Fault> {
    takes.iter().try_for_each(|take| {
        let next = take.on(rulebook, position).ok_or(Fault::Unfit)?;
        require(rulebook.outcome(&next) == Outcome::Lost, Fault::LosingMove(next))
    })
}

fn same(right: u64, given: u16) -> Result<(), Fault> {
    binary::leading(binary::nim_sum([right, given.into()]))
        .map_or(Ok(()), |power| Err(Fault::WrongColumn(power)))
}

fn in_order(steps: &[Option<u16>], order: &[u8]) -> Result<(), Fault> {
    let needs = |step: u8| {
        steps
            .get(usize::from(step))
            .filter(|_| step < 16)
            .ok_or(Fault::Unfit)?
            .ok_or(Fault::FalseStep(step))
    };
    // A false step is the graver fault, wherever it stands.
    order.iter().try_for_each(|&step| needs(step).map(drop))?;
    let mut placed = 0;
    for &step in order {
        let missing = needs(step)? & !placed;
        require(missing == 0, Fault::TooEarly(step, missing.trailing_zeros() as u8))?;
        require(placed >> step & 1 == 0, Fault::Unfit)?;
        placed |= 1 << step;
    }
    require(order.len() == steps.iter().flatten().count(), Fault::MissingSteps)
}
