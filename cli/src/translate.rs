//! `nimbook translate`: starts a PO file, or brings one up to date with the book.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use ferrocat_po::{Header, MsgStr, PoFile, PoItem, SerializeOptions, stringify_po};

use crate::{
    book::{Folder, translation_file},
    site::{Purpose, Site},
    staging,
    translation::{
        BookLanguage, Catalog, Entry, FORMAT, FUZZY, Message, Plurals, interface, is_fuzzy,
        one_line,
    },
};

/// How much alike two passages must be for one's translation to be offered for the other.
const ALIKE: f64 = 0.6;
/// What opens the note that shows a translator how a passage has changed.
const WAS: &str = "The original was: ";

/// Writes the file, and says how it stands.
pub fn run(folder: &Folder, typed: &str) -> Result<String> {
    let (config, plurals) = (folder.config()?, Plurals::of(typed)?);
    let code = &BookLanguage::code_for(folder, &config, typed);
    let path = translation_file(code);
    let old = folder.source(&path)?.map(Catalog::read).transpose()?;
    // A build that has no translations asks for every passage, and fails only if the original would.
    let original = BookLanguage::original_of(&config);
    let mut messages = Vec::new();
    if *code != original.code {
        let asking = BookLanguage { is_original: false, ..original };
        let site = Site::in_language(folder, Purpose::Editing, &asking, &[])?;
        messages.extend(site.coverage.into_iter().flat_map(|coverage| coverage.messages));
    }
    messages.retain(|message| !message.is_of_interface);
    messages.extend(interface::messages().into_iter().map(|(_, message)| message));

    let mut file = merged(&messages, old.as_ref(), code, plurals.forms().len());
    let title = config.book.title.unwrap_or_default();
    let headers = [
        ("Project-Id-Version", title.as_str()),
        ("Language", &code.replace('-', "_")),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
        ("Plural-Forms", &plurals.header()),
        FORMAT,
    ];
    for (key, value) in headers {
        if file.headers.iter().all(|header| header.key != key) {
            file.headers.push(Header { key: key.into(), value: value.into() });
        }
    }
    // One line a passage, so that a correction changes one line.
    let text =
        stringify_po(&file, &SerializeOptions { fold_length: 0, ..SerializeOptions::default() });
    staging::write_file(&folder.root().join(&path), text.as_bytes())?;

    let current = || file.items.iter().filter(|item| !item.obsolete);
    let fuzzy = current().filter(|item| is_fuzzy(item)).count();
    let empty = current().filter(|item| item.msgstr.iter().all(String::is_empty)).count();
    let (name, all) = (folder.name(&path), current().count());
    Ok(format!(
        "Wrote {name}. Of its {all} passages, {empty} need translating and {fuzzy} checking."
    ))
}

/// An entry for each message. No translation is lost: one whose original has changed is offered
/// for the likest new passage, and otherwise kept at the end.
fn merged(messages: &[Message], old: Option<&Catalog>, code: &str, forms: usize) -> PoFile {
    let key = |context: &Option<String>, original: &str| (context.clone(), original.to_owned());
    let wanted = BTreeSet::from_iter(messages.iter().map(|it| key(&it.context, &it.original)));
    let entries = old.into_iter().flat_map(|old| &old.entries);
    let (kept, mut gone): (Vec<_>, Vec<_>) =
        entries.partition(|it| wanted.contains(&key(&it.item.msgctxt, &it.item.msgid)));
    // Of two entries for one passage, the later in this order stands.
    let (obsolete, current): (Vec<_>, Vec<_>) = kept.into_iter().partition(|it| it.item.obsolete);
    let kept =
        obsolete.into_iter().chain(current).map(|it| (key(&it.item.msgctxt, &it.item.msgid), it));
    let kept = BTreeMap::from_iter(kept);
    gone.retain(|entry| entry.is_translated());

    let (mut items, mut places) = (Vec::<PoItem>::new(), BTreeMap::<_, usize>::new());
    for message in messages {
        let key = key(&message.context, &message.original);
        if let Some(&place) = places.get(&key) {
            let references = &mut items[place].references;
            references.extend(Some(message.file.clone()).filter(|it| !references.contains(it)));
            continue;
        }
        let shipped = || Some(interface::built_in(code, message)?.1);
        let mut item = match kept.get(&key).copied().or_else(shipped) {
            Some(entry) => entry.item.clone(),
            None => likest(message, &mut gone).unwrap_or_default(),
        };
        let needs_checking = is_fuzzy(&item);
        item.extracted_comments.retain(|note| needs_checking && note.starts_with(WAS));
        item.extracted_comments.splice(..0, Some(message.note.clone()).filter(|it| !it.is_empty()));
        let mut words = item.msgstr.into_vec();
        item.msgstr = match message.plural {
            Some(_) => {
                words.resize(forms.max(words.len()), words.last().cloned().unwrap_or_default());
                MsgStr::Plural(words)
            }
            None => MsgStr::Singular(words.pop().unwrap_or_default()),
        };
        places.insert(key.clone(), items.len());
        items.push(PoItem {
            msgctxt: key.0,
            msgid: key.1,
            msgid_plural: message.plural.clone(),
            references: Vec::from_iter(Some(message.file.clone()).filter(|it| !it.is_empty())),
            obsolete: false,
            nplurals: forms,
            ..item
        });
    }
    items.extend(gone.iter().map(|it| PoItem {
        obsolete: true,
        references: Vec::new(),
        ..it.item.clone()
    }));
    PoFile { items, ..old.map(|old| old.head.clone()).unwrap_or_default() }
}

/// Takes the entry whose original is most like a new message's, and marks it for checking.
fn likest(message: &Message, gone: &mut Vec<&Entry>) -> Option<PoItem> {
    let likeness = |entry: &Entry| match entry.item.msgctxt == message.context {
        true if message.is_of_interface => 1.0,
        true => strsim::sorensen_dice(&entry.item.msgid, &message.original),
        false => 0.0,
    };
    let measured = gone.iter().map(|entry| likeness(entry)).enumerate();
    let (place, _) = measured.filter(|&(_, it)| it >= ALIKE).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let entry = gone.remove(place);
    let (mut item, was) = (entry.item.clone(), |text| format!("{WAS}{}", one_line(text)));
    if !is_fuzzy(&item) {
        item.flags.push(FUZZY.into());
        item.extracted_comments = vec![was(&entry.item.msgid)];
    } else if item.extracted_comments.contains(&was(&message.original)) {
        // The original has been changed back.
        item.flags.retain(|flag| flag != FUZZY);
    }
    Some(item)
}
