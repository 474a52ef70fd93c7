//! Marking written answers, one question across the class.

use std::rc::Rc;

use nimbook_course::{Assignment, Date, HandIn, Moment};
use nimbook_widgets::Action;

use crate::{
    book::{self, form, hand_in},
    tab::{Browser, Tab},
};

fn essays(browser: &Rc<Browser>) -> (Tab, Assignment) {
    let mut tab = book::class(browser, "9B");
    let essay = book::set(browser, "9B", "Essay", "exercise:one written:why");
    let answers =
        [("Ann Lee", "<b>It is so.</b>"), ("Bo Chen", " "), ("Éva Kővári", "By symmetry.")];
    let codes = answers.map(|(name, text)| hand_in(&essay, name, &["4", text]));
    tab.hear_of_storage().drop_files(&[("form.csv", &form(&codes))]);
    tab.says("2 written answers to mark").follow("Essay");
    (tab, essay)
}

fn enter<'a>(tab: &'a mut Tab, points: &str) -> &'a mut Tab {
    tab.set("written-points", points).act(Action::Submit)
}

#[test]
fn points_and_enter_go_through_the_class_and_skip_blank_answers() {
    let (mut tab, _) = essays(&Rc::default());
    tab.press("Spreadsheet").says("2 written answers are still to mark. Until");
    tab.press("Mark the answers").says("Say why.").says("&lt;b&gt;It is so.");
    enter(&mut tab, "5").says("from 0 to 4").says("It is so.");
    enter(tab.set("comment", "=Why, though?"), "1").says("By symmetry.");
    enter(&mut tab, "4").says("All the answers to that question are marked");
    assert!(book::lines(&mut tab)[0].ends_with(",Ex 4.1,Written 1,Written 1: comment"));
    assert!(tab.line("Ann").ends_with(",5,8,62.5,2027-01-14 17:00,,4,1,\"'=Why, though?\""));
    assert!(tab.line("Bo").contains(",4,8,50,") && tab.line("Éva").contains(",8,8,100,"));
    assert!(
        tab.follow("9B")
            .press("Ann Lee")
            .output("Print this student’s page")
            .contains("=Why, though?")
    );
}

#[test]
fn what_is_typed_is_kept_on_leaving_and_enter_alone_changes_nothing() {
    let browser = Rc::default();
    let (mut tab, _) = essays(&browser);
    tab.press("Mark the answers")
        .set("written-points", "3")
        .set("comment", "Good")
        .says("data-unsaved");
    tab.follow("All classes");
    let mut later = book::marking(&browser);
    later.follow("9B").follow("Essay").press("3").says("Marked: 3 of 4").says("value=\"Good\"");
    later.act(Action::Submit).act(Action::Submit).says("1 is still to mark");
    assert!(later.line("Ann").ends_with(",4,3,Good"));
}

#[test]
fn an_answer_that_changes_after_marking_is_to_be_marked_again() {
    let (mut tab, essay) = essays(&Rc::default());
    enter(enter(tab.press("Mark the answers"), "1"), "4");
    let resent = |name, text| HandIn {
        made: Moment(Date(2027, 1, 15), 0),
        ..hand_in(&essay, name, &["4", text])
    };
    tab.drop_files(&[(
        "again.csv",
        &form(&[resent("Ann Lee", "A proof."), resent("Éva Kővári", "By symmetry.")]),
    )]);
    tab.says("1 of 2 marked")
        .press("Mark the answers")
        .says("A proof.")
        .says("You gave 1 for an earlier answer");
    tab.act(Action::Submit).says("2 of 2 marked");
}
