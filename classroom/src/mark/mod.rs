//! The `mark` page: a mark book, and what the teacher is doing with it.

mod decide;
mod gather;
mod store;
mod student;
mod view;

use std::rc::Rc;

use maud::{Markup, html};
use nimbook_widgets::{
    Action, Claims, Context, Effect, File, Outline, Spec, View, Widget,
    keeping::{self, title},
    words::paragraph,
};
use serde::{Deserialize, Serialize};

use crate::{
    MarkBook, Marks, Results,
    export::{self, Format},
    intake::Ambiguous,
    mark_book::{Choice, Seat, Subject},
};

/// About how many answers are marked between two redraws.
const BATCH: usize = 6000;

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
    /// The same checksum for the file that was last saved or opened.
    filed: Option<u32>,
    /// Whether the browser has refused to store it.
    is_refused: bool,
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
    /// What the teacher has asked to remove, and has yet to confirm.
    removing: Option<Removal>,
    news: String,
    problem: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Removal {
    Roster,
    Book,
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

impl Marking {
    fn is_set(&self) -> bool {
        !self.book.assignment.items.is_empty()
    }

    fn show(&mut self, book: MarkBook) {
        (self.book, self.marks, self.results, self.from, self.looking) =
            (book, Marks::default(), None, [0; 2], None);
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
            _ => {
                self.filed = self.stored;
                (say!(mark.file, title), self.book.save().into(), String::new())
            }
        };
        self.news = paragraph([keeping::download_news(&name), warning]);
        Ok(Effect::Save(name, bytes))
    }

    /// Responds to an action, and says whether the mark book may have changed.
    fn act(&mut self, action: &Action, context: &mut Context) -> Result<bool, String> {
        let removing = self.removing.take();
        match action.command() {
            ("export", format) => {
                context.effects.push(self.hand_over(Format::ALL.get(format).copied())?)
            }
            ("save", _) => context.effects.push(self.hand_over(None)?),
            ("rows", from) => self.from[0] = from,
            ("entries", from) => self.from[1] = from,
            ("no-roster", _) => self.removing = Some(Removal::Roster),
            ("really-no-roster", _) if removing == Some(Removal::Roster) => {
                self.book.decide(Subject::Roster, Choice::Withdrawn);
                return Ok(true);
            }
            ("erase", _) => self.removing = Some(Removal::Book),
            ("really-erase", _) if removing == Some(Removal::Book) => {
                self.erase(&mut context.shelf);
                self.news = say!(mark.erased);
            }
            ("another", _) => self.close(&mut context.shelf)?,
            _ => return Ok(self.gather(action, &mut context.shelf)? || self.decide(action)?),
        }
        Ok(false)
    }
}

impl Widget for Marking {
    fn update(&mut self, action: Action, context: &mut Context) {
        self.outline = context.outline.clone();
        self.is_refused = context.shelf.unkept().is_some();
        match action {
            Action::Refresh => self.refresh(&mut context.shelf),
            Action::Tick => {}
            _ => {
                (self.news, self.problem) = (String::new(), None);
                match self.act(&action, context) {
                    Ok(true) => self.store(&mut context.shelf),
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

    fn largest_file(&self) -> u64 {
        MarkBook::LARGEST_FILE
    }

    fn address(&self) -> Option<String> {
        Some(if self.is_set() { self.book.assignment.fragment() } else { String::new() })
    }
}
