//! What an exercise asks, without its wording.

use nimbook_engine::{Ending, Game, Judgement, Level, Outcome, Player, Position};
use serde::{Deserialize, Serialize};

use crate::{Answer, FalseRule, LARGEST_HEAP, MOST_HEAPS, Take, answer::fits_board};

/// One question, with its numbers. It holds everything that marking needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Call each position won or lost.
    Verdicts(Vec<Position>, Ending),
    /// Make a winning move.
    Move(Position, Ending),
    /// Make a winning move, or say that there is none.
    MoveIfAny(Position, Ending),
    /// Find every winning move.
    AllMoves(Position, Ending),
    /// Add one heap that makes the position lost.
    AddHeap(Position, Ending),
    /// Write this number in binary.
    ToBinary(u16),
    /// Read this number from its binary digits.
    FromBinary(u16),
    /// Find the nim-sum, digit by digit.
    SumDigits(Position),
    /// Find the nim-sum, as an ordinary number.
    SumNumber(Position),
    /// Label two heaps of every size up to the first number, beside a heap of the second.
    Grid(u8, u8, Ending),
    /// Label every position of the game tree.
    Tree(Position, Ending),
    /// Choose who starts, and beat the perfect opponent.
    Beat(Position, Ending),
    /// Find the one blunder among these moves.
    Blunder(Position, Ending, Vec<Take>),
    /// Give a position, of at least this many heaps, on which the rule fails.
    Counterexample(FalseRule, u8),
    /// Order a proof. Each step has a bit for every step that it needs, or is `None` if it is false.
    Order(Vec<Option<u16>>),
    /// Choose among this many options. The second number is the place of the right one.
    Choice(u8, u8),
}

/// Why a task cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its numbers do not fit its board or table.
    Size,
    /// It has no right answer.
    NoAnswer,
    /// Its game has an illegal move, or does not have exactly one blunder.
    Game,
}

/// The most positions in a game tree that is drawn in full.
const MOST_NODES: usize = 24;
/// The largest number in a sum.
const LARGEST_NUMBER: u64 = 255;

impl Task {
    /// The task's one position and its ending, if it is set on a board.
    pub fn board(&self) -> Option<(&Position, Ending)> {
        match self {
            Self::Verdicts(positions, ending) if positions.len() == 1 => {
                Some((&positions[0], *ending))
            }
            Self::Move(position, ending)
            | Self::MoveIfAny(position, ending)
            | Self::AllMoves(position, ending)
            | Self::AddHeap(position, ending)
            | Self::Tree(position, ending)
            | Self::Beat(position, ending)
            | Self::Blunder(position, ending, _) => Some((position, *ending)),
            _ => None,
        }
    }

    /// The ending that the task is about, if it is about a game.
    pub fn ending(&self) -> Option<Ending> {
        match *self {
            Self::Verdicts(_, ending) | Self::Grid(_, _, ending) => Some(ending),
            Self::Counterexample(rule, _) => Some(rule.ending()),
            _ => self.board().map(|(_, ending)| ending),
        }
    }

    /// The positions that the reader labels, each after all those that it can move to.
    pub fn positions(&self) -> Vec<Position> {
        match self {
            Self::Verdicts(positions, _) => positions.clone(),
            &Self::Grid(largest, beside, _) => {
                let third = (beside > 0).then_some(u64::from(beside));
                Position::all(2, largest.into())
                    .map(|two| two.sizes().iter().copied().chain(third).collect())
                    .collect()
            }
            Self::Tree(..) => {
                let mut positions: Vec<Position> = Vec::new();
                for (_, position) in self.tree() {
                    if !positions.contains(&position) {
                        let place =
                            positions.partition_point(|other| other.total() <= position.total());
                        positions.insert(place, position);
                    }
                }
                positions
            }
            _ => Vec::new(),
        }
    }

    /// The game tree from the top down, each tidied position with its depth. Equal moves appear once.
    pub fn tree(&self) -> Vec<(usize, Position)> {
        let Self::Tree(root, _) = self else { return Vec::new() };
        let (mut nodes, mut waiting) = (Vec::new(), vec![(0, root.tidied())]);
        while let Some((depth, position)) = waiting.pop().filter(|_| nodes.len() <= MOST_NODES) {
            let first_child = waiting.len();
            for child in position.moves().map(|mv| (depth + 1, position.after(mv).tidied())) {
                if !waiting[first_child..].contains(&child) {
                    waiting.push(child);
                }
            }
            nodes.push((depth, position));
        }
        nodes
    }

    /// The game to search for a blunder, or the one that `answer` played against the perfect opponent.
    pub fn game(&self, answer: Option<&Answer>) -> Option<Game> {
        let (position, ending) = self.board()?;
        let mut game = Game::new(position.clone(), ending);
        let (moves, computer) = match (self, answer) {
            (Self::Blunder(_, _, moves), _) => (moves, None),
            (Self::Beat(..), Some(Answer::Game { reader_starts, moves })) => {
                (moves, Some(if *reader_starts { Player::Second } else { Player::First }))
            }
            _ => return None,
        };
        let mut moves = moves.iter();
        loop {
            let reply = (Some(game.to_move()) == computer)
                .then(|| Level::Perfect.choose(game.position(), ending, 0));
            match (reply.flatten(), &mut moves) {
                (Some(mv), _) => game.play(mv),
                (None, moves) => match moves.next() {
                    Some(take) => game.play(take.on(game.position())?),
                    None => return Some(game),
                },
            }
        }
    }

    /// Whether the task can be drawn and answered. Anything read from outside must pass this first.
    pub fn validate(&self) -> Result<(), Flaw> {
        let fits = match self {
            Self::Verdicts(positions, _) => {
                (1..=6).contains(&positions.len()) && positions.iter().all(fits_board)
            }
            Self::AddHeap(position, _) => {
                fits_board(position) && position.sizes().len() < MOST_HEAPS
            }
            &(Self::ToBinary(number) | Self::FromBinary(number)) => {
                (1..=LARGEST_NUMBER).contains(&number.into())
            }
            Self::SumDigits(numbers) | Self::SumNumber(numbers) => {
                (2..=MOST_HEAPS).contains(&numbers.sizes().len())
                    && (1..=LARGEST_NUMBER).contains(&numbers.largest())
            }
            &Self::Grid(largest, beside, _) => (1..=6).contains(&largest) && beside <= largest,
            Self::Tree(root, _) => fits_board(root) && self.tree().len() <= MOST_NODES,
            &Self::Counterexample(_, heaps) => (1..=5).contains(&heaps),
            Self::Order(steps) => (2..=10).contains(&steps.len()),
            Self::Choice(options, _) => (2..=8).contains(options),
            _ => self.board().is_some_and(|(position, _)| fits_board(position)),
        };
        let blunders = |game: Game| {
            game.turns().iter().filter(|turn| turn.judgement == Judgement::Blunder).count()
        };
        match self {
            _ if !fits => Err(Flaw::Size),
            Self::Blunder(..) if self.game(None).map(blunders) != Some(1) => Err(Flaw::Game),
            _ => self
                .solution()
                .filter(|answer| self.mark(answer).is_ok())
                .map(drop)
                .ok_or(Flaw::NoAnswer),
        }
    }

    /// A right answer. Many tasks have others.
    pub fn solution(&self) -> Option<Answer> {
        let takes = |position: &Position, ending| {
            position.winning_moves(ending).into_iter().map(Take::from)
        };
        let number = |number: u64| u16::try_from(number).ok().map(Answer::Number);
        match *self {
            Self::Verdicts(_, ending) | Self::Grid(_, _, ending) | Self::Tree(_, ending) => {
                Some(Answer::lost(
                    self.positions()
                        .iter()
                        .map(|position| position.outcome(ending) == Outcome::Lost),
                ))
            }
            Self::Move(ref position, ending) => {
                Some(Answer::Moves(vec![takes(position, ending).next()?]))
            }
            Self::MoveIfAny(ref position, ending) => {
                Some(Answer::Moves(takes(position, ending).take(1).collect()))
            }
            Self::AllMoves(ref position, ending) => {
                Some(takes(position, ending).collect::<Vec<_>>())
                    .filter(|moves| !moves.is_empty())
                    .map(Answer::Moves)
            }
            Self::AddHeap(ref position, ending) => number(
                (1..=LARGEST_HEAP)
                    .find(|&heap| position.with(heap).outcome(ending) == Outcome::Lost)?,
            ),
            Self::ToBinary(value) | Self::FromBinary(value) => Some(Answer::Number(value)),
            Self::SumDigits(ref numbers) | Self::SumNumber(ref numbers) => {
                number(numbers.nim_sum())
            }
            Self::Beat(ref position, ending) => {
                let reader_starts = position.outcome(ending) == Outcome::Won;
                let mut moves = Vec::new();
                loop {
                    let answer = Answer::Game { reader_starts, moves: moves.clone() };
                    match takes(self.game(Some(&answer))?.position(), ending).next() {
                        Some(take) => moves.push(take),
                        None => return Some(answer),
                    }
                }
            }
            Self::Blunder(..) => number(
                self.game(None)?
                    .turns()
                    .iter()
                    .position(|turn| turn.judgement == Judgement::Blunder)? as u64,
            ),
            Self::Counterexample(rule, heaps) => {
                rule.smallest_counterexample(heaps.into()).map(Answer::Heaps)
            }
            Self::Order(ref steps) => {
                let (mut order, mut placed) = (Vec::new(), 0);
                let ready = |step: u8, placed: u16| {
                    placed >> step & 1 == 0
                        && steps[usize::from(step)].is_some_and(|needs| needs & !placed == 0)
                };
                while let Some(step) =
                    (0..steps.len().min(16) as u8).find(|&step| ready(step, placed))
                {
                    placed |= 1 << step;
                    order.push(step);
                }
                (!order.is_empty()).then_some(Answer::Steps(order))
            }
            Self::Choice(options, right) => {
                (right < options).then_some(Answer::Number(right.into()))
            }
        }
    }
}
