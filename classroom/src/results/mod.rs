//! A mark book worked out: a row for each student, and what became of each entry.

mod clashes;
mod marks;
mod register;
pub(crate) mod seating;

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use nimbook_course::{FULL_MARKS, HandIn, Mistake};
use nimbook_widgets::words::paragraph;

pub use self::marks::Marks;
pub(crate) use self::{clashes::Clash, register::Register, seating::Seating};
use crate::{MarkBook, intake::CodeError, mark_book::Seat, names};

/// One student.
#[derive(Clone, Debug)]
pub(crate) struct StudentRow {
    pub seat: Seat,
    pub name: String,
    /// Their place on the class list.
    pub pupil: Option<usize>,
    /// The pupils that they may be, while the teacher has not said.
    pub candidates: Vec<usize>,
    /// Their entries. The first is the one that counts.
    pub entries: Vec<usize>,
    /// The points for each item, with the teacher's own in place.
    pub points: Vec<Option<u32>>,
    /// In hundredths of a point, or nothing if they have neither a code nor a total from the teacher.
    pub total: Option<u32>,
    /// The keys in the mark book of the teacher's own marks for them.
    pub overridden: Vec<(Seat, Option<u32>)>,
    /// The points of their best code, if that is not the one that counts.
    pub better: Option<u32>,
}

/// The marks of a class.
#[derive(Debug, Default)]
pub struct Results {
    /// Who is on the class list. Their rows come first, in its order.
    pub(crate) register: Rc<Register>,
    pub(crate) rows: Vec<StudentRow>,
    /// The row that each entry belongs to, if it answers the assignment.
    pub(crate) row_of: Vec<Option<usize>>,
    /// Who sent each entry, where that is not the student in its code.
    pub(crate) strangers: BTreeMap<usize, String>,
    /// For each pupil, the last entry that they sent, whatever became of it.
    attempts: BTreeMap<usize, usize>,
    /// How many of the teacher's own marks are for nobody in the rows.
    pub(crate) unplaced: usize,
    /// The points possible.
    pub(crate) out_of: u32,
}

impl StudentRow {
    fn new(seat: Seat, name: &str, pupil: Option<usize>) -> Self {
        let (candidates, entries, points, total, overridden, better) = Default::default();
        Self {
            seat,
            name: name.into(),
            pupil,
            candidates,
            entries,
            points,
            total,
            overridden,
            better,
        }
    }

    /// The code that counts.
    pub fn code<'a>(&self, book: &'a MarkBook) -> Option<&'a HandIn> {
        book.entries[*self.entries.first()?].content.as_ref().ok()
    }

    /// Whether they have handed nothing in, and the teacher has given them no total either.
    pub fn is_missing(&self) -> bool {
        self.total.is_none()
    }

    pub fn is_overridden(&self, item: Option<usize>) -> bool {
        self.overridden.iter().any(|&(_, other)| other == item.map(|item| item as u32))
    }

    /// Unless the teacher has picked, the latest code counts; of equals, the one with most work in it.
    fn score(&mut self, book: &MarkBook, marks: &Marks, seating: &Seating, out_of: u32) {
        let code = |entry: usize| book.entries[entry].content.as_ref().ok();
        let effort = |code: &HandIn| {
            code.work
                .iter()
                .map(|work| usize::from(work.attempts()) + work.help() as usize)
                .sum::<usize>()
        };
        self.entries.sort_by_key(|&entry| {
            std::cmp::Reverse((
                book.picked.contains(&(entry as u32)),
                code(entry).map(|code| (code.made, effort(code))),
            ))
        });
        // A mark given before the class list came, or before a name was settled, still stands.
        let mut seats: Vec<_> = self
            .entries
            .iter()
            .filter_map(|&entry| Some(seating.placed[entry].as_ref()?.own))
            .collect();
        seats.push(self.seat);
        let own = seats
            .into_iter()
            .flat_map(|seat| book.overrides.range((seat, None)..=(seat, Some(u32::MAX))));
        let cells = self.entries.first().map_or(&[][..], |&entry| &marks.0[entry]);
        self.points = cells.iter().map(|cell| cell.points.map(u32::from)).collect();
        let sum = |&entry: &usize| {
            marks.0[entry].iter().filter_map(|cell| cell.points).map(u32::from).sum::<u32>()
        };
        self.better = self
            .entries
            .iter()
            .map(sum)
            .max()
            .filter(|&best| Some(best) > self.entries.first().map(sum));
        let mut total = None;
        for (&key, &mark) in own {
            self.overridden.push(key);
            match key.1 {
                None => total = Some(mark.min(100 * out_of)),
                Some(item) => self
                    .points
                    .get_mut(item as usize)
                    .into_iter()
                    .for_each(|points| *points = Some(mark / 100)),
            }
        }
        let counted = (0..).zip(&self.points).filter(|(item, _)| !book.dropped.contains(item));
        self.total = total.or((!cells.is_empty())
            .then(|| 100 * counted.filter_map(|(_, points)| *points).sum::<u32>()));
    }
}

impl Results {
    /// Works out a mark book whose entries have all been marked.
    pub fn new(book: &MarkBook, marks: &Marks) -> Self {
        let mut seating = Seating::new(Register::of_list(&book.roster).into());
        seating.advance(book, marks.0.len());
        Self::seated(book, marks, &seating)
    }

    /// The same, once they have all been seated too.
    pub(crate) fn seated(book: &MarkBook, marks: &Marks, seating: &Seating) -> Self {
        let register = Rc::clone(&seating.register);
        let listed = register.pupils.iter().zip(&register.seats).enumerate();
        let mut rows: Vec<_> = listed
            .map(|(place, (pupil, &seat))| StudentRow::new(seat, &pupil.name, Some(place)))
            .collect();
        let (mut unlisted, mut strangers) = (BTreeMap::new(), BTreeMap::new());
        for (index, (entry, placed)) in book.entries.iter().zip(&seating.placed).enumerate() {
            let (Ok(code), Some(placed)) = (&entry.content, placed) else { continue };
            let place = register.place(placed.seat).unwrap_or_else(|| {
                *unlisted.entry(placed.seat).or_insert_with(|| {
                    let row = StudentRow::new(placed.seat, &names::tidy(&code.name), None);
                    rows.push(StudentRow { candidates: placed.candidates.clone(), ..row });
                    rows.len() - 1
                })
            });
            rows[place].entries.push(index);
            strangers.extend(placed.stranger.clone().map(|sender| (index, sender)));
        }
        rows[register.pupils.len()..].sort_by_cached_key(|row| names::bare_words(&row.name));
        let counted =
            (0..book.assignment.items.len() as u32).filter(|item| !book.dropped.contains(item));
        let out_of = counted.count() as u32 * u32::from(FULL_MARKS);
        let mut row_of = vec![None; book.entries.len()];
        for (place, row) in rows.iter_mut().enumerate() {
            row.score(book, marks, seating, out_of);
            row.entries.iter().for_each(|&entry| row_of[entry] = Some(place));
        }
        let attempts = seating.attempts.clone();
        let unplaced = book.overrides.len().saturating_sub(
            rows.iter().flat_map(|row| &row.overridden).collect::<BTreeSet<_>>().len(),
        );
        Self { register, rows, row_of, strangers, attempts, unplaced, out_of }
    }

    /// A row's mark in hundredths of a per cent, to the nearest tenth.
    pub(crate) fn percent(&self, row: &StudentRow) -> Option<u32> {
        Some((20 * row.total? + self.out_of).checked_div(2 * self.out_of)? * 10)
    }

    /// How a row stands, in a word or two.
    pub(crate) fn status(&self, row: &StudentRow) -> String {
        match row.pupil {
            _ if row.is_missing() => say!(status.missing),
            _ if row.entries.is_empty() => say!(status.without_code),
            None if !row.candidates.is_empty() => say!(status.unsure),
            None if !self.register.pupils.is_empty() => say!(status.unlisted),
            _ => say!(status.marked),
        }
    }

    /// What the teacher should know about a row's mark.
    pub(crate) fn notes(&self, book: &MarkBook, row: &StudentRow) -> String {
        let late =
            row.code(book).zip(book.assignment.due).is_some_and(|(code, due)| code.made.0 > due);
        let work = row.code(book).into_iter().flat_map(|code| &code.work);
        let renamed = work.filter(|work| work.seed().is_some()).count();
        let notes = [
            row.entries
                .iter()
                .find_map(|entry| self.strangers.get(entry))
                .map(|sender| say!(note.stranger, sender)),
            (row.entries.len() > 1).then(|| say!(note.several, count = row.entries.len())),
            row.better.map(|points| say!(note.better, points)),
            row.pupil
                .and_then(|pupil| self.attempts.get(&pupil))
                .filter(|_| row.entries.is_empty())
                .map(|&entry| say!(note.attempt, source = book.entries[entry].source)),
            (renamed > 0).then(|| say!(note.renamed, count = renamed)),
            late.then(|| say!(note.late)),
            (!row.overridden.is_empty()).then(|| say!(note.overridden)),
        ];
        paragraph(notes.into_iter().flatten())
    }

    /// What became of an entry, unless it was simply marked.
    pub fn fate(&self, book: &MarkBook, entry: usize) -> Option<String> {
        let fate =
            match (&book.entries[entry].content, self.row_of[entry].map(|row| &self.rows[row])) {
                (Err(CodeError::NoCode), _) => say!(fate.no_code),
                (Err(CodeError::Damaged), _) => say!(fate.damaged),
                (Err(CodeError::Newer), _) => say!(fate.newer),
                (Ok(code), None) => say!(fate.other_assignment, name = code.name),
                (_, Some(row)) if row.entries[0] != entry => say!(
                    fate.duplicate,
                    name = row.name,
                    source = book.entries[row.entries[0]].source
                ),
                (_, Some(row)) if row.pupil.is_some() || self.register.pupils.is_empty() => {
                    String::new()
                }
                (_, Some(row)) if row.candidates.is_empty() => say!(fate.unlisted, name = row.name),
                (_, Some(row)) => {
                    let candidates = row
                        .candidates
                        .iter()
                        .take(5)
                        .map(|&pupil| self.register.pupils[pupil].name.as_str());
                    say!(
                        fate.unsure,
                        name = row.name,
                        candidates = candidates.collect::<Vec<_>>().join(" / ")
                    )
                }
            };
        let flag = self.strangers.get(&entry).map(|sender| say!(note.stranger, sender));
        Some(paragraph([fate].into_iter().chain(flag))).filter(|fate| !fate.is_empty())
    }

    /// The whole class in a sentence.
    pub fn summary(&self) -> String {
        let missing = self.rows.iter().filter(|row| row.is_missing()).count();
        let counted = self.rows.iter().filter(|row| !row.entries.is_empty()).count();
        let usable = self.row_of.iter().flatten().count();
        say!(
            mark.summary,
            marked = self.rows.len() - missing,
            missing,
            duplicates = usable - counted,
            unusable = self.row_of.len() - usable
        )
    }

    /// How many students tried an item, and their mean in hundredths of a point.
    pub(crate) fn mean(&self, item: usize) -> (u32, Option<u32>) {
        let points = || self.rows.iter().filter_map(|row| *row.points.get(item)?);
        let tried = points().count() as u32;
        (tried, (100 * points().sum::<u32>()).checked_div(tried))
    }

    /// The rows that show each mistaken rule, where `counts` allows it for an item.
    pub(crate) fn mistakes(
        &self,
        marks: &Marks,
        counts: impl Fn(usize, Mistake) -> bool,
    ) -> BTreeMap<Mistake, BTreeSet<usize>> {
        let mut holders = BTreeMap::<_, BTreeSet<_>>::new();
        for (place, row) in self.rows.iter().enumerate() {
            for (item, cell) in
                row.entries.first().into_iter().flat_map(|&entry| marks.0[entry].iter().enumerate())
            {
                for &mistake in cell.mistakes.iter().filter(|&&mistake| counts(item, mistake)) {
                    holders.entry(mistake).or_default().insert(place);
                }
            }
        }
        holders
    }
}

/// Hundredths as a decimal number, with no needless zeros.
pub(crate) fn decimal(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}
