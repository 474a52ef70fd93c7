//! What a teacher can set besides exercises: chapters with their guesses, problems to answer in
//! words, and routes through the book. Only the pages for homework carry it.

use std::{cell::RefCell, rc::Rc};

use nimbook_course::{assignment::Item, token};
use serde::{Deserialize, Serialize};

/// The attribute of a page that holds it, as a token.
pub const ATTRIBUTE: &str = "data-assignable";

/// All of it, for one book.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Assignable {
    /// The numbered chapters, in order.
    pub lessons: Vec<Lesson>,
    /// The book's `routes.toml`.
    pub routes: Vec<Route>,
    /// A number that is different whenever the code that marks could be.
    pub edition: u32,
}

/// A numbered chapter.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lesson {
    /// Its address, from the site's root.
    pub page: String,
    /// The id of each guess in it, and its question as HTML.
    pub guesses: Vec<(String, String)>,
    /// Its problems.
    pub problems: Vec<Problem>,
}

/// A question in the prose, with a model answer folded under it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Problem {
    /// The id of the fold.
    pub id: String,
    /// Its name, in plain text.
    pub title: String,
    /// The question as HTML, with links from the site's root.
    pub question: String,
    /// The model answer, in the same form.
    pub answer: String,
}

/// Some assignments that make a course together.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Route {
    /// What links call it: `assign.html#route=NAME`.
    pub name: String,
    /// What teachers are shown.
    pub title: String,
    /// The days from one due date to the next.
    pub days_apart: u8,
    /// The assignments, in order.
    pub assignments: Vec<Stage>,
}

/// One assignment of a route.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Its title.
    pub title: String,
    /// What the students are told.
    pub instructions: String,
    /// The pages to read, and the ids of the exercises and problems to answer.
    pub work: Vec<String>,
}

impl Assignable {
    /// The lesson at `page`.
    pub fn lesson(&self, page: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.page == page)
    }

    /// The problem that an item sets, with its lesson, if the book still has it.
    pub fn problem(&self, item: &Item) -> Option<(&Lesson, &Problem)> {
        self.lessons.iter().find_map(|lesson| {
            Some((lesson, lesson.problems.iter().find(|problem| item.is(&problem.id))?))
        })
    }
}

impl Lesson {
    /// The item that sets it as reading.
    pub fn item(&self) -> Item {
        Item::reading(&self.page, self.guesses.iter().map(|(id, _)| id.as_str()))
    }
}

thread_local! {
    static TOKEN: RefCell<String> = const { RefCell::new(String::new()) };
    static READ: RefCell<Option<Rc<Assignable>>> = const { RefCell::new(None) };
}

/// Gives the thread the token of a book's [`Assignable`]. It is read only if it is asked for, so
/// chapters do not load the code that reads it.
pub fn install(token: String) {
    TOKEN.set(token);
}

/// That of the book that is being built or read.
pub fn current() -> Rc<Assignable> {
    let token = TOKEN.take();
    READ.with_borrow_mut(|read| {
        if !token.is_empty() {
            *read = token::read(&token).ok().map(Rc::new);
        }
        Rc::clone(read.get_or_insert_default())
    })
}
