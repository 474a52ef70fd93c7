//! A small book, a class that works through it, and the codes that its students send.

use std::rc::Rc;

use nimbook_classroom::read_link;
use nimbook_course::{
    Answer, Assignment, Date, HandIn, Moment, Work,
    activity::{Activity, Writing},
    token,
};
use nimbook_widgets::{
    Chapter, Claims, Heading, Listing, Outline,
    assignable::{self, Assignable, Lesson, Problem, Route, Stage},
    registry,
};

use crate::tab::{Browser, Tab};

/// One chapter with two exercises, two guesses and a problem.
fn outline(here: &str) -> Outline {
    let listing = |(id, skill): (&str, &str)| {
        let block = format!("kind = 'sum'\nskill = '{skill}'\nfresh = true\nnumbers = [9, 12]");
        let block: toml::Table = block.parse().expect("TOML");
        let prepared = registry::prepare(
            "exercise",
            Heading { id, title: None },
            block,
            &mut Claims::default(),
        );
        Listing {
            id: id.into(),
            exercise: prepared.expect("a sound block").expect("a widget").exercise,
        }
    };
    let stage = |title: &str, instructions: &str, work: &str| Stage {
        title: title.into(),
        instructions: instructions.into(),
        work: work.split(' ').map(str::to_owned).collect(),
    };
    let [id, title, question, answer] =
        ["why", "Why", "<p>Say why.</p>", "<p>Because.</p>"].map(String::from);
    let lesson = Lesson {
        page: "sums.html".into(),
        guesses: [("odd", "Is it odd?"), ("even", "Is it even?")]
            .map(|(id, ask)| (id.into(), ask.into()))
            .into(),
        problems: vec![Problem { id, title, question, answer }],
    };
    let assignments =
        vec![stage("First", "", "sums.html one"), stage("Second", "Think.", "two why")];
    let route = Route { name: "short".into(), title: "Short".into(), days_apart: 7, assignments };
    assignable::install(token::write(&Assignable {
        lessons: vec![lesson],
        routes: vec![route],
        edition: 1,
    }));
    let exercises = [("one", "nim-sum"), ("two", "binary")].map(listing).into();
    let chapter = Chapter {
        page: "sums.html".into(),
        title: "Sums".into(),
        number: "4.".into(),
        minutes: 10,
        exercises,
    };
    Outline { here: here.into(), chapters: vec![chapter] }
}

pub fn assigning(browser: &Rc<Browser>) -> Tab {
    Tab::open("assign", browser, outline("assign.html"))
}

pub fn marking(browser: &Rc<Browser>) -> Tab {
    Tab::open("mark", browser, outline("mark.html"))
}

pub const LIST: &str = "First name,Last name,Email\nAnn,Lee,ann@example.org\nBo,Chen,bo@example.org\nÉva,Kővári,eva@example.org\n";

/// Makes a class of [`LIST`], and gives the tab that is open at it.
pub fn class(browser: &Rc<Browser>, name: &str) -> Tab {
    let mut tab = marking(browser);
    tab.set("new-class", name)
        .press("Add the class")
        .choose_list("list.csv", LIST)
        .press("That is right");
    tab
}

/// Sets the work that these fields choose, due on 15 January 2027.
pub fn set(browser: &Rc<Browser>, class: &str, title: &str, work: &str) -> Assignment {
    let mut tab = assigning(browser);
    tab.choose("Class", class).set("title", title).set("due", "2027-01-15");
    work.split(' ').for_each(|field| _ = tab.set(field, "on"));
    read_link(&tab.output("Copy the link")).expect("a link")
}

/// A student's work, item by item: the points of an exercise, the bits of some reading, or a written answer.
pub fn hand_in(assignment: &Assignment, name: &str, work: &[&str]) -> HandIn {
    let work = assignment.items.iter().zip(work).map(|(item, &given)| {
        let (task, mut work) = (item.task_for(assignment.seed(name)), Work::default());
        match item.activity() {
            _ if given.is_empty() => {}
            Activity::Written => work = Writing { text: given.into(), is_final: true }.work(),
            Activity::Reading => {
                work.attempt(&task, Answer::Lost(u64::from_str_radix(given, 2).expect("bits")))
            }
            Activity::Exercise => {
                (given.parse().expect("points")..4)
                    .for_each(|wrong: u16| work.attempt(&task, Answer::Number(900 + wrong)));
                work.attempt(&task, task.solution().expect("a solution"));
            }
        }
        work
    });
    HandIn {
        assignment: assignment.id(),
        name: name.into(),
        writer: token::checksum(name.as_bytes()),
        made: Moment(Date(2027, 1, 14), 1020),
        work: work.collect(),
    }
}

/// A form's export that has these codes.
pub fn form(codes: &[HandIn]) -> String {
    codes
        .iter()
        .fold("Name,Code\n".into(), |form, code| form + &format!("{},{}\n", code.name, code.code()))
}

/// The lines of the open place's spreadsheet.
pub fn lines(tab: &mut Tab) -> Vec<String> {
    tab.output("Spreadsheet").trim_start_matches('\u{feff}').lines().map(str::to_owned).collect()
}
