//! Moves between places, and keeps what is open in step with the library.

use nimbook_course::Assignment;
use nimbook_widgets::Action;

use super::{Marking, Place};
use crate::{
    Class, MarkBook, Results, Term,
    library::{Owner, id_in, key},
    mark_book::{Choice, Subject},
    read_link,
};

/// How much is done at a time, in the units of [`Sheet::advance`](crate::results::Sheet::advance).
const BATCH: usize = 800;
/// Reading this many characters of a stored mark book is one unit.
const CHARACTERS: usize = 150;
/// Checking its assignment is about this many.
const OPENING: usize = 200;

impl Place {
    /// The address of a place within this browser.
    pub(super) fn fragment(self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Class(id) => key("class=", id),
            Self::Book(id) => key("book=", id),
        }
    }
}

impl Marking {
    /// A mark book without a class has its assignment's link for an address, which works in any browser.
    pub(super) fn fragment(&self) -> String {
        let visited = self.early.iter().rev().find_map(|action| match action {
            Action::Visit(fragment) => Some(fragment.clone()),
            _ => None,
        });
        let alone = self.book().filter(|_| self.term.class.is_none());
        visited.or(alone.map(|book| book.assignment.fragment())).unwrap_or(self.place.fragment())
    }

    pub(super) fn visit(&mut self, fragment: &str) -> Result<(), String> {
        match (id_in(fragment, "class"), id_in(fragment, "book")) {
            _ if fragment.is_empty() => self.go(Place::Home),
            // It is a place in the page.
            _ if !fragment.contains('=') => {}
            (class, None) if class.is_none() || fragment.contains("set=") => {
                self.set(read_link(fragment)?, class, id_in(fragment, "retake"))?
            }
            (_, Some(id)) if self.library.revision(id).is_some() => self.go(Place::Book(id)),
            (Some(id), None) if self.library.class(id).is_some() => self.go(Place::Class(id)),
            _ => {
                self.go(Place::Home);
                return Err(say!(mark.not_here));
            }
        }
        Ok(())
    }

    /// Turns to an assignment's mark book. Unless it has a class, it joins `class`, and takes its title, date and directions from the link.
    pub(super) fn set(
        &mut self,
        assignment: Assignment,
        class: Option<u32>,
        retake_of: Option<u32>,
    ) -> Result<(), String> {
        let (id, heading) = (assignment.id(), Choice::heading(&assignment));
        let mut book = self.stored(id).unwrap_or_else(|| MarkBook::new(assignment));
        let has_class = self.library.class_of(id).is_some();
        // A reload gives the same link again, and that settles no clash.
        if Choice::heading(&book.assignment) != heading {
            match has_class {
                true => self.news = say!(mark.other_heading),
                false => book.decide(Subject::Heading, heading),
            }
        }
        if let Some(mut class) =
            class.and_then(|id| self.library.class(id)).filter(|_| !has_class).cloned()
        {
            class.set(id, retake_of);
            class.adopt(&mut book);
            self.library.put_class(class);
        }
        self.put_book(book);
        self.go(Place::Book(id));
        self.place_waiting()
    }

    pub(super) fn go(&mut self, place: Place) {
        if place != self.place {
            let was = self.owner();
            (self.place, self.has_moved, self.from, self.doubtful) =
                (place, true, [0; 2], Vec::new());
            if was != self.owner() {
                self.preview = None;
            }
            self.fields.clear();
            self.show(None);
        }
        self.follow_class();
    }

    /// What the place belongs to.
    pub(super) fn owner(&self) -> Option<Owner> {
        match self.place {
            Place::Home => None,
            Place::Class(id) => Some(Owner::Class(id)),
            Place::Book(id) => Some(self.library.owner(id)),
        }
    }

    /// Gives the term the class of this place, as the library has it now.
    pub(super) fn follow_class(&mut self) {
        let is_gone = match self.place {
            Place::Home => false,
            Place::Class(id) => self.library.class(id).is_none(),
            Place::Book(id) => self.library.revision(id).is_none(),
        };
        if is_gone {
            return self.go(Place::Home);
        }
        let id = if let Some(Owner::Class(id)) = self.owner() { Some(id) } else { None };
        if id != self.term.class.as_ref().map(Class::id) {
            (self.term, self.revisions) = (Term::default(), Default::default());
        }
        let revision = id.and_then(|id| self.library.class_revision(id));
        if std::mem::replace(&mut self.revisions.0, revision) != revision {
            self.term.set_class(id.and_then(|id| self.library.class(id)).cloned());
        }
    }

    fn is_fresh(&self, id: u32) -> bool {
        self.term.sheets.contains_key(&id)
            && self.revisions.1.get(&id) == Some(&self.library.revision(id))
    }

    /// The assignments that this place shows.
    pub(super) fn shown(&self) -> Vec<u32> {
        match self.place {
            Place::Home => self.library.assignments(None),
            Place::Class(id) => self.library.assignments(Some(id)),
            Place::Book(id) => vec![id],
        }
    }

    /// Does the next batch of reading and marking.
    pub(super) fn work(&mut self) {
        self.follow_class();
        self.term.today = Some(self.now.0);
        let (mut budget, place) = (BATCH, self.place);
        self.is_working = !self
            .shown()
            .into_iter()
            .all(|id| self.read(id, &mut budget) && self.advance(id, &mut budget));
        if let (Place::Book(id), false) = (place, self.is_working)
            && !self.term.sheets.contains_key(&id)
        {
            self.go(Place::Home);
            (self.problem, self.is_working) = (Some(say!(mark.unreadable)), true);
        }
        if matches!(place, Place::Class(_)) && !self.is_working && self.term.grid.is_none() {
            // A large grid is a batch of its own.
            match budget > BATCH / 2 {
                true => self.term.draw_up(&self.outline),
                false => self.is_working = true,
            }
        }
    }

    /// Reads a mark book if this place has not got it as it is now, unless the budget is spent.
    fn read(&mut self, id: u32, budget: &mut usize) -> bool {
        let is_listed = self.place == Place::Home;
        let is_wanted = !is_listed && !self.is_fresh(id) && self.library.summary(id).is_some();
        if is_wanted || self.library.is_unread(id) {
            if *budget == 0 {
                return false;
            }
            *budget = budget
                .saturating_sub(OPENING + self.library.token(id).map_or(0, str::len) / CHARACTERS);
            if let Some(book) = self.library.book(id).filter(|_| !is_listed) {
                self.open(book);
                if let Some((sheet, marks)) =
                    self.term.sheets.get_mut(&id).zip(self.library.marks(id))
                {
                    sheet.marks = marks;
                    self.remembered.insert(id, self.library.revision(id));
                }
            }
        }
        if !self.is_fresh(id) && self.term.sheets.remove(&id).is_some() {
            self.term.grid = None;
        }
        true
    }

    /// Works on a mark book, and says whether it is done.
    fn advance(&mut self, id: u32, budget: &mut usize) -> bool {
        let was_done = self.term.worked_out(id).is_some();
        let is_done = self.term.advance(id, budget);
        if is_done && !was_done && self.remembered.get(&id) != Some(&self.library.revision(id)) {
            self.term.sheets.get(&id).inspect(|sheet| self.library.put_marks(id, &sheet.marks));
            self.remembered.insert(id, self.library.revision(id));
        }
        is_done
    }

    fn open(&mut self, book: MarkBook) {
        let id = book.assignment.id();
        self.revisions.1.insert(id, self.library.revision(id));
        self.term.set_book(book);
    }

    /// The mark book that is shown.
    pub(super) fn book(&self) -> Option<&MarkBook> {
        let Place::Book(id) = self.place else { return None };
        Some(&self.term.sheets.get(&id)?.book)
    }

    /// The same with its results, once it has been worked out.
    pub(super) fn results(&self) -> Option<(&MarkBook, &Results)> {
        let Place::Book(id) = self.place else { return None };
        self.term.worked_out(id)
    }

    /// A copy of any assignment's mark book, to be changed and put back.
    pub(super) fn stored(&mut self, id: u32) -> Option<MarkBook> {
        match self.is_fresh(id) {
            true => Some(self.term.sheets.get(&id)?.book.clone()),
            false => self.library.book(id),
        }
    }

    pub(super) fn put_book(&mut self, book: MarkBook) {
        self.library.put_book(&book);
        if self.term.sheets.contains_key(&book.assignment.id()) {
            self.open(book);
        }
    }

    /// Changes the mark book that is shown.
    pub(super) fn edit_book(&mut self, change: impl FnOnce(&mut MarkBook)) {
        let Place::Book(id) = self.place else { return };
        if let Some(mut book) = self.stored(id) {
            change(&mut book);
            self.put_book(book);
        }
    }

    /// Changes the class of this place, if it has one.
    pub(super) fn edit_class<T>(&mut self, change: impl FnOnce(&mut Class) -> T) -> Option<T> {
        let mut class = self.library.class(self.term.class.as_ref()?.id())?.clone();
        let result = change(&mut class);
        self.library.put_class(class);
        self.follow_class();
        Some(result)
    }
}
