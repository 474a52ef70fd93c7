//! Fresh numbers of the same difficulty, made from an exercise's own numbers and a seed.
//!
//! Frozen: a released seed must give the same variant for ever. A better generator needs a new
//! variant of [`Task`].

use nimbook_engine::{Game, Judgement, Outcome, Position, Random, Rulebook, binary};

use crate::{MOST_HEAPS, Take, Task, answer::is_playable, conjecture::Condition};

/// How many candidates to draw before settling for the exercise's own numbers.
const TRIES: usize = 4000;

impl Task {
    /// Whether this kind of task has a generator.
    pub fn can_vary(&self) -> bool {
        !matches!(
            self.plain(),
            Self::Strip(..)
                | Self::Values(_)
                | Self::Grid(..)
                | Self::Tree(..)
                | Self::Counterexample(..)
                | Self::Order(_)
                | Self::Choice(..)
        )
    }

    /// The same task on other numbers. Where the reader must tell won from lost, each is as likely.
    pub fn variant(&self, seed: u64) -> Self {
        self.generated(seed).unwrap_or_else(|| self.clone())
    }

    /// The variant, unless the generator found no numbers like these.
    pub fn generated(&self, seed: u64) -> Option<Self> {
        let rulebook = self.rulebook();
        rulebook.as_if_new(|| self.drawn(&rulebook, &mut Random::new(seed)))
    }

    fn drawn(&self, rulebook: &Rulebook, random: &mut Random) -> Option<Self> {
        let task = match *self.plain() {
            Self::Verdicts(ref examples, ending) => {
                let mut positions: Vec<Position> = Vec::new();
                for example in examples {
                    let outcome = toss(random);
                    let is_new = |position: &Position| {
                        positions.iter().all(|other| {
                            rulebook.rules().tidied(other) != rulebook.rules().tidied(position)
                        })
                    };
                    positions.push(like(rulebook, example, random, &|position| {
                        rulebook.outcome(position) == outcome && is_new(position)
                    })?);
                }
                Self::Verdicts(positions, ending)
            }
            Self::Move(ref example, ending) => Self::Move(
                like(rulebook, example, random, &|position| {
                    rulebook.outcome(position) == Outcome::Won
                })?,
                ending,
            ),
            Self::MoveIfAny(ref example, ending) => {
                Self::MoveIfAny(balanced(rulebook, example, random)?, ending)
            }
            Self::AllMoves(ref example, ending) => {
                // One or several, equally often, so that their number cannot be guessed.
                let several = random.below(2) == 1;
                Self::AllMoves(
                    like(rulebook, example, random, &|position| {
                        rulebook.winning(position).len().min(2) == 1 + usize::from(several)
                    })?,
                    ending,
                )
            }
            Self::AddHeap(ref example, ending) => {
                let has_answer = |position: &Position| {
                    Self::AddHeap(position.clone(), ending).validate().is_ok()
                };
                let cancels = |position: &Position| position.total() != position.nim_sum().into();
                Self::AddHeap(
                    like(rulebook, example, random, &|position| {
                        cancels(position) == cancels(example) && has_answer(position)
                    })?,
                    ending,
                )
            }
            Self::ToBinary(example) => Self::ToBinary(as_wide(example, random)),
            Self::FromBinary(example) => Self::FromBinary(as_wide(example, random)),
            Self::SumDigits(ref example) => Self::SumDigits(with_a_carry(example, random)?),
            Self::SumNumber(ref example) => Self::SumNumber(with_a_carry(example, random)?),
            Self::Beat(ref example, ending) => {
                Self::Beat(balanced(rulebook, example, random)?, ending)
            }
            Self::Blunder(ref example, ..) => {
                blundered(rulebook, balanced(rulebook, example, random)?, random)?
            }
            Self::Value(ref example) => Self::Value(like(rulebook, example, random, &|_| true)?),
            Self::Mex(ref example) => Self::Mex(
                example
                    .sizes()
                    .iter()
                    .map(|_| random.below(example.sizes().len() as u64))
                    .collect(),
            ),
            Self::Graph(ref example) => Self::Graph(
                (0..example.len().min(16) as u64).map(|point| arrows(point, random)).collect(),
            ),
            _ => return None,
        };
        Some(task.within(rulebook.ruleset()))
    }
}

/// Two or three arrows from a point, to the few before it.
fn arrows(point: u64, random: &mut Random) -> u16 {
    (0..point.min(3)).fold(0, |arrows, _| arrows | 1 << (point - 1 - random.below(point.min(4))))
}

/// A short game from `start` that has exactly one blunder, which is not the last move.
fn blundered(rulebook: &Rulebook, start: Position, random: &mut Random) -> Option<Task> {
    (0..TRIES / 20).find_map(|_| {
        let mut game = Game::under(rulebook.clone(), start.clone());
        let mut good_moves_first = Some(random.below(3));
        while !game.is_over() {
            let won = rulebook.outcome(game.position()) == Outcome::Won;
            let errs = won && good_moves_first == Some(0);
            if won {
                good_moves_first = good_moves_first.and_then(|moves| moves.checked_sub(1));
            }
            let options = rulebook.options(game.position());
            let wanted = options
                .iter()
                .filter(|next| (rulebook.outcome(next) == Outcome::Lost) == (won && !errs));
            game.play_to(random.pick(&Vec::from_iter(wanted))?);
        }
        let blunder = game.turns().iter().position(|turn| turn.judgement == Judgement::Blunder)?;
        let moves: Vec<Take> =
            game.turns().iter().map(|turn| Take::of(rulebook, &turn.before, &turn.after)).collect();
        ((5..=9).contains(&moves.len()) && blunder + 1 < moves.len())
            .then(|| Task::Blunder(start.clone(), rulebook.ending(), moves))
    })
}

fn toss(random: &mut Random) -> Outcome {
    Outcome::lost_if(random.below(2) == 1)
}

fn balanced(rulebook: &Rulebook, example: &Position, random: &mut Random) -> Option<Position> {
    let outcome = toss(random);
    like(rulebook, example, random, &|position| rulebook.outcome(position) == outcome)
}

/// A position of the game that is as hard as `example`, and that `wanted` accepts.
fn like(
    rulebook: &Rulebook,
    example: &Position,
    random: &mut Random,
    wanted: &dyn Fn(&Position) -> bool,
) -> Option<Position> {
    if rulebook.is_nim() {
        return like_in_nim(example, random, wanted);
    }
    (0..TRIES)
        .map(|_| rulebook.rules().similar(example, random))
        .find(|position| is_playable(rulebook, position) && wanted(position))
}

/// Numbers on which the nim-sum and the ordinary sum differ.
fn with_a_carry(example: &Position, random: &mut Random) -> Option<Position> {
    like_in_nim(example, random, &|numbers| numbers.total() != numbers.nim_sum().into())
}

fn as_wide(example: u16, random: &mut Random) -> u16 {
    let top = binary::leading(example.into()).unwrap_or(1);
    (top + random.below(top)) as u16
}

/// The same in Nim.
///
/// With two or more large heaps, that is as many heaps, as many binary columns, and equal heaps
/// only if the example has them. With fewer, the number of ones is the question, so it varies.
fn like_in_nim(
    example: &Position,
    random: &mut Random,
    wanted: &dyn Fn(&Position) -> bool,
) -> Option<Position> {
    let count = example.sizes().len() as u64;
    let top = binary::leading(example.largest())?;
    let large = example.large_heaps().count();
    let twins = |position: &Position| count > 2 && Condition::Twins.holds(position);
    (0..TRIES).find_map(|_| {
        let position: Position = if large < 2 {
            let count = (count + random.below(4)).saturating_sub(1).clamp(2, MOST_HEAPS as u64);
            let (place, size) = (random.below(count), top + random.below(top));
            (0..count).map(|heap| if heap == place { size } else { 1 }).collect()
        } else {
            (0..count).map(|_| 1 + random.below(2 * top - 1)).collect()
        };
        let alike = large < 2
            || (position.largest() >= top
                && position.large_heaps().count() >= 2
                && twins(&position) == twins(example));
        (alike && wanted(&position)).then_some(position)
    })
}
