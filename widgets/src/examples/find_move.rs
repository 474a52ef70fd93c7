//! Finding every winning move of normal play: by adding the nim-sum, or by its leading digit.

use maud::{Markup, html};
use nimbook_engine::{Ending, Move, Position, Rulebook, binary};
use serde::{Deserialize, Serialize};

use crate::{
    games::describe,
    parts::{
        columns::{BinaryRow, Columns, balance},
        heap_board::{self, HeapBoard},
    },
    stepper::{Calculation, Frame, tray},
    words::{listed, paragraph},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FindMove {
    numbers: Position,
    #[serde(default)]
    way: Way,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Way {
    Adding,
    LeadingDigit,
    #[default]
    Both,
}

impl Calculation for FindMove {
    fn title(&self) -> String {
        say!(find.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(stepper.heaps)
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending::Normal)
    }

    fn frames(&self, position: &Position) -> Result<Vec<Frame>, String> {
        let start = picture(position, None, Columns::summing(position.sizes()));
        let mut frames = vec![Frame::new(&start, balance(position))];
        if position.nim_sum() == 0 {
            frames.push(Frame::new(start, say!(find.lost)));
            return Ok(frames);
        }
        if self.way != Way::LeadingDigit {
            frames.extend(by_adding(position));
        }
        if self.way != Way::Adding {
            frames.extend(by_leading_digit(position));
        }
        Ok(frames)
    }
}

/// The counters, where they fit a board, above their digits.
fn picture(position: &Position, marked: Option<Move>, columns: Columns) -> Markup {
    html! {
        div.pair {
            @if heap_board::fits(position).is_ok() { (HeapBoard { marked: Vec::from_iter(marked), ..HeapBoard::still(position) }) }
            (tray(columns))
        }
    }
}

fn by_adding(position: &Position) -> Vec<Frame> {
    let sum = position.nim_sum();
    let moves = position.as_nim().winning_moves(Ending::Normal);
    let mut columns = Columns::summing(position.sizes());
    let mut frames = Vec::new();
    let shown =
        |rows: &[BinaryRow], marked| picture(position, marked, Columns::new(rows.to_vec(), 0));
    for heap in position.heaps() {
        let (size, target) = (heap.size(), binary::nim_sum([heap.size(), sum]));
        let mv = heap.reduce_to(target);
        let (remark, sentence) = match mv {
            Some(_) => (say!(find.smaller, target), say!(find.shrinks, size, sum, target)),
            None => (say!(find.larger, target), say!(find.grows, size, sum, target)),
        };
        columns.rows[heap.index()].remark = remark;
        frames.push(Frame::new(shown(&columns.rows, mv), sentence));
    }
    let sentence = describe::moves(&Rulebook::nim(Ending::Normal), position);
    frames.push(Frame::new(shown(&columns.rows, moves.first().copied()), sentence).printed());
    frames
}

fn by_leading_digit(position: &Position) -> Vec<Frame> {
    let sum = position.nim_sum();
    let power = binary::leading(sum).unwrap_or_default();
    let mut columns = Columns { focus: power, ..Columns::summing(position.sizes()) };
    for heap in position.heaps_with(power) {
        columns.rows[heap.index()].ringed = power;
    }
    let sizes = listed(position.heaps_with(power).map(|heap| heap.size()));
    let sentence = say!(find.leading, power, sizes, count = position.ones_in_column(power));
    let mut frames = vec![Frame::new(picture(position, None, columns), sentence).printed()];
    for mv in position.as_nim().balancing_moves() {
        let mut columns = Columns::summing(position.after(mv).sizes());
        let (from, to) = (mv.heap().size(), mv.left());
        columns.rows[mv.heap().index()] =
            BinaryRow { label: format!("{from} → {to}"), ringed: sum, ..BinaryRow::of(to) };
        // The table keeps its width even when the move empties its highest column.
        columns.largest = position.largest();
        let sentence = paragraph([
            say!(find.flip, from, to),
            describe::advice(&Rulebook::nim(Ending::Normal), position, &position.after(mv)),
        ]);
        frames.push(Frame::new(picture(position, Some(mv), columns), sentence));
    }
    frames
}
