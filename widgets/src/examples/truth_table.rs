//! The four cases of XOR, and then a column of digits worked through with them.

use maud::{Markup, html};
use nimbook_engine::{Position, binary::nim_sum};
use serde::{Deserialize, Serialize};

use crate::stepper::{Calculation, Frame};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TruthTable {
    numbers: Position,
}

const CASES: [[u64; 2]; 4] = [[0, 0], [0, 1], [1, 0], [1, 1]];

impl Calculation for TruthTable {
    fn title(&self) -> String {
        say!(truth.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(truth.prompt)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        if numbers.largest() > 1 {
            return Err(say!(truth.not_a_digit, number = numbers.largest()));
        }
        let digits = numbers.sizes();
        let picture = |known, case, used| picture(known, case, digits, used);
        let sentences =
            [say!(truth.neither), say!(truth.second), say!(truth.first), say!(truth.both)];
        let mut frames: Vec<_> = (CASES.into_iter().zip(sentences).enumerate())
            .map(|(index, (case, sentence))| {
                Frame::new(picture(index + 1, Some(case), 0), sentence)
            })
            .collect();
        for (used, &digit) in digits.iter().enumerate().skip(1) {
            let before = nim_sum(digits[..used].iter().copied());
            let after = nim_sum([before, digit]);
            let sentence = match used {
                1 => say!(truth.begin, before, digit, after),
                _ => say!(truth.go_on, before, digit, after),
            };
            frames.push(Frame::new(picture(4, Some([before, digit]), used + 1), sentence));
        }
        let count = numbers.ones();
        let result =
            if numbers.nim_sum() == 0 { say!(truth.even, count) } else { say!(truth.odd, count) };
        frames.push(Frame::new(picture(4, None, digits.len()), result));
        Ok(frames)
    }
}

/// The table with `known` rows filled in, beside the digits of which `used` have been added up.
fn picture(known: usize, current: Option<[u64; 2]>, digits: &[u64], used: usize) -> Markup {
    let lamp = |digit: u64| html! { span.digit.on[digit == 1] { (digit) } };
    html! {
        div.tray.truth {
            table {
                thead { tr { th scope="col" { "a" } th scope="col" { "b" } th scope="col" { "a ⊕ b" } } }
                tbody {
                    @for (index, case) in CASES.into_iter().enumerate() {
                        tr aria-current=[(current == Some(case)).then_some("step")] {
                            td { (lamp(case[0])) }
                            td { (lamp(case[1])) }
                            td { @if index < known { (lamp(nim_sum(case))) } @else { "?" } }
                        }
                    }
                }
            }
            p.chain.later[used == 0] {
                @for (index, &digit) in digits.iter().enumerate() {
                    span.waiting[index >= used] { @if index > 0 { " ⊕ " } (lamp(digit)) }
                }
                " = "
                @if used == digits.len() { (lamp(nim_sum(digits.iter().copied()))) } @else { span.digit { "?" } }
            }
        }
    }
}
