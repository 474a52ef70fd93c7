//! The page that sets assignments, when one is changed after it has been handed out.

use std::rc::Rc;

use nimbook_classroom::read_link;
use nimbook_course::Assignment;
use nimbook_widgets::{Action, Chapter, Claims, Heading, Listing, Outline, registry};

use crate::tab::Tab;

fn page() -> Tab {
    let listing = |id: &str| {
        let block: toml::Table = "kind = 'sum'\nskill = 'nim-sum'\nfresh = true\nnumbers = [9, 12]"
            .parse()
            .expect("TOML");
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
    let chapter = Chapter { exercises: ["one", "two"].map(listing).into(), ..Chapter::default() };
    let outline = Outline { here: "assign.html".into(), chapters: vec![chapter] };
    Tab::open("assign", &Rc::default(), outline)
}

fn filled_in(tab: &mut Tab) -> &mut Tab {
    tab.set("exercise:one", "on").set("title", "9B Week 1").set("names", "Ann\nBo")
}

fn copied(tab: &mut Tab) -> Assignment {
    read_link(&tab.output("Copy the link")).expect("a link")
}

#[test]
fn a_reopened_assignment_is_edited_or_copied_as_the_teacher_says() {
    let first = copied(filled_in(&mut page()));
    for (answer, is_same) in [("Edit this assignment", true), ("Copy as new", false)] {
        let mut tab = page();
        tab.act(Action::Visit(first.fragment())).set("title", "9C Week 1");
        assert!(tab.shows("Is this still “9B Week 1”") && !tab.shows("Copy the link"));
        assert_eq!(tab.address(), first.fragment());
        let second = copied(tab.press(answer).set("due", "2027-02-01"));
        assert_eq!((second.id() == first.id(), &*second.title), (is_same, "9C Week 1"));
        assert_eq!(second.items, first.items);
    }
}

#[test]
fn a_copied_link_that_becomes_another_assignment_is_warned_of() {
    let mut tab = page();
    assert!(!filled_in(&mut tab).set("exercise:two", "on").shows("different assignment"));
    copied(&mut tab);
    assert!(!tab.shows("Copied") && tab.command("copied", 0).shows("Copied"));
    assert!(tab.set("exercise:two", "").shows("different assignment"));
}

#[test]
fn the_reference_on_a_sheet_leads_back_to_its_key() {
    let mut first = page();
    let [sheets, key] = ["Print worksheets", "Print the answer key"]
        .map(|label| filled_in(&mut first).output(label));
    let reference = &sheets.split_once("Reference ").unwrap().1[..14];
    assert!(key.contains(reference) && key.contains(&first.address().replace('&', "&amp;")));

    let mut later = page();
    later.act(Action::Tick).hear_of_storage();
    assert_ne!(filled_in(&mut later).output("Print the answer key"), key);
    later.set("exercise:two", "on").set("pasted", &reference.to_lowercase()).press("Open");
    assert!(later.shows("That reference is for other work"));
    assert_eq!(later.set("exercise:two", "").press("Open").output("Print the answer key"), key);
}
