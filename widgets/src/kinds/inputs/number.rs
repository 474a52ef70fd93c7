//! A whole number that the reader types.

use maud::{Markup, html};
use nimbook_course::Answer;

use super::Input;
use crate::{action::Action, parts::controls::NumbersField, typing};

/// No answer about a board or a sum is larger than this, even added up in the ordinary way.
const LARGEST_ANSWER: u64 = 9999;

pub struct NumberInput {
    pub field: NumbersField,
    /// What stands above the field.
    pub picture: Markup,
    pub largest: u64,
}

impl NumberInput {
    pub fn new(picture: Markup, last: Option<&Answer>) -> Self {
        let text =
            last.and_then(Answer::number).map(|number| number.to_string()).unwrap_or_default();
        Self { field: NumbersField { text, problem: None }, picture, largest: LARGEST_ANSWER }
    }

    /// The number in the field, however large.
    pub fn read(&self) -> Result<u64, String> {
        match self.field.text.trim() {
            "" => Err(say!(exercise.type_answer)),
            text => typing::only(&typing::read_for_one(text)?),
        }
    }
}

impl Input for NumberInput {
    fn update(&mut self, action: &Action) {
        self.field.update(action);
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        let too_large =
            || say!(input.too_large, text = self.field.text.trim(), limit = self.largest);
        Some(self.read()?)
            .filter(|&number| number <= self.largest)
            .map(Answer::of_number)
            .ok_or_else(too_large)
    }

    fn view(&self, open: bool) -> Markup {
        html! { (self.picture) div.entry { (self.field.field(&say!(exercise.your_number), open)) } }
    }

    fn on_paper(&self) -> Markup {
        self.picture.clone()
    }
}
