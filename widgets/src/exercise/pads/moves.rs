//! Marking one move, or several, on a board.

use maud::{Markup, html};
use nimbook_course::{Answer, Take, Task};
use nimbook_engine::{Position, Rulebook};

use super::{Pad, Question};
use crate::{
    Action,
    games::scene::{Hand, Scene},
    parts::{board::Access, controls::Button},
    tell,
    words::paragraph,
};

pub struct Marks {
    rulebook: Rulebook,
    position: Position,
    several: bool,
    hand: Hand,
    /// What the marked moves leave. An empty list says that no move wins, and `None` says nothing yet.
    chosen: Option<Vec<Position>>,
}

impl Marks {
    pub fn new(task: &Task, last: Option<&Answer>) -> Self {
        let (rulebook, position) = (
            task.rulebook(),
            task.board().map(|(position, _)| position.clone()).unwrap_or_default(),
        );
        let chosen = match last {
            Some(Answer::Moves(takes)) => {
                Some(takes.iter().filter_map(|take| take.on(&rulebook, &position)).collect())
            }
            _ => None,
        };
        Self {
            rulebook,
            position,
            several: matches!(task.plain(), Task::AllMoves(..)),
            hand: Hand::default(),
            chosen,
        }
    }

    fn take(&self, next: &Position) -> Take {
        Take::of(&self.rulebook, &self.position, next)
    }

    /// No Nim heap has two winning moves, so there a new mark replaces any other in its heap.
    fn mark(&mut self, next: Position) {
        let heap = |next: &Position| {
            tell::taking(&self.rulebook, &self.position, next).map(|mv| mv.heap())
        };
        let mut chosen = self.chosen.clone().unwrap_or_default();
        let unmark = self.several && chosen.contains(&next);
        chosen.retain(|other| {
            self.several
                && *other != next
                && heap(other).is_none_or(|other| Some(other) != heap(&next))
        });
        if !unmark {
            chosen
                .insert(chosen.partition_point(|other| self.take(other) < self.take(&next)), next);
        }
        self.chosen = Some(chosen).filter(|chosen| !chosen.is_empty());
    }
}

/// The sentence under a board on which moves are marked before they are made.
pub fn marked(
    rulebook: &Rulebook,
    position: &Position,
    moves: &[Position],
    several: bool,
) -> Markup {
    let sentence = match moves {
        [] if !rulebook.is_nim() => tell::how(rulebook),
        [] if several => say!(exercise.mark_several),
        [] => say!(exercise.mark_one),
        _ => paragraph(moves.iter().map(|next| tell::advice(rulebook, position, next))),
    };
    html! { p.aside.chosen aria-live="polite" { (sentence) } }
}

impl Pad for Marks {
    fn update(&mut self, action: &Action) {
        let choose = if self.several { Hand::make } else { Hand::choose };
        match choose(&mut self.hand, &self.rulebook, &self.position, action) {
            Some(next) => self.mark(next),
            None if action.command().0 == "none" => {
                (self.chosen, self.hand) = (Some(Vec::new()), Hand::default())
            }
            None if !self.several && matches!(action, Action::Pick(_) | Action::Take { .. }) => {
                self.chosen = None
            }
            None => {}
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        let chosen = self.chosen.as_ref().ok_or_else(|| say!(exercise.choose_move))?;
        self.hand = Hand::default();
        Ok(Answer::Moves(chosen.iter().map(|next| self.take(next)).collect()))
    }

    fn view(&self, question: &Question, open: bool) -> Markup {
        let chosen = self.chosen.as_deref().unwrap_or_default();
        let access = if open { Access::Choosing } else { Access::Waiting };
        html! {
            (Scene { access, marked: chosen.to_vec(), picks: &self.hand.0, is_answer: true, ..Scene::still(&self.rulebook, &self.position) })
            (marked(&self.rulebook, &self.position, chosen, self.several))
            @if matches!(question.task.plain(), Task::MoveIfAny(..)) {
                div.bar { (Button::command("none", say!(exercise.no_move)).pressed(self.chosen == Some(Vec::new())).enabled(open)) }
            }
        }
    }

    fn on_paper(&self, _: &Question) -> Markup {
        html! { (Scene::still(&self.rulebook, &self.position)) }
    }
}
