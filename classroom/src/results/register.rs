//! Who is in a class, indexed once for all of its mark books.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
};

use crate::{mark_book::Seat, names, roster::Pupil};

#[derive(Debug, Default)]
pub struct Register {
    pub pupils: Vec<Pupil>,
    /// The seat of each pupil.
    pub seats: Vec<Seat>,
    /// Whose codes are whose, where the teacher has said so for the whole class.
    matches: BTreeMap<Seat, Seat>,
    by_seat: BTreeMap<Seat, usize>,
    by_key: BTreeMap<u64, Vec<usize>>,
    /// The places of those who share a name.
    shared: BTreeSet<usize>,
    by_email: BTreeMap<String, usize>,
    folded: OnceCell<names::Lookup>,
    bare: OnceCell<names::Lookup>,
    names: OnceCell<names::Index>,
}

impl Register {
    /// The register of a mark book's own list, on which namesakes are numbered in their order.
    pub fn of_list(pupils: &[Pupil]) -> Self {
        let mut counts = BTreeMap::new();
        let seated = pupils.iter().map(|pupil| {
            let key = names::key(&pupil.name);
            let before = counts.entry(key).and_modify(|count| *count += 1).or_insert(0);
            (Seat::Listed(key, *before), pupil.clone())
        });
        Self::new(seated, BTreeMap::new())
    }

    pub fn new(seated: impl Iterator<Item = (Seat, Pupil)>, matches: BTreeMap<Seat, Seat>) -> Self {
        let mut this = Self { matches, ..Self::default() };
        for (place, (seat, pupil)) in seated.enumerate() {
            this.by_seat.insert(seat, place);
            this.by_key.entry(names::key(&pupil.name)).or_default().push(place);
            this.by_email.insert(pupil.email.to_lowercase(), place);
            this.seats.push(seat);
            this.pupils.push(pupil);
        }
        this.by_email.remove("");
        this.shared.extend(this.by_key.values().filter(|places| places.len() > 1).flatten());
        this
    }

    /// The name of the pupil at `place`, with what tells them from any others of that name.
    pub fn label(&self, place: usize) -> String {
        let Pupil { name, email, username, id_number, .. } = &self.pupils[place];
        match (
            self.shared.contains(&place),
            [email, username, id_number].into_iter().find(|id| !id.is_empty()),
        ) {
            (false, _) => name.clone(),
            (true, Some(detail)) => say!(student.namesake, name, detail),
            (true, None) => {
                say!(student.namesake, name, detail = say!(student.row, number = place + 1))
            }
        }
    }

    /// The place on the list that has this seat.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        self.by_seat.get(&seat).copied()
    }

    /// The places of those whose name has this [`names::key`].
    pub fn called(&self, key: u64) -> &[usize] {
        self.by_key.get(&key).map_or(&[], Vec::as_slice)
    }

    /// The same, or if there are none, those whose name is this one by Unicode's rules.
    pub fn named(&self, name: &str, key: u64) -> Vec<usize> {
        let lookup = || names::Lookup::new(self.pupils.iter().map(|pupil| pupil.name.as_str()));
        match self.called(key) {
            [] if !name.is_empty() => self.folded.get_or_init(lookup).places(name),
            places => places.to_vec(),
        }
    }

    /// The same, or if there are none, those whose name is this one but for accents and punctuation.
    pub fn loosely_named(&self, name: &str) -> Vec<usize> {
        let places = self.named(name, names::key(name));
        if !places.is_empty() || name.is_empty() {
            return places;
        }
        let bare = |name: &str| names::bare_words(name).join(" ");
        let lookup = || names::Lookup::new(self.pupils.iter().map(|pupil| bare(&pupil.name)));
        self.bare.get_or_init(lookup).places(&bare(name))
    }

    /// The place of whoever has this address, which is in small letters.
    pub fn owner(&self, email: &str) -> Option<usize> {
        self.by_email.get(email).copied()
    }

    /// The places of those whose names are close to `name`.
    pub fn resembling(&self, name: &str) -> Vec<usize> {
        let index = || names::Index::new(self.pupils.iter().map(|pupil| pupil.name.as_str()));
        self.names.get_or_init(index).resembling(name)
    }

    /// Whom the teacher has taken this writer for.
    pub fn matched(&self, own: Seat) -> Option<Seat> {
        self.matches.get(&own).copied()
    }

    /// The pupil for whom the teacher has taken every writer of a name, as when one student has a new device.
    pub fn matched_name(&self, key: u64) -> Option<usize> {
        let matches = self.matches.range(Seat::Own(key, 0)..=Seat::Own(key, u32::MAX));
        let mut seats = matches.map(|(_, &seat)| seat);
        seats.next().filter(|&first| seats.all(|seat| seat == first)).and_then(|it| self.place(it))
    }
}
