//! The book's look: the built-in theme with a book's own files laid over it, bundled for the site.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    sync::LazyLock,
};

use anyhow::Result;
use data_encoding::{BASE64, HEXLOWER};
use include_dir::{Dir, DirEntry, include_dir};
use nimbook_engine::Piece;
use regex::{Captures, Regex};
use sha2::{Digest, Sha256};

use super::{Files, read_folder, slashed, styles};
use crate::chapter::pattern;

static THEME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../theme");
/// What the build script prepared.
static ASSETS: Dir<'_> = include_dir!("$OUT_DIR/assets");

/// The stock files that mdBook always writes and this theme never loads.
const UNUSED: &str = concat!(
    r"^(toc\.html|(book|toc|searcher|highlight|clipboard|mark|tomorrow-night|ayu-highlight",
    r"|css/(chrome|general|print|variables))-[0-9a-f]{8}\.(min\.)?(js|css))$"
);

/// Where the template wants the list of a page's pieces, with the way to the site's root.
static WASM: LazyLock<Regex> = LazyLock::new(|| pattern(r"([./]*)assets/bundle\.wasm"));

pub const NOTICES: &str = "notices.txt";

pub struct Theme {
    /// What mdBook reads.
    templates: Files,
    /// What goes into the site as it is.
    assets: Files,
    /// The name that each asset has in the site, by its name without a hash.
    names: BTreeMap<String, String>,
    worker: String,
}

/// Eight digits that change whenever `bytes` do.
pub fn short_hash(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..4])
}

/// Drops indentation, and comments that have their lines to themselves. It is all that is safe for a book's own files.
fn compact(source: &str) -> String {
    let source = pattern(r"(?ms)^\s*(/\*([^*]|\*+[^*/])*\*+/|//[^\n]*)$").replace_all(source, "");
    source.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
        + "\n"
}

impl Theme {
    pub fn new(overrides: &Path) -> Result<Self> {
        let (mut sources, prepared) = (unpack(&THEME), unpack(&ASSETS));
        let own = if overrides.is_dir() { read_folder(overrides)? } else { Files::new() };
        let [changes_scripts, changes_early] = ["js/", "early.js"].map(|name| {
            own.iter()
                .any(|(path, bytes)| path.starts_with(name) && sources.get(path) != Some(bytes))
        });
        sources.extend(own);
        let text = |name: &str| String::from_utf8_lossy(&prepared[name]).into_owned();
        let files = |name: &'static str| {
            let files = sources.iter().filter(move |(path, _)| path.starts_with(name));
            files.map(|(_, bytes)| crate::book::plain(&String::from_utf8_lossy(bytes)) + "\n")
        };
        let folder = |name| files(name).collect::<String>();
        let sheets = |name| files(name).map(|sheet| styles::lower(&sheet)).collect::<String>();
        let mut theme = Self {
            templates: Files::new(),
            assets: Files::new(),
            names: BTreeMap::new(),
            worker: folder("worker/offline.js"),
        };

        theme.add("book.css", (styles::lower(&text("katex.css")) + &sheets("css/")).into());
        theme.add("extra.css", sheets("extra-css/").into());
        theme.add("preview.png", sources.get("preview.png").cloned().unwrap_or_default());
        let mut for_readers = Vec::new();
        for piece in Piece::ALL {
            let file = piece.name() + ".wasm";
            let name = theme.add(&file, prepared[&file].clone());
            // From `file://` a browser refuses `fetch`, but it will load a script.
            let script = format!("nimbookWasm = \"{}\";\n", BASE64.encode(&prepared[&file]));
            theme.assets.insert(format!("{name}.js"), script.into());
            for_readers.extend((piece != Piece::Classroom).then_some(name));
        }
        let script = [
            format!("const PIECES = {};", serde_json::json!(for_readers)),
            text("morphdom.js"),
            text("bindings.js"),
            if changes_scripts { compact(&folder("js/")) } else { text("theme.js") },
        ];
        theme.add("bundle.js", format!("(() => {{\n{}}})();\n", script.join("\n")).into());
        for (path, bytes) in prepared.iter().filter(|(path, _)| path.starts_with("fonts/")) {
            theme.assets.insert(format!("assets/{path}"), bytes.clone());
        }
        theme.assets.insert(NOTICES.into(), prepared[NOTICES].clone());

        let early = if changes_early { compact(&folder("early.js")) } else { text("early.js") };
        // Handlebars would take two braces for the start of an expression.
        let early = early.replace("{{", "\\{{");
        theme.templates.insert(
            "index.hbs".into(),
            folder("index.hbs").replacen("<!-- early -->", &early, 1).into(),
        );
        let is_ours = |path: &str| {
            ["css/", "extra-css/", "js/", "worker/", "early.js", "index.hbs"]
                .iter()
                .any(|start| path.starts_with(start))
        };
        theme.templates.extend(sources.into_iter().filter(|(path, _)| !is_ours(path)));
        // An empty font sheet stops mdBook from shipping its own fonts.
        theme.templates.entry("fonts/fonts.css".into()).or_default();
        Ok(theme)
    }

    /// Adds an asset with a hash in its name, so that a new page can never meet an old cached file.
    fn add(&mut self, file: &str, bytes: Vec<u8>) -> String {
        let name =
            format!("assets/{}", file.replacen('.', &format!("-{}.", short_hash(&bytes)), 1));
        self.assets.insert(name.clone(), bytes);
        self.names.insert(file.into(), name.clone());
        name
    }

    /// Gives a page the real names of the assets that the template calls for.
    pub fn link(&self, page: &str, pieces: &BTreeSet<Piece>, with_extra_css: bool) -> String {
        let Some((head, body)) = page.split_once("</head>") else { return page.into() };
        let head: String = head
            .split_inclusive('\n')
            .filter(|line| with_extra_css || !line.contains("assets/extra.css"))
            .collect();
        let head = WASM.replace(&head, |found: &Captures<'_>| {
            let files =
                pieces.iter().map(|piece| format!("{}assets/{}.wasm", &found[1], piece.name()));
            Vec::from_iter(files).join(" ")
        });
        let head = self.names.iter().fold(head.into_owned(), |head, (file, name)| {
            head.replace(&format!("assets/{file}"), name)
        });
        format!("{head}</head>{body}")
    }

    /// The service worker, without its list of files.
    pub fn worker(&self) -> &str {
        &self.worker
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
    pub fn finish(&self, site: &mut Files) {
        let unused = pattern(UNUSED);
        site.retain(|path, _| !unused.is_match(path));
        site.extend(self.assets.clone());
    }
}

fn unpack(dir: &Dir<'_>) -> Files {
    let files = dir.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(dir) => unpack(dir),
        DirEntry::File(file) => Files::from([(slashed(file.path()), file.contents().to_vec())]),
    });
    files.collect()
}
