//! One class: its term, its assignments and its students.

use maud::{Markup, html};
use nimbook_course::Assignment;
use nimbook_widgets::{
    names::date,
    parts::controls::{Button, scrolling, text_field},
    words::noted,
};

use super::{PAGE, clashes, exports, link_to, paged, plot};
use crate::{
    Class,
    export::cell_text,
    library::key,
    mark::{Marking, Panel, Place, Removal},
    results::decimal,
    term::{Cell, Column, Grid, Mark},
};

const ASSIGN_PAGE: &str = "assign.html";
/// How many of the class's skills are plotted without being asked for.
const WEAKEST: usize = 4;

/// A mark in per cent, or nothing.
pub(super) fn percent(hundredths: Option<u32>) -> String {
    hundredths.map(decimal).unwrap_or_default()
}

/// How an assignment counts, in a few words.
pub(super) fn counts_as(grid: &Grid, place: usize) -> String {
    match &grid.columns[place] {
        column if column.first != place => say!(term.retake_of, number = column.first + 1),
        column if !column.has_points => say!(term.no_points),
        column => say!(term.weight_is, weight = decimal(column.weight)),
    }
}

impl Marking {
    fn to_assign(&self, fragment: &str, label: String) -> Markup {
        html! { a href={ (self.outline.root()) (ASSIGN_PAGE) "#" (fragment) } { (label) } }
    }

    pub(super) fn assignment_links(&self, assignment: &Assignment) -> Markup {
        let with = |name| format!("{}&{}", assignment.fragment(), key(name, assignment.id()));
        html! {
            span.as-link { (Button::command("copy-link", say!(assign.copy_stored)).value(assignment.id() as usize)) } " · "
            (self.to_assign(&assignment.fragment(), say!(term.edit))) " · " (self.to_assign(&with("copy="), say!(term.copy)))
            @if self.term.class.is_some() { " · " (self.to_assign(&with("again="), say!(term.retake))) }
        }
    }

    /// A student's mark in one assignment, with what the teacher should know of it.
    pub(super) fn term_cell(&self, column: &Column, cell: Cell) -> Markup {
        let row = self.term.row(column.id, cell);
        let counted = row.and_then(|row| row.entries.first()).zip(self.term.worked_out(column.id));
        let is_flagged =
            counted.is_some_and(|(entry, (_, results))| results.strangers.contains_key(entry));
        html! {
            @match cell.mark {
                Mark::Percent(mark) => (decimal(mark)),
                Mark::Blank => "",
                _ => small.calm[cell.mark != Mark::Missing] { (cell_text(&self.term, column.id, cell)) },
            }
            @if is_flagged { small { (say!(term.flagged)) } }
            @if row.is_some_and(|row| row.is_late) { small { (say!(term.late)) } }
            @if row.is_some_and(|row| !row.unmarked.is_empty()) { small { (say!(written.to_mark)) } }
        }
    }

    fn term_grid(&self, grid: &Grid) -> Markup {
        let (from, turning) = paged("rows", self.from[0], grid.lines.len());
        let has_list = grid.lines.iter().any(|line| line.is_listed());
        let table = html! {
            table.grid.term {
                thead { tr {
                    th scope="col" { (say!(mark.student)) }
                    th scope="col" { (say!(term.total)) }
                    @for (place, column) in grid.columns.iter().enumerate() {
                        th scope="col" { (link_to(Place::Book(column.id), say!(term.numbered, number = place + 1, title = column.title))) small.calm { (counts_as(grid, place)) } }
                    }
                } }
                tbody data-rove {
                    @for (place, line) in grid.lines.iter().enumerate().skip(from).take(PAGE) {
                        tr.left[line.has_left] {
                            th scope="row" {
                                button type="button" data-action="report" data-value=(place) tabindex=(if place == from { "0" } else { "-1" }) { bdi { (line.label) } }
                                @if line.has_left { small.calm { (say!(status.left)) } }
                                @if has_list && !line.is_listed() { small { (say!(status.unlisted)) } }
                            }
                            td { b { (percent(line.total)) } }
                            @for (column, &cell) in grid.columns.iter().zip(&line.cells) { td.missing[cell.mark == Mark::Missing] { (self.term_cell(column, cell)) } }
                        }
                    }
                }
                tfoot { tr {
                    th scope="row" { (say!(term.mean)) }
                    td { b { (percent(grid.mean())) } }
                    @for column in &grid.columns { td { (percent(column.mean)) } }
                } }
            }
        };
        html! { (scrolling(&say!(term.grid), table)) (turning) p.aside { (say!(term.key)) } }
    }

    /// What is waiting for the teacher in each mark book.
    fn to_do(&self, grid: &Grid) -> Markup {
        let jobs = grid.columns.iter().filter_map(|column| {
            let (book, results) = self.term.worked_out(column.id)?;
            let some = |count: usize| Some(count).filter(|&count| count > 0);
            let jobs = [
                some(results.unmarked()).map(|count| say!(term.to_mark, count)),
                some(self.unsure(results).len()).map(|count| say!(term.to_name, count)),
                some(results.failed()).map(|count| say!(term.unusable, count)),
                book.disputed().next().map(|_| say!(term.disputed)),
            ];
            Some((column, noted(jobs.into_iter().flatten()))).filter(|(_, jobs)| !jobs.is_empty())
        });
        let jobs = Vec::from_iter(jobs);
        html! {
            @if !jobs.is_empty() {
                div.note.to-do {
                    p.ask { b { (say!(term.to_do)) } }
                    ul { @for (column, jobs) in jobs { li { (link_to(Place::Book(column.id), &column.title)) ": " (jobs) } } }
                }
            }
        }
    }

    fn assignments(&self, class: &Class, grid: &Grid) -> Markup {
        let penalty = class.late_penalty().to_string();
        html! {
            ol.plain.assignments {
                @for (place, column) in grid.columns.iter().enumerate() {
                    @let (field, weight) = (key("weight:", column.id), decimal(column.weight));
                    li {
                        div {
                            b { (link_to(Place::Book(column.id), say!(term.numbered, number = place + 1, title = column.title))) }
                            p.aside {
                                @if let Some(due) = column.due { (say!(term.due, date = date(due))) " · " }
                                @if let Some((book, _)) = self.term.worked_out(column.id) { (self.assignment_links(&book.assignment)) }
                            }
                            @if let Some((_, results)) = self.term.worked_out(column.id).filter(|(book, _)| !book.entries.is_empty()) { p.aside { (results.summary()) } }
                        }
                        @if column.first == place && column.has_points {
                            label.field.short {
                                span { (say!(term.weight)) }
                                input type="text" inputmode="decimal" name=(field) value=(self.field_or(&field, &weight)) autocomplete="off" aria-label=(say!(term.weight_of, title = column.title));
                            }
                        } @else {
                            p.aside { (counts_as(grid, place)) }
                        }
                    }
                }
            }
            @if !grid.columns.is_empty() { div.entry { (text_field("penalty", &say!(term.penalty), self.field_or("penalty", &penalty))) } }
        }
    }

    fn term_marks(&self, grid: &Grid) -> Markup {
        let (weakest, rest) =
            self.term.class_trends.split_at(WEAKEST.min(self.term.class_trends.len()));
        html! {
            div { (self.to_do(grid)) }
            div { @if !grid.lines.is_empty() { h2 { (say!(term.grid)) } (self.term_grid(grid)) } }
            div { @if let Some(Panel::Report(seat)) = self.panel { (self.report(grid, seat).unwrap_or_default()) } }
            div {
                @if !weakest.is_empty() {
                    h2 { (say!(term.skills)) }
                    p.aside { (say!(term.skills_key)) }
                    (plot::trends(grid, weakest, &[]))
                    @if !rest.is_empty() { details.fold { summary { (say!(term.other_skills)) } (plot::trends(grid, rest, &[])) } }
                }
            }
        }
    }

    fn students(&self, class: &Class) -> Markup {
        let count = class.members().iter().filter(|member| !member.has_left).count();
        html! {
            h2 { (say!(class.students)) }
            p { (if count == 0 { say!(class.no_students) } else { say!(class.has_students, count) }) }
            (self.list_intake())
            details.fold {
                summary { (say!(class.add_student)) }
                form.entry {
                    (text_field("new-name", &say!(class.student_name), self.field("new-name")))
                    (text_field("new-email", &say!(class.student_email), self.field("new-email")))
                    (Button::command("join", say!(class.join)))
                }
            }
        }
    }

    pub(super) fn class_page(&self, class: &Class) -> Markup {
        let (grid, has_assignments) = (self.term.grid.as_ref(), !class.assignments().is_empty());
        let unread = grid.map_or(0, |grid| class.assignments().len() - grid.columns.len());
        html! {
            (self.heading(class.name()))
            div { @if has_assignments { (self.gathering()) } @else { (self.strays()) (self.doubt_of_hand_ins()) } }
            div {
                (clashes("settle-class", self.term.clashes()))
                @if unread > 0 { p.note.bad { (say!(class.unread, count = unread)) } }
            }
            div.report { @if has_assignments || grid.is_some() { (grid.map_or_else(|| self.progress(), |grid| self.term_marks(grid))) } }
            div { (self.students(class)) }
            h2 { (say!(class.assignments)) }
            div { @if let Some(grid) = grid { (self.assignments(class, grid)) } }
            p { b { (self.to_assign(&key("class=", class.id()), say!(class.set, name = class.name()))) } }
            details.fold { summary { (say!(class.add_link)) } (self.link_form()) }
            div {
                @if has_assignments && grid.is_some() {
                    h2 { (say!(term.record)) }
                    (exports(true))
                    div.bar.options { (Button::command("print", say!(report.print_all))) }
                }
            }
            h2 { (say!(class.this)) }
            (self.keeping(say!(class.save, name = class.name()), Button::command("erase-class", say!(class.erase))))
            (self.confirm(&Removal::Class, &say!(class.sure, name = class.name()), say!(mark.really_erase)))
            div.entry { (text_field("class-name", &say!(class.rename), self.field_or("class-name", class.name()))) }
        }
    }
}
