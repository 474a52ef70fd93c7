//! One student's hand-in: their answers played again, and the teacher's say over the mark.

use maud::{Markup, html};
use nimbook_course::{FULL_MARKS, Help};
use nimbook_widgets::parts::controls::{Button, select, text_field};

use super::Marking;
use crate::{
    Results,
    items::Listed,
    results::{StudentRow, decimal},
};

/// The most other students that a list of people offers.
const MOST_OFFERED: usize = 300;

impl Marking {
    /// A list from which to say whose the codes of the row at `place` are.
    pub(super) fn whose(&self, results: &Results, place: usize) -> Markup {
        let row = &results.rows[place];
        let others = (0..results.rows.len())
            .filter(|other| *other != place && !row.candidates.contains(other));
        // A listed student's row has their place on the list.
        let offered =
            row.candidates.iter().copied().chain(others).take(MOST_OFFERED).map(|other| {
                let pupil = results.rows[other].pupil.map(|pupil| &self.book.roster[pupil]);
                let detail = pupil.and_then(|pupil| {
                    [&pupil.email, &pupil.username, &pupil.id_number]
                        .into_iter()
                        .find(|id| !id.is_empty())
                });
                (
                    other.to_string(),
                    format!(
                        "{} ({})",
                        results.rows[other].name,
                        detail.cloned().unwrap_or_else(|| say!(student.row, number = other + 1))
                    ),
                )
            });
        let unsaid =
            if row.candidates.is_empty() { say!(student.as_matched) } else { say!(student.choose) };
        let options: Vec<_> = [(String::new(), unsaid)]
            .into_iter()
            .chain(offered)
            .chain([("own".into(), say!(student.someone_else))])
            .collect();
        let source = row
            .entries
            .first()
            .map(|&entry| self.book.entries[entry].source.as_str())
            .unwrap_or_default();
        let name = row.code(&self.book).map_or(&row.name, |code| &code.name);
        select(&format!("seat:{place}"), &say!(student.whose, name, source), "", &options)
    }

    fn answers(
        &self,
        row: &StudentRow,
        items: &[Listed<'_>],
        item: usize,
        step: usize,
    ) -> Option<Markup> {
        let code = row.code(&self.book)?;
        let (work, listed) = (code.work.get(item)?, &items[item]);
        let question =
            listed.worded(listed.item.task_of(work, self.book.assignment.seed(&code.name)));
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
            h3 { (items[item].name()) }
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

    fn codes(&self, row: &StudentRow) -> Markup {
        html! {
            h3 { (say!(student.codes)) }

            @for (place, &entry) in row.entries.iter().enumerate().take(50) {
                @let made = self.book.entries[entry].content.as_ref().map(|code| code.made).unwrap_or_default();
                @let points = self.marks.0[entry].iter().filter_map(|cell| cell.points).map(u32::from).sum::<u32>();
                @let label = say!(student.code, source = self.book.entries[entry].source, made, points);
                div.bar.options { (Button::command("count", label).value(entry).pressed(place == 0)) }
            }
        }
    }

    pub(super) fn student(&self, results: &Results, items: &[Listed<'_>]) -> Option<Markup> {
        let (seat, item, step) = self.looking?;
        let (place, row) = results.rows.iter().enumerate().find(|(_, row)| row.seat == seat)?;
        let look = |item: usize, label| {
            Button::command("look", label).value(place * items.len() + item).repeatable()
        };
        Some(html! {
            section.student aria-label=(row.name) {
                div.bar.who { h2 tabindex="-1" data-attend=(place * items.len() + item) { bdi { (row.name) } } (Button::command("close", say!(student.close))) }
                p {
                    @if let Some(total) = row.total { b { (say!(student.total, points = decimal(total), limit = results.out_of)) } " " }
                    @if row.entries.is_empty() { (say!(student.nothing)) " " }
                    (results.notes(&self.book, row))
                }
                @if let Some(answers) = self.answers(row, items, item, step) {
                    div.bar {
                        (look(item.saturating_sub(1), say!(student.previous)).enabled(item > 0))
                        (look((item + 1).min(items.len() - 1), say!(student.next)).enabled(item + 1 < items.len()))
                    }
                    (answers)
                }
                h3 { (say!(student.own_mark)) }
                form.entry {
                    (text_field("mark", &say!(student.total_field, limit = results.out_of), &self.typed_mark))
                    button type="submit" { (say!(student.set)) }
                    @if row.is_overridden(None) { (Button::command("computed", say!(student.unset))) }
                }
                @if row.entries.len() > 1 { (self.codes(row)) }
                @if !row.entries.is_empty() { div.below { (self.whose(results, place)) } }
            }
        })
    }
}
