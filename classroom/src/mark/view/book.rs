//! One assignment's mark book, for the whole class.

use maud::{Markup, html};
use nimbook_course::{FULL_MARKS, activity::Activity};
use nimbook_widgets::{
    exercise::mistake_name,
    names::date,
    parts::controls::{Button, scrolling},
    study::{reading_state, rules, size, title},
    words::noted,
};

use super::{FEW, PAGE, clashes, exports, one_field_form, paged};
use crate::{
    MarkBook, Marks, Results,
    items::{self, Listed},
    mark::{Marking, Panel, Removal},
    names,
    results::{Excuse, StudentRow, decimal},
};

/// A student's cell for one item. `number` counts the cells of all rows.
fn cell(book: &MarkBook, row: &StudentRow, item: usize, number: usize) -> Markup {
    let (points, reading) = (row.points.get(item).copied().flatten(), row.reading(book, item));
    let is_written = row.writing(book, item).is_some();
    let (text, label) = match &reading {
        Some(it) if !it.is_opened => ("–".into(), Some(reading_state(it))),
        Some(it) if it.guesses.is_empty() => ("✓".into(), Some(reading_state(it))),
        Some(it) => (format!("{}/{}", it.guessed(), it.guesses.len()), Some(reading_state(it))),
        None if row.unmarked.contains(&item) => ("?".into(), Some(say!(written.to_mark))),
        None => (points.map_or_else(|| "–".into(), |points| points.to_string()), None),
    };
    html! {
        td.dropped[book.dropped.contains(&(item as u32))].unmarked[row.unmarked.contains(&item)] data-points=[points] {
            button type="button" data-action=(if is_written { "answer" } else { "look" }) data-value=(number) tabindex="-1" title=[label] {
                (text) @if row.is_overridden(Some(item)) && !is_written { "*" }
            }
        }
    }
}

impl Marking {
    /// The rows that the teacher is asked about. In a class, a name that is like none on the list may be a newcomer's.
    pub(super) fn unsure(&self, results: &Results) -> Vec<usize> {
        let (rows, register) = (&results.rows, &results.register);
        let has_members = self.term.class.is_some() && !register.pupils.is_empty();
        let is_asked = |row: &StudentRow| {
            !row.candidates.is_empty() || (has_members && register.matched(row.seat).is_none())
        };
        (register.pupils.len()..rows.len()).filter(|&place| is_asked(&rows[place])).collect()
    }

    fn questions(&self, book: &MarkBook, results: &Results) -> Markup {
        let unsure = self.unsure(results);
        html! {
            @if !unsure.is_empty() {
                div.note.bad { p.ask { b { (say!(mark.unsure, count = unsure.len())) } } @for &place in unsure.iter().take(FEW) { div.below { (self.whose(book, results, place)) } } }
            }
        }
    }

    fn grid(&self, book: &MarkBook, results: &Results, items: &[Listed<'_>]) -> Markup {
        let rows =
            results.rows.iter().enumerate().filter(|(_, row)| row.excuse != Some(Excuse::Left));
        let rows = Vec::from_iter(rows);
        let (from, turning) = paged("rows", self.from[0], rows.len());
        let has_points = book.assignment.items.iter().any(|item| item.out_of() > 0);
        let table = html! {
            table.grid {
                thead { tr {
                    th scope="col" { (say!(mark.student)) }
                    @if has_points { th scope="col" { (say!(mark.out_of, limit = results.out_of)) } th scope="col" { "%" } }
                    @for (place, item) in (0..).zip(items) { th.dropped[book.dropped.contains(&place)] scope="col" title=(item.name()) { (item.label) } }
                } }
                tbody data-rove=(items.len() + 1) {
                    @for &(place, row) in rows.iter().skip(from).take(PAGE) {
                        @let status = Some(results.status(row)).filter(|status| *status != say!(status.marked));
                        tr {
                            th scope="row" {
                                button type="button" data-action="look" data-value=(place * items.len()) tabindex=(if place == rows[from].0 { "0" } else { "-1" }) { bdi { (results.label(row)) } }
                                small.calm[row.excuse.is_some()] { (noted(status.into_iter().chain([results.notes(book, row)]))) }
                            }
                            @if has_points {
                                td { b { (row.total.map(decimal).unwrap_or_default()) } @if row.is_overridden(None) { "*" } }
                                td { (results.percent(row).map(decimal).unwrap_or_default()) }
                            }
                            @for item in 0..items.len() { (cell(book, row, item, place * items.len() + item)) }
                        }
                    }
                }
            }
        };
        let has = |activity| book.assignment.count(activity) > 0;
        html! {
            (scrolling(&say!(mark.marks), table)) (turning)
            p.aside {
                (say!(mark.grid_key)) " "
                @if has(Activity::Written) { (say!(written.key)) " " }
                @if has(Activity::Reading) { (say!(mark.reading_key)) " " }
            }
            details.fold { summary { (say!(mark.rules)) } p { (rules(&book.assignment)) } }
        }
    }

    fn exercises(&self, book: &MarkBook, results: &Results, items: &[Listed<'_>]) -> Markup {
        let handed_in = results.rows.iter().filter(|row| !row.entries.is_empty()).count();
        let (mut tried, untried): (Vec<_>, Vec<_>) = (0..items.len())
            .filter(|&it| items[it].item.out_of() > 0)
            .partition(|&place| results.mean(place).1.is_some());
        tried.sort_by_cached_key(|&place| results.mean(place).1);
        let list = |places: &[usize]| {
            html! {
                ul.plain.hardest {
                    @for &place in places {
                        @let (item, dropped) = (&items[place], book.dropped.contains(&(place as u32)));
                        li {
                            span {
                                @if let Some(address) = &item.address { a href={ (self.outline.root()) (address) } { (item.name()) } } @else { (item.name()) }
                                @if let (tried, Some(mean)) = results.mean(place) {
                                    span.meter style={ "--done:" (mean / u32::from(FULL_MARKS)) "%" } { (say!(mark.mean, mean = decimal((mean + 5) / 10 * 10), full = FULL_MARKS, tried, handed_in)) }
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

    fn mistakes(&self, marks: &Marks, results: &Results, items: &[Listed<'_>]) -> Markup {
        let counts = |item: usize, mistake| {
            items[item].exercise.is_none_or(|exercise| exercise.question.could_show(mistake))
        };
        let mut held = Vec::from_iter(results.mistakes(marks, counts));
        held.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
        html! {
            h2 { (say!(mark.mistakes)) }
            @if held.is_empty() { p { (say!(mark.no_mistakes)) } }
            ul {
                @for (mistake, rows) in held {
                    li {
                        b { (say!(mark.rule, rule = mistake_name(mistake), count = rows.len())) } " "
                        (names::some(rows.iter().map(|&row| results.label(&results.rows[row])), FEW)) ". "
                        @if let Some(link) = self.outline.section(mistake) { a href=(link) { (say!(mark.section)) } }
                    }
                }
            }
        }
    }

    fn entries(&self, book: &MarkBook, results: &Results) -> Markup {
        let (troubled, plain): (Vec<_>, Vec<_>) = (0..book.entries.len())
            .map(|entry| (entry, results.fate(book, entry)))
            .partition(|(_, fate)| fate.is_some());
        let (from, turning) = paged("entries", self.from[1], book.entries.len());
        html! {
            details.fold.entries {
                summary { (say!(mark.entries, count = book.entries.len(), troubled = troubled.len())) }
                p.aside { (say!(mark.default_rule)) }
                ul {
                    @for (entry, fate) in troubled.into_iter().chain(plain).skip(from).take(PAGE) {
                        @let row = results.row_of[entry];
                        li {
                            b { bdi { (book.entries[entry].describe()) } } ": "
                            (fate.or_else(|| Some(say!(fate.marked, name = results.rows[row?].name))).unwrap_or_default())
                        }
                    }
                }
                (turning)
            }
        }
    }

    fn files(&self, book: &MarkBook) -> Markup {
        html! {
            details.fold.files {
                summary { (say!(mark.files)) }
                @for (place, (name, count)) in book.files().into_iter().enumerate() {
                    div.bar.options { (Button::command("take-out", say!(mark.take_out, name, count)).value(place)) }
                    @if matches!(&self.removing, Some(Removal::File(file)) if file == name) {
                        (self.confirm(&Removal::File(name.into()), &say!(mark.sure_of_file, name), say!(mark.really_take_out)))
                    }
                }
            }
        }
    }

    fn marks(&self, book: &MarkBook, results: &Results, marks: &Marks) -> Markup {
        let items = items::list(&book.assignment, &self.outline);
        let missing = Vec::from_iter(
            results.rows.iter().filter(|row| row.is_missing()).map(|row| results.label(row)),
        );
        let has_exercises = book.assignment.count(Activity::Exercise) > 0;
        html! {
            h2 { (say!(mark.marks)) }
            p.summary { (results.summary()) }
            (self.entries(book, results))
            div { @if !book.entries.is_empty() { (self.files(book)) } }
            div {
                (self.questions(book, results))
                @if results.unplaced > 0 { p.note.bad { (say!(mark.unplaced, count = results.unplaced)) } }
                @if !missing.is_empty() { p.missing { b { (say!(mark.missing)) } " " (names::some(missing.into_iter(), PAGE)) } }
            }
            div { (self.written(book, results, &items)) }
            div { @if let Some(Panel::Question(..)) = self.panel { (self.question(book, results, &items).unwrap_or_default()) } }
            div { (self.grid(book, results, &items)) }
            div { @if let Some(Panel::Student(.., step)) = self.panel { (self.student(marks, &items, step).unwrap_or_default()) } }
            div { @if has_exercises && !book.entries.is_empty() { (self.exercises(book, results, &items)) (self.mistakes(marks, results, &items)) } }
            h2 { (say!(mark.record)) }
            (exports(false))
        }
    }

    /// The ways into a class, for a mark book that has none.
    fn adoption(&self) -> Markup {
        html! {
            h2 { (say!(mark.no_class)) }
            p { (say!(mark.class_gives)) }
            div.bar { @for class in self.library.classes() { (Button::command("move-into", say!(mark.move_into, name = class.name())).value(class.id() as usize)) } }
            (one_field_form("new-class", &say!(class.new_name), self.field("new-class"), Button::command("new-class", say!(mark.make_class))))
        }
    }

    pub(super) fn book_page(&self, book: &MarkBook) -> Markup {
        let (assignment, class) = (&book.assignment, self.term.class.as_ref());
        let sheet = self.term.sheets.get(&assignment.id());
        let worked_out = sheet.and_then(|sheet| Some((sheet.results.as_ref()?, &sheet.marks)));
        let due = assignment.due.map(|due| say!(term.due, date = date(due)));
        // A class's list is on its own page.
        let needs_list = class.is_none() || sheet.is_some_and(|it| it.register().pupils.is_empty());
        let save = class.map_or_else(|| say!(mark.save), |it| say!(class.save, name = it.name()));
        html! {
            (self.heading(&title(assignment)))
            p.aside { (noted(due.into_iter().chain([size(assignment)]))) " · " (self.assignment_links(assignment)) }
            div { (self.gathering()) }
            div { @if needs_list || self.preview.is_some() || !self.doubtful.is_empty() { (self.list_intake()) } }
            div { @if let Some((results, _)) = worked_out { (clashes("settle", results.clashes(book, &self.outline))) } }
            div.report {
                @match worked_out {
                    None => (self.progress()),
                    Some((results, marks)) if !results.rows.is_empty() || !book.entries.is_empty() => (self.marks(book, results, marks)),
                    Some(_) => {}
                }
            }
            div { @if class.is_none() { (self.adoption()) } }
            h2 { (say!(mark.book)) }
            (self.keeping(save, Button::command("erase", say!(mark.erase))))
            (self.confirm(&Removal::Book, &if class.is_some() { say!(class.sure_of_book) } else { say!(mark.sure) }, say!(mark.really_erase)))
        }
    }
}
