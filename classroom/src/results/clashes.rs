//! Where the teacher has decided one thing in two ways, in two copies of a mark book or for two codes of one student.

use std::collections::BTreeSet;

use nimbook_widgets::{
    Outline,
    names::date,
    words::{joined, noted},
};

use super::{Results, StudentRow, decimal, seating::own_seat};
use crate::{
    MarkBook,
    items::{self, Listed},
    mark_book::{Choice, Seat, Subject},
};

/// A question for the teacher. Each answer is made of decisions, about a mark book unless said otherwise.
pub(crate) struct Clash<Decision = (Subject, Choice)> {
    pub question: String,
    /// The first is the one that stands meanwhile.
    pub answers: Vec<Answer<Decision>>,
}

pub(crate) struct Answer<Decision> {
    pub label: String,
    pub decisions: Vec<Decision>,
}

impl<Decision> Clash<Decision> {
    /// The question in a sentence, which says which answer stands.
    pub fn reported(self) -> String {
        let mut labels = self.answers.into_iter().map(|answer| answer.label);
        let standing = labels.next().unwrap_or_default();
        say!(clash.reported, question = self.question, standing, others = joined(labels, " / "))
    }

    /// The decisions of one answer, counted through all these questions.
    pub fn settled(clashes: Vec<Self>, place: usize) -> Vec<Decision> {
        let answer = clashes.into_iter().flat_map(|clash| clash.answers).nth(place);
        answer.map(|answer| answer.decisions).unwrap_or_default()
    }
}

impl Results {
    /// A sentence for each thing that has been decided in two ways, which says which of them stands.
    pub fn disagreements(&self, book: &MarkBook, outline: &Outline) -> Vec<String> {
        self.clashes(book, outline).into_iter().map(Clash::reported).collect()
    }

    pub(crate) fn clashes(&self, book: &MarkBook, outline: &Outline) -> Vec<Clash> {
        let items = items::list(&book.assignment, outline);
        let mut clashes: Vec<_> =
            book.disputed().filter_map(|subject| self.of_class(book, &items, subject)).collect();
        for row in &self.rows {
            clashes.extend(of_codes(book, row));
            let marked: BTreeSet<_> = row.overridden.iter().map(|&(_, item)| item).collect();
            clashes.extend(marked.into_iter().filter_map(|item| of_marks(book, &items, row, item)));
        }
        clashes
    }

    /// Marks and picks are not among these: they are asked about a row at a time.
    fn of_class(&self, book: &MarkBook, items: &[Listed<'_>], subject: &Subject) -> Option<Clash> {
        let (question, unsaid) = match *subject {
            Subject::Heading => (say!(clash.heading), String::new()),
            Subject::Roster => (say!(clash.roster), say!(clash.no_roster)),
            Subject::Seat(own) => {
                (say!(clash.seat, name = self.name(book, own)), say!(student.as_matched))
            }
            Subject::Drop(item) => {
                (say!(clash.drop, name = items.get(item as usize)?.name()), say!(clash.count_it))
            }
            Subject::Comment(own, item) => {
                let row = self.rows.iter().find(|row| row.marked_seat() == own);
                let name = row.map_or_else(|| self.name(book, own), |row| row.name.clone());
                let label = &items.get(item as usize)?.label;
                (say!(clash.comment, name, label), say!(clash.no_comment))
            }
            Subject::Pick(..) | Subject::Mark(..) | Subject::Removal(_) => return None,
        };
        let answer = |choice: Choice| {
            let label = match &choice {
                Choice::Heading(due, title, directions) => {
                    let due = due.map_or_else(|| say!(clash.no_date), date);
                    noted([title.clone(), due, directions.clone()])
                }
                Choice::Roster(pupils) => {
                    let names = pupils.iter().map(|pupil| &pupil.name);
                    say!(clash.a_roster, count = pupils.len(), names = crate::names::some(names, 3))
                }
                Choice::Seat(seat) if *subject == Subject::Seat(*seat) => {
                    say!(student.someone_else)
                }
                Choice::Seat(seat) => self.name(book, *seat),
                Choice::Yes => say!(clash.drop_it),
                Choice::Comment(comment, _) if !comment.is_empty() => comment.clone(),
                Choice::Withdrawn | Choice::Mark(_) | Choice::Comment(..) => unsaid.clone(),
            };
            Answer { label, decisions: vec![(subject.clone(), choice)] }
        };
        Some(Clash {
            question,
            answers: book.choices(subject).into_iter().rev().map(answer).collect(),
        })
    }

    fn name(&self, book: &MarkBook, seat: Seat) -> String {
        let mut codes = book.entries.iter().filter_map(|entry| entry.content.as_ref().ok());
        let place = self.rows.iter().position(|row| row.seat == seat);
        match (place, codes.find(|code| own_seat(code) == seat)) {
            (_, Some(code)) => code.name.clone(),
            (Some(place), _) => {
                format!("{} ({})", self.rows[place].name, say!(student.row, number = place + 1))
            }
            _ => say!(clash.unlisted),
        }
    }
}

/// A student's marks may be under several seats, so they can clash though no one decision does.
fn of_marks(
    book: &MarkBook,
    items: &[Listed<'_>],
    row: &StudentRow,
    item: Option<u32>,
) -> Option<Clash> {
    let keys = row.overridden.iter().filter(|key| key.1 == item);
    let subjects: Vec<_> = keys.map(|&(seat, _)| Subject::Mark(seat, item)).collect();
    // Under the last seat, the greatest stands.
    let mut choices = Vec::new();
    for choice in subjects.iter().flat_map(|subject| book.choices(subject)).rev() {
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    let answer = |choice: Choice| Answer {
        label: match choice {
            Choice::Mark(mark) => decimal(mark),
            _ => say!(clash.as_marked),
        },
        decisions: subjects.iter().map(|subject| (subject.clone(), choice.clone())).collect(),
    };
    let question = match item {
        Some(item) => say!(clash.points, name = row.name, label = items.get(item as usize)?.label),
        None => say!(clash.total, name = row.name),
    };
    (choices.len() > 1)
        .then(|| Clash { question, answers: choices.into_iter().map(answer).collect() })
}

fn of_codes(book: &MarkBook, row: &StudentRow) -> Option<Clash> {
    let picked = row.entries.iter().filter(|&&entry| book.picked.contains(&(entry as u32)));
    let picks: Vec<_> =
        picked.map(|&entry| (&book.entries[entry], Subject::pick(&book.entries[entry]))).collect();
    let answer = |label: String, chosen: Option<&Subject>| {
        let choice = |pick| if Some(pick) == chosen { Choice::Yes } else { Choice::Withdrawn };
        Answer {
            label,
            decisions: picks.iter().map(|(_, pick)| (pick.clone(), choice(pick))).collect(),
        }
    };
    let mut answers: Vec<_> =
        picks.iter().map(|(entry, pick)| answer(entry.source.clone(), Some(pick))).collect();
    if picks.iter().any(|(_, pick)| book.choices(pick).len() > 1) {
        answers.push(answer(say!(clash.latest), None));
    }
    (answers.len() > 1).then(|| Clash { question: say!(clash.code, name = row.name), answers })
}
