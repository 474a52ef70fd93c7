//! Keeps the open mark book in the browser. Whatever meets a stored one is merged with it.

use nimbook_course::{Shelf, token};

use super::Marking;
use crate::{
    MarkBook,
    mark_book::{Choice, Subject},
};

/// Which mark book was open last.
const LATEST: &str = "marking";

fn key(id: u32) -> String {
    format!("marks/{id:08x}")
}

fn checksum(token: &str) -> u32 {
    token::checksum(token.as_bytes())
}

/// The stored mark book of an assignment, which is about to be written. One that cannot be read is set aside.
pub(super) fn stored(shelf: &mut Shelf, id: u32) -> Option<MarkBook> {
    MarkBook::from_token(shelf.text(&key(id))?).inspect_err(|_| shelf.set_aside(&key(id))).ok()
}

impl Marking {
    /// Stores the mark book after a change, and has its results worked out again.
    pub(super) fn store(&mut self, shelf: &mut Shelf) {
        self.results = None;
        if self.is_set() {
            let (id, token) = (self.book.assignment.id(), self.book.token());
            self.stored = Some(checksum(&token));
            shelf.put_text(&key(id), token);
            shelf.put(LATEST, &id);
        }
    }

    /// Opens the mark book that was open last, or merges in what another tab has done to this one.
    pub(super) fn refresh(&mut self, shelf: &mut Shelf) {
        let id = match self.is_set() {
            true => Some(self.book.assignment.id()),
            false => shelf.get(LATEST).filter(|_| self.book.is_blank()),
        };
        let Some(id) = id else { return };
        let found = shelf.text(&key(id)).map(checksum);
        if self.is_set() && found == self.stored {
            return;
        }
        self.stored = found;
        let theirs = shelf.text(&key(id)).and_then(|text| MarkBook::from_token(text).ok());
        let theirs = match theirs {
            Some(theirs) if self.is_set() => theirs,
            // If there is none, another tab has erased it, or has a newer release.
            theirs => return self.show(theirs.unwrap_or_default()),
        };
        match self.book.merged(&theirs) {
            Ok(merged) => {
                let (looking, is_news) = (self.looking, merged != theirs);
                self.show(merged);
                self.looking = looking;
                if is_news {
                    self.store(shelf);
                }
            }
            Err(cause) => self.problem = Some(cause),
        }
    }

    /// Turns to a mark book, with anything that was added while there was none.
    pub(super) fn turn_to(&mut self, mut book: MarkBook, shelf: &mut Shelf) -> Result<(), String> {
        if !self.is_set() {
            book.add(self.book.entries.clone())?;
            if !self.book.roster.is_empty() {
                book.decide(Subject::Roster, Choice::Roster(self.book.roster.clone()));
            }
        } else if book.assignment.id() != self.book.assignment.id() {
            self.check_safe()?;
        }
        self.show(book);
        self.store(shelf);
        Ok(())
    }

    /// Turns to a mark book that has come from elsewhere, merged with the stored one. Says whether there was one.
    pub(super) fn bring_in(&mut self, copy: MarkBook, shelf: &mut Shelf) -> Result<bool, String> {
        let filed = checksum(&copy.token());
        let (book, was_here) = match stored(shelf, copy.assignment.id()) {
            Some(here) => (here.merged(&copy)?, !here.is_blank()),
            None => (copy, false),
        };
        self.turn_to(book, shelf)?;
        self.filed = Some(filed);
        Ok(was_here)
    }

    /// Whether leaving the page would lose something.
    pub(super) fn is_at_risk(&self) -> bool {
        self.is_refused && self.is_set() && !self.book.is_blank() && self.filed != self.stored
    }

    fn check_safe(&self) -> Result<(), String> {
        if self.is_at_risk() { Err(say!(mark.save_first)) } else { Ok(()) }
    }

    pub(super) fn close(&mut self, shelf: &mut Shelf) -> Result<(), String> {
        self.check_safe()?;
        shelf.remove(LATEST);
        self.show(MarkBook::default());
        Ok(())
    }

    pub(super) fn erase(&mut self, shelf: &mut Shelf) {
        shelf.remove(&key(self.book.assignment.id()));
        shelf.remove(LATEST);
        self.show(MarkBook::default());
    }
}
