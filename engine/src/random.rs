//! A seeded source of chance that gives the same numbers on every machine and in every release.

/// The SplitMix64 generator of Steele, Lea and Flood (2014).
///
/// It is written out here because its numbers must never change with a library's version, and it
/// counts in `u64` alone because `usize` is narrower in WebAssembly.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A different sequence for each list of `values`.
    pub fn stirred(self, values: impl IntoIterator<Item = u64>) -> Self {
        (values.into_iter()).fold(self, |mut random, value| Self(random.number() ^ value))
    }

    /// The next number.
    pub fn number(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.number().checked_rem(bound).unwrap_or(0)
    }

    /// One of `items`, if there are any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u64) as usize).copied()
    }
}
