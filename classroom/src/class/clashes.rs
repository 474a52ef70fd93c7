//! Where two copies of a class have decided one thing in two ways.

use nimbook_widgets::words::noted;

use super::{Choice, Class, Subject};
use crate::{
    mark_book::Seat,
    results::{Answer, Clash, decimal},
};

impl Class {
    /// `title` names an assignment, and `writer` the student of a code's own seat.
    pub(crate) fn clashes(
        &self,
        title: &dyn Fn(u32) -> String,
        writer: &dyn Fn(Seat) -> Option<String>,
    ) -> Vec<Clash<(Subject, Choice)>> {
        let name = |seat| match self.choice(Subject::Member(seat)) {
            Choice::Member(_, person) => person.pupil.name.clone(),
            _ => writer(seat).unwrap_or_else(|| say!(clash.unlisted)),
        };
        let question = |subject| match subject {
            Subject::Name => say!(clash.class_name),
            Subject::LatePenalty => say!(clash.late_penalty),
            Subject::Member(seat) => say!(clash.member, name = name(seat)),
            Subject::Left(seat) => say!(clash.left, name = name(seat)),
            Subject::Match(own) => say!(clash.seat, name = name(own)),
            Subject::Assignment(id) => say!(clash.assignment, title = title(id)),
            Subject::Weight(id) => say!(clash.weight, title = title(id)),
            Subject::Standing(id, seat) => {
                say!(clash.standing, title = title(id), name = name(seat))
            }
        };
        let label = |subject, choice: &Choice| match (subject, choice) {
            (Subject::Weight(_), &Choice::Number(weight)) => decimal(weight),
            (_, Choice::Number(percent)) => say!(term.percent, percent),
            (_, Choice::Text(text)) => text.clone(),
            (_, Choice::Member(_, person)) => {
                let pupil = &person.pupil;
                noted(
                    [&pupil.name, &pupil.email, &pupil.username, &pupil.id_number]
                        .map(String::clone),
                )
            }
            (_, Choice::Seat(seat)) if subject == Subject::Match(*seat) => {
                say!(student.someone_else)
            }
            (_, &Choice::Seat(seat)) => name(seat),
            (_, Choice::Standing(standing)) => standing.name(),
            (_, Choice::Yes | Choice::Assignment(..)) => say!(clash.yes),
            (Subject::Match(_), Choice::Withdrawn) => say!(student.as_matched),
            (Subject::Standing(..), Choice::Withdrawn) => say!(counting.as_it_came),
            (Subject::Member(_), Choice::Withdrawn) => say!(clash.no_member),
            (_, Choice::Withdrawn) => say!(clash.no),
        };
        let disputed = self.records.iter().filter(|(_, record)| !record.is_plain());
        let clashes = disputed.filter_map(|(&subject, record)| {
            let mut answers = Vec::<Answer<_>>::new();
            for choice in record.choices().into_iter().rev() {
                // Two that differ only in their order are not worth a question.
                let label = label(subject, choice);
                if answers.iter().all(|answer| answer.label != label) {
                    answers.push(Answer { label, decisions: vec![(subject, choice.clone())] });
                }
            }
            (answers.len() > 1).then(|| Clash { question: question(subject), answers })
        });
        clashes.collect()
    }
}
