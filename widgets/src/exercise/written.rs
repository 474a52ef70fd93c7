//! A question that is answered in words. The book does not mark it, but a teacher can set it.

use maud::{Markup, html};
use nimbook_course::{
    Store,
    activity::{LONGEST_ANSWER, Writing},
    assignment::Item,
    homework::{Homework, Student},
    progress,
};
use nimbook_entry::entry;
use serde::{Deserialize, Serialize};

use super::block::{Hints, check_skill};
use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    keeping,
    parts::controls::{Button, confirmation},
    prepared::{Authored, Heading},
    prose::Prose,
    widget::{Spec, View, Widget},
};

const FIELD: &str = "answer";

/// An `exercise` block whose `kind` is `written`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenBlock {
    ask: Prose,
    #[serde(default, alias = "hints")]
    hint: Hints,
    #[serde(alias = "why")]
    answer: Option<Prose>,
    skill: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct WrittenSpec {
    id: String,
    ask: Prose,
    hints: Vec<Prose>,
    model: Option<Prose>,
}

pub struct Written {
    spec: WrittenSpec,
    writing: Writing,
    /// The title of the assignment that sets it just now.
    set_in: Option<String>,
    hints_shown: usize,
    is_confirming: bool,
    /// What to say if the writing will not last.
    warning: Markup,
}

impl Authored for WrittenBlock {
    type Spec = WrittenSpec;

    fn resolve(self, heading: Heading<'_>, claims: &mut Claims) -> Option<WrittenSpec> {
        self.skill.inspect(|skill| check_skill(skill, claims));
        let (id, hints) = (heading.id.into(), self.hint.list());
        Some(WrittenSpec { id, ask: self.ask, hints, model: self.answer })
    }
}

impl Spec for WrittenSpec {
    type Widget = Written;

    fn title(&self) -> String {
        say!(writing.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Written> {
        let (writing, set_in, hints_shown, is_confirming, warning) = Default::default();
        Some(Written { spec: self, writing, set_in, hints_shown, is_confirming, warning })
    }

    fn figure(written: &Written) -> Markup {
        html! {
            p.ask { (written.spec.ask) }
            @if let Some(model) = &written.spec.model {
                details.answer { summary { (say!(homework.model)) } p { (model) } }
            }
        }
    }
}

/// The seated student's homework that sets the question `id`, and its place there.
fn setting(store: &Store, id: &str) -> Option<(Homework, usize)> {
    Student::seated(store)?;
    entry!(Homework, Homework::setting(store, id, &Item::written(id).task))
}

impl Written {
    /// Homework cannot be changed once its model answer has been seen.
    fn is_open(&self) -> bool {
        self.set_in.is_none() || !self.writing.is_final
    }

    fn edit(&mut self, action: &Action) {
        let was_confirming = self.is_confirming;
        self.is_confirming &= *action == Action::Refresh;
        match (action.sets(FIELD), action.command().0) {
            (Some(text), _) if self.is_open() => {
                let room = self.writing.text.chars().count().max(LONGEST_ANSWER);
                self.writing.text = text.chars().take(room).collect();
            }
            (_, "finish") if self.writing.is_blank() || self.writing.is_final => {}
            (_, "finish") if self.set_in.is_some() => self.is_confirming = true,
            (_, "finish") => self.writing.is_final = true,
            (_, "really-finish") if was_confirming => self.writing.is_final = true,
            _ if *action == Action::Hint => self.hints_shown += 1,
            _ => {}
        }
    }
}

impl Widget for Written {
    fn update(&mut self, action: Action, context: &mut Context) {
        let (store, note) = (&mut context.shelf, format!("written/{}", self.spec.id));
        let set = setting(store, &self.spec.id);
        self.set_in = set.as_ref().map(|(homework, _)| keeping::title(&homework.assignment));
        self.writing = match &set {
            Some((homework, place)) => Writing::of(&homework.work_on(store, *place)),
            None => {
                let (text, is_final) = progress::note(store, &note).unwrap_or_default();
                Writing { text, is_final }
            }
        };
        let before = self.writing.clone();
        self.edit(&action);
        match set {
            _ if self.writing == before => {}
            Some((homework, place)) => homework.store(store, place, &self.writing.clone().work()),
            None => progress::put_note(
                store,
                &note,
                &(self.writing.text.clone(), self.writing.is_final),
            ),
        }
        self.warning = if self.writing.is_blank() {
            html! {}
        } else {
            keeping::warning(store)
        };
    }

    fn view(&self) -> View {
        let Self { spec, writing, .. } = self;
        let (length, limit) = (writing.text.chars().count(), LONGEST_ANSWER);
        let finish = if self.set_in.is_some() { say!(homework.finish) } else { say!(writing.show) };
        let body = html! {
            p.ask { (spec.ask) }
            label.field {
                span { (say!(homework.your_answer)) }
                // The HTML parser drops a line break that comes first.
                textarea.prose name=(FIELD) rows="5" maxlength=(limit) dir="auto" autocomplete="off" readonly[!self.is_open()] { "\n" (writing.text) }
            }
            p.aside {
                (if length < limit { say!(writing.room, length, limit) } else { say!(homework.no_room, limit) }) " "
                (if self.set_in.is_some() { say!(writing.set) } else { say!(writing.own) })
            }
            div.bar.options {
                @if spec.model.is_some() { (Button::command("finish", finish).main().enabled(!writing.is_blank() && !writing.is_final)) }
                @if !spec.hints.is_empty() { (Button::new(Action::Hint, say!(controls.hint)).enabled(self.hints_shown < spec.hints.len())) }
            }
            @if self.is_confirming { (confirmation(&say!(homework.sure_of_answer), Button::command("really-finish", say!(homework.really_finish)))) }
            div role="status" tabindex="-1" {
                @for hint in spec.hints.iter().take(self.hints_shown) { p.note { b { (say!(hint.nudge)) } " " (hint) } }
                @if let Some(model) = spec.model.as_ref().filter(|_| writing.is_final) { div.note.model { p.aside { (say!(homework.model)) } p { (model) } } }
            }
            (self.warning)
        };
        View { note: self.set_in.clone().unwrap_or_default(), body, ..View::default() }
    }
}
