//! Small zip files that unpack to a great deal.

use allocation_counter::measure;
use nimbook_classroom::{intake, scorm::zip};

use crate::{assignment, hand_in};

const MB: usize = 1 << 20;

fn code(name: &str) -> String {
    hand_in(&assignment(), name).code()
}

/// The names in the codes of a zip with one member, and the most memory that reading it took.
fn read(path: &str, member: &[u8]) -> (Vec<String>, usize) {
    let (file, mut entries) = (zip([(path, member)]).expect("a zip"), Vec::new());
    let used = measure(|| entries = intake::read("all.zip", &file).expect("entries"));
    let name = |entry: intake::Submission| entry.content.map(|code| code.name).unwrap_or_default();
    (entries.into_iter().map(name).collect(), used.bytes_max as usize)
}

#[test]
fn a_large_member_is_held_once_and_its_codes_are_found() {
    // The first code lies across a round number of bytes.
    let blank = " ".repeat(4 * MB - 20);
    let text = format!("{blank}{}{}{}", code("Ann Lee"), blank.repeat(5), code("Bo Kim"));
    for (path, member) in
        [("a.txt", text.clone()), ("word/document.xml", format!("<w:p>{text}</w:p>"))]
    {
        let (names, memory) = read(path, member.as_bytes());
        assert_eq!(names, ["Ann Lee", "Bo Kim"]);
        assert!(memory < member.len() + 6 * MB, "{path}: {memory}");
    }
}

#[test]
fn lines_cells_and_words_take_no_memory_of_their_own() {
    for filler in [&b"\n"[..], b",", b"\xf5       "] {
        let member =
            [&filler.repeat(MB / filler.len())[..], b"      ", code("Ann Lee").as_bytes()].concat();
        let (names, memory) = read("a.txt", &member);
        assert_eq!(names, ["Ann Lee"]);
        assert!(memory < 8 * MB, "{filler:?}: {memory}");
    }
}
