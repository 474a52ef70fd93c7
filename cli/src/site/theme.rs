//! The theme's files: the built-in ones, with a book's own laid over them.

use std::path::Path;

use anyhow::Result;
use include_dir::{Dir, include_dir};

use crate::{
    book,
    files::{Files, read_folder, unpack},
    starter::COLOURS,
};

static THEME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../theme");
static PREPARED: Dir<'_> = include_dir!("$OUT_DIR/assets");

pub struct Theme {
    pub sources: Files,
    /// What the build script has made of the built-in theme and of the widgets.
    pub prepared: Files,
    /// The paths at which the book's files differ from the built-in ones.
    changed: Vec<String>,
}

impl Theme {
    /// The theme as it is built in.
    pub fn built_in() -> Self {
        Self { sources: unpack(&THEME), prepared: unpack(&PREPARED), changed: Vec::new() }
    }

    pub fn new(overrides: &Path) -> Result<Self> {
        let Self { mut sources, prepared, .. } = Self::built_in();
        let mut own = if overrides.is_dir() { read_folder(overrides)? } else { Files::new() };
        own.retain(|path, bytes| sources.get(path) != Some(bytes));
        // A book's copy may be from a release that had fewer colours.
        if let Some(colours) = own.get_mut(COLOURS) {
            *colours = [&sources[COLOURS][..], colours].concat();
        }
        let changed = own.keys().cloned().collect();
        sources.extend(own);
        Ok(Self { sources, prepared, changed })
    }

    /// The text of each file whose path starts so, in the order of their paths.
    pub fn texts(&self, start: &'static str) -> impl Iterator<Item = String> {
        let files = self.sources.iter().filter(move |(path, _)| path.starts_with(start));
        files.map(|(_, bytes)| book::plain(&String::from_utf8_lossy(bytes)) + "\n")
    }

    pub fn prepared_text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.prepared[name]).into_owned()
    }

    /// The scripts whose paths start so: the `minified` file, unless the book has changed one of them.
    pub fn script(&self, start: &'static str, minified: &str) -> String {
        match self.changed.iter().any(|path| path.starts_with(start)) {
            true => self.texts(start).collect(),
            false => self.prepared_text(minified),
        }
    }

    /// Chromium reads the icon again whenever the address changes, as it does after each move,
    /// and an SVG takes it far longer. So the SVG is used only if it is the book's own.
    pub fn icon(&self) -> &'static str {
        let is_own = self.changed.iter().any(|path| path == "favicon.svg");
        if is_own { "favicon.svg" } else { "favicon.png" }
    }

    /// The picture for link previews.
    pub fn picture(&self) -> Vec<u8> {
        self.sources.get("preview.png").cloned().unwrap_or_default()
    }
}
