//! Writing a number in binary, one digit at a time.

use maud::{Markup, html};
use nimbook_course::Answer;
use nimbook_engine::binary;

use super::Input;
use crate::{
    action::Action,
    parts::columns::{BinaryRow, Columns},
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
    /// A table in which `above` are to be added, or none, for an answer about as large as `largest`.
    pub fn new(above: &[u64], largest: u64, last: Option<&Answer>) -> Self {
        let last = last.and_then(Answer::number);
        let blank = if last.is_some() { 0 } else { u64::MAX };
        Self { above: above.into(), widest: 2 * largest, number: last.unwrap_or(0), blank }
    }

    fn table(&self, editable: bool) -> Markup {
        let label = if self.above.is_empty() { "=" } else { "⊕" }.into();
        let own = BinaryRow {
            label,
            number: self.number,
            unknown: self.blank,
            ruled: !self.above.is_empty(),
            editable,
            ..BinaryRow::default()
        };
        let rows = self.above.iter().copied().map(BinaryRow::of).chain([own]).collect();
        html! { div.tray { (Columns { rows, focus: 0, largest: self.widest }) } }
    }
}

impl Input for Digits {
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
        Ok(Answer::of_number(self.number))
    }

    fn view(&self, open: bool) -> Markup {
        html! { (self.table(open)) p.aside { (say!(exercise.press_digit)) } }
    }

    fn on_paper(&self) -> Markup {
        self.table(false)
    }
}
