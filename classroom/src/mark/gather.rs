//! Takes in links, class lists, hand-ins and saved mark books.

use nimbook_course::{Assignment, Store};
use nimbook_widgets::{Action, File, words::paragraph};

use super::{Marking, store::stored};
use crate::{
    MarkBook,
    intake::{self, CodeError, CodePage},
    mark_book::{Choice, Subject},
    read_link,
    roster::{self, RosterError},
};

fn file(name: String, text: &str) -> File {
    File { name, size: text.len() as u64, bytes: Some(text.into()) }
}

fn made_up_class() -> Result<MarkBook, String> {
    let mut book =
        MarkBook::new(read_link(include_str!("../../../tests/sample-class/assignment.txt"))?);
    book.add(intake::read(
        "hand-ins.csv",
        include_bytes!("../../../tests/sample-class/hand-ins.csv"),
    )?)?;
    book.roster = roster::read(include_bytes!("../../../tests/sample-class/roster.csv"), None, &[])
        .unwrap_or_default();
    Ok(book)
}

impl Marking {
    /// Says whether the mark book may have changed.
    pub(super) fn gather(&mut self, action: &Action, store: &mut Store) -> Result<bool, String> {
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
                self.set(read_link(fragment)?, store)?
            }
            (Action::Submit, _) if !self.is_set() => self.set(read_link(&self.link)?, store)?,
            (Action::Files(field, files), _) => self.take_all(field, files, store),
            (_, ("add", _)) if self.pasted.trim().is_empty() => {
                return Err(say!(mark.nothing_pasted));
            }
            (_, ("add", _)) => {
                self.take_all("hand-ins", &[file(say!(mark.pasted_text), &self.pasted)], store);
                if self.problem.is_none() {
                    self.pasted.clear();
                }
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
            (_, ("demonstrate", _)) => {
                self.bring_in(made_up_class()?, store)?;
                self.news = say!(mark.made_up);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Turns to an assignment's mark book, which takes its title, date and directions from the link.
    fn set(&mut self, assignment: Assignment, store: &mut Store) -> Result<(), String> {
        let heading = Choice::heading(&assignment);
        let mut book = stored(store, assignment.id()).unwrap_or_else(|| MarkBook::new(assignment));
        // A reload gives the same link again, and that settles no clash.
        if Choice::heading(&book.assignment) != heading {
            book.decide(Subject::Heading, heading);
        }
        self.turn_to(book, store)?;
        self.link.clear();
        Ok(())
    }

    /// One file that is refused does not stop the others. Mark books come first, so that the rest go into them.
    fn take_all(&mut self, field: &str, files: &[File], store: &mut Store) {
        let (mut news, mut problems, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let refused = |file: &File, cause| say!(mark.refused, name = file.name, cause);
        for file in files {
            match MarkBook::from_file(file).map(|book| self.bring_in(book?, store)) {
                Some(Ok(true)) => news.push(say!(mark.merged, name = file.name)),
                Some(Ok(false)) => news.push(say!(mark.opened, name = file.name)),
                Some(Err(cause)) => problems.push(refused(file, cause)),
                None => others.push(file),
            }
        }
        let (mut taken, before) = (Vec::new(), self.book.entries.len());
        for file in others {
            match self.take(field, file, store) {
                Ok(sentence) => taken.push(sentence),
                Err(cause) => problems.push(refused(file, cause)),
            }
        }
        if taken.len() > 4 {
            let count = self.book.entries.len().saturating_sub(before);
            taken = vec![say!(mark.added_many, files = taken.len(), count)];
        }
        self.news = paragraph(news.into_iter().chain(taken));
        self.problem = Some(paragraph(problems)).filter(|problems| !problems.is_empty());
    }

    /// Takes a file as what it is. `field` is the picker that it came through, or nothing if it was dropped.
    fn take(&mut self, field: &str, file: &File, store: &mut Store) -> Result<String, String> {
        let (name, text) = (&file.name, file.text()?);
        if field == "roster" {
            return self.take_roster(file, None);
        }
        let entries = intake::read(name, file.contents()?)?;
        if entries.iter().all(|entry| entry.content == Err(CodeError::NoCode)) {
            if let Some(assignment) = Assignment::from_link(&text).ok().filter(|_| !self.is_set()) {
                self.set(assignment, store)?;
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
            Ok(pupils) => self.book.decide(Subject::Roster, Choice::Roster(pupils)),
            Err(RosterError::Unreadable(cause)) => return Err(cause),
            Err(RosterError::Ambiguous(readings)) => {
                self.unsure = Some((file.clone(), readings));
                return Ok(String::new());
            }
        }
        Ok(say!(mark.roster_read, name = file.name, count = self.book.roster.len()))
    }
}
