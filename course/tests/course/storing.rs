//! Progress and homework on a store.

use nimbook_course::{
    Answer, Moment, Skill, Store, Task, Work,
    homework::{Homework, Mismatch, Student},
    progress::{self, Entry, Practice, RestoreError},
};

use crate::assignment;

fn solve(store: &mut Store, id: &str) {
    let mut entry = Entry::fresh(id, &Task::ToBinary(5), 0, false);
    entry.work.attempt(&entry.task, Answer::Number(5));
    entry.store(store, id);
}

#[test]
fn a_restored_file_adds_to_what_is_here_and_undoes_nothing() {
    let (mut there, mut here) = (Store::default(), Store::default());
    solve(&mut there, "a");
    Entry::fresh("b", &Task::ToBinary(5), 3, false).store(&mut there, "b");
    solve(&mut here, "b");
    let file = format!("\u{feff}{}\r\n", progress::save(&there).replace('\n', " \r\n"));
    assert_eq!(progress::restore(&mut here, &file), Ok(2));
    assert_eq!(progress::tally(&here, ["a", "b", "c"].into_iter()), (2, 3));
}

#[test]
fn a_refused_file_names_its_cause_and_changes_nothing() {
    let mut there = Store::default();
    solve(&mut there, "a");
    solve(&mut there, "b");
    let file = progress::save(&there);
    for (text, refusal) in [
        (String::new(), RestoreError::NotProgress),
        (file.replace("version 1", "version 2"), RestoreError::Newer),
        (file.replace("end\n", ""), RestoreError::CutShort),
        (file.replace("exercise/b A", "exercise/b B"), RestoreError::Line(3)),
        (file.replace("exercise/b", "student"), RestoreError::Line(3)),
    ] {
        let mut here = Store::default();
        assert_eq!(progress::restore(&mut here, &text), Err(refusal));
        assert_eq!(here.take_changes(), []);
    }
}

#[test]
fn damaged_data_is_set_aside_and_outlasts_writing_and_reset() {
    let mut store: Store = [("exercise/a", "{oops"), ("exercise/b", "???")]
        .map(|(key, text)| (key.into(), text.into()))
        .into_iter()
        .collect();
    solve(&mut store, "a");
    assert!(store.sweep() && !store.sweep() && progress::is_done(&store, "a"));
    progress::reset(&mut store);
    let aside = store.listing("");
    assert!(
        aside.contains("{oops") && aside.contains("???") && aside.lines().count() == 2,
        "{aside}"
    );
}

#[test]
fn strength_follows_the_latest_results() {
    let mut store = Store::default();
    let strength =
        |store: &Store| progress::strength(store, Skill::named("binary"), ["a"].into_iter());
    assert_eq!(strength(&store), None);
    solve(&mut store, "a");
    Practice::record(&mut store, Skill::named("binary"), 0);
    assert_eq!(strength(&store), Some(50));
    (0..8).for_each(|_| Practice::record(&mut store, Skill::named("binary"), 3));
    assert_eq!(strength(&store), Some(75));
}

fn work_on(store: &mut Store, name: &str, tag: u32, place: usize) -> Homework {
    let homework = Student { name: name.into(), tag }.begin(store, &assignment());
    let (task, mut work) = (homework.task(place).expect("a task"), Work::default());
    work.attempt(&task, task.solution().expect("a solution"));
    homework.store(store, place, &work);
    homework
}

#[test]
fn a_code_merges_two_devices_but_never_two_students() {
    let (mut phone, mut laptop) = (Store::default(), Store::default());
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
    let mut store = Store::default();
    let (first, second) = (work_on(&mut store, "Anna", 1, 0), work_on(&mut store, "Anna", 2, 1));
    second.student.erase(&mut store);
    assert_eq!(
        (first.score(&store).0, second.score(&store).0, Homework::current(&store)),
        (4, 0, None)
    );
}
