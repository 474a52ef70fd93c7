//! The marking page, used a second time: with an older file, in a second tab, on full storage.

use std::rc::Rc;

use nimbook_classroom::{
    MarkBook,
    intake::{Sender, Submission},
};
use nimbook_course::{Assignment, Date, Work, token};
use nimbook_widgets::Action;

use crate::{
    assignment, code, pupils,
    tab::{Browser, Tab},
};

const EVA: &str = "Kővári Éva";

fn sample_class(browser: &Rc<Browser>) -> Tab {
    let mut tab = Tab::marking(browser);
    tab.press("Try a made-up class");
    tab
}

/// Another tab, or the same one after a reload, at the sample assignment.
fn empty_book(browser: &Rc<Browser>) -> Tab {
    let mut tab = Tab::marking(browser);
    tab.act(Action::Visit(assignment().fragment()));
    tab
}

#[test]
fn an_older_file_merges_with_the_stored_book_and_with_hand_ins_beside_it() {
    let old = empty_book(&Rc::default()).drop_files(&[("early.txt", &code("Zed Early"))]).file();
    let browser = Rc::default();
    let mut tab = sample_class(&browser);
    tab.give(EVA, "40").drop_files(&[("late.txt", &code("Zoe Late")), ("old.txt", &old)]);
    assert!(tab.shows("“old.txt” has been merged") && tab.shows("“late.txt”: 1 new"));
    let mut tab = empty_book(&browser);
    assert!(tab.shows("10 marked") && !tab.shows("two ways"), "{}", tab.html());
    assert!(tab.line(EVA).contains(",40,48,"));
    tab.follow("All classes").drop_files(&[("old.txt", &old)]).follow("All classes");
    assert!(
        tab.press("Try a made-up class").shows("10 marked") && tab.line(EVA).contains(",40,48,")
    );
}

#[test]
fn a_decision_that_was_changed_does_not_come_back_with_an_older_file() {
    let mut tab = sample_class(&Rc::default());
    let old = tab.give(EVA, "40").press("Drop #1").file();
    assert!(old.starts_with("Nimbook mark book, version 1\n"));
    tab.give(EVA, "30")
        .press("Count #1 again")
        .press("Remove the list of 10")
        .press("Yes, remove it");
    let before = tab.book();
    assert_eq!(tab.drop_files(&[("old.txt", &old)]).book(), before);
    assert!(before.roster.is_empty() && tab.line(EVA).contains(",30,48,"));
}

#[test]
fn decisions_that_clash_are_both_kept_until_the_teacher_chooses() {
    let theirs = sample_class(&Rc::default()).give(EVA, "40").file();
    let browser = Rc::default();
    sample_class(&browser).give(EVA, "30").drop_files(&[("theirs.txt", &theirs)]);
    let mut tab = empty_book(&browser);
    assert!(tab.shows("What is the total for Kővári Éva?") && tab.line(EVA).contains(",40,48,"));
    tab.press("30").drop_files(&[("theirs.txt", &theirs)]);
    assert!(!tab.shows("two ways") && tab.line(EVA).contains(",30,48,"));
}

#[test]
fn a_total_given_before_a_code_came_clashes_with_one_given_after() {
    let before = sample_class(&Rc::default()).give("Lindqvist Maja", "12").file();
    let mut tab = sample_class(&Rc::default());
    tab.drop_files(&[("maja.txt", &code("Lindqvist Maja"))]).give("Lindqvist Maja", "20");
    assert!(
        tab.drop_files(&[("before.txt", &before)]).shows("What is the total for Lindqvist Maja?")
    );
    assert!(!tab.press("20").shows("two ways") && tab.line("Lindqvist").contains(",20,48,"));
}

#[test]
fn two_tabs_that_write_at_once_both_keep_their_decisions() {
    let browser = Rc::default();
    let (mut one, mut other) = (sample_class(&browser), empty_book(&browser));
    one.give(EVA, "40");
    other.press("Drop #1");
    one.hear_of_storage();
    for tab in [other.hear_of_storage(), &mut empty_book(&browser)] {
        assert!(tab.line(EVA).contains(",40,44,"));
    }
    other.press("Erase this mark book").press("Yes, erase it");
    assert!(one.hear_of_storage().shows("Your classes") && browser.records.borrow().is_empty());
}

#[test]
fn nothing_is_removed_without_a_confirmation() {
    let mut tab = sample_class(&Rc::default());
    let before = tab.book();
    tab.command("really-erase", 0).press("Erase this mark book").press("Cancel");
    assert_eq!(tab.command("really-erase", 0).book(), before);
}

#[test]
fn on_full_storage_the_teacher_is_told_to_save_wherever_they_go() {
    let browser = Rc::default();
    let mut tab = sample_class(&browser);
    assert!(tab.shows("It is kept in this browser") && !tab.shows("data-unsaved"));
    browser.is_full.set(true);
    tab.give(EVA, "40");
    assert!(!tab.shows("It is kept in this browser") && tab.shows("data-unsaved"));
    let name = assignment().title;
    let file = tab.follow("All classes").says("data-unsaved").output(&format!("Save “{name}” now"));
    tab.follow(&name);
    assert!(!tab.shows("data-unsaved") && tab.give(EVA, "41").shows("data-unsaved"));
    assert!(
        Tab::marking(&Rc::default())
            .drop_files(&[("book.txt", &file)])
            .line(EVA)
            .contains(",40,48,")
    );
}

#[test]
fn whatever_is_saved_opens() {
    let entry = |row: usize| Submission {
        source: format!("{row}{}", "x".repeat(1 << 20)),
        sender: Sender::default(),
        content: Err(nimbook_classroom::intake::CodeError::NoCode),
    };
    let mut book = MarkBook::new(assignment());
    book.add((0..16).map(entry).collect()).unwrap();
    assert!(book.add((16..64).map(entry).collect()).unwrap_err().contains("at most 64 MB"));
    let file = book.save();
    assert!(file.len() > 20 << 20);
    assert!(Tab::marking(&Rc::default()).drop_files(&[("book.txt", &file)]).shows("came in: 16,"));
}

#[test]
fn an_exercise_is_as_hard_as_those_who_tried_it_found_it() {
    let mut ann = pupils::hand_in(&assignment(), "Ann", 100);
    let mut bo = pupils::hand_in(&assignment(), "Bo", 100);
    (ann.work[0], ann.work[1], bo.work[1]) = Default::default();
    let task = assignment().items[2].task_for(assignment().seed("Bo"));
    bo.work[2] = Work::default();
    bo.work[2].ask(&task);
    let mut tab = empty_book(&Rc::default());
    let order = |tab: &Tab| {
        let html = tab.html();
        let buttons = html.split("data-action=\"drop\" data-value=\"").skip(1);
        buttons.filter_map(|rest| rest.split('"').next()?.parse().ok()).collect::<Vec<usize>>()
    };
    let before = order(tab.drop_files(&[("codes.txt", &format!("{}\n{}", ann.code(), bo.code()))]));
    assert_eq!((before[0], before[11]), (2, 1));
    assert!(tab.shows("mean 4 of 4, tried by 1 of 2") && tab.shows("Tried by nobody: 1"));
    assert_eq!(order(tab.press("Drop #3")), before);
}

#[test]
fn a_total_for_a_student_without_a_code_is_not_missing() {
    let mut tab = sample_class(&Rc::default());
    assert!(tab.shows("8 marked, 3 missing, 1 duplicate"));
    assert!(tab.give("Lindqvist Maja", "12").shows("9 marked, 2 missing, 1 duplicate"));
    assert!(tab.line("Lindqvist").contains(",marked without a code,12,48,25,"));
}

#[test]
fn a_link_with_a_new_date_keeps_the_book_and_outlasts_an_older_file() {
    let mut tab = sample_class(&Rc::default());
    let old = tab.file();
    let moved = Assignment { due: Some(Date(2030, 1, 1)), ..assignment() };
    tab.act(Action::Visit(moved.fragment())).drop_files(&[("old.txt", &old)]);
    assert!(tab.shows("8 marked") && !tab.shows("two ways") && tab.address() == moved.fragment());
}

#[test]
fn mark_books_of_each_version_open_from_storage() {
    for (listing, file) in [
        (
            include_str!("../../../tests/frozen/1/storage.txt"),
            include_str!("../../../tests/frozen/1/mark-book.txt"),
        ),
        (
            include_str!("../../../tests/frozen/2/storage.txt"),
            include_str!("../../../tests/frozen/2/mark-book.txt"),
        ),
    ] {
        let values =
            listing.lines().filter_map(|line| line.strip_prefix("nimbook:/:")?.split_once(' '));
        let browser = Rc::<Browser>::default();
        browser
            .local
            .values
            .borrow_mut()
            .extend(values.map(|(key, text)| (key.into(), text.into())));
        let title = MarkBook::open(file).unwrap().unwrap().assignment.title;
        let is_local = || browser.local.values.borrow().keys().any(|key| key.starts_with("mark"));
        // A mark book leaves `localStorage` only once the database has it.
        for is_full in [true, false, false] {
            browser.is_full.set(is_full);
            assert_eq!(Tab::marking(&browser).follow(&title).file(), file);
            assert_eq!(is_local(), is_full);
        }
    }
}

#[test]
fn a_newer_releases_mark_book_is_left_alone_or_set_aside_and_never_overwritten() {
    let (key, newer) = (format!("marks/{:08x}", assignment().id()), token::write_as(9, &()));
    for has_heard in [true, false] {
        let browser = Rc::default();
        let mut tab = sample_class(&browser);
        browser.records.borrow_mut().insert(key.clone(), newer.clone());
        if has_heard {
            tab.hear_of_storage().says("cannot be read");
            assert_eq!(browser.records.borrow()[&key], newer);
            tab.press("Try a made-up class");
        }
        tab.give(EVA, "40");
        assert!(browser.records.borrow().values().any(|text| *text == newer));
    }
}
