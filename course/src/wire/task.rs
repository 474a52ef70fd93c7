//! The stored form of a task, and the way between it and a [`Problem`].

use nimbook_engine::{Ending, Position, Rulebook, Ruleset};
use serde::{Deserialize, Serialize};

use super::{NAMED, Take, game};
use crate::{
    FalseRule,
    kinds::{
        Numbers, Problem,
        add_heap::AddHeap,
        beat::Beat,
        binary::Binary,
        blunder::Blunder,
        choice::Choice,
        counterexample::Counterexample,
        graph::Graph,
        grid::Grid,
        mex::Mex,
        moves::{Moves, Wanted},
        nim_sum::NimSum,
        order::Order,
        strip::Strip,
        tree::Tree,
        value::Value,
        values::Values,
        verdict::Verdict,
    },
};

/// One question with its numbers, as it is stored. It holds everything that marking needs.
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
    In(#[serde(with = "game")] Ruleset, #[serde(deserialize_with = "unnested")] Box<Self>),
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
    /// Version 3: a task that none of the others can hold.
    Named(Named),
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

/// A task that names its kind. It can be stored and passed on even where that kind is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    kind: String,
    generator: u8,
    ending: Ending,
    /// The kind's own type, in postcard's format.
    numbers: Vec<u8>,
}

impl Task {
    /// The task without its game.
    pub fn plain(&self) -> &Self {
        match self {
            Self::In(_, task) => task,
            task => task,
        }
    }

    /// The same task in the game `ruleset`.
    pub fn within(self, ruleset: &Ruleset) -> Self {
        if *ruleset == Ruleset::default() {
            self
        } else {
            Self::In(ruleset.clone(), Box::new(self))
        }
    }

    /// The game that it is asked in.
    pub fn ruleset(&self) -> &Ruleset {
        if let Self::In(ruleset, _) = self { ruleset } else { &Ruleset::Nim }
    }

    /// The earliest version of the formats that can hold it.
    pub fn version(&self) -> u8 {
        if matches!(self.plain(), Self::Named(_)) || !game::is_in_version_one(self.ruleset()) {
            NAMED
        } else {
            1
        }
    }

    /// Whether the two are of one kind, and in one game.
    pub fn is_like(&self, other: &Self) -> bool {
        self.ruleset() == other.ruleset()
            && match (self.plain(), other.plain()) {
                (Self::Named(own), Self::Named(other)) => own.kind == other.kind,
                (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
            }
    }

    /// The task as a problem to work on, unless its kind or its generator is a later release's, or its game is unsound.
    pub fn open(&self) -> Option<Problem> {
        let (normal, mut generator) = (Ending::Normal, 0);
        let moves = |position, wanted| Moves { position, wanted }.into();
        let (numbers, ending): (Numbers, _) = match self.plain().clone() {
            Self::Verdicts(positions, ending) => (Verdict(positions).into(), ending),
            Self::Move(position, ending) => (moves(position, Wanted::One), ending),
            Self::MoveIfAny(position, ending) => (moves(position, Wanted::OneIfAny), ending),
            Self::AllMoves(position, ending) => (moves(position, Wanted::All), ending),
            Self::AddHeap(position, ending) => (AddHeap(position).into(), ending),
            Self::ToBinary(number) => (Binary { number, is_written: true }.into(), normal),
            Self::FromBinary(number) => (Binary { number, is_written: false }.into(), normal),
            Self::SumDigits(numbers) => (NimSum { numbers, in_digits: true }.into(), normal),
            Self::SumNumber(numbers) => (NimSum { numbers, in_digits: false }.into(), normal),
            Self::Grid(largest, beside, ending) => (Grid { largest, beside }.into(), ending),
            Self::Tree(root, ending) => (Tree(root).into(), ending),
            Self::Beat(start, ending) => (Beat(start).into(), ending),
            Self::Blunder(start, ending, moves) => {
                (Blunder { start, moves: Take::numbers(&moves) }.into(), ending)
            }
            Self::Counterexample(rule, heaps) => {
                (Counterexample { rule, heaps }.into(), rule.ending())
            }
            Self::Order(steps) => (Order(steps).into(), normal),
            Self::Choice(options, right) => (Choice { options, right }.into(), normal),
            Self::In(..) => return None,
            Self::Strip(largest, ending) => (Strip(largest).into(), ending),
            Self::Values(largest) => (Values(largest).into(), normal),
            Self::Graph(arrows) => (Graph(arrows).into(), normal),
            Self::Value(position) => (Value(position).into(), normal),
            Self::Mex(numbers) => (Mex(numbers).into(), normal),
            Self::Named(named) => {
                generator = named.generator;
                (Numbers::decode(&named.kind, &named.numbers)?, named.ending)
            }
        };
        let is_known = self.ruleset().is_sound() && generator <= numbers.newest_generator();
        is_known.then(|| Problem {
            game: Rulebook::shared(self.ruleset().clone(), ending),
            numbers,
            generator,
        })
    }

    fn version_one(numbers: Numbers, ending: Ending) -> Option<Self> {
        #[allow(unreachable_patterns, reason = "the last arm is for later kinds")]
        Some(match numbers {
            Numbers::Verdict(Verdict(positions)) => Self::Verdicts(positions, ending),
            Numbers::Moves(Moves { position, wanted }) => match wanted {
                Wanted::One => Self::Move(position, ending),
                Wanted::OneIfAny => Self::MoveIfAny(position, ending),
                Wanted::All => Self::AllMoves(position, ending),
            },
            Numbers::AddHeap(AddHeap(position)) => Self::AddHeap(position, ending),
            Numbers::Binary(Binary { number, is_written: true }) => Self::ToBinary(number),
            Numbers::Binary(Binary { number, .. }) => Self::FromBinary(number),
            Numbers::NimSum(NimSum { numbers, in_digits: true }) => Self::SumDigits(numbers),
            Numbers::NimSum(NimSum { numbers, .. }) => Self::SumNumber(numbers),
            Numbers::Grid(Grid { largest, beside }) => Self::Grid(largest, beside, ending),
            Numbers::Tree(Tree(root)) => Self::Tree(root, ending),
            Numbers::Beat(Beat(start)) => Self::Beat(start, ending),
            Numbers::Blunder(Blunder { start, moves }) => {
                Self::Blunder(start, ending, Take::all(&moves)?)
            }
            Numbers::Counterexample(Counterexample { rule, heaps }) => {
                Self::Counterexample(rule, heaps)
            }
            Numbers::Order(Order(steps)) => Self::Order(steps),
            Numbers::Choice(Choice { options, right }) => Self::Choice(options, right),
            Numbers::Strip(Strip(largest)) => Self::Strip(largest, ending),
            Numbers::Values(Values(largest)) => Self::Values(largest),
            Numbers::Graph(Graph(arrows)) => Self::Graph(arrows),
            Numbers::Value(Value(position)) => Self::Value(position),
            Numbers::Mex(Mex(numbers)) => Self::Mex(numbers),
            _ => return None,
        })
    }
}

impl Problem {
    /// The problem as it is stored.
    pub fn task(&self) -> Task {
        let (generator, ending) = (self.generator, self.game.ending());
        let task = Task::version_one(self.numbers.clone(), ending)
            .filter(|_| generator == 0)
            .unwrap_or_else(|| {
                let (kind, numbers) = self.numbers.encode();
                Task::Named(Named { kind: kind.into(), generator, ending, numbers })
            });
        task.within(self.game.ruleset())
    }
}
