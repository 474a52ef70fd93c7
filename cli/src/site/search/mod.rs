//! The one script that search loads when it is opened: the book's sections, and the code that ranks them.

mod sections;

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};
use mdbook_driver::config::{Config, Search};
use nimbook_widgets::{Chapter, Outline, search};
use serde::Serialize;
use serde_json::json;

use super::{
    about::{About, Abouts},
    styles,
    theme::Theme,
};
use crate::files::{Files, page_of};

/// A section as `theme/search` has it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry<'a> {
    page: &'a str,
    anchor: String,
    chapter: &'a str,
    heading: String,
    /// What the author has added to find it by.
    keywords: String,
    description: &'a str,
    text: String,
    is_lesson: bool,
}

/// What a book's settings say of search, in mdBook's own keys.
pub struct Settings {
    options: Search,
    language: String,
}

impl Settings {
    /// Reads them, and stops mdBook from making an index of its own.
    pub fn take(config: &mut Config) -> Result<Self> {
        let options =
            config.get("output.html.search").context("cannot use `search` in book.toml")?;
        config.set("output.html.search.enable", false)?;
        let language = config.book.language.clone().unwrap_or_else(|| "en".into());
        Ok(Self { options: options.unwrap_or_default(), language })
    }

    pub fn is_enabled(&self) -> bool {
        self.options.enable
    }

    /// Whether a page is indexed. The longest path that holds it decides.
    fn includes(&self, page: &str) -> bool {
        let holding = self.options.chapter.iter().filter(|(path, _)| holds(path, page));
        let stated = holding.filter_map(|(path, settings)| Some((path.len(), settings.enable?)));
        stated.max().is_none_or(|(_, enable)| enable)
    }
}

/// Whether a page comes from the file or the folder `path`.
fn holds(path: &str, page: &str) -> bool {
    Path::new(page).starts_with(path) || page_of(Path::new(path)) == page
}

/// What the script is made from. The pages in `files` still have their slots.
pub struct Index<'a> {
    pub settings: &'a Settings,
    pub outline: &'a Outline,
    pub abouts: &'a Abouts,
    pub files: &'a Files,
    /// The page that a typed position leads to, if the book has one.
    pub solver: Option<&'a str>,
}

impl Index<'_> {
    pub fn script(&self, theme: &Theme) -> Result<String> {
        let chapters = &self.outline.chapters;
        for path in self.settings.options.chapter.keys() {
            let is_known = chapters.iter().any(|chapter| holds(path, &chapter.page));
            ensure!(is_known, "`search.chapter` in book.toml names `{path}`, which is no chapter");
        }
        let (mut entries, unstated) = (Vec::new(), About::default());
        for chapter in chapters.iter().filter(|chapter| self.settings.includes(&chapter.page)) {
            entries.extend(
                self.entries(chapter, self.abouts.get(&chapter.page).unwrap_or(&unstated))?,
            );
        }
        let book = json!({
            "language": self.settings.language,
            "mostResults": self.settings.options.limit_results,
            "solver": self.solver,
            "games": search::games(),
            "words": BTreeMap::from_iter(search::words()),
            "sheet": theme.texts("search/css/").map(|sheet| styles::lower(&sheet)).collect::<String>(),
            "sections": entries,
        });
        let code =
            theme.prepared_text("search-libraries.js") + &theme.script("search/js/", "search.js");
        Ok(format!("(() => {{\nconst BOOK = {book};\n{code}}})();\n"))
    }

    fn entries<'a>(&self, chapter: &'a Chapter, about: &'a About) -> Result<Vec<Entry<'a>>> {
        let page = self.files.get(&chapter.page).map(|page| String::from_utf8_lossy(page));
        let deepest = self.settings.options.heading_split_level;
        let sections = sections::of(&page.unwrap_or_default(), deepest)?;
        let entry = |(place, section): (usize, sections::Section)| {
            // The first section stands for the page.
            let is_first = place == 0;
            let of_page = about.title.iter().chain([&about.search]).filter(|_| is_first);
            let own = about.search_at.iter().filter(|(at, _)| section.ids.contains(at.get_ref()));
            let keywords = of_page.chain(own.map(|(_, words)| words)).map(String::as_str);
            Entry {
                page: &chapter.page,
                chapter: &chapter.title,
                keywords: Vec::from_iter(keywords).join(", "),
                description: about.description.as_deref().filter(|_| is_first).unwrap_or_default(),
                anchor: section.anchor.unwrap_or_default(),
                heading: section.heading,
                text: section.text,
                is_lesson: !chapter.number.is_empty(),
            }
        };
        Ok(sections.into_iter().enumerate().map(entry).collect())
    }
}
