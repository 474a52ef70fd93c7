//! The text of a web page or of a word processor's XML.

/// Whether a text is HTML or XML.
pub fn is_page(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("</")
}

/// A tag, and the text from there to the next.
pub struct Tag<'a> {
    /// All that is between its angle brackets.
    inside: &'a str,
    pub text: &'a str,
}

impl Tag<'_> {
    pub fn is(&self, names: &[&str]) -> bool {
        let mut words = self.inside.trim_start_matches('/').split([' ', '/', '\n', '\r', '\t']);
        words.next().is_some_and(|own| names.iter().any(|name| own.eq_ignore_ascii_case(name)))
    }

    pub fn opens(&self) -> bool {
        !self.inside.starts_with('/')
    }

    pub fn closes(&self) -> bool {
        !self.opens() || self.inside.ends_with('/')
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.inside.split_once(name)?.1.split(['"', '\'']).nth(1)
    }
}

pub fn tags(page: &str) -> impl Iterator<Item = Tag<'_>> {
    let pieces = page.split('<').skip(1).filter_map(|piece| piece.split_once('>'));
    pieces.map(|(inside, text)| Tag { inside, text })
}

const BREAKS: &[&str] = &[
    "p",
    "br",
    "div",
    "li",
    "h1",
    "h2",
    "h3",
    "w:p",
    "w:br",
    "text:p",
    "text:h",
    "text:line-break",
];
const SPACES: &[&str] = &["w:tab", "text:s", "text:tab"];
const CELLS: &[&str] = &["td", "th", "w:tc", "table:table-cell"];
const ROWS: &[&str] = &["tr", "w:tr", "table:table-row"];
const UNSEEN: &[&str] = &["script", "style", "title"];

/// A line for each paragraph, and for each row of a table, with tabs between its cells.
pub fn without_tags(page: &str) -> String {
    let mut text = page.split('<').next().unwrap_or_default().to_owned();
    let mut in_row = false;
    for tag in tags(page) {
        if tag.is(ROWS) {
            in_row = !tag.closes();
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
        } else if tag.is(CELLS) && tag.closes() {
            text.push('\t');
        } else if tag.is(SPACES) {
            text.push(' ');
        } else if tag.is(BREAKS) {
            text.push(if in_row { ' ' } else { '\n' });
        }
        if in_row {
            text += &tag.text.replace(['\n', '\r', '\t'], " ");
        } else if tag.closes() || !tag.is(UNSEEN) {
            text += tag.text;
        }
    }
    html_escape::decode_html_entities(&text).into_owned()
}
