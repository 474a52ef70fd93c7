//! One student's hand-in: their answers played again, and the teacher's say over the mark.

use maud::{Markup, PreEscaped, html};
use nimbook_course::{FULL_MARKS, Help, activity::Activity, token};
use nimbook_widgets::{
    assignable,
    parts::controls::{Button, select, text_field},
    study::reading_state,
};

use crate::{
    MarkBook, Marks, Results,
    items::Listed,
    mark::{Marking, decide::NEWCOMER},
    results::{StudentRow, decimal},
};

/// The most other students that a list of people offers.
const MOST_OFFERED: usize = 300;

/// Which of a chapter's guesses a student has made.
fn reading(book: &MarkBook, row: &StudentRow, item: usize) -> Option<Markup> {
    let (reading, all) = (row.reading(book, item)?, assignable::current());
    let ask = |key: u32| {
        let mut guesses = all.lessons.iter().flat_map(|lesson| &lesson.guesses);
        let found = guesses.find(|(id, _)| token::checksum(id.as_bytes()) == key);
        found.map_or_else(
            || html! { (say!(student.lost_guess)) },
            |(_, ask)| PreEscaped(ask.clone()),
        )
    };
    Some(html! {
        p { (say!(student.reading, state = reading_state(&reading))) }
        ul { @for &(key, is_made) in &reading.guesses { li { b { (if is_made { say!(student.guessed) } else { say!(student.not_guessed) }) } " " (ask(key)) } } }
        p.aside { (say!(student.reading_means)) }
    })
}

fn writing(book: &MarkBook, row: &StudentRow, item: usize, cell: usize) -> Markup {
    html! {
        @match row.writing(book, item) {
            Some(writing) => {
                p.words dir="auto" { (writing.text) }
                div.bar { (Button::command("answer", say!(written.mark_this)).value(cell)) }
            }
            None => p { (say!(written.nothing)) },
        }
    }
}

fn codes(book: &MarkBook, marks: &Marks, row: &StudentRow) -> Markup {
    html! {
        h3 { (say!(student.codes)) }
        @for (place, &entry) in row.entries.iter().enumerate().take(50) {
            @let made = book.entries[entry].content.as_ref().map(|code| code.made).unwrap_or_default();
            @let points = marks.0[entry].iter().filter_map(|cell| cell.points).map(u32::from).sum::<u32>();
            @let label = say!(student.code, source = book.entries[entry].source, made, points);
            div.bar.options { (Button::command("count", label).value(entry).pressed(place == 0)) }
        }
    }
}

impl Marking {
    /// A list from which to say whose the codes of the row at `place` are.
    pub(super) fn whose(&self, book: &MarkBook, results: &Results, place: usize) -> Markup {
        let row = &results.rows[place];
        let others = (0..results.rows.len())
            .filter(|other| *other != place && !row.candidates.contains(other));
        // A listed student's row has their place on the list.
        let offer = |other: usize| {
            let pupil = results.rows[other].pupil.map(|pupil| &results.register.pupils[pupil]);
            let ids = pupil.into_iter().flat_map(|it| [&it.email, &it.username, &it.id_number]);
            let detail = ids.into_iter().find(|id| !id.is_empty()).cloned();
            let detail = detail.unwrap_or_else(|| say!(student.row, number = other + 1));
            (other.to_string(), format!("{} ({detail})", results.rows[other].name))
        };
        let unsaid = if row.pupil.is_some() || results.register.pupils.is_empty() {
            say!(student.as_matched)
        } else {
            say!(student.choose)
        };
        let can_join = self.term.class.is_some() && row.pupil.is_none();
        let options: Vec<_> = [(String::new(), unsaid)]
            .into_iter()
            .chain(row.candidates.iter().copied().map(offer))
            .chain(can_join.then(|| (NEWCOMER.into(), say!(student.newcomer))))
            .chain(others.take(MOST_OFFERED).map(offer))
            .chain([("own".into(), say!(student.someone_else))])
            .collect();
        let source = row.entries.first().map_or("", |&entry| &book.entries[entry].source);
        let name = row.code(book).map_or(&row.name, |code| &code.name);
        select(&format!("seat:{place}"), &say!(student.whose, name, source), "", &options)
    }

    fn answers(
        &self,
        book: &MarkBook,
        row: &StudentRow,
        items: &[Listed<'_>],
        item: usize,
        step: usize,
    ) -> Option<Markup> {
        let code = row.code(book)?;
        let (work, listed) = (code.work.get(item)?, &items[item]);
        let question = listed.worded(listed.item.task_of(work, book.assignment.seed(&code.name)));
        let help = match work.help() {
            Help::None => say!(student.no_help),
            Help::Solution => say!(student.saw_solution),
            help => say!(student.hints, count = help as u8),
        };
        let own = row.points[item]
            .filter(|_| row.is_overridden(Some(item)))
            .map(|points| points.to_string())
            .unwrap_or_default();
        let computed =
            (String::new(), say!(student.computed, points = work.points(&question.task)));
        let options: Vec<_> = [computed]
            .into_iter()
            .chain((0..=FULL_MARKS).map(|points| (points.to_string(), points.to_string())))
            .collect();
        let replayed =
            work.answers().iter().rposition(|answer| question.replay(answer, 0).is_some());
        Some(html! {
            p { (say!(student.tries, count = work.attempts())) " " (help) }
            @if work.answers().is_empty() { (question.on_paper()) }
            @for (place, answer) in work.answers().iter().enumerate() {
                div.attempt {
                    p.aside { (if place == 0 { say!(student.first_try) } else { say!(student.last_try) }) }
                    (question.marked(answer, &self.outline))
                    @if let Some(replay) = question.replay(answer, step).filter(|_| replayed == Some(place)) { div.below { (replay) } }
                }
            }
            div.bar.options { (select("points", &say!(student.points), &own, &options)) }
        })
    }

    pub(super) fn student(
        &self,
        marks: &Marks,
        items: &[Listed<'_>],
        step: usize,
    ) -> Option<Markup> {
        let ((book, results), (place, row, item)) = (self.results()?, self.looked_at()?);
        let look = |item: usize, label| {
            Button::command("look", label).value(place * items.len() + item).repeatable()
        };
        let work = row.code(book).and_then(|_| match items[item].item.activity() {
            Activity::Exercise => self.answers(book, row, items, item, step),
            Activity::Reading => reading(book, row, item),
            Activity::Written => Some(writing(book, row, item, place * items.len() + item)),
        });
        Some(html! {
            section.student.panel aria-label=(row.name) {
                div.bar.who { h2 tabindex="-1" data-attend=(place * items.len() + item) { bdi { (results.label(row)) } } (Button::command("close", say!(student.close))) }
                p {
                    @if let Some(total) = row.total.filter(|_| results.out_of > 0) { b { (say!(student.total, points = decimal(total), limit = results.out_of)) } " " }
                    @if row.entries.is_empty() { (say!(student.nothing)) " " }
                    (results.notes(book, row))
                }
                @if let Some(work) = work {
                    div.bar {
                        (look(item.saturating_sub(1), say!(student.previous)).enabled(item > 0))
                        (look((item + 1).min(items.len() - 1), say!(student.next)).enabled(item + 1 < items.len()))
                    }
                    h3 { (items[item].name()) }
                    (work)
                }
                @if results.out_of > 0 {
                    h3 { (say!(student.own_mark)) }
                    form.entry {
                        (text_field("mark", &say!(student.total_field, limit = results.out_of), self.field("mark")))
                        (Button::command("override", say!(student.set)))
                        @if row.is_overridden(None) { (Button::command("computed", say!(student.unset))) }
                    }
                }
                @if let Some(standing) = self.standing(book.assignment.id(), &say!(counting.label)) { div.bar.options { (standing) } }
                @if row.entries.len() > 1 { (codes(book, marks, row)) }
                @if !row.entries.is_empty() { div.below { (self.whose(book, results, place)) } }
            }
        })
    }
}
