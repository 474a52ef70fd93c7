//! An exercise in a chapter, on the book's numbers, on fresh ones, or on a student's own.

mod block;
mod feedback;
mod hints;
mod pads;
mod question;
mod recorded;
mod sheet;
mod values;

use maud::{Markup, html};
use nimbook_course::{Skill, Task, homework::Homework, progress::Entry};
use nimbook_engine::Piece;
use serde::{Deserialize, Serialize};

pub use self::{
    block::Block,
    feedback::{mistake_name, mistake_section},
    question::Question,
    sheet::Sheet,
};
pub(crate) use self::{block::arrows, question::letter};
use crate::{Action, Claims, Effect, Spec, View, Widget, World, parts::controls::Button};

/// An exercise as the page carries it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// The author's id.
    pub id: String,
    /// Its title, without its number.
    pub title: String,
    /// Whether it can be asked on other numbers.
    pub fresh: bool,
    /// The book's own numbers, with the author's words for them.
    pub question: Question,
}

impl Exercise {
    /// The question for `task`. The author's words fit only the book's own numbers.
    pub fn on(&self, task: Task) -> Question {
        if task == self.question.task {
            self.question.clone()
        } else {
            Question::plain(task, self.question.skill)
        }
    }

    /// About how many minutes it takes.
    pub fn minutes(&self) -> u32 {
        match self.question.task.plain() {
            Task::Strip(..) | Task::Values(_) | Task::Graph(_) => 4,
            Task::Beat(..)
            | Task::Order(_)
            | Task::Counterexample(..)
            | Task::Grid(..)
            | Task::Tree(..) => 4,
            Task::Choice(..) | Task::ToBinary(_) | Task::FromBinary(_) => 1,
            Task::Blunder(..) | Task::AllMoves(..) | Task::Verdicts(..) => 3,
            _ => 2,
        }
    }
}

/// A skill in words.
pub fn skill_name(skill: Skill) -> String {
    match skill {
        Skill::History => say!(skill.history),
        Skill::Rules => say!(skill.rules),
        Skill::Backwards => say!(skill.backwards),
        Skill::Binary => say!(skill.binary),
        Skill::NimSum => say!(skill.nim_sum),
        Skill::Verdict => say!(skill.verdict),
        Skill::Move => say!(skill.finding),
        Skill::Play => say!(skill.play),
        Skill::Misere => say!(skill.misere),
        Skill::Proof => say!(skill.proof),
        Skill::TakeAway => say!(skill.take_away),
        Skill::Disguises => say!(skill.disguises),
        Skill::Values => say!(skill.values),
        Skill::Splitting => say!(skill.splitting),
        Skill::NewIdeas => say!(skill.new_ideas),
    }
}

/// An exercise with the reader's work on it.
pub struct Answering {
    exercise: Exercise,
    /// The reader's own progress on it.
    entry: Entry,
    /// The assignment that sets it just now, and its place there.
    set: Option<(Homework, usize)>,
    sheet: Sheet,
}

impl Spec for Exercise {
    type Widget = Answering;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.question.task.pieces()
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Answering> {
        let entry = Entry::fresh(&self.id, &self.question.task, 0, false);
        let sheet = Sheet::new(self.question.clone(), entry.work.clone());
        Some(Answering { exercise: self, entry, set: None, sheet })
    }

    fn figure(answering: &Answering) -> Markup {
        answering.exercise.question.on_paper()
    }
}

impl Answering {
    fn load(&mut self, world: &mut World) {
        let Exercise { id, question, .. } = &self.exercise;
        let own = |solved| Entry::fresh(id, &question.task, 0, solved);
        let entry = match Entry::load(&world.shelf, id) {
            // The author has changed the exercise. What was done stays done.
            Some(entry) if entry.round == 0 && entry.task != question.task => own(entry.done),
            Some(entry) => entry,
            None => own(false),
        };
        let set = Homework::current(&world.shelf).and_then(|homework| {
            let place = homework.assignment.items.iter().position(|item| item.is(id))?;
            Some((homework, place))
        });
        // Stored work may be in a game that the author has since replaced, and that this page lacks.
        let is_foreign = |task: &Task| task.pieces() != question.task.pieces();
        let set_task =
            set.as_ref().map(|(homework, place)| &homework.assignment.items[*place].task);
        if !world.is_complete && (is_foreign(&entry.task) || set_task.is_some_and(is_foreign)) {
            return world.effects.push(Effect::Complete);
        }
        (self.entry, self.set) = (entry, set);
        let assigned = self.set.as_ref().and_then(|(homework, place)| {
            Some((homework.task(*place)?, homework.work_on(&world.shelf, *place)))
        });
        let (task, work) =
            assigned.unwrap_or_else(|| (self.entry.task.clone(), self.entry.work.clone()));
        self.sheet.show(self.exercise.on(task), work);
    }

    fn store(&mut self, world: &mut World) {
        match &self.set {
            Some((homework, place)) => {
                homework.store(&mut world.shelf, *place, self.sheet.work());
                self.entry.done |= self.sheet.is_right();
            }
            None => self.sheet.work().clone_into(&mut self.entry.work),
        }
        if self.entry.done || self.entry.work.is_begun() {
            self.entry.store(&mut world.shelf, &self.exercise.id);
        }
    }

    fn can_renew(&self) -> bool {
        self.exercise.fresh && self.set.is_none()
    }
}

impl Widget for Answering {
    fn update(&mut self, action: Action, world: &mut World) {
        let Exercise { id, question, .. } = &self.exercise;
        match action {
            Action::Refresh => self.load(world),
            Action::Shuffle if self.can_renew() => {
                Entry::fresh(
                    id,
                    &question.task,
                    self.entry.round.saturating_add(1),
                    self.entry.done,
                )
                .store(&mut world.shelf, id);
                self.load(world);
            }
            _ => {}
        }
        if self.sheet.update(&action, world) {
            self.store(world);
        }
    }

    fn view(&self) -> View {
        let more = html! {
            @if self.can_renew() { (Button::new(Action::Shuffle, say!(exercise.fresh))) }
        };
        let mut view = self.sheet.view(self.set.is_some(), more);
        if self.set.is_none() && self.entry.done {
            view.note = crate::words::noted([view.note, say!(exercise.done)]);
        }
        view
    }

    fn pause(&self) -> Option<u16> {
        self.sheet.pause()
    }
}
