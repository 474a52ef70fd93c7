//! Tests what an author asserts about positions and moves. The messages here are for authors.

use nimbook_engine::{Ending, Judgement, Move, Outcome, Position};
use serde::{Deserialize, Serialize};

use crate::{parts::board, words::listed};

/// One step on the way to a value inside a spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key of a table.
    Name(&'static str),
    /// A place in an array.
    Index(usize),
}

/// Something false or impossible in a spec.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The way to the value at fault.
    pub path: Vec<Key>,
    /// What is wrong, and what would be right.
    pub message: String,
}

/// What an author can call a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    /// It leaves a lost position.
    Winning,
    /// It leaves a won position.
    Losing,
    /// It is losing, and a winning move existed.
    Blunder,
    /// It is losing, like every other move there.
    Hopeless,
    /// Every other move comes to the same thing.
    Forced,
}

/// A count of the claims tested, and the faults among them.
#[derive(Debug, Default)]
pub struct Claims {
    /// How many claims were tested.
    pub checked: usize,
    /// What turned out wrong.
    pub faults: Vec<Fault>,
}

impl Claims {
    /// Records a fault that is not a claim about mathematics.
    pub fn fault(&mut self, path: &[Key], message: impl Into<String>) {
        self.faults.push(Fault { path: path.to_vec(), message: message.into() });
    }

    /// Counts a claim, and records `message` if it does not hold.
    pub fn require(&mut self, path: &[Key], holds: bool, message: impl FnOnce() -> String) {
        self.checked += 1;
        if !holds {
            self.fault(path, message());
        }
    }

    /// Requires that `position` can be drawn and played.
    pub fn fits_board(&mut self, key: &'static str, position: &Position) {
        if let Err(problem) = board::fits(position) {
            self.fault(&[Key::Name(key)], problem);
        }
    }

    /// Tests a verdict on a position.
    pub fn verdict(&mut self, path: &[Key], position: &Position, ending: Ending, claim: Outcome) {
        let truth = position.outcome(ending);
        self.require(path, claim == truth, || {
            let (truth, claim, wins) = (truth.name(), claim.name(), wins(position, ending));
            format!("{position} is {truth} in {}, not {claim}: {wins}", play(ending))
        });
    }

    /// Tests how many winning moves a position has.
    pub fn move_count(&mut self, path: &[Key], position: &Position, ending: Ending, claim: u64) {
        let count = position.winning_moves(ending).len();
        self.require(path, count as u64 == claim, || {
            let (play, wins) = (play(ending), wins(position, ending));
            format!("the number of winning moves from {position} in {play} is {count}, not {claim}: {wins}")
        });
    }

    /// Tests that one move leads from one position to the other, and gives that move.
    pub fn legal(&mut self, path: &[Key], from: &Position, to: &Position) -> Option<Move> {
        let mv = from.move_to(to);
        self.require(path, mv.is_some(), || {
            let changed = from.sizes().iter().zip(to.sizes()).filter(|(a, b)| a != b).count();
            let cause = match changed {
                _ if from.sizes().len() != to.sizes().len() => {
                    "the number of heaps changes (write an emptied heap as 0)"
                }
                0 => "it takes nothing",
                1 => "a heap grows",
                _ => "it changes more than one heap",
            };
            format!("{from} to {to} is not a legal move: {cause}")
        });
        mv
    }

    /// Tests a label on a move.
    pub fn label(&mut self, path: &[Key], from: &Position, mv: Move, ending: Ending, claim: Label) {
        let to = from.after(mv);
        let judgement = from.judge(mv, ending);
        let (holds, claimed) = match claim {
            Label::Winning => (judgement == Judgement::Winning, "winning"),
            Label::Losing => (judgement != Judgement::Winning, "losing"),
            Label::Blunder => (judgement == Judgement::Blunder, "a blunder"),
            Label::Hopeless => (judgement == Judgement::Hopeless, "hopeless"),
            Label::Forced => (from.largest() == 1, "forced"),
        };
        self.require(path, holds, || {
            let truth = match judgement {
                _ if claim == Label::Forced => "a real choice",
                Judgement::Winning => "winning",
                Judgement::Blunder => "a blunder (a losing move)",
                Judgement::Hopeless => "hopeless (a losing move)",
            };
            let (play, wins) = (play(ending), wins(from, ending));
            format!("{from} to {to} is {truth} in {play}, not {claimed}: {wins}")
        });
    }
}

fn play(ending: Ending) -> &'static str {
    match ending {
        Ending::Normal => "normal play",
        Ending::Misere => "misère play",
    }
}

/// The winning moves from `position`, as a clause.
pub(crate) fn wins(position: &Position, ending: Ending) -> String {
    let moves = position.winning_moves(ending);
    let reached = listed(moves.iter().take(8).map(|&mv| position.after(mv)));
    match moves.len() {
        0 if position.is_over() => "the other player took the last counter".into(),
        0 => "it has no winning move".into(),
        1 => format!("the winning move leaves {reached}"),
        _ => format!("winning moves leave {reached}"),
    }
}
