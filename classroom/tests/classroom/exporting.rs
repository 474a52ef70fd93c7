//! What goes out.

use nimbook_classroom::{MarkBook, Marks, Results, export::Format};
use nimbook_widgets::Outline;

use crate::{book, code, exported, pupils};

const LIST: &str =
    "Student,ID,SIS User ID,SIS Login ID,Section\n\"Lee, Ann\",7,s7,ann,9B\n\"Kim, Bo\",8,s8,bo,9B";

fn class() -> MarkBook {
    let mut ann = pupils::hand_in(&crate::assignment(), "Ann Lee", 100);
    ann.work[0] = Default::default();
    let mut book = book(LIST, "codes", format!("{} {}", ann.code(), code("=1+1")));
    book.assignment.title = "@week 3".into();
    book
}

#[test]
fn each_format_has_what_its_system_needs_and_no_formula() {
    let [csv, semicolons, moodle, canvas] =
        Format::ALL.map(|format| exported(&class(), format).unwrap());
    assert!(
        csv.starts_with("\u{feff}Name,")
            && csv.contains("\r\n\"Lee, Ann\",,marked,44,48,91.7,2027-01-14 17:00,,,4,4,"),
        "{csv}"
    );
    assert!(
        csv.contains("\"Kim, Bo\",,missing,,48,,")
            && csv.contains("\r\n'=1+1,,not on the list,48,"),
        "{csv}"
    );
    assert!(
        semicolons.starts_with("\u{feff}Name;") && semicolons.contains(";44;48;91,7;"),
        "{semicolons}"
    );
    assert!(
        moodle.starts_with("Username,'@week 3\r\nann,91.7\r\nLeft out")
            && moodle.ends_with("=1+1."),
        "{moodle}"
    );
    assert!(canvas.starts_with("Student,ID,SIS User ID,SIS Login ID,Section,'@week 3\r\n\"Lee, Ann\",7,s7,ann,9B,91.7%\r\nLeft out"), "{canvas}");
}

#[test]
fn canvas_does_not_take_the_end_of_a_title_for_an_id() {
    for (title, heading) in [("Week (1)", "Week (1) (0)"), ("Week (a)", "Week (a)"), ("(1)", "(1)")]
    {
        let mut book = class();
        book.assignment.title = title.into();
        assert!(exported(&book, Format::Canvas).unwrap().contains(&format!("Section,{heading}\r")));
    }
}

#[test]
fn moodle_is_refused_without_an_identifier() {
    assert!(
        exported(&book("Ann Lee", "code", code("Ann Lee")), Format::Moodle)
            .unwrap_err()
            .contains("never matches by name")
    );
}

#[test]
fn a_saved_mark_book_opens_whole_or_not_at_all() {
    let file = class().save();
    assert_eq!(
        MarkBook::open(&format!("\u{feff}{}", file.replace('\n', "\r\n"))),
        Some(Ok(class()))
    );
    assert_eq!(MarkBook::open(&file.replace(' ', "\u{a0}")), Some(Ok(class())));
    assert!(
        MarkBook::open(&file.replace("version 1", "version l"))
            .unwrap()
            .unwrap_err()
            .contains("changed")
    );
    assert!(MarkBook::open(&file[..file.len() - 9]).unwrap().unwrap_err().contains("cut short"));
    assert!(
        MarkBook::open(&file.replace("version 1", "version 5"))
            .unwrap()
            .unwrap_err()
            .contains("newer")
    );
}

/// The sample class with a name settled, a code picked, two marks overridden and an exercise dropped.
#[test]
fn a_version_one_mark_book_gives_the_marks_that_it_always_has() {
    let book = MarkBook::open(include_str!("../frozen/mark-book-1.txt")).unwrap().unwrap();
    assert_eq!(
        exported(&book, Format::Moodle).unwrap().replace('\r', ""),
        include_str!("../frozen/mark-book-1.csv")
    );
}

#[test]
fn a_version_one_mark_book_keeps_every_kind_of_decision() {
    let book =
        MarkBook::open(include_str!("../../../tests/frozen/1/mark-book.txt")).unwrap().unwrap();
    assert_eq!(
        exported(&book, Format::Csv).unwrap(),
        include_str!("../../../tests/frozen/1/mark-book.csv")
    );
}

#[test]
fn a_version_three_mark_book_keeps_the_kinds_and_games_that_it_names() {
    let file = include_str!("../../../tests/frozen/3/mark-book.txt");
    let book = MarkBook::open(file).unwrap().unwrap();
    let marks = exported(&book, Format::Csv).unwrap();
    assert!(marks.contains(",16,20,80"), "{marks}");
    assert_eq!(book.save(), file);
}

#[test]
fn a_version_two_mark_book_keeps_its_clashes_and_marks_work_done_under_another_name() {
    let book =
        MarkBook::open(include_str!("../../../tests/frozen/2/mark-book.txt")).unwrap().unwrap();
    let marks = exported(&book, Format::Csv).unwrap();
    for line in [
        "Kővári Éva,,marked,12,88,13.6,2026-12-27 06:38,\"2 codes. 2 exercises were done under another name",
        "Fehér Ödön,,marked without a code,12,88,",
        "Novák Tomáš,,missing,",
        "Kovari Eva,,not on the list,8,88,",
    ] {
        assert!(marks.contains(line), "{marks}");
    }
    let clashes = Results::new(&book, &Marks::of(&book)).disagreements(&book, &Outline::default());
    let others =
        ["The list of 2: Kővári Éva; Fehér Ödön", "Kővári Éva (row 1)", "first.txt, line 1", "10"];
    assert_eq!(clashes.len(), others.len());
    for (clash, other) in clashes.iter().zip(others) {
        assert!(clash.contains(&format!("and not “{other}”")), "{clash}");
    }
}
