//! What the `homework` page shows.

use maud::{Markup, Render, html};
use nimbook_course::{
    Assignment, Moment, Unkept,
    activity::Activity,
    homework::{Arrival, Homework, Student},
};

use super::{Asking, HomeworkPage};
use crate::{
    context::Context,
    keeping::{self, title},
    names,
    parts::{
        controls::{Button, confirmation, file_picker, problem, status, text_area, text_field},
        standing::{Standing, ring},
    },
    study::checklist,
    words::noted,
};

/// Some forms' fields take no more characters than this.
const LONGEST_FOR_A_FORM: usize = 1900;

/// The directions for handing in, as a link only if they are a safe address.
fn directions(assignment: &Assignment) -> Markup {
    match assignment.address() {
        Some(address) => {
            html! { a href=(address) target="_blank" rel="noopener noreferrer" { (address) } }
        }
        None if assignment.destination().trim().is_empty() => say!(homework.ask_teacher).render(),
        None => html! { bdi { (assignment.destination()) } },
    }
}

/// What tells a student from others of their name: their number, when they came, and how far they have got.
fn describe(student: &Student, Context { shelf: store, .. }: &Context) -> String {
    let arrival = student.arrival(store).map(|Arrival { number, since: Moment(date, minutes) }| {
        let time = format!("{:02}:{:02}", minutes / 60, minutes % 60);
        say!(homework.arrival, number, date = names::date(date), time)
    });
    let progress = student.homework(store).into_iter().take(3).map(|homework| {
        let count = homework.assignment.items.len();
        let done = (0..count)
            .filter_map(|place| homework.standing(store, place))
            .filter(|(right, _)| *right);
        say!(homework.got_to, title = title(&homework.assignment), done = done.count(), count)
    });
    noted(arrival.into_iter().chain(progress))
}

fn which(students: &[Student], context: &Context) -> Markup {
    let namesake = Button::command("namesake", say!(homework.namesake));
    html! {
        @if let [student] = students {
            p.ask role="alert" { (say!(homework.same_student, name = student.name)) }
            p.aside { (describe(student, context)) }
            div.bar { (Button::command("that-is-me", say!(homework.that_is_me)).main()) (namesake) }
        } @else {
            p.ask role="alert" { (say!(homework.which_student, count = students.len())) }
            @for (place, student) in students.iter().enumerate() {
                div.bar.options { (Button::command("that-is-me", noted([student.name.clone(), describe(student, context)])).value(place)) }
            }
            div.bar.options { (namesake) }
        }
    }
}

impl HomeworkPage {
    fn sign_in(&self, student: Option<&Student>, context: &Context) -> Markup {
        html! {
            @match (student, &self.asking) {
                (Some(student), _) => {
                    div.bar { (Button::command("resume", say!(homework.work_as, name = student.name)).main()) (Button::command("not-me", say!(homework.not_me))) }
                }
                (None, Asking::Which(students, _)) => { div tabindex="-1" data-attend="which" { (which(students, context)) } }
                (None, _) => {
                    form.entry { (text_field("name", &say!(homework.name), &self.name)) button.main type="submit" { (say!(homework.begin)) } }
                    p.aside { (if self.assignment.is_some() { say!(homework.name_matters) } else { say!(homework.name_returns) }) }
                }
            }
        }
    }

    fn checklist(&self, homework: &Homework, context: &Context) -> Markup {
        let ticks = checklist::ticks(homework, context);
        let (done, count) = (checklist::done(&ticks), ticks.len());
        let (points, full) = homework.score(&context.shelf);
        let so_far = match homework.assignment.count(Activity::Exercise) {
            0 => say!(homework.bar_platform, done, count),
            exercises if exercises == count => say!(homework.so_far, done, count, points, full),
            _ => say!(homework.parts_so_far, done, count, points, full),
        };
        let has_work = points > 0
            || ticks.iter().any(|tick| {
                tick.activity == Activity::Written && tick.standing != Standing::Untried
            });
        let number = homework.student.arrival(&context.shelf).map(|arrival| arrival.number);
        // Without storage, a chapter would know nothing of the homework.
        let is_stranded = matches!(context.shelf.unkept(), Some(Unkept::Blocked | Unkept::Full));
        html! {
            div.bar.who {
                p tabindex="-1" data-attend=(homework.student.tag) { (say!(homework.working_as)) " " b { bdi { (checklist::student_name(homework, context)) } } }
                @if context.platform.is_none() { (Button::command("not-me", say!(homework.not_me))) }
            }
            @if let Some(number @ 2..) = number { p.aside { (say!(homework.numbered, number)) } }
            p.total { (ring(done, count)) span { (so_far) } }
            @if is_stranded { p.ask data-unsaved[homework.copy_is_current(&context.shelf) != Some(true) && has_work] { (say!(homework.work_here)) } } @else { (checklist::links(homework, &ticks, context)) }
            @for (place, tick) in ticks.iter().enumerate().filter(|(_, tick)| tick.activity == Activity::Exercise && (is_stranded || tick.home.is_none())) {
                @let label = match tick.home {
                    Some((chapter, place, _)) => tick.standing.name(&chapter.label(place)),
                    None => say!(homework.stray, number = place + 1),
                };
                div.bar.options { (Button::command("stray", label).value(place)) }
                @if let Some((_, attempt)) = self.stray.as_ref().filter(|(open, _)| *open == place) { div.below { (attempt.view(true, Markup::default()).body) } }
            }
            (self.written(homework, context))
        }
    }

    fn hand_in(&self, homework: &Homework, context: &Context) -> Markup {
        let (class, state) = match homework.copy_is_current(&context.shelf) {
            None => ("bad", say!(homework.not_handed_in)),
            Some(false) => ("bad", say!(homework.changed)),
            Some(true) => ("", say!(homework.now_send)),
        };
        let code = homework.hand_in(&context.shelf, context.now).code();
        let (copy, save) = (
            Button::command("copy", say!(homework.copy)),
            Button::command("save", say!(homework.save)),
        );
        html! {
            h3 { (say!(homework.hand_in)) }
            p.note.(class) { (state) }
            p { (say!(homework.send_to)) " " (directions(&homework.assignment)) }
            (keeping::code(&code))
            @if code.len() > LONGEST_FOR_A_FORM {
                p.note.bad { (say!(homework.long_code, length = code.len())) }
                div.bar.options { (save.main()) (copy) }
            } @else {
                div.bar.options { (copy.main()) (save) }
            }
            p.aside { (say!(homework.code_is_copy)) }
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

    fn belongings(&self, student: &Student, context: &Context) -> Markup {
        let shown = self.assignment.as_ref().map(Assignment::id);
        let others: Vec<_> = student
            .homework(&context.shelf)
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
                @if self.homework(context).is_some() { (Button::command("put-away", say!(homework.put_away))) }
                @if self.assignment.is_none() { (Button::command("not-me", say!(homework.not_me))) }
                (Button::command("erase", say!(homework.erase)))
            }
            @if matches!(self.asking, Asking::Erase) {
                (confirmation(&say!(homework.sure, name = student.name), Button::command("really-erase", say!(homework.really_erase))))
            }
        }
    }

    pub(super) fn draw(&self, context: &Context) -> Markup {
        let (student, homework) = (Student::seated(&context.shelf), self.homework(context));
        html! {
            @match &self.assignment {
                None => {
                    p { (say!(homework.none)) }
                    @if student.is_none() && !Student::all(&context.shelf).is_empty() { (self.sign_in(None, context)) }
                }
                Some(assignment) => {
                    h2 { bdi { (title(assignment)) } }
                    p {
                        (say!(homework.size, parts = checklist::size(assignment)))
                        @if let Some(due) = assignment.due { " " (say!(homework.due, date = names::date(due))) }
                    }
                    @if !assignment.instructions().is_empty() { p.note.words.instructions dir="auto" { (assignment.instructions()) } }
                    p.aside { (checklist::rules(assignment)) }
                    (keeping::warning(&context.shelf))
                    @match &homework {
                        None => (self.sign_in(student.as_ref(), context)),
                        Some(homework) if context.platform.is_some() => { (self.checklist(homework, context)) @if context.shelf.unkept().is_none() { p.note { (say!(homework.platform)) } } }
                        Some(homework) => { (self.checklist(homework, context)) (self.hand_in(homework, context)) }
                    }
                }
            }
            (problem(self.problem.as_ref()))
            (status(&self.news))
            @if context.platform.is_none() {
                @if self.assignment.is_some() { (self.restoring()) }
                @if let (Asking::Theirs(code), Some(student)) = (&self.asking, &student) {
                    (confirmation(&say!(homework.theirs, other = code.name, name = student.name), Button::command("it-is-mine", say!(homework.it_is_mine))))
                }
                @if let Some(student) = &student { (self.belongings(student, context)) }
            }
        }
    }
}
