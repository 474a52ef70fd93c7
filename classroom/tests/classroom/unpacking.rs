//! The limit on what a file unpacks to holds for what is packed within it too.

use nimbook_classroom::intake;

#[test]
fn a_workbook_cannot_pass_the_limit_by_sharing_one_text_among_its_cells() {
    let text = "a".repeat(32_000);
    let row = [text.as_str(); 100];
    let workbook = crate::workbook(&[&row[..]; 70]);
    assert!(
        intake::read("form.xlsx", &workbook).err().is_some_and(|cause| cause.contains("200 MB"))
    );
}
