//! Tests what an author asserts about positions and moves. The messages here are for authors.

use nimbook_engine::{Ending, Judgement, Outcome, Position, Rulebook, Ruleset, games::own::Design};
use serde::{Deserialize, Serialize};

use crate::{
    games::describe,
    words::{joined, listed},
};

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
pub struct SpecError {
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
    pub faults: Vec<SpecError>,
}

impl Claims {
    /// Records a fault that is not a claim about mathematics.
    pub fn fault(&mut self, path: &[Key], message: impl Into<String>) {
        self.faults.push(SpecError { path: path.to_vec(), message: message.into() });
    }

    /// Counts a claim, and records `message` if it does not hold.
    pub fn require(&mut self, path: &[Key], holds: bool, message: impl FnOnce() -> String) {
        self.checked += 1;
        if !holds {
            self.fault(path, message());
        }
    }

    /// Requires that `position` can be drawn and played, and says whether it can.
    pub fn fits_board(
        &mut self,
        key: &'static str,
        rulebook: &Rulebook,
        position: &Position,
    ) -> bool {
        describe::fits(rulebook, position)
            .map_err(|problem| self.fault(&[Key::Name(key)], problem))
            .is_ok()
    }

    /// Tests a verdict on a position.
    pub fn verdict(
        &mut self,
        path: &[Key],
        rulebook: &Rulebook,
        position: &Position,
        claim: Outcome,
    ) {
        let truth = rulebook.outcome(position);
        self.require(path, claim == truth, || {
            let (truth, claim, wins) = (truth.name(), claim.name(), wins(rulebook, position));
            let position = written(rulebook, position);
            format!("{position} is {truth} in {}, not {claim}: {wins}", play(rulebook))
        });
    }

    /// Tests how many winning moves a position has.
    pub fn move_count(
        &mut self,
        path: &[Key],
        rulebook: &Rulebook,
        position: &Position,
        claim: u64,
    ) {
        let count = rulebook.winning(position).len();
        self.require(path, count as u64 == claim, || {
            let (play, wins) = (play(rulebook), wins(rulebook, position));
            let position = written(rulebook, position);
            format!("the number of winning moves from {position} in {play} is {count}, not {claim}: {wins}")
        });
    }

    /// Tests that one move leads from one position to the other, and gives what it leaves on the board.
    pub fn legal(
        &mut self,
        path: &[Key],
        rulebook: &Rulebook,
        from: &Position,
        to: &Position,
    ) -> Option<Position> {
        let next = rulebook.option(from, to);
        self.require(path, next.is_some(), || {
            let rule = describe::rule(rulebook);
            let cause = match from.sizes().iter().zip(to.sizes()).filter(|(a, b)| a != b).count() {
                _ if !rule.is_empty() => &rule,
                _ if from.sizes().len() != to.sizes().len() => {
                    "the number of heaps changes (write an emptied heap as 0)"
                }
                0 => "it takes nothing",
                1 => "a heap grows",
                _ => "it changes more than one heap",
            };
            let (from, to) = (written(rulebook, from), written(rulebook, to));
            format!("{from} to {to} is not a legal move: {cause}")
        });
        next
    }

    /// Tests a label on a move.
    pub fn label(
        &mut self,
        path: &[Key],
        rulebook: &Rulebook,
        [from, to]: [&Position; 2],
        claim: Label,
    ) {
        let judgement = rulebook.judge(from, to);
        let tidied = |position: &Position| rulebook.rules().tidied(position);
        let (holds, claimed) = match claim {
            Label::Winning => (judgement == Judgement::Winning, "winning"),
            Label::Losing => (judgement != Judgement::Winning, "losing"),
            Label::Blunder => (judgement == Judgement::Blunder, "a blunder"),
            Label::Hopeless => (judgement == Judgement::Hopeless, "hopeless"),
            // Heaps that are too large for a board may have too many moves to try.
            Label::Forced if !rulebook.rules().fits(from) => (from.largest() == 1, "forced"),
            Label::Forced => {
                (rulebook.options(from).iter().all(|next| tidied(next) == tidied(to)), "forced")
            }
        };
        self.require(path, holds, || {
            let truth = match judgement {
                _ if claim == Label::Forced => "a real choice",
                Judgement::Winning => "winning",
                Judgement::Blunder => "a blunder (a losing move)",
                Judgement::Hopeless => "hopeless (a losing move)",
            };
            format!(
                "{} to {} is {truth} in {}, not {claimed}: {}",
                written(rulebook, from),
                written(rulebook, to),
                play(rulebook),
                wins(rulebook, from)
            )
        });
    }
}

/// A game as its author names it.
#[doc(hidden)]
pub fn game_name(game: &Ruleset) -> String {
    match game {
        Ruleset::Sum(parts) => joined(parts.iter().map(|part| game_name(&part.ruleset())), "+"),
        _ => Design::of(game).map_or_else(|| game.to_string(), |design| design.id),
    }
}

/// A position as its author writes it.
#[doc(hidden)]
pub fn written(rulebook: &Rulebook, position: &Position) -> String {
    match Design::of(rulebook.ruleset()).is_some_and(|design| design.places().is_some()) {
        true => describe::name(rulebook, position),
        false => position.to_string(),
    }
}

fn play(rulebook: &Rulebook) -> String {
    let play = if rulebook.ending() == Ending::Normal { "normal play" } else { "misère play" };
    if *rulebook.ruleset() == Ruleset::default() {
        play.into()
    } else {
        format!("{play} of {}", game_name(rulebook.ruleset()))
    }
}

/// The winning moves from `position`, as a clause.
pub(crate) fn wins(rulebook: &Rulebook, position: &Position) -> String {
    let moves = rulebook.winning(position);
    let reached = listed(moves.iter().take(8).map(|next| written(rulebook, next)));
    match moves.len() {
        0 if rulebook.is_over(position) => "the other player made the last move".into(),
        0 => "it has no winning move".into(),
        1 => format!("the winning move leaves {reached}"),
        _ => format!("winning moves leave {reached}"),
    }
}
