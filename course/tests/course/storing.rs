//! Progress and homework on a shelf.

use nimbook_course::{
    Answer, Moment, Shelf, Skill, Task, Work,
    homework::{Homework, Mismatch, Student},
    progress::{self, Entry, Practice, Refusal},
};

use crate::assignment;

fn solve(shelf: &mut Shelf, id: &str) {
    let mut entry = Entry::fresh(id, &Task::ToBinary(5), 0, false);
    entry.work.attempt(&entry.task, Answer::Number(5));
    entry.store(shelf, id);
}

#[test]
fn a_restored_file_adds_to_what_is_here_and_undoes_nothing() {
    let (mut there, mut here) = (Shelf::default(), Shelf::default());
    solve(&mut there, "a");
    Entry::fresh("b", &Task::ToBinary(5), 3, false).store(&mut there, "b");
    solve(&mut here, "b");
    let file = format!("\u{feff}{}\r\n", progress::save(&there).replace('\n', " \r\n"));
    assert_eq!(progress::restore(&mut here, &file), Ok(2));
    assert_eq!(progress::tally(&here, ["a", "b", "c"].into_iter()), (2, 3));
}

#[test]
fn a_refused_file_names_its_cause_and_changes_nothing() {
    let mut there = Shelf::default();
    solve(&mut there, "a");
    solve(&mut there, "b");
    let file = progress::save(&there);
    for (text, refusal) in [
        (String::new(), Refusal::NotProgress),
        (file.replace("version 1", "version 2"), Refusal::Newer),
        (file.replace("end\n", ""), Refusal::CutShort),
        (file.replace("exercise/b A", "exercise/b B"), Refusal::Line(3)),
        (file.replace("exercise/b", "student"), Refusal::Line(3)),
    ] {
        let mut here = Shelf::default();
        assert_eq!(progress::restore(&mut here, &text), Err(refusal));
        assert_eq!(here.take_changes(), []);
    }
}

#[test]
fn damaged_data_is_set_aside_and_outlasts_writing_and_reset() {
    let mut shelf: Shelf = [("exercise/a", "{oops"), ("exercise/b", "???")]
        .map(|(key, text)| (key.into(), text.into()))
        .into_iter()
        .collect();
    solve(&mut shelf, "a");
    assert!(shelf.sweep() && !shelf.sweep() && progress::is_done(&shelf, "a"));
    progress::reset(&mut shelf);
    let aside = shelf.listing("");
    assert!(
        aside.contains("{oops") && aside.contains("???") && aside.lines().count() == 2,
        "{aside}"
    );
}

#[test]
fn strength_follows_the_latest_results() {
    let mut shelf = Shelf::default();
    let strength =
        |shelf: &Shelf| progress::strength(shelf, Skill::named("binary"), ["a"].into_iter());
    assert_eq!(strength(&shelf), None);
    solve(&mut shelf, "a");
    Practice::record(&mut shelf, Skill::named("binary"), 0);
    assert_eq!(strength(&shelf), Some(50));
    (0..8).for_each(|_| Practice::record(&mut shelf, Skill::named("binary"), 3));
    assert_eq!(strength(&shelf), Some(75));
}

fn work_on(shelf: &mut Shelf, name: &str, tag: u32, place: usize) -> Homework {
    let homework = Student { name: name.into(), tag }.begin(shelf, &assignment());
    let (task, mut work) = (homework.task(place).expect("a task"), Work::default());
    work.attempt(&task, task.solution().expect("a solution"));
    homework.store(shelf, place, &work);
    homework
}

#[test]
fn a_code_merges_two_devices_but_never_two_students() {
    let (mut phone, mut laptop) = (Shelf::default(), Shelf::default());
    let code = work_on(&mut phone, "Éva Kővári", 1, 0).hand_in(&phone, Moment::default());
    let mut own = work_on(&mut laptop, "kővári éva", 2, 1);
    assert_eq!((own.restore(&mut laptop, &code), own.score(&laptop).0), (Ok(()), 8));
    let mut other = work_on(&mut laptop, "Bence", 3, 2);
    assert_eq!(
        (other.restore(&mut laptop, &code), other.score(&laptop).0),
        (Err(Mismatch::Name), 4)
    );
}

#[test]
fn erasing_one_student_leaves_their_namesake() {
    let mut shelf = Shelf::default();
    let (first, second) = (work_on(&mut shelf, "Anna", 1, 0), work_on(&mut shelf, "Anna", 2, 1));
    second.student.erase(&mut shelf);
    assert_eq!(
        (first.score(&shelf).0, second.score(&shelf).0, Homework::current(&shelf)),
        (4, 0, None)
    );
}
