//! What the `mark` page shows of the whole class.

use maud::{Markup, html};
use nimbook_course::FULL_MARKS;
use nimbook_widgets::{
    exercise::mistake_name,
    parts::controls::{
        Button, confirmation, file_picker, problem, scrolling, status, text_area, text_field,
    },
    study::{marking_rule, title},
};

use super::{Marking, Removal};
use crate::{
    Results,
    items::{self, Listed},
    names,
    results::{Clash, decimal},
};

/// How many rows of a long table are on the page at once.
const PAGE: usize = 40;
/// How many questions, names or exercises a short list has.
const FEW: usize = 5;

/// The first row to show of `count`, and the buttons that turn the page.
fn paged(command: &'static str, from: usize, count: usize) -> (usize, Markup) {
    let from = from.min(count.saturating_sub(1)) / PAGE * PAGE;
    let buttons = html! {
        @if count > PAGE {
            div.bar.options {
                (Button::command(command, say!(mark.earlier)).value(from.saturating_sub(PAGE)).enabled(from > 0).repeatable())
                (Button::command(command, say!(mark.later)).value(from + PAGE).enabled(from + PAGE < count).repeatable())
                p.aside { (say!(mark.showing, first = from + 1, last = count.min(from + PAGE), count)) }
            }
        }
    };
    (from, buttons)
}

impl Marking {
    fn asking_for_link(&self) -> Markup {
        html! {
            h2 { (say!(mark.which)) }
            form.entry { (text_field("link", &say!(mark.link), &self.link)) button.main type="submit" { (say!(assign.open)) } }
            div.bar.options { (file_picker("book", &say!(mark.open_book), false)) (Button::command("demonstrate", say!(mark.demonstrate))) }
            @if !self.book.entries.is_empty() { p.note { (say!(mark.waiting, count = self.book.entries.len())) } }
        }
    }

    fn gathering(&self) -> Markup {
        html! {
            div.bar.who { h2 { bdi { (title(&self.book.assignment)) } } (Button::command("another", say!(mark.another))) }
            div.drop {
                p.ask { (say!(mark.drop)) }
                div.bar {
                    (file_picker("hand-ins", &say!(mark.choose_files), true))
                    (file_picker("roster", &say!(mark.choose_roster), false))
                    @if !self.book.roster.is_empty() { (Button::command("no-roster", say!(mark.no_roster, count = self.book.roster.len()))) }
                }
                div { @if self.removing == Some(Removal::Roster) { (confirmation(&say!(mark.sure_of_roster), Button::command("really-no-roster", say!(mark.really_no_roster)))) } }
                div.below { (text_area("pasted", &say!(mark.paste), &self.pasted)) }
                div.bar.options { (Button::command("add", say!(mark.add))) }
                details.fold {
                    summary { (say!(mark.paste_roster)) }
                    (text_area("pasted-roster", &say!(mark.roster), &self.pasted_roster))
                    div.bar.options { (Button::command("add-roster", say!(mark.use_roster))) }
                }
            }
        }
    }

    fn questions(&self, results: &Results) -> Markup {
        let unsure: Vec<_> = (0..results.rows.len())
            .filter(|&place| !results.rows[place].candidates.is_empty())
            .collect();
        html! {
            @if !unsure.is_empty() {
                div.note.bad { p.ask { b { (say!(mark.unsure, count = unsure.len())) } } @for &place in unsure.iter().take(FEW) { div.below { (self.whose(results, place)) } } }
            }
        }
    }

    fn clashes(&self, results: &Results) -> Markup {
        let (clashes, mut places) = (results.clashes(&self.book, &self.outline), 0..);
        html! {
            @if !clashes.is_empty() {
                div.note.bad.clashes {
                    p.ask { b { (say!(clash.count, count = clashes.len())) } " " (say!(clash.meanwhile)) }
                    @for Clash { question, answers } in clashes.into_iter().take(FEW) {
                        div.below role="group" aria-label=(question) {
                            p.ask { (question) }
                            div.bar { @for (answer, place) in answers.into_iter().zip(&mut places) { (Button::command("settle", answer.label).value(place)) } }
                        }
                    }
                }
            }
        }
    }

    fn grid(&self, results: &Results, items: &[Listed<'_>]) -> Markup {
        let (from, turning) = paged("rows", self.from[0], results.rows.len());
        let dropped = |item: usize| self.book.dropped.contains(&(item as u32));
        let table = html! {
            table.grid {
                thead { tr {
                    th scope="col" { (say!(mark.student)) } th scope="col" { (say!(mark.out_of, limit = results.out_of)) } th scope="col" { "%" }
                    @for (place, item) in items.iter().enumerate() { th.dropped[dropped(place)] scope="col" title=(item.name()) { (item.label) } }
                } }
                tbody data-rove=(items.len() + 1) {
                    @for (place, row) in results.rows.iter().enumerate().skip(from).take(PAGE) {
                        @let status = Some(results.status(row)).filter(|status| *status != say!(status.marked));
                        tr {
                            th scope="row" {
                                button type="button" data-action="look" data-value=(place * items.len()) tabindex=(if place == from { "0" } else { "-1" }) { bdi { (row.name) } }
                                small { (nimbook_widgets::words::noted(status.into_iter().chain([results.notes(&self.book, row)]))) }
                            }
                            td { b { (row.total.map(decimal).unwrap_or_default()) } @if row.is_overridden(None) { "*" } }
                            td { (results.percent(row).map(decimal).unwrap_or_default()) }
                            @for item in 0..items.len() {
                                @let points = row.points.get(item).copied().flatten();
                                td.dropped[dropped(item)] data-points=[points] {
                                    button type="button" data-action="look" data-value=(place * items.len() + item) tabindex="-1" {
                                        (points.map_or_else(|| "–".into(), |points| points.to_string())) @if row.is_overridden(Some(item)) { "*" }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        };
        html! { (scrolling(&say!(mark.marks), table)) (turning) p.aside { (say!(mark.grid_key)) " " (marking_rule()) } }
    }

    fn exercises(&self, results: &Results, items: &[Listed<'_>]) -> Markup {
        let handed_in = results.rows.iter().filter(|row| !row.entries.is_empty()).count();
        let (mut tried, untried): (Vec<_>, Vec<_>) =
            (0..items.len()).partition(|&place| results.mean(place).1.is_some());
        tried.sort_by_cached_key(|&place| results.mean(place).1);
        let list = |places: &[usize]| {
            html! {
                ul.plain.hardest {
                    @for &place in places {
                        @let (item, dropped) = (&items[place], self.book.dropped.contains(&(place as u32)));
                        li {
                            span {
                                @if let Some(address) = &item.address { a href={ (self.outline.root()) (address) } { (item.name()) } } @else { (item.name()) }
                                @if let (tried, Some(mean)) = results.mean(place) {
                                    span.meter style={ "--done:" (mean / u32::from(FULL_MARKS)) "%" } { (say!(mark.mean, mean = decimal(mean / 10 * 10), full = FULL_MARKS, tried, handed_in)) }
                                }
                            }
                            (Button::command("drop", if dropped { say!(mark.restore, label = item.label) } else { say!(mark.drop_item, label = item.label) }).value(place))
                        }
                    }
                }
            }
        };
        let (hardest, rest) = tried.split_at(FEW.min(tried.len()));
        html! {
            h2 { (say!(mark.hardest)) }
            (list(hardest))
            @if !rest.is_empty() { details.fold { summary { (say!(mark.the_rest)) } (list(rest)) } }
            @if !untried.is_empty() { details.fold { summary { (say!(mark.untried, count = untried.len())) } (list(&untried)) } }
        }
    }

    fn mistakes(&self, results: &Results, items: &[Listed<'_>]) -> Markup {
        let counts = |item: usize, mistake| {
            items[item].exercise.is_none_or(|exercise| exercise.question.could_show(mistake))
        };
        let mut held = Vec::from_iter(results.mistakes(&self.marks, counts));
        held.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
        html! {
            h2 { (say!(mark.mistakes)) }
            @if held.is_empty() { p { (say!(mark.no_mistakes)) } }
            ul {
                @for (mistake, rows) in held {
                    li {
                        b { (say!(mark.rule, rule = mistake_name(mistake), count = rows.len())) } " "
                        (names::some(rows.iter().map(|&row| &results.rows[row].name), FEW)) ". "
                        @if let Some(link) = self.outline.section(mistake) { a href=(link) { (say!(mark.section)) } }
                    }
                }
            }
        }
    }

    fn entries(&self, results: &Results) -> Markup {
        let (troubled, plain): (Vec<_>, Vec<_>) = (0..self.book.entries.len())
            .map(|entry| (entry, results.fate(&self.book, entry)))
            .partition(|(_, fate)| fate.is_some());
        let (from, turning) = paged("entries", self.from[1], self.book.entries.len());
        html! {
            details.fold.entries {
                summary { (say!(mark.entries, count = self.book.entries.len(), troubled = troubled.len())) }
                p.aside { (say!(mark.default_rule)) }
                ul {
                    @for (entry, fate) in troubled.into_iter().chain(plain).skip(from).take(PAGE) {
                        @let row = results.row_of[entry];
                        li {
                            b { bdi { (self.book.entries[entry].describe()) } } ": "
                            (fate.or_else(|| Some(say!(fate.marked, name = results.rows[row?].name))).unwrap_or_default())
                        }
                    }
                }
                (turning)
            }
        }
    }

    fn report(&self, results: &Results) -> Markup {
        let items = items::list(&self.book.assignment, &self.outline);
        let missing: Vec<_> =
            results.rows.iter().filter(|row| row.is_missing()).map(|row| &row.name).collect();
        let formats =
            [say!(mark.csv), say!(mark.csv_semicolon), say!(mark.moodle), say!(mark.canvas)];
        html! {
            h2 { (say!(mark.marks)) }
            p.summary { (results.summary()) }
            (self.entries(results))
            (self.questions(results))
            @if results.unplaced > 0 { p.note.bad { (say!(mark.unplaced, count = results.unplaced)) } }
            @if !missing.is_empty() { p.missing { b { (say!(mark.missing)) } " " (names::some(missing.into_iter(), PAGE)) } }
            (self.grid(results, &items))
            div { (self.student(results, &items).unwrap_or_default()) }
            (self.exercises(results, &items))
            (self.mistakes(results, &items))
            h2 { (say!(mark.record)) }
            div.bar { @for (place, label) in formats.into_iter().enumerate() { (Button::command("export", label).value(place)) } }
            @for (title, steps) in [(say!(import.moodle), say!(import.moodle_steps)), (say!(import.canvas), say!(import.canvas_steps))] {
                details.fold { summary { (title) } ol { @for step in steps.split('|') { li { (step) } } } }
            }
        }
    }

    pub(super) fn draw(&self) -> Markup {
        let count = self.book.entries.len();
        html! {
            div { @if self.is_set() { (self.gathering()) } @else { (self.asking_for_link()) } }
            div {
                @if self.is_at_risk() {
                    div.note.bad role="alert" data-unsaved { p.ask { (say!(mark.at_risk)) } div.bar { (Button::command("save", say!(mark.save_now)).main()) } }
                }
                @if let Some(results) = &self.results { (self.clashes(results)) }
                @if let Some((file, readings)) = &self.unsure {
                    div.note.bad role="alert" {
                        p.ask { (say!(roster.which_spelling, name = file.name)) }
                        div.bar { @for (page, word) in readings.0.iter().enumerate() { (Button::command("code-page", word.clone()).value(page)) } }
                    }
                }
            }
            div.report {
                @match &self.results {
                    None if self.is_set() => { label.field.below { span { (say!(mark.working, done = self.marks.0.len(), count)) } progress max=(count) value=(self.marks.0.len()) {} } }
                    Some(results) if !results.rows.is_empty() || count > 0 => (self.report(results)),
                    _ => {}
                }
            }
            @if self.is_set() {
                h2 { (say!(mark.book)) }
                p { (if self.is_refused { say!(mark.not_kept) } else { say!(mark.kept_here) }) }
                div.bar { (Button::command("save", say!(mark.save))) (Button::command("erase", say!(mark.erase))) }
                @if self.removing == Some(Removal::Book) { (confirmation(&say!(mark.sure), Button::command("really-erase", say!(mark.really_erase)))) }
            }
            div.news { (problem(self.problem.as_ref())) (status(&self.news)) }
        }
    }
}
