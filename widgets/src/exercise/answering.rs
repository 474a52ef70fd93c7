//! An exercise in a chapter, on the book's numbers, on fresh ones, or on a student's own.

use maud::{Markup, html};
use nimbook_course::{
    Task, Unkept,
    homework::Homework,
    progress::{self, Entry},
};

use super::Attempt;
use crate::{
    action::Action,
    claims::Claims,
    context::{Context, Effect},
    keeping::{self},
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
    /// The assignment that sets it just now, and its place there.
    set: Option<(Homework, usize)>,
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
        let set = Homework::setting(&context.shelf, id, &question.task);
        // Stored work may be of a kind or in a game that the author has since replaced, and that this page lacks.
        let is_foreign = |task: &Task| !task.is_like(&question.task);
        let set_task =
            set.as_ref().map(|(homework, place)| &homework.assignment.items[*place].task);
        if !context.is_complete && (is_foreign(&entry.task) || set_task.is_some_and(is_foreign)) {
            return context.effects.push(Effect::Complete);
        }
        let assigned = set.as_ref().and_then(|(homework, place)| {
            let work = homework.work_on(&context.shelf, *place);
            Some((homework.task_of(*place, &work)?, work))
        });
        let (task, work) = assigned.unwrap_or_else(|| (entry.task.clone(), entry.work.clone()));
        let owner = |set: &Option<(Homework, usize)>| {
            set.as_ref().map(|(homework, _)| (homework.student.tag, homework.id()))
        };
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
        let Some((homework, place)) = &self.set else {
            self.attempt.work().clone_into(&mut self.entry.work);
            return self.entry.store(&mut context.shelf, id);
        };
        homework.store(&mut context.shelf, *place, self.attempt.work());
        if self.attempt.is_right() {
            progress::record_done(&mut context.shelf, id, &question.task);
        }
    }

    /// Homework that the browser cannot keep is offered as a code, since leaving the page would lose it.
    fn warn(&self, action: &Action, context: &mut Context) -> Option<Markup> {
        let unkept = context.shelf.unkept().filter(|_| self.is_touched)?;
        let Some((homework, _)) = self.set.as_ref().filter(|_| unkept == Unkept::Full) else {
            return Some(keeping::warning(&context.shelf));
        };
        let code = homework.hand_in(&context.shelf, context.now).code();
        context.effects.extend((action.command().0 == "copy").then(|| Effect::Copy(code.clone())));
        Some(html! {
            div.note.bad.unkept role="alert" data-unsaved {
                p.ask { (say!(keeping.take_code)) }
                (keeping::code(&code))
                div.bar.options { (Button::command("copy", say!(homework.copy))) p.aside { (keeping::copy_news(action).unwrap_or_default()) } }
            }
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
            Some((homework, place)) => keeping::game_name(homework, *place),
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
            Some((homework, _)) => keeping::title(&homework.assignment),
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
