//! Who is in a class: joining, leaving, and being known again on a later list.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Choice, Class, SEATS, Standing, Subject};
use crate::{
    MarkBook,
    mark_book::Seat,
    names,
    results::Register,
    roster::{Person, Pupil},
};

/// Someone who is in a class, or was.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Member<'a> {
    /// It comes from the name that they joined with, and stays when that is corrected.
    pub seat: Seat,
    order: u32,
    pub person: &'a Person,
    pub has_left: bool,
}

/// What a list has done to a class, so that it can be read in another way or taken out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Enrolment {
    /// The seat of the student in each row.
    pub seats: BTreeMap<u32, Seat>,
    /// Those who were not in the class before.
    pub joined: BTreeSet<Seat>,
}

/// What a school's systems know a pupil by. An empty one says nothing.
fn identifiers(pupil: &Pupil) -> [String; 4] {
    [&pupil.email, &pupil.username, &pupil.id_number, &pupil.id].map(|id| id.to_lowercase())
}

/// Whether two pupils share an identifier, and whether they differ in one.
fn compare(one: &Pupil, other: &Pupil) -> (bool, bool) {
    let pairs = identifiers(one).into_iter().zip(identifiers(other));
    let pairs = Vec::from_iter(pairs.filter(|(a, b)| !a.is_empty() && !b.is_empty()));
    (pairs.iter().any(|(a, b)| a == b), pairs.iter().any(|(a, b)| a != b))
}

/// For each person, the member that they are. A name and an identifier together are the best
/// evidence, since sisters may share an address and strangers a name.
fn recognise<'a>(people: &[&Person], members: &[Member<'a>]) -> Vec<Option<Member<'a>>> {
    let (mut by_name, mut by_id) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    let ids = |pupil| identifiers(pupil).into_iter().enumerate().filter(|(_, id)| !id.is_empty());
    let name = |pupil: &Pupil| BTreeSet::from_iter(names::folded_words(&pupil.name));
    for &member in members {
        by_name.entry(name(&member.person.pupil)).or_default().push(member);
        ids(&member.person.pupil).for_each(|id| by_id.entry(id).or_default().push(member));
    }
    let (mut found, mut taken) = (vec![None; people.len()], BTreeSet::new());
    for round in 0..3 {
        for (Person { pupil, .. }, found) in
            people.iter().zip(&mut found).filter(|(_, it)| it.is_none())
        {
            let namesakes = || by_name.get(&name(pupil)).into_iter().flatten();
            let evidence = |member: &Member<'_>| compare(pupil, &member.person.pupil);
            let mut is_free = |member: &&Member<'_>| taken.insert(member.seat);
            *found = match round {
                0 => namesakes().filter(|it| evidence(it).0).find(&mut is_free),
                1 => ids(pupil).filter_map(|id| by_id.get(&id)).flatten().find(&mut is_free),
                _ => namesakes().filter(|it| !evidence(it).1).find(&mut is_free),
            }
            .copied();
        }
    }
    found
}

/// A later list's details, with what it leaves empty kept from the earlier.
fn updated(earlier: &Person, later: &Person) -> Person {
    fn details(Person { pupil, given, family }: &mut Person) -> [&mut String; 7] {
        let Pupil { email, username, id_number, id, section, .. } = pupil;
        [email, username, id_number, id, section, given, family]
    }
    let (mut earlier, mut person) = (earlier.clone(), later.clone());
    for (detail, kept) in details(&mut person).into_iter().zip(details(&mut earlier)) {
        if detail.is_empty() {
            std::mem::swap(detail, kept);
        }
    }
    person
}

impl Class {
    /// Everyone who is in it or has left it, in the order in which they joined.
    pub(crate) fn members(&self) -> Vec<Member<'_>> {
        let [first, last] = SEATS.map(Subject::Member);
        let members = self.choices(first..=last).filter_map(|decision| match decision {
            (Subject::Member(seat), Choice::Member(order, person)) => {
                let has_left = *self.choice(Subject::Left(seat)) == Choice::Yes;
                Some(Member { seat, order: *order, person, has_left })
            }
            _ => None,
        });
        let mut members = Vec::from_iter(members);
        members.sort_by_key(|member| member.order);
        members
    }

    pub(crate) fn leavers(&self) -> BTreeSet<Seat> {
        let [first, last] = SEATS.map(Subject::Left);
        let leavers = self.choices(first..=last).filter_map(|decision| match decision {
            (Subject::Left(seat), Choice::Yes) => Some(seat),
            _ => None,
        });
        leavers.collect()
    }

    /// Whose codes are whose, where the teacher has said.
    pub(crate) fn matches(&self) -> BTreeMap<Seat, Seat> {
        let [first, last] = SEATS.map(Subject::Match);
        let matches = self.choices(first..=last).filter_map(|decision| match decision {
            (Subject::Match(own), &Choice::Seat(seat)) => Some((own, seat)),
            _ => None,
        });
        matches.collect()
    }

    /// Its [members](Class::members), in the same order.
    pub(crate) fn register(&self) -> Register {
        let seated = self.members().into_iter().map(|it| (it.seat, it.person.pupil.clone()));
        Register::new(seated, self.matches())
    }

    fn free_seat(&self, person: &Person) -> Seat {
        let mut seats = (0..).map(|nth| Seat::Listed(names::key(&person.pupil.name), nth));
        seats
            .find(|&seat| *self.choice(Subject::Member(seat)) == Choice::Withdrawn)
            .unwrap_or(SEATS[0])
    }

    fn seat(&mut self, seat: Seat, order: u32, person: Person, missed: &[u32]) {
        self.decide(Subject::Member(seat), Choice::Member(order, person.into()));
        self.decide(Subject::Left(seat), Choice::Withdrawn);
        for &assignment in missed {
            self.decide(
                Subject::Standing(assignment, seat),
                Choice::Standing(Standing::JoinedLater),
            );
        }
    }

    /// Adds a student, even if another has their name. They need not do the assignments that they have `missed`.
    pub(crate) fn join(&mut self, person: Person, missed: &[u32]) -> Seat {
        let (seat, last) = (self.free_seat(&person), self.members().last().map(|it| it.order));
        let missed = if last.is_some() { missed } else { &[] };
        self.seat(seat, last.map_or(0, |last| last.saturating_add(1)), person, missed);
        seat
    }

    /// Corrects a member's details.
    pub(crate) fn correct(&mut self, seat: Seat, person: Person) {
        if let &Choice::Member(order, _) = self.choice(Subject::Member(seat)) {
            self.decide(Subject::Member(seat), Choice::Member(order, person.into()));
        }
    }

    /// Takes in the people of a list, each with the number of their row, in place of an `earlier`
    /// reading of that list. Nobody leaves by being absent from it.
    pub(crate) fn enrol(
        &mut self,
        rows: &[(usize, Person)],
        earlier: &Enrolment,
        missed: &[u32],
    ) -> Enrolment {
        let before = self.clone();
        let mut members = before.members();
        members.retain(|member| !earlier.joined.contains(&member.seat));
        let people = Vec::from_iter(rows.iter().map(|(_, person)| person));
        let next = members.last().map_or(0, |last| last.order.saturating_add(1));
        let missed = if members.is_empty() { &[] } else { missed };
        let mut enrolment = Enrolment::default();
        for ((&(row, ref person), known), order) in
            rows.iter().zip(recognise(&people, &members)).zip(next..)
        {
            let row = row as u32;
            let seat =
                match (known, earlier.seats.get(&row).filter(|it| earlier.joined.contains(it))) {
                    (Some(member), _) => {
                        self.seat(member.seat, member.order, updated(member.person, person), &[]);
                        member.seat
                    }
                    (None, Some(&seat)) => {
                        self.decide(
                            Subject::Member(seat),
                            Choice::Member(order, person.clone().into()),
                        );
                        seat
                    }
                    (None, None) => {
                        let seat = self.free_seat(person);
                        self.seat(seat, order, person.clone(), missed);
                        seat
                    }
                };
            enrolment.seats.insert(row, seat);
            enrolment.joined.extend(known.is_none().then_some(seat));
        }
        for &seat in earlier.joined.difference(&enrolment.joined) {
            self.decide(Subject::Member(seat), Choice::Withdrawn);
        }
        enrolment
    }

    /// Takes in the people of a list. Those who are in the class already keep their marks.
    pub fn add_list(&mut self, people: Vec<Person>) {
        self.enrol(&Vec::from_iter(people.into_iter().enumerate()), &Enrolment::default(), &[]);
    }

    /// Makes a mark book one of its own. The book's list joins the class's, and its matches hold for the whole class.
    pub fn adopt(&mut self, book: &mut MarkBook) {
        let members = self.members();
        let person = |pupil: &Pupil| Person { pupil: pupil.clone(), ..Person::default() };
        let people = Vec::from_iter(book.roster.iter().map(person));
        let known = recognise(&Vec::from_iter(&people), &members);
        let known = Vec::from_iter(known.into_iter().map(|member| member.map(|it| it.seat)));
        // The book's list is likely the older, so it changes nobody who is here.
        let mut order = members.last().map_or(0, |last| last.order);
        let seats = people.into_iter().zip(known).map(|(person, known)| {
            known.unwrap_or_else(|| {
                let seat = self.free_seat(&person);
                order = order.saturating_add(1);
                self.seat(seat, order, person, &[]);
                seat
            })
        });
        let moves = Register::of_list(&book.roster).seats.into_iter().zip(seats).collect();
        for (own, seat) in book.leave_to_class(&moves) {
            self.decide(Subject::Match(own), Choice::Seat(seat));
        }
        self.set(book.assignment.id(), None);
    }
}
