//! Any game's board: how it is drawn, and how a move is made on it.

use maud::{Markup, Render};
use nimbook_engine::{Game, Position, Rulebook, Ruleset};
use serde::{Deserialize, Serialize};

use crate::{
    Action,
    parts::board::{Access, Board},
};

/// What a game other than Nim supplies for its board. Nim's is [`Board`].
pub trait GameBoard {
    fn draw(&self, scene: &Scene<'_>) -> Markup;

    /// Adds an action to the parts of a move chosen so far. Gives the move that they now make, if
    /// they make one, and whether nothing could be added to it.
    fn pick(
        &self,
        rulebook: &Rulebook,
        position: &Position,
        picks: &mut Vec<usize>,
        action: &Action,
    ) -> Option<(Position, bool)>;

    /// A position as a sentence names it.
    fn name(&self, position: &Position) -> String;

    /// The position without what only keeps the layout, such as fallen pins.
    fn parts(&self, position: &Position) -> Position;

    /// A move as a phrase: "splitting 7 into 1 and 6".
    fn phrase(&self, before: &Position, after: &Position) -> String;

    /// What the game's theory says of a position in normal play.
    fn reason(&self, rulebook: &Rulebook, position: &Position) -> String;

    fn words(&self) -> GameWords;
}

/// What is said about a game as a whole.
pub struct GameWords {
    pub title: String,
    /// What a move is.
    pub rule: String,
    /// How to make one on the board.
    pub how: String,
    /// What its positions look like, and how large they may be.
    pub limits: String,
    /// The first hint, and the second.
    pub help: [String; 2],
}

/// The board of a game other than Nim.
pub fn board_of(rulebook: &Rulebook) -> Option<Box<dyn GameBoard>> {
    (!rulebook.is_nim()).then(|| crate::beyond::board(rulebook.ruleset()))
}

/// The value of an author's key `game`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameName(pub Ruleset);

impl TryFrom<String> for GameName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Ruleset::named(&name)
            .map(Self)
            .ok_or_else(|| say!(input.no_game, name = name.chars().take(40).collect::<String>()))
    }
}

impl From<GameName> for String {
    fn from(name: GameName) -> Self {
        name.0.to_string()
    }
}

/// A position on its game's board.
pub struct Scene<'a> {
    pub rulebook: &'a Rulebook,
    /// Where the game began. What has gone keeps its place.
    pub start: &'a Position,
    pub position: &'a Position,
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
            access: Access::Still,
            marked,
            revealed,
            values,
            picks,
            is_answer,
        }
    }

    pub fn of(game: &'a Game, access: Access) -> Self {
        Self { start: game.start(), access, ..Self::still(game.rulebook(), game.position()) }
    }
}

impl Render for Scene<'_> {
    fn render(&self) -> Markup {
        if let Some(board) = board_of(self.rulebook) {
            return board.draw(self);
        }
        let &Self { start, position, access, .. } = self;
        Board {
            start,
            position,
            access,
            marked: self.marked.iter().filter_map(|next| position.move_to(next)).collect(),
            columns: self.revealed.then(|| say!(board.sum, sum = position.nim_sum())),
            values: self.values.then_some(self.rulebook.ending()),
        }
        .render()
    }
}

/// A move that is being made. In some games that takes more than one press.
#[derive(Default)]
pub struct Hand(pub Vec<usize>);

/// The command that makes a move to which more could have been added.
pub const ENOUGH: &str = "enough";

impl Hand {
    /// The move that has been chosen so far, which may yet grow. The hand empties once it cannot.
    pub fn choose(
        &mut self,
        rulebook: &Rulebook,
        position: &Position,
        action: &Action,
    ) -> Option<Position> {
        let (next, is_whole) = match (board_of(rulebook), action) {
            (Some(board), _) => board.pick(rulebook, position, &mut self.0, action)?,
            (None, &Action::Take { heap, count }) => {
                (position.after(position.take(heap, count)?), true)
            }
            _ => return None,
        };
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
