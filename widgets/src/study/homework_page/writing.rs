//! Answers in words. The model answer waits until the student has finished their own.

use maud::{Markup, PreEscaped, html};
use nimbook_course::{
    Store,
    activity::{Activity, LONGEST_ANSWER, Writing},
    homework::Homework,
};

use super::{Asking, HomeworkPage};
use crate::{
    assignable,
    context::Context,
    parts::controls::{Button, confirmation},
};

/// What the name of an answer's field starts with, before its place in the assignment.
pub const FIELD: &str = "written:";

/// The writing at `place`, if it may still be changed.
fn draft(homework: &Homework, store: &Store, place: usize) -> Option<Writing> {
    homework.assignment.items.get(place).filter(|item| item.activity() == Activity::Written)?;
    Some(Writing::of(&homework.work_on(store, place))).filter(|writing| !writing.is_final)
}

/// Stores what is in the field at `place`. The field itself stops at the limit, but two drafts that
/// have been joined may be past it, and must not be cut.
pub fn type_in(homework: &Homework, store: &mut Store, place: usize, text: &str) -> Option<()> {
    let room = draft(homework, store, place)?.text.chars().count().max(LONGEST_ANSWER);
    let writing = Writing { text: text.chars().take(room).collect(), is_final: false };
    homework.store(store, place, &writing.work());
    Some(())
}

pub fn finish(homework: &Homework, store: &mut Store, place: usize) -> Option<()> {
    let writing = draft(homework, store, place).filter(|writing| !writing.is_blank())?;
    homework.store(store, place, &Writing { is_final: true, ..writing }.work());
    Some(())
}

impl HomeworkPage {
    fn field(&self, place: usize, writing: &Writing, has_model: bool) -> Markup {
        let length = writing.text.chars().count();
        html! {
            label.field {
                span { (say!(homework.your_answer)) }
                // The HTML parser drops a line break that comes first.
                textarea.prose name={ (FIELD) (place) } rows="6" maxlength=(LONGEST_ANSWER) dir="auto" autocomplete="off" { "\n" (writing.text) }
            }
            p.aside { (if length < LONGEST_ANSWER { say!(homework.room, length, limit = LONGEST_ANSWER) } else { say!(homework.no_room, limit = LONGEST_ANSWER) }) }
            @if matches!(self.asking, Asking::Finish(asked) if asked == place) {
                (confirmation(&say!(homework.sure_of_answer), Button::command("really-finish", say!(homework.really_finish))))
            } @else if has_model {
                div.bar.options { (Button::command("finish", say!(homework.finish)).value(place).enabled(!writing.is_blank())) }
            }
        }
    }

    pub(super) fn written(&self, homework: &Homework, context: &Context) -> Markup {
        let book = assignable::current();
        let items = homework.assignment.items.iter().enumerate();
        html! {
            @for (place, item) in items.filter(|(_, item)| item.activity() == Activity::Written) {
                @let (found, writing) = (book.problem(item), Writing::of(&homework.work_on(&context.shelf, place)));
                section.written {
                    @match found {
                        Some((lesson, problem)) => {
                            h3 { (say!(homework.write, title = problem.title)) }
                            div.question { (PreEscaped(&problem.question)) }
                            @if let Some(chapter) = context.outline.chapter(&lesson.page) {
                                p.aside { a href={ (context.outline.root()) (chapter.page) } { (chapter.name()) } }
                            }
                        }
                        None => { h3 { (say!(homework.lost_problem)) } }
                    }
                    @if writing.is_final {
                        p.aside { (say!(homework.your_answer)) }
                        p.words dir="auto" { (writing.text) }
                        @if let Some((_, problem)) = found {
                            div.note.model { p.aside { (say!(homework.model)) } (PreEscaped(&problem.answer)) }
                        }
                    } @else {
                        (self.field(place, &writing, found.is_some_and(|(_, problem)| !problem.answer.is_empty())))
                    }
                }
            }
        }
    }
}
