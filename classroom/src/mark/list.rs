//! A class list: taking it in, reading it again as the teacher corrects it, and taking it out.

use std::collections::BTreeSet;

use nimbook_course::token;
use nimbook_widgets::{Action, File};
use serde::{Deserialize, Serialize};

use super::{Marking, Removal};
use crate::{
    class::{self, Enrolment},
    library::{Owner, Summary, key},
    mark_book::{Choice, Seat, Subject},
    roster::{Corrections, Person, Reading},
};

/// What the keys of the corrections start with, before the shape of the files that they are for.
const CORRECTIONS: &str = "corrections/";

/// The latest list of a class or a mark book. It is stored, so the order of its fields is frozen.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct List {
    pub name: String,
    bytes: Vec<u8>,
    /// The [`Reading::shape`] of the file as it came.
    shape: u32,
    corrections: Corrections,
    /// The names in the codes so far, which help to read it.
    known: BTreeSet<String>,
    /// Whether more such names could change its encoding.
    is_guessed: bool,
    /// The checksum of the people who were last read from it.
    people: u32,
    pub enrolment: Enrolment,
}

/// A list whose reading is on show.
pub(super) struct Preview {
    pub list: List,
    pub reading: Reading,
}

impl List {
    pub fn key(owner: Owner) -> String {
        let (Owner::Class(id) | Owner::Book(id)) = owner;
        key("list/", id)
    }

    /// The people on it, if it can be read.
    pub fn people(&self) -> Option<Vec<Person>> {
        Some(self.read().ok()?.people().iter().map(|(_, person)| person.clone()).collect())
    }

    fn read(&self) -> Result<Reading, String> {
        let known = Vec::from_iter(self.known.iter().map(String::as_str));
        Reading::new(&self.bytes, &self.corrections, &known)
    }
}

impl Marking {
    pub(super) fn take_list(&mut self, file: &File) -> Result<String, String> {
        let owner = self.owner().ok_or_else(|| say!(mark.list_needs_class))?;
        let entries = self.term.sheets.iter().filter(|&(&id, _)| self.library.owner(id) == owner);
        let codes = entries.flat_map(|(_, sheet)| &sheet.book.entries).flat_map(|it| &it.content);
        let known = codes.map(|code| code.name.clone()).collect();
        let mut list = List {
            name: file.name.clone(),
            bytes: file.contents()?.into(),
            known,
            ..List::default()
        };
        let mut reading = list.read()?;
        list.shape = reading.shape();
        if let Some(corrections) = self.library.get(&key(CORRECTIONS, list.shape)) {
            list.corrections = corrections;
            reading = list.read()?;
        }
        self.use_list(owner, &mut list, &reading);
        let (count, joined) = (reading.people().len(), list.enrolment.joined.len());
        self.preview = Some(Preview { list, reading });
        Ok(match owner {
            _ if count == 0 => String::new(),
            Owner::Class(_) => say!(mark.list_joined, name = file.name, count, joined),
            Owner::Book(_) => say!(mark.roster_read, name = file.name, count),
        })
    }

    /// Stores a list, and puts its people in place of those who were last read from it.
    fn use_list(&mut self, owner: Owner, list: &mut List, reading: &Reading) {
        let (people, checksum) = (reading.people(), token::digest(&reading.people()));
        list.is_guessed = reading.depends_on_codes();
        match owner {
            _ if std::mem::replace(&mut list.people, checksum) == checksum => {}
            Owner::Class(id) => {
                let missed = self.missed(id);
                if let Some(mut class) = self.library.class(id).cloned() {
                    list.enrolment = class.enrol(people, &list.enrolment, &missed);
                    self.library.put_class(class);
                }
            }
            Owner::Book(id) => {
                let pupils = Vec::from_iter(people.iter().map(|(_, person)| person.pupil.clone()));
                if let Some(mut book) = self.stored(id).filter(|_| !pupils.is_empty()) {
                    book.decide(Subject::Roster, Choice::Roster(pupils));
                    self.put_book(book);
                }
            }
        }
        self.library.put(&List::key(owner), list);
    }

    /// The assignments of a class that are over, so that a newcomer need not do them.
    pub(super) fn missed(&mut self, class: u32) -> Vec<u32> {
        let mut ids = self.library.assignments(Some(class));
        ids.retain(|&id| {
            if self.library.is_unread(id) {
                self.library.book(id);
            }
            let is_over =
                |it: &Summary| it.assignment.due.map_or(it.entries > 0, |due| due < self.now.0);
            self.library.summary(id).is_some_and(is_over)
        });
        ids
    }

    /// Names in new codes may show that a list's encoding was guessed wrongly.
    pub(super) fn read_list_again(
        &mut self,
        owner: Owner,
        names: Vec<String>,
    ) -> Result<(), String> {
        let list = self.library.get::<List>(&List::key(owner));
        let Some(mut list) = list.filter(|list| list.is_guessed) else { return Ok(()) };
        let before = list.known.len();
        list.known.extend(names);
        if list.known.len() > before {
            let reading = list.read()?;
            self.use_list(owner, &mut list, &reading);
            if self.preview.is_some() && self.owner() == Some(owner) {
                self.preview = Some(Preview { list, reading });
            }
        }
        Ok(())
    }

    /// Those who are in the class, and not on the list that is on show.
    pub(super) fn absent(&self) -> Vec<(Seat, &String)> {
        let (Some(class), Some(Preview { list, .. })) = (&self.term.class, &self.preview) else {
            return Vec::new();
        };
        let listed = BTreeSet::from_iter(list.enrolment.seats.values());
        let members = class.members().into_iter().filter(|it| !it.has_left && !listed.is_empty());
        members
            .filter(|it| !listed.contains(&it.seat))
            .map(|it| (it.seat, &it.person.pupil.name))
            .collect()
    }

    pub(super) fn correct_list(&mut self, action: &Action) -> Result<(), String> {
        let Some(owner) = self.owner() else { return Ok(()) };
        match (action, action.command().0) {
            (Action::Set { name, value }, _) => {
                let Some(Preview { list, reading }) = &self.preview else { return Ok(()) };
                let Some(corrections) = reading.corrected(name, value) else { return Ok(()) };
                let mut list = List { corrections, ..list.clone() };
                let reading = list.read()?;
                self.library.put(&key(CORRECTIONS, list.shape), &list.corrections);
                self.use_list(owner, &mut list, &reading);
                self.preview = Some(Preview { list, reading });
            }
            (_, "show-list") => {
                let list = self.library.get::<List>(&List::key(owner));
                self.preview = list
                    .map(|list| list.read().map(|reading| Preview { list, reading }))
                    .transpose()?;
            }
            (_, "hide-list") => self.preview = None,
            (_, "no-roster") => self.removing = Some(Removal::List),
            (_, "absent-left") => {
                let seats = Vec::from_iter(self.absent().into_iter().map(|(seat, _)| seat));
                self.news = say!(class.have_left, count = seats.len());
                self.edit_class(|it| {
                    seats
                        .into_iter()
                        .for_each(|seat| it.decide(class::Subject::Left(seat), class::Choice::Yes))
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// From a class, it takes out only those who joined by the list.
    pub(super) fn remove_list(&mut self, owner: Owner) {
        let list = self.library.get::<List>(&List::key(owner)).unwrap_or_default();
        match owner {
            Owner::Class(_) => _ = self.edit_class(|class| class.enrol(&[], &list.enrolment, &[])),
            Owner::Book(_) => {
                self.edit_book(|book| book.decide(Subject::Roster, Choice::Withdrawn))
            }
        }
        self.library.remove(&List::key(owner));
        self.preview = None;
    }
}
