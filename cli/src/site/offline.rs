//! Chooses the files that a reader's browser keeps for reading offline, and writes its service worker.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use super::{paper, sitemap};
use crate::{
    chapter::embeds,
    files::{Files, short_hash},
};

pub const WORKER: &str = "offline.js";

/// KaTeX's fonts, each with a class that a page has if it needs that font.
const FONTS: [(&str, &str); 11] = [
    ("Main-Regular", "katex"),
    ("Math-Italic", "mathnormal"),
    ("Main-Bold.", "mathbf"),
    ("Main-Italic", "mathit"),
    ("AMS", "amsrm"),
    ("AMS", "mathbb"),
    ("Caligraphic-Regular", "mathcal"),
    ("Size1", "size1"),
    ("Size2", "size2"),
    ("Size3", "size3"),
    ("Size4", "size4"),
];

pub fn add_worker(files: &mut Files, script: &str) {
    let pages = files.iter().filter(|(path, _)| path.ends_with(".html") && *path != paper::PAGE);
    let pages: Vec<_> = pages.map(|(_, page)| String::from_utf8_lossy(page)).collect();
    let is_kept = |path: &str| match path.strip_prefix("assets/fonts/KaTeX_") {
        Some(font) => FONTS.iter().any(|(name, class)| {
            font.starts_with(name) && pages.iter().any(|page| page.contains(class))
        }),
        // The teacher's code is kept only by a browser that has opened a teacher's page.
        None => {
            ![paper::PAGE, "404.html", sitemap::SITEMAP, sitemap::ROBOTS].contains(&path)
                && !path.ends_with(".wasm.js")
                && !["assets/classroom-", "assets/embed-", embeds::FOLDER]
                    .iter()
                    .any(|it| path.starts_with(it))
                && !path.starts_with('.')
        }
    };
    let kept = files.iter().filter(|(path, _)| is_kept(path));
    let hashes: BTreeMap<_, _> =
        kept.map(|(path, bytes)| (path, BASE64.encode(&Sha256::digest(bytes)))).collect();
    let hashes = serde_json::json!(hashes).to_string();
    let release = short_hash(hashes.as_bytes());
    files.insert(
        WORKER.into(),
        format!("const RELEASE = \"{release}\";\nconst FILES = {hashes};\n{script}").into(),
    );
}
