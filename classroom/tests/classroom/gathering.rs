//! Every row that comes in is accounted for.

use nimbook_classroom::{intake, scorm::zip};
use nimbook_course::{Assignment, Date, HandIn, Moment};

use crate::{assignment, book, code, exported, fates, pupils, workbook};

#[track_caller]
pub fn check(list: &str, name: &str, file: impl AsRef<[u8]>, expected: &[&str]) {
    let fates = fates(&book(list, name, file));
    assert!(
        fates.len() == expected.len()
            && fates.iter().zip(expected).all(|(fate, part)| fate.contains(part)),
        "{fates:#?}"
    );
}

#[test]
fn a_messy_form_export_loses_no_row() {
    let other = pupils::hand_in(&Assignment { serial: 1, ..assignment() }, "Ann Lee", 100).code();
    let (ann, bo) = (code("Ann Lee"), code("Bo Kim"));
    let form = format!(
        "Week 3;;\n\nTime;Your name;Code\n1;Ann Lee;{ann}\n2;Ann Lee;\"{}\n{}\"\n3;Cy Dean;{bo}\n4;Cy Dean;forgot\n5;Cy Dean;{}\n6;Ann Lee;{other}\n7;Zed;{}\n8;;{}\n",
        &ann[..50],
        &ann[50..],
        &bo[..60],
        code("Zed Young"),
        code("Cy Deen"),
    );
    let expected = [
        "4: ok",
        "5: duplicate",
        "6: Sent under another name: Cy Dean",
        "7: no code was found",
        "8: damaged. The code was cut",
        "9: for another assignment",
        "Zed Young is not on the list",
        "Is “Cy Deen” Cy Dean?",
    ];
    check("Ann Lee\nBo Kim\nCy Dean", "form.csv", form, &expected);
}

#[test]
fn workbooks_pasted_cells_and_threads_are_read() {
    let (ann, bo) = (code("Ann Lee"), code("Bo Kim"));
    check(
        "",
        "form.xlsx",
        workbook(&[&["Name", "Code"], &["Ann Lee", &ann], &["Cy", &bo]]),
        &["row 3: ok", "row 4: Sent under another name: Cy"],
    );
    check("", "cells", format!("Ann Lee\t{ann}\nCy\t{bo}\n"), &["row 1: ok", "row 2: Sent under"]);
    let thread = format!(
        "From: Ann Lee <a@example.org>\nHi, here it is:\n{}\n{}\n\n> From: \"Cy\" <c@example.org>\n> {}\n> {}, thanks",
        &ann[..70],
        &ann[70..],
        &bo[..70],
        &bo[70..]
    );
    check("", "thread", thread, &["line 3: ok", "line 7: Sent under another name: Cy"]);
}

#[test]
fn the_zips_of_moodle_and_canvas_are_read_with_their_names() {
    let (eva, bo) = (code("Kővári Éva"), code("Bo Kim"));
    let page = format!(
        "<!DOCTYPE html><p>Here&nbsp;<span>{}</span><wbr>{}<br>{}</p>",
        &eva[..20],
        &eva[20..40],
        &eva[40..]
    );
    let document = zip([(
        "word/document.xml",
        format!("<w:p><w:t>{}</w:t></w:p>", code("Di Fox")).as_bytes(),
    )])
    .unwrap();
    let files = [
        ("Éva Kővári_12_assignsubmission_onlinetext/onlinetext.html", page.as_bytes()),
        ("deancy_LATE_13_77_code.txt", bo.as_bytes()),
        ("foxdi_14_78_nim.docx", &document),
        ("Al Poe_15_assignsubmission_file/photo.jpg", b"\xff\xd8\xff\xe0\0"),
        ("__MACOSX/._junk", b""),
    ];
    check(
        "",
        "all.zip",
        zip(files).unwrap(),
        &[
            "html, line 2: ok",
            "another name: deancy",
            "docx, line 2: ok",
            "jpg: It is a picture (JPG)",
        ],
    );
}

#[test]
fn the_latest_of_a_students_codes_counts() {
    let earlier = HandIn {
        made: Moment(Date(2027, 1, 1), 0),
        ..pupils::hand_in(&assignment(), "Ann Lee", 0)
    };
    check(
        "",
        "mail",
        format!("{} {}\n{}", earlier.code(), code("Ann Lee"), earlier.code()),
        &["duplicate", "ok", "duplicate"],
    );
}

#[test]
fn two_students_of_one_name_stay_two() {
    let twin = HandIn { writer: 5, ..pupils::hand_in(&assignment(), "Ann Lee", 0) }.code();
    let form = format!("Email,Code\nb@example.org,{}\n,{twin}\n", code("Ann Lee"));
    check("", "form.csv", &form, &["ok", "ok"]);
    let list = "Name,Email\nAnn Lee,a@example.org\nAnn Lee,b@example.org";
    check(list, "form.csv", &form, &["ok", "name unsure"]);
    let moodle =
        exported(&book(list, "form.csv", &form), nimbook_classroom::export::Format::Moodle)
            .unwrap();
    assert!(moodle.contains("\r\nb@example.org,100\r\nLeft out"), "{moodle}");
}

#[test]
fn input_past_a_limit_is_refused_with_its_cause() {
    let refusal = |name, bytes: &[u8]| intake::read(name, bytes).unwrap_err();
    assert!(refusal("big.csv", "a,b\n".repeat(20_002).as_bytes()).contains("20000 rows"));
    assert!(
        refusal("cut.zip", &zip([("a", &b"a"[..])]).unwrap()[..40])
            .contains("damaged or cut short")
    );
    // The size that the directory declares for the one member.
    let mut huge = zip([("a", &b"a"[..])]).unwrap();
    let size = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    huge[size..size + 4].copy_from_slice(&(201u32 << 20).to_le_bytes());
    assert!(refusal("huge.zip", &huge).contains("200 MB"));
}

#[test]
fn a_borrowed_code_and_a_worse_later_one_are_noted_in_the_marks() {
    let later = HandIn {
        made: Moment(Date(2027, 1, 15), 0),
        ..pupils::hand_in(&assignment(), "Ann Lee", 0)
    }
    .code();
    let form = format!(
        "ID,Name,Name (first and last),Code\n1,,Bo Kim,{}\n2,,Ann Lee,{later}\n",
        code("Ann Lee")
    );
    let marks = exported(
        &book("Ann Lee\nBo Kim", "form.csv", form),
        nimbook_classroom::export::Format::Csv,
    )
    .unwrap();
    assert!(
        marks.contains(
            "Sent under another name: Bo Kim. 2 codes. Another of their codes earns more: 48."
        ),
        "{marks}"
    );
    assert!(marks.contains("They sent form.csv, row 2, but"), "{marks}");
    check(
        "",
        "mail",
        format!("From: Bo Kim\nI lost it\nFrom: Ann Lee\n{}", code("Ann Lee")),
        &["line 1: no code", "line 4: ok"],
    );
}
