//! Every public item of the first release, with its type. Code that was written against it must
//! go on compiling, so this list never loses a line.
#![allow(deprecated, clippy::type_complexity)]

use nimbook_classroom::*;
use nimbook_course as course;
use nimbook_widgets as widgets;

#[test]
fn every_released_item_is_still_public() {
    let _ = [
        export::Format::Csv,
        export::Format::CsvSemicolon,
        export::Format::Moodle,
        export::Format::Canvas,
    ];
    let _: [export::Format; 4] = export::Format::ALL;
    let _: fn(export::Format) -> &'static str = export::Format::name;

    let _: fn(export::Export) -> (Vec<u8>, String) = |it| (it.bytes, it.warning);
    let _: fn(
        export::Format,
        &MarkBook,
        &Results,
        &widgets::Outline,
    ) -> Result<export::Export, String> = export::write;

    let _: fn(intake::Ambiguous) -> [String; 2] = |it| it.0;

    let _ = [intake::CodePage::Central, intake::CodePage::Western];
    let _: [intake::CodePage; 2] = intake::CodePage::BOTH;
    let _: usize = intake::MOST_ROWS;

    let _ = [intake::Trouble::NoCode, intake::Trouble::Damaged, intake::Trouble::Newer];

    let _: fn(intake::Sender) -> (String, String) = |it| (it.name, it.email);

    let _: fn(intake::Entry) -> (String, intake::Sender, Result<course::HandIn, intake::Trouble>) =
        |it| (it.source, it.sender, it.content);
    let _: fn(&intake::Entry) -> String = intake::Entry::describe;
    let _: fn(&str, &[u8]) -> Result<Vec<intake::Entry>, String> = intake::read;

    let _: fn(roster::Pupil) -> (String, String, String, String) =
        |it| (it.name, it.email, it.username, it.id_number);
    let _: fn(roster::Pupil) -> (String, String) = |it| (it.id, it.section);

    let _: fn(intake::Ambiguous) -> roster::Refusal = roster::Refusal::Ambiguous;
    let _: fn(String) -> roster::Refusal = roster::Refusal::Unreadable;
    let _: fn(
        &[u8],
        Option<intake::CodePage>,
        &[intake::Entry],
    ) -> Result<Vec<roster::Pupil>, roster::Refusal> = roster::read;
    let _: &str = scorm::LISTING;
    let _: fn(&course::Assignment, &[(&str, &[u8])]) -> Result<Vec<u8>, String> = scorm::package;
    let _: fn([(&'static str, &'static [u8]); 1]) -> std::io::Result<Vec<u8>> = scorm::zip;
    let _: fn(&str) -> Result<course::Assignment, String> = read_link;

    let _: fn(MarkBook) -> (course::Assignment, Vec<roster::Pupil>, Vec<intake::Entry>) =
        |it| (it.assignment, it.roster, it.entries);
    let _: fn(course::Assignment) -> MarkBook = MarkBook::new;
    let _: fn(&mut MarkBook, Vec<intake::Entry>) -> Result<usize, String> = MarkBook::add;
    let _: fn(&MarkBook) -> String = MarkBook::save;
    let _: fn(&str) -> Option<Result<MarkBook, String>> = MarkBook::open;

    let _: fn(&mut Marks, &MarkBook, usize) = Marks::advance;
    let _: fn(&MarkBook) -> Marks = Marks::of;

    let _: fn(&MarkBook, &Marks) -> Results = Results::new;
    let _: fn(&Results, &MarkBook, usize) -> Option<String> = Results::fate;
    let _: fn(&Results) -> String = Results::summary;
    let _: &[&str] = KINDS;
    let _: fn(
        &str,
        widgets::Heading<'_>,
        toml::Table,
        &mut widgets::Claims,
    ) -> Result<Option<widgets::Prepared>, _> = prepare;
    let _: fn(&str, &str) -> Option<Box<dyn widgets::Widget>> = start;
}
