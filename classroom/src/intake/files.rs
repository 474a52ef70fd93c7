//! Sends each file to the reader for its kind, and likewise the files within it.

use nimbook_course::HandIn;
use nimbook_widgets::File;

use super::{
    CodeError, MOST_ROWS, Sender, Submission,
    archive::{Archive, Room},
    encoding, form,
    kind::Kind,
    letters, long,
    mail::{self, Mail},
    page, platform,
    refusal::Refusal,
    table, workbook,
};

/// How deep files may lie within files: a document, in a zip, in an e-mail, in a mailbox, in a zip.
const DEEPEST: usize = 4;

type Entries = Result<Vec<Submission>, Refusal>;

/// Where a file came from.
struct Origin {
    source: String,
    sender: Sender,
    depth: usize,
}

impl Origin {
    /// The origin of a file within this one, which is from the same sender unless it has its own.
    fn inner(&self, name: &str, sender: Option<Sender>) -> Self {
        let sender = sender.unwrap_or_else(|| self.sender.clone());
        Self { source: format!("{}: {name}", self.source), sender, depth: self.depth + 1 }
    }

    /// The entry for a file that was not read. A [`CodeError`] is stored and has no place for a cause.
    fn refused(&self, refusal: Refusal) -> Submission {
        let source = format!("{}: {}", self.source, String::from(refusal).trim_end_matches('.'));
        Submission::without_code(source, self.sender.clone())
    }

    fn long_text(&self, bytes: &[u8]) -> Vec<Submission> {
        let entry = |code| Submission::new(self.source.clone(), self.sender.clone(), code);
        long::codes(bytes).into_iter().map(entry).collect()
    }
}

pub fn read(name: &str, bytes: &[u8]) -> Entries {
    let sender = platform::submitter(name).unwrap_or_default();
    in_file(&Origin { source: name.into(), sender, depth: 0 }, Ok(bytes), &mut Room::new())
}

/// At least one entry. Only a limit, or damage to the outermost file, refuses everything.
fn in_file(origin: &Origin, bytes: Result<&[u8], Refusal>, room: &mut Room) -> Entries {
    let mut entries = match bytes.and_then(|bytes| by_kind(origin, bytes, room)) {
        Ok(entries) => entries,
        Err(refusal) if refusal.is_kind() => {
            let searched = bytes.ok().filter(|_| refusal.may_hold_text());
            let mut whole = origin.long_text(searched.unwrap_or_default());
            whole.retain(|entry| entry.content.is_ok());
            if whole.is_empty() { vec![origin.refused(refusal)] } else { whole }
        }
        Err(refusal) if refusal.is_limit() || origin.depth == 0 => return Err(refusal),
        Err(refusal) => vec![origin.refused(refusal)],
    };
    if entries.is_empty() {
        entries.push(Submission::without_code(origin.source.clone(), origin.sender.clone()));
    }
    within_limit(entries)
}

fn within_limit(entries: Vec<Submission>) -> Entries {
    if entries.len() > MOST_ROWS { Err(Refusal::TooManyRows) } else { Ok(entries) }
}

fn has_code(entry: &Submission) -> bool {
    entry.content != Err(CodeError::NoCode)
}

fn by_kind(origin: &Origin, bytes: &[u8], room: &mut Room) -> Entries {
    if origin.depth > DEEPEST {
        return Err(Refusal::TooDeep);
    }
    match Kind::of(bytes, room)? {
        Kind::Archive(archive) => in_archive(origin, archive, room),
        Kind::Workbook(format) => {
            let sheets = workbook::sheets(bytes, format, room)?;
            let sheets = sheets.iter().map(|sheet| form::entries(&origin.source, &sheet.rows));
            Ok(sheets.filter(|entries| entries.iter().any(has_code)).flatten().collect())
        }
        Kind::Document(xml) => in_text(origin, &xml, room),
        Kind::Text => in_text(origin, bytes, room),
    }
}

fn in_archive(origin: &Origin, mut archive: Archive<'_>, room: &mut Room) -> Entries {
    let (files, mut entries) = (archive.files()?, Vec::new());
    let are_anonymous = platform::are_anonymous(files.iter().map(|(_, path)| path.as_str()));
    for (index, path) in files {
        let member = origin.inner(&path, platform::submitter(&path).filter(|_| !are_anonymous));
        let bytes = archive.read(index, room);
        entries.extend(in_file(&member, bytes.as_deref().map_err(|&refusal| refusal), room)?);
        entries = within_limit(entries)?;
    }
    Ok(entries)
}

fn in_mailbox(origin: &Origin, messages: &[Vec<u8>], room: &mut Room) -> Entries {
    let mut entries = Vec::new();
    for (number, message) in (1..).zip(messages) {
        let origin = origin.inner(&say!(intake.message, number), None);
        entries.extend(in_file(&origin, Ok(message), room)?);
        entries = within_limit(entries)?;
    }
    Ok(entries)
}

fn in_mail(origin: &Origin, mail: &Mail<'_>, room: &mut Room) -> Entries {
    let sender = mail.sender().unwrap_or_else(|| origin.sender.clone());
    let mut entries = mail.entries(&origin.source, &sender);
    for (name, bytes) in mail.attachments() {
        let mut attached = in_file(&origin.inner(&name, Some(sender.clone())), Ok(bytes), room)?;
        // A student who both pastes and attaches a code has handed it in once.
        attached.retain(|new| {
            new.content.is_err() || entries.iter().all(|old| old.content != new.content)
        });
        entries.extend(attached);
        entries = within_limit(entries)?;
    }
    if entries.iter().any(has_code) {
        // The picture in a signature is no failed hand-in.
        entries.retain(|entry| has_code(entry) || entry.sender != sender);
    } else if entries.is_empty() {
        entries.push(Submission::without_code(origin.source.clone(), sender));
    }
    Ok(entries)
}

fn in_text(origin: &Origin, bytes: &[u8], room: &mut Room) -> Entries {
    // Only a member of a zip can be so long.
    if bytes.len() as u64 > File::LARGEST {
        return Ok(origin.long_text(bytes));
    }
    let messages = mail::in_mailbox(bytes);
    if !messages.is_empty() {
        return in_mailbox(origin, &messages, room);
    }
    if let Some(mail) = Mail::parse(bytes) {
        return in_mail(origin, &mail, room);
    }
    let mut chosen = encoding::guess(bytes);
    if encoding::is_legacy(chosen) {
        // Codes read alike in every encoding, and the names in them show how to read the senders'.
        let codes = HandIn::find(&String::from_utf8_lossy(bytes));
        let names = codes.iter().filter_map(|(_, code)| Some(code.as_ref().ok()?.name.as_str()));
        chosen = encoding::matching(bytes, &Vec::from_iter(names));
    }
    let (text, ..) = chosen.decode(bytes);
    let text = if page::is_page(&text) { page::without_tags(&text).into() } else { text };
    in_table_or_letters(origin, &text)
}

fn in_table_or_letters(Origin { source, sender, .. }: &Origin, text: &str) -> Entries {
    let is_named = [".csv", ".tsv"].iter().any(|ending| source.to_lowercase().ends_with(ending));
    let rows = match table::delimited(text) {
        Err(refusal) if is_named => return Err(refusal),
        rows => rows.unwrap_or_default(),
    };
    let width = rows.last().map_or(0, |row| row.cells.len());
    let is_even = width > 1
        && rows.iter().filter(|row| row.cells.len() == width).count() * 3 > rows.len() * 2;
    let is_table = (is_named || is_even) && sender.name.is_empty();
    let tabled = if is_table { form::entries(source, &rows) } else { Vec::new() };
    let whole = |entries: &[Submission]| entries.iter().filter(|it| it.content.is_ok()).count();
    if !tabled.is_empty() && whole(&tabled) == tabled.len() {
        return Ok(tabled);
    }
    // A letter can look like a table, and then its code is cut at the end of a line.
    let loose = letters::entries(source, sender, text);
    Ok(if !tabled.is_empty() && whole(&tabled) >= whole(&loose) { tabled } else { loose })
}
