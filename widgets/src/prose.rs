//! An author's sentences inside a block.

use maud::{Markup, PreEscaped, Render};
use serde::{Deserialize, Serialize};

/// The keys whose values are Markdown. Every [`Prose`] field must be named by one of them.
pub const PROSE_KEYS: [&str; 5] = ["say", "end", "ask", "why", "hint"];

/// An author's sentence. It is Markdown in the chapter, and the build has made it HTML.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prose(String);

impl Prose {
    /// The sentence without its tags, good enough to measure.
    pub(crate) fn bare(&self) -> String {
        self.0
            .split('<')
            .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))
            .collect()
    }
}

impl From<String> for Prose {
    fn from(plain: String) -> Self {
        Self(plain.render().into_string())
    }
}

impl Render for Prose {
    fn render(&self) -> Markup {
        PreEscaped(self.0.clone())
    }
}
