//! Takes in links, class lists, hand-ins and saved mark books.

use nimbook_course::{Assignment, Shelf};
use nimbook_widgets::{Action, File, words::paragraph};

use super::{Marking, key};
use crate::{
    MarkBook,
    intake::{self, CodePage, Trouble},
    read_link,
    roster::{self, Refusal},
};

fn file(name: String, text: &str) -> File {
    File { name, size: text.len() as u64, bytes: Some(text.into()) }
}

impl Marking {
    /// Says whether the mark book may have changed.
    pub(super) fn gather(&mut self, action: &Action, shelf: &Shelf) -> Result<bool, String> {
        match (action, action.command()) {
            (Action::Set { name, value }, _) => {
                let fields = [
                    ("link", &mut self.link),
                    ("pasted", &mut self.pasted),
                    ("pasted-roster", &mut self.pasted_roster),
                    ("mark", &mut self.typed_mark),
                ];
                fields
                    .into_iter()
                    .filter(|(field, _)| field == name)
                    .for_each(|(_, text)| value.clone_into(text));
                return Ok(false);
            }
            (Action::Visit(fragment), _) if fragment.contains('=') => {
                self.set(read_link(fragment)?, shelf)
            }
            (Action::Submit, _) if !self.is_set() => self.set(read_link(&self.link)?, shelf),
            (Action::Files(field, files), _) => self.take_all(field, files, shelf),
            (_, ("add", _)) if self.pasted.trim().is_empty() => {
                return Err(say!(mark.nothing_pasted));
            }
            (_, ("add", _)) => {
                self.news =
                    self.take("hand-ins", &file(say!(mark.pasted_text), &self.pasted), shelf)?;
                self.pasted.clear();
            }
            (_, ("add-roster", _)) => {
                self.news =
                    self.take_roster(&file(say!(mark.pasted_text), &self.pasted_roster), None)?;
                self.pasted_roster.clear();
            }
            (_, ("code-page", page)) => {
                let Some((file, _)) = self.unsure.take() else { return Ok(false) };
                self.news = self.take_roster(&file, CodePage::BOTH.get(page).copied())?;
            }
            (_, ("no-roster", _)) => self.book.roster.clear(),
            (_, ("demonstrate", _)) => {
                self.show(MarkBook::new(read_link(include_str!(
                    "../../../tests/sample-class/assignment.txt"
                ))?));
                let hand_ins = file(
                    "hand-ins.csv".into(),
                    include_str!("../../../tests/sample-class/hand-ins.csv"),
                );
                self.take_all(
                    "",
                    &[
                        hand_ins,
                        file(
                            "roster.csv".into(),
                            include_str!("../../../tests/sample-class/roster.csv"),
                        ),
                    ],
                    shelf,
                );
                self.news = say!(mark.made_up);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Turns to an assignment's mark book, with anything that was added while there was none.
    fn set(&mut self, assignment: Assignment, shelf: &Shelf) {
        let early =
            if self.is_set() { MarkBook::default() } else { std::mem::take(&mut self.book) };
        let mut book: MarkBook = shelf.get(&key(assignment.id())).unwrap_or_default();
        book.assignment = assignment;
        self.problem = book.add(early.entries).err();
        if !early.roster.is_empty() {
            book.roster = early.roster;
        }
        self.link.clear();
        self.show(book);
    }

    /// One file that is refused does not stop the others.
    fn take_all(&mut self, field: &str, files: &[File], shelf: &Shelf) {
        let (mut news, mut problems, before) = (Vec::new(), Vec::new(), self.book.entries.len());
        for file in files {
            match self.take(field, file, shelf) {
                Ok(taken) => news.push(taken),
                Err(cause) => problems.push(say!(mark.refused, name = file.name, cause)),
            }
        }
        self.news = if news.len() > 4 {
            say!(
                mark.added_many,
                files = news.len(),
                count = self.book.entries.len().saturating_sub(before)
            )
        } else {
            paragraph(news)
        };
        self.problem = Some(paragraph(problems)).filter(|problems| !problems.is_empty());
    }

    /// Takes a file as what it is. `field` is the picker that it came through, or nothing if it was dropped.
    fn take(&mut self, field: &str, file: &File, shelf: &Shelf) -> Result<String, String> {
        let (name, text) = (&file.name, file.text()?);
        if let Some(book) = MarkBook::open(&text) {
            self.show(book?);
            return Ok(say!(mark.opened, name));
        }
        if field == "roster" {
            return self.take_roster(file, None);
        }
        let entries = intake::read(name, file.contents()?)?;
        if entries.iter().all(|entry| entry.content == Err(Trouble::NoCode)) {
            if let Some(assignment) = Assignment::from_link(&text).ok().filter(|_| !self.is_set()) {
                self.set(assignment, shelf);
                return Ok(say!(mark.opened, name));
            }
            let is_table = [".csv", ".tsv", ".xlsx"]
                .iter()
                .any(|extension| name.to_lowercase().ends_with(extension));
            if is_table && self.book.roster.is_empty() {
                return self.take_roster(file, None);
            }
        }
        Ok(say!(mark.added, name, count = self.book.add(entries)?))
    }

    fn take_roster(&mut self, file: &File, page: Option<CodePage>) -> Result<String, String> {
        match roster::read(file.contents()?, page, &self.book.entries) {
            Ok(pupils) => self.book.roster = pupils,
            Err(Refusal::Unreadable(cause)) => return Err(cause),
            Err(Refusal::Ambiguous(readings)) => {
                self.unsure = Some((file.clone(), readings));
                return Ok(String::new());
            }
        }
        Ok(say!(mark.roster_read, name = file.name, count = self.book.roster.len()))
    }
}
