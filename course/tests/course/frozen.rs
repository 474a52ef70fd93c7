//! What version 1 wrote. These files never change: every later release must open them whole.

use nimbook_course::{
    Assignment, HandIn, Shelf, Skill,
    homework::Homework,
    progress::{self, Place, Practice},
};
use nimbook_engine::{Ending, Level};

use crate::{assignment, codes::hand_in};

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
