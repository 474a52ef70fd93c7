//! What the `assign` page shows.

use maud::{Markup, PreEscaped, html};
use nimbook_course::{Assignment, activity::Activity};
use nimbook_widgets::{
    Chapter,
    assignable::{self, Lesson},
    exercise::Exercise,
    parts::controls::{Button, checkbox, problem, status, text_area, text_field},
    study::{HOMEWORK_PAGE, marking_rule, rules, size, title},
};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Setting, classes::MARK_PAGE, paper};

/// The minutes that are allowed for a written answer.
const WRITING: u32 = 8;

fn exercises(chapter: &Chapter) -> impl Iterator<Item = &Exercise> {
    chapter.exercises.iter().filter_map(|listing| listing.exercise.as_ref())
}

fn qr_code(link: &str) -> Markup {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return html! { p.aside { (say!(assign.no_qr)) } };
    };
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = squares
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    // A reader needs four blank squares all round.
    let side = code.size() + 8;
    html! { svg.qr role="img" aria-label=(say!(assign.qr)) viewBox=(format!("-4 -4 {side} {side}")) style={ "--side:" (side) } { path d=(path) {} } }
}

fn same_or_new(issued: &Assignment) -> Markup {
    html! {
        div.note role="alert" {
            p.ask { (say!(assign.same_or_new, title = title(issued))) }
            div.bar { (Button::command("edit-this", say!(assign.edit_this))) (Button::command("copy-as-new", say!(assign.copy_as_new))) }
            p.aside { (say!(assign.same_or_new_means)) }
        }
    }
}

impl Setting {
    fn chapter(&self, chapter: &Chapter, lesson: Option<&Lesson>) -> Markup {
        let chosen = chapter.ids().filter(|id| self.chosen.contains(*id)).count();
        let (count, minutes) =
            (chapter.exercises.len(), exercises(chapter).map(Exercise::minutes).sum::<u32>());
        let tick = |kind, id: &String, label: String| {
            checkbox(&format!("{kind}:{id}"), &label, self.chosen.contains(id))
        };
        let problems = lesson.map_or(&[][..], |lesson| &lesson.problems);
        let written = problems.iter().filter(|problem| self.chosen.contains(&problem.id)).count();
        html! {
            div.choice {
                p { (chapter.name()) }
                div.parts {
                    @if lesson.is_some() { (tick("read", &chapter.page, say!(assign.read, number = chapter.number.trim_end_matches('.'), minutes = chapter.minutes))) }
                    @if count > 0 {
                        label.tick {
                            input type="checkbox" name={ "chapter:" (chapter.page) } autocomplete="off" checked[chosen == count];
                            span.unseen { (chapter.name()) ": " } (say!(assign.chapter, count, minutes))
                        }
                    }
                }
                details {
                    summary { (if chosen + written == 0 { say!(assign.single) } else { say!(assign.some, chosen, count, written) }) }
                    @for (place, exercise) in exercises(chapter).enumerate() {
                        (tick("exercise", &exercise.id, say!(assign.exercise, label = chapter.label(place), title = exercise.title, minutes = exercise.minutes())))
                    }
                    @for problem in problems {
                        (tick("written", &problem.id, say!(assign.written, title = problem.title, minutes = WRITING)))
                        div.question { (PreEscaped(&problem.question)) }
                    }
                }
            }
        }
    }

    /// The minutes for an assignment, and how many of them are for reading the chapters that it touches.
    pub(super) fn minutes(&self, assignment: &Assignment) -> (u32, u32) {
        let (book, is_set) =
            (assignable::current(), |id: &str| assignment.items.iter().any(|it| it.is(id)));
        let touched = self.outline.chapters.iter().filter(|chapter| {
            let problems =
                book.lesson(&chapter.page).into_iter().flat_map(|lesson| &lesson.problems);
            chapter
                .ids()
                .chain(problems.map(|it| it.id.as_str()))
                .chain([&*chapter.page])
                .any(is_set)
        });
        let reading = touched.map(|chapter| chapter.minutes).sum::<u32>();
        let work = self
            .outline
            .exercises()
            .filter(|it| is_set(&it.id))
            .map(Exercise::minutes)
            .sum::<u32>();
        (reading + work + WRITING * assignment.count(Activity::Written) as u32, reading)
    }

    fn total(&self) -> String {
        let items =
            self.items(&|id| self.chosen.contains(id), false).into_iter().map(|(_, item)| item);
        let assignment = Assignment { items: items.collect(), ..Assignment::default() };
        let (minutes, reading) = self.minutes(&assignment);
        if self.chosen.is_empty() {
            say!(assign.none_yet)
        } else {
            say!(assign.total, parts = size(&assignment), minutes, reading)
        }
    }

    /// What a learning platform can hold of an assignment, and the button that packs it.
    fn platform(&self, assignment: &Assignment) -> Markup {
        let written = assignment.count(Activity::Written);
        html! {
            p.ask { (say!(assign.scorm_is)) }
            @if assignment.count(Activity::Reading) > 0 { p.ask { (say!(assign.scorm_reading)) } }
            @if written > 0 { p.ask { b { (say!(assign.scorm_written, count = written)) } } }
            div.bar { (Button::command("scorm", say!(assign.scorm)).enabled(written < assignment.items.len())) }
        }
    }

    fn hand_out(&self, assignment: &Assignment) -> Markup {
        let link = self.link(HOMEWORK_PAGE, assignment);
        let is_local = ["file:", "http://127.", "http://localhost"]
            .iter()
            .any(|start| link.starts_with(start));
        html! {
            @if self.issued.as_ref().is_some_and(|issued| issued.id() != assignment.id()) { p.note.bad { (say!(assign.now_another)) } }
            label.field { span { (say!(assign.link)) } textarea.code readonly rows="3" { (link) } }
            @if is_local { p.aside { (say!(assign.local)) } }
            div.bar.options {
                (Button::command("copy", say!(assign.copy)).main())
                (Button::command("preview", say!(assign.preview)).pressed(self.previewing))
                @if self.issued.is_some() { (Button::command("copy-as-new", say!(assign.copy_as_new))) }
            }
            @if self.previewing {
                div.preview {
                    p { a href=(link) target="_blank" { (say!(assign.try_it)) } }
                    (paper::worksheet(assignment, &self.outline, &say!(assign.sample_name), &self.page()))
                }
            }
            details.fold { summary { (say!(assign.qr)) } (qr_code(&link)) }
            details.fold {
                summary { (say!(assign.paper)) }
                (text_area("names", &say!(assign.names), &self.names))
                div.bar.options { (Button::command("worksheets", say!(assign.worksheets))) (Button::command("key", say!(assign.key))) }
            }
            details.fold {
                summary { (say!(assign.platform)) }
                (self.platform(assignment))
            }
            h2 { (say!(assign.afterwards)) }
            @if self.is_filed(assignment) {
                p { (self.kept(assignment)) }
            } @else {
                p { (say!(assign.keep)) }
                div.bar { (Button::command("keep", say!(assign.keep_now))) }
            }
            ul {
                li { a href=(self.link(&self.outline.here, assignment)) { (say!(assign.edit)) } }
                li { a href={ (self.site) (MARK_PAGE) "#" (self.filing(assignment, true)) } { (say!(assign.mark)) } }
            }
            div.bar { @if self.is_filed(assignment) { (Button::command("start-afresh", say!(assign.another))) } }
        }
    }

    pub(super) fn draw(&self) -> Markup {
        html! {
            div { (self.classes()) }
            @match self.route() {
                Some(route) => div #assign-route { (route) },
                None => div #assign-form { (self.form()) },
            }
            div.news { (problem(self.problem.as_ref())) (status(&self.news)) }
        }
    }

    fn form(&self) -> Markup {
        let book = assignable::current();
        let chapters =
            self.outline.chapters.iter().map(|chapter| (chapter, book.lesson(&chapter.page)));
        html! {
            h2 tabindex="-1" data-attend=[self.opened.as_ref().map(|opened| opened.id())] { (say!(assign.choose)) }
            @let choices = html! { (self.routes()) @for (chapter, lesson) in chapters.filter(|(it, lesson)| lesson.is_some() || !it.exercises.is_empty()) { (self.chapter(chapter, lesson)) } };
            @if self.is_reopened { details.fold { summary { (say!(assign.change_work)) } (choices) } } @else { div { (choices) } }
            p.note aria-live="polite" { (self.total()) }
            h2 { (say!(assign.describe)) }
            div.fields {
                (text_field("title", &say!(assign.name), &self.title))
                label.field { span { (say!(assign.due)) } input type="date" name="due" value=(self.due) autocomplete="off"; }
                (text_field("directions", &say!(assign.directions), &self.directions))
            }
            label.field { span { (say!(assign.instructions)) } textarea.prose name="instructions" rows="3" dir="auto" autocomplete="off" { "\n" (self.instructions) } }
            (checkbox("own-numbers", &say!(assign.own_numbers), !self.same_numbers))
            p.aside { (self.assignment().map_or_else(|_| marking_rule(), |it| rules(&it))) }
            h2 { (say!(assign.hand_out)) }
            div {
                @match self.assignment() {
                    Ok(assignment) => @match self.confusable(&assignment) {
                        Some(issued) => (same_or_new(issued)),
                        None => (self.hand_out(&assignment)),
                    },
                    Err(missing) => { p { (missing) } }
                }
            }
            details.fold {
                summary { (say!(assign.reopen)) }
                form.entry { (text_field("pasted", &say!(assign.its_link), &self.pasted)) (Button::command("open", say!(assign.open))) }
            }
        }
    }
}
