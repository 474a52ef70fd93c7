//! A term's marks, against totals that were worked out by hand.

use std::rc::Rc;

use nimbook_classroom::read_link;
use nimbook_course::{Assignment, Date, HandIn, Moment, token};

use crate::{
    book::{self, form, hand_in, lines},
    tab::{Browser, Tab},
};

const BOTH: &str = "exercise:one exercise:two";

/// Ann has 100 and 50, Bo has 75 and nothing, and Éva has 25 and a late 100.
fn two_weeks(browser: &Rc<Browser>) -> (Tab, [Assignment; 2]) {
    let mut tab = book::class(browser, "9B");
    let [first, second] = ["One", "Two"].map(|title| book::set(browser, "9B", title, BOTH));
    let late = HandIn {
        made: Moment(Date(2027, 1, 16), 0),
        ..hand_in(&second, "Éva Kővári", &["4", "4"])
    };
    let codes = [
        hand_in(&first, "Ann Lee", &["4", "4"]),
        hand_in(&first, "Bo Chen", &["4", "2"]),
        hand_in(&first, "Éva Kővári", &["2", ""]),
        hand_in(&second, "Ann Lee", &["3", "1"]),
        late,
    ];
    tab.hear_of_storage().drop_files(&[("form.csv", &form(&codes))]);
    (tab, [first, second])
}

fn totals(tab: &mut Tab) -> Vec<String> {
    let total = |line: &String| line.split(',').rev().nth(1).unwrap_or_default().to_owned();
    lines(tab)[1..].iter().map(total).collect()
}

fn weight(assignment: &Assignment) -> String {
    format!("weight:{:08x}", assignment.id())
}

#[test]
fn the_export_has_a_column_an_assignment_and_the_names_apart() {
    let (mut tab, _) = two_weeks(&Rc::default());
    let expected = [
        "Name,Given name,Family name,Email,One,Two,Total,Notes",
        "Ann Lee,Ann,Lee,ann@example.org,100,50,75,",
        "Bo Chen,Bo,Chen,bo@example.org,75,missing,37.5,",
        "Éva Kővári,Éva,Kővári,eva@example.org,25,100,62.5,Late: Two.",
    ];
    assert_eq!(lines(&mut tab), expected);
    assert!(tab.output("Spreadsheet (decimal comma)").contains(";75;missing;37,5;"));
    assert!(tab.output("Moodle").starts_with(
        "Email address,One,Two,Total\r\nann@example.org,100,50,75\r\nbo@example.org,75,,37.5\r\n"
    ));
    tab.press("Bo Chen").choose("How Two counts", "Excused");
    assert!(tab.output("Canvas").contains("\r\nBo Chen,,,bo@example.org,,75%,EX,75%\r\n"));
}

#[test]
fn weights_penalties_and_excuses_give_the_totals_worked_out_by_hand() {
    let (mut tab, [first, second]) = two_weeks(&Rc::default());
    // (100 + 3 × 50) / 4, (75 + 0) / 4 and (25 + 3 × 100) / 4.
    assert_eq!(totals(tab.set(&weight(&second), "3")), ["62.5", "18.8", "81.3"]);
    // Éva's 100 becomes 80.
    assert_eq!(totals(tab.set("penalty", "20")), ["62.5", "18.8", "66.3"]);
    tab.press("Éva Kővári").choose("How Two counts", "As on time");
    tab.press("Ann Lee").choose("How One counts", "As late");
    assert_eq!(
        totals(tab.press("Bo Chen").choose("How Two counts", "Excused")),
        ["57.5", "75", "81.3"]
    );
    tab.set(&weight(&first), "lots")
        .says("A weight is a number")
        .set("penalty", "101")
        .says("0 to 100");
    assert_eq!(totals(tab.set(&weight(&first), "0")), ["50", "", "100"]);
    assert!(tab.follow("1. One").line("Ann").contains(",8,8,80,"));
}

#[test]
fn work_that_nobody_has_handed_in_and_reading_alone_do_not_count() {
    let browser = Rc::default();
    let (mut tab, _) = two_weeks(&browser);
    book::set(&browser, "9B", "Later", BOTH);
    let reading = book::set(&browser, "9B", "Reading", "read:sums.html");
    tab.hear_of_storage().drop_files(&[("a.txt", &hand_in(&reading, "Ann Lee", &["101"]).code())]);
    let lines = lines(&mut tab);
    assert!(lines[1].ends_with(",100,50,,\"opened, 1 of 2 guesses made\",75,"), "{lines:?}");
    assert!(lines[2].ends_with(",75,missing,,missing,37.5,"), "{lines:?}");
    assert!(tab.output("Moodle").starts_with("Email address,One,Two,Later,Total\r\n"));
    tab.follow("4. Reading").press("Moodle").says("reading alone").press("1/2");
    tab.says("Not guessed:</b> Is it odd?").says("Guessed:</b> Is it even?");
}

#[test]
fn the_better_of_an_assignment_and_its_retake_counts_and_nobody_must_retake() {
    let browser = Rc::default();
    let (mut tab, [_, second]) = two_weeks(&browser);
    let mut assigning = book::assigning(&browser);
    assigning.visit(&tab.set(&weight(&second), "3").follow("2. Two").link("Set a retake"));
    // A reload does not forget that it is a retake.
    let retake = book::assigning(&browser).visit(&assigning.address()).output("Copy the link");
    let retake = read_link(&retake).unwrap();
    assert!(retake.id() != second.id() && retake.due.is_none());
    let codes =
        [hand_in(&retake, "Ann Lee", &["1", "1"]), hand_in(&retake, "Bo Chen", &["4", "2"])];
    tab.hear_of_storage()
        .follow("9B")
        .drop_files(&[("retake.csv", &form(&codes))])
        .says("retake of no. 2");
    assert_eq!(totals(&mut tab), ["62.5", "75", "81.3"]);
    assert!(lines(&mut tab)[3].contains(",25,100,,81.3,"));
}

#[test]
fn a_newcomer_owes_only_what_is_set_later_and_a_leaver_keeps_their_marks() {
    let browser = Rc::default();
    let (mut tab, _) = two_weeks(&browser);
    let third = book::set(&browser, "9B", "Three", BOTH);
    let mut editing = book::assigning(&browser);
    editing
        .visit(&third.fragment())
        .set("due", "2027-02-01")
        .press("Edit this assignment")
        .says("The change is stored");
    tab.hear_of_storage()
        .drop_files(&[("early.txt", &hand_in(&third, "Éva Kővári", &["3", "3"]).code())]);
    let list = book::LIST.replace("Bo,Chen,bo@", "Cy,Dunn,cy@");
    tab.hear_of_storage().choose_list("new.csv", list).says("not on this list: Bo Chen.");
    tab.press("That student has left")
        .drop_files(&[("a.txt", &hand_in(&third, "Ann Lee", &["3", "3"]).code())]);
    assert!(lines(&mut tab)[3].ends_with("joined later,joined later,not due yet,,"));
    tab.press("Moodle").says("no mark at all: Cy Dunn.");
    let mut tab = book::marking(&browser);
    tab.context.now.0 = Date(2027, 2, 2);
    let lines = lines(tab.follow("9B"));
    assert_eq!(lines[3], "Cy Dunn,Cy,Dunn,cy@example.org,joined later,joined later,missing,0,");
    assert_eq!(lines[4], "Bo Chen,Bo,Chen,bo@example.org,75,has left,has left,75,Has left.");
    assert!(
        !tab.output("Moodle").contains("bo@")
            && !tab.output("Print a page for each student").contains("Bo Chen")
    );
    assert!(!tab.follow("1. One").output("Moodle").contains("bo@"));
    tab.follow("9B").press("Bo Chen").press("They are back in the class");
    assert_eq!(totals(&mut tab)[1], "25");
}

#[test]
fn skills_are_plotted_weakest_first_and_a_parents_page_names_one_student() {
    let (mut tab, _) = two_weeks(&Rc::default());
    // Binary is 4, 2, 1 and 4 of 16 points, and the nim-sum 4, 4, 2, 3 and 4 of 20.
    let html = tab.says("One: 75%; Two: 62.5%").says("One: 83.3%; Two: 87.5%").html();
    assert!(html.find("Binary <b>69%").unwrap() < html.find("The nim-sum <b>85%").unwrap());
    let page = tab.press("Ann Lee").output("Print this student’s page");
    assert!(
        page.contains("One: 100%; Two: 25%")
            && page.contains("Ann Lee")
            && !page.contains("Bo Chen")
    );
    assert_eq!(tab.output("Print a page for each student").matches("<section").count(), 3);
}

#[test]
fn without_a_list_a_name_is_one_student_on_any_device() {
    let browser = Rc::default();
    let mut tab = book::marking(&browser);
    tab.set("new-class", "9B").press("Add the class");
    let [first, second] = ["=1+1", "=1+1"].map(|title| book::set(&browser, "9B", title, BOTH));
    let phone = HandIn { writer: 7, ..hand_in(&second, "lee ann", &["2", "2"]) };
    let codes =
        [hand_in(&first, "Ann Lee", &["4", "4"]), hand_in(&first, "Bo Chen", &["4", "4"]), phone];
    tab.hear_of_storage().drop_files(&[("form.csv", &form(&codes))]);
    let expected = [
        "Name,Email,'=1+1,'=1+1 #2,Total,Notes",
        "Ann Lee,,100,50,75,",
        "Bo Chen,,100,missing,50,",
    ];
    assert_eq!(lines(&mut tab), expected);
}

#[test]
fn a_stored_class_and_its_files_open_as_they_always_have() {
    let (browser, csv) =
        (Rc::<Browser>::default(), include_str!("../../../tests/frozen/4/class.csv"));
    let records = include_str!("../../../tests/frozen/4/database.txt")
        .lines()
        .filter_map(|line| line.split_once(' '));
    browser.records.borrow_mut().extend(records.map(|(key, token)| (key.into(), token.into())));
    let mut tab = Tab::marking(&browser);
    assert_eq!(tab.follow("9B").output("Spreadsheet"), csv);
    assert_eq!(tab.output("Save 9B to a file"), include_str!("../../../tests/frozen/4/class.txt"));
    let reading = read_link(include_str!("../../../tests/frozen/4/link-reading.txt")).unwrap();
    assert_eq!(reading.instructions(), "Guess first.\n<b>Then</b> read on.");
    tab.press("Show how the list was read").says("2 students were found");
    tab.drop_files(&[("ann.txt", include_str!("../../../tests/frozen/4/code.txt"))])
        .says("0 new in “Think”");
    tab.visit(include_str!("../../../tests/frozen/4/link.txt"))
        .says("2 of 2 marked")
        .press("3")
        .says("value=\"Clear.\"");
}

#[test]
fn marks_are_remembered_only_for_the_same_book_and_edition() {
    let browser = Rc::default();
    let (_, [first, second]) = two_weeks(&browser);
    // The second week's marks are replaced by as many for work that nobody began.
    let key = format!("worked-out/{:08x}", second.id());
    let forge = |edition: u32, end: &str| {
        let marks = vec![vec![(None::<u8>, Vec::<u8>::new()); 2]; 2];
        browser.records.borrow_mut().insert(key.clone(), token::write(&(edition, end, marks)));
        totals(book::marking(&browser).follow("9B")).remove(0)
    };
    let end = |week: &Assignment| {
        let token = browser.records.borrow()[&format!("marks/{:08x}", week.id())].clone();
        token[token.len() - 8..].to_owned()
    };
    assert_eq!(
        [forge(1, &end(&second)), forge(2, &end(&second)), forge(1, &end(&first))],
        ["50", "75", "75"]
    );
}
