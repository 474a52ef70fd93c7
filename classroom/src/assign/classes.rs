//! The class that an assignment is for, and the assignments that it has had.

use maud::{Markup, html};
use nimbook_course::Assignment;
use nimbook_widgets::{
    names::date,
    parts::controls::{Button, select, text_field},
    study::{HOMEWORK_PAGE, size, title},
    words::noted,
};

use super::{Setting, read_link};
use crate::{
    Class, MarkBook,
    library::{id_in, key},
    mark_book::{Choice, Subject},
};

pub const MARK_PAGE: &str = "mark.html";
/// The record of the class that was chosen last.
const LATEST: &str = "latest-class";

impl Setting {
    fn own_class(&self) -> Option<&Class> {
        self.library.class(self.class?)
    }

    pub(super) fn recall_class(&mut self) {
        let first = self.library.classes().first().map(|class| class.id());
        self.class = self.library.get(LATEST).unwrap_or(first);
    }

    /// Turns to the class that an assignment has, unless this browser has never stored it.
    pub(super) fn follow(&mut self, id: u32) {
        let class = self.library.class_of(id);
        self.retake_of = class.and_then(|class| class.retaken(id));
        if self.library.revision(id).is_some() {
            self.class = class.map(Class::id);
        }
    }

    /// One assignment is never two classes', so for another class it becomes a copy.
    pub(super) fn choose_class(&mut self, class: Option<u32>, chance: u32) {
        self.library.put(LATEST, &class);
        (self.class, self.retake_of) = (class, None);
        let Some(id) = self.issued.as_ref().map(Assignment::id) else { return };
        let home = self.library.class_of(id).map(Class::id);
        let is_used = self.library.book(id).is_some_and(|book| !book.is_blank());
        if home != class && (home.is_some() || is_used) {
            self.renew(chance);
            self.news = say!(assign.now_new);
        }
    }

    pub(super) fn add_class(&mut self, chance: u32) -> Result<(), String> {
        let id = self.library.new_class(&self.new_class, chance)?;
        self.news = say!(assign.class_added, name = std::mem::take(&mut self.new_class).trim());
        self.choose_class(Some(id), chance);
        Ok(())
    }

    /// Beside an assignment, a fragment may ask for a `copy` of it or for it `again` as a retake, or say of what it is a `retake`.
    pub(super) fn visit(&mut self, fragment: &str, chance: u32) -> Result<(), String> {
        if let Some(name) = fragment.strip_prefix("route=") {
            return self.show_route(name);
        }
        if let Some(class) = id_in(fragment, "class").filter(|_| !fragment.contains("set=")) {
            self.start_afresh(chance);
            self.choose_class(Some(class), chance);
        } else if fragment.contains('=') {
            self.open(read_link(fragment)?);
            self.retake_of = self.retake_of.or(id_in(fragment, "retake"));
            if let Some(id) = id_in(fragment, "again") {
                self.renew(chance);
                (self.retake_of, self.due) = (Some(id), String::new());
                (self.title, self.news) =
                    (say!(assign.retake_title, title = self.title), say!(assign.now_retake));
            } else if id_in(fragment, "copy").is_some() {
                self.renew(chance);
                self.news = say!(assign.now_copy);
            }
        }
        Ok(())
    }

    /// Empties the form. Where to hand in is likely to be the same next week.
    pub(super) fn start_afresh(&mut self, chance: u32) {
        (self.title, self.due, self.instructions, self.chosen, self.opened, self.route) =
            Default::default();
        self.is_reopened = false;
        self.renew(chance);
    }

    /// Gives an assignment a mark book, in the chosen class unless it has a home already.
    pub(super) fn file(&mut self, assignment: &Assignment, retake_of: Option<u32>) {
        let id = assignment.id();
        let mut book = self.library.book(id).unwrap_or_else(|| MarkBook::new(assignment.clone()));
        book.decide(Subject::Heading, Choice::heading(assignment));
        self.library.put_book(&book);
        let is_free = book.is_blank() && self.library.class_of(id).is_none();
        if let Some(mut class) = self.own_class().filter(|_| is_free).cloned() {
            class.set(id, retake_of);
            self.library.put_class(class);
        }
    }

    /// Once the teacher has said that it is the same assignment, each change to a stored one is stored.
    pub(super) fn store_edit(&mut self) {
        let is_stored =
            |it: &Assignment| self.is_editing && self.library.revision(it.id()).is_some();
        if let Some(assignment) =
            self.assignment().ok().filter(is_stored).filter(|it| !self.is_filed(it))
        {
            self.file(&assignment, self.retake_of);
            self.news = say!(assign.edit_stored);
        }
    }

    /// Whether an assignment is stored as it stands, in the chosen class.
    pub(super) fn is_filed(&self, assignment: &Assignment) -> bool {
        let id = assignment.id();
        self.library.summary(id).is_some_and(|stored| stored.assignment == *assignment)
            && self.library.class_of(id).map(Class::id) == self.own_class().map(Class::id)
    }

    pub(super) fn kept(&self, assignment: &Assignment) -> String {
        match self.library.class_of(assignment.id()) {
            _ if self.library.is_refused() => say!(assign.not_kept),
            Some(class) => say!(assign.kept_in, name = class.name()),
            None => say!(assign.kept),
        }
    }

    /// An assignment's fragment, with what a page must know to file it as this one would.
    pub(super) fn filing(&self, assignment: &Assignment, with_class: bool) -> String {
        let class = self.own_class().filter(|_| with_class).map(|class| key("&class=", class.id()));
        let retake = self.retake_of.map(|id| key("&retake=", id));
        assignment.fragment() + &class.unwrap_or_default() + &retake.unwrap_or_default()
    }

    pub(super) fn stored_link(&mut self, id: u32) -> Option<String> {
        self.is_copying_other = true;
        Some(self.link(HOMEWORK_PAGE, &self.library.summary(id)?.assignment))
    }

    pub(super) fn unread(&self) -> Option<u32> {
        self.library.assignments(self.class).into_iter().find(|&id| self.library.is_unread(id))
    }

    /// Reads one more of the mark books that are listed.
    pub(super) fn read_books(&mut self) {
        self.unread().and_then(|id| self.library.book(id));
    }

    fn stored(&self, assignment: &Assignment) -> Markup {
        let (id, fragment) = (assignment.id(), assignment.fragment());
        let due = assignment.due.map(|due| say!(term.due, date = date(due)));
        html! {
            li {
                div {
                    b { bdi { (title(assignment)) } }
                    p.aside { (noted(due.into_iter().chain([size(assignment)]))) }
                    p.aside {
                        a href={ (MARK_PAGE) "#" (key("book=", id)) } { (say!(assign.mark_stored)) } " · "
                        a href={ "#" (fragment) } { (say!(term.edit)) } " · "
                        a href={ "#" (fragment) (key("&copy=", id)) } { (say!(term.copy)) }
                        @if self.own_class().is_some() { " · " a href={ "#" (fragment) (key("&again=", id)) } { (say!(term.retake)) } }
                    }
                }
                (Button::command("copy-stored", say!(assign.copy_stored)).value(id as usize))
            }
        }
    }

    pub(super) fn classes(&self) -> Markup {
        let classes =
            self.library.classes().into_iter().map(|it| (key("", it.id()), it.name().into()));
        let options = Vec::from_iter(classes.chain([(String::new(), say!(assign.no_class))]));
        let chosen = self.own_class().map(|class| key("", class.id())).unwrap_or_default();
        let ids = self.library.assignments(self.class);
        html! {
            h2 { (say!(assign.for_whom)) }
            form.entry {
                div.choice-of-class { @if options.len() > 1 { (select("class", &say!(assign.class), &chosen, &options)) } }
                (text_field("new-class", &say!(class.new_name), &self.new_class))
                (Button::command("new-class", say!(class.add)))
            }
            p.aside {
                @match self.own_class() {
                    Some(class) => a href={ (MARK_PAGE) "#" (key("class=", class.id())) } { (say!(assign.to_class, name = class.name())) },
                    None => (say!(assign.class_gives)),
                }
            }
            div {
                @if !ids.is_empty() {
                    details.fold.stored id=(if self.is_reopened { "assign-others" } else { "assign-stored" }) open[!self.is_reopened] {
                        summary { (say!(assign.stored, count = ids.len())) }
                        ol.plain.assignments { @for summary in ids.iter().filter_map(|&id| self.library.summary(id)) { (self.stored(&summary.assignment)) } }
                    }
                }
            }
        }
    }
}
