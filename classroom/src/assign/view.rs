//! What the `assign` page shows.

use maud::{Markup, html};
use nimbook_course::Assignment;
use nimbook_widgets::{
    Chapter,
    exercise::Exercise,
    parts::controls::{Button, checkbox, problem, status, text_area, text_field},
    study::{HOMEWORK_PAGE, marking_rule, title},
};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Setting, paper};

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
    fn chapter(&self, chapter: &Chapter) -> Markup {
        let chosen = chapter.ids().filter(|id| self.chosen.contains(*id)).count();
        let (count, minutes) = (
            chapter.exercises.len(),
            chapter.minutes + exercises(chapter).map(Exercise::minutes).sum::<u32>(),
        );
        html! {
            div.choice {
                (checkbox(&format!("chapter:{}", chapter.page), &chapter.name(), chosen == count))
                details {
                    summary { (if chosen % count == 0 { say!(assign.chapter, count, minutes) } else { say!(assign.some, chosen, count) }) }
                    @for (place, exercise) in exercises(chapter).enumerate() {
                        @let label = say!(assign.exercise, label = chapter.label(place), title = exercise.title, minutes = exercise.minutes());
                        (checkbox(&format!("exercise:{}", exercise.id), &label, self.chosen.contains(&exercise.id)))
                    }
                }
            }
        }
    }

    /// The time for the chosen exercises, and for reading the chapters that they are in.
    fn total(&self) -> String {
        let chosen = self.outline.exercises().filter(|exercise| self.chosen.contains(&exercise.id));
        let touched = self
            .outline
            .chapters
            .iter()
            .filter(|chapter| chapter.ids().any(|id| self.chosen.contains(id)));
        let (work, reading) = (
            chosen.map(Exercise::minutes).sum::<u32>(),
            touched.map(|chapter| chapter.minutes).sum::<u32>(),
        );
        say!(assign.total, count = self.chosen.len(), minutes = work + reading, reading)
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
                p.ask { (say!(assign.scorm_is)) }
                div.bar { (Button::command("scorm", say!(assign.scorm))) }
            }
            h2 { (say!(assign.afterwards)) }
            p { (say!(assign.keep)) }
            ul {
                li { a href=(self.link(&self.outline.here, assignment)) { (say!(assign.edit)) } }
                li { a href=(self.link("mark.html", assignment)) { (say!(assign.mark)) } }
            }
        }
    }

    pub(super) fn draw(&self) -> Markup {
        html! {
            h2 { (say!(assign.choose)) }
            @for chapter in self.outline.chapters.iter().filter(|chapter| !chapter.exercises.is_empty()) { (self.chapter(chapter)) }
            p.note aria-live="polite" { (self.total()) }
            h2 { (say!(assign.describe)) }
            div.fields {
                (text_field("title", &say!(assign.name), &self.title))
                label.field { span { (say!(assign.due)) } input type="date" name="due" value=(self.due) autocomplete="off"; }
                (text_field("directions", &say!(assign.directions), &self.directions))
            }
            (checkbox("own-numbers", &say!(assign.own_numbers), !self.same_numbers))
            p.aside { (marking_rule()) }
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
                form.entry { (text_field("pasted", &say!(assign.its_link), &self.pasted)) button type="submit" { (say!(assign.open)) } }
            }
            div.news { (problem(self.problem.as_ref())) (status(&self.news)) }
        }
    }
}
