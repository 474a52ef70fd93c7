//! Classes: their lists, the files that come in for them, and their copies in other browsers.

use std::rc::Rc;

use nimbook_classroom::Class;
use nimbook_course::{Assignment, HandIn};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    book::{self, LIST, form, hand_in, lines},
    tab::{self, Browser, Tab},
};

const SAVE: &str = "Save 9B to a file";

fn with_weeks<const N: usize>(browser: &Rc<Browser>, titles: [&str; N]) -> (Tab, [Assignment; N]) {
    let mut tab = book::class(browser, "9B");
    let weeks = titles.map(|title| book::set(browser, "9B", title, "exercise:one"));
    tab.hear_of_storage();
    (tab, weeks)
}

fn code(assignment: &Assignment, name: &str) -> String {
    hand_in(assignment, name, &["4"]).code()
}

fn elsewhere(file: &str) -> Tab {
    let mut tab = book::marking(&Rc::default());
    tab.drop_files(&[("9B.txt", file)]);
    tab
}

#[test]
fn one_form_for_two_classes_sorts_itself_out_and_a_second_download_adds_only_what_is_new() {
    let browser = Rc::default();
    let (_, [first, second]) = with_weeks(&browser, ["One", "Two"]);
    book::class(&browser, "9C");
    let other = book::set(&browser, "9C", "Theirs", "exercise:two");
    let codes = [(&first, "Ann Lee"), (&other, "Bo Chen"), (&second, "Ann Lee")];
    let mut text =
        form(&codes.map(|(week, name)| hand_in(week, name, &["4"]))) + "Bo Chen,NIM-0AB\n";
    let mut tab = book::marking(&browser);
    tab.drop_files(&[("form.csv", &text)])
        .says("1 new in “Theirs” of 9C")
        .says("2 new in “Two” of 9B");
    text += &format!("Bo Chen,{}\n", code(&first, "Bo Chen"));
    tab.follow("9B").follow("1. One").drop_files(&[("form (1).csv", &text)]);
    tab.says("1 new").says("0 new in “Two”").says("2 marked, 1 missing, 0 duplicate, 0 damaged");
    tab.follow("9B").follow("2. Two").says("1 marked, 2 missing, 0 duplicate, 1 damaged");
}

#[test]
fn codes_wait_for_the_link_of_their_assignment() {
    let (_, [first, second]) = with_weeks(&Rc::default(), ["One", "Two"]);
    let text = form(&[&first, &second].map(|week| hand_in(week, "Ann Lee", &["4"])));
    let mut tab = book::marking(&Rc::default());
    tab.drop_files(&[("form.csv", &text)])
        .says("2 hand-ins are for assignments that are not in this browser");
    tab.set("link", &first.fragment())
        .press("Open")
        .says("1 marked")
        .says("1 hand-in is for an assignment");
    assert!(!tab.visit(&second.fragment()).says("1 marked").shows("not in this browser"));
}

#[test]
fn a_name_that_was_matched_once_stays_matched_even_on_a_new_device() {
    let browser = Rc::default();
    let (mut tab, [first, second]) = with_weeks(&browser, ["One", "Two"]);
    tab.follow("1. One")
        .drop_files(&[("a.txt", &code(&first, "Bobby"))])
        .choose("Who is “Bobby”", "Bo Chen");
    let new_phone = HandIn { writer: 7, ..hand_in(&second, "Bobby", &["2"]) };
    let mut later = book::marking(&browser);
    later.follow("9B").drop_files(&[("b.txt", &new_phone.code())]);
    assert!(
        !later.shows("to settle") && lines(&mut later)[2].ends_with("bo@example.org,100,50,75,")
    );
}

#[test]
fn a_code_from_a_stranger_can_bring_them_into_the_class() {
    let (mut tab, [first, second]) = with_weeks(&Rc::default(), ["One", "Two"]);
    tab.drop_files(&[("a.txt", &code(&first, "Ann Lee")), ("b.txt", &code(&second, "Zed Moss"))]);
    tab.says("1 name to settle")
        .follow("Two")
        .choose("Who is “Zed Moss”", "A new student")
        .follow("9B");
    assert_eq!(lines(&mut tab)[4], "Zed Moss,,,,joined later,100,100,");
    tab.set("new-name", "moss zed").press("Add the student").says("already in the class");
    tab.set("new-email", "zed2@example.org")
        .press("Add the student")
        .says("The class has 5 students");
    assert!(!tab.press("Zed Moss (row 4)").shows("Remove them"));
    tab.press("moss zed (zed2@example.org)")
        .press("Remove them")
        .press("Yes, remove them")
        .says("The class has 4 students");
}

#[test]
fn a_later_list_knows_its_students_by_address_or_name_and_can_be_taken_out() {
    let (mut tab, [first]) = with_weeks(&Rc::default(), ["One"]);
    tab.drop_files(&[("a.txt", &code(&first, "Bo Chen"))])
        .press("Ann Lee")
        .choose("How One counts", "Excused");
    let list = "Name,Email\nAnn Lee-Ng,ANN@example.org\nchen bo,\nTwin Lee,ann@example.org\n";
    tab.choose_list("later.csv", list)
        .says("New to the class: 1.")
        .says("not on this list: Éva Kővári.");
    assert!(
        lines(&mut tab)[1].starts_with("Ann Lee-Ng,") && lines(&mut tab)[1].contains("excused")
    );
    assert!(lines(&mut tab)[2].ends_with("bo@example.org,100,100,"));
    tab.press("Take this list out again").press("Yes, remove it").says("The class has 3 students");
}

#[test]
fn a_correction_replaces_the_misreading_and_is_remembered_for_the_next_such_file() {
    let browser = Rc::default();
    let list = |rows: &str| format!("Name,Preferred,Email\n{rows}");
    let mut tab = book::marking(&browser);
    tab.set("new-class", "9B").press("Add the class");
    tab.choose_list(
        "b.csv",
        list("Annabel Lee,Ann Lee,a@example.org\nRobert Chen,Bo Chen,b@example.org\n"),
    );
    tab.choose("Column 1", "Not used").choose("Column 2", "Name");
    let mut later = book::marking(&browser);
    later
        .follow("9B")
        .says("The class has 2 students")
        .says("Bo Chen")
        .press("Show how the list was read")
        .says("How “b.csv” was read");
    later.follow("All classes").set("new-class", "9C").press("Add the class");
    later.choose_list("c.csv", list("Cyrus Dunn,Cy Dunn,c@example.org\n")).press("That is right");
    assert!(later.shows("Cy Dunn") && !later.shows("Cyrus"));
}

#[test]
fn codes_that_come_later_put_a_guessed_encoding_right_for_good() {
    let browser = Rc::default();
    let mut tab = book::marking(&browser);
    tab.set("new-class", "9B")
        .press("Add the class")
        .choose_list("list.csv", b"Ann L\xf3pez\r\nJa\xf1ski Jos\xe9\r\n");
    let [first, second] =
        ["One", "Two"].map(|title| book::set(&browser, "9B", title, "exercise:one"));
    assert!(!tab.shows("Jański"));
    for (week, name) in [(first, "Jański José"), (second, "Ann López")] {
        book::marking(&browser).drop_files(&[("code.txt", &code(&week, name))]);
    }
    assert_eq!(
        lines(tab.hear_of_storage())[1..],
        ["Ann López,,missing,100,50,", "Jański José,,100,missing,50,"]
    );
}

#[test]
fn a_list_among_hand_ins_or_the_reverse_is_asked_about() {
    let (mut tab, [first]) = with_weeks(&Rc::default(), ["One"]);
    let before = tab.output(SAVE);
    tab.drop_files(&[("trip.csv", "Name,Lunch\nZed Moss,yes\nYan Wu,no\n")])
        .says("“trip.csv” has names in it");
    assert_eq!(tab.press("Leave it out").output(SAVE), before);
    tab.drop_files(&[("list.csv", &format!("{LIST}Cy,Dunn,cy@example.org"))])
        .press("A class list")
        .says("has 4 students");
    let text = form(&[hand_in(&first, "Ann Lee", &["4"])]);
    tab.choose_list("form.csv", text)
        .says("has hand-in codes in it")
        .press("Hand-ins")
        .says("1 new in “One”");
}

#[test]
fn a_file_that_is_taken_out_stays_out_until_it_is_added_again() {
    let (mut tab, [first]) = with_weeks(&Rc::default(), ["One"]);
    let (wrong, right) = (form(&[hand_in(&first, "Bo Chen", &["1"])]), code(&first, "Ann Lee"));
    let old = tab
        .follow("1. One")
        .drop_files(&[("old, 2.csv", &wrong), ("ann.txt", &right)])
        .output(SAVE);
    tab.press("Take out “old, 2.csv” (1)").press("Yes, take it out").says("1 marked");
    let new = tab.drop_files(&[("9B.txt", &old)]).follow("1. One").says("1 marked").output(SAVE);
    elsewhere(&old).drop_files(&[("9B.txt", &new)]).follow("1. One").says("1 marked");
    tab.drop_files(&[("old, 2.csv", &wrong)])
        .drop_files(&[("9B.txt", &new)])
        .follow("1. One")
        .says("2 marked");
}

#[test]
fn an_old_mark_book_becomes_a_class_with_its_list_matches_and_marks() {
    let mut tab = Tab::marking(&Rc::default());
    tab.press("Try a made-up class")
        .choose("Who is “Szucs Bence”", "Szűcs Bence")
        .give("Lindqvist Maja", "12");
    let (before, old) = (tab.output("Spreadsheet"), tab.file());
    tab.set("new-class", "9B").press("Make a class of it").says("The class has 10 students");
    tab.drop_files(&[("old.txt", &old)]);
    assert_eq!(tab.output("Spreadsheet"), before);
    assert!(
        !tab.follow("9B").says("has 10 students").follow("All classes").shows("without a class")
    );
}

#[test]
fn a_class_merges_back_and_a_clash_is_asked_once() {
    let (mut school, [first]) = with_weeks(&Rc::default(), ["One"]);
    let (mut home, weight) =
        (elsewhere(&school.output(SAVE)), format!("weight:{:08x}", first.id()));
    for (tab, name, number) in [(&mut school, "Ann Lee", "2"), (&mut home, "Bo Chen", "3")] {
        tab.drop_files(&[("code.txt", &code(&first, name))]).set(&weight, number);
        tab.set("new-name", "Cy Dunn").press("Add the student");
    }
    let theirs = home.output(SAVE);
    school
        .drop_files(&[("9B.txt", &theirs)])
        .says("One thing has been decided in two ways")
        .says("has 4 students");
    school.press("2").drop_files(&[("9B.txt", &theirs)]).says("weight 2");
    assert!(
        !school.shows("two ways")
            && lines(&mut school)[1..3].iter().all(|line| line.ends_with(",100,100,"))
    );
    school.follow("1. One").press("Erase this mark book").press("Yes, erase it");
    assert!(!school.drop_files(&[("9B.txt", &theirs)]).shows("1. One"));
    assert!(!school.follow("All classes").shows("without a class"));
}

#[test]
fn a_class_file_reads_however_it_is_wrapped_and_damage_is_named() {
    let (mut tab, _) = with_weeks(&Rc::default(), ["One", "Two"]);
    let file = tab.output(SAVE);
    let open =
        |text: &str| Class::from_file(&tab::file("9B.txt", text.as_bytes())).expect("a class");
    let wrapped = format!("\u{feff}{}\r\n {}", &file[..60], file[60..].replace('\n', "\r\n"));
    assert_eq!(open(&wrapped), Ok(open(&file).unwrap()));
    for end in 30..file.len() - 1 {
        assert!(open(&file[..end]).unwrap_err().contains("cut short"), "{end}");
    }
    assert!(open(&file.replace("version 1", "version 2")).unwrap_err().contains("newer edition"));
}

#[test]
fn erasing_a_class_leaves_nothing_of_its_students() {
    let browser = Rc::default();
    let (mut tab, _) = with_weeks(&browser, ["One"]);
    let mut other = book::marking(&browser);
    other.follow("9B");
    tab.press("Erase this class").press("Yes, erase it");
    other.hear_of_storage().says("You have no class yet");
    assert_eq!(Vec::from_iter(browser.records.borrow().keys()), ["latest-class"]);
}

#[test]
fn a_total_under_a_list_is_no_student_and_codes_show_unmarked_utf_16() {
    let (mut tab, [first]) = with_weeks(&Rc::default(), ["One"]);
    tab.choose_list("list.csv", format!("{LIST}Total,3,\n"))
        .says("has 3 students")
        .says("1 row was left out");
    let wide = Vec::from_iter(LIST.encode_utf16().flat_map(u16::to_le_bytes));
    tab.choose_list("wide.csv", &wide).says("UTF-16 without a byte-order mark");
    tab.drop_files(&[("a.txt", &code(&first, "Ann Lee"))])
        .choose_list("wide.csv", &wide)
        .says("“wide.csv”: 3.");
}

#[test]
fn a_nickname_is_no_longer_flagged_once_it_is_matched_and_namesakes_are_told_apart() {
    let (mut tab, [first]) = with_weeks(&Rc::default(), ["One"]);
    let text =
        format!("Email,Code\nbo@example.org,{}\nann@example.org,sorry\n", code(&first, "Robbie"));
    tab.drop_files(&[("form.csv", &text)]).says("1 student to ask for their code again");
    tab.press("Ann Lee")
        .choose("How One counts", "Excused")
        .follow("One")
        .says("Sent under another name")
        .says("with a code under the name Robbie");
    assert!(!tab.choose("Who is “Robbie”", "Bo Chen").shows("another name"));
    assert!(!tab.follow("9B").shows("Waiting for you"));
    tab.set("new-name", "Ann Lee").set("new-email", "al@example.org").press("Add the student");
    let pages = tab.says("Ann Lee (ann@example.org)").output("Print a page for each student");
    assert!(pages.contains("Ann Lee (al@example.org)") && !pages.contains("bo@"));
    assert!(tab.output("Copy its link").ends_with(&format!("homework.html#{}", first.fragment())));
}

/// One of the things that a teacher does to a class.
fn change(tab: &mut Tab, week: &Assignment, kind: u8, number: u8) {
    let name = ["Ann Lee", "Bo Chen", "Éva Kővári"][usize::from(number % 3)];
    match kind {
        0 => tab.set(&format!("weight:{:08x}", week.id()), &number.to_string()),
        1 => tab
            .press(name)
            .choose("How One counts", ["Excused", "As late", "As usual"][usize::from(number / 3)]),
        2 => tab.press(name).command("left", usize::from(number % 2)),
        3 => tab.set("new-name", &format!("New {number}")).press("Add the student"),
        4 => tab.drop_files(&[(&format!("{number}.txt"), &code(week, name))]),
        _ => tab.follow("1. One").command("take-out", 0).command("really-erase", 0).follow("9B"),
    };
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn copies_of_a_class_merge_in_any_order_and_again(changes in prop::collection::vec((0..3usize, 0..6u8, 0..9u8), 0..14)) {
        let (mut tab, [week]) = with_weeks(&Rc::default(), ["One"]);
        let mut tabs = [(); 3].map(|()| elsewhere(&tab.output(SAVE)));
        changes.into_iter().for_each(|(tab, kind, number)| change(&mut tabs[tab], &week, kind, number));
        let [a, b, c] = tabs.map(|mut tab| tab.output(SAVE));
        let merged = |files: &[&str]| {
            let mut tab = elsewhere(files[0]);
            files[1..].iter().for_each(|file| _ = tab.drop_files(&[("9B.txt", file)]));
            tab.output(SAVE)
        };
        prop_assert_eq!(merged(&[&a, &b, &c]), merged(&[&c, &b, &a, &b, &c]));
    }
}
