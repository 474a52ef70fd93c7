//! The arithmetic of games: numbers as sums of different powers of two, the nim-sum, and the mex.

/// The number of binary digits in `number`. Zero is written with one.
pub fn width(number: u64) -> u32 {
    number.checked_ilog2().map_or(1, |top| top + 1)
}

/// The place values of the columns needed to write `number`, largest first: 4, 2, 1 for 5.
pub fn columns(number: u64) -> impl DoubleEndedIterator<Item = u64> + Clone {
    (0..width(number)).rev().map(|place| 1 << place)
}

/// Whether `number` has a 1 in the column worth `power`.
pub fn has(number: u64, power: u64) -> bool {
    number & power != 0
}

/// The different powers of two that add up to `number`, largest first: 4, 1 for 5.
pub fn powers(number: u64) -> impl Iterator<Item = u64> + Clone {
    columns(number).filter(move |&power| has(number, power))
}

/// The largest power of two that fits into `number`: the value of its leading digit.
pub fn leading(number: u64) -> Option<u64> {
    powers(number).next()
}

/// The nim-sum of some numbers: binary addition without carrying.
pub fn nim_sum(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(0, |sum, number| sum ^ number)
}

/// The smallest whole number that is not among `numbers`: their minimum excluded value.
pub fn mex(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let numbers = Vec::from_iter(numbers);
    let mut seen = vec![false; numbers.len()];
    for number in numbers {
        usize::try_from(number)
            .ok()
            .and_then(|number| seen.get_mut(number))
            .into_iter()
            .for_each(|seen| *seen = true);
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}
