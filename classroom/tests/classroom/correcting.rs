//! How a class list was read is reported, and what the teacher says overrules it.

use nimbook_classroom::roster::{Column, Corrections, Reading};
use proptest::prelude::*;

use crate::sample;

fn names(list: impl AsRef<[u8]>, corrections: &Corrections, codes: &[&str]) -> Vec<String> {
    let reading = Reading::new(list.as_ref(), corrections, codes).expect("a table");
    reading.people().iter().map(|(_, person)| person.pupil.name.clone()).collect()
}

#[test]
fn the_report_gives_the_reading_and_each_row_left_out() {
    let list = "Class 9B\nSurname,Forename,Email\nLee,Ann,a@example.org\n,,b@example.org\n\
                Lee,Ann,a@example.org\nKim,Bo,c@example.org\nAverage,,";
    let reading = Reading::new(list.as_bytes(), &Corrections::default(), &[]).unwrap();
    assert_eq!(
        reading.report(),
        [
            "2 students were found. 4 rows were left out.",
            "Encoding: UTF-8",
            "Row of headings: 2 (“Surname, Forename, Email”)",
            "Column 1 (“Surname”): Family name",
            "Column 2 (“Forename”): Given name",
            "Column 3 (“Email”): E-mail",
            "Row 3: Lee Ann | a@example.org",
            "Row 6: Kim Bo | c@example.org",
            "Left out: Row 1 (“Class 9B”) comes before the list.",
            "Left out: Row 4 (“b@example.org”) has no name.",
            "Left out: Row 5 (“Lee, Ann, a@example.org”) is the same student as row 3.",
            "Left out: Row 7 (“Average”) does not look like a student.",
        ]
    );
}

#[test]
fn the_names_in_the_codes_point_to_their_column() {
    let list = "Name,Ikaslea\nNim homework,Ann Lee\nNim homework,Bo Kim";
    assert_eq!(names(list, &Corrections::default(), &["Lee Ann"]), ["Ann Lee", "Bo Kim"]);
    let list = "Forename,Surname\nAnn,Lee\nBo,Kim";
    assert_eq!(names(list, &Corrections::default(), &["Ann"]), ["Ann Lee", "Bo Kim"]);
}

#[test]
fn each_correction_overrules_the_guess() {
    let none = Corrections::default;
    let encoding = |label: &str| Corrections { encoding: Some(label.into()), ..none() };
    assert_eq!(names(b"Erd\xf5s", &encoding("latin1"), &["Erdős"]), ["Erdõs"]);
    assert_eq!(names(b"B\0o\0", &encoding("utf-16le"), &[]), ["Bo"]);
    let row = |number| Corrections { heading_row: Some(number), ..none() };
    assert_eq!(names("Ikaslea\nAnn Lee", &row(1), &[]), ["Ann Lee"]);
    assert_eq!(names("Ann\n\nBo\nCy", &row(0), &[]), ["Ann", "Bo", "Cy"]);
    let column = |place, column| Corrections { columns: [(place, column)].into(), ..none() };
    assert_eq!(names("Name,Wer\nNim,Ann Lee", &column(1, Column::Name), &[]), ["Ann Lee"]);
    assert_eq!(names("Name,Wer\nLee,Ann", &column(1, Column::Given), &[]), ["Lee Ann"]);
    assert_eq!(names("S1,7\nS2,8", &column(0, Column::Name), &[]), ["S1", "S2"]);
    let kept = Corrections { students: ["Date".into()].into(), ..none() };
    assert_eq!(names("Ann\nDate", &kept, &[]), ["Ann", "Date"]);
    let first = Corrections { sheet: Some(1), ..none() };
    assert!(names(sample("roster-later-sheet.xlsx"), &first, &[]).len() < 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_row_is_a_student_or_the_headings_or_is_reported(
        rows in prop::collection::vec("(Name|Ann|Lee|Total|9B|a@b\\.c|Email|李|,|;| ){0,5}x?", 2..9),
        heading_row in prop::option::of(0..12usize),
        place in 0..5usize,
    ) {
        let list = rows.iter().map(|row| format!("{row}\t7\n")).collect::<String>();
        let columns = heading_row.map(|_| (place, Column::Given)).into_iter().collect();
        let corrections = Corrections { heading_row, columns, ..Corrections::default() };
        let reading = Reading::new(list.as_bytes(), &corrections, &["Ann Lee"]).unwrap();
        let report = reading.report().join("\n");
        for number in 1..=rows.len() {
            let fates = [
                reading.people().iter().any(|&(own, _)| own == number),
                report.contains(&format!("Row of headings: {number} ")),
                report.contains(&format!("Left out: Row {number} ")),
            ];
            prop_assert_eq!(fates.iter().filter(|&&is| is).count(), 1, "{}", report);
        }
    }
}
