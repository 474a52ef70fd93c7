//! The mathematics of Nim and of the games beyond it.
//!
//! Every verdict in Nimbook comes from this crate, which knows no HTML, browser, file or clock.
//! It has two solvers that share no logic: the theorems, and a [`Referee`] that searches the game
//! from the rules alone. Each game is a [`Rules`], and a [`Rulebook`] answers questions about any of them.
//!
//! ```
//! use nimbook_engine::{Ending, Outcome, Position};
//!
//! let position: Position = "(2, 3, 7)".parse().expect("three heaps");
//! assert_eq!(position.outcome(Ending::Normal), Outcome::Won);
//! let moves = position.winning_moves(Ending::Normal);
//! assert_eq!(position.after(moves[0]).sizes(), [2, 3, 1]);
//! ```

pub mod beyond;
pub mod binary;
mod game;
pub mod laws;
mod nim;
mod opponent;
mod parse;
pub mod piece;
mod position;
mod random;
mod referee;
mod rulebook;
mod rules;
mod ruleset;
mod theory;

pub use game::{Game, Player, Turn};
pub use opponent::Level;
pub use parse::{ParseError, parse_number};
pub use piece::Piece;
pub use position::{Heap, Move, Position};
pub use random::Random;
pub use referee::Referee;
pub use rulebook::Rulebook;
pub use rules::{Ending, Outcome, Rules};
pub use ruleset::{Part, Ruleset};
pub use theory::{Judgement, Reason};
