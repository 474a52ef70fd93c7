//! Prints the book. A browser cannot put a page's number into a reference to it, so the book is
//! printed again with the numbers that each printing shows, until they stay the same.

mod browser;
mod file;

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use self::file::Pdf;
use crate::site::{
    Site,
    paper::{self, Edition, PageNumbers},
};

/// Two are usual. A third is needed when a number's width moves a line to the next page.
const MOST_PRINTINGS: usize = 6;

pub fn print(site: &Site, edition: &Edition) -> Result<Vec<u8>> {
    ensure!(site.files.contains_key(paper::PAGE), "this book has its print page turned off");
    let volume = site.manuscript.as_ref().map(|it| it.volume(edition)).transpose()?;
    ensure!(
        volume.is_some() || *edition == Edition::default(),
        "--answers, --pages and --paper need the comments `<!-- chapters -->` and \
         `<!-- end of chapters -->` around the content in the book's own index.hbs"
    );
    let (browser, scratch) = (browser::find()?, TempDir::new()?);
    let page = scratch.path().join("site").join(paper::PAGE);
    site.write(&scratch.path().join("site"))?;
    let print = || browser::print(&browser, &page, scratch.path());
    let Some((volume, manuscript)) = volume.zip(site.manuscript.as_ref()) else { return print() };

    let pdf = settle(|numbers| {
        fs::write(&page, volume.html(numbers)?)?;
        let pdf = Pdf::read(&print()?).context("the browser's PDF cannot be read")?;
        Ok((pdf.page_numbers(), pdf))
    })?;
    pdf.finish(manuscript.imprint(), &volume.bookmarks())
}

/// The first printing in which every place falls on the page that it was said to.
fn settle<T>(mut print: impl FnMut(&PageNumbers) -> Result<(PageNumbers, T)>) -> Result<T> {
    let mut said = PageNumbers::Guessed;
    for _ in 0..MOST_PRINTINGS {
        let (found, printing) = print(&said)?;
        if found == said {
            return Ok(printing);
        }
        said = found;
    }
    bail!(
        "the page numbers were still changing after {MOST_PRINTINGS} printings. \
         Another size of paper, or any small change to the text, should settle them"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Prints a book whose one place falls on each of these pages in turn. Gives the page that it says.
    fn said_in_the_end(pages: impl IntoIterator<Item = u32>) -> Result<Option<u32>> {
        let mut pages = pages.into_iter();
        settle(|said| {
            let found = PageNumbers::Found([("place".into(), pages.next().unwrap())].into());
            Ok((found, said.of("place")))
        })
    }

    #[test]
    fn the_book_is_printed_until_its_numbers_are_true() {
        assert_eq!(said_in_the_end([7, 7]).unwrap(), Some(7));
        assert_eq!(said_in_the_end([99, 100, 100]).unwrap(), Some(100));
    }

    #[test]
    fn numbers_that_never_settle_are_refused() {
        let error = said_in_the_end([9, 10].into_iter().cycle()).unwrap_err();
        assert!(error.to_string().contains("still changing"));
    }
}
