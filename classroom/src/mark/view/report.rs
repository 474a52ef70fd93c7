//! One student's term: on the page, where the teacher can change it, and on paper for their parents.

use maud::{Markup, html};
use nimbook_widgets::{
    names::date,
    parts::controls::{Button, scrolling, text_field},
    words::noted,
};

use super::{
    class::{counts_as, percent},
    plot,
};
use crate::{
    items::{self, Listed},
    mark::{Marking, Removal},
    mark_book::Seat,
    term::{Grid, Line, Mark},
};

/// How many of a student's skills are plotted.
const SKILLS: usize = 6;

impl Marking {
    /// The items of each column.
    fn columns_items(&self) -> Vec<Vec<Listed<'_>>> {
        self.term.books().map(|(book, _)| items::list(&book.assignment, &self.outline)).collect()
    }

    /// The marks of a student. `is_editable` adds the choice of how each counts.
    fn own_marks(&self, grid: &Grid, line: &Line, is_editable: bool) -> Markup {
        html! {
            table.grid.own {
                thead { tr {
                    th scope="col" { (say!(report.assignment)) } th scope="col" { (say!(report.mark)) } th scope="col" { (say!(term.mean)) }
                } }
                tbody {
                    @for (place, (column, &cell)) in grid.columns.iter().zip(&line.cells).enumerate() {
                        @let reading = self.term.reading(column.id, cell).filter(|_| cell.mark != Mark::Unscored).map(|state| say!(student.reading, state));
                        tr {
                            th scope="row" {
                                bdi { (say!(term.numbered, number = place + 1, title = column.title)) }
                                small.calm { (noted(column.due.map(date).into_iter().chain([counts_as(grid, place)]).chain(reading))) }
                            }
                            td { div.counted {
                                div { (self.term_cell(column, cell)) }
                                @if is_editable { (self.standing(column.id, &say!(counting.label_for, title = column.title)).unwrap_or_default()) }
                            } }
                            td { (percent(column.mean)) }
                        }
                    }
                }
                tfoot { tr { th scope="row" { (say!(term.total)) } td { b { (percent(line.total)) } } td { (percent(grid.mean())) } } }
            }
        }
    }

    /// A student's skills, and the teacher's comments on their written answers.
    fn remarks(&self, grid: &Grid, line: &Line, items: &[Vec<Listed<'_>>]) -> Markup {
        let mut trends = self.term.trends([line].into_iter());
        trends.truncate(SKILLS);
        let mut comments = Vec::new();
        for (((book, _), &cell), items) in self.term.books().zip(&line.cells).zip(items) {
            let Some(row) = self.term.row(book.assignment.id(), cell) else { continue };
            for (item, listed) in items.iter().enumerate() {
                let comment = row.comment(book, item).filter(|(comment, _)| !comment.is_empty());
                let name =
                    || listed.problem.as_ref().map_or_else(|| listed.name(), |it| it.title.clone());
                comments.extend(comment.map(|(comment, _)| (name(), comment)));
            }
        }
        html! {
            @if !trends.is_empty() {
                h3 { (say!(report.skills)) }
                p.aside { (say!(report.skills_key)) }
                (plot::trends(grid, &trends, &self.term.class_trends))
            }
            @if !comments.is_empty() {
                h3 { (say!(report.comments)) }
                ul { @for (name, comment) in comments { li { b { (name) ": " } bdi { (comment) } } } }
            }
        }
    }

    pub(super) fn report(&self, grid: &Grid, seat: Seat) -> Option<Markup> {
        let (place, line) = grid.lines.iter().enumerate().find(|(_, line)| line.seat == seat)?;
        let pupil = &line.person.pupil;
        Some(html! {
            section.student.panel aria-label=(pupil.name) {
                div.bar.who { h2 tabindex="-1" data-attend=(format!("{seat:?}")) { bdi { (line.label) } } (Button::command("close", say!(student.close))) }
                @if !grid.columns.is_empty() { (scrolling(&say!(report.marks, name = pupil.name), self.own_marks(grid, line, true))) }
                (self.remarks(grid, line, &self.columns_items()))
                div.bar.options {
                    (Button::command("print-one", say!(report.print)))
                    (Button::command("report", say!(report.next)).value(place + 1).enabled(place + 1 < grid.lines.len()).repeatable())
                }
                @if line.is_listed() {
                    form.entry {
                        (text_field("own-name", &say!(class.student_name), self.field_or("own-name", &pupil.name)))
                        (text_field("own-email", &say!(class.student_email), self.field_or("own-email", &pupil.email)))
                        (Button::command("correct", say!(class.correct)))
                    }
                    div.bar.options { (Button::command("left", if line.has_left { say!(class.is_back) } else { say!(class.has_left) }).value((!line.has_left).into()))
                        @if line.cells.iter().all(|cell| !cell.mark.is_handed_in()) { (Button::command("no-member", say!(class.remove))) }
                    }
                    (self.confirm(&Removal::Member(seat), &say!(class.sure_of_member, name = pupil.name), say!(class.really_remove)))
                }
            }
        })
    }

    /// A page for the student at `seat`, or for each who has not left. It names no other student.
    pub(in crate::mark) fn reports(&self, seat: Option<Seat>) -> Option<Markup> {
        let (grid, class, items) =
            (self.term.grid.as_ref()?, self.term.class.as_ref()?, self.columns_items());
        let lines =
            grid.lines.iter().filter(|line| seat.map_or(!line.has_left, |it| it == line.seat));
        Some(html! {
            @for line in lines {
                section.parents {
                    h2 { bdi { (line.label) } }
                    p { bdi { (class.name()) } " · " (date(self.now.0)) }
                    (self.own_marks(grid, line, false))
                    p.aside { (say!(report.key)) @if class.late_penalty() > 0 { " " (say!(report.penalty, percent = class.late_penalty())) } }
                    (self.remarks(grid, line, &items))
                }
            }
        })
    }
}
