//! The hand-ins in running text, such as a pasted thread of e-mails.

use nimbook_course::HandIn;

use super::{MOST_ROWS, Sender, Submission, cell, headings};
use crate::names;

/// The last `From:` line before a code gives its sender.
pub fn entries(source: &str, sender: &Sender, text: &str) -> Vec<Submission> {
    let (mut entries, mut sender, mut end) = (Vec::new(), sender.clone(), 0);
    let mut codes = HandIn::find(text).into_iter().take(MOST_ROWS + 1).peekable();
    // The letter that has had no code so far.
    let mut empty = None;
    for (line, words) in (1..).zip(text.split_inclusive('\n')) {
        let source = || say!(intake.line, source, line);
        let header = words.trim_start_matches(['>', ' ']);
        if let Some((label, from)) = header.split_once([':', '：'])
            && headings::is_from(label.trim_end())
        {
            let name = from.split(['<', '[']).next().filter(|name| !name.contains('@'));
            let name = names::tidy(&name.unwrap_or_default().replace('"', ""));
            sender = Sender { name, email: address(from) };
            entries.extend(empty.replace(Submission::without_code(source(), sender.clone())));
        } else if header.trim_end().ends_with("wrote:") {
            // What follows is quoted from someone else.
            sender = Sender { name: String::new(), email: address(header) };
        }
        end += words.len();
        while let Some((_, code)) = codes.next_if(|(start, _)| *start < end) {
            entries.push(Submission::new(source(), sender.clone(), code));
            empty = None;
        }
    }
    entries.extend(empty);
    entries
}

fn address(text: &str) -> String {
    cell::address(text).unwrap_or_default().to_lowercase()
}
