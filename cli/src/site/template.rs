//! The theme folder that mdBook reads.

use std::{fs, path::Path};

use anyhow::Result;
use maud::Render;
use nimbook_widgets::page::frame_words;

use super::theme::Theme;

/// The theme's files that go into the assets, and not to mdBook.
const BUNDLED: [&str; 9] = [
    "css/",
    "extra-css/",
    "js/",
    "embed/",
    "guest/",
    "search/",
    "worker/",
    "early.js",
    "records.js",
];

pub fn write(theme: &Theme, has_search: bool, folder: &Path) -> Result<()> {
    let mut files = theme.sources.clone();
    files.retain(|path, _| !BUNDLED.iter().any(|start| path.starts_with(start)));
    // mdBook's own search is off, so it would say that there is none.
    let page = page(theme).replace("{{#if search_js}}", &format!("{{{{#if {has_search}}}}}"));
    files.insert("index.hbs".into(), page.into());
    // An empty font sheet stops mdBook from shipping its own fonts.
    files.entry("fonts/fonts.css".into()).or_default();
    for (path, bytes) in files {
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, bytes)?;
    }
    Ok(())
}

/// `index.hbs` with the interface's words and the inline script, for which mdBook's Handlebars has no data.
fn page(theme: &Theme) -> String {
    // Handlebars would take two braces for the start of an expression.
    let literal = |text: &str| text.replace("{{", "\\{{");
    let mut page = theme.texts("index.hbs").collect::<String>();
    page = page.replace(r#"resource "favicon.png""#, &format!("resource {:?}", theme.icon()));
    for (name, mut words) in frame_words() {
        if name == "loading" {
            // It is a string in CSS, which quotes as JSON does.
            words = serde_json::json!(words).to_string();
        }
        page = page
            .replace(&format!("{{{{ words.{name} }}}}"), &literal(&words.render().into_string()));
    }
    page.replacen("<!-- early -->", &literal(&theme.script("early.js", "early.js")), 1)
}
