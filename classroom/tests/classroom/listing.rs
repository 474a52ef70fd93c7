//! Class lists, as schools' systems save them.

use encoding_rs::{WINDOWS_1250, WINDOWS_1252};
use nimbook_classroom::{
    intake::CodePage,
    roster::{self, Corrections, Reading, RosterError},
    scorm::zip,
};

use crate::{book, code, exported, sample, workbook};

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

/// Each student as `name <address>`.
fn students(bytes: &[u8]) -> Vec<String> {
    let pupils = roster::read(bytes, None, &[]).expect("a class list");
    pupils.iter().map(|pupil| format!("{} <{}>", pupil.name, pupil.email)).collect()
}

#[test]
fn each_platforms_export_gives_the_class_with_its_addresses() {
    for (file, first, fourth) in [
        ("moodle-grades-fr.csv", "Éva Kővári", "Sam Lee"),
        ("moodle-worksheet.csv", "Éva Kővári", "Sam Lee"),
        ("moodle-grades-item-called-email.csv", "Éva Kővári", "Sam Lee"),
        ("moodle-participants.csv", "Éva Kővári", "Sam Lee"),
        ("google-classroom-grades.csv", "Kővári Éva", "Lee Sam"),
        ("canvas-gradebook.csv", "Kővári, Éva", "Lee, Sam"),
    ] {
        let students = students(&sample(file));
        assert_eq!(students.len(), 7, "{file}: {students:?}");
        assert_eq!(students[0], format!("{first} <eva@example.org>"));
        assert_eq!(students[3..5], [1, 2].map(|nth| format!("{fourth} <sam{nth}@example.org>")));
        let reading = Reading::new(&sample(file), &Corrections::default(), &[]).unwrap();
        let (_, eva) = &reading.people()[0];
        let parts = if file.contains("worksheet") { ["", ""] } else { ["Éva", "Kővári"] };
        assert_eq!([&eva.given, &eva.family], parts, "{file}");
    }
}

#[test]
fn headings_in_other_languages_are_no_students() {
    let spanish = names(&sample("es-own-headings.csv"));
    assert_eq!(spanish.as_deref(), Ok("García Lucía|Muñoz José|Pérez Ana"));
    for list in [
        "Nazwisko;Imię\nNowak;Jan\nRossi;Ada",
        "Họ,Tên\nNowak,Jan\nRossi,Ada",
        "Adı,Soyadı\nNowak,Jan\nRossi,Ada",
        "Cognome,Nome\nNowak,Jan\nRossi,Ada",
        // These are in no list of headings, but the cells below them are of another kind.
        "Abizena,Izena,Posta\nNowak,Jan,j@example.org\nRossi,Ada,a@example.org",
        "Zk.,Ikaslea\n1,Nowak Jan\n2,Rossi Ada",
        "Abizena,First name\nNowak,Jan\nRossi,Ada",
    ] {
        assert_eq!(names(list.as_bytes()).as_deref(), Ok("Nowak Jan|Rossi Ada"), "{list}");
    }
}

#[test]
fn an_id_loses_the_decimal_point_that_a_program_gave_it() {
    assert_eq!(roster::read(b"Student,ID\nAnn Lee,110.0", None, &[]).unwrap()[0].id, "110");
}

#[test]
fn a_parents_address_is_not_the_students() {
    let list = "Name,Parent email,Posta\nAnn Lee,mum@example.org,ann@example.org";
    assert_eq!(students(list.as_bytes()), ["Ann Lee <ann@example.org>"]);
}

#[test]
fn a_list_is_found_in_any_workbook_or_document() {
    let students = students(&sample("roster-later-sheet.xlsx"));
    assert_eq!((students.len(), &*students[0]), (10, "Kővári Éva <eva@example.org>"));
    let row = |cells: [&str; 2]| {
        let cells = cells.map(|text| format!("<w:tc><w:p><w:t>{text}</w:t></w:p></w:tc>"));
        format!("<w:tr>{}</w:tr>", cells.concat())
    };
    let table = [["Surname", "Forename"], ["Kővári", "Éva"], ["Okafor", "Ben"]].map(row).concat();
    for file in [
        sample("list.xls"),
        sample("list.xlsb"),
        zip([("word/document.xml", table.as_bytes())]).unwrap(),
        "<table>\n<tr><td>Kővári</td>\n<td>Éva</td></tr><tr><td>Okafor</td><td>Ben</td></tr></table>".into(),
    ] {
        assert_eq!(names(&file).as_deref(), Ok("Kővári Éva|Okafor Ben"));
    }
}

#[test]
fn a_typed_list_gives_its_students() {
    for (list, expected) in [
        ("Ann\nBo\nCy\n\nDi\nEd\nFlo\nGus", "Ann|Bo|Cy|Di|Ed|Flo|Gus"),
        ("De Souza, Ann\nLee, Sam", "De Souza Ann|Lee Sam"),
        ("De Souza, Ann\nVan Dyke, Sam", "De Souza Ann|Van Dyke Sam"),
        ("Bo Chen\nDe Souza, Ann\nCy Dean", "Bo Chen|De Souza Ann|Cy Dean"),
        ("De Souza,Ann\nVan Dyke,Sam", "De Souza Ann|Van Dyke Sam"),
        ("Lee, Sam", "Lee Sam"),
        ("Ho,Ann\nLee,Sam", "Ho Ann|Lee Sam"),
        ("Adi\nZak\nNeve", "Adi|Zak|Neve"),
        ("Ann Lee\0\nBo Chen", "Ann Lee|Bo Chen"),
        ("Ann Lee,Blue\nBo Chen,Blue", "Ann Lee|Bo Chen"),
        ("Bo Chen\nBo Chen 2\nAnn Lee", "Bo Chen|Bo Chen 2|Ann Lee"),
        ("Ann, Bo, Éva, Maja", "Ann|Bo|Éva|Maja"),
        ("1 Ann Lee\n2 Bo Chen", "Ann Lee|Bo Chen"),
        ("• Ann Lee\n* Bo Chen", "Ann Lee|Bo Chen"),
        ("Ann Lee\nBo,Last\nCy Dean", "Ann Lee|Bo Last|Cy Dean"),
    ] {
        assert_eq!(names(list.as_bytes()).as_deref(), Ok(expected), "{list}");
    }
    assert_eq!(
        students(b"Ann Lee ann@example.org\nBo Chen (bo@example.org)\ncy@example.org Cy Dean"),
        ["Ann Lee <ann@example.org>", "Bo Chen <bo@example.org>", "Cy Dean <cy@example.org>"]
    );
}

#[test]
fn a_file_that_is_no_list_is_refused_by_its_kind() {
    for (file, kind) in [("code.pdf", "PDF"), ("moodle-submissions.zip", "zip file")] {
        let refusal = Reading::new(&sample(file), &Corrections::default(), &[]).unwrap_err();
        assert!(refusal.contains(kind), "{refusal}");
    }
    // These letters are also the signature of a kind of picture.
    assert_eq!(names(b"BM Smith\nAnn Lee").as_deref(), Ok("BM Smith|Ann Lee"));
}
