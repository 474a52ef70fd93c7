//! The text of a hand-in that came as a web page or a word processor's XML.

/// Whether a text is HTML or XML.
pub fn is_page(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("</")
}

/// The text of an HTML or XML page. Only the ends of paragraphs and lines part its words.
pub fn without_tags(page: &str) -> String {
    let mut pieces = page.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (tag, rest) in pieces.filter_map(|piece| piece.split_once('>')) {
        let name = tag
            .trim_start_matches('/')
            .split([' ', '/'])
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        if ["p", "br", "div", "td", "li", "w:p"].contains(&name.as_str()) {
            text.push('\n');
        }
        text += rest;
    }
    html_escape::decode_html_entities(&text).into_owned()
}
