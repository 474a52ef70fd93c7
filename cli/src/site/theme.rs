//! The book's look: the built-in theme with a book's own files laid over it, bundled for the site.

use std::{fs, path::Path};

use anyhow::Result;
use include_dir::{Dir, DirEntry, include_dir};
use sha2::{Digest, Sha256};

use super::{Files, read_folder, slashed};
use crate::chapter::pattern;

static THEME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../theme");
/// What the build script prepared.
static ASSETS: Dir<'_> = include_dir!("$OUT_DIR/assets");

/// The stock files that mdBook always writes and this theme never loads.
const UNUSED: &str = concat!(
    r"^(toc\.html|(book|toc|searcher|highlight|clipboard|mark|tomorrow-night|ayu-highlight",
    r"|css/(chrome|general|print|variables))-[0-9a-f]{8}\.(min\.)?(js|css))$"
);

pub struct Theme {
    /// What mdBook reads.
    templates: Files,
    /// What goes into the site as it is.
    assets: Files,
}

impl Theme {
    pub fn new(overrides: &Path) -> Result<Self> {
        let (mut sources, prepared) = (unpack(&THEME), unpack(&ASSETS));
        if overrides.is_dir() {
            sources.extend(read_folder(overrides)?);
        }
        let text = |name: &str| String::from_utf8_lossy(&prepared[name]).into_owned();
        let folder = |name: &str| -> String {
            let files = sources.iter().filter(|(path, _)| path.starts_with(name));
            files
                .map(|(_, bytes)| crate::book::plain(&String::from_utf8_lossy(bytes)) + "\n")
                .collect()
        };
        // Every browser that can run the book reads woff2, so the older formats are not shipped.
        let katex = pattern(r#",url\([^)]*\) format\("(woff|truetype)"\)"#)
            .replace_all(&text("katex.css"), "")
            .into_owned();
        let script = format!(
            "(() => {{\n{}\n{}\n{}}})();\n",
            text("morphdom.js"),
            text("widgets.js"),
            folder("js/")
        );

        let mut assets: Files = (prepared.iter().filter(|(path, _)| path.starts_with("fonts/")))
            .map(|(path, font)| (format!("assets/{path}"), font.clone()))
            .collect();
        assets.insert("notices.txt".into(), prepared["notices.txt"].clone());
        let mut index = folder("index.hbs");
        for (stem, extension, bytes) in [
            ("book", "css", (katex + "\n" + &folder("css/")).into_bytes()),
            ("book", "js", script.into_bytes()),
            ("widgets", "wasm", prepared["widgets_bg.wasm"].clone()),
        ] {
            // With the hash in its name, a new page can never meet an old cached file.
            let hash: String =
                Sha256::digest(&bytes)[..4].iter().map(|byte| format!("{byte:02x}")).collect();
            let name = format!("assets/{stem}-{hash}.{extension}");
            index = index.replace(&format!("assets/{stem}.{extension}"), &name);
            assets.insert(name, bytes);
        }

        let mut templates = sources;
        templates.retain(|path, _| !path.starts_with("css/") && !path.starts_with("js/"));
        templates.insert("index.hbs".into(), index.into_bytes());
        // An empty font sheet stops mdBook from shipping its own fonts.
        templates.entry("fonts/fonts.css".into()).or_default();
        Ok(Self { templates, assets })
    }

    /// Lays out a theme folder for mdBook.
    pub fn write_templates(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in &self.templates {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(file, bytes)?;
        }
        Ok(())
    }

    /// Swaps mdBook's stock files for the theme's.
    pub fn finish(self, site: &mut Files) {
        let unused = pattern(UNUSED);
        site.retain(|path, _| !unused.is_match(path));
        site.extend(self.assets);
    }
}

fn unpack(dir: &Dir<'_>) -> Files {
    let files = dir.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(dir) => unpack(dir),
        DirEntry::File(file) => Files::from([(slashed(file.path()), file.contents().to_vec())]),
    });
    files.collect()
}
