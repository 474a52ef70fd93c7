//! A number or a position that the reader types. Heaps appear on a board as they do.

use maud::{Markup, html};
use nimbook_course::{Answer, LARGEST_HEAP, Task};
use nimbook_engine::Position;

use super::{Pad, Question};
use crate::{
    Action, explain,
    games::scene::Scene,
    parts::{
        board::{self, Board},
        controls::{Button, Entry},
    },
};

/// No exercise has a larger answer than this, even added up in the ordinary way.
const LARGEST_ANSWER: u64 = 9999;

pub struct Typed {
    task: Task,
    entry: Entry,
}

impl Typed {
    pub fn new(task: Task, last: Option<&Answer>) -> Self {
        let text = match last {
            Some(Answer::Number(number)) => number.to_string(),
            Some(Answer::Heaps(position)) => position.joined(" "),
            _ => String::new(),
        };
        Self { task, entry: Entry { text, problem: None } }
    }

    fn read(&self) -> Result<Answer, String> {
        let text = &self.entry.text;
        let number = || match *explain::read(text)?.sizes() {
            [number] => Ok(number),
            ref numbers => Err(say!(input.one_number, count = numbers.len())),
        };
        let number = match self.task {
            _ if text.trim().is_empty() => return Err(say!(exercise.type_answer)),
            Task::Counterexample(_, count) => {
                let position = board::read(text)?
                    .sizes()
                    .iter()
                    .copied()
                    .filter(|&size| size > 0)
                    .collect::<Position>();
                let enough = position.sizes().len() >= count.into();
                return if enough {
                    Ok(Answer::Heaps(position))
                } else {
                    Err(say!(feedback.too_few_heaps))
                };
            }
            Task::AddHeap(..) => Some(number()?)
                .filter(|size| (1..=LARGEST_HEAP).contains(size))
                .ok_or_else(|| say!(exercise.heap_range, limit = LARGEST_HEAP))?,
            _ => Some(number()?)
                .filter(|&number| number <= LARGEST_ANSWER)
                .ok_or_else(|| say!(input.too_large, text = text.trim(), limit = LARGEST_ANSWER))?,
        };
        Ok(Answer::Number(number as u16))
    }

    fn board(&self) -> Markup {
        html! { @if let Some((position, _)) = self.task.board() { (Scene::still(&self.task.rulebook(), position)) } }
    }

    /// The size of the heap that is being added, or 0 for none yet.
    fn added(&self) -> u64 {
        match self.read() {
            Ok(Answer::Number(size)) => size.into(),
            _ => 0,
        }
    }
}

impl Pad for Typed {
    fn update(&mut self, action: &Action) {
        self.entry.update(action);
        match action.command().0 {
            "more" => self.entry.text = LARGEST_HEAP.min(self.added() + 1).to_string(),
            "fewer" => self.entry.text = self.added().saturating_sub(1).max(1).to_string(),
            _ => {}
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        self.read()
    }

    fn view(&self, _: &Question, open: bool) -> Markup {
        html! {
            @match &self.task {
                Task::AddHeap(position, _) => {
                    (Board::still(&position.with(self.added())))
                    div.entry {
                        (self.entry.field(&say!(exercise.new_heap), open))
                        (Button::command("fewer", say!(exercise.fewer)).repeatable().enabled(open))
                        (Button::command("more", say!(exercise.more)).repeatable().enabled(open))
                    }
                }
                Task::In(..) | Task::Value(_) => { (self.board()) div.entry { (self.entry.field(&say!(exercise.your_number), open)) } }
                Task::Counterexample(..) => { div.entry { (self.entry.field(&say!(exercise.your_heaps), open)) }
                    @if let Ok(position) = board::read(&self.entry.text) { div.below { (Board::still(&position)) } }
                }
                _ => { div.entry { (self.entry.field(&say!(exercise.your_number), open)) } }
            }
        }
    }

    fn on_paper(&self, _: &Question) -> Markup {
        self.board()
    }
}
