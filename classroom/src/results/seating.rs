//! Decides whose each code is, a few at a time. What is not certain is left as a question.

use std::{collections::BTreeMap, rc::Rc};

use nimbook_course::HandIn;

use super::Register;
use crate::{MarkBook, intake::Submission, mark_book::Seat, names};

/// The seat of a code's writer, apart from any class list.
pub fn own_seat(code: &HandIn) -> Seat {
    Seat::Own(names::key(&code.name), code.writer)
}

/// Where a code belongs.
#[derive(Clone)]
pub struct Placed {
    /// Its [`own_seat`].
    pub own: Seat,
    pub seat: Seat,
    /// The pupils that it may belong to, if that has to be asked.
    pub candidates: Vec<usize>,
    /// Who sent it, if that seems not to be the student whose name is in it.
    pub stranger: Option<String>,
}

/// The seating of a mark book's entries so far.
pub struct Seating {
    pub register: Rc<Register>,
    /// For each entry, where it belongs, if it answers the assignment.
    pub placed: Vec<Option<Placed>>,
    /// For each pupil, the last entry that they sent, whatever became of it.
    pub attempts: BTreeMap<usize, usize>,
    /// The first writer to send under each name and e-mail address.
    senders: BTreeMap<(u64, String), Seat>,
}

impl Seating {
    pub fn new(register: Rc<Register>) -> Self {
        Self { register, placed: Vec::new(), attempts: BTreeMap::new(), senders: BTreeMap::new() }
    }

    /// Seats up to `most` more entries.
    pub fn advance(&mut self, book: &MarkBook, most: usize) {
        let (id, items) = (book.assignment.id(), book.assignment.items.len());
        for (index, entry) in book.entries.iter().enumerate().skip(self.placed.len()).take(most) {
            let code = entry.content.as_ref().ok();
            let code = code.filter(|code| code.assignment == id && code.work.len() == items);
            let placed = code.map(|code| {
                let key = names::key(&code.name);
                let (seat, candidates) = self.seat(book, entry, code, key);
                let stranger = self.stranger(entry, code, seat);
                Placed { own: Seat::Own(key, code.writer), seat, candidates, stranger }
            });
            self.placed.push(placed);
            self.attempts.extend(self.sender(entry).map(|pupil| (pupil, index)));
        }
    }

    /// The seat for a code whose name has this key, and the pupils that it may belong to if that has to be asked.
    fn seat(
        &mut self,
        book: &MarkBook,
        entry: &Submission,
        code: &HandIn,
        key: u64,
    ) -> (Seat, Vec<usize>) {
        let (register, own) = (&self.register, Seat::Own(key, code.writer));
        let exists = |&seat: &Seat| matches!(seat, Seat::Own(..)) || register.place(seat).is_some();
        let decided = [book.seats.get(&own).copied(), register.matched(own)];
        if let Some(seat) = decided.into_iter().flatten().find(exists) {
            return (seat, Vec::new());
        }
        let owner = register.owner(&entry.sender.email);
        let candidates = match (&register.named(&code.name, key)[..], register.matched_name(key)) {
            (&[only], _) => return (register.seats[only], Vec::new()),
            ([], Some(known)) if owner.is_none_or(|owner| owner == known) => {
                return (register.seats[known], Vec::new());
            }
            ([], _) => register.resembling(&code.name),
            (namesakes, _) => namesakes.to_vec(),
        };
        if let Some(owner) = owner.filter(|owner| candidates.contains(owner)) {
            return (register.seats[owner], Vec::new());
        }
        // A nickname resembles nobody, but whoever sent it is likely to be its owner.
        let mut senders =
            owner.map_or_else(|| register.loosely_named(&entry.sender.name), |owner| vec![owner]);
        senders.retain(|sender| !candidates.contains(sender));
        let seat = match owner {
            // One name from one address is one student, on however many devices.
            None if !entry.sender.email.is_empty() => {
                *self.senders.entry((key, entry.sender.email.clone())).or_insert(own)
            }
            _ => own,
        };
        (seat, [senders, candidates].concat())
    }

    /// The pupil who sent an entry, if that is certain.
    fn sender(&self, entry: &Submission) -> Option<usize> {
        let named = || match self.register.loosely_named(&entry.sender.name)[..] {
            [only] => Some(only),
            _ => None,
        };
        self.register.owner(&entry.sender.email).or_else(named)
    }

    /// Who sent a code, if that seems to be neither the name in it nor the pupil whose seat it has.
    fn stranger(&self, entry: &Submission, code: &HandIn, seat: Seat) -> Option<String> {
        let name = |place: usize| &self.register.pupils[place].name;
        let (owner, seated) = (self.register.owner(&entry.sender.email), self.register.place(seat));
        let is_stranger = |&sender: &&String| {
            let mut own = [&code.name].into_iter().chain(seated.map(name));
            !own.any(|own| sender == own || names::could_send(sender, own))
        };
        owner.map(name).into_iter().chain([&entry.sender.name]).find(is_stranger).cloned()
    }
}
