//! The teacher's decisions: whose a code is, which one counts, and marks of their own.

use nimbook_course::FULL_MARKS;
use nimbook_widgets::Action;

use super::Marking;
use crate::{
    MarkBook,
    mark_book::{Choice, Subject},
    results::{StudentRow, seating::own_seat},
};

/// Reads `12`, `12.5` or `12,25` as hundredths.
fn hundredths(text: &str) -> Option<u32> {
    let (whole, part) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
    let is_plain = !whole.is_empty()
        && part.len() <= 2
        && whole.chars().chain(part.chars()).all(|c| c.is_ascii_digit());
    format!("{whole}{part:0<2}").parse().ok().filter(|_| is_plain)
}

impl MarkBook {
    fn override_mark(&mut self, row: &StudentRow, item: Option<u32>, mark: Option<u32>) {
        // A code's own seat outlasts any class list.
        let seat = row.code(self).map_or(row.seat, own_seat);
        for &(other, _) in row.overridden.iter().filter(|key| key.1 == item && key.0 != seat) {
            self.decide(Subject::Mark(other, item), Choice::Withdrawn);
        }
        self.decide(Subject::Mark(seat, item), mark.map_or(Choice::Withdrawn, Choice::Mark));
    }

    fn pick(&mut self, row: &StudentRow, chosen: usize) {
        let others = row
            .entries
            .iter()
            .filter(|&&entry| entry != chosen)
            .map(|&entry| (entry, Choice::Withdrawn));
        for (entry, choice) in others.chain([(chosen, Choice::Yes)]) {
            self.decide(Subject::pick(&self.entries[entry]), choice);
        }
    }
}

impl Marking {
    /// Says whether the mark book has changed.
    pub(super) fn decide(&mut self, action: &Action) -> Result<bool, String> {
        let (Some(results), book) = (&self.results, &mut self.book) else { return Ok(false) };
        let items = book.assignment.items.len();
        let looked_at = self.looking.and_then(|(seat, item, _)| {
            Some((results.rows.iter().find(|row| row.seat == seat)?, item))
        });
        let seat_choice = match action {
            Action::Set { name, value } => name
                .strip_prefix("seat:")
                .and_then(|row| Some((results.rows.get(row.parse::<usize>().ok()?)?, value))),
            _ => None,
        };
        if let Some((row, choice)) = seat_choice {
            let seat = choice
                .parse::<usize>()
                .ok()
                .and_then(|other| results.rows.get(other))
                .map(|other| other.seat);
            let codes =
                row.entries.iter().filter_map(|&entry| book.entries[entry].content.as_ref().ok());
            for own in codes.map(own_seat).collect::<Vec<_>>() {
                let choice = if choice.is_empty() {
                    Choice::Withdrawn
                } else {
                    Choice::Seat(seat.unwrap_or(own))
                };
                book.decide(Subject::Seat(own), choice);
            }
            return Ok(true);
        }
        match (action.command(), looked_at) {
            (("look", cell), _) => {
                self.looking =
                    results.rows.get(cell / items).map(|row| (row.seat, cell % items, 0));
                self.typed_mark.clear();
                return Ok(false);
            }
            (("close", _), _) => {
                self.looking = None;
                return Ok(false);
            }
            (("drop", item), _) => {
                let choice = if book.dropped.contains(&(item as u32)) {
                    Choice::Withdrawn
                } else {
                    Choice::Yes
                };
                book.decide(Subject::Drop(item as u32), choice);
                if results.rows.iter().any(|row| row.is_overridden(None)) {
                    self.news = say!(mark.check_totals);
                }
            }
            (("settle", place), _) => {
                let clashes = results.clashes(book, &self.outline);
                let answer = clashes.into_iter().flat_map(|clash| clash.answers).nth(place);
                for (subject, choice) in answer.into_iter().flat_map(|answer| answer.decisions) {
                    book.decide(subject, choice);
                }
            }
            (("count", entry), Some((row, _))) if row.entries.contains(&entry) => {
                book.pick(row, entry)
            }
            (_, Some((row, _))) if *action == Action::Submit => {
                let mark =
                    hundredths(&self.typed_mark).filter(|&mark| mark <= 100 * results.out_of);
                book.override_mark(
                    row,
                    None,
                    Some(mark.ok_or_else(|| say!(student.bad_mark, limit = results.out_of))?),
                );
            }
            (("computed", _), Some((row, _))) => book.override_mark(row, None, None),
            (_, Some((row, item))) if action.sets("points").is_some() => {
                let points = action
                    .sets("points")
                    .and_then(hundredths)
                    .filter(|&points| points <= 100 * u32::from(FULL_MARKS));
                book.override_mark(row, Some(item as u32), points);
            }
            _ => {
                self.looking
                    .iter_mut()
                    .for_each(|(_, _, step)| *step = action.step(*step, usize::from(u8::MAX)));
                return Ok(false);
            }
        }
        Ok(true)
    }
}
