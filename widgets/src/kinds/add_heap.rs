//! Adding one heap that makes a position lost.

use maud::{Markup, html};
use nimbook_course::{
    Answer, LARGEST_HEAP,
    kinds::{Kind, add_heap::AddHeap},
};
use nimbook_engine::Position;

use super::{
    Correction, KindView,
    inputs::{Input, number::NumberInput},
    keys::Keys,
    question::Posed,
    reasons,
};
use crate::{
    action::Action,
    games::hints::Goal,
    parts::{controls::Button, heap_board::HeapBoard},
};

impl KindView for AddHeap {
    fn names() -> &'static [&'static str] {
        &["add-heap"]
    }

    fn limits() -> &'static str {
        "it has up to 7 heaps of 31"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        keys.take_rule().needed("heaps").map(Self)
    }

    fn title(&self) -> String {
        say!(kind.add_heap)
    }

    fn minutes(&self) -> u32 {
        2
    }

    fn instruction(&self) -> String {
        say!(ask.add_heap)
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        Box::new(NewHeap(self.0.clone(), NumberInput::new(posed.picture(&self.0), last)))
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        posed.game_view().nudge(&posed.asking(Goal::AddHeap, self.boards()))
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        posed.game_view().method(&posed.asking(Goal::AddHeap, self.boards()))
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        let grown = self.0.with(solution.number().unwrap_or(0));
        html! { (self.key(posed, solution)) (reasons::picture(posed, &grown)) p { (reasons::because(posed, &grown)) } }
    }

    fn praise(&self, posed: &Posed<'_>, answer: &Answer, _: bool) -> String {
        reasons::leaves_lost(posed, &self.0.with(answer.number().unwrap_or(0)))
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        Some(reasons::punishment(posed, String::new(), self.mark(&posed.game, answer)?.err()?))
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.number().map(|size| say!(answer.heap, size))
    }
}

/// The heaps that are there, and the size of the new one, which appears beside them as it is typed.
struct NewHeap(Position, NumberInput);

impl NewHeap {
    fn size(&self) -> Result<u64, String> {
        Some(self.1.read()?)
            .filter(|size| (1..=LARGEST_HEAP).contains(size))
            .ok_or_else(|| say!(exercise.heap_range, limit = LARGEST_HEAP))
    }
}

impl Input for NewHeap {
    fn update(&mut self, action: &Action) {
        self.1.update(action);
        let size = self.size().unwrap_or(0);
        match action.command().0 {
            "more" => self.1.field.text = LARGEST_HEAP.min(size + 1).to_string(),
            "fewer" => self.1.field.text = size.saturating_sub(1).max(1).to_string(),
            _ => {}
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        self.size().map(Answer::of_number)
    }

    fn view(&self, open: bool) -> Markup {
        html! {
            (HeapBoard::still(&self.0.with(self.size().unwrap_or(0))))
            div.entry {
                (self.1.field.field(&say!(exercise.new_heap), open))
                (Button::command("fewer", say!(exercise.fewer)).repeatable().enabled(open))
                (Button::command("more", say!(exercise.more)).repeatable().enabled(open))
            }
        }
    }

    fn on_paper(&self) -> Markup {
        self.1.on_paper()
    }
}
