//! What one cell holds, by the look of it.

use crate::names;

/// No name has more bytes. A stray quotation mark can make one cell of all the rows after it.
pub const LONGEST_NAME: usize = 240;

/// The first e-mail address in some text, as it is written.
pub fn address(text: &str) -> Option<&str> {
    let words = text.split(|c: char| c.is_whitespace() || "<>()[],;:\"".contains(c));
    words.map(|word| word.trim_matches('\'')).find(|word| {
        let parts = word.split_once('@').filter(|_| word.len() < 255);
        parts.is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
    })
}

/// A cell without what people type around a name: a number or bullet before it, and an address.
pub fn name(cell: &str) -> String {
    let is_edge = |c: char| c.is_whitespace() || "<>()[],;:\"-–".contains(c);
    let text = match address(cell).and_then(|address| cell.split_once(address)) {
        Some((before, after)) => {
            let sides = [before.trim_end_matches("mailto:"), after];
            let mut sides = sides.into_iter().map(|side| side.trim_matches(is_edge));
            sides.find(|side| !side.is_empty()).unwrap_or_default()
        }
        None => cell.trim(),
    };
    let is_mark = |c: char| c.is_whitespace() || ".)-–•*".contains(c);
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(is_mark);
    let unmarked = unnumbered.map(|rest| rest.trim_start_matches(is_mark));
    names::tidy(unmarked.filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(text))
}

/// Whether a cell could be a person's name. A small number after it tells namesakes apart.
pub fn is_name(cell: &str) -> bool {
    if cell.len() > LONGEST_NAME {
        return false;
    }
    let name = name(cell);
    let is_count = |word: &str| word.trim_matches(['(', ')', '#']).parse::<u8>().is_ok();
    let name = name.rsplit_once(' ').filter(|(_, last)| is_count(last)).map_or(&*name, |it| it.0);
    name.contains(char::is_alphabetic)
        && !name.contains(|c: char| c.is_numeric() || c.is_control() || "@:=#".contains(c))
}
