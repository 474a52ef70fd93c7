//! What an exercise asks, without its wording.

use nimbook_engine::{
    Ending, Game, Judgement, Level, Outcome, Piece, Player, Position, Rulebook, Ruleset, binary,
};
use serde::{Deserialize, Serialize};

use crate::{
    Answer, FalseRule, LARGEST_HEAP, MOST_HEAPS, Take,
    answer::{fits_board, is_playable},
};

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
    /// A task in some other game than Nim.
    In(Ruleset, #[serde(deserialize_with = "unnested")] Box<Self>),
    /// Label single heaps, from 0 up to this one.
    Strip(u8, Ending),
    /// Give the Grundy values of single heaps, from 0 up to this one.
    Values(u8),
    /// Give the Grundy value of each point of a graph. Each has a bit for every earlier one that it can move to.
    Graph(Vec<u16>),
    /// Give this position's Grundy value.
    Value(Position),
    /// Give the mex of these numbers.
    Mex(Position),
}

/// Refuses a game within a game at once, so that no forged link can nest them until the stack runs out.
fn unnested<'de, D: serde::Deserializer<'de>>(task: D) -> Result<Box<Task>, D::Error> {
    thread_local!(static INSIDE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if INSIDE.replace(true) {
        return Err(serde::de::Error::custom("a game within a game"));
    }
    let task = Box::deserialize(task);
    INSIDE.set(false);
    task
}

/// Why a task cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Its numbers do not fit its board or table.
    Size,
    /// This kind of task is not asked in this game.
    Kind,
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
    /// What is asked, whichever game it is asked in.
    pub fn plain(&self) -> &Self {
        match self {
            Self::In(_, task) => task,
            task => task,
        }
    }

    /// The same task in the game `ruleset`.
    pub fn within(self, ruleset: &Ruleset) -> Self {
        if matches!(ruleset, Ruleset::Nim) {
            self
        } else {
            Self::In(ruleset.clone(), Box::new(self))
        }
    }

    /// The game that it is asked in: Nim, unless it says otherwise.
    pub fn rulebook(&self) -> Rulebook {
        let ruleset = if let Self::In(ruleset, _) = self { ruleset.clone() } else { Ruleset::Nim };
        Rulebook::shared(ruleset, self.ending().unwrap_or_default())
    }

    /// Whether it belongs to the theory beyond Nim.
    pub fn is_beyond(&self) -> bool {
        matches!(
            self,
            Self::In(..)
                | Self::Strip(..)
                | Self::Values(_)
                | Self::Graph(_)
                | Self::Value(_)
                | Self::Mex(_)
        )
    }

    /// The pieces that its exercise needs. Marking alone needs only those of its game.
    pub fn pieces(&self) -> Vec<Piece> {
        let own = match self.plain() {
            Self::Values(_) | Self::Graph(_) | Self::Value(_) | Self::Mex(_) | Self::Strip(..) => {
                Piece::Subtraction
            }
            Self::Order(_) | Self::Choice(..) => Piece::Core,
            _ if self.is_beyond() => Piece::Core,
            _ => Piece::Nim,
        };
        let game = if let Self::In(ruleset, _) = self { ruleset.pieces() } else { Vec::new() };
        [game, vec![own]].concat()
    }

    /// The Grundy values that the reader must give, each after those that it rests on.
    pub fn values(&self) -> Vec<u64> {
        let rulebook = self.rulebook();
        match self.plain() {
            Self::Values(_) => {
                self.positions().iter().filter_map(|heap| rulebook.value(heap)).collect()
            }
            Self::Value(position) => Vec::from_iter(rulebook.value(position)),
            Self::Mex(numbers) => vec![binary::mex(numbers.sizes().iter().copied())],
            Self::Graph(arrows) => arrows.iter().fold(Vec::new(), |mut values, arrows| {
                let reached = (0..16).zip(&values).filter(|(point, _)| arrows >> point & 1 == 1);
                values.push(binary::mex(reached.map(|(_, &value)| value)));
                values
            }),
            _ => Vec::new(),
        }
    }

    /// The task's one position and its ending, if it is set on a board.
    pub fn board(&self) -> Option<(&Position, Ending)> {
        match self.plain() {
            Self::Value(position) => Some((position, Ending::Normal)),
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
        match *self.plain() {
            Self::Verdicts(_, ending) | Self::Grid(_, _, ending) | Self::Strip(_, ending) => {
                Some(ending)
            }
            Self::Values(_) => Some(Ending::Normal),
            Self::Counterexample(rule, _) => Some(rule.ending()),
            _ => self.board().map(|(_, ending)| ending),
        }
    }

    /// The positions that the reader labels, each after all those that it can move to.
    pub fn positions(&self) -> Vec<Position> {
        match self.plain() {
            Self::Verdicts(positions, _) => positions.clone(),
            &(Self::Strip(largest, _) | Self::Values(largest)) => {
                Position::all(1, largest.into()).collect()
            }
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
        let rulebook = self.rulebook();
        let mut game = Game::under(rulebook.clone(), self.board()?.0.clone());
        let (moves, computer) = match (self.plain(), answer) {
            (Self::Blunder(_, _, moves), _) => (moves, None),
            (Self::Beat(..), Some(Answer::Game { reader_starts, moves })) => {
                (moves, Some(if *reader_starts { Player::Second } else { Player::First }))
            }
            _ => return None,
        };
        let mut moves = moves.iter();
        loop {
            let reply = (Some(game.to_move()) == computer)
                .then(|| Level::Perfect.reply(&rulebook, game.position(), 0));
            match reply
                .flatten()
                .map(Some)
                .or_else(|| Some(moves.next()?.on(&rulebook, game.position())))
            {
                Some(next) => game.play_to(&next?),
                None => return Some(game),
            }
        }
    }

    /// Whether this kind of task can be asked in its game.
    fn suits_its_game(&self) -> bool {
        let Self::In(ruleset, task) = self else { return true };
        let has_heaps = matches!(
            ruleset,
            Ruleset::Subtract(_) | Ruleset::Lasker | Ruleset::Kayles | Ruleset::Grundy
        );
        ruleset.is_sound()
            && match **task {
                Self::Verdicts(..)
                | Self::Move(..)
                | Self::MoveIfAny(..)
                | Self::AllMoves(..)
                | Self::Value(_) => true,
                // A game that can go round in circles has no longest answer.
                Self::Beat(..) | Self::Blunder(..) => *ruleset != Ruleset::Northcott,
                Self::Strip(..) | Self::Values(_) => has_heaps,
                _ => false,
            }
    }

    /// Whether the task can be drawn and answered. Anything read from outside must pass this first.
    pub fn validate(&self) -> Result<(), Flaw> {
        if !self.suits_its_game() {
            return Err(Flaw::Kind);
        }
        let rulebook = self.rulebook();
        let fits = rulebook.as_if_new(|| match self.plain() {
            Self::Verdicts(positions, _) => {
                (1..=6).contains(&positions.len())
                    && positions.iter().all(|position| rulebook.fits(position))
            }
            &(Self::Strip(largest, _) | Self::Values(largest)) => {
                largest <= 20 && rulebook.fits(&Position::new([largest.into()]))
            }
            Self::Graph(arrows) => {
                (2..=10).contains(&arrows.len())
                    && (0..).zip(arrows).all(|(point, arrows)| arrows >> point == 0)
            }
            Self::Mex(numbers) => {
                (1..=12).contains(&numbers.sizes().len()) && numbers.largest() <= LARGEST_NUMBER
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
            _ => self.board().is_some_and(|(position, _)| is_playable(&rulebook, position)),
        });
        let blunders = |game: Game| {
            game.turns().iter().filter(|turn| turn.judgement == Judgement::Blunder).count()
        };
        match self.plain() {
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
        let rulebook = self.rulebook();
        let takes = |position: &Position| {
            Vec::from_iter(
                rulebook.winning(position).iter().map(|next| Take::of(&rulebook, position, next)),
            )
            .into_iter()
        };
        let number = |number: u64| u16::try_from(number).ok().map(Answer::Number);
        match *self.plain() {
            Self::Verdicts(..) | Self::Grid(..) | Self::Tree(..) | Self::Strip(..) => {
                Some(Answer::lost(
                    self.positions()
                        .iter()
                        .map(|position| rulebook.outcome(position) == Outcome::Lost),
                ))
            }
            Self::Move(ref position, _) => Some(Answer::Moves(vec![takes(position).next()?])),
            Self::MoveIfAny(ref position, _) => {
                Some(Answer::Moves(takes(position).take(1).collect()))
            }
            Self::AllMoves(ref position, _) => Some(Vec::from_iter(takes(position)))
                .filter(|moves| !moves.is_empty())
                .map(Answer::Moves),
            Self::Values(_) | Self::Graph(_) => Some(Answer::Heaps(Position::new(self.values()))),
            Self::Value(_) | Self::Mex(_) => number(*self.values().first()?),
            Self::AddHeap(ref position, ending) => number(
                (1..=LARGEST_HEAP)
                    .find(|&heap| position.with(heap).outcome(ending) == Outcome::Lost)?,
            ),
            Self::ToBinary(value) | Self::FromBinary(value) => Some(Answer::Number(value)),
            Self::SumDigits(ref numbers) | Self::SumNumber(ref numbers) => {
                number(numbers.nim_sum())
            }
            Self::Beat(ref position, _) => {
                let reader_starts = rulebook.outcome(position) == Outcome::Won;
                let mut moves = Vec::new();
                loop {
                    let answer = Answer::Game { reader_starts, moves: moves.clone() };
                    match takes(self.game(Some(&answer))?.position()).next() {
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
            _ => None,
        }
    }
}
