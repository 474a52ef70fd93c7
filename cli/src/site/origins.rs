//! The other sites that a book lets its pages load from: `allow-origins`.

use std::{path::Path, sync::LazyLock};

use anyhow::{Context, Result, bail};
use regex::Regex;

use crate::{
    book::{Folder, SETTINGS},
    chapter::Link,
    error::BookError,
    pattern::pattern,
};

static ORIGIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^(https?:)?//[\w.\[\]:-]+"));

pub struct Origins(Vec<String>);

/// That of an address on another site.
fn origin(address: &str) -> Option<String> {
    let origin = ORIGIN.find(address)?.as_str().to_lowercase();
    Some(if origin.starts_with('/') { format!("https:{origin}") } else { origin })
}

impl Origins {
    pub fn read(folder: &Folder) -> Result<Self> {
        let advice = || {
            let file = folder.name(Path::new(SETTINGS));
            format!(
                r#"in {file}, `allow-origins` must be a list of sites, like ["https://example.org"]"#
            )
        };
        let listed: Option<Vec<String>> =
            folder.config()?.get("output.nimbook.allow-origins").with_context(advice)?;
        let whole = |site: String| match origin(&site) {
            Some(origin) if origin.eq_ignore_ascii_case(site.trim_end_matches('/')) => Ok(origin),
            _ => bail!("{}, and `{site}` is not one", advice()),
        };
        listed.into_iter().flatten().map(whole).collect::<Result<_>>().map(Self)
    }

    /// An error for each thing that the page's policy would block.
    pub fn check(&self, sources: &[Link]) -> Vec<BookError> {
        let blocked = |source: &Link| {
            let origin = origin(&source.target).filter(|origin| !self.0.contains(origin))?;
            Some(source.place.problem(format!(
                "a page may load nothing from another site. Copy the file into the book, or put \
                 allow-origins = [\"{origin}\"] under [output.nimbook] in {SETTINGS}"
            )))
        };
        sources.iter().filter_map(blocked).collect()
    }

    /// The sources that a security policy should list.
    pub fn sources(&self) -> String {
        self.0.iter().fold(String::from("'self'"), |sources, origin| sources + " " + origin)
    }
}
