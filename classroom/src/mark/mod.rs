//! The `mark` page: a mark book, and what the teacher is doing with it.

mod decide;
mod gather;
mod student;
mod view;

use std::rc::Rc;

use maud::{Markup, html};
use nimbook_course::Shelf;
use nimbook_widgets::{
    Action, Claims, Effect, File, Outline, Spec, View, Widget, World, study::title,
};
use serde::{Deserialize, Serialize};

use crate::{
    MarkBook, Marks, Results,
    export::{self, Format},
    intake::Ambiguous,
    mark_book::Seat,
};

/// About how many answers are marked between two redraws.
const BATCH: usize = 6000;
/// Where mark books are stored, each under its assignment's id.
const BOOKS: &str = "marks/";
/// Which of them was open last.
const LATEST: &str = "marking";

/// A `mark` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {}

/// The page's state.
#[derive(Default)]
pub struct Marking {
    outline: Rc<Outline>,
    book: MarkBook,
    marks: Marks,
    /// Nothing while there are entries still to mark.
    results: Option<Results>,
    /// The checksum of the stored mark book, as this page last read or wrote it.
    stored: Option<u32>,
    /// The fields for the link, for pasted hand-ins, for a pasted class list and for a mark.
    link: String,
    pasted: String,
    pasted_roster: String,
    typed_mark: String,
    /// A class list whose code page has to be asked.
    unsure: Option<(File, Ambiguous)>,
    /// The first row of the grid that is shown, and the first of the entries.
    from: [usize; 2],
    /// The student who is being looked at, the item, and the step of its replay.
    looking: Option<(Seat, usize, usize)>,
    erasing: bool,
    news: String,
    problem: Option<String>,
}

impl Spec for Mark {
    type Widget = Marking;
    const NEEDS_EXERCISES: bool = true;

    fn title(&self) -> String {
        say!(mark.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Marking> {
        Some(Marking::default())
    }

    fn figure(_: &Marking) -> Markup {
        html! { p { (say!(mark.on_paper)) } }
    }
}

fn key(id: u32) -> String {
    format!("{BOOKS}{id:08x}")
}

impl Marking {
    fn is_set(&self) -> bool {
        !self.book.assignment.items.is_empty()
    }

    fn show(&mut self, book: MarkBook) {
        (self.book, self.marks, self.results, self.from, self.looking) =
            (book, Marks::default(), None, [0; 2], None);
    }

    fn stored_checksum(&self, shelf: &Shelf) -> Option<u32> {
        shelf
            .text(&key(self.book.assignment.id()))
            .map(|text| nimbook_course::token::checksum(text.as_bytes()))
    }

    /// Opens the mark book that was open last, or takes over what another tab has done to this one.
    fn refresh(&mut self, shelf: &Shelf) {
        let id = if self.is_set() {
            Some(self.book.assignment.id())
        } else {
            shelf.get(LATEST).filter(|_| self.book == MarkBook::default())
        };
        if let Some(id) =
            id.filter(|_| !self.is_set() || self.stored_checksum(shelf) != self.stored)
        {
            self.show(shelf.get(&key(id)).unwrap_or_default());
            self.stored = self.stored_checksum(shelf);
        }
    }

    /// Stores the mark book after a change, and has its results worked out again.
    fn changed(&mut self, shelf: &mut Shelf) {
        self.results = None;
        if self.is_set() {
            shelf.put(&key(self.book.assignment.id()), &self.book);
            shelf.put(LATEST, &self.book.assignment.id());
            self.stored = self.stored_checksum(shelf);
        }
    }

    fn work(&mut self) {
        self.marks.advance(&self.book, BATCH / self.book.assignment.items.len());
        if self.marks.0.len() == self.book.entries.len() {
            self.results = Some(Results::new(&self.book, &self.marks));
        }
    }

    fn hand_over(&mut self, format: Option<Format>) -> Result<Effect, String> {
        let title = title(&self.book.assignment);
        let (name, bytes, warning) = match (format, &self.results) {
            (Some(format), Some(results)) => {
                let export = export::write(format, &self.book, results, &self.outline)?;
                (
                    format!("{title}{}.csv", ["", "", " (Moodle)", " (Canvas)"][format as usize]),
                    export.bytes,
                    export.warning,
                )
            }
            _ => (say!(mark.file, title), self.book.save().into(), String::new()),
        };
        self.news = say!(mark.saved, name, warning);
        Ok(Effect::Save(name, bytes))
    }

    /// Responds to an action, and says whether the mark book may have changed.
    fn act(&mut self, action: &Action, world: &mut World) -> Result<bool, String> {
        let was_erasing = std::mem::take(&mut self.erasing);
        match action.command() {
            ("export", format) => {
                world.effects.push(self.hand_over(Format::ALL.get(format).copied())?)
            }
            ("save", _) => world.effects.push(self.hand_over(None)?),
            ("rows", from) => self.from[0] = from,
            ("entries", from) => self.from[1] = from,
            ("erase", _) => self.erasing = true,
            (what @ ("really-erase" | "another"), _) => {
                if what == "really-erase" && was_erasing {
                    world.shelf.remove(&key(self.book.assignment.id()));
                    self.news = say!(mark.erased);
                }
                world.shelf.remove(LATEST);
                self.show(MarkBook::default());
            }
            _ => return Ok(self.gather(action, &world.shelf)? || self.decide(action)?),
        }
        Ok(false)
    }
}

impl Widget for Marking {
    fn update(&mut self, action: Action, world: &mut World) {
        self.outline = world.outline.clone();
        match action {
            Action::Refresh => self.refresh(&world.shelf),
            Action::Tick => {}
            _ => {
                (self.news, self.problem) = (String::new(), None);
                match self.act(&action, world) {
                    Ok(true) => self.changed(&mut world.shelf),
                    Ok(false) => {}
                    Err(problem) => self.problem = Some(problem),
                }
            }
        }
        if self.pause().is_some() {
            self.work();
        }
    }

    fn view(&self) -> View {
        View { body: self.draw(), ..View::default() }
    }

    fn pause(&self) -> Option<u16> {
        (self.is_set() && self.results.is_none()).then_some(0)
    }

    fn address(&self) -> Option<String> {
        Some(if self.is_set() { self.book.assignment.fragment() } else { String::new() })
    }
}
