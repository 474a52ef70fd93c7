//! Positions made of single counters, under both endings.

use maud::{Markup, html};
use nimbook_engine::{Ending, Outcome, Position};
use serde::{Deserialize, Serialize};

use crate::{
    names,
    stepper::{Calculation, Frame, tray},
    typing::only,
    words::joined,
};

/// The family is drawn this far. A larger number of heaps gets one more row.
const MOST_DRAWN: u64 = 6;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllOnes {
    numbers: Position,
}

impl Calculation for AllOnes {
    fn title(&self) -> String {
        say!(ones.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(ones.prompt)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        // Some readers will type the position itself.
        let last = if numbers.largest() == 1 { numbers.ones() as u64 } else { only(numbers)? };
        if last == 0 {
            return Err(say!(input.no_counters));
        }
        let rows: Vec<u64> =
            (1..=last.min(MOST_DRAWN)).chain((last > MOST_DRAWN).then_some(last)).collect();
        let sentence = |count: u64| match outcome(count, Ending::Misere) {
            Outcome::Lost => say!(ones.odd, count),
            Outcome::Won => say!(ones.even, count),
        };
        let mut frames: Vec<_> =
            rows.iter().map(|&count| Frame::new(table(&rows, count), sentence(count))).collect();
        frames.push(Frame::new(table(&rows, last), say!(ones.result)));
        Ok(frames)
    }
}

/// Each round of play takes two heaps of one, so any number of them ends like one or two.
fn outcome(count: u64, ending: Ending) -> Outcome {
    (0..2 - count % 2).map(|_| 1).collect::<Position>().as_nim().outcome(ending)
}

fn table(rows: &[u64], current: u64) -> Markup {
    tray(html! {
        table.ones {
            thead { tr {
                th scope="col" { (say!(ones.heaps)) }
                @for ending in Ending::BOTH { th scope="col" { (names::ending(ending)) } }
            } }
            tbody {
                @for &count in rows {
                    tr.later[count > current] aria-current=[(count == current).then_some("step")] {
                        th scope="row" {
                            @if count <= MOST_DRAWN { (joined((0..count).map(|_| 1), ", ")) } @else { (say!(ones.many, count)) }
                        }
                        @for outcome in Ending::BOTH.map(|ending| outcome(count, ending)) {
                            td { span.node data-outcome=(outcome.name()) { b { (names::outcome(outcome)) } } }
                        }
                    }
                }
            }
        }
    })
}
