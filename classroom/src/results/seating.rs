//! Decides whose each code is. What is not certain is left as a question.

use std::collections::BTreeMap;

use nimbook_course::HandIn;

use crate::{MarkBook, intake::Submission, mark_book::Seat, names};

/// The seat of a code's writer, apart from any class list.
pub fn own_seat(code: &HandIn) -> Seat {
    Seat::Own(names::key(&code.name), code.writer)
}

pub struct Seating<'a> {
    book: &'a MarkBook,
    /// The seat of each pupil on the list.
    pub listed: Vec<Seat>,
    by_key: BTreeMap<u64, Vec<usize>>,
    by_email: BTreeMap<String, usize>,
    names: names::Index,
    /// The first writer to send under each name and e-mail address.
    senders: BTreeMap<(u64, &'a str), Seat>,
}

impl<'a> Seating<'a> {
    pub fn new(book: &'a MarkBook) -> Self {
        let (listed, by_key, by_email, senders) = Default::default();
        let names = names::Index::new(book.roster.iter().map(|pupil| pupil.name.as_str()));
        let mut this = Self { book, listed, by_key, by_email, names, senders };
        for (place, pupil) in book.roster.iter().enumerate() {
            let key = names::key(&pupil.name);
            let namesakes = this.by_key.entry(key).or_default();
            this.listed.push(Seat::Listed(key, namesakes.len() as u32));
            namesakes.push(place);
            this.by_email.insert(pupil.email.to_lowercase(), place);
        }
        this.by_email.remove("");
        this
    }

    /// The seat for a code, and the pupils that it may belong to if that has to be asked.
    pub fn seat(&mut self, entry: &'a Submission, code: &HandIn) -> (Seat, Vec<usize>) {
        let (own, key) = (own_seat(code), names::key(&code.name));
        let is_still_listed = |seat: &&Seat| match **seat {
            Seat::Listed(key, nth) => {
                self.by_key.get(&key).is_some_and(|places| places.len() > nth as usize)
            }
            Seat::Own(..) => true,
        };
        if let Some(&seat) = self.book.seats.get(&own).filter(is_still_listed) {
            return (seat, Vec::new());
        }
        let owner = self.by_email.get(&entry.sender.email).copied();
        let candidates = match self.by_key.get(&key).map(Vec::as_slice) {
            Some(&[only]) => return (self.listed[only], Vec::new()),
            Some(namesakes) => namesakes.to_vec(),
            None => self.names.resembling(&code.name),
        };
        match owner {
            Some(owner) if candidates.contains(&owner) => (self.listed[owner], Vec::new()),
            // One name from one address is one student, on however many devices.
            None if !entry.sender.email.is_empty() => {
                (*self.senders.entry((key, &entry.sender.email)).or_insert(own), candidates)
            }
            _ => (own, owner.into_iter().chain(candidates).collect()),
        }
    }

    /// The pupil who sent an entry, if that is certain.
    pub fn sender(&self, entry: &Submission) -> Option<usize> {
        let named = self
            .by_key
            .get(&names::key(&entry.sender.name))
            .filter(|places| places.len() == 1)
            .map(|places| places[0]);
        self.by_email.get(&entry.sender.email).copied().or(named)
    }

    /// Who sent a code, if that seems not to be the student whose name is in it.
    pub fn stranger(&self, entry: &Submission, code: &HandIn) -> Option<String> {
        let owner =
            self.by_email.get(&entry.sender.email).map(|&place| &self.book.roster[place].name);
        owner
            .into_iter()
            .chain([&entry.sender.name])
            .find(|sender| !names::could_send(sender, &code.name))
            .cloned()
    }
}
