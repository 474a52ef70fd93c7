//! Choosing one from a list.

use maud::{Markup, html};
use nimbook_course::Answer;

use super::Input;
use crate::{action::Action, parts::controls::radio};

pub struct Options {
    labels: Vec<Markup>,
    chosen: Option<usize>,
    /// What stands above the list, which may depend on the choice.
    picture: Box<dyn Fn(Option<usize>) -> Markup>,
}

impl Options {
    pub fn new(
        labels: Vec<Markup>,
        last: Option<&Answer>,
        picture: impl Fn(Option<usize>) -> Markup + 'static,
    ) -> Self {
        Self {
            labels,
            chosen: last.and_then(Answer::number).map(|place| place as usize),
            picture: Box::new(picture),
        }
    }
}

impl Input for Options {
    fn update(&mut self, action: &Action) {
        let place = action.sets("option").and_then(|value| value.parse().ok());
        self.chosen = place.filter(|&place| place < self.labels.len()).or(self.chosen);
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        Ok(Answer::of_number(self.chosen.ok_or_else(|| say!(exercise.choose_option))? as u64))
    }

    fn view(&self, open: bool) -> Markup {
        html! {
            ((self.picture)(self.chosen))
            div.choices role="radiogroup" aria-label=(say!(exercise.options)) {
                @for (place, label) in self.labels.iter().enumerate() { (radio("option", place, label, self.chosen == Some(place), open)) }
            }
        }
    }

    fn on_paper(&self) -> Markup {
        html! { ul.plain { @for label in &self.labels { li { (label) } } } }
    }
}
