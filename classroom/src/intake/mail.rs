//! Saved e-mails, taken apart by `mail-parser`.

use mail_parser::{
    HeaderName, Message, MessageParser, MessagePart, MimeHeaders, mailbox::mbox::MessageIterator,
};

use super::{CodeError, MOST_ROWS, Sender, Submission, letters, page};
use crate::names;

pub struct Mail<'a>(Message<'a>);

/// The messages of an mbox file, or none if this is not one.
pub fn in_mailbox(bytes: &[u8]) -> Vec<Vec<u8>> {
    if !bytes.starts_with(b"From ") {
        return Vec::new();
    }
    let messages = MessageIterator::new(bytes).flatten().take(MOST_ROWS + 1);
    let messages = Vec::from_iter(messages.map(|message| message.unwrap_contents()));
    if messages.first().is_some_and(|first| is_mail(first)) { messages } else { Vec::new() }
}

/// A pasted thread also begins with `From:`, but it lacks the headers that only programs read.
fn is_mail(bytes: &[u8]) -> bool {
    use HeaderName::{ContentTransferEncoding, ContentType, MessageId, MimeVersion, Received};
    let label = bytes.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let has_a_programs_header = |message: Message<'_>| {
        let names = [ContentTransferEncoding, ContentType, MessageId, MimeVersion, Received];
        message.headers().iter().any(|header| names.contains(&header.name))
    };
    bytes.get(label.count()) == Some(&b':')
        && MessageParser::default().parse_headers(bytes).is_some_and(has_a_programs_header)
}

impl<'a> Mail<'a> {
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        is_mail(bytes).then(|| MessageParser::default().parse(bytes).map(Self))?
    }

    pub fn sender(&self) -> Option<Sender> {
        let from = self.0.from()?.first()?;
        let name = from.name().filter(|name| !name.contains('@')).unwrap_or_default();
        let email = from.address().unwrap_or_default().to_lowercase();
        Some(Sender { name: names::tidy(name), email })
    }

    /// The codes in the body. It may be there twice, as plain text and as HTML.
    pub fn entries(&self, source: &str, sender: &Sender) -> Vec<Submission> {
        let codes = |parts: &mut dyn Iterator<Item = &MessagePart<'_>>| {
            let text = Vec::from_iter(parts.filter_map(text)).join("\n");
            let mut entries = letters::entries(source, sender, &text);
            // A reply quotes the teacher's own letter.
            entries.retain(|entry| entry.content != Err(CodeError::NoCode));
            entries
        };
        let plain = codes(&mut self.0.text_bodies());
        if plain.iter().any(|entry| entry.content.is_ok()) {
            return plain;
        }
        let html = codes(&mut self.0.html_bodies());
        if html.is_empty() { plain } else { html }
    }

    /// The name and bytes of each attachment.
    pub fn attachments(&self) -> impl Iterator<Item = (String, &[u8])> {
        (1..).zip(self.0.attachments()).map(|(number, part)| {
            let name = part.attachment_name().map(str::to_owned);
            (name.unwrap_or_else(|| say!(intake.attachment, number)), part.contents())
        })
    }
}

fn text(part: &MessagePart<'_>) -> Option<String> {
    let text = part.text_contents().filter(|_| part.is_text())?;
    Some(if part.is_text_html() { page::without_tags(text) } else { text.to_owned() })
}
