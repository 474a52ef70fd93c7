//! The way between a stored [`Task`] and a [`Problem`], and the first release's generators.
//!
//! This folder is frozen. A later kind or generator is stored by name, and needs nothing here.

pub mod generators;

use nimbook_engine::{Ending, Rulebook};

use crate::{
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
    wire::{Named, Take, Task},
};

impl Task {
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
