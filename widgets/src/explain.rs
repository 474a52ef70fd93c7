//! The engine's verdicts, moves and refusals, put into words.

use nimbook_engine::{Ending, Heap, Move, Outcome, ParseError, Position, Reason, binary};

use crate::words::{listed, paragraph};

/// Why some text is not a list of heaps.
pub fn parse_error(error: &ParseError) -> String {
    match error {
        ParseError::Empty => say!(input.empty),
        ParseError::Gap => say!(input.gap),
        ParseError::Negative(text) => say!(input.negative, text),
        ParseError::Fraction(text) => say!(input.fraction, text),
        ParseError::TooLarge(text) => say!(input.too_large, text, limit = u64::MAX),
        ParseError::Thousands(text) => say!(input.thousands, text),
        ParseError::NotANumber(text) => say!(input.not_a_number, text),
    }
}

/// Heaps that a reader typed, or what is wrong with them.
pub fn read(text: &str) -> Result<Position, String> {
    text.parse().map_err(|error| parse_error(&error))
}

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

/// A move as advice: "Take 2 from the first heap, leaving (1, 4, 5)."
pub fn advice(position: &Position, mv: Move) -> String {
    say!(verdict.take, count = mv.taken(), heap = heap(mv.heap()), position = position.after(mv))
}

/// Who wins.
pub fn verdict(position: &Position, ending: Ending) -> String {
    match position.outcome(ending) {
        Outcome::Won => say!(verdict.won, position),
        Outcome::Lost => say!(verdict.lost, position),
    }
}

/// The case of the theorem that decides the position.
pub fn reason(position: &Position, ending: Ending) -> String {
    let exception = match position.reason(ending) {
        Reason::Over => return say!(verdict.over),
        Reason::OnlyOnes { ones } if ones % 2 == 1 => return say!(verdict.odd_ones, count = ones),
        Reason::OnlyOnes { ones } => return say!(verdict.even_ones, count = ones),
        Reason::OneLargeHeap { .. } => return say!(verdict.one_large_heap),
        _ if ending == Ending::Misere => say!(verdict.as_in_normal_play),
        _ => String::new(),
    };
    paragraph([exception, balance(position)])
}

/// Which columns are odd, and the nim-sum that they make.
pub fn balance(position: &Position) -> String {
    match position.nim_sum() {
        0 => say!(verdict.balanced),
        sum if sum.count_ones() > 8 => say!(verdict.many_unbalanced, count = sum.count_ones(), sum),
        sum => {
            let columns = listed(binary::powers(sum).map(|power| say!(general.column, power)));
            say!(verdict.unbalanced, count = sum.count_ones(), columns, sum)
        }
    }
}

/// The winning moves, or the news that there are none, a sentence each.
pub fn moves(position: &Position, ending: Ending) -> impl Iterator<Item = String> + '_ {
    let moves = position.winning_moves(ending);
    let count = match moves.len() {
        0 if position.is_over() => None,
        0 => Some(say!(verdict.no_winning_move)),
        count => Some(say!(verdict.winning_moves, count)),
    };
    count.into_iter().chain(moves.into_iter().map(|mv| advice(position, mv)))
}

/// The name of the row under a table of binary digits.
pub fn nim_sum_label() -> String {
    say!(general.nim_sum)
}

/// The warning that goes with a table of digits at the end of a misère game.
pub fn nim_sum_is_no_guide() -> String {
    say!(verdict.no_guide)
}

/// A day, with its month as a word.
pub fn date(nimbook_course::Date(year, month, day): nimbook_course::Date) -> String {
    let months = say!(general.months);
    let month = months.split('|').nth(usize::from(month).wrapping_sub(1)).unwrap_or_default();
    say!(general.date, day, month, year)
}
