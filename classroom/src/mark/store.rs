//! Keeps the open mark book in the browser. Whatever meets a stored one is merged with it.

use nimbook_course::{Store, token};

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
pub(super) fn stored(store: &mut Store, id: u32) -> Option<MarkBook> {
    MarkBook::from_token(store.text(&key(id))?).inspect_err(|_| store.set_aside(&key(id))).ok()
}

impl Marking {
    /// Stores the mark book after a change, and has its results worked out again.
    pub(super) fn store(&mut self, store: &mut Store) {
        self.results = None;
        if self.is_set() {
            let (id, token) = (self.book.assignment.id(), self.book.token());
            self.stored = Some(checksum(&token));
            store.put_text(&key(id), token);
            store.put(LATEST, &id);
        }
    }

    /// Opens the mark book that was open last, or merges in what another tab has done to this one.
    pub(super) fn refresh(&mut self, store: &mut Store) {
        let id = match self.is_set() {
            true => Some(self.book.assignment.id()),
            false => store.get(LATEST).filter(|_| self.book.is_blank()),
        };
        let Some(id) = id else { return };
        let found = store.text(&key(id)).map(checksum);
        if self.is_set() && found == self.stored {
            return;
        }
        self.stored = found;
        let theirs = store.text(&key(id)).and_then(|text| MarkBook::from_token(text).ok());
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
                    self.store(store);
                }
            }
            Err(cause) => self.problem = Some(cause),
        }
    }

    /// Turns to a mark book, with anything that was added while there was none.
    pub(super) fn turn_to(&mut self, mut book: MarkBook, store: &mut Store) -> Result<(), String> {
        if !self.is_set() {
            book.add(self.book.entries.clone())?;
            if !self.book.roster.is_empty() {
                book.decide(Subject::Roster, Choice::Roster(self.book.roster.clone()));
            }
        } else if book.assignment.id() != self.book.assignment.id() {
            self.check_safe()?;
        }
        self.show(book);
        self.store(store);
        Ok(())
    }

    /// Turns to a mark book that has come from elsewhere, merged with the stored one. Says whether there was one.
    pub(super) fn bring_in(&mut self, copy: MarkBook, store: &mut Store) -> Result<bool, String> {
        let filed = checksum(&copy.token());
        let (book, was_here) = match stored(store, copy.assignment.id()) {
            Some(here) => (here.merged(&copy)?, !here.is_blank()),
            None => (copy, false),
        };
        self.turn_to(book, store)?;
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

    pub(super) fn close(&mut self, store: &mut Store) -> Result<(), String> {
        self.check_safe()?;
        store.remove(LATEST);
        self.show(MarkBook::default());
        Ok(())
    }

    pub(super) fn erase(&mut self, store: &mut Store) {
        store.remove(&key(self.book.assignment.id()));
        store.remove(LATEST);
        self.show(MarkBook::default());
    }
}
