//! Guesses at which positions are lost in normal play, and the search that refutes them.

use nimbook_engine::{Ending, Outcome, Position, binary};

/// The search tries every position of up to this many heaps...
pub const SEARCHED_HEAPS: usize = 5;
/// ...with up to this many counters in each.
pub const SEARCHED_SIZE: u64 = 9;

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

    /// The position with the fewest counters on which the conjecture is wrong.
    pub fn smallest_counterexample(&self) -> Option<Position> {
        smallest(|position| self.predicts(position) != position.outcome(Ending::Normal))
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
