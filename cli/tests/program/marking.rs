//! `mark` and `pack`, on the made-up class.

use nimbook_classroom::{MarkBook, intake, read_link, roster};

use nimbook_course::{Assignment, HandIn, Moment, Work};

use crate::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("link.txt", include_str!("../../../tests/sample-class/assignment.txt"));
    desk.write("roster.csv", include_str!("../../../tests/sample-class/roster.csv"));
    desk.write("form.csv", include_str!("../../../tests/sample-class/hand-ins.csv"));
    desk
}

#[test]
fn marks_go_to_standard_output_and_the_account_to_standard_error() {
    let desk = desk();
    let run = desk
        .run(&format!("mark --assignment {} --roster roster.csv form.csv", desk.read("link.txt")));
    assert!(
        run.status == 0
            && run.out.contains(",Ex 4.3,")
            && run.out.contains("Kővári Éva,eva@example.org,marked,48,48,100,"),
        "{run:?}"
    );
    for line in [
        "row 9 (Leila Haddad): damaged",
        "row 11 (Chidi Okafor): duplicate",
        "Is “Szucs Bence” Szűcs Bence?",
        "8 marked, 3 missing",
    ] {
        assert!(run.err.contains(line), "{line}: {}", run.err);
    }
}

#[test]
fn bad_data_and_bad_usage_are_refused_with_their_causes() {
    let desk = desk();
    desk.write("big.csv", vec![b' '; (20 << 20) + 1]);
    desk.run("mark --assignment link.txt big.csv").fails(1, "20 MB");
    desk.run("mark --assignment link.txt gone.csv").fails(1, "gone.csv");
    desk.run("mark --assignment link.txt --format moodle form.csv")
        .fails(1, "never matches by name");
    desk.run("mark --assignment x#set=AAAA form.csv").fails(1, "cut short or changed");
    desk.run("mark --assignment link.txt --format xls form.csv").fails(2, "csv-semicolon");
    desk.run("pack scorm --out a.zip").fails(2, "--assignment");
}

#[test]
fn mark_books_merge_in_either_order_and_a_clash_is_reported() {
    let desk = desk();
    let book = |list: &[u8], hand_ins: &str| {
        let mut book = MarkBook::new(read_link(&desk.read("link.txt")).unwrap());
        book.roster = roster::read(list, None, &[]).unwrap();
        book.add(intake::read("form.csv", hand_ins.as_bytes()).unwrap()).unwrap();
        book.save()
    };
    desk.write("one.txt", book(b"Zed Moss", ""));
    desk.write("two.txt", book(b"Ann Lee", &desk.read("form.csv")));
    let [first, second] = ["one.txt two.txt", "two.txt one.txt"]
        .map(|files| desk.run(&format!("mark --assignment link.txt {files}")));
    assert!(first.out == second.out && first.err.contains("8 marked, 1 missing"), "{first:?}");
    assert!(
        first.err.contains("“The list of 1: Zed Moss” was used, and not “The list of 1: Ann Lee”"),
        "{first:?}"
    );
}

#[test]
fn the_reading_of_a_class_list_is_shown_and_can_be_corrected() {
    let desk = desk();
    desk.write("old.csv", b"Kurs;Wer\nNim;Erd\xf5s P\xe1l\nMaths;Date\n");
    desk.write("scan.pdf", "%PDF-1.4");
    let run = |options: &str| {
        desk.run(&format!(
            "mark --assignment link.txt --roster old.csv {options} form.csv scan.pdf"
        ))
    };
    let said = run("--encoding latin2 --heading-row 1 --name-column 2");
    for line in [
        "old.csv: Encoding: ISO-8859-2",
        "old.csv: Column 2 (“Wer”): Name",
        "old.csv: Row 2: Erdős Pál",
        "old.csv: Left out: Row 3 (“Maths, Date”)",
        "scan.pdf: It is a file of the kind PDF",
    ] {
        assert!(said.status == 0 && said.err.contains(line), "{line}: {said:?}");
    }
    assert!(run("--heading-row 1 --name-column 2 --student Date").out.contains("\nDate,"));
    run("--name-column 3").fails(1, "no column 3");
    run("--sheet 2").fails(1, "no sheet 2");
    run("--name-column 2 --email-column 2").fails(1, "column 2");
    run("--encoding klingon").fails(2, "windows-1250");
}

/// The sample assignment again, which Éva alone has handed in, with nothing done.
fn second_week(desk: &Desk) {
    let first = read_link(&desk.read("link.txt")).expect("a link");
    let second = Assignment { title: "Again".into(), serial: 1, ..first };
    let work = vec![Work::default(); second.items.len()];
    let code = HandIn {
        assignment: second.id(),
        name: "Kővári Éva".into(),
        writer: 1,
        made: Moment::default(),
        work,
    };
    desk.write("again.txt", second.fragment());
    desk.write("eva.txt", code.code());
}

#[test]
fn several_assignments_give_a_term_with_weights() {
    let desk = desk();
    second_week(&desk);
    let term =
        "mark --assignment link.txt --assignment again.txt --roster roster.csv form.csv eva.txt";
    let run = desk.run(&format!("{term} --weight 3 --weight 1"));
    assert!(run.out.contains(",Finding the move (made-up class),Again,Total,Notes\r\n"), "{run:?}");
    assert!(run.out.contains(",eva@example.org,100,0,75,\r\n"), "{run:?}");
    for line in ["Again: 1 marked, 9 missing", "(Leila Haddad): damaged"] {
        assert!(run.err.contains(line), "{line}: {}", run.err);
    }
    assert!(desk.run(&format!("{term} --format canvas")).out.contains(",100%,0%,50%\r\n"));
    let [due, overdue] =
        ["15", "16"].map(|day| desk.run(&format!("{term} --date 2027-01-{day}")).out);
    assert!(
        due.contains(",not due yet,") && !due.contains("missing") && overdue == desk.run(term).out
    );
    desk.run(&format!("{term} --weight 3")).fails(1, "one --weight for each");
    desk.run(&format!("{term} --weight -1")).fails(2, "-1");
    desk.run(&format!("{term} --assignment link.txt")).fails(1, "given twice");
    desk.run("mark form.csv").fails(2, "--assignment");
}

#[test]
fn a_saved_class_gives_the_marks_that_it_always_has() {
    let desk = desk();
    desk.write("class.txt", include_str!("../../../tests/frozen/4/class.txt"));
    assert_eq!(
        desk.run("mark class.txt class.txt").out,
        include_str!("../../../tests/frozen/4/class.csv")
    );
}
