//! The mathematics of Nim and of other games like it.
//!
//! Every verdict in Nimbook comes from this crate, which knows no HTML, browser, file or clock.
//! It has two solvers that share no logic: the theorems, and a [`Referee`] that searches the game
//! from the rules alone. Each game is a [`Rules`], and a [`Rulebook`] answers questions about any of them.
//!
//! ```
//! use nimbook_engine::{Ending, Outcome, Position};
//!
//! let position: Position = "(2, 3, 7)".parse().expect("three heaps");
//! assert_eq!(position.as_nim().outcome(Ending::Normal), Outcome::Won);
//! let moves = position.as_nim().winning_moves(Ending::Normal);
//! assert_eq!(position.after(moves[0]).sizes(), [2, 3, 1]);
//! ```

pub mod binary;
mod compat;
mod game;
pub mod games;
mod level;
mod parse;
mod position;
mod random;
mod referee;
mod rulebook;
mod rules;
mod solve;

#[allow(deprecated)]
pub use compat::{beyond, piece, piece::Piece};
pub use game::{Game, Player, Turn};
pub use games::{Ruleset, laws, nim::Reason, sum::Part};
pub use level::Level;
pub use parse::{ParseError, parse_number};
pub use position::{Heap, Move, Position};
pub use random::Random;
pub use referee::Referee;
pub use rulebook::Rulebook;
pub use rules::{Ending, Judgement, Outcome, Rules, Shape};
pub use solve::{MOST_LISTED, OutOfReach, Solution};
