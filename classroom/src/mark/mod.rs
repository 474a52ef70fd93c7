//! The `mark` page: a teacher's classes and mark books, and what they are doing with them.

mod decide;
mod gather;
mod list;
mod manage;
mod open;
mod save;
mod view;

use std::{collections::BTreeMap, rc::Rc};

use maud::{Markup, html};
use nimbook_course::Moment;
use nimbook_widgets::{Action, Claims, Context, File, Outline, Spec, View, Widget};
use serde::{Deserialize, Serialize};

use self::list::Preview;
use crate::{MarkBook, Term, intake::Submission, library::Library, mark_book::Seat};

/// A `mark` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {}

/// What the page shows.
#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    /// Every class, and the mark books that have none.
    #[default]
    Home,
    Class(u32),
    /// The mark book of this assignment.
    Book(u32),
}

/// What is open under a grid.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    /// A student's work on an item, at a step of its replay.
    Student(Seat, usize, usize),
    /// The written answers to an item, at this student's.
    Question(Seat, usize),
    /// A student's whole term.
    Report(Seat),
}

/// What the teacher has asked to remove, and has yet to confirm.
#[derive(Clone, PartialEq)]
enum Removal {
    List,
    File(String),
    Member(Seat),
    Book,
    Class,
}

/// The page's state.
#[derive(Default)]
pub struct Marking {
    outline: Rc<Outline>,
    /// The whole address of the site's root.
    site: String,
    now: Moment,
    library: Library,
    /// What happened before the library had opened.
    early: Vec<Action>,
    place: Place,
    /// Whether the place has just changed, so that its heading takes the focus.
    has_moved: bool,
    /// The class or mark book of that place, as far as it has been worked out.
    term: Term,
    /// The library's revisions of what is in `term`: of its class, and of each mark book.
    revisions: (Option<u32>, BTreeMap<u32, Option<u32>>),
    /// The revision of each mark book whose marks the library is known to have.
    remembered: BTreeMap<u32, Option<u32>>,
    is_working: bool,
    /// What the teacher has typed, by the names of the fields.
    fields: BTreeMap<String, String>,
    /// The field that was typed in last, whose form Enter sends.
    last_field: String,
    /// File by file, the hand-ins whose assignments are not here.
    waiting: Vec<Vec<Submission>>,
    /// Files of which the teacher is asked whether they are class lists, and whether each has codes in it.
    doubtful: Vec<(File, bool)>,
    preview: Option<Preview>,
    /// The first row of the grid that is shown, and the first of the entries.
    from: [usize; 2],
    panel: Option<Panel>,
    removing: Option<Removal>,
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

/// Fields, and the command that Enter in each stands for.
const FORMS: [(&str, &str); 9] = [
    ("link", "open"),
    ("new-class", "new-class"),
    ("mark", "override"),
    ("written-points", "next-answer"),
    ("comment", "next-answer"),
    ("new-name", "join"),
    ("new-email", "join"),
    ("own-name", "correct"),
    ("own-email", "correct"),
];

impl Marking {
    fn field(&self, name: &str) -> &str {
        self.field_or(name, "")
    }

    /// What has been typed in a field, or what it starts with.
    fn field_or<'a>(&'a self, name: &str, start: &'a str) -> &'a str {
        self.fields.get(name).map_or(start, String::as_str)
    }

    /// The command that Enter stands for.
    fn submitted(&self) -> Action {
        let typed = FORMS.iter().find(|(field, _)| *field == self.last_field);
        let command = match (typed, self.panel) {
            (Some((_, command)), _) => command,
            (None, Some(Panel::Question(..))) => "next-answer",
            (None, _) if self.place == Place::Home => "open",
            (None, _) => "",
        };
        Action::Command(command.into(), 0)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<(), String> {
        let action = if action == Action::Submit { self.submitted() } else { action };
        let removing = self.removing.take();
        if let Action::Set { name, value } = &action {
            self.fields.insert(name.clone(), value.clone());
            self.last_field.clone_from(name);
        } else if action.command().0 != "next-answer" {
            self.keep_draft()?;
        }
        match (&action, action.command()) {
            (Action::Visit(fragment), _) => self.visit(fragment)?,
            (_, ("rows", from)) => self.from[0] = from,
            (_, ("entries", from)) => self.from[1] = from,
            (_, ("close", _)) => self.show(None),
            (_, ("really-erase", _)) => {
                removing.into_iter().for_each(|it| self.remove(it, &mut context.shelf))
            }
            _ => {
                context.effects.extend(self.hand_over(&action)?);
                self.gather(&action)?;
                self.correct_list(&action)?;
                self.manage(&action, context.chance)?;
                self.decide(&action)?;
            }
        }
        Ok(())
    }

    /// Opens a panel or closes it. Its fields start afresh.
    fn show(&mut self, panel: Option<Panel>) {
        for field in ["mark", "written-points", "comment", "own-name", "own-email"] {
            self.fields.remove(field);
        }
        (self.panel, self.last_field) = (panel, String::new());
    }
}

impl Widget for Marking {
    fn update(&mut self, mut action: Action, context: &mut Context) {
        (self.outline, self.now) = (context.outline.clone(), context.now);
        self.site.clone_from(&context.address);
        let was_open = self.library.is_open();
        if !self.library.update(&mut action, &mut context.shelf) && action != Action::Tick {
            self.early.push(action);
        }
        if !self.library.is_open() {
            // A field must go on showing what is typed into it.
            if let Some(Action::Set { name, value }) = self.early.last() {
                self.fields.insert(name.clone(), value.clone());
            }
            return;
        }
        for action in std::mem::take(&mut self.early) {
            (self.news, self.problem, self.has_moved) = Default::default();
            self.follow_class();
            if let Err(problem) = self.act(action, context) {
                self.problem = Some(problem);
            }
        }
        match self.place {
            // Taking in a whole term's records has been a batch of its own.
            Place::Class(_) if !was_open => self.is_working = true,
            _ => self.work(),
        }
    }

    fn view(&self) -> View {
        View { body: self.draw(), ..View::default() }
    }

    fn pause(&self) -> Option<u16> {
        self.is_working.then_some(0)
    }

    fn largest_file(&self) -> u64 {
        MarkBook::LARGEST_FILE
    }

    fn address(&self) -> Option<String> {
        Some(self.fragment())
    }

    fn take_records(&mut self) -> Option<Vec<String>> {
        self.library.take_request()
    }
}
