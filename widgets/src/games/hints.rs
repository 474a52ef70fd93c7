//! The nudge and the method for finding winning moves in any game: by its theory, or by working backwards.
//!
//! Neither gives the answer. So which sentence is chosen never depends on a verdict that is asked for.

use nimbook_engine::{Ending, Outcome, Position, Rulebook, Shape};

use super::{describe, view_of};
use crate::{
    names,
    syllabus::Knows,
    words::{listed, paragraph},
};

/// A position with more different moves than this is not argued move by move.
pub const MOST_CASES: usize = 12;

/// What the winning moves are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Verdict,
    Move,
    MoveIfAny,
    AllMoves,
    Beat,
    AddHeap,
}

/// An exercise about winning moves.
pub struct Asked<'a> {
    pub game: &'a Rulebook,
    /// At least one.
    pub positions: &'a [Position],
    pub goal: Goal,
    pub knows: Knows,
}

/// A game's two hints, if its theory holds under this ending and the reader has met it.
pub fn theory(game: &Rulebook, knows: Knows) -> Option<[String; 2]> {
    view_of(game.ruleset())
        .words()
        .theory
        .filter(|_| game.ending() == Ending::Normal && knows >= Knows::NimSums)
}

impl Asked<'_> {
    pub fn theory(&self) -> Option<[String; 2]> {
        theory(self.game, self.knows)
    }

    /// How a way to find winning moves answers the question.
    pub fn use_of_moves(&self) -> String {
        match self.goal {
            Goal::Verdict => say!(method.lost_if_none),
            Goal::MoveIfAny => say!(method.say_if_none),
            Goal::AllMoves => say!(method.find_all),
            Goal::Beat => say!(method.start_if_any),
            Goal::Move | Goal::AddHeap => String::new(),
        }
    }
}

pub fn nudge(asked: &Asked<'_>) -> String {
    // These games' own nudges list the values of single heaps.
    let would_tell = asked.game.rules().shape() == Shape::SplittingHeaps
        && matches!(asked.goal, Goal::Verdict | Goal::MoveIfAny | Goal::Beat)
        && asked.positions.iter().any(|position| position.tidied().sizes().len() == 1);
    match asked.theory() {
        Some(_) if would_tell => say!(subtraction.values),
        Some([nudge, _]) => nudge,
        None => say!(nudge.backwards),
    }
}

pub fn method(asked: &Asked<'_>) -> String {
    let Some([_, method]) = asked.theory() else { return backwards(asked) };
    let position = &asked.positions[0];
    let worth = part_values(asked.game, position).map(|values| {
        say!(
            method.worth,
            position = describe::name(asked.game, position),
            heaps = listed(values.sizes())
        )
    });
    paragraph([method, asked.use_of_moves(), worth.unwrap_or_default()])
}

/// The values of a position's parts, if it has several.
pub fn part_values(game: &Rulebook, position: &Position) -> Option<Position> {
    let parts = view_of(game.ruleset()).parts(position);
    game.rules().hidden_heaps(&parts).filter(|values| values.sizes().len() > 1)
}

/// The verdict for a player who has no move.
pub fn at_the_end(game: &Rulebook) -> String {
    names::outcome(Outcome::lost_if(game.ending() == Ending::Normal))
}

/// How to label positions from the end of the game.
pub fn labelling_rule(game: &Rulebook) -> String {
    say!(method.backwards, verdict = at_the_end(game))
}

/// The method that needs no theory, and so holds in every game under either ending.
pub fn backwards(asked: &Asked<'_>) -> String {
    let (name, cases) =
        (|position| describe::name(asked.game, position), cases(asked.game, &asked.positions[0]));
    let options = (2..=MOST_CASES).contains(&cases.len()).then(|| {
        say!(
            method.options,
            position = name(&asked.positions[0]),
            cases = listed(cases.iter().map(name))
        )
    });
    let usage = (asked.goal != Goal::Verdict).then(|| asked.use_of_moves());
    paragraph([labelling_rule(asked.game), usage.unwrap_or_default(), options.unwrap_or_default()])
}

/// What the moves from `position` leave, without those that differ only in their layout.
pub fn cases(rulebook: &Rulebook, position: &Position) -> Vec<Position> {
    let mut cases: Vec<Position> = Vec::new();
    for next in rulebook.options(position) {
        let tidied = rulebook.rules().tidied(&next);
        if cases.len() <= MOST_CASES
            && cases.iter().all(|case| rulebook.rules().tidied(case) != tidied)
        {
            cases.push(next);
        }
    }
    cases
}
