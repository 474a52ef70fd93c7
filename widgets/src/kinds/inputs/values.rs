//! Filling in a Grundy value for each of several heaps or points.

use maud::{Markup, html};
use nimbook_course::Answer;
use nimbook_engine::Position;

use super::Input;
use crate::{action::Action, parts::controls::select};

/// Draws what is asked about with the values given so far, or on paper with none.
type Draw = Box<dyn Fn(Option<&[Option<u64>]>) -> Markup>;

pub struct ValueFields {
    names: Vec<String>,
    values: Vec<Option<u64>>,
    picture: Draw,
}

impl ValueFields {
    pub fn new(names: Vec<String>, last: Option<&Answer>, picture: Draw) -> Self {
        let given = if let Some(Answer::Heaps(values)) = last { values.sizes() } else { &[] };
        Self {
            values: (0..names.len()).map(|place| given.get(place).copied()).collect(),
            names,
            picture,
        }
    }
}

impl Input for ValueFields {
    fn update(&mut self, action: &Action) {
        for (place, value) in self.values.iter_mut().enumerate() {
            *value =
                action.sets(&format!("value{place}")).map_or(*value, |chosen| chosen.parse().ok());
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        let values = self.values.iter().copied().collect::<Option<Position>>();
        values.map(Answer::Heaps).ok_or_else(|| {
            say!(strip.blank, count = self.values.iter().filter(|value| value.is_none()).count())
        })
    }

    fn view(&self, open: bool) -> Markup {
        let numbers = (0..=self.values.len()).map(|value| (value.to_string(), value.to_string()));
        let options: Vec<_> = [(String::new(), "?".into())].into_iter().chain(numbers).collect();
        html! {
            ((self.picture)(Some(&self.values)))
            fieldset.values disabled[!open] {
                @for (place, value) in self.values.iter().enumerate() {
                    (select(&format!("value{place}"), &self.names[place], &value.map(|value| value.to_string()).unwrap_or_default(), &options))
                }
            }
        }
    }

    fn on_paper(&self) -> Markup {
        (self.picture)(None)
    }
}
