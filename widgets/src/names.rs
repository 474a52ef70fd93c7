//! What small things are called, in any game.

use nimbook_course::Date;
use nimbook_engine::{Ending, Heap, Level, Outcome};

/// What taking the last counter means.
pub fn ending(ending: Ending) -> String {
    match ending {
        Ending::Normal => say!(general.normal),
        Ending::Misere => say!(general.misere),
    }
}

/// The one word for an outcome.
pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => say!(general.won),
        Outcome::Lost => say!(general.lost),
    }
}

/// A heap by its place: "the second heap".
pub fn heap(heap: Heap) -> String {
    let named = say!(general.heaps).split('|').nth(heap.index()).map(str::to_owned);
    named.unwrap_or_else(|| say!(general.numbered_heap, number = heap.index() + 1))
}

/// A day, with its month as a word.
pub fn date(Date(year, month, day): Date) -> String {
    let months = say!(general.months);
    let month = months.split('|').nth(usize::from(month).wrapping_sub(1)).unwrap_or_default();
    say!(general.date, day, month, year)
}

/// The opponent's name.
pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => say!(game.beginner),
        Level::Improver => say!(game.improver),
        Level::Perfect => say!(game.perfect),
    }
}

/// What a list's item at `place` is called: A, B, C.
pub fn letter(place: usize) -> char {
    char::from(b'A' + (place % 26) as u8)
}

/// The name of the row under a table of binary digits.
pub fn nim_sum() -> String {
    say!(general.nim_sum)
}
