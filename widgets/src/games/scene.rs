//! A position on its game's board, and a move that is being made there.

use maud::{Markup, Render};
use nimbook_engine::{Game, Position, Rulebook};

use super::view_of;
use crate::{action::Action, parts::heap_board::Access};

/// A position on its game's board.
pub struct Scene<'a> {
    pub rulebook: &'a Rulebook,
    /// Where the game began. What has gone keeps its place.
    pub start: &'a Position,
    pub position: &'a Position,
    /// What the last move was made from, so that what it took can be seen to go.
    pub before: Option<&'a Position>,
    pub access: Access,
    /// What the marked moves would leave.
    pub marked: Vec<Position>,
    /// Whether to show the theory: binary columns, or the heaps that the game hides.
    pub revealed: bool,
    /// Whether each move says if it wins.
    pub values: bool,
    /// The parts of a move that have been chosen.
    pub picks: &'a [usize],
    /// Whether an exercise's button makes the move, so that the board needs none of its own.
    pub is_answer: bool,
}

impl<'a> Scene<'a> {
    pub fn still(rulebook: &'a Rulebook, position: &'a Position) -> Self {
        let (marked, revealed, values, picks, is_answer) = Default::default();
        Self {
            rulebook,
            start: position,
            position,
            before: None,
            access: Access::Still,
            marked,
            revealed,
            values,
            picks,
            is_answer,
        }
    }

    pub fn of(game: &'a Game, access: Access) -> Self {
        let before = game.turns().last().map(|turn| &turn.before);
        Self {
            start: game.start(),
            before,
            access,
            ..Self::still(game.rulebook(), game.position())
        }
    }
}

impl Render for Scene<'_> {
    fn render(&self) -> Markup {
        view_of(self.rulebook.ruleset()).draw(self)
    }
}

/// A move that is being made. In some games that takes more than one press.
#[derive(Default)]
pub struct PartialMove(pub Vec<usize>);

/// The command that makes a move to which more could have been added.
pub const ENOUGH: &str = "enough";

impl PartialMove {
    /// The move that has been chosen so far, which may yet grow. The presses are forgotten once it cannot.
    pub fn choose(
        &mut self,
        rulebook: &Rulebook,
        position: &Position,
        action: &Action,
    ) -> Option<Position> {
        let (next, is_whole) =
            view_of(rulebook.ruleset()).pick(rulebook, position, &mut self.0, action)?;
        if is_whole || action.command().0 == ENOUGH {
            self.0.clear();
        }
        Some(next)
    }

    /// The move, once it is complete.
    pub fn make(
        &mut self,
        rulebook: &Rulebook,
        position: &Position,
        action: &Action,
    ) -> Option<Position> {
        self.choose(rulebook, position, action).filter(|_| self.0.is_empty())
    }
}
