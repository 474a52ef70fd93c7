//! The pieces into which the WebAssembly is cut, so that a page loads only the code that it can reach.

use std::hint::black_box;

/// A file of code. Whatever can be reached only through [`apart!`](crate::apart) goes into the piece that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    /// What every page loads.
    Core,
    /// The exercises that are about Nim alone.
    Nim,
    /// The widgets for working backwards.
    Backwards,
    /// The conjecture lab.
    Lab,
    /// Those for binary and the nim-sum.
    Binary,
    /// The proofs to play.
    Proofs,
    /// The widgets for finding and practising winning moves.
    Strategy,
    /// Those for the misère ending.
    Misere,
    /// Subtraction games, and the labelling of single heaps.
    Subtraction,
    /// Nimble, Northcott's game, Turning Turtles and staircase Nim.
    Disguises,
    /// Games on graphs, and sums of games.
    Sums,
    /// Lasker's Nim, Kayles and Grundy's game.
    Splitting,
    /// Wythoff's game.
    Wythoff,
    /// The picture of Wythoff's lost squares.
    Queens,
    /// Moore's Nim.
    Moore,
    /// The settings on the page for playing any game.
    Play,
    /// The pages for progress, practice and homework.
    Study,
    /// The teacher's pages, which readers never load.
    Classroom,
}

impl Piece {
    /// Every piece, each after those that it needs.
    pub const ALL: [Self; 18] = [
        Self::Core,
        Self::Nim,
        Self::Backwards,
        Self::Lab,
        Self::Binary,
        Self::Proofs,
        Self::Strategy,
        Self::Misere,
        Self::Subtraction,
        Self::Disguises,
        Self::Sums,
        Self::Splitting,
        Self::Wythoff,
        Self::Queens,
        Self::Moore,
        Self::Play,
        Self::Study,
        Self::Classroom,
    ];

    /// What its file is called.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The pieces that a page loads for the sake of this one, which is the last of them.
    pub fn with_needs(self) -> Vec<Self> {
        let is_needed = |&other: &Self| match self {
            _ if other == self || other == Self::Core => true,
            Self::Backwards
            | Self::Lab
            | Self::Binary
            | Self::Proofs
            | Self::Strategy
            | Self::Misere => other == Self::Nim,
            Self::Sums | Self::Splitting => other == Self::Subtraction,
            Self::Queens => other == Self::Wythoff,
            Self::Play => (Self::Subtraction..self).contains(&other),
            Self::Study | Self::Classroom => other < self,
            _ => false,
        };
        Self::ALL.into_iter().filter(is_needed).collect()
    }
}

/// Evaluates an expression whose code is in a [`Piece`] of its own: `apart!(Wythoff, Rc::new(Wythoff))`.
///
/// On a page that has not loaded that piece, it traps.
#[macro_export]
macro_rules! apart {
    ($piece:ident, $expression:expr) => {
        $crate::piece::gate::<{ $crate::Piece::$piece as u8 }, _>(|| $expression)
    };
}

/// Where the build cuts. It finds this function by its name, which includes `PIECE`.
#[doc(hidden)]
#[inline(never)]
pub fn gate<const PIECE: u8, T>(code: impl FnOnce() -> T) -> T {
    #[cfg(not(target_arch = "wasm32"))]
    ENTERED.set(ENTERED.get() | 1 << PIECE);
    // The compiler must neither merge the gates of two pieces, nor move a constant result to the caller.
    black_box(PIECE);
    black_box(code())
}

#[cfg(not(target_arch = "wasm32"))]
thread_local!(static ENTERED: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });

/// The pieces that this thread has entered since it last asked, so that a test can tell what would trap.
#[cfg(not(target_arch = "wasm32"))]
pub fn take_entered() -> Vec<Piece> {
    let entered = ENTERED.take();
    Piece::ALL.into_iter().filter(|&piece| entered >> piece as u8 & 1 == 1).collect()
}
