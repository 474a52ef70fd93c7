//! Whose a code is, in any script, and whether someone else sent it.

use encoding_rs::{WINDOWS_1250, WINDOWS_1252};
use nimbook_classroom::{MarkBook, export::Format, intake, roster, scorm::zip};

use crate::{book, code, exported, fates, gathering::check, sample};

/// The mark book of some sample files.
fn marked(list: &str, hand_ins: &str) -> MarkBook {
    let mut book = book("", hand_ins, sample(hand_ins));
    book.roster = roster::read(&sample(list), None, &book.entries).expect("a class list");
    book
}

#[test]
fn a_list_is_decoded_and_matched_by_the_names_in_the_codes() {
    for (list, codes, names) in [
        ("vi-cp1258.csv", "vi-codes.txt", ["Nguyễn Văn An", "Trần Thị Hoa", "Đỗ Đức"]),
        ("zh-gbk.csv", "zh-codes.txt", ["王 小明", "李 华", "张 伟"]),
        ("zh-own-headings.csv", "zh-codes.txt", ["王 小明", "李 华", "张 伟"]),
        ("tr-caps.csv", "tr-codes.txt", ["İSMAİL YILMAZ", "ŞULE DOĞAN", "ÇAĞLA IŞIK"]),
    ] {
        let book = marked(list, codes);
        assert_eq!(Vec::from_iter(book.roster.iter().map(|pupil| &pupil.name)), names);
        assert_eq!(fates(&book), [1, 2, 3].map(|line| format!("{codes}, line {line}: ok")));
    }
}

#[test]
fn a_name_is_the_same_in_any_case_or_width_but_another_syllable_is_another_name() {
    for (listed, typed, fate) in [
        ("JONAS STRAUSS", "Jonas Strauß", "ok"),
        ("ΝΊΚΟΣ ΠΑΠΆΣ", "Νίκος Παπάς", "ok"),
        ("Ann Lee", "Ａｎｎ　Ｌｅｅ", "ok"),
        ("ﾔﾏﾀﾞ ﾀﾛｳ", "ヤマダタロウ", "ok"),
        ("민수 김", "김민수", "ok"),
        ("李明华", "李华明", "name unsure"),
        ("李伟", "李华", "not on the list"),
    ] {
        check(listed, "code", code(typed), &[fate]);
    }
}

#[test]
fn a_french_moodle_list_can_be_exported_to_moodle() {
    let mut book = book("", "code", code("Kővári Éva"));
    book.roster = roster::read(&sample("moodle-grades-fr.csv"), None, &[]).unwrap();
    assert!(exported(&book, Format::Moodle).unwrap().contains("eva@example.org,100"));
}

#[test]
fn someone_elses_code_is_flagged_in_any_language() {
    check("", "form.csv", sample("zh-swap.csv"), &["Sent under another name: 李华"]);
    check("", "form.csv", sample("es-form.csv"), &["Sent under another name: Muñoz José"]);
    // No list has these headings, but the first row's code shows which column is the name.
    let (ann, bo) = (code("Ann Lee"), code("Bo Kim"));
    let form = format!("Taldea,Izena,Kodea\nUrdina,Ann Lee,{ann}\nGorria,Cy Dean,{bo}");
    check("", "form.csv", form, &["ok", "Sent under another name: Cy Dean"]);
}

#[test]
fn a_forms_own_codes_show_its_encoding() {
    // The two names have the same bytes.
    for (encoding, name) in [(WINDOWS_1250, "Erdős Pál"), (WINDOWS_1252, "Erdõs Pál")] {
        let form = format!("Name,Code\n{name},{}", code(name));
        let entries = intake::read("form.csv", &encoding.encode(&form).0).unwrap();
        assert_eq!(entries[0].sender.name, name);
    }
}

#[test]
fn the_teacher_is_asked_about_a_nickname_in_a_students_folder() {
    let kate = intake::read("all.zip", &sample("moodle-submissions.zip")).unwrap().remove(5);
    let name = kate.content.unwrap().name;
    let list = String::from_utf8(sample("moodle-participants.csv")).unwrap();
    for (folder, name, question) in [
        (&*kate.sender.name, &*name, "Is “Kate Smith” Katherine Smith?"),
        ("Cy ONeil", "Junior", "Is “Junior” Cy O'Neil?"),
    ] {
        let (path, code) = (format!("{folder}_1_assignsubmission_file/a.txt"), code(name));
        check(&list, "all.zip", zip([(&*path, code.as_bytes())]).unwrap(), &[question]);
    }
}

#[test]
fn anonymous_submissions_have_no_senders() {
    let (ann, bo) = (code("Ann Lee"), code("Bo Kim"));
    let basque = zip([
        ("Partaidea_1_assignsubmission_file/a.txt", ann.as_bytes()),
        ("Partaidea_2_assignsubmission_file/a.txt", bo.as_bytes()),
    ]);
    let alone = zip([("Participant_1_assignsubmission_file/a.txt", ann.as_bytes())]);
    for file in [sample("moodle-submissions-anonymous.zip"), basque.unwrap(), alone.unwrap()] {
        let entries = intake::read("all.zip", &file).unwrap();
        assert!(entries.iter().all(|entry| entry.content.is_ok() && entry.sender.name.is_empty()));
    }
}
