//! The teacher's decisions about a class: who is in it, and how each assignment counts.

use nimbook_course::{LONGEST_NAME, Store};
use nimbook_widgets::Action;

use super::{Marking, Panel, Place, Removal, list::List};
use crate::{
    Class,
    class::{Choice, Standing, Subject},
    library::Owner,
    mark_book::Seat,
    names,
    results::{Clash, hundredths},
    roster::{Person, Pupil},
};

/// A student's name and address, as the teacher has typed them.
fn typed(name: &str, email: &str) -> Result<(String, String), String> {
    let (name, email) = (names::tidy(name), email.trim());
    let is_address =
        email.contains('@') && !email.contains(char::is_whitespace) && email.len() < 255;
    match name.chars().count() {
        0 => Err(say!(class.no_student)),
        count if count > LONGEST_NAME => Err(say!(class.long_name, limit = LONGEST_NAME)),
        _ if !email.is_empty() && !is_address => Err(say!(class.bad_email, email)),
        _ => Ok((name, email.into())),
    }
}

impl Marking {
    pub(super) fn manage(&mut self, action: &Action, chance: u32) -> Result<(), String> {
        let reported = if let Some(Panel::Report(seat)) = self.panel { Some(seat) } else { None };
        match (action, action.command(), reported) {
            (Action::Set { name, value }, ..) => self.set_field(name, value)?,
            (_, ("new-class", _), _) => {
                let id = self
                    .library
                    .new_class(self.fields.get("new-class").map_or("", |it| it), chance)?;
                self.move_into(id);
            }
            (_, ("move-into", id), _) => self.move_into(id as u32),
            (_, ("report", line), _) => {
                let line = self.term.grid.as_ref().and_then(|grid| grid.lines.get(line));
                self.show(line.map(|line| Panel::Report(line.seat)));
            }
            (_, ("join", _), _) => {
                let (name, email) = typed(self.field("new-name"), self.field("new-email"))?;
                let members = self.term.class.iter().flat_map(Class::members);
                let mut namesakes =
                    members.filter(|it| names::key(&it.person.pupil.name) == names::key(&name));
                if namesakes.any(|it| {
                    email.is_empty() || it.person.pupil.email.eq_ignore_ascii_case(&email)
                }) {
                    return Err(say!(class.already_in, name));
                }
                self.join(Pupil { name, email, ..Pupil::default() });
                self.fields.retain(|field, _| !field.starts_with("new-"));
            }
            (_, ("correct", _), Some(seat)) => self.correct(seat)?,
            (_, ("left", has_left), Some(seat)) => {
                let choice = if has_left > 0 { Choice::Yes } else { Choice::Withdrawn };
                self.edit_class(|class| class.decide(Subject::Left(seat), choice));
            }
            (_, ("settle-class", place), _) => {
                let decisions = Clash::settled(self.term.clashes(), place);
                self.edit_class(|class| {
                    decisions.into_iter().for_each(|(it, choice)| class.decide(it, choice))
                });
            }
            (_, ("no-member", _), Some(seat)) => self.removing = Some(Removal::Member(seat)),
            (_, ("erase", _), _) => self.removing = Some(Removal::Book),
            (_, ("erase-class", _), _) => self.removing = Some(Removal::Class),
            (_, ("take-out", place), _) => {
                let file = self.book().and_then(|book| book.files().into_keys().nth(place));
                self.removing = file.map(|file| Removal::File(file.into()));
            }
            _ => {}
        }
        Ok(())
    }

    /// These fields take effect as they are changed.
    fn set_field(&mut self, name: &str, value: &str) -> Result<(), String> {
        let (field, id) = name.split_once(':').unwrap_or((name, ""));
        let id = u32::from_str_radix(id, 16).unwrap_or_default();
        match field {
            "class-name" => {
                let name = Class::checked_name(value)?;
                self.edit_class(|class| class.decide(Subject::Name, Choice::Text(name)));
            }
            // A number on its way to being typed is no mistake.
            "weight" | "penalty" if value.trim().is_empty() => {}
            "weight" => {
                let weight = hundredths(value).filter(|&weight| weight <= Class::HEAVIEST);
                let weight =
                    weight.ok_or_else(|| say!(term.bad_weight, limit = Class::HEAVIEST / 100))?;
                self.edit_class(|class| class.set_weight(id, weight));
            }
            "penalty" => {
                let percent =
                    value.trim().trim_end_matches('%').trim().parse().ok().filter(|&it| it <= 100);
                let percent = percent.ok_or_else(|| say!(term.bad_penalty))?;
                self.edit_class(|class| class.set_late_penalty(percent));
            }
            "standing" => {
                let standing = value.parse().ok().and_then(|place: usize| Standing::ALL.get(place));
                let choice = standing.map_or(Choice::Withdrawn, |&it| Choice::Standing(it));
                if let Some(seat) = self.seat_in(id) {
                    self.edit_class(|class| class.decide(Subject::Standing(id, seat), choice));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The seat in an assignment of the student whose panel is open.
    pub(super) fn seat_in(&self, id: u32) -> Option<Seat> {
        match self.panel? {
            Panel::Student(seat, ..) | Panel::Question(seat, _) => Some(seat),
            Panel::Report(seat) => {
                let grid = self.term.grid.as_ref()?;
                let line = grid.lines.iter().find(|line| line.seat == seat)?;
                let column = grid.columns.iter().position(|column| column.id == id)?;
                Some(self.term.row(id, line.cells[column])?.seat)
            }
        }
    }

    /// Adds a student to the class, and gives their seat.
    pub(super) fn join(&mut self, pupil: Pupil) -> Option<Seat> {
        let missed = self.missed(self.term.class.as_ref()?.id());
        self.news = say!(class.joined, name = pupil.name);
        self.edit_class(|class| class.join(Person { pupil, ..Person::default() }, &missed))
    }

    fn correct(&mut self, seat: Seat) -> Result<(), String> {
        let member = self.term.class.iter().flat_map(Class::members).find(|it| it.seat == seat);
        let Some(mut person) = member.map(|member| member.person.clone()) else { return Ok(()) };
        let pupil = &person.pupil;
        let (name, email) = typed(
            self.field_or("own-name", &pupil.name),
            self.field_or("own-email", &pupil.email),
        )?;
        if name != pupil.name {
            (person.given, person.family) = Default::default();
        }
        self.news = say!(class.corrected, name);
        (person.pupil.name, person.pupil.email) = (name, email);
        self.edit_class(|class| class.correct(seat, person));
        Ok(())
    }

    /// Turns to a class. The mark book that is open, if it has no class, goes into it.
    fn move_into(&mut self, id: u32) {
        if let (Some(Owner::Book(book_id)), Some(mut class)) =
            (self.owner(), self.library.class(id).cloned())
            && let Some(mut book) = self.stored(book_id)
        {
            // The list's file has the given and family names, which a mark book does not keep.
            let list = self.library.get::<List>(&List::key(Owner::Book(book_id)));
            class.adopt(&mut book);
            if let Some(people) = list.and_then(|list| list.people()) {
                class.add_list(people);
            }
            self.library.remove(&List::key(Owner::Book(book_id)));
            self.library.put_class(class);
            self.put_book(book);
        }
        self.go(Place::Class(id));
    }

    pub(super) fn remove(&mut self, removal: Removal, shelf: &mut Store) {
        let Some(owner) = self.owner() else { return };
        match (removal, self.place) {
            (Removal::List, _) => self.remove_list(owner),
            (Removal::Member(seat), _) => {
                self.edit_class(|class| class.decide(Subject::Member(seat), Choice::Withdrawn));
                self.show(None);
            }
            (Removal::File(name), _) => {
                self.edit_book(|book| book.take_out(&name));
                self.news = say!(mark.taken_out, name);
            }
            (Removal::Book, Place::Book(id)) => {
                self.go(if let Owner::Class(class) = owner {
                    Place::Class(class)
                } else {
                    Place::Home
                });
                self.edit_class(|class| class.unset(id));
                self.library.remove(&List::key(Owner::Book(id)));
                self.library.erase_book(id, shelf);
                self.news = say!(mark.erased);
            }
            (Removal::Class, Place::Class(id)) => {
                for book in self.library.assignments(Some(id)) {
                    self.library.erase_book(book, shelf);
                }
                self.library.remove(&List::key(owner));
                self.library.erase_class(id);
                self.news = say!(class.erased);
            }
            _ => {}
        }
    }
}
