//! `nimbook pack`: the book as one file to hand over.

use std::path::PathBuf;

use anyhow::{Error, Result, bail, ensure};
use nimbook_classroom::scorm;
use nimbook_course::activity::Activity;

use crate::{
    BookArgument, mark,
    site::{Purpose, Site, paper::Edition},
    staging, terminal,
    translation::BookLanguage,
};

#[derive(clap::Args)]
pub struct PackArgs {
    /// What to make
    kind: Kind,
    #[command(flatten)]
    book: BookArgument,
    /// For scorm: the assignment's link, or a file that holds it
    #[arg(long, value_name = "LINK", required_if_eq("kind", "scorm"))]
    assignment: Option<String>,
    #[command(flatten)]
    edition: Edition,
    /// Pack this language alone, such as hu [default: the original, or for a site all]
    #[arg(long, value_name = "LANG")]
    lang: Option<String>,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// The site as a zip, to upload or to carry on a stick
    Site,
    /// One assignment as a SCORM 1.2 package
    Scorm,
    /// The book for printing, made with Chromium, Chrome or Edge
    Pdf,
}

impl PackArgs {
    pub fn pack(self) -> Result<()> {
        ensure!(
            matches!(self.kind, Kind::Pdf) || self.edition == Edition::default(),
            "--answers, --pages and --paper go with `pack pdf` alone"
        );
        let assignment = self.assignment.as_deref().map(mark::assignment).transpose()?;
        let folder = self.book.open()?;
        let (purpose, code) = (Purpose::Publishing(None), self.lang.as_deref());
        let bytes = match (self.kind, assignment) {
            (Kind::Scorm, Some(assignment)) => {
                if assignment.count(Activity::Written) > 0 {
                    terminal::warn(
                        "A platform cannot hold written answers, so they are left out. Set them by a link.",
                    );
                }
                // These are the published pages, from which the `assign` page makes the same package.
                let all = BookLanguage::all(&folder)?;
                let site =
                    Site::in_language(&folder, purpose, BookLanguage::among(&all, code)?, &all)?;
                scorm::package(&assignment, &site.packable()).map_err(Error::msg)?
            }
            (_, Some(_)) | (Kind::Scorm, None) => {
                bail!("--assignment goes with `pack scorm` alone")
            }
            (Kind::Site, None) => {
                let site = Site::build(&folder, purpose, code)?;
                scorm::zip(
                    site.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())),
                )?
            }
            (Kind::Pdf, None) => {
                let language = BookLanguage::named(&folder, code)?;
                crate::pdf::print(
                    &Site::in_language(&folder, purpose, &language, &[])?,
                    &self.edition,
                )?
            }
        };
        staging::write_file(&self.out, &bytes)?;
        Ok(terminal::print(format!("Wrote {}", self.out.display()))?)
    }
}
