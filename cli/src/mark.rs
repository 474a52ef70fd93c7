//! `nimbook mark`: the `mark` page, for a terminal.

use std::{
    fs,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nimbook_classroom::{
    MarkBook, Marks, Results,
    export::{self, Format},
    intake,
};
use nimbook_course::Assignment;
use nimbook_widgets::File;

use crate::{book::Folder, class_list::ClassListArgs, site::Site, terminal};

#[derive(clap::Args)]
pub struct MarkArgs {
    /// The assignment's link, or a file that holds it
    #[arg(long, value_name = "LINK")]
    assignment: String,
    /// What to write
    #[arg(long, value_name = "F", default_value = "csv", value_parser = PossibleValuesParser::new(Format::ALL.map(Format::name))
        .map(|name| Format::ALL.into_iter().find(|format| format.name() == name).unwrap_or(Format::Csv)))]
    format: Format,
    /// What came back: form exports, codes, e-mails, a zip of submissions, or a saved mark book
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    class_list: ClassListArgs,
}

/// The assignment in a link, or in the file of that name.
pub fn assignment(link: &str) -> Result<Assignment> {
    let text = if Path::new(link).is_file() {
        open(Path::new(link), File::LARGEST)?.text().map_err(Error::msg)?
    } else {
        link.into()
    };
    nimbook_classroom::read_link(&text).map_err(Error::msg)
}

/// Reads no more of a file than it takes to know that it is too large.
pub fn open(path: &Path, largest: u64) -> Result<File> {
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(largest + 1).read_to_end(&mut bytes));
    let size = read.with_context(|| format!("cannot read {}", path.display()))? as u64;
    Ok(File {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        size,
        bytes: Some(bytes),
    })
}

pub fn refused(path: &Path) -> impl Fn(String) -> Error {
    move |cause| anyhow!("{} was not read. {cause}", path.display())
}

impl MarkArgs {
    fn gather(&self) -> Result<MarkBook> {
        let assignment = assignment(&self.assignment)?;
        let (mut saved, mut hand_ins) = (None::<MarkBook>, Vec::new());
        for path in &self.files {
            let file = open(path, MarkBook::LARGEST_FILE)?;
            match MarkBook::from_file(&file).transpose().map_err(refused(path))? {
                Some(copy) => {
                    ensure!(
                        copy.assignment.id() == assignment.id(),
                        "{} is the mark book of another assignment",
                        path.display()
                    );
                    saved =
                        Some(saved.as_ref().unwrap_or(&copy).merged(&copy).map_err(refused(path))?);
                }
                None => {
                    let entries = file.contents().and_then(|bytes| intake::read(&file.name, bytes));
                    hand_ins.push((path, entries.map_err(refused(path))?));
                }
            }
        }
        let mut book = saved.unwrap_or_else(|| MarkBook::new(assignment));
        for (path, entries) in hand_ins {
            book.add(entries).map_err(refused(path))?;
        }
        let codes = book.entries.iter().filter_map(|entry| entry.content.as_ref().ok());
        let names = Vec::from_iter(codes.map(|code| code.name.as_str()));
        if let Some(people) = self.class_list.people(&names)? {
            book.roster = people.into_iter().map(|person| person.pupil).collect();
        }
        Ok(book)
    }

    /// Writes the marks to `out`, and to standard error what became of each row that was not simply marked.
    pub fn mark(&self, out: &mut impl Write) -> Result<()> {
        let book = self.gather()?;
        let results = Results::new(&book, &Marks::of(&book));
        // The book gives only the exercises' numbers, so marking goes on without it.
        let outline =
            Folder::find(None).and_then(|folder| Site::outline(&folder)).unwrap_or_default();
        let export = export::write(self.format, &book, &results, &outline).map_err(Error::msg)?;
        let fates = book.entries.iter().enumerate().filter_map(|(place, entry)| {
            Some(format!("{}: {}", entry.describe(), results.fate(&book, place)?))
        });
        let summary = format!("{} {}", results.summary(), export.warning);
        for line in fates.chain(results.disagreements(&book, &outline)).chain([summary]) {
            terminal::warn(line.trim().replace(char::is_control, " "));
        }
        Ok(out.write_all(&export.bytes)?)
    }
}
