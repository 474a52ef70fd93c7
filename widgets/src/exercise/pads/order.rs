//! Building a proof from its shuffled steps.

use maud::{Markup, html};
use nimbook_course::Answer;

use super::{Pad, Question};
use crate::{Action, exercise::question::letter, words::joined};

pub struct Order {
    count: usize,
    /// The steps used so far, in order.
    proof: Vec<u8>,
}

impl Order {
    pub fn new(count: usize, last: Option<&Answer>) -> Self {
        let proof = match last {
            Some(Answer::Steps(steps)) => steps.iter().copied().take(count).collect(),
            _ => Vec::new(),
        };
        Self { count, proof }
    }

    fn unused(&self) -> impl Iterator<Item = u8> {
        (0..self.count as u8).filter(|step| !self.proof.contains(step))
    }
}

fn text(question: &Question, step: u8) -> Markup {
    html! { b { (letter(step.into())) } " " span { (question.line(step.into())) } }
}

impl Pad for Order {
    fn update(&mut self, action: &Action) {
        match *action {
            Action::Pick(step) if self.proof.contains(&(step as u8)) => {
                self.proof.retain(|&used| used != step as u8)
            }
            Action::Pick(step) if step < self.count => self.proof.push(step as u8),
            _ => {}
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        if self.proof.is_empty() {
            Err(say!(exercise.choose_steps))
        } else {
            Ok(Answer::Steps(self.proof.clone()))
        }
    }

    fn view(&self, question: &Question, open: bool) -> Markup {
        let button = |step: u8| {
            html! {
                li { button.step type="button" data-action="pick" data-value=(step) aria-disabled=[(!open).then_some("true")] { (text(question, step)) } }
            }
        };
        html! {
            div.tray {
                p.aside aria-live="polite" {
                    @if self.proof.is_empty() { (say!(exercise.proof_empty)) }
                    @else { (say!(exercise.proof_so_far, steps = joined(self.proof.iter().map(|&step| letter(step.into())), ", "))) }
                }
                ol.plain { @for &step in &self.proof { (button(step)) } }
            }
            ul.plain aria-label=(say!(exercise.unused_steps)) { @for step in self.unused() { (button(step)) } }
        }
    }

    fn on_paper(&self, question: &Question) -> Markup {
        html! { ul.plain { @for step in self.unused() { li { (text(question, step)) } } } }
    }
}
