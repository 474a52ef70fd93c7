//! Marking one move, or several, on a board.

use maud::{Markup, html};
use nimbook_course::{Answer, Take, Task};
use nimbook_engine::{Move, Position};

use super::{Pad, Question};
use crate::{
    Action, explain,
    parts::{
        board::{Access, Board},
        controls::Button,
    },
    words::paragraph,
};

pub struct Marks {
    position: Position,
    several: bool,
    /// The moves marked. An empty list says that no move wins, and `None` says nothing yet.
    chosen: Option<Vec<Move>>,
}

impl Marks {
    pub fn new(task: &Task, last: Option<&Answer>) -> Self {
        let position = task.board().map(|(position, _)| position.clone()).unwrap_or_default();
        let chosen = match last {
            Some(Answer::Moves(takes)) => {
                Some(takes.iter().filter_map(|take| take.on(&position)).collect())
            }
            _ => None,
        };
        Self { position, several: matches!(task, Task::AllMoves(..)), chosen }
    }

    /// No heap has two winning moves, so a new mark replaces any other in its heap.
    fn mark(&mut self, mv: Move) {
        let mut chosen = self.chosen.take().unwrap_or_default();
        let unmark = self.several && chosen.contains(&mv);
        chosen.retain(|other| self.several && other.heap() != mv.heap());
        if !unmark {
            chosen.insert(
                chosen.partition_point(|other| other.heap().index() < mv.heap().index()),
                mv,
            );
        }
        self.chosen = Some(chosen).filter(|chosen| !chosen.is_empty());
    }
}

/// The sentence under a board on which moves are marked before they are made.
pub fn marked(position: &Position, moves: &[Move], several: bool) -> Markup {
    let sentence = match moves {
        [] if several => say!(exercise.mark_several),
        [] => say!(exercise.mark_one),
        _ => paragraph(moves.iter().map(|&mv| explain::advice(position, mv))),
    };
    html! { p.aside.chosen aria-live="polite" { (sentence) } }
}

impl Pad for Marks {
    fn update(&mut self, action: &Action) {
        if let &Action::Take { heap, count } = action {
            self.position.take(heap, count).into_iter().for_each(|mv| self.mark(mv));
        } else if action.command().0 == "none" {
            self.chosen = Some(Vec::new());
        }
    }

    fn confirm(&mut self) -> Result<Option<Answer>, String> {
        let chosen = self.chosen.as_ref().ok_or_else(|| say!(exercise.choose_move))?;
        Ok(Some(Answer::Moves(chosen.iter().copied().map(Take::from).collect())))
    }

    fn view(&self, question: &Question, open: bool) -> Markup {
        let chosen = self.chosen.as_deref().unwrap_or_default();
        let access = if open { Access::Choosing } else { Access::Waiting };
        html! {
            (Board { access, marked: chosen.to_vec(), ..Board::still(&self.position) })
            (marked(&self.position, chosen, self.several))
            @if matches!(question.task, Task::MoveIfAny(..)) {
                div.bar { (Button::command("none", say!(exercise.no_move)).pressed(self.chosen == Some(Vec::new())).enabled(open)) }
            }
        }
    }

    fn on_paper(&self, _: &Question) -> Markup {
        html! { (Board::still(&self.position)) }
    }
}
