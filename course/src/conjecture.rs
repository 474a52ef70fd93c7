//! Guesses at which positions are lost in normal play, and the search that refutes them.

use nimbook_engine::{Ending, Outcome, Position, binary};

/// The search tries every position of up to this many heaps...
pub const SEARCHED_HEAPS: usize = 5;
/// ...with up to this many counters in each.
pub const SEARCHED_SIZE: u64 = 9;

/// A conjecture sees only which conditions a position meets. These are the smallest positions for
/// each way of meeting them that a board allows and the search does not reach.
const LARGER: &str = "\
    1 1 10, 1 2 10, 1 2 11, 2 4 10, 2 2 2 10, 1 1 1 2 4 7, 2 2 2 11, 2 2 2 3 4 5, 1 2 3 4 10, \
    2 3 5 10, 2 2 2 4 10, 1 4 5 10, 2 2 3 3 10, 2 2 2 2 2 10, 1 8 12, 5 6 11, 1 4 6 11, \
    2 4 5 11, 2 8 12, 1 8 14, 2 2 2 3 3 12, 1 2 3 6 12, 2 3 7 12, 1 11 12, 1 2 9 12, 1 1 2 8 12, \
    1 1 10 12, 1 1 1 9 12, 1 1 1 1 8 12, 2 8 14, 2 10 12, 2 2 8 12, 1 2 4 6 13, 3 10 13, \
    1 2 10 13, 2 3 8 13, 4 8 14, 2 3 4 5 14, 2 2 2 2 3 3 14, 1 2 3 8 14, 2 3 9 14, 2 2 2 8 14, \
    1 4 9 14, 6 10 12, 2 4 8 14, 2 3 4 6 15, 1 2 4 8 15, 2 3 4 8 14, 2 3 4 7 16, 1 3 5 7 16, \
    5 13 18, 2 4 5 8 19, 16 24, 8 16 16, 1 16 25, 1 8 16 17, 1 1 8 16 16, 1 1 16 24, 2 16 26, \
    2 2 8 16 16, 2 2 16 24, 1 2 3 16 24, 2 3 8 16 17, 1 2 3 18 24, 2 3 19 24, 2 2 3 17 24, \
    1 1 1 1 2 18 24, 1 1 1 1 2 2 16 24, 4 20 24, 2 2 2 18 24, 2 2 2 2 16 24, 1 2 4 18 25, \
    2 3 4 16 25, 5 20 25, 1 4 20 25, 4 5 16 25, 2 3 4 17 26, 2 2 5 17 26, 2 2 2 3 17 26, \
    1 2 4 20 27, 2 4 5 16 27, 2 2 2 3 19 28, 2 3 4 19 28, 2 4 8 16 30";

/// Something that a position may have. Empty heaps never count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// The number of counters is even.
    EvenTotal,
    /// The heaps can be matched in equal pairs.
    PairOff,
    /// The largest heap is the sum of the others.
    LargestIsSum,
    /// There are exactly three heaps.
    ThreeHeaps,
    /// The number of heaps is even.
    EvenHeaps,
    /// Some two heaps are equal.
    Twins,
    /// The smallest heap is an even number.
    EvenSmallest,
    /// The binary column worth this much has an even number of 1s.
    EvenColumn(u64),
    /// So has the leftmost column in use.
    EvenLeftmost,
    /// So has every column.
    EvenColumns,
}

impl Condition {
    /// The conditions that need no binary.
    pub const PLAIN: [Self; 7] = [
        Self::EvenTotal,
        Self::PairOff,
        Self::LargestIsSum,
        Self::ThreeHeaps,
        Self::EvenHeaps,
        Self::Twins,
        Self::EvenSmallest,
    ];
    /// The conditions that do.
    pub const BINARY: [Self; 5] = [
        Self::EvenColumn(1),
        Self::EvenColumn(2),
        Self::EvenColumn(4),
        Self::EvenLeftmost,
        Self::EvenColumns,
    ];

    /// Whether `position` meets the condition.
    pub fn holds(self, position: &Position) -> bool {
        let position = position.tidied();
        let sizes = position.sizes();
        let even = |power| position.ones_in_column(power).is_multiple_of(2);
        match self {
            Self::EvenTotal => position.total().is_multiple_of(2),
            Self::PairOff => sizes.chunks(2).all(|pair| matches!(pair, [a, b] if a == b)),
            Self::LargestIsSum => position.total() == 2 * u128::from(position.largest()),
            Self::ThreeHeaps => sizes.len() == 3,
            Self::EvenHeaps => sizes.len().is_multiple_of(2),
            Self::Twins => sizes.windows(2).any(|pair| pair[0] == pair[1]),
            Self::EvenSmallest => sizes.first().is_none_or(|size| size.is_multiple_of(2)),
            Self::EvenColumn(power) => even(power),
            Self::EvenLeftmost => binary::leading(position.largest()).is_none_or(even),
            Self::EvenColumns => binary::columns(position.largest()).all(even),
        }
    }
}

/// A condition or its opposite, and how it joins the clause before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    /// Whether it is joined by "or" rather than "and". The first clause's is ignored.
    pub or: bool,
    /// Whether the condition must fail.
    pub not: bool,
    /// The condition.
    pub condition: Condition,
}

/// "A position is lost exactly when…", in which "and" binds more tightly than "or".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conjecture(pub Vec<Clause>);

impl Conjecture {
    /// The verdict that the conjecture gives.
    pub fn predicts(&self, position: &Position) -> Outcome {
        let mut alternatives = self.0.chunk_by(|_, next| !next.or);
        Outcome::lost_if(
            alternatives
                .any(|all| all.iter().all(|clause| clause.condition.holds(position) != clause.not)),
        )
    }

    /// A position on which the conjecture is wrong: if there is a small one, that with the fewest counters.
    pub fn smallest_counterexample(&self) -> Option<Position> {
        let fails = |position: &Position| {
            self.predicts(position) != position.as_nim().outcome(Ending::Normal)
        };
        let sizes = |heaps: &str| heaps.split(' ').filter_map(|size| size.parse().ok()).collect();
        smallest(fails).or_else(|| LARGER.split(',').map(sizes).find(fails))
    }
}

/// The searched position with the fewest counters, and then the fewest heaps, that has a property.
pub(crate) fn smallest(has: impl Fn(&Position) -> bool) -> Option<Position> {
    let mut found: Option<Position> = None;
    // Heaps stay in rising order, so each position comes up once, and before any with more heaps.
    let mut positions = vec![Position::default()];
    for _ in 0..SEARCHED_HEAPS {
        let grown = positions.iter().flat_map(|position| {
            (position.largest().max(1)..=SEARCHED_SIZE).map(|heap| position.with(heap))
        });
        positions = grown
            .filter(|position| found.as_ref().is_none_or(|best| position.total() < best.total()))
            .collect();
        found = positions
            .iter()
            .filter(|position| has(position))
            .min_by_key(|position| position.total())
            .cloned()
            .or(found);
    }
    found
}
