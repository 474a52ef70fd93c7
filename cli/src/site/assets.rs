//! The styles, scripts and WebAssembly that a site ships, each named by its content.

use std::collections::BTreeMap;

use anyhow::Result;
use data_encoding::BASE64;
use lol_html::element;

use super::{html, pieces::Pieces, styles, theme::Theme};
use crate::{
    chapter::{Drawn, Needs},
    files::{Files, short_hash},
    pattern::pattern,
};

pub const NOTICES: &str = "notices.txt";

/// The stock files that mdBook always writes and this theme never loads.
const UNUSED: &str = concat!(
    r"^(toc\.html|(book|toc|searcher|highlight|clipboard|mark|tomorrow-night|ayu-highlight",
    r"|css/(chrome|general|print|variables))-[0-9a-f]{8}\.(min\.)?(js|css))$"
);

pub struct Assets {
    files: Files,
    /// The path that each has in the site, by its name without a hash.
    paths: BTreeMap<String, String>,
    pieces: Pieces,
}

impl Assets {
    /// `formulas` is all the HTML that KaTeX's stylesheet has to serve.
    pub fn new<'a>(theme: &Theme, formulas: impl Iterator<Item = &'a str>) -> Result<Self> {
        let prepared = &theme.prepared;
        let mut assets =
            Self { files: Files::new(), paths: BTreeMap::new(), pieces: Pieces::read(prepared)? };
        let sheets =
            |name| theme.texts(name).map(|sheet| styles::lower(&sheet)).collect::<String>();
        assets.add(
            "book.css",
            (styles::lower_for(&theme.prepared_text("katex.css"), formulas) + &sheets("css/"))
                .into(),
        );
        assets.add("extra.css", sheets("extra-css/").into());
        assets.add("letters.css", theme.prepared_text("letters.css").into());
        assets.add("preview.png", theme.picture());
        for (file, module) in assets.pieces.modules(prepared)? {
            // From `file://` a browser refuses `fetch`, but it will load a script.
            let script = format!("nimbookWasm = \"{}\";\n", BASE64.encode(&module));
            let path = assets.add(&file, module);
            assets.files.insert(format!("{path}.js"), script.into());
        }
        let for_any_task = assets.piece_paths(&Needs { any_task: true, ..Needs::default() });
        let script = [
            format!("const PIECES = {};", serde_json::json!(for_any_task)),
            theme.prepared_text("morphdom.js"),
            theme.prepared_text("bindings.js"),
            theme.script("js/", "theme.js"),
        ];
        assets.add("bundle.js", format!("(() => {{\n{}}})();\n", script.join("\n")).into());
        for (path, bytes) in prepared.iter().filter(|(path, _)| path.starts_with("fonts/")) {
            assets.files.insert(format!("assets/{path}"), bytes.clone());
        }
        assets.files.insert(NOTICES.into(), prepared[NOTICES].clone());
        Ok(assets)
    }

    /// Adds a file with a hash in its name, so that a new page can never meet an old cached file.
    pub fn add(&mut self, file: &str, bytes: Vec<u8>) -> String {
        let path =
            format!("assets/{}", file.replacen('.', &format!("-{}.", short_hash(&bytes)), 1));
        self.files.insert(path.clone(), bytes);
        self.paths.insert(file.into(), path.clone());
        path
    }

    fn piece_paths(&self, needs: &Needs) -> Vec<&str> {
        self.pieces.files(needs).iter().map(|file| self.paths[file].as_str()).collect()
    }

    /// Gives a page the real names of the assets that its template calls for, less the stylesheets that it has no use for.
    pub fn link(&self, page: &str, drawn: &Drawn, is_paper: bool) -> Result<String> {
        let Drawn { needs, is_tool, solves, .. } = drawn;
        let optional = [
            ("assets/extra.css", *is_tool || *solves || needs.any_task),
            ("assets/letters.css", needs.letters),
        ];
        let is_needless = |address: &str| {
            !is_paper
                && optional.iter().any(|&(sheet, is_needed)| address.ends_with(sheet) && !is_needed)
        };
        let real = |address: &str| {
            let (root, file) = address.rsplit_once("assets/")?;
            let paths = match file {
                "bundle.wasm" => self.piece_paths(needs),
                _ => vec![self.paths.get(file)?.as_str()],
            };
            Some(Vec::from_iter(paths.iter().map(|path| format!("{root}{path}"))).join(" "))
        };
        let rename = element!("head link, head script, head meta", |element| {
            for name in ["href", "src", "content", "data-wasm"] {
                let Some(address) = element.get_attribute(name) else { continue };
                match real(&address) {
                    _ if is_needless(&address) => element.remove(),
                    Some(real) => element.set_attribute(name, &real)?,
                    None => {}
                }
            }
            Ok(())
        });
        let search = element!("#site-search", |dialog| {
            let root = dialog.get_attribute("data-root").unwrap_or_default();
            let script = real(&format!("{root}assets/search.js")).unwrap_or_default();
            Ok(dialog.set_attribute("data-index", &script)?)
        });
        html::rewrite(page, vec![rename, search], &[])
    }

    /// Puts them into a site, in place of mdBook's stock files.
    pub fn finish(self, site: &mut Files) {
        let unused = pattern(UNUSED);
        site.retain(|path, _| !unused.is_match(path));
        site.extend(self.files);
    }
}
