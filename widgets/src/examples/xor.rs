//! A nim-sum, column by column.

use nimbook_engine::{Position, binary};
use serde::{Deserialize, Serialize};

use crate::{
    parts::columns::{BinaryRow, Columns},
    stepper::{Calculation, Frame, tray},
    words::joined,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Xor {
    numbers: Position,
}

impl Calculation for Xor {
    fn title(&self) -> String {
        say!(xor.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(stepper.numbers)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        let sum = numbers.nim_sum();
        let picture = |known: u64, focus| {
            let rows = numbers.sizes().iter().copied().map(BinaryRow::of);
            let result =
                BinaryRow { label: "⊕ ?".into(), unknown: !known, ..BinaryRow::sum(sum) };
            tray(Columns::new(rows.chain([result]).collect(), focus))
        };
        let mut frames = vec![Frame::new(picture(0, 0), say!(xor.start))];
        let mut known = 0;
        for power in binary::columns(numbers.largest()).rev() {
            known |= power;
            let count = numbers.ones_in_column(power);
            let sentence = match count {
                0 => say!(xor.none, power),
                _ if binary::has(sum, power) => say!(xor.odd, power, count),
                _ => say!(xor.even, power, count),
            };
            frames.push(Frame::new(picture(known, power), sentence));
        }
        let width = binary::width(numbers.largest()) as usize;
        let digits = |number: &u64| format!("{number:0width$b}");
        let sentence = say!(
            xor.result,
            binary = joined(numbers.sizes().iter().map(digits), " ⊕ "),
            digits = digits(&sum),
            numbers = numbers.joined(" ⊕ "),
            sum,
        );
        frames.push(Frame::new(tray(Columns::summing(numbers.sizes())), sentence));
        Ok(frames)
    }
}
