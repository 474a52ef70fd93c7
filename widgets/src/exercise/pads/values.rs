//! Filling in Grundy values, for a row of heaps or the points of a graph.

use maud::{Markup, html};
use nimbook_course::{Answer, Task};
use nimbook_engine::Position;

use super::{Pad, Question};
use crate::{Action, beyond::graph::picture, exercise::letter, parts::controls::select};

pub struct Values(Vec<Option<u64>>);

impl Values {
    pub fn new(task: &Task, last: Option<&Answer>) -> Self {
        let given = |place: usize| {
            if let Some(Answer::Heaps(values)) = last {
                values.sizes().get(place).copied()
            } else {
                None
            }
        };
        Self((0..task.values().len()).map(given).collect())
    }

    fn graph(&self, task: &Task) -> Markup {
        html! { @if let Task::Graph(arrows) = task { (picture(arrows, &self.0, None)) } }
    }
}

fn name(task: &Task, place: usize) -> String {
    if matches!(task, Task::Graph(_)) {
        letter(place).into()
    } else {
        say!(strip.heap, size = place)
    }
}

impl Pad for Values {
    fn update(&mut self, action: &Action) {
        for (place, value) in self.0.iter_mut().enumerate() {
            *value =
                action.sets(&format!("value{place}")).map_or(*value, |chosen| chosen.parse().ok());
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        let values = self.0.iter().copied().collect::<Option<Position>>();
        values.map(Answer::Heaps).ok_or_else(|| {
            say!(strip.blank, count = self.0.iter().filter(|value| value.is_none()).count())
        })
    }

    fn view(&self, question: &Question, open: bool) -> Markup {
        let numbers = (0..=self.0.len()).map(|value| (value.to_string(), value.to_string()));
        let options: Vec<_> = [(String::new(), "?".into())].into_iter().chain(numbers).collect();
        html! {
            (self.graph(&question.task))
            fieldset.values disabled[!open] {
                @for (place, value) in self.0.iter().enumerate() {
                    (select(&format!("value{place}"), &name(&question.task, place), &value.map(|value| value.to_string()).unwrap_or_default(), &options))
                }
            }
        }
    }

    fn on_paper(&self, question: &Question) -> Markup {
        html! {
            (self.graph(&question.task))
            @if !matches!(question.task, Task::Graph(_)) { (crate::beyond::strip::strip(&vec![String::new(); self.0.len()], &|_| "")) }
        }
    }
}
