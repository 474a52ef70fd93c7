//! What the `homework` page shows.

use maud::{Markup, Render, html};
use nimbook_course::{
    Assignment,
    homework::{Homework, Student},
};

use super::{Asking, Desk};
use crate::{
    World,
    parts::{
        controls::{Button, confirmation, file_picker, problem, status, text_area, text_field},
        standing::ring,
    },
    study::checklist::{self, marking_rule, title},
};

/// The directions for handing in, as a link only if they are a safe address.
fn directions(assignment: &Assignment) -> Markup {
    match assignment.address() {
        Some(address) => {
            html! { a href=(address) target="_blank" rel="noopener noreferrer" { (address) } }
        }
        None if assignment.directions.trim().is_empty() => say!(homework.ask_teacher).render(),
        None => html! { bdi { (assignment.directions) } },
    }
}

impl Desk {
    fn sign_in(&self, student: Option<&Student>) -> Markup {
        html! {
            @match (student, &self.asking) {
                (Some(student), _) => {
                    div.bar { (Button::command("resume", say!(homework.work_as, name = student.name)).main()) (Button::command("not-me", say!(homework.not_me))) }
                }
                (None, Asking::SameStudent(earlier)) => {
                    p.ask role="alert" { (say!(homework.same_student, name = earlier.name)) }
                    div.bar { (Button::command("that-is-me", say!(homework.that_is_me)).main()) (Button::command("namesake", say!(homework.namesake))) }
                }
                (None, _) => {
                    form.entry { (text_field("name", &say!(homework.name), &self.name)) button.main type="submit" { (say!(homework.begin)) } }
                    p.aside { (say!(homework.name_matters)) }
                }
            }
        }
    }

    fn checklist(&self, homework: &Homework, world: &World) -> Markup {
        let ticks = checklist::ticks(homework, world);
        let (done, count) = (checklist::done(&ticks), ticks.len());
        let (points, full) = homework.score(&world.shelf);
        html! {
            div.bar.who {
                p tabindex="-1" data-attend=(homework.student.tag) { (say!(homework.working_as)) " " b { bdi { (homework.student.name) } } }
                @if world.platform.is_none() { (Button::command("not-me", say!(homework.not_me))) }
            }
            p.total { (ring(done, count)) span { (say!(homework.so_far, done, count, points, full)) } }
            (checklist::links(&ticks, &world.outline.root()))
            @for (place, _) in ticks.iter().enumerate().filter(|(_, tick)| tick.home.is_none()) {
                div.bar.options { (Button::command("stray", say!(homework.stray, number = place + 1)).value(place)) }
                @if let Some((_, sheet)) = self.stray.as_ref().filter(|(open, _)| *open == place) { div.below { (sheet.view(true, Markup::default()).body) } }
            }
        }
    }

    fn hand_in(&self, homework: &Homework, world: &World) -> Markup {
        let (class, state) = match homework.copy_is_current(&world.shelf) {
            None => ("bad", say!(homework.not_handed_in)),
            Some(false) => ("bad", say!(homework.changed)),
            Some(true) => ("", say!(homework.now_send)),
        };
        html! {
            h3 { (say!(homework.hand_in)) }
            p.note.(class) { (state) }
            p { (say!(homework.send_to)) " " (directions(&homework.assignment)) }
            label.field { span { (say!(homework.code)) } textarea.code readonly rows="3" { (homework.hand_in(&world.shelf, world.now).code()) } }
            div.bar.options { (Button::command("copy", say!(homework.copy)).main()) (Button::command("save", say!(homework.save))) }
        }
    }

    fn restoring(&self) -> Markup {
        html! {
            details.fold {
                summary { (say!(homework.other_device)) }
                (text_area("pasted", &say!(homework.paste), &self.pasted))
                div.bar.options { (Button::command("restore", say!(homework.restore))) (file_picker("code", &say!(homework.restore_file), false)) }
            }
        }
    }

    fn belongings(&self, student: &Student, world: &World) -> Markup {
        let shown = self.assignment.as_ref().map(Assignment::id);
        let others: Vec<_> = student
            .homework(&world.shelf)
            .into_iter()
            .enumerate()
            .filter(|(_, other)| Some(other.assignment.id()) != shown)
            .collect();
        html! {
            @if !others.is_empty() {
                h3 { (say!(homework.others, name = student.name)) }
                div.bar { @for (place, other) in others { (Button::command("switch", title(&other.assignment)).value(place)) } }
            }
            h3 { (say!(homework.this_computer)) }
            div.bar {
                @if self.homework(world).is_some() { (Button::command("put-away", say!(homework.put_away))) }
                @if self.assignment.is_none() { (Button::command("not-me", say!(homework.not_me))) }
                (Button::command("erase", say!(homework.erase)))
            }
            @if matches!(self.asking, Asking::Erase) {
                (confirmation(&say!(homework.sure, name = student.name), Button::command("really-erase", say!(homework.really_erase))))
            }
        }
    }

    pub(super) fn draw(&self, world: &World) -> Markup {
        let (student, homework) = (Student::seated(&world.shelf), self.homework(world));
        html! {
            @match &self.assignment {
                None => { p { (say!(homework.none)) } }
                Some(assignment) => {
                    h2 { bdi { (title(assignment)) } }
                    p {
                        (say!(homework.size, count = assignment.items.len()))
                        @if let Some(due) = assignment.due { " " (say!(homework.due, date = crate::explain::date(due))) }
                    }
                    p.aside { (marking_rule()) }
                    @match &homework {
                        None => (self.sign_in(student.as_ref())),
                        Some(homework) if world.platform.is_some() => { (self.checklist(homework, world)) p.note { (say!(homework.platform)) } }
                        Some(homework) => { (self.checklist(homework, world)) (self.hand_in(homework, world)) }
                    }
                }
            }
            (problem(self.problem.as_ref()))
            (status(&self.news))
            @if world.platform.is_none() {
                @if self.assignment.is_some() { (self.restoring()) }
                @if let Some(student) = &student { (self.belongings(student, world)) }
            }
        }
    }
}
