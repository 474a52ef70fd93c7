//! Long class lists whose names share words.

use allocation_counter::measure;
use nimbook_classroom::{
    MarkBook, Marks, Results,
    intake::{Sender, Submission},
    roster::Pupil,
};
use nimbook_engine::Random;

use crate::{assignment, hand_in};

/// A made-up word of eight letters.
fn word(seed: u64) -> String {
    let mut random = Random::new(seed);
    (0..8).map(|_| char::from(b'a' + random.below(26) as u8)).collect()
}

fn book(listed: impl Iterator<Item = String>, typed: impl Iterator<Item = String>) -> MarkBook {
    let mut book = MarkBook::new(assignment());
    book.roster = listed.map(|name| Pupil { name, ..Pupil::default() }).collect();
    let entry = |name: String| Submission {
        source: String::new(),
        sender: Sender::default(),
        content: Ok(hand_in(&book.assignment, &name)),
    };
    book.entries = typed.map(entry).collect();
    book
}

#[test]
fn four_times_the_names_take_about_four_times_the_work() {
    let work = |count: u64| {
        let name = |seed| format!("Nguyen Van {}", word(seed));
        let book = book((0..count).map(name), (0..count).map(|seed| name(seed) + "x"));
        let marks = Marks::of(&book);
        measure(|| drop(Results::new(&book, &marks))).count_total
    };
    let (few, many) = (work(350), work(1400));
    assert!(many < 5 * few, "{few} {many}");
}

#[test]
fn a_slip_is_still_recognised_among_many_who_share_a_word() {
    let cases = [
        ("Nguyen Katalin", "Nguyen Ktaalin"),
        ("Nguyen Margaret", "Nguyen Nargret"),
        ("Nguyen Benedek", "Ben Nguyen"),
        ("Nguyen Sam", "Nguyen Samantha"),
        ("Nguyen Thi Lan", "Nguyen Lan"),
        ("Nguyen Oskar", "Nguyen Oscar Wilhelm"),
        ("Nguyen Bartholomew-Maximilianus", "Nguyen Bartolomew Maksimilianos"),
    ];
    let others = (0..400).map(|seed| format!("Nguyen {}", word(seed)));
    let book = book(
        others.chain(cases.map(|(listed, _)| listed.into())),
        cases.iter().map(|&(_, typed)| typed.into()),
    );
    let results = Results::new(&book, &Marks::of(&book));
    for (entry, (listed, _)) in cases.into_iter().enumerate() {
        let fate = results.fate(&book, entry).unwrap_or_default();
        assert!(fate.contains(listed), "{listed}: {fate}");
    }
}
