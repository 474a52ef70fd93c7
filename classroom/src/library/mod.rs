//! All of a teacher's classes and mark books, as their browser keeps them.
//!
//! Whatever meets a stored record is merged with it. One that cannot be read is set aside, and never written over.

mod records;

use std::collections::BTreeMap;

use nimbook_course::{Assignment, Store, token};
use nimbook_widgets::{Action, File, RECORDS, assignable};
use serde::{Serialize, de::DeserializeOwned};

use self::records::Records;
use crate::{Class, MarkBook, Marks, results::ItemMark};

const CLASS: &str = "class/";
const BOOK: &str = "marks/";
/// The marks that were last worked out from a mark book. They are never saved to a file or merged.
const WORKED_OUT: &str = "worked-out/";
/// Earlier releases kept mark books in `localStorage`, with this key for the one that was open last.
const LATEST: &str = "marking";

/// The key of a record that is known by a number.
pub fn key(kind: &str, id: u32) -> String {
    format!("{kind}{id:08x}")
}

fn id(kind: &str, key: &str) -> Option<u32> {
    u32::from_str_radix(key.strip_prefix(kind)?, 16).ok()
}

/// The id that a fragment gives as `name=1a2b3c4d`.
pub fn id_in(fragment: &str, name: &str) -> Option<u32> {
    fragment.split('&').find_map(|pair| id(&format!("{name}="), pair))
}

/// What a list of mark books shows of one.
pub struct Summary {
    pub assignment: Assignment,
    pub entries: usize,
    pub has_list: bool,
}

/// What one file saves: a class with its mark books, or a mark book that has no class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    Class(u32),
    Book(u32),
}

#[derive(Default)]
pub struct Library {
    records: Records,
    classes: BTreeMap<u32, Class>,
    /// By the id of the assignment: the revision that was read, and what it held if it could be.
    summaries: BTreeMap<u32, (Option<u32>, Option<Summary>)>,
    /// The mark books that have been taken from `localStorage`, as they are there.
    carried: BTreeMap<String, String>,
    /// The revision of each record that was last saved in a file, or opened from one.
    filed: BTreeMap<String, Option<u32>>,
}

impl Library {
    /// Deals with an action if it is about storage, and says whether it was.
    pub fn update(&mut self, action: &mut Action, shelf: &mut Store) -> bool {
        match action {
            Action::Refresh => self.records.ask_for_news(),
            Action::Files(picker, files) if picker == RECORDS => {
                self.receive(std::mem::take(files), shelf)
            }
            _ => return false,
        }
        if self.is_open() {
            self.carry_over(shelf);
        }
        true
    }

    /// Whether [`Library::update`] would have mark books to read, whose tasks may be of any kind.
    pub fn reads_books(action: &Action, shelf: &Store) -> bool {
        let files = if let Action::Files(_, files) = action { &files[..] } else { &[] };
        files.iter().any(|file| file.name.starts_with(BOOK)) || !shelf.keys(BOOK).is_empty()
    }

    pub fn take_request(&mut self) -> Option<Vec<String>> {
        self.records.take_request()
    }

    pub fn is_open(&self) -> bool {
        self.records.is_open()
    }

    fn receive(&mut self, files: Vec<File>, shelf: &mut Store) {
        let written = self.records.answered(files.iter().any(|file| file.name.is_empty()));
        for key in &written {
            if self.carried.remove(key).is_some_and(|token| shelf.text(key) == Some(&token)) {
                shelf.remove(key);
                shelf.remove(LATEST);
            }
        }
        for File { name: key, bytes, .. } in files.into_iter().filter(|it| !it.name.is_empty()) {
            let is_overwritten = written.contains(&key);
            let is_own = is_overwritten || self.records.is_pending(&key);
            let theirs = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
            match (self.records.get(&key), theirs) {
                (Some(own), Some(theirs)) if own != theirs => match merged(&key, own, &theirs) {
                    Some(merged) => {
                        if is_overwritten || merged != theirs {
                            self.records.send_again(&key);
                        }
                        self.records.note(&key, Some(merged));
                    }
                    None if is_own => self.set_aside(&key, theirs),
                    None => self.records.note(&key, Some(theirs)),
                },
                _ if is_own => {}
                (_, theirs) => self.records.note(&key, theirs),
            }
            if let Some(id) = id(CLASS, &key) {
                match self.get(&key) {
                    Some(class) => self.classes.insert(id, class),
                    None => self.classes.remove(&id),
                };
            }
        }
    }

    /// Moves mark books out of `localStorage`. Each stays there until the database has it.
    fn carry_over(&mut self, shelf: &Store) {
        for key in shelf.keys(BOOK) {
            let token = shelf.text(&key).unwrap_or_default();
            if self.carried.get(&key).is_some_and(|carried| carried == token) {
                continue;
            }
            if MarkBook::from_token(token).is_ok_and(|book| self.bring_in(book).is_ok()) {
                self.records.send_again(&key);
                self.carried.insert(key, token.into());
            }
        }
    }

    fn set_aside(&mut self, key: &str, token: String) {
        let checksum = token::checksum(token.as_bytes());
        self.records.put(&format!("{}{key}/{checksum:08x}", Store::ASIDE), Some(token));
    }

    /// A record of any other kind than a mark book.
    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        token::read(self.records.get(key)?).ok()
    }

    pub fn has(&self, key: &str) -> bool {
        self.records.get(key).is_some()
    }

    pub fn put(&mut self, key: &str, value: &impl Serialize) {
        self.records.put(key, Some(token::write(value)));
    }

    pub fn remove(&mut self, key: &str) {
        self.records.put(key, None);
    }

    /// Every class, by name.
    pub fn classes(&self) -> Vec<&Class> {
        let mut classes = Vec::<&Class>::new();
        for class in self.classes.values() {
            classes.insert(classes.partition_point(|other| other.name() <= class.name()), class);
        }
        classes
    }

    pub fn class(&self, id: u32) -> Option<&Class> {
        self.classes.get(&id)
    }

    /// The class that has an assignment.
    pub fn class_of(&self, assignment: u32) -> Option<&Class> {
        self.classes.values().find(|class| class.has(assignment))
    }

    pub fn put_class(&mut self, class: Class) {
        let key = key(CLASS, class.id());
        if let Some(unread) = self.records.get(&key).filter(|_| self.class(class.id()).is_none()) {
            self.set_aside(&key, unread.into());
        }
        self.put(&key, &class);
        self.classes.insert(class.id(), class);
    }

    /// Makes a class of the name that the teacher has typed, and gives its id.
    pub fn new_class(&mut self, typed: &str, id: u32) -> Result<u32, String> {
        let name = Class::checked_name(typed)?;
        if self.classes.values().any(|class| class.name() == name) {
            return Err(say!(class.name_taken, name));
        }
        self.put_class(Class::new(id, &name));
        Ok(id)
    }

    pub fn erase_class(&mut self, id: u32) {
        self.classes.remove(&id);
        self.remove(&key(CLASS, id));
    }

    /// A number that is different whenever the class is.
    pub fn class_revision(&self, id: u32) -> Option<u32> {
        self.records.revision(&key(CLASS, id))
    }

    /// The same for an assignment's mark book, or nothing if there is none.
    pub fn revision(&self, id: u32) -> Option<u32> {
        self.records.revision(&key(BOOK, id))
    }

    /// An assignment's mark book, as it is stored.
    pub fn token(&self, id: u32) -> Option<&str> {
        self.records.get(&key(BOOK, id))
    }

    pub fn book(&mut self, id: u32) -> Option<MarkBook> {
        let book = MarkBook::from_token(self.token(id)?).ok();
        self.summarise(id, book.as_ref());
        book
    }

    /// What a mark book's marks depend on: the code that marks, and the book, whose token ends in its checksum.
    fn stamp(&self, id: u32) -> Option<(u32, &str)> {
        let token = self.token(id)?;
        Some((assignable::current().edition, token.get(token.len().checked_sub(8)?..)?))
    }

    /// A mark book's marks, if this edition has worked them out from the book as it is now.
    pub fn marks(&self, id: u32) -> Option<Marks> {
        let (edition, end, marks): (u32, String, Vec<Vec<ItemMark>>) =
            self.get(&key(WORKED_OUT, id))?;
        (self.stamp(id) == Some((edition, &end))).then_some(Marks(marks))
    }

    /// Marking means drawing every student's numbers again, which is too slow to do for a whole term on each visit.
    pub fn put_marks(&mut self, id: u32, marks: &Marks) {
        let token = self.stamp(id).map(|stamp| token::write(&(stamp, &marks.0)));
        self.records.put(&key(WORKED_OUT, id), token);
    }

    fn summarise(&mut self, id: u32, book: Option<&MarkBook>) {
        let summary = book.map(|MarkBook { assignment, entries, roster, .. }| Summary {
            assignment: assignment.clone(),
            entries: entries.len(),
            has_list: !roster.is_empty(),
        });
        self.summaries.insert(id, (self.revision(id), summary));
    }

    /// What was in a mark book when it was last read.
    pub fn summary(&self, id: u32) -> Option<&Summary> {
        self.summaries.get(&id).filter(|_| self.revision(id).is_some())?.1.as_ref()
    }

    /// Whether a mark book has changed since it was last read.
    pub fn is_unread(&self, id: u32) -> bool {
        self.revision(id)
            .is_some_and(|now| self.summaries.get(&id).is_none_or(|it| it.0 != Some(now)))
    }

    /// The assignments of a class, or else those of the mark books that have none.
    pub fn assignments(&self, class: Option<u32>) -> Vec<u32> {
        match class.and_then(|id| self.class(id)) {
            Some(class) => class.assignments(),
            None => {
                let stored = self.records.keys().filter_map(|key| id(BOOK, key));
                stored.filter(|&id| self.class_of(id).is_none()).collect()
            }
        }
    }

    pub fn put_book(&mut self, book: &MarkBook) {
        let id = book.assignment.id();
        if self.is_unread(id) {
            self.book(id);
        }
        if let Some(unread) = self.token(id).filter(|_| self.summary(id).is_none()) {
            self.set_aside(&key(BOOK, id), unread.into());
        }
        self.records.put(&key(BOOK, id), Some(book.token()));
        self.summarise(id, Some(book));
    }

    /// Stores a mark book from elsewhere, merged with the one that is here. Says whether that held anything.
    pub fn bring_in(&mut self, copy: MarkBook) -> Result<bool, String> {
        let (id, here) = (copy.assignment.id(), self.book(copy.assignment.id()));
        let merged = here.as_ref().map(|here| here.merged(&copy)).transpose()?;
        self.put_book(merged.as_ref().unwrap_or(&copy));
        if merged.is_none_or(|merged| merged == copy) {
            self.filed.insert(key(BOOK, id), self.revision(id));
        }
        Ok(here.is_some_and(|here| !here.is_blank()))
    }

    pub fn erase_book(&mut self, id: u32, shelf: &mut Store) {
        self.remove(&key(BOOK, id));
        self.remove(&key(WORKED_OUT, id));
        shelf.remove(&key(BOOK, id));
    }

    /// What an assignment is saved with.
    pub fn owner(&self, assignment: u32) -> Owner {
        self.class_of(assignment).map_or(Owner::Book(assignment), |it| Owner::Class(it.id()))
    }

    /// Notes that a file has all of something as it is now.
    pub fn note_filed(&mut self, owner: Owner) {
        let keys = match owner {
            Owner::Book(id) => vec![key(BOOK, id)],
            Owner::Class(id) => {
                let books = self.assignments(Some(id)).into_iter().map(|id| key(BOOK, id));
                books.chain([key(CLASS, id)]).collect()
            }
        };
        for key in keys {
            let revision = self.records.revision(&key);
            self.filed.insert(key, revision);
        }
    }

    /// Whether the browser has refused to store something.
    pub fn is_refused(&self) -> bool {
        self.records.refused().next().is_some()
    }

    /// What leaving the page would lose something of.
    pub fn at_risk(&self) -> Vec<Owner> {
        let is_unfiled = |key: &&str| {
            let now = self.records.revision(key);
            now.is_some() && self.filed.get(*key) != Some(&now)
        };
        let holds_any = |&id: &u32| self.summary(id).is_none_or(|it| it.entries > 0 || it.has_list);
        let owner = |key| {
            id(CLASS, key)
                .map(Owner::Class)
                .or_else(|| Some(self.owner(id(BOOK, key).filter(holds_any)?)))
        };
        let mut owners =
            Vec::from_iter(self.records.refused().filter(is_unfiled).filter_map(owner));
        owners.sort_unstable();
        owners.dedup();
        owners
    }
}

/// Two copies of a record as one, if both can be read. Of any other kind than these two, theirs stands.
fn merged(key: &str, own: &str, theirs: &str) -> Option<String> {
    if key.starts_with(BOOK) {
        let [own, theirs] = [own, theirs].map(|token| MarkBook::from_token(token).ok());
        Some(own?.merged(&theirs?).ok()?.token())
    } else if key.starts_with(CLASS) {
        let mut class: Class = token::read(own).ok()?;
        class.merge(token::read(theirs).ok()?).ok()?;
        Some(token::write(&class))
    } else {
        Some(theirs.into())
    }
}
