//! The page that sets assignments, when one is changed after it has been handed out.

use std::rc::Rc;

use nimbook_classroom::{read_link, scorm};
use nimbook_course::{Assignment, activity::Activity};
use nimbook_widgets::Action;

use crate::{book, tab::Tab};

fn page() -> Tab {
    book::assigning(&Rc::default())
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

#[test]
fn an_assignment_may_be_reading_alone_and_keeps_its_id_when_its_instructions_change() {
    let mut tab = page();
    tab.set("read:sums.html", "on").set("directions", "https://example.org/form");
    let first = copied(tab.set("instructions", "Read it.\nTwice."));
    assert_eq!(
        (first.address(), first.instructions()),
        (Some("https://example.org/form"), "Read it.\nTwice.")
    );
    assert_eq!((first.count(Activity::Reading), first.items.len()), (1, 1));
    let mut later = page();
    later.visit(&first.fragment()).says("Twice.").set("instructions", "Once.");
    assert_eq!(copied(later.press("Edit this assignment")).id(), first.id());
    later.set("instructions", &"x".repeat(1001)).says("at most 1000 characters");
}

#[test]
fn another_class_gets_a_copy_and_the_first_keeps_its_own() {
    let browser = Rc::default();
    let mut tab = book::assigning(&browser);
    // An assignment that has no class yet simply joins one.
    let first = copied(filled_in(&mut tab));
    assert_eq!(copied(tab.set("new-class", "9B").press("Add the class")), first);
    let second =
        copied(tab.set("new-class", "9C").press("Add the class").says("now a new assignment"));
    assert!(second.id() != first.id() && second.items == first.items);
    let mut later = book::assigning(&browser);
    for (class, assignment) in [("9C", second), ("9B", first)] {
        let link = later.choose("Class", class).says("1 assignment so far").output("Copy its link");
        assert_eq!(read_link(&link), Ok(assignment));
    }
}

#[test]
fn a_route_is_set_with_one_press_and_its_dates_are_a_week_apart() {
    let browser = Rc::default();
    let mut tab = book::assigning(&browser);
    tab.visit("route=short").set("new-class", "9B").set("route-due", "2028-02-24");
    tab.press("Set these 2 assignments").command("set-route", 0).says("2 assignments so far");
    let mut marking = book::marking(&browser);
    marking.follow("9B").says("Due 24 February 2028").says("Due 2 March 2028");
    let second = read_link(&marking.follow("2. Second").link("Edit")).unwrap();
    assert_eq!((second.instructions(), second.count(Activity::Written)), ("Think.", 1));
    tab.visit("route=long").says("no route of that name");
}

#[test]
fn paper_has_the_written_questions_and_a_package_says_that_it_has_not() {
    let mut tab = page();
    filled_in(&mut tab).set("written:why", "on").says("leaves out the written answer");
    let [sheets, key] = ["Print worksheets", "Print the answer key"].map(|label| tab.output(label));
    assert!(
        sheets.contains("Say why.") && !sheets.contains("Because.") && key.contains("Because.")
    );
    let site = [("homework.html", &b""[..])];
    let whole = copied(&mut tab);
    let without = copied(tab.set("written:why", ""));
    assert_eq!(scorm::package(&whole, &site), scorm::package(&without, &site));
    let only = copied(tab.set("written:why", "on").set("exercise:one", ""));
    assert!(scorm::package(&only, &site).unwrap_err().contains("cannot hold written answers"));
}
