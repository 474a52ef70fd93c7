//! The class list of `nimbook mark`, and the options that correct how it is read.

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{Result, anyhow, ensure};
use nimbook_classroom::roster::{Column, Corrections, Person, Reading};
use nimbook_widgets::File;

use crate::{
    mark::{open, refused},
    terminal,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Class list (sheets, rows and columns count from 1)")]
pub struct ClassListArgs {
    /// A class list, as text, a workbook or a document
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Its encoding, such as windows-1250 or gbk
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<String>,
    /// The sheet that has the list
    #[arg(long, value_name = "N", requires = "roster")]
    sheet: Option<NonZeroUsize>,
    /// The row of headings, or 0 if there is none
    #[arg(long, value_name = "N", requires = "roster")]
    heading_row: Option<usize>,
    /// The column of whole names
    #[arg(long, value_name = "N", requires = "roster")]
    name_column: Option<NonZeroUsize>,
    /// A column of given names
    #[arg(long, value_name = "N", requires = "roster")]
    given_column: Vec<NonZeroUsize>,
    /// A column of family names
    #[arg(long, value_name = "N", requires = "roster")]
    family_column: Vec<NonZeroUsize>,
    /// The column of e-mail addresses
    #[arg(long, value_name = "N", requires = "roster")]
    email_column: Option<NonZeroUsize>,
    /// The column of Moodle's usernames, or Canvas's SIS Login IDs
    #[arg(long, value_name = "N", requires = "roster")]
    username_column: Option<NonZeroUsize>,
    /// The column of Moodle's ID numbers, or Canvas's SIS User IDs
    #[arg(long, value_name = "N", requires = "roster")]
    id_column: Option<NonZeroUsize>,
    /// The column of Canvas's own IDs
    #[arg(long, value_name = "N", requires = "roster")]
    canvas_id_column: Option<NonZeroUsize>,
    /// The column of sections or classes
    #[arg(long, value_name = "N", requires = "roster")]
    section_column: Option<NonZeroUsize>,
    /// A column that holds none of these
    #[arg(long, value_name = "N", requires = "roster")]
    ignore_column: Vec<NonZeroUsize>,
    /// The name in a row that was left out, but is a student
    #[arg(long, value_name = "NAME", requires = "roster")]
    student: Vec<String>,
}

fn encoding(label: &str) -> Result<String, &'static str> {
    let cause = "no encoding has that name. Some are utf-8, windows-1250, windows-1252 and gbk";
    Corrections::is_encoding(label).then(|| label.into()).ok_or(cause)
}

impl ClassListArgs {
    /// The students on the list, if one was given. How it was read goes to standard error.
    pub fn people(&self, names_in_codes: &[&str]) -> Result<Option<Vec<Person>>> {
        let Some(path) = &self.roster else { return Ok(None) };
        let (file, corrections) = (open(path, File::LARGEST)?, self.corrections()?);
        let bytes = file.contents().map_err(refused(path))?;
        let reading = Reading::new(bytes, &corrections, names_in_codes).map_err(refused(path))?;
        for line in reading.report() {
            terminal::warn(format!("{}: {line}", file.name).replace(char::is_control, " "));
        }
        let reading = reading.checked().map_err(|cause| {
            anyhow!("{} `nimbook mark --help` lists the corrections.", refused(path)(cause))
        })?;
        Ok(Some(reading.people().iter().map(|(_, person)| person.clone()).collect()))
    }

    fn corrections(&self) -> Result<Corrections> {
        let mut corrections = Corrections {
            encoding: self.encoding.clone(),
            sheet: self.sheet.map(NonZeroUsize::get),
            heading_row: self.heading_row,
            students: self.student.iter().cloned().collect(),
            ..Corrections::default()
        };
        for (numbers, column) in [
            (self.name_column.as_slice(), Column::Name),
            (&self.given_column, Column::Given),
            (&self.family_column, Column::Family),
            (self.email_column.as_slice(), Column::Email),
            (self.username_column.as_slice(), Column::Username),
            (self.id_column.as_slice(), Column::IdNumber),
            (self.canvas_id_column.as_slice(), Column::CanvasId),
            (self.section_column.as_slice(), Column::Section),
            (&self.ignore_column, Column::Other),
        ] {
            for number in numbers {
                let earlier = corrections.columns.insert(number.get() - 1, column);
                ensure!(earlier.is_none(), "two options name column {number}; give it only one");
            }
        }
        Ok(corrections)
    }
}
