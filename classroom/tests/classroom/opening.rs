//! Hand-ins in e-mails, documents and workbooks, and in files that cannot be read.

use nimbook_classroom::{intake, read_link, scorm::zip};

use crate::{assignment, book, code, fates, gathering::check, sample};

fn text(name: &str) -> String {
    String::from_utf8(sample(name)).expect("text")
}

#[test]
fn a_saved_mail_is_one_hand_in_from_its_sender() {
    for name in ["base64.eml", "encoded-from.eml", "alternative.eml"] {
        check("", name, sample(name), &[", line 3: ok"]);
        assert_eq!(intake::read(name, &sample(name)).unwrap()[0].sender.email, "eva@example.org");
    }
    assert_eq!(book("", "mail", sample("encoded-from.eml")).entries[0].sender.name, "Kővári Éva");
}

fn mail(from: &str, parts: &[(&str, &str)]) -> String {
    let part = |(kind, body): &(&str, &str)| format!("--b\nContent-Type: {kind}\n\n{body}\n");
    let parts = String::from_iter(parts.iter().map(part));
    format!(
        "From: {from} <a@example.org>\nContent-Type: multipart/mixed; boundary=b\n\n{parts}--b--\n"
    )
}

#[test]
fn attachments_and_mailboxes_are_opened() {
    let (ann, file) = (code("Ann Lee"), "application/octet-stream; name=nim.txt");
    let logo = ("image/gif; name=logo.gif\nContent-Transfer-Encoding: base64", "R0lGODlhAA==");
    check(
        "",
        "m",
        mail("Ann Lee", &[("text/plain", "Hi"), (file, &ann), logo]),
        &["m: nim.txt, line 1: ok"],
    );
    check("", "m", mail("Ann Lee", &[("text/plain", &ann), (file, &ann)]), &["m, line 1: ok"]);
    check(
        "",
        "m",
        mail("Cy Dean", &[("text/html", &format!("<b>{ann}</b>"))]),
        &["another name: Cy Dean"],
    );
    check(
        "",
        "m",
        mail("Ann Lee", &[("text/plain", "Hi"), logo]),
        &["m: logo.gif: It is a picture (GIF)"],
    );
    let from = "From a@example.org Thu Jan 14 17:00:00 2027\n";
    let mailbox =
        format!("{from}{}\n{from}{}", text("base64.eml"), mail("Bo", &[("text/plain", "Lost it")]));
    check("", "box", mailbox, &["box: message 1, line 3: ok", "box: message 2: no code"]);
}

#[test]
fn an_ods_export_is_marked_as_its_csv_is() {
    let csv = include_bytes!("../../../tests/sample-class/hand-ins.csv");
    assert_eq!(fates(&book("", "form", sample("hand-ins.ods"))), fates(&book("", "form", csv)));
}

#[test]
fn documents_of_any_size_are_read_inside_a_zip() {
    let mut random = nimbook_engine::Random::new(1);
    let photo = Vec::from_iter((0..100_000).map(|_| random.below(256) as u8));
    let xml = format!("<w:p><w:t>{}</w:t></w:p>", code("Di Fox"));
    let docx = zip([("word/document.xml", xml.as_bytes()), ("word/media/1.png", &photo)]).unwrap();
    assert!(docx.len() > 1 << 16);
    let rtf = format!("{{\\rtf1\\ansi {}}}", code("Bo Kim"));
    let files = [("a.docx", &docx[..]), ("b.odt", &sample("code.odt")), ("c.rtf", rtf.as_bytes())];
    check("", "all.zip", zip(files).unwrap(), &["docx, line 2: ok", "odt, line 3: ok", "rtf: ok"]);
    check("", "code.odt", sample("code.odt"), &["ok"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named_by_its_kind_and_stops_no_other() {
    let (pdf, ann) = (sample("code.pdf"), code("Ann Lee"));
    check("", "code.pdf", &pdf, &["code.pdf: It is a file of the kind PDF"]);
    let files = [
        ("a.pdf", &pdf[..]),
        ("b.xlsx", &sample("roster-later-sheet.xlsx")[..900]),
        ("c.doc", &sample("list.xls")[..600]),
        ("d.txt", ann.as_bytes()),
    ];
    let expected = ["a.pdf: It is a file of the kind PDF", "damaged", "older Word", "ok"];
    check("", "all.zip", zip(files).unwrap(), &expected);
}

#[test]
fn a_code_survives_other_hyphens_and_full_width_letters() {
    let ann = code("Ann Lee");
    let wide = |c| char::from_u32(c as u32 + 0xfee0).unwrap();
    let joined = format!("{}\u{2060}{}", &ann[..30], &ann[30..]);
    for changed in [ann.replace('-', "−"), ann.chars().map(wide).collect(), joined] {
        check("", "code", changed, &["ok"]);
    }
}

#[test]
fn a_link_survives_a_mails_headers_and_invisible_characters() {
    let link = format!("#{}", assignment().fragment());
    let spaced = format!("{}\u{200b}{}", &link[..40], &link[40..]);
    for changed in [text("link-charset-after.txt"), spaced] {
        assert_eq!(read_link(&changed), Ok(assignment()));
    }
}

#[test]
fn no_damage_to_a_file_causes_a_panic() {
    let mut random = nimbook_engine::Random::new(2);
    for name in ["list.xls", "list.xlsb", "hand-ins.ods", "alternative.eml", "canvas-gradebook.csv"]
    {
        for _ in 0..40 {
            let mut bytes = sample(name);
            for _ in 0..3 {
                let place = random.below(bytes.len() as u64) as usize;
                bytes[place] = random.below(256) as u8;
            }
            let _ = intake::read(name, &bytes);
            let _ = nimbook_classroom::roster::read(&bytes, None, &[]);
        }
    }
}

#[test]
fn an_xls_file_at_which_calamine_panics_is_called_damaged() {
    let mut bytes = sample("list.xls");
    bytes[1500] = 0;
    assert!(intake::read("list.xls", &bytes).unwrap_err().contains("damaged"));
}
