//! The names of the games.

use std::{fmt, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{Ending, Piece, Rules, beyond};

/// Which game is played. The order of the variants is part of the stored formats.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ruleset {
    /// Take any number from one heap.
    #[default]
    Nim,
    /// Take one of these numbers from one heap.
    Subtract(Vec<u64>),
    /// Slide a coin to the left along a strip.
    Nimble,
    /// Slide one of your pieces along its row.
    Northcott,
    /// Set a turtle on its feet, and perhaps turn one to its left.
    Turtles,
    /// Move coins one step down a staircase.
    Staircase,
    /// Take from a heap, or split it.
    Lasker,
    /// Knock down one pin, or two neighbours.
    Kayles,
    /// Split a heap into unequal parts.
    Grundy,
    /// Take from one of two heaps, or the same from both.
    Wythoff,
    /// Take from up to this many heaps.
    Moore(u64),
    /// Move in one of several games.
    Sum(Vec<Part>),
}

/// A game that can be part of a [`Ruleset::Sum`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Part {
    /// One Nim heap.
    Nim,
    /// One heap of a subtraction game.
    Subtract(Vec<u64>),
    /// Wythoff's queen, which takes two numbers.
    Wythoff,
}

impl Ruleset {
    /// The games whose names need no numbers.
    const PLAIN: [(&str, Self); 9] = [
        ("nim", Self::Nim),
        ("nimble", Self::Nimble),
        ("northcott", Self::Northcott),
        ("turtles", Self::Turtles),
        ("staircase", Self::Staircase),
        ("lasker", Self::Lasker),
        ("kayles", Self::Kayles),
        ("grundy", Self::Grundy),
        ("wythoff", Self::Wythoff),
    ];
    /// The most numbers in a subtraction set.
    pub const MOST_TAKES: usize = 32;
    /// The largest number in one.
    pub const LARGEST_TAKE: u64 = 10_000;

    /// The game with a name such as `kayles`, `subtract:1,3,4`, `moore:2` or `nim+subtract:1,2+wythoff`.
    pub fn named(name: &str) -> Option<Self> {
        let ruleset = match name
            .trim()
            .split_once(':')
            .map(|(game, numbers)| (game.trim(), numbers))
        {
            _ if name.contains('+') => Self::Sum(
                name.split('+').map(|part| Part::of(Self::named(part)?)).collect::<Option<_>>()?,
            ),
            Some(("subtract", takes)) => {
                let given: crate::Position = takes.parse().ok().filter(|_| takes.len() < 1000)?;
                let mut takes = Some(given.tidied().sizes().to_vec())
                    .filter(|takes| takes.len() == given.sizes().len())?;
                takes.dedup();
                Self::Subtract(takes)
            }
            Some(("moore", heaps)) => Self::Moore(crate::parse_number(heaps).ok()?),
            _ => Self::PLAIN.into_iter().find(|(known, _)| *known == name.trim())?.1,
        };
        ruleset.is_sound().then_some(ruleset)
    }

    /// Whether its numbers are within the limits.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Subtract(takes) => {
                (1..=Self::MOST_TAKES).contains(&takes.len())
                    && takes.iter().all(|take| (1..=Self::LARGEST_TAKE).contains(take))
            }
            &Self::Moore(heaps) => heaps > 0,
            Self::Sum(parts) => {
                (2..=4).contains(&parts.len()) && parts.iter().all(|part| part.ruleset().is_sound())
            }
            _ => true,
        }
    }

    /// Whether neither player can force an end from any position that has a move. In misère
    /// Northcott, whoever shuts the other in loses, and can always slide somewhere else instead.
    pub fn is_endless(&self, ending: Ending) -> bool {
        matches!((self, ending), (Self::Northcott, Ending::Misere))
    }

    /// Its rules.
    pub fn rules(&self) -> Rc<dyn Rules> {
        beyond::rules(self)
    }

    /// The pieces that hold its rules and its board.
    pub fn pieces(&self) -> Vec<Piece> {
        vec![match self {
            Self::Nim => Piece::Core,
            Self::Subtract(_) => Piece::Subtraction,
            Self::Nimble | Self::Northcott | Self::Turtles | Self::Staircase => Piece::Disguises,
            Self::Lasker | Self::Kayles | Self::Grundy => Piece::Splitting,
            Self::Wythoff => Piece::Wythoff,
            Self::Moore(_) => Piece::Moore,
            Self::Sum(parts) => {
                let parts = parts.iter().flat_map(|part| part.ruleset().pieces());
                return parts.chain([Piece::Sums]).collect();
            }
        }]
    }
}

impl Part {
    fn of(ruleset: Ruleset) -> Option<Self> {
        match ruleset {
            Ruleset::Nim => Some(Self::Nim),
            Ruleset::Subtract(takes) => Some(Self::Subtract(takes)),
            Ruleset::Wythoff => Some(Self::Wythoff),
            _ => None,
        }
    }

    /// The part as a game by itself.
    pub fn ruleset(&self) -> Ruleset {
        match self {
            Self::Nim => Ruleset::Nim,
            Self::Subtract(takes) => Ruleset::Subtract(takes.clone()),
            Self::Wythoff => Ruleset::Wythoff,
        }
    }

    /// How many numbers its position has.
    pub fn width(&self) -> usize {
        1 + usize::from(*self == Self::Wythoff)
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Subtract(takes) => {
                write!(f, "subtract:{}", crate::Position::new(takes.clone()).joined(","))
            }
            Self::Moore(heaps) => write!(f, "moore:{heaps}"),
            Self::Sum(parts) => f.write_str(
                &parts.iter().map(|part| part.ruleset().to_string()).collect::<Vec<_>>().join("+"),
            ),
            plain => f.write_str(
                Self::PLAIN.iter().find(|(_, known)| known == plain).map_or("", |(name, _)| name),
            ),
        }
    }
}
