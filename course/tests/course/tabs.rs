//! Two tabs on one storage, which may be full.

use nimbook_course::{
    Answer, Storage, Store, Task, Unkept, Work,
    homework::{Homework, Student},
    progress::{self, Entry},
};

use crate::{assignment, storage::Browser};

/// A browser in which a student has begun, and two of its tabs.
fn begun() -> (Browser, Homework, [Store; 2]) {
    let (browser, mut store) = (Browser::default(), Store::default());
    let homework = Student { name: "Anna".into(), tag: 1 }.begin(&mut store, &assignment());
    store.write_to(&browser);
    (browser, homework, [store.clone(), store])
}

/// Answers the first item, rightly or not, and tries to store that.
fn answer(homework: &Homework, tab: &mut Store, browser: &Browser, is_right: bool) {
    let (task, mut work) = (homework.task(0).expect("a task"), Work::default());
    work.attempt(&task, task.solution().filter(|_| is_right).unwrap_or(Answer::Number(0)));
    homework.store(tab, 0, &work);
    tab.write_to(browser);
}

#[test]
fn storage_that_fills_up_holds_no_half_of_an_answer() {
    let (browser, homework, [mut tab, _]) = begun();
    let before = browser.all().listing("");
    browser.room.set(Some(1));
    nimbook_course::progress::record_done(&mut tab, "e0", &homework.task(0).unwrap());
    answer(&homework, &mut tab, &browser, true);
    assert_eq!((browser.all().listing(""), tab.unkept()), (before, Some(Unkept::Full)));
}

#[test]
fn a_refused_answer_is_merged_with_another_tabs_and_stored_once_there_is_room() {
    for right_tab in [0, 1] {
        let (browser, homework, [mut first, mut second]) = begun();
        browser.room.set(Some(0));
        answer(&homework, &mut first, &browser, right_tab == 0);
        browser.room.set(None);
        answer(&homework, &mut second, &browser, right_tab == 1);
        first.read_from(&browser);
        first.write_to(&browser);
        assert_eq!((homework.score(&browser.all()).0, first.unkept()), (4, None));
    }
}

#[test]
fn a_refused_exercise_is_merged_with_another_tabs() {
    let (browser, _, [mut first, mut second]) = begun();
    let mut entry = Entry::fresh("a", &Task::ToBinary(5), 0, false);
    entry.work.attempt(&entry.task, Answer::Number(5));
    browser.room.set(Some(0));
    entry.store(&mut first, "a");
    first.write_to(&browser);
    browser.room.set(None);
    Entry::fresh("a", &Task::ToBinary(5), 1, false).store(&mut second, "a");
    second.write_to(&browser);
    first.read_from(&browser);
    assert_eq!(
        (progress::is_done(&first, "a"), Entry::load(&first, "a").unwrap().round),
        (true, 1)
    );
}

#[test]
fn erasing_works_when_storage_is_full_and_no_other_tab_brings_the_work_back() {
    let (browser, homework, [mut first, mut second]) = begun();
    browser.room.set(Some(0));
    for tab in [&mut first, &mut second] {
        answer(&homework, tab, &browser, true);
    }
    homework.student.erase(&mut second);
    second.write_to(&browser);
    browser.room.set(None);
    first.read_from(&browser);
    first.write_to(&browser);
    assert_eq!(browser.all().listing(""), "");
}

#[test]
fn a_damaged_value_stays_until_there_is_room_to_set_it_aside() {
    let browser = Browser::default();
    browser.set("place", Some("{oops"));
    browser.room.set(Some(0));
    let mut tab = browser.all();
    assert!(tab.sweep() && tab.write_to(&browser));
    assert_eq!(browser.all().listing(""), "place {oops\n");
}
