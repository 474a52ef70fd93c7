//! One student's line of a mark book.

use std::cmp::Reverse;

use nimbook_course::{
    HandIn,
    activity::{Activity, Reading, Writing},
    token,
};

use super::{Marks, Seating};
use crate::{MarkBook, mark_book::Seat};

/// Why an assignment does not count for a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    /// The teacher has said so.
    Excused,
    JoinedLater,
    Left,
    /// It is a retake, which nobody has to do.
    NotRetaken,
}

impl Excuse {
    pub fn name(self) -> String {
        match self {
            Self::Excused => say!(status.excused),
            Self::JoinedLater => say!(status.joined_later),
            Self::Left => say!(status.left),
            Self::NotRetaken => say!(status.not_retaken),
        }
    }
}

/// One student.
#[derive(Clone, Debug)]
pub struct StudentRow {
    pub seat: Seat,
    pub name: String,
    /// Their place on the class list.
    pub pupil: Option<usize>,
    /// The pupils that they may be, while the teacher has not said.
    pub candidates: Vec<usize>,
    /// Their entries. The first is the one that counts.
    pub entries: Vec<usize>,
    /// The seats under which the teacher may have marked them: those of their codes, and then their own.
    seats: Vec<Seat>,
    /// The points for each item, with the teacher's own in place.
    pub points: Vec<Option<u32>>,
    /// In hundredths of a point, or nothing if they have neither a code nor a total from the teacher.
    pub total: Option<u32>,
    /// The keys in the mark book of the teacher's own marks for them.
    pub overridden: Vec<(Seat, Option<u32>)>,
    /// The points of their best code, if that is not the one that counts.
    pub better: Option<u32>,
    /// The items whose written answers are still to be marked, or have changed since they were.
    pub unmarked: Vec<usize>,
    /// Their class sets these three.
    pub has_left: bool,
    pub excuse: Option<Excuse>,
    pub is_late: bool,
}

impl StudentRow {
    pub(super) fn new(seat: Seat, name: String, pupil: Option<usize>) -> Self {
        let (candidates, entries, seats, points, total) = Default::default();
        let (overridden, better, unmarked, has_left, excuse, is_late) = Default::default();
        Self {
            seat,
            name,
            pupil,
            candidates,
            entries,
            seats,
            points,
            total,
            overridden,
            better,
            unmarked,
            has_left,
            excuse,
            is_late,
        }
    }

    /// The code that counts.
    pub fn code<'a>(&self, book: &'a MarkBook) -> Option<&'a HandIn> {
        book.entries[*self.entries.first()?].content.as_ref().ok()
    }

    /// The seat under which the teacher's marks go. A code's own outlasts any class list.
    pub fn marked_seat(&self) -> Seat {
        self.seats.first().copied().unwrap_or(self.seat)
    }

    /// Whether they should have handed something in, and have no total from the teacher either.
    pub fn is_missing(&self) -> bool {
        self.total.is_none() && self.excuse.is_none()
    }

    pub fn is_overridden(&self, item: Option<usize>) -> bool {
        self.overridden.iter().any(|&(_, other)| other == item.map(|item| item as u32))
    }

    /// Whether the student's clock says that their code was made after the due date.
    pub fn seems_late(&self, book: &MarkBook) -> bool {
        self.code(book).zip(book.assignment.due).is_some_and(|(code, due)| code.made.0 > due)
    }

    /// What their code says of an item of reading.
    pub fn reading(&self, book: &MarkBook, item: usize) -> Option<Reading> {
        let task =
            &book.assignment.items.get(item).filter(|it| it.activity() == Activity::Reading)?.task;
        Some(Reading::of(task, self.code(book)?.work.get(item)?))
    }

    /// Their written answer to an item, unless it is blank.
    pub fn writing(&self, book: &MarkBook, item: usize) -> Option<Writing> {
        book.assignment.items.get(item).filter(|it| it.activity() == Activity::Written)?;
        Some(Writing::of(self.code(book)?.work.get(item)?)).filter(|writing| !writing.is_blank())
    }

    /// The teacher's comment on a written answer, and the checksum of the answer that they saw.
    pub fn comment<'a>(&self, book: &'a MarkBook, item: usize) -> Option<(&'a str, u32)> {
        self.seats.iter().find_map(|&seat| book.comment(seat, item as u32))
    }

    /// Unless the teacher has picked, the latest code counts; of equals, the one with most work in it.
    fn order_entries(&mut self, book: &MarkBook) {
        let effort = |code: &HandIn| {
            let tries = code.work.iter().map(|it| usize::from(it.attempts()) + it.help() as usize);
            (tries.sum::<usize>(), token::seal(&code.work).len())
        };
        self.entries.sort_by_cached_key(|&entry| {
            let code = book.entries[entry].content.as_ref().ok();
            Reverse((book.picked.contains(&(entry as u32)), code.map(|it| (it.made, effort(it)))))
        });
    }

    pub(super) fn score(&mut self, book: &MarkBook, marks: &Marks, seating: &Seating, out_of: u32) {
        self.order_entries(book);
        // A mark given before the class list came, or before a name was settled, still stands.
        let own =
            self.entries.iter().filter_map(|&entry| Some(seating.placed[entry].as_ref()?.own));
        self.seats = own.chain([self.seat]).collect();
        let cells = self.entries.first().map_or(&[][..], |&entry| &marks.0[entry]);
        self.points = cells.iter().map(|cell| cell.points.map(u32::from)).collect();
        let sum = |&entry: &usize| {
            marks.0[entry].iter().filter_map(|cell| cell.points).map(u32::from).sum::<u32>()
        };
        let best = self.entries.iter().map(sum).max();
        self.better = best.filter(|&best| Some(best) > self.entries.first().map(sum));
        let mut total = None;
        for &seat in &self.seats {
            for (&key, &mark) in book.overrides.range((seat, None)..=(seat, Some(u32::MAX))) {
                self.overridden.push(key);
                match key.1.map(|item| self.points.get_mut(item as usize)) {
                    None => total = Some(mark.min(100 * out_of)),
                    Some(Some(points)) => *points = Some(mark / 100),
                    Some(None) => {}
                }
            }
        }
        let counts = |item: &usize| !book.dropped.contains(&(*item as u32));
        let counted = (0..cells.len()).filter(counts).filter_map(|item| self.points[item]);
        self.total = total.or((!cells.is_empty()).then(|| 100 * counted.sum::<u32>()));
        let awaits = |&item: &usize| {
            self.writing(book, item).is_some_and(|writing| {
                let is_other = |(_, seen)| seen != token::checksum(writing.text.as_bytes());
                self.points[item].is_none() || self.comment(book, item).is_some_and(is_other)
            })
        };
        self.unmarked = (0..cells.len()).filter(counts).filter(awaits).collect();
        self.is_late = self.seems_late(book);
    }
}
