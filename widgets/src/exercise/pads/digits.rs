//! Writing a number in binary, one digit at a time.

use maud::{Markup, html};
use nimbook_course::{Answer, Task};
use nimbook_engine::binary;

use super::{Pad, Question};
use crate::{
    Action,
    parts::columns::{Columns, Row},
};

pub struct Digits {
    /// The numbers that stand above the line.
    above: Vec<u64>,
    /// The table has this number's columns: one more than the answer needs, so there is room to carry.
    widest: u64,
    number: u64,
    /// The columns that the reader has not filled in.
    blank: u64,
}

impl Digits {
    pub fn new(task: &Task, last: Option<u16>) -> Self {
        let (above, largest) = match *task {
            Task::SumDigits(ref numbers) => (numbers.sizes().to_vec(), numbers.largest()),
            Task::ToBinary(number) => (Vec::new(), number.into()),
            _ => (Vec::new(), 0),
        };
        Self {
            above,
            widest: 2 * largest,
            number: last.unwrap_or(0).into(),
            blank: if last.is_some() { 0 } else { u64::MAX },
        }
    }

    fn table(&self, editable: bool) -> Markup {
        let label = if self.above.is_empty() { "=" } else { "⊕" }.into();
        let own = Row {
            label,
            number: self.number,
            unknown: self.blank,
            ruled: !self.above.is_empty(),
            editable,
            ..Row::default()
        };
        let rows = self.above.iter().copied().map(Row::of).chain([own]).collect();
        html! { div.tray { (Columns { rows, focus: 0, largest: self.widest }) } }
    }
}

impl Pad for Digits {
    fn update(&mut self, action: &Action) {
        if let Some(power) =
            binary::columns(self.widest).find(|&power| *action == Action::Pick(power as usize))
        {
            self.number ^= power;
            self.blank &= !power;
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        // A nim-sum can be 0, but no number that is set for writing in binary is.
        if self.blank == u64::MAX && self.above.is_empty() {
            return Err(say!(exercise.choose_digits));
        }
        self.blank = 0;
        Ok(Answer::Number(self.number as u16))
    }

    fn view(&self, _: &Question, open: bool) -> Markup {
        html! { (self.table(open)) p.aside { (say!(exercise.press_digit)) } }
    }

    fn on_paper(&self, _: &Question) -> Markup {
        self.table(false)
    }
}
