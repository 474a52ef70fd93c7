//! Finds a browser, and has it print a page.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

const BROWSERS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "chrome",
];
const QUIET: &str = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update \
                     --disable-sync --no-pdf-header-footer";

pub fn find() -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut on_path = BROWSERS
        .iter()
        .flat_map(|name| env::split_paths(&path).map(move |folder| folder.join(name)));
    let browser =
        env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| on_path.find(|file| file.is_file()));
    browser
        .context("a PDF needs Chromium, Chrome or Edge. Install one, or set CHROMIUM to its path.")
}

/// The page as a PDF. The browser keeps its own files in `scratch`.
pub fn print(browser: &Path, page: &Path, scratch: &Path) -> Result<Vec<u8>> {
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
