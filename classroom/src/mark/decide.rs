//! The teacher's decisions in one mark book: whose a code is, which one counts, and marks of their own.

use nimbook_course::{FULL_MARKS, activity::Activity, token};
use nimbook_widgets::Action;

use super::{Marking, Panel};
use crate::{
    MarkBook, Results, class,
    mark_book::{Choice, Seat, Subject},
    results::{Clash, StudentRow, hundredths, seating::own_seat},
    roster::Pupil,
};

/// The most characters in a comment.
pub const LONGEST_COMMENT: usize = 500;
/// In a list of people, the choice of somebody who is to join the class.
pub const NEWCOMER: &str = "new";

type Decisions = Vec<(Subject, Choice)>;

fn marked(row: &StudentRow, item: Option<usize>, mark: Option<u32>) -> Decisions {
    let (seat, item) = (row.marked_seat(), item.map(|item| item as u32));
    let others = row.overridden.iter().filter(|key| key.1 == item && key.0 != seat);
    let withdrawn = others.map(|&(other, _)| (Subject::Mark(other, item), Choice::Withdrawn));
    withdrawn
        .chain([(Subject::Mark(seat, item), mark.map_or(Choice::Withdrawn, Choice::Mark))])
        .collect()
}

fn picked(book: &MarkBook, row: &StudentRow, chosen: usize) -> Decisions {
    let others = row.entries.iter().filter(|&&entry| entry != chosen);
    let choices = others.map(|&entry| (entry, Choice::Withdrawn)).chain([(chosen, Choice::Yes)]);
    choices.map(|(entry, choice)| (Subject::pick(&book.entries[entry]), choice)).collect()
}

/// The places of the rows that have a written answer to an item.
pub fn answered(book: &MarkBook, results: &Results, item: usize) -> Vec<usize> {
    (0..results.rows.len()).filter(|&row| results.rows[row].writing(book, item).is_some()).collect()
}

impl Marking {
    /// The row and the item of the panel that is open.
    pub(super) fn looked_at(&self) -> Option<(usize, &StudentRow, usize)> {
        let (Panel::Student(seat, item, _) | Panel::Question(seat, item)) = self.panel? else {
            return None;
        };
        let (place, row) =
            self.results()?.1.rows.iter().enumerate().find(|(_, row)| row.seat == seat)?;
        Some((place, row, item))
    }

    fn record(&mut self, decisions: Decisions) {
        if !decisions.is_empty() {
            self.edit_book(|book| {
                decisions.into_iter().for_each(|(it, choice)| book.decide(it, choice))
            });
        }
    }

    pub(super) fn decide(&mut self, action: &Action) -> Result<(), String> {
        let Some((book, results)) = self.results() else { return Ok(()) };
        let (items, looked_at) = (&book.assignment.items, self.looked_at());
        if let Action::Set { name, value } = action
            && let Some(place) = name.strip_prefix("seat:").and_then(|it| it.parse().ok())
        {
            self.seat(place, value);
            return Ok(());
        }
        let decisions = match (action.command(), looked_at) {
            ((command @ ("look" | "answer"), cell), _) => {
                let (row, item) = (results.rows.get(cell / items.len()), cell % items.len());
                let panel = row.map(|row| match row.writing(book, item) {
                    Some(_) if command == "answer" => Panel::Question(row.seat, item),
                    _ => Panel::Student(row.seat, item, 0),
                });
                self.show(panel);
                return Ok(());
            }
            (("next-answer", _), Some((place, _, item))) => return self.next_answer(place, item),
            (("drop", item), _) => {
                let is_dropped = book.dropped.contains(&(item as u32));
                let has_totals = results.rows.iter().any(|row| row.is_overridden(None));
                self.news = if has_totals { say!(mark.check_totals) } else { String::new() };
                vec![(
                    Subject::Drop(item as u32),
                    if is_dropped { Choice::Withdrawn } else { Choice::Yes },
                )]
            }
            (("settle", place), _) => Clash::settled(results.clashes(book, &self.outline), place),
            (("count", entry), Some((_, row, _))) if row.entries.contains(&entry) => {
                picked(book, row, entry)
            }
            (("override", _), Some((_, row, _))) => {
                let mark =
                    hundredths(self.field("mark")).filter(|&mark| mark <= 100 * results.out_of);
                marked(
                    row,
                    None,
                    Some(mark.ok_or_else(|| say!(student.bad_mark, limit = results.out_of))?),
                )
            }
            (("computed", _), Some((_, row, _))) => marked(row, None, None),
            (_, Some((_, row, item)))
                if action.sets("points").is_some()
                    && items[item].activity() == Activity::Exercise =>
            {
                let points = hundredths(self.field("points"));
                marked(row, Some(item), points.filter(|&it| it <= 100 * u32::from(FULL_MARKS)))
            }
            _ => {
                if let Some(Panel::Student(_, _, step)) = &mut self.panel {
                    *step = action.step(*step, usize::from(u8::MAX));
                }
                return Ok(());
            }
        };
        self.record(decisions);
        Ok(())
    }

    /// Says whose the codes of the row at `place` are. In a class, that holds for every assignment.
    fn seat(&mut self, place: usize, choice: &str) -> Option<()> {
        let (book, results) = self.results()?;
        let row = results.rows.get(place)?;
        let entries = Vec::from_iter(row.entries.iter().map(|&entry| &book.entries[entry]));
        let writers = Vec::from_iter(entries.iter().flat_map(|entry| &entry.content).map(own_seat));
        let seat = match choice.parse::<usize>() {
            Ok(other) => Some(results.rows.get(other)?.seat),
            Err(_) if choice == NEWCOMER => {
                let (name, email) = (row.name.clone(), entries.first()?.sender.email.clone());
                self.join(Pupil { name, email, ..Pupil::default() })
            }
            Err(_) => None,
        };
        let said = |own: Seat| (!choice.is_empty()).then(|| seat.unwrap_or(own));
        let has_class = self.edit_class(|it| {
            for &own in &writers {
                it.decide(
                    class::Subject::Match(own),
                    said(own).map_or(class::Choice::Withdrawn, class::Choice::Seat),
                );
            }
        });
        let in_book =
            |own| said(own).filter(|_| has_class.is_none()).map_or(Choice::Withdrawn, Choice::Seat);
        self.record(writers.iter().map(|&own| (Subject::Seat(own), in_book(own))).collect());
        Some(())
    }

    /// Whether the teacher has typed points or a comment that are not stored yet.
    pub(super) fn has_draft(&self) -> bool {
        ["written-points", "comment"].into_iter().any(|field| self.fields.contains_key(field))
    }

    /// Stores what has been typed about the written answer on show. Points that are left empty stay as they were.
    fn mark_answer(&mut self) -> Result<(), String> {
        let (Some((book, _)), Some((_, row, item))) = (self.results(), self.looked_at()) else {
            return Ok(());
        };
        let Some(writing) = row.writing(book, item) else { return Ok(()) };
        let mut decisions = match self.field("written-points").trim() {
            "" => Vec::new(),
            typed => {
                let points = typed.parse::<u8>().ok().filter(|&points| points <= FULL_MARKS);
                let points = points.ok_or_else(|| say!(written.bad_points, limit = FULL_MARKS))?;
                marked(row, Some(item), Some(100 * u32::from(points)))
            }
        };
        let earlier = row.comment(book, item).unwrap_or_default().0;
        let comment = String::from_iter(
            self.field_or("comment", earlier).trim().chars().take(LONGEST_COMMENT),
        );
        if row.points[item].is_some() || !decisions.is_empty() || comment != earlier {
            let seen = token::checksum(writing.text.as_bytes());
            decisions.push((
                Subject::Comment(row.marked_seat(), item as u32),
                Choice::Comment(comment, seen),
            ));
        }
        self.record(decisions);
        self.show(self.panel);
        self.work();
        Ok(())
    }

    /// Leaving a written answer loses nothing that has been typed about it.
    pub(super) fn keep_draft(&mut self) -> Result<(), String> {
        if self.has_draft() { self.mark_answer() } else { Ok(()) }
    }

    fn next_answer(&mut self, place: usize, item: usize) -> Result<(), String> {
        self.mark_answer()?;
        let Some((book, results)) = self.results() else { return Ok(()) };
        let next = answered(book, results, item).into_iter().find(|&row| row > place);
        let next = next.map(|row| Panel::Question(results.rows[row].seat, item));
        if next.is_none() {
            self.news = match results.rows.iter().filter(|row| row.unmarked.contains(&item)).count()
            {
                0 => say!(written.all_marked),
                count => say!(written.some_left, count),
            };
        }
        self.show(next);
        Ok(())
    }
}
