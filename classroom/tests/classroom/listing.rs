//! Class lists, as schools' systems save them.

use encoding_rs::{WINDOWS_1250, WINDOWS_1252};
use nimbook_classroom::{
    intake::CodePage,
    roster::{self, RosterError},
};

use crate::{book, code, exported, workbook};

fn names(bytes: &[u8]) -> Result<String, RosterError> {
    Ok(roster::read(bytes, None, &[])?
        .into_iter()
        .map(|pupil| pupil.name)
        .collect::<Vec<_>>()
        .join("|"))
}

#[test]
fn every_layout_gives_the_same_names() {
    for list in [
        "Kővári Éva\nSzűcs Bence",
        "\u{feff}Name\r\n\r\n Kővári  Éva \r\nSzűcs Bence\r\n",
        "Class 9B;;\n;;\nNo.;Vezetéknév;Keresztnév\n1;Kővári;Éva\n;;\n2;Szűcs;Bence",
        "1. Kővári Éva\n2) Szűcs Bence",
        "Kővári Éva, Szűcs Bence",
        "Kővári Éva <e@example.org>; Szűcs Bence <b@example.org>",
        "Legal Surname,Legal Forename,Preferred Forename\nKővári,Éva,Evi\nSzűcs,Bence,Ben",
        "Year Nine\n\nKővári Éva\nSzűcs Bence",
        "Maths club\n1\tKővári\tÉva\te@example.org\n2\tSzűcs\tBence\tb@example.org",
        "sep=;\nSTUDENT NAME;Class\nKo\u{30b}va\u{301}ri E\u{301}va;Blue\nSzűcs Bence;Blue\nTotal;2",
        "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\nKővári Éva,1,,,A\nSzűcs Bence,2,,,A\n\"Student, Test\",3,,,A",
    ] {
        assert_eq!(names(list.as_bytes()).as_deref(), Ok("Kővári Éva|Szűcs Bence"), "{list}");
    }
    assert_eq!(
        names(&workbook(&[&["Surname", "First name"], &["Kővári", "Éva"]])).as_deref(),
        Ok("Kővári Éva")
    );
}

#[test]
fn every_encoding_gives_the_same_names() {
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for bytes in
        [wide("\u{feff}Kővári Éva", u16::to_le_bytes), wide("\u{feff}Kővári Éva", u16::to_be_bytes)]
    {
        assert_eq!(names(&bytes).as_deref(), Ok("Kővári Éva"));
    }
    for (encoding, name) in [
        (WINDOWS_1250, "Kővári Éva"),
        (WINDOWS_1250, "Łukasz Dvořák"),
        (WINDOWS_1252, "Lucía Muñoz"),
        (WINDOWS_1252, "Jörg Müller"),
    ] {
        assert_eq!(names(&encoding.encode(name).0).as_deref(), Ok(name));
    }
}

#[test]
fn a_code_page_is_the_one_given_or_else_the_one_that_fits_the_hand_ins() {
    let list = WINDOWS_1250.encode("Erdős Pál").0;
    assert_eq!(roster::read(&list, Some(CodePage::Western), &[]).unwrap()[0].name, "Erdõs Pál");
    for (typed, read) in [("Pál Erdős", "Erdős Pál"), ("Pál Erdõs", "Erdõs Pál")] {
        let entries = book("", "code", code(typed)).entries;
        assert_eq!(roster::read(&list, None, &entries).unwrap()[0].name, read);
    }
}

#[test]
fn order_and_case_do_not_matter_but_an_accent_is_asked_about() {
    for (list, status) in [
        ("ÉVA KŐVÁRI", ",marked,48,"),
        ("\"Kővári, Éva\",9B", ",marked,48,"),
        ("Kovari Eva", ",name unsure,48,"),
    ] {
        let marks = exported(
            &book(list, "code", code("Kővári Éva")),
            nimbook_classroom::export::Format::Csv,
        )
        .unwrap();
        assert!(marks.contains(status), "{marks}");
    }
}

#[test]
fn a_file_without_names_is_refused() {
    for bytes in [
        &b""[..],
        b"1,2\n3,4",
        b"Last name,First name,Email address\n",
        b"\x89PNG\r\n\x1a\n\x00\x01\xf5",
    ] {
        assert!(matches!(names(bytes), Err(RosterError::Unreadable(_))), "{bytes:?}");
    }
}
