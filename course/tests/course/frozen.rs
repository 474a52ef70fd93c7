//! What each version wrote. These files never change: every later release must open them whole.
#![allow(deprecated, reason = "the released methods must go on giving these answers")]

use nimbook_course::{
    Assignment, HandIn, Shelf, Skill, Task,
    homework::{Homework, Student},
    progress::{self, Entry, Place, Practice},
    token,
};
use nimbook_engine::{Ending, Level, games::own::Design};

use crate::{assignment, codes::hand_in};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../../../tests/frozen/1/", $name))
    };
}

fn codes(text: &str) -> Vec<HandIn> {
    HandIn::find(text).into_iter().map(|(_, code)| code.expect("a whole code")).collect()
}

fn marks(link: &str, code: &HandIn) -> String {
    let set = Assignment::from_link(link).expect("a whole link");
    assert!(code.answers(&set));
    let tasks: Vec<Task> =
        set.items.iter().map(|item| item.task_for(set.seed(&code.name))).collect();
    let points = tasks.iter().zip(&code.work).map(|(task, work)| match work.is_begun() {
        true => work.points(task).to_string(),
        false => "-".into(),
    });
    format!("{} {:08x} {}\n", code.name, token::digest(&tasks), points.collect::<String>())
}

fn storage(listing: &str) -> Shelf {
    let lines = listing.lines().filter_map(|line| line.strip_prefix("nimbook:/:"));
    lines
        .filter_map(|line| line.split_once(' '))
        .map(|(key, text)| (key.into(), text.into()))
        .collect()
}

#[test]
fn every_kind_game_and_ending_of_version_one_marks_the_same() {
    let sets = [
        (sample!("link-every-kind.txt"), sample!("codes-every-kind.txt")),
        (sample!("link-whole-book.txt"), sample!("code-whole-book.txt")),
        (sample!("link-whole-book.txt"), sample!("suspend-data.txt")),
    ];
    let marked =
        sets.iter().flat_map(|(link, text)| codes(text).into_iter().map(|code| marks(link, &code)));
    let marked = marked.collect::<String>();
    assert_eq!(marked, sample!("marks.txt"));
}

#[test]
fn the_whole_books_progress_of_version_one_opens_from_a_file_and_from_storage() {
    let mut restored = Shelf::default();
    assert_eq!(progress::restore(&mut restored, sample!("progress.txt")), Ok(129));
    let ids = || {
        sample!("progress.txt")
            .lines()
            .filter_map(|line| line.strip_prefix("exercise/")?.split(' ').next())
    };
    // In storage, homework has since done one more.
    for (shelf, done) in [(restored, 117), (storage(sample!("storage.txt")), 118)] {
        assert_eq!(progress::tally(&shelf, ids()), (done, 129));
        assert!(
            ids().all(
                |id| Entry::load(&shelf, id).is_some_and(|entry| entry.task.validate().is_ok())
            )
        );
        assert_eq!(Place::load(&shelf).unwrap().page, "splitting.html");
        assert_eq!(
            [Skill::Binary, Skill::NimSum].map(|skill| Practice::load(&shelf, skill).count),
            [10, 3]
        );
        assert_eq!(progress::strength(&shelf, Skill::Binary, [].into_iter()), Some(93));
        assert!(progress::has_beaten(&shelf, Level::Beginner, Ending::Normal));
    }
}

#[test]
fn each_students_homework_in_version_one_storage_gives_the_code_that_it_gave() {
    let mut shelf = storage(sample!("storage.txt"));
    assert!(!shelf.sweep());
    assert_eq!(Homework::current(&shelf).unwrap().score(&shelf), (44, 516));
    let [every, whole] =
        [sample!("codes-every-kind.txt"), sample!("code-whole-book.txt")].map(codes);
    for code in [&every[1], &every[3], &whole[0]] {
        let homework = Student::named(&shelf, &code.name).unwrap().homework(&shelf);
        assert_eq!(&homework[0].hand_in(&shelf, code.made), code);
    }
}

#[test]
fn a_version_one_link_and_code_open_and_mark_as_they_always_have() {
    let set = Assignment::from_link(include_str!("../frozen/link-1.txt")).unwrap();
    let code = HandIn::find(include_str!("../frozen/code-1.txt")).remove(0).1.unwrap();
    assert!(set == assignment() && code == hand_in() && code.answers(&set));
    let points = set
        .items
        .iter()
        .zip(&code.work)
        .map(|(item, work)| work.points(&item.task_for(set.seed(&code.name))).to_string());
    assert_eq!(points.collect::<String>(), "0320402043004320432003204");
}

#[test]
fn version_one_progress_opens_whole() {
    let mut shelf = Shelf::default();
    assert_eq!(progress::restore(&mut shelf, include_str!("../frozen/progress-1.txt")), Ok(2));
    assert_eq!(progress::tally(&shelf, ["solved", "tried"].into_iter()), (1, 2));
    assert_eq!(Place::load(&shelf).unwrap().anchor, "the-theorem");
    assert_eq!(Practice::load(&shelf, Skill::Misere).count, 1);
    assert!(
        progress::has_read(&shelf, "bouton.html")
            && progress::has_beaten(&shelf, Level::Perfect, Ending::Misere)
    );
}

#[test]
fn version_one_homework_opens_whole() {
    let lines =
        include_str!("../frozen/homework-1.txt").lines().filter_map(|line| line.split_once(' '));
    let shelf: Shelf = lines.map(|(key, text)| (key.into(), text.into())).collect();
    assert_eq!(Homework::current(&shelf).unwrap().hand_in(&shelf, hand_in().made), hand_in());
}

#[test]
fn version_two_storage_gives_the_code_and_the_progress_file_that_it_gave() {
    let mut shelf = storage(include_str!("../../../tests/frozen/2/storage.txt"));
    let code = codes(include_str!("../../../tests/frozen/2/code.txt")).remove(0);
    let file = include_str!("../../../tests/frozen/2/progress.txt");
    let homework = Homework::current(&shelf).unwrap();
    assert!(!shelf.sweep() && homework.student.arrival(&shelf).unwrap().number == 1);
    assert_eq!(
        Assignment::from_link(include_str!("../../../tests/frozen/2/link.txt")).as_ref(),
        Ok(&homework.assignment)
    );
    assert_eq!((code.version(), homework.hand_in(&shelf, code.made)), (2, code));
    assert_eq!(progress::save(&shelf), file);

    let mut restored = Shelf::default();
    assert_eq!(progress::restore(&mut restored, file), Ok(4));
    assert_eq!(progress::save(&restored), file);
    assert_eq!(Practice::load(&restored, Skill::Binary).count, 1);
}

#[test]
fn an_authors_own_games_and_questions_mark_the_same() {
    let link = include_str!("../../../tests/frozen/5/link.txt");
    let code = codes(include_str!("../../../tests/frozen/5/code.txt")).remove(0);
    assert_eq!(marks(link, &code), "Ada Example a5226c36 44-3440\n");
    let set = Assignment::from_link(link).unwrap();
    let designs = set.items.iter().filter_map(|item| Design::of(item.task.ruleset()));
    let titles = Vec::from_iter(designs.map(|design| design.title));
    assert_eq!(titles, ["One, or half", "The house", "The house"]);
}
