//! The laws of merging, on mark books that teachers have worked on at three computers.

use std::rc::Rc;

use nimbook_classroom::{MarkBook, Marks, Results, export::Format, intake};
use nimbook_course::{Assignment, Date};
use nimbook_widgets::{Action, Outline};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{assignment, exported, pupils, tab::Tab};

const NAMES: [&str; 4] = ["Ann Lee", "Bo Kim", "Anne Lee", "Cy Diaz"];

/// Few exercises, so that decisions often meet.
fn short() -> Assignment {
    let mut assignment = assignment();
    assignment.items.truncate(2);
    assignment
}

/// The computer, what is done there, and two numbers that say to whom and how.
type Step = (usize, u8, usize, usize);

fn take(tabs: &mut [Tab; 3], (computer, what, who, how): Step) {
    let other = if what > 13 { tabs[how % 3].file() } else { String::new() };
    let tab = &mut tabs[computer];
    match what {
        0..=2 => {
            let code = pupils::hand_in(&short(), NAMES[who], [0, 100][how % 2]).code();
            tab.drop_files(&[(&format!("code {how}.txt"), &code)])
        }
        3 => tab.set("pasted-roster", &NAMES[..2 + how % 2].join("\n")).command("add-roster", 0),
        4 => tab.command("no-roster", 0).command("really-no-roster", 0),
        5 => tab.command("drop", how % 2),
        6 | 7 => tab.command("look", 2 * who).set("mark", &how.to_string()).act(Action::Submit),
        8 => tab.command("look", 2 * who).command("computed", 0),
        9 => tab.command("look", 2 * who + 1).set("points", ["", "1", "2", "3"][how]),
        10 => tab.command("look", 2 * who).command("count", how),
        11 => tab.set(&format!("seat:{who}"), ["", "own", "0", "1"][how]),
        12 => tab.act(Action::Visit(
            Assignment { due: Some(Date(2027, 1, 13 + how as u8)), ..short() }.fragment(),
        )),
        13 => tab.command("settle", how),
        _ => tab.drop_files(&[("other.txt", &other)]),
    };
}

fn played(steps: Vec<Step>) -> [Tab; 3] {
    let mut tabs = [(); 3].map(|()| Tab::marking(&Rc::default()));
    tabs.iter_mut().for_each(|tab| _ = tab.act(Action::Visit(short().fragment())));
    steps.into_iter().for_each(|step| take(&mut tabs, step));
    tabs
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec((0..3usize, 0..16u8, 0..4usize, 0..4usize), 0..40)
}

fn merged(one: &MarkBook, other: &MarkBook) -> MarkBook {
    one.merged(other).expect("one assignment")
}

fn disagreements(book: &MarkBook) -> Vec<String> {
    Results::new(book, &Marks::of(book)).disagreements(book, &Outline::default())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1901), ..Default::default() })]

    #[test]
    fn order_and_repetition_do_not_matter_and_no_hand_in_is_lost(steps in steps()) {
        let [a, b, c] = played(steps).map(|mut tab| tab.book());
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&merged(&both, &b), &both);
        prop_assert_eq!(&merged(&a, &a), &a);
        prop_assert!(a.entries.iter().chain(&b.entries).all(|entry| both.entries.contains(entry)));
        prop_assert_eq!(MarkBook::open(&both.save()), Some(Ok(both)));
    }

    #[test]
    fn an_earlier_copy_changes_nothing(before in steps(), after in steps()) {
        let mut tabs = played(before);
        let earlier = tabs[0].book();
        after.into_iter().for_each(|step| take(&mut tabs, step));
        let later = tabs[0].book();
        // A stranger's entry puts the entries in one order.
        let mut stranger = MarkBook::new(later.assignment.clone());
        stranger.add(intake::read("note.txt", b"No code").expect("text")).expect("room");
        prop_assert_eq!(merged(&merged(&later, &earlier), &stranger), merged(&later, &stranger));
    }

    #[test]
    fn a_total_that_nobody_has_replaced_stands_or_is_asked_about(steps in steps()) {
        let mut tabs = played(steps);
        let code = pupils::hand_in(&short(), "Dee Moss", 100).code();
        for (tab, total) in tabs.iter_mut().zip(["7.25", "7.5"]) {
            tab.drop_files(&[("dee.txt", &code)]);
            prop_assume!(tab.shows("Of 8"));
            tab.give("Dee Moss", total);
        }
        let [a, b, c] = tabs.map(|mut tab| tab.book());
        let marks = exported(&merged(&a, &c), Format::Csv).expect("a file");
        prop_assert!(marks.lines().any(|line| line.starts_with("Dee") && line.contains("Overridden")));
        let asked = disagreements(&merged(&merged(&a, &c), &b));
        prop_assert!(asked.iter().any(|it| it.contains("Dee Moss? “7.5” was used, and not “7.25”")), "{:?}", asked);
    }

    #[test]
    fn every_clash_can_be_settled_for_good(steps in steps(), answer in 0..2usize) {
        let [mut tab, b, c] = played(steps);
        let [b, c] = [b, c].map(|mut tab| tab.file());
        tab.drop_files(&[("b.txt", &b), ("c.txt", &c)]);
        for _ in 0..20 {
            tab.command("settle", answer);
        }
        tab.drop_files(&[("b.txt", &b), ("c.txt", &c)]);
        prop_assert_eq!(disagreements(&tab.book()), [""; 0]);
    }
}

#[test]
fn another_assignment_does_not_merge() {
    assert!(MarkBook::new(short()).merged(&MarkBook::new(assignment())).is_err());
}
