//! A class's mark books, worked out together.

mod grid;
mod skills;

use std::{collections::BTreeMap, rc::Rc};

use nimbook_course::{Date, activity::Reading};
use nimbook_widgets::{
    Outline,
    study::{reading_state, title},
};

use self::skills::Skills;
pub(crate) use self::{
    grid::{Cell, Column, Grid, Line, Mark},
    skills::Trend,
};
use crate::{
    Class, MarkBook, Results,
    class::{Choice, Standing, Subject},
    results::{Clash, Excuse, Register, Sheet, StudentRow, seating::own_seat},
};

/// A class and those of its mark books that have been opened. A mark book without a class is a term of its own.
#[derive(Default)]
pub struct Term {
    pub(crate) class: Option<Class>,
    register: Rc<Register>,
    /// Work that is due on this day or later is not missing. Without it, all work is due.
    pub(crate) today: Option<Date>,
    pub(crate) sheets: BTreeMap<u32, Sheet>,
    /// Nothing until it is asked for after a change.
    pub(crate) grid: Option<Grid>,
    /// These two go with the grid.
    skills: Skills,
    pub(crate) class_trends: Vec<Trend>,
}

impl Term {
    /// Works out a whole class at once, as it stands `today`, or else once all its work is due.
    pub fn new(
        class: Class,
        books: impl IntoIterator<Item = MarkBook>,
        today: Option<Date>,
    ) -> Self {
        let mut term = Self { today, ..Self::default() };
        let ids = class.assignments();
        term.set_class(Some(class));
        let books = books.into_iter().filter(|book| ids.contains(&book.assignment.id()));
        books.for_each(|book| term.set_book(book));
        let mut budget = usize::MAX;
        ids.into_iter().for_each(|id| _ = term.advance(id, &mut budget));
        term.draw_up(&Outline::default());
        term
    }

    /// Takes a changed copy of its class.
    pub(crate) fn set_class(&mut self, class: Option<Class>) {
        let people = |class: &Option<Class>| {
            let class = class.as_ref()?;
            let members = class.members().into_iter().map(|it| (it.seat, it.person.pupil.clone()));
            Some((Vec::from_iter(members), class.matches()))
        };
        let is_reseated = people(&class) != people(&self.class);
        (self.class, self.grid) = (class, None);
        let Some(class) = &self.class else { return };
        if is_reseated {
            self.register = class.register().into();
            self.sheets.values_mut().for_each(|sheet| sheet.reseat(Rc::clone(&self.register)));
        }
        self.sheets.retain(|&id, _| class.has(id));
        self.sheets.values_mut().for_each(|sheet| apply(class, sheet));
    }

    /// Takes a mark book, or a changed copy of one.
    pub(crate) fn set_book(&mut self, book: MarkBook) {
        let (id, is_alone) = (book.assignment.id(), self.class.is_none());
        let register = |book: &MarkBook| match is_alone {
            true => Register::of_list(&book.roster).into(),
            false => Rc::clone(&self.register),
        };
        match self.sheets.get_mut(&id) {
            Some(sheet) => {
                if is_alone && sheet.book.roster != book.roster {
                    sheet.reseat(register(&book));
                }
                sheet.replace(book);
            }
            None => {
                let register = register(&book);
                self.sheets.insert(id, Sheet::new(book, register));
            }
        }
        self.grid = None;
    }

    /// Works on an assignment's sheet within a [budget](Sheet::advance), and says whether it is done.
    pub(crate) fn advance(&mut self, id: u32, budget: &mut usize) -> bool {
        let Some(sheet) = self.sheets.get_mut(&id).filter(|it| it.results.is_none()) else {
            return true;
        };
        sheet.advance(budget);
        self.class.iter().for_each(|class| apply(class, sheet));
        sheet.results.is_some()
    }

    /// Makes the grid, from the sheets that are done.
    pub(crate) fn draw_up(&mut self, outline: &Outline) {
        self.grid = self.class.as_ref().map(|class| Grid::new(class, self));
        self.skills = self.skills(outline);
        self.class_trends = self.trends(self.grid.iter().flat_map(Grid::present));
    }

    /// An assignment's mark book and its results, once it has been worked out.
    pub(crate) fn worked_out(&self, id: u32) -> Option<(&MarkBook, &Results)> {
        let sheet = self.sheets.get(&id)?;
        Some((&sheet.book, sheet.results.as_ref()?))
    }

    /// Each mark book with its results, in the order of the grid.
    pub fn books(&self) -> impl Iterator<Item = (&MarkBook, &Results)> {
        self.grid.iter().flat_map(|grid| &grid.columns).filter_map(|it| self.worked_out(it.id))
    }

    /// The student's row behind a cell of an assignment's column.
    pub(crate) fn row(&self, id: u32, cell: Cell) -> Option<&StudentRow> {
        self.worked_out(id)?.1.rows.get(cell.row?)
    }

    /// What is known of the reading behind a cell, if any was set and a code has come.
    pub(crate) fn reading(&self, id: u32, cell: Cell) -> Option<String> {
        let (book, row) = (self.worked_out(id)?.0, self.row(id, cell)?);
        let all = Vec::from_iter((0..row.points.len()).filter_map(|item| row.reading(book, item)));
        let sum = |part: fn(&Reading) -> usize| all.iter().map(part).sum::<usize>();
        let (opened, guessed) = (sum(|it| it.is_opened.into()), sum(Reading::guessed));
        match &all[..] {
            [] => None,
            [only] => Some(reading_state(only)),
            _ => Some(say!(
                term.reading,
                opened,
                chapters = all.len(),
                guessed,
                guesses = sum(|it| it.guesses.len())
            )),
        }
    }

    pub(crate) fn clashes(&self) -> Vec<Clash<(Subject, Choice)>> {
        let title =
            |id| self.sheets.get(&id).map(|it| title(&it.book.assignment)).unwrap_or_default();
        let writer = |own| {
            let entries = self.sheets.values().flat_map(|sheet| &sheet.book.entries);
            let mut codes = entries.filter_map(|entry| entry.content.as_ref().ok());
            codes.find(|code| own_seat(code) == own).map(|code| code.name.clone())
        };
        self.class.as_ref().map(|class| class.clashes(&title, &writer)).unwrap_or_default()
    }

    /// A sentence for each thing about the class or in a mark book that has been decided in two ways.
    pub fn disagreements(&self, outline: &Outline) -> Vec<String> {
        let of_books =
            self.books().flat_map(|(book, results)| results.disagreements(book, outline));
        self.clashes().into_iter().map(Clash::reported).chain(of_books).collect()
    }
}

/// Says in a sheet's results who is excused and who is late.
fn apply(class: &Class, Sheet { book, results, .. }: &mut Sheet) {
    let Some(results) = results else { return };
    let id = book.assignment.id();
    let (standings, leavers, is_retake) =
        (class.standings(id), class.leavers(), class.retaken(id).is_some());
    results.late_penalty = class.late_penalty();
    for row in &mut results.rows {
        let standing = standings.get(&row.seat).copied();
        row.has_left = leavers.contains(&row.seat);
        row.excuse = match standing {
            Some(Standing::Excused) => Some(Excuse::Excused),
            _ if row.total.is_some() => None,
            _ if row.has_left => Some(Excuse::Left),
            _ if is_retake => Some(Excuse::NotRetaken),
            Some(Standing::JoinedLater) => Some(Excuse::JoinedLater),
            _ => None,
        };
        row.is_late = match standing {
            Some(Standing::Late) => row.total.is_some(),
            Some(Standing::OnTime | Standing::Excused | Standing::JoinedLater) => false,
            None => row.seems_late(book),
        };
    }
}
