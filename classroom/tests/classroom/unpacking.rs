//! The limit on what a file unpacks to holds for what is packed within it too.

use nimbook_classroom::{intake, scorm::zip};

#[test]
fn a_workbook_cannot_pass_the_limit_by_sharing_one_text_among_its_cells() {
    let text = "a".repeat(32_000);
    let row = [text.as_str(); 100];
    let workbook = crate::workbook(&[&row[..]; 70]);
    assert!(
        intake::read("form.xlsx", &workbook).err().is_some_and(|cause| cause.contains("200 MB"))
    );
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(r#"<table:table table:name="S">{rows}</table:table>"#);
    zip([
        ("mimetype", &b"application/vnd.oasis.opendocument.spreadsheet"[..]),
        ("META-INF/manifest.xml", b""),
        ("content.xml", content.as_bytes()),
    ])
    .expect("a zip")
}

fn ods_row(rows: u32, columns: u32, text: &str) -> String {
    let kind = if text.is_empty() { "" } else { r#" office:value-type="string""# };
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}"{kind}><text:p>{text}</text:p></table:table-cell></table:table-row>"#
    )
}

#[test]
fn an_ods_file_cannot_pass_a_limit_by_repeating_its_cells() {
    for (rows, limit) in [
        (ods_row(1_000_000, 90, "a"), "200 MB"),
        (ods_row(1000, 10, &"a".repeat(30_000)), "200 MB"),
        (ods_row(20_002, 1, "a"), "20000 rows"),
    ] {
        assert!(intake::read("form.ods", &ods(&rows)).unwrap_err().contains(limit));
    }
    // LibreOffice ends a sheet with all of its empty rows.
    let padded = ods_row(1, 1, &crate::code("Ann Lee")) + &ods_row(1_048_000, 1024, "");
    assert!(intake::read("form.ods", &ods(&padded)).unwrap()[0].content.is_ok());
}

#[test]
fn zips_within_zips_are_opened_only_so_far() {
    let packed = |times| {
        let pack = |file: Vec<u8>, _| zip([("a", &file[..])]).unwrap();
        let file = (0..times).fold(crate::code("Ann Lee").into_bytes(), pack);
        intake::read("all.zip", &file).unwrap().remove(0)
    };
    assert!(packed(2).content.is_ok());
    assert!(packed(9).source.contains("inside too many other files"));
}
