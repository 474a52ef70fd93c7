//! What the widgets need in an ordinary mdBook: their files, and HTML that mdBook leaves as it is.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use lol_html::{doc_text, element, html_content::ContentType};
use maud::{Render, html};
use nimbook_course::token;
use nimbook_widgets::{Outline, page::frame_words};

use super::{
    assets::{Assets, NOTICES},
    destination,
    html::rewrite_with,
    scoping::scoped,
    styles,
    theme::Theme,
};
use crate::{
    chapter::Needs,
    files::{Files, read_folder},
};

/// The book's `additional-css` and `additional-js`, beside its `book.toml`.
pub const SHEET: &str = "nimbook.css";
pub const SCRIPT: &str = "nimbook.js";
/// Among the chapters, since mdBook publishes what it finds there.
pub const FOLDER: &str = "nimbook-widgets";
const HEADING: &str =
    "/* Written by nimbook, which replaces this file whenever it is out of date. */\n";
/// The sheets for what stays the book's own business.
const NOT_FOR_GUESTS: [&str; 3] = ["css/2-page.css", "css/alerts.css", "css/code.css"];
const EXTRA_SHEETS: [&str; 3] =
    ["extra-css/0-forms.css", "extra-css/play.css", "extra-css/solver.css"];

pub struct Guest {
    theme: Theme,
    assets: Assets,
}

impl Guest {
    /// With the words and the syllabus that are installed.
    pub fn new() -> Result<Self> {
        let theme = Theme::built_in();
        Ok(Self { assets: Assets::program(&theme, FOLDER)?, theme })
    }

    /// Tells the script what a chapter needs.
    pub fn marker(&self, needs: &Needs, outline: &Outline) -> String {
        let numbered =
            self.assets.numbered_pieces(needs).map(|(number, path)| format!("{number}:{path}"));
        let from_root = outline.here.contains('/').then(|| outline.for_page("", false));
        let marker = html! {
            div hidden data-pieces=(Vec::from_iter(numbered).join(" ")) data-outline=(token::write_legibly(outline))
                data-from-root=[from_root.as_ref().map(token::write_legibly)] {}
        };
        format!("\n\n<!---->{}\n", escaped(&marker.render().0))
    }

    /// Writes each file that is missing or out of date. A needless write would set `mdbook serve` off again.
    pub fn write(self, root: &Path, sources: &Path) -> Result<()> {
        let beside = [(SHEET, self.sheet()?), (SCRIPT, self.script())].map(|(name, text)| {
            (root.join(name), fs::read_to_string(root.join(name)).ok(), [HEADING, &text].concat())
        });
        for (file, old, _) in &beside {
            let is_ours =
                old.as_ref().map_or(!file.exists(), |old| old.starts_with(HEADING.trim_end()));
            ensure!(
                is_ours,
                "{} is not nimbook's, so nothing was written. Rename it.",
                file.display()
            );
        }

        let mut files = Files::from([(NOTICES.into(), self.theme.prepared[NOTICES].clone())]);
        let mut all = Files::new();
        self.assets.finish(&mut all);
        let inside = |path: String| Some(path.strip_prefix(FOLDER)?[1..].to_owned());
        files.extend(all.into_iter().filter_map(|(path, bytes)| Some((inside(path)?, bytes))));
        files.retain(|path, _| !path.starts_with("classroom-"));
        let folder = root.join(sources).join(FOLDER);
        let old = read_folder(&folder).unwrap_or_default();
        if files.iter().any(|(path, bytes)| old.get(path) != Some(bytes)) {
            destination::write(&files, &folder)?;
        }
        for (file, _, text) in beside.iter().filter(|(_, old, text)| old.as_ref() != Some(text)) {
            fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(())
    }

    fn sheet(&self) -> Result<String> {
        let sources = &self.theme.sources;
        let common = sources.keys().map(String::as_str).filter(|path| path.starts_with("css/"));
        let sheets = common.filter(|path| !NOT_FOR_GUESTS.contains(path)).chain(EXTRA_SHEETS);
        let own = |name| styles::lower(&String::from_iter(self.theme.texts(name)));
        let loading = format!("[data-widget]{{--loading:{}}}", serde_json::json!(words("loading")));
        let sheets = sheets.map(|path| scoped(&String::from_utf8_lossy(&sources[path])));
        Ok([
            own("guest/before.css"),
            sheets.collect::<Result<_>>()?,
            own("guest/after.css"),
            loading,
        ]
        .join("\n"))
    }

    fn script(&self) -> String {
        let settings = serde_json::json!({
            "bundle": self.assets.path("bundle.js"),
            "notLoaded": words("not_loaded"),
            "stopped": words("stopped"),
        });
        let own = String::from_iter(self.theme.texts("guest/guest.js"));
        format!("{{\nconst GUEST = {settings};\n{own}}}\n{}", self.theme.prepared_text("early.js"))
    }
}

fn words(name: &str) -> String {
    frame_words()
        .into_iter()
        .find(|(key, _)| *key == name)
        .map(|(_, words)| words)
        .unwrap_or_default()
}

fn entities(text: &str, signs: &str) -> String {
    let entity =
        |c: char| if signs.contains(c) { format!("&#{};", u32::from(c)) } else { c.into() };
    text.chars().map(entity).collect()
}

/// HTML on one line, with nothing that a table or mdbook-katex would act on.
fn escaped(html: &str) -> String {
    entities(html, "\n$\\`|")
}

/// A slot's HTML, marked as ours, and with text that Markdown does not read.
pub fn inert(html: &str) -> String {
    let marked = vec![
        element!("nimbook-slot > :not([data-widget], [class^=katex])", |it| Ok(
            it.set_attribute("data-nimbook", "")?
        )),
        element!("nimbook-slot", |slot| {
            slot.remove_and_keep_content();
            Ok(())
        }),
    ];
    let text = doc_text!(|text| {
        text.replace(&entities(text.as_str(), "*_[]~!'\"-.{}"), ContentType::Html);
        Ok(())
    });
    let whole = format!("<nimbook-slot>{html}</nimbook-slot>");
    escaped(&rewrite_with(&whole, marked, text).unwrap_or(whole))
}
