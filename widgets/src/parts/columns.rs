//! Numbers of any size, written one above another in binary.

use maud::{Markup, Render, html};
use nimbook_engine::{Position, binary};

use super::controls::scrolling;
use crate::words::listed;

/// The class that gives a power of two its colour, the same throughout the book.
pub fn colour(power: u64) -> &'static str {
    ["p0", "p1", "p2", "p3", "p4", "p5", "p6", "p7"][power.trailing_zeros() as usize % 8]
}

/// A power of two in a narrow space.
pub fn place_value(power: u64) -> Markup {
    html! { @if power < 1000 { (power) } @else { "2" sup { (power.trailing_zeros()) } } }
}

/// With more columns than this, each number stands above its digits, where it stays in sight as they scroll.
const MOST_BESIDE: usize = 8;
/// The same, where remarks need room too.
const MOST_BESIDE_REMARKS: usize = 5;

/// One number of the table.
#[derive(Clone, Default)]
pub struct BinaryRow {
    pub label: String,
    pub number: u64,
    /// The columns whose digits are still to be found.
    pub unknown: u64,
    /// The columns whose digits are ringed.
    pub ringed: u64,
    /// What stands to the right of the digits.
    pub remark: String,
    /// Whether a line is drawn above this row, as for a sum.
    pub ruled: bool,
    /// Whether each digit is a button, which picks its column.
    pub editable: bool,
    /// Whether it has no digits, and says instead how many 1s each column holds.
    pub is_count: bool,
}

impl BinaryRow {
    pub fn of(number: u64) -> Self {
        Self { label: number.to_string(), number, ..Self::default() }
    }

    /// A nim-sum under its line, with its odd columns ringed.
    pub fn sum(number: u64) -> Self {
        Self { ringed: number, ruled: true, label: format!("⊕ {number}"), ..Self::of(number) }
    }
}

pub struct Columns {
    pub rows: Vec<BinaryRow>,
    /// The column under discussion, or 0.
    pub focus: u64,
    /// The table is wide enough for this number.
    pub largest: u64,
}

impl Columns {
    pub fn new(rows: Vec<BinaryRow>, focus: u64) -> Self {
        Self { largest: rows.iter().map(|row| row.number).max().unwrap_or(0), rows, focus }
    }

    /// The numbers, and under them their nim-sum.
    pub fn summing(numbers: &[u64]) -> Self {
        let sum = BinaryRow::sum(binary::nim_sum(numbers.iter().copied()));
        Self::new(numbers.iter().copied().map(BinaryRow::of).chain([sum]).collect(), 0)
    }

    /// The numbers in binary, above a nim-sum that is still to be found.
    pub fn unsummed(numbers: &Position) -> Self {
        let blank = BinaryRow {
            label: "⊕ ?".into(),
            unknown: u64::MAX,
            ruled: true,
            ..BinaryRow::default()
        };
        Self::new(numbers.sizes().iter().copied().map(BinaryRow::of).chain([blank]).collect(), 0)
    }

    fn digit(&self, row: &BinaryRow, power: u64) -> Markup {
        let [unknown, one, ringed] =
            [row.unknown, row.number, row.ringed].map(|bits| binary::has(bits, power));
        let face = html! {
            @if row.is_count { span { (self.rows.iter().filter(|row| binary::has(row.number, power)).count()) } }
            @else if unknown { span { "·" } }
            @else if one { b.(colour(power)).ringed[ringed] { "1" } }
            @else { span.ringed[ringed] { "0" } }
        };
        html! {
            td.focus[power == self.focus] {
                @if row.editable {
                    @let digit = if unknown { say!(exercise.blank) } else { u8::from(one).to_string() };
                    button type="button" data-action="pick" data-value=(power)
                        aria-label=(say!(exercise.digit, power, digit)) { (face) }
                } @else {
                    (face)
                }
            }
        }
    }
}

impl Render for Columns {
    fn render(&self) -> Markup {
        let columns = binary::columns(self.largest);
        let count = columns.clone().count();
        let has_remarks = self.rows.iter().any(|row| !row.remark.is_empty());
        let is_wide = count > if has_remarks { MOST_BESIDE_REMARKS } else { MOST_BESIDE };
        let remarks = has_remarks && !is_wide;
        let table = html! {
            table.columns.wide[is_wide] {
                thead { tr {
                    @if !is_wide { td {} }
                    @for power in columns.clone() {
                        th.(colour(power)).focus[power == self.focus] scope="col" { (place_value(power)) }
                    }
                    @if remarks { td {} }
                } }
                tbody {
                    @for row in &self.rows {
                        @if is_wide {
                            tr.ruled[row.ruled] { td.number colspan=(count) { span { (row.label) " " span { (row.remark) } } } }
                        }
                        tr.ruled[row.ruled && !is_wide] {
                            @if !is_wide { th scope="row" { (row.label) } }
                            @for power in columns.clone() { (self.digit(row, power)) }
                            @if remarks { td.remark { (row.remark) } }
                        }
                    }
                }
            }
        };
        scrolling(&say!(board.columns), table)
    }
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

/// The place values that `number` needs, as a list in a sentence.
pub fn place_values(number: u64) -> String {
    listed(binary::columns(number))
}
