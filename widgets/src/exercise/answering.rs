//! An exercise in a chapter, on the book's numbers, on fresh ones, or on a student's own.

use maud::{Markup, html};
use nimbook_course::{
    Unkept,
    progress::{self, Entry},
};

use super::{Attempt, assigned::Assigned};
use crate::{
    action::Action,
    claims::Claims,
    context::{Context, Effect},
    keeping,
    kinds::question::Exercise,
    parts::controls::Button,
    widget::{Spec, View, Widget},
    words::noted,
};

/// An exercise with the reader's work on it.
pub struct Answering {
    exercise: Exercise,
    /// The reader's own progress on it.
    entry: Entry,
    /// The assignment that sets it just now.
    set: Option<Box<dyn Assigned>>,
    attempt: Attempt,
    /// Whether work has been done on it since the page opened.
    is_touched: bool,
    /// What to say if that work will not last.
    warning: Markup,
}

impl Spec for Exercise {
    type Widget = Answering;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Answering> {
        let entry = Entry::fresh(&self.id, &self.question.task, 0, false);
        let attempt = Attempt::new(self.question.clone(), entry.work.clone());
        let (set, is_touched, warning) = Default::default();
        Some(Answering { exercise: self, entry, set, attempt, is_touched, warning })
    }

    fn figure(answering: &Answering) -> Markup {
        answering.exercise.question.on_paper()
    }
}

impl Answering {
    fn load(&mut self, context: &mut Context) {
        let Exercise { id, question, .. } = &self.exercise;
        let own = |solved| Entry::fresh(id, &question.task, 0, solved);
        let entry = match Entry::load(&context.shelf, id) {
            // The author has changed the exercise. What was done stays done.
            Some(entry) if entry.round == 0 && entry.task != question.task => own(entry.done),
            Some(entry) => entry,
            None => own(false),
        };
        // Stored work may be of a kind or in a game that the author has since replaced.
        if !context.is_complete && !entry.task.is_like(&question.task) {
            return context.effects.push(Effect::Complete);
        }
        let set = super::assigned(&context.shelf, &self.exercise);
        let assigned = set.as_ref().and_then(|set| set.load(&context.shelf));
        let (task, work) = assigned.unwrap_or_else(|| (entry.task.clone(), entry.work.clone()));
        let owner = |set: &Option<Box<dyn Assigned>>| set.as_ref().map(|set| set.owner());
        // Half an answer does not pass to another person or assignment, even on the same numbers.
        if owner(&set) != owner(&self.set) {
            self.attempt = Attempt::new(self.exercise.on(task), work);
        } else {
            self.attempt.show(self.exercise.on(task), work);
        }
        self.attempt.set_counts(set.is_some());
        (self.entry, self.set) = (entry, set);
    }

    fn store(&mut self, context: &mut Context) {
        let Exercise { id, question, .. } = &self.exercise;
        self.is_touched = true;
        let Some(set) = &self.set else {
            self.attempt.work().clone_into(&mut self.entry.work);
            return self.entry.store(&mut context.shelf, id);
        };
        set.store(&mut context.shelf, self.attempt.work());
        if self.attempt.is_right() {
            progress::record_done(&mut context.shelf, id, &question.task);
        }
    }

    fn warn(&self, action: &Action, context: &mut Context) -> Option<Markup> {
        let unkept = context.shelf.unkept().filter(|_| self.is_touched)?;
        Some(match self.set.as_ref().filter(|_| unkept == Unkept::Full) {
            Some(set) => set.rescue(action, context),
            None => keeping::warning(&context.shelf),
        })
    }

    fn can_renew(&self) -> bool {
        self.exercise.fresh && self.set.is_none()
    }
}

impl Widget for Answering {
    fn update(&mut self, action: Action, context: &mut Context) {
        let Exercise { id, question, .. } = &self.exercise;
        match action {
            Action::Refresh => self.load(context),
            Action::Shuffle if self.can_renew() => {
                let round = self.entry.round.saturating_add(1);
                Entry::fresh(id, &question.task, round, self.entry.done)
                    .store(&mut context.shelf, id);
                self.load(context);
            }
            _ => {}
        }
        if self.attempt.update(&action, context) {
            self.store(context);
        }
        let name = match &self.set {
            Some(set) => set.game_name(),
            None => ["game/", &self.exercise.id].concat(),
        };
        self.attempt.keep_game(&name, &mut context.shelf);
        self.warning = self.warn(&action, context).unwrap_or_default();
    }

    fn view(&self) -> View {
        let more = html! {
            @if self.can_renew() { (Button::new(Action::Shuffle, say!(exercise.fresh))) }
        };
        let view = self.attempt.view(self.set.is_some(), more);
        let standing = match &self.set {
            Some(set) => set.title(),
            None if self.entry.done => say!(exercise.done),
            None => String::new(),
        };
        View {
            note: noted([view.note, standing]),
            body: html! { (view.body) (self.warning) },
            ..view
        }
    }

    fn pause(&self) -> Option<u16> {
        self.attempt.pause()
    }
}
