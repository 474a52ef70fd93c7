//! A mark book that is worked out a little at a time, and after a change only as far as it must be.

use std::rc::Rc;

use super::{Marks, Register, Results, Seating};
use crate::MarkBook;

/// Work is counted in the time that it takes to seat a code. Marking an answer can take this many.
const ANSWER: usize = 40;

pub struct Sheet {
    pub book: MarkBook,
    pub marks: Marks,
    seating: Seating,
    /// Nothing while there are entries still to mark or to seat.
    pub results: Option<Results>,
}

impl Sheet {
    pub fn new(book: MarkBook, register: Rc<Register>) -> Self {
        Self { book, marks: Marks::default(), seating: Seating::new(register), results: None }
    }

    pub fn register(&self) -> &Rc<Register> {
        &self.seating.register
    }

    /// Takes a changed copy of its mark book.
    pub fn replace(&mut self, book: MarkBook) {
        let is_appended = book.entries.starts_with(&self.book.entries);
        if !is_appended {
            self.marks = Marks::default();
        }
        if !is_appended || book.seats != self.book.seats {
            self.reseat(Rc::clone(self.register()));
        }
        (self.book, self.results) = (book, None);
    }

    pub fn reseat(&mut self, register: Rc<Register>) {
        (self.seating, self.results) = (Seating::new(register), None);
    }

    /// How many of its entries have been dealt with.
    pub fn done(&self) -> usize {
        self.seating.placed.len().min(self.marks.0.len())
    }

    /// Does about as much work as seating `budget` codes, and takes what it has done from that.
    pub fn advance(&mut self, budget: &mut usize) {
        let (count, items) = (self.book.entries.len(), self.book.assignment.items.len().max(1));
        let mut afford = |waiting: usize, cost: usize| {
            let most = waiting.min(budget.div_ceil(cost));
            *budget = budget.saturating_sub(most * cost);
            most
        };
        self.marks.advance(&self.book, afford(count - self.marks.0.len(), ANSWER * items));
        self.seating.advance(&self.book, afford(count - self.seating.placed.len(), 1));
        if self.done() == count && self.results.is_none() && *budget > 0 {
            let results = Results::seated(&self.book, &self.marks, &self.seating);
            *budget = budget.saturating_sub(results.rows.len());
            self.results = Some(results);
        }
    }
}
