//! The kinds of exercise, a module for each: what it asks, how it is marked, and its fresh numbers.

pub mod labels;
mod list;
mod version_one;

use nimbook_engine::{Position, Random, Rulebook};
use nimbook_entry::entry;
use serde::{Serialize, de::DeserializeOwned};

pub use self::version_one::generators;
use crate::{Answer, Mistake};

/// The largest number in a sum or a mex.
const LARGEST_NUMBER: u64 = 255;

/// Right, or what is wrong. `None` means that it is no answer to this task at all, which the interface never allows.
pub type Marking<Wrong> = Option<Result<(), Wrong>>;

/// Draws fresh numbers that are as hard as an example's, if it can find any.
pub type Generator<K> = fn(&K, &Rulebook, &mut Random) -> Option<K>;

/// The games in which a kind can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Games {
    /// It is not about a game.
    None,
    /// Only Nim.
    Nim,
    /// Any that [`Kind::check`] accepts.
    Any,
}

/// Why a task cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskError {
    /// Its numbers do not fit its board or table.
    Size,
    /// This kind of task is not asked in this game.
    Kind,
    /// It has no right answer.
    NoAnswer,
    /// Its game has an illegal move, or does not have exactly one blunder.
    Game,
}

/// The numbers of one kind of exercise. Once released, a kind's fields are a stored format.
pub trait Kind: Serialize + DeserializeOwned + 'static {
    /// What can be wrong with an answer.
    type Wrong;

    /// The games that it can be set in.
    const GAMES: Games;

    /// Its generators, oldest first. A task keeps the one that it was set with, so none ever changes.
    const GENERATORS: &[Generator<Self>];

    /// The positions that it shows on a board. The build sees that the prose does not give them away.
    fn boards(&self) -> &[Position];

    /// Whether its numbers are within limits. They may be anything, and the other methods run only if they are.
    fn check(&self, game: &Rulebook) -> Result<(), TaskError>;

    /// A right answer. Many tasks have others.
    fn solution(&self, game: &Rulebook) -> Option<Answer>;

    /// Marks an answer, which may be forged. Every right answer passes.
    fn mark(&self, game: &Rulebook, answer: &Answer) -> Marking<Self::Wrong>;

    /// The mistaken rule behind a wrong answer, if one fits it.
    fn diagnose(&self, game: &Rulebook, answer: &Answer, wrong: Self::Wrong) -> Option<Mistake>;
}

/// `Ok` if the condition holds.
fn require<E>(holds: bool, error: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(error) }
}

/// A task as it is worked on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Its game and ending. A kind that is about no game has the default ones.
    pub game: Rulebook,
    /// Its kind and numbers.
    pub numbers: Numbers,
    /// The place of its generator among [`Kind::GENERATORS`].
    pub generator: u8,
}

macro_rules! define_numbers {
    ($($module:ident :: $Kind:ident,)*) => {
        $(pub mod $module;)*

        /// The numbers of a task of any kind.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Numbers {
            $(#[doc = concat!("See [`", stringify!($module), "`].")] $Kind($module::$Kind),)*
        }

        $(impl From<$module::$Kind> for Numbers {
            fn from(numbers: $module::$Kind) -> Self {
                Self::$Kind(numbers)
            }
        })*

        impl Numbers {
            /// See [`Kind::GAMES`].
            pub fn games(&self) -> Games {
                match self {
                    $(Self::$Kind(_) => $module::$Kind::GAMES,)*
                }
            }

            /// How many generators its kind has.
            pub fn generators(&self) -> u8 {
                match self {
                    $(Self::$Kind(_) => $module::$Kind::GENERATORS.len() as u8,)*
                }
            }

            pub(crate) fn kind(&self) -> &dyn AnyKind {
                match self {
                    $(Self::$Kind(numbers) => entry!($module::$Kind, numbers as &dyn AnyKind),)*
                }
            }

            /// The name of its kind, and its bytes.
            pub(crate) fn encode(&self) -> (&'static str, Vec<u8>) {
                let name = match self {
                    $(Self::$Kind(_) => stringify!($module),)*
                };
                (name, self.kind().bytes())
            }

            pub(crate) fn decode(kind: &str, bytes: &[u8]) -> Option<Self> {
                match kind {
                    $(stringify!($module) => entry!($module::$Kind, postcard::from_bytes(bytes).ok().map(Self::$Kind)),)*
                    _ => None,
                }
            }
        }
    };
}

crate::with_kinds!(define_numbers);

impl Numbers {
    /// The place of the generator that new exercises get.
    pub fn newest_generator(&self) -> u8 {
        self.generators().saturating_sub(1)
    }

    /// See [`Kind::boards`].
    pub fn boards(&self) -> &[Position] {
        self.kind().boards()
    }
}

/// [`Kind`] without the types that differ from one kind to the next.
pub(crate) trait AnyKind {
    fn boards(&self) -> &[Position];
    fn check(&self, game: &Rulebook) -> Result<(), TaskError>;
    fn solution(&self, game: &Rulebook) -> Option<Answer>;
    fn is_right(&self, game: &Rulebook, answer: &Answer) -> bool;
    fn diagnose(&self, game: &Rulebook, answer: &Answer) -> Option<Mistake>;
    fn generate(&self, generator: u8, game: &Rulebook, random: &mut Random) -> Option<Numbers>;
    fn bytes(&self) -> Vec<u8>;
}

impl<K: Kind + Into<Numbers>> AnyKind for K {
    fn boards(&self) -> &[Position] {
        Kind::boards(self)
    }

    fn check(&self, game: &Rulebook) -> Result<(), TaskError> {
        Kind::check(self, game)
    }

    fn solution(&self, game: &Rulebook) -> Option<Answer> {
        Kind::solution(self, game)
    }

    fn is_right(&self, game: &Rulebook, answer: &Answer) -> bool {
        matches!(self.mark(game, answer), Some(Ok(())))
    }

    fn diagnose(&self, game: &Rulebook, answer: &Answer) -> Option<Mistake> {
        Kind::diagnose(self, game, answer, self.mark(game, answer)?.err()?)
    }

    fn generate(&self, generator: u8, game: &Rulebook, random: &mut Random) -> Option<Numbers> {
        K::GENERATORS.get(usize::from(generator))?(self, game, random).map(K::into)
    }

    fn bytes(&self) -> Vec<u8> {
        // Writing into memory fails only for a sequence of unknown length, and no kind has one.
        postcard::to_extend(self, Vec::new()).unwrap_or_default()
    }
}
