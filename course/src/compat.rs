//! Released items that have moved or are no longer needed. Nothing else in Nimbook uses them.
#![allow(deprecated, missing_docs, non_upper_case_globals)]

use nimbook_engine::{Ending, Game, Piece, Position, Ruleset, Turn};

use crate::{
    Answer, Skill, Task,
    kinds::{
        Kind, Marking, Numbers, Problem, beat,
        binary::WrongColumn,
        counterexample,
        labels::{Mislabelled, WrongValue},
        moves, order,
        strip::Strip,
    },
};

#[deprecated = "each kind has its own `Kind::Wrong`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unfit,
    Mislabelled(Position, usize),
    LosingMove(Position),
    MissedWin,
    MissingMoves,
    StillWon(Position),
    WrongColumn(u64),
    WrongStarter,
    Threw(Turn),
    Unfinished,
    NoBlunder(Turn),
    TooFewHeaps,
    RuleSilent,
    RuleHolds,
    FalseStep(u8),
    TooEarly(u8, u8),
    MissingSteps,
    WrongOption(u8),
    WrongValue(usize),
}

fn faulted<W>(marking: Marking<W>, fault: impl FnOnce(W) -> Fault) -> Result<(), Fault> {
    marking.ok_or(Fault::Unfit)?.map_err(fault)
}

impl Task {
    #[deprecated = "use `accepts`, or `Kind::mark`"]
    pub fn mark(&self, answer: &Answer) -> Result<(), Fault> {
        let Problem { ref game, numbers, .. } = self.open().ok_or(Fault::Unfit)?;
        let label = |Mislabelled { first, count }| Fault::Mislabelled(first, count);
        let value = |wrong: WrongValue| Fault::WrongValue(wrong.place);
        let column = |wrong: WrongColumn| Fault::WrongColumn(wrong.power);
        #[allow(unreachable_patterns)]
        match numbers {
            Numbers::Verdict(it) => faulted(it.mark(game, answer), label),
            Numbers::Grid(it) => faulted(it.mark(game, answer), label),
            Numbers::Tree(it) => faulted(it.mark(game, answer), label),
            Numbers::Strip(it) => faulted(it.mark(game, answer), label),
            Numbers::Values(it) => faulted(it.mark(game, answer), value),
            Numbers::Graph(it) => faulted(it.mark(game, answer), value),
            Numbers::Value(it) => faulted(it.mark(game, answer), |_| Fault::WrongValue(0)),
            Numbers::Mex(it) => faulted(it.mark(game, answer), |_| Fault::WrongValue(0)),
            Numbers::Binary(it) => faulted(it.mark(game, answer), column),
            Numbers::NimSum(it) => faulted(it.mark(game, answer), column),
            Numbers::AddHeap(it) => faulted(it.mark(game, answer), Fault::StillWon),
            Numbers::Blunder(it) => faulted(it.mark(game, answer), Fault::NoBlunder),
            Numbers::Choice(it) => faulted(it.mark(game, answer), Fault::WrongOption),
            Numbers::Moves(it) => faulted(it.mark(game, answer), |wrong| match wrong {
                moves::Wrong::Loses(left) => Fault::LosingMove(left),
                moves::Wrong::MissedWin => Fault::MissedWin,
                moves::Wrong::Incomplete => Fault::MissingMoves,
            }),
            Numbers::Beat(it) => faulted(it.mark(game, answer), |wrong| match wrong {
                beat::Wrong::Starter => Fault::WrongStarter,
                beat::Wrong::Threw(turn) => Fault::Threw(turn),
                beat::Wrong::Unfinished => Fault::Unfinished,
            }),
            Numbers::Counterexample(it) => faulted(it.mark(game, answer), |wrong| match wrong {
                counterexample::Wrong::TooFewHeaps => Fault::TooFewHeaps,
                counterexample::Wrong::RuleSilent => Fault::RuleSilent,
                counterexample::Wrong::RuleHolds(_) => Fault::RuleHolds,
            }),
            Numbers::Order(it) => faulted(it.mark(game, answer), |wrong| match wrong {
                order::Wrong::FalseStep(step) => Fault::FalseStep(step),
                order::Wrong::TooEarly(step, needed) => Fault::TooEarly(step, needed),
                order::Wrong::Incomplete => Fault::MissingSteps,
            }),
            _ => self.accepts(answer).then_some(()).ok_or(Fault::Unfit),
        }
    }

    #[deprecated = "ask its kind or its game"]
    pub fn is_beyond(&self) -> bool {
        *self.ruleset() != Ruleset::Nim
            || matches!(
                self,
                Self::Strip(..) | Self::Values(_) | Self::Graph(_) | Self::Value(_) | Self::Mex(_)
            )
    }

    #[deprecated = "the build derives the pieces"]
    pub fn pieces(&self) -> Vec<Piece> {
        vec![Piece::Core]
    }

    #[deprecated = "use `solution`"]
    pub fn values(&self) -> Vec<u64> {
        match (self.plain(), self.solution()) {
            (Self::Values(_) | Self::Graph(_), Some(Answer::Heaps(values))) => {
                values.sizes().into()
            }
            (Self::Value(_) | Self::Mex(_), Some(answer)) => Vec::from_iter(answer.number()),
            _ => Vec::new(),
        }
    }

    #[deprecated = "use `Numbers::boards`"]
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

    #[deprecated = "use `Problem::ending`"]
    pub fn ending(&self) -> Option<Ending> {
        self.open()?.ending()
    }

    #[deprecated = "ask its kind"]
    pub fn positions(&self) -> Vec<Position> {
        match self.open().map(|problem| problem.numbers) {
            Some(Numbers::Verdict(verdict)) => verdict.0,
            Some(Numbers::Grid(grid)) => grid.positions(),
            Some(Numbers::Tree(tree)) => tree.positions(),
            Some(Numbers::Strip(strip)) => strip.positions(),
            Some(Numbers::Values(values)) => Strip(values.0).positions(),
            _ => Vec::new(),
        }
    }

    #[deprecated = "use `Tree::nodes`"]
    pub fn tree(&self) -> Vec<(usize, Position)> {
        match self.open().map(|problem| problem.numbers) {
            Some(Numbers::Tree(tree)) => tree.nodes(),
            _ => Vec::new(),
        }
    }

    #[deprecated = "use `Beat::played` or `Blunder::played`"]
    pub fn game(&self, answer: Option<&Answer>) -> Option<Game> {
        let Problem { game, numbers, .. } = self.open()?;
        match numbers {
            Numbers::Beat(beat) => beat.played(&game, answer?),
            Numbers::Blunder(blunder) => blunder.played(&game),
            _ => None,
        }
    }
}

macro_rules! skills {
    ($($name:ident = $number:literal),*) => {
        $(#[deprecated = "use `Skill::named`"] pub const $name: Self = Self($number);)*

        #[deprecated = "a book's syllabus lists its skills"]
        pub const ALL: [Self; 15] = [$(Self::$name),*];
    };
}

impl Skill {
    skills! {
        History = 0, Rules = 1, Backwards = 2, Binary = 3, NimSum = 4, Verdict = 5, Move = 6, Play = 7,
        Misere = 8, Proof = 9, TakeAway = 10, Disguises = 11, Values = 12, Splitting = 13,
        NewIdeas = 14
    }

    #[deprecated = "a book's syllabus names its skills"]
    pub fn name(self) -> &'static str {
        Self::FIRST.get(self.0 as usize).copied().unwrap_or_default()
    }

    #[deprecated = "a book's syllabus says so"]
    pub fn knows_nim_sums(self) -> bool {
        !matches!(self, Self::History | Self::Rules | Self::Backwards | Self::TakeAway)
    }
}

#[deprecated = "renamed to `Store`"]
pub type Shelf = crate::Store;

#[deprecated = "renamed to `TaskError`"]
pub type Flaw = crate::TaskError;

#[deprecated = "renamed to `DecodeError`"]
pub type Damage = crate::token::DecodeError;

#[deprecated = "renamed to `RestoreError`"]
pub type Refusal = crate::progress::RestoreError;
