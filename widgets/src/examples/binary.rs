//! From a heap of counters to its binary digits, largest group first.

use maud::html;
use nimbook_engine::{Position, binary};
use serde::{Deserialize, Serialize};

use crate::{
    parts::{
        columns::{BinaryRow, Columns},
        groups::{Groups, MOST_DRAWN},
    },
    stepper::{Calculation, Frame, tray},
    typing::only,
    words::joined,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Binary {
    numbers: Position,
}

impl Calculation for Binary {
    fn title(&self) -> String {
        say!(binary.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(stepper.number)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        let number = only(numbers)?;
        let picture = |gathered: u64, focus| {
            tray(html! {
                (Groups { size: number, gathered, paired: 0, drawn: number <= MOST_DRAWN })
                (Columns::new(vec![BinaryRow { unknown: !gathered, ..BinaryRow::of(number) }], focus))
            })
        };
        if number == 0 {
            return Ok(vec![Frame::new(picture(1, 0), say!(binary.zero))]);
        }
        let mut frames = vec![Frame::new(picture(0, 0), say!(binary.start, count = number))];
        let mut gathered = 0;
        for power in binary::columns(number) {
            let loose = number & !gathered;
            let sentence = match binary::has(number, power) {
                true if gathered == 0 => say!(binary.largest, power, loose, left = loose - power),
                true => say!(binary.fits, power, loose, left = loose - power),
                false => say!(binary.too_big, power, loose),
            };
            gathered |= power;
            frames.push(Frame::new(picture(gathered, power), sentence));
        }
        let (powers, digits) = (joined(binary::powers(number), " + "), format!("{number:b}"));
        frames.push(Frame::new(picture(gathered, 0), say!(binary.result, number, powers, digits)));
        Ok(frames)
    }
}
