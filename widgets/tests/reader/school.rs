//! Random days in a school, played against a plain ledger of who answered what.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use nimbook_course::{Assignment, HandIn, assignment::Item};
use nimbook_engine::Random;
use nimbook_widgets::{Action, Outline, study};

use crate::{
    book,
    browser::{Browser, Page, between, press, set},
    sentences::{numbers, without_tags},
};

const EXERCISES: [&str; 4] = [
    "id = 'a'\nkind = 'sum'\nskill = 'nim-sum'\nfresh = true\nnumbers = [18, 20]",
    "id = 'b'\nkind = 'sum'\nskill = 'nim-sum'\nnumbers = [5, 7]",
    "id = 'c'\nkind = 'sum'\nskill = 'nim-sum'\nfresh = true\nnumbers = [9, 12, 7]",
    "id = 'd'\nkind = 'sum'\nskill = 'nim-sum'\nnumbers = [6, 3]",
];
/// Each assignment's title and exercises. They share one, and neither has the last.
const SETS: [(&str, [usize; 2]); 2] = [("Week one", [0, 1]), ("Week two", [0, 2])];
/// How each person types their name on each device.
const PEOPLE: [[&str; 2]; 4] = [
    ["Éva Kővári", "Eva Kovari"],
    ["Sam Okafor", "okafor sam"],
    ["Sam Okafor", "Sam Okafor"],
    ["Bence Szűcs", "Bence Szűcs"],
];

/// One person's work on one exercise of one assignment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Record {
    #[default]
    Untried,
    Open {
        wrong: u8,
        hints: u8,
    },
    Solved {
        points: u8,
    },
}

impl Record {
    fn costs(self) -> (u8, u8) {
        if let Self::Open { wrong, hints } = self { (wrong, hints) } else { (0, 0) }
    }

    fn after(self, deed: Deed) -> Self {
        match (self, deed, self.costs()) {
            (Self::Solved { .. }, ..) => self,
            (_, Deed::Solve, (_, 3)) => Self::Solved { points: 0 },
            (_, Deed::Solve, (wrong, hints)) => {
                Self::Solved { points: 4u8.saturating_sub(wrong + hints).max(1) }
            }
            (_, Deed::Err, (wrong, hints)) => Self::Open { wrong: wrong + 1, hints },
            (_, Deed::Hint, (wrong, hints @ ..2)) | (_, Deed::Forfeit, (wrong, hints @ ..3)) => {
                Self::Open { wrong, hints: hints + 1 }
            }
            _ => self,
        }
    }

    fn joined(self, other: Self) -> Self {
        match (self, other) {
            (Self::Solved { points }, Self::Solved { points: others }) => {
                Self::Solved { points: points.max(others) }
            }
            (solved @ Self::Solved { .. }, _) | (_, solved @ Self::Solved { .. }) => solved,
            (Self::Untried, any) | (any, Self::Untried) => any,
            _ => Self::Open {
                wrong: self.costs().0.max(other.costs().0),
                hints: self.costs().1.max(other.costs().1),
            },
        }
    }

    fn points(self) -> Option<u8> {
        if let Self::Solved { points } = self { Some(points) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    Solve,
    Err,
    /// Presses "hint", and does not confirm if asked.
    Hint,
    Forfeit,
}

/// What one device should hold.
#[derive(Clone, Default)]
struct Ledger {
    seated: Option<usize>,
    current: Option<usize>,
    /// By person and assignment.
    homework: BTreeMap<(usize, usize), [Record; 2]>,
    /// The exercises that each person has solved, in any way.
    done: BTreeSet<(usize, usize)>,
    /// The number that each person was given among their namesakes.
    numbers: BTreeMap<usize, u64>,
}

/// A code that someone has copied, with their assignment and what it should hold.
type Copied = (usize, String, [Record; 2]);

struct Device {
    place: usize,
    sets: [Assignment; 2],
    desk: Page,
    chapter: Page,
    ledger: Ledger,
    /// While storage is full, what it held when it filled up.
    stored: Option<Ledger>,
}

fn assignments(outline: &Outline) -> [Assignment; 2] {
    let all = Vec::from_iter(outline.exercises());
    let item = |place: usize| {
        Item::new(&all[place].id, all[place].question.task.clone(), all[place].fresh)
    };
    SETS.map(|(title, places)| Assignment {
        title: title.into(),
        serial: places[1] as u32,
        items: places.map(item).into(),
        ..Assignment::default()
    })
}

impl Device {
    fn new(place: usize, outline: &Rc<Outline>) -> Self {
        let browser = Rc::<Browser>::default();
        Self {
            place,
            sets: assignments(outline),
            desk: Page::open(&browser, outline, "homework", &[""]),
            chapter: Page::open(&browser, outline, "exercise", &EXERCISES),
            ledger: Ledger::default(),
            stored: None,
        }
    }

    fn open(&self, kind: &str, blocks: &[&str]) -> Page {
        Page::open(&self.desk.browser, &self.desk.context.outline, kind, blocks)
    }

    fn reload(&mut self) {
        (self.desk, self.chapter) =
            (self.open("homework", &[""]), self.open("exercise", &EXERCISES));
        self.ledger = self.stored.clone().unwrap_or(self.ledger.clone());
    }

    fn leave(&mut self) {
        self.desk.act([press("not-me"), press("not-me")]);
        (self.ledger.seated, self.ledger.current) = (None, None);
    }

    fn erase(&mut self) {
        let Some(person) = self.ledger.seated.take() else { return };
        self.desk.act([press("erase"), press("really-erase"), press("really-erase")]);
        self.ledger.homework.retain(|key, _| key.0 != person);
        self.ledger.done.retain(|key| key.0 != person);
        self.ledger.numbers.remove(&person);
        self.ledger.current = None;
    }

    /// Follows an assignment's link, and sends away anyone else who is signed in.
    fn follow_link(&mut self, person: usize, set: usize) {
        if self.ledger.seated != Some(person) {
            self.leave();
        }
        self.desk.act([Action::Visit(self.sets[set].fragment())]);
    }

    /// Answers the page's questions about who they are, truthfully.
    fn identify(&mut self, person: usize, set: usize) {
        let html = self.desk.html(0);
        if html.contains("it-is-mine") {
            self.desk.act([press("it-is-mine")]);
        } else if html.contains("that-is-me") {
            let listed = html.split("Number ").skip(1).map(|rest| numbers(rest)[0]);
            let own = self
                .ledger
                .numbers
                .get(&person)
                .map(|&own| listed.take_while(|&number| number != own).count());
            self.desk.act([
                own.map_or(press("namesake"), |place| Action::of_button("that-is-me", place))
            ]);
        }
        let number = between(&self.desk.text(), "You are number ", ":")
            .map_or(1, |number| numbers(number)[0]);
        assert_eq!(*self.ledger.numbers.entry(person).or_insert(number), number);
        (self.ledger.seated, self.ledger.current) = (Some(person), Some(set));
        self.ledger.homework.entry((person, set)).or_default();
    }

    fn begin(&mut self, person: usize, assignment: usize) {
        self.follow_link(person, assignment);
        match self.ledger.seated {
            Some(_) => self.desk.act([press("resume")]),
            None => self.desk.act([
                set("name", PEOPLE[person][self.place]),
                Action::Submit,
                Action::Submit,
            ]),
        };
        self.identify(person, assignment);
    }

    fn bring_in(&mut self, person: usize, (assignment, code, records): &Copied) {
        self.follow_link(person, *assignment);
        self.desk.act([set("pasted", code), press("restore")]);
        self.identify(person, *assignment);
        let here = self.ledger.homework.entry((person, *assignment)).or_default();
        *here = [0, 1].map(|item| here[item].joined(records[item]));
        let solved = (0..2).filter(|&item| here[item].points().is_some());
        self.ledger.done.extend(solved.map(|item| (person, SETS[*assignment].1[item])));
    }

    /// The assignment and item that an exercise says its answers go to.
    fn destination(&self, exercise: usize) -> Option<(usize, usize)> {
        let note = self.chapter.widgets[exercise].view().note;
        let set = SETS.iter().position(|(title, _)| note.contains(title))?;
        Some((set, SETS[set].1.iter().position(|&place| place == exercise).expect("it is set")))
    }

    /// The seated student does something to the question that is on screen. `step` makes each wrong answer new.
    fn work(&mut self, exercise: usize, deed: Deed, step: u64) {
        let Some(person) = self.ledger.seated else { return };
        let html = self.chapter.html(exercise);
        let sum = numbers(between(&html, "Find ", ",").expect("a question"))
            .into_iter()
            .fold(0, |sum, number| sum ^ number);
        let destination = self.destination(exercise);
        let actions = match deed {
            Deed::Solve => vec![set("numbers", sum), Action::Submit, Action::Submit],
            Deed::Err => vec![set("numbers", 32 + step), Action::Submit, Action::Submit],
            Deed::Hint => vec![Action::Hint],
            Deed::Forfeit => vec![Action::Hint, press("forfeit"), press("forfeit")],
        };
        actions.into_iter().for_each(|action| self.chapter.act_on(exercise, action));
        if let Some((set, item)) = destination {
            let record =
                &mut self.ledger.homework.get_mut(&(person, set)).expect("their own")[item];
            *record = record.after(deed);
        }
        self.ledger.done.extend(matches!(deed, Deed::Solve).then_some((person, exercise)));
    }

    /// The code that a page shows for this assignment, which must hold what the ledger does.
    fn code_on(&self, html: &str, ledger: &Ledger, set: usize) -> Copied {
        let code = without_tags(between(html, "rows=\"3\">", "</textarea>").expect("a code"));
        let (hand_in, assignment) =
            (HandIn::find(&code).remove(0).1.expect("a whole code"), &self.sets[set]);
        assert!(hand_in.answers(assignment));
        let marked = [0, 1].map(|item| {
            let work = &hand_in.work[item];
            let task = assignment.items[item].task_of(work, assignment.seed(&hand_in.name));
            match work.is_right(&task) {
                true => Record::Solved { points: work.points(&task) },
                false if work.is_begun() => {
                    Record::Open { wrong: work.attempts(), hints: work.help() as u8 }
                }
                false => Record::Untried,
            }
        });
        assert_eq!(marked, ledger.homework[&(ledger.seated.expect("someone"), set)]);
        (set, code, marked)
    }

    /// Holds every page against the ledger, and gives the codes that they show.
    fn check(&mut self) -> Vec<Copied> {
        self.chapter.hear_of_storage();
        self.desk.hear_of_storage();
        let (mut codes, progress) = (self.check_chapter(), self.open("progress", &[""]));
        let ledger = self.stored.as_ref().unwrap_or(&self.ledger);
        let done = ledger.done.iter().filter(|(person, _)| Some(*person) == ledger.seated).count();
        assert!(progress.text().contains(&format!("{done} of 4 exercises done")));
        let bar = study::bar(&progress.context).map(|bar| without_tags(&bar.0));
        let Some((person, set)) = ledger.seated.zip(ledger.current) else {
            assert!(bar.is_none() && !self.desk.html(0).contains("NIM-0"));
            return codes;
        };
        let solved = Vec::from_iter(
            ledger.homework[&(person, set)].iter().filter_map(|record| record.points()),
        );
        let (count, points) = (solved.len(), solved.iter().sum::<u8>());
        assert!(bar.is_some_and(|bar| bar.contains(&format!("{}{count} of 2 done", SETS[set].0))));
        assert!(
            self.desk
                .text()
                .contains(&format!("{count} of 2 exercises done, for {points} of 8 points"))
        );
        codes.push(self.code_on(&self.desk.html(0), ledger, set));
        codes
    }

    fn check_chapter(&self) -> Vec<Copied> {
        let (Ledger { seated, current, homework, done, .. }, mut codes) =
            (&self.ledger, Vec::new());
        for exercise in 0..EXERCISES.len() {
            let (html, view) = (self.chapter.html(exercise), self.chapter.widgets[exercise].view());
            let destination = self.destination(exercise);
            if let Some(set) = current.filter(|&set| SETS[set].1.contains(&exercise)) {
                assert_eq!(destination.map(|(set, _)| set), Some(set));
            }
            let Some((person, (set, item))) = seated.zip(destination) else {
                assert_eq!(
                    view.note.contains("done"),
                    seated.is_some_and(|person| done.contains(&(person, exercise)))
                );
                assert!(destination.is_none() && (seated.is_some() || view.status == Some("open")));
                // The book's own numbers are never free to someone who still has them as homework.
                let owed = seated.and_then(|person| homework.get(&(person, 0)));
                assert!(exercise != 1 || owed.is_none_or(|records| records[1].points().is_some()));
                continue;
            };
            match homework[&(person, set)][item] {
                Record::Solved { points } => {
                    assert!(view.note.contains(&format!("{points} of 4 points")))
                }
                record => {
                    let hints = ["Clue.", "Method.", "Solution."]
                        .iter()
                        .filter(|hint| html.contains(*hint))
                        .count();
                    assert_eq!(
                        (view.status == Some("wrong"), hints),
                        (record.costs().0 > 0, record.costs().1.into())
                    );
                }
            }
            let stored = self.stored.as_ref().map(|stored| stored.homework[&(person, set)][item]);
            if stored.is_some_and(|stored| stored != homework[&(person, set)][item]) {
                codes.push(self.code_on(&html, &self.ledger, set));
            }
        }
        codes
    }
}

#[test]
fn every_page_and_code_agrees_with_a_ledger_of_who_answered_what() {
    let outline = book::outline(&[("sums.html", &EXERCISES)]);
    for day in 0..40 {
        let mut random = Random::new(day);
        let mut devices = [0, 1].map(|place| Device::new(place, &outline));
        let mut pockets: [Vec<Copied>; 4] = Default::default();
        for step in 0..100 {
            let device = &mut devices[random.below(2) as usize];
            // Each day is mostly two people's, so that they meet each other's work often.
            let person = (day + random.below(2) + random.below(6) / 5) as usize % PEOPLE.len();
            let (choice, is_full) = (random.below(24), device.stored.is_some());
            println!(
                "day {day}, step {step}: device {}, person {person}, choice {choice}",
                device.place
            );
            match choice {
                0..=10 => {
                    let deed =
                        random.pick(&[Deed::Solve, Deed::Err, Deed::Hint, Deed::Forfeit]).unwrap();
                    device.work(random.below(4) as usize, deed, step);
                }
                11 | 12 => device.reload(),
                _ if choice == 13 || is_full => {
                    device.desk.browser.room.set((!is_full).then_some(0));
                    device.stored = (!is_full).then(|| device.ledger.clone());
                }
                14..=17 => device.begin(person, random.below(2) as usize),
                18..=20 => random
                    .pick(&Vec::from_iter(&pockets[person]))
                    .into_iter()
                    .for_each(|code| device.bring_in(person, code)),
                21 => device.leave(),
                22 => device.erase(),
                _ => {
                    device.desk.act([press("put-away")]);
                    device.ledger.current = None;
                }
            }
            let codes = device.check();
            device
                .ledger
                .seated
                .into_iter()
                .for_each(|person| pockets[person].extend(codes.clone()));
        }
    }
}
