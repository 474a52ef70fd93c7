//! Finds the codes in a text that is too long to be copied, a stretch at a time.

use nimbook_course::{HandIn, token::DecodeError};

use super::{MOST_ROWS, page};

const STRETCH: usize = 1 << 20;
/// How far each stretch runs into the next: more than the longest code, with its line breaks.
const OVERLAP: usize = 1 << 16;

/// The whole codes, or if there are none, the first damaged one. The end of a stretch can cut a whole code.
pub fn codes(bytes: &[u8]) -> Vec<Result<HandIn, DecodeError>> {
    let (mut whole, mut damaged) = (Vec::new(), None);
    let is_page = bytes.trim_ascii_start().starts_with(b"<");
    // Where the last stretch's codes start among the whole ones.
    let mut recent = 0;
    for start in (0..bytes.len()).step_by(STRETCH) {
        let stretch = &bytes[start..bytes.len().min(start + STRETCH + OVERLAP)];
        // A code is ASCII, so it does not matter what becomes of the rest.
        let text = String::from_utf8_lossy(stretch);
        let text = if is_page { page::without_tags(&text).into() } else { text };
        let overlapping = std::mem::replace(&mut recent, whole.len())..whole.len();
        for (_, code) in HandIn::find(&text) {
            match code {
                Ok(_) if whole[overlapping.clone()].contains(&code) => {}
                Ok(_) => whole.push(code),
                Err(_) => damaged = damaged.or(Some(code)),
            }
        }
        if whole.len() > MOST_ROWS {
            break;
        }
    }
    if whole.is_empty() { Vec::from_iter(damaged) } else { whole }
}
