//! Has a browser print the book, once to learn where the chapters fall and again with those pages in the contents.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use lopdf::{Document, Object};
use tempfile::TempDir;

use crate::site::{Site, paper};

const BROWSERS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "chrome",
];
const QUIET: &str = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update \
                     --disable-sync --no-pdf-header-footer --generate-pdf-document-outline";

fn find_browser() -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut on_path = BROWSERS
        .iter()
        .flat_map(|name| env::split_paths(&path).map(move |folder| folder.join(name)));
    let browser =
        env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| on_path.find(|file| file.is_file()));
    browser
        .context("a PDF needs Chromium, Chrome or Edge. Install one, or set CHROMIUM to its path.")
}

pub fn print(build: impl FnOnce() -> Result<Site>) -> Result<Vec<u8>> {
    let (browser, scratch) = (find_browser()?, TempDir::new()?);
    let page = scratch.path().join("site").join(paper::PAGE);
    build()?.write(&scratch.path().join("site"))?;
    let mut html = fs::read_to_string(&page).context("this book has its print page turned off")?;
    for (anchor, number) in page_numbers(&run(&browser, &page, scratch.path())?)
        .context("the browser's PDF cannot be read")?
    {
        html = html.replacen(
            &format!(r##"<a href="#{anchor}"><span>"##),
            &format!(r##"<a href="#{anchor}" data-page="{number}"><span>"##),
            1,
        );
    }
    fs::write(&page, html)?;
    run(&browser, &page, scratch.path())
}

fn run(browser: &Path, page: &Path, scratch: &Path) -> Result<Vec<u8>> {
    let pdf = scratch.join("book.pdf");
    let mut command = Command::new(browser);
    command
        .args(QUIET.split_whitespace())
        .arg(format!("--user-data-dir={}", scratch.join("profile").display()));
    // Chromium will not start as root with its sandbox on, and the scratch folder is this user's.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fs::metadata(scratch)?) == 0 {
        command.arg("--no-sandbox");
    }
    let output = command
        .arg(format!("--print-to-pdf={}", pdf.display()))
        .arg(page)
        .output()
        .with_context(|| format!("cannot run {}", browser.display()))?;
    ensure!(
        pdf.is_file(),
        "{} made no PDF: {}",
        browser.display(),
        String::from_utf8_lossy(&output.stderr)
    );
    let bytes = fs::read(&pdf)?;
    fs::remove_file(pdf)?;
    Ok(bytes)
}

/// The page of each place that something links to.
fn page_numbers(pdf: &[u8]) -> Result<Vec<(String, u32)>> {
    let document = Document::load_mem(pdf)?;
    let pages = document.get_pages();
    let places = document.catalog()?.get_deref(b"Dests", &document)?.as_dict()?;
    let number = |(name, place): (&Vec<u8>, &Object)| {
        let page = place.as_array().ok()?.first()?.as_reference().ok()?;
        Some((
            String::from_utf8_lossy(name).into_owned(),
            *pages.iter().find(|(_, id)| **id == page)?.0,
        ))
    };
    Ok(places.iter().filter_map(number).collect())
}
