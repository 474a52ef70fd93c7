//! The laws of merging: order does not matter, twice is once, and nothing that was done disappears.

use nimbook_course::{
    Answer, Assignment, Date, HandIn, Moment, Skill, Store, Task, Work,
    assignment::Item,
    homework::{Homework, Student},
    progress::{self, Entry, Place, Practice},
    token::{self, DecodeError},
};
use nimbook_engine::Random;
use proptest::{prelude::*, test_runner::RngSeed};

const IDS: [&str; 3] = ["a", "b", "c"];
const PAGES: [&str; 3] = ["rules.html", "bouton.html", "splitting.html"];
const EXAMPLE: Task = Task::ToBinary(45);
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Asks for help, errs or solves.
fn work_a_little(work: &mut Work, task: &Task, random: &mut Random) {
    match random.below(4) {
        0 => work.ask(task),
        1 => work.attempt(task, task.solution().expect("a solution")),
        _ => work.attempt(task, Answer::Number(random.below(3) as u16)),
    }
}

/// Three devices, each of which may have begun as a copy of the one before.
fn devices(random: &mut Random, step: impl Fn(&mut Store, usize, &mut Random)) -> Vec<Store> {
    let mut devices: Vec<Store> = Vec::new();
    for device in 0..3 {
        let mut store =
            devices.last().filter(|_| random.below(3) == 0).cloned().unwrap_or_default();
        (0..=random.below(14)).for_each(|_| step(&mut store, device, random));
        devices.push(store);
    }
    devices
}

fn read_a_little(store: &mut Store, device: usize, random: &mut Random) {
    let id = IDS[random.below(3) as usize];
    let mut entry = Entry::load(store, id).unwrap_or_else(|| Entry::fresh(id, &EXAMPLE, 0, false));
    match random.below(7) {
        0 => Entry::fresh(id, &EXAMPLE, entry.round + 1, entry.done).store(store, id),
        1 => {
            let visit = (Moment(Date(2027, 1, 1 + random.below(3) as u8), 0), device as u32);
            Practice::record_in(store, visit, Skill::named("binary"), random.below(5) as u8);
        }
        2 => Practice::record(store, Skill::named("nim-sum"), random.below(5) as u8),
        3 => place(PAGES[random.below(3) as usize]).store(store),
        _ => {
            work_a_little(&mut entry.work, &entry.task, random);
            entry.store(store, id);
        }
    }
}

fn place(page: &str) -> Place {
    Place { page: page.into(), anchor: String::new(), section: String::new() }
}

fn restored(store: &Store, others: &[&Store]) -> Store {
    let mut store = store.clone();
    for other in others {
        progress::restore_in(&mut store, &progress::save(other), &PAGES).expect("a whole file");
    }
    store
}

/// All that a reader can tell about their progress.
fn seen(store: &Store) -> impl PartialEq + std::fmt::Debug + use<> {
    let practice =
        [Skill::named("binary"), Skill::named("nim-sum")].map(|skill| Practice::load(store, skill));
    (store.listing("exercise/"), store.listing("read/"), Place::load(store), practice)
}

/// Whether `merged` has got at least as far as `copy`.
fn covers(merged: &Work, merged_task: &Task, copy: &Work, task: &Task) -> bool {
    match merged.is_right(merged_task) {
        true => merged.points(merged_task) >= copy.points(task),
        false => {
            !copy.is_right(task)
                && merged.attempts() >= copy.attempts()
                && merged.help() >= copy.help()
        }
    }
}

fn set() -> Assignment {
    let items = (0..).zip(IDS).map(|(place, id)| Item::new(id, EXAMPLE, place > 0));
    Assignment { serial: 7, items: items.collect(), ..Assignment::default() }
}

/// One student's three ways to type her name, of which the first two have the same numbers.
const NAMES: [&str; 3] = ["Éva Kővári", "kővári éva", "Eva Kovari"];

fn do_homework(store: &mut Store, device: usize, random: &mut Random) {
    let student = Student { name: NAMES[device].into(), tag: device as u32 };
    let homework = Homework::current(store).unwrap_or_else(|| student.begin(store, &set()));
    let place = random.below(3) as usize;
    let mut work = homework.work_on(store, place);
    work_a_little(&mut work, &homework.task(place).expect("a task"), random);
    homework.store(store, place, &work);
}

/// The code, as it is read after being sent.
fn code(store: &Store) -> HandIn {
    let code = Homework::current(store).expect("homework").hand_in(store, Moment::default()).code();
    HandIn::find(&code).remove(0).1.expect("a whole code")
}

fn joined(store: &Store, others: &[&Store]) -> Store {
    let mut store = store.clone();
    let mut homework = Homework::current(&store).expect("homework");
    for other in others {
        homework.restore_as_own(&mut store, &code(other)).expect("the same assignment");
    }
    store
}

/// Each item's work in a code, with the task that a teacher would mark it on.
fn answered(code: &HandIn) -> Vec<(Work, Task)> {
    let (set, work) = (set(), code.work.iter());
    let task =
        |(item, work): (&Item, &Work)| (work.clone(), item.task_of(work, set.seed(&code.name)));
    set.items.iter().zip(work).map(task).collect()
}

/// The same, without what depends on whose name the code has.
fn outcome(store: &Store) -> impl PartialEq + std::fmt::Debug + use<> {
    let begun = |(work, task): (Work, Task)| {
        work.is_begun().then(|| (task, work.answers().to_vec(), work.attempts(), work.help()))
    };
    Vec::from_iter(answered(&code(store)).into_iter().map(begun))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1901), ..Default::default() })]

    #[test]
    fn progress_merges_the_same_in_any_order_and_twice_is_once(seed: u64) {
        let devices = devices(&mut Random::new(seed), read_a_little);
        let all = restored(&devices[0], &[&devices[1], &devices[2]]);
        for [a, b, c] in ORDERS.map(|order| order.map(|device| &devices[device])) {
            prop_assert_eq!(seen(&restored(a, &[b, c])), seen(&all));
            prop_assert_eq!(seen(&restored(a, &[&restored(b, &[c])])), seen(&all));
            prop_assert_eq!(seen(&restored(a, &[a])), seen(a));
            prop_assert_eq!(seen(&restored(&all, &[a, &all])), seen(&all));
        }
    }

    #[test]
    fn no_round_of_an_exercise_disappears_from_merged_progress(seed: u64) {
        let devices = devices(&mut Random::new(seed), read_a_little);
        let all = restored(&devices[0], &[&devices[1], &devices[2]]);
        let rounds = |store: &Store, id| {
            Vec::from_iter(store.keys(&format!("exercise/{id}")).iter().filter_map(|key| store.get::<Entry>(key)))
        };
        for (device, id) in devices.iter().flat_map(|device| IDS.map(|id| (device, id))) {
            prop_assert!(progress::is_done(&all, id) >= progress::is_done(device, id));
            for copy in rounds(device, id).iter().filter(|copy| copy.work.is_begun()) {
                let kept = rounds(&all, id).into_iter().find(|kept| kept.round == copy.round);
                prop_assert!(kept.is_some_and(|kept| covers(&kept.work, &kept.task, &copy.work, &copy.task)));
            }
        }
    }

    #[test]
    fn homework_merges_the_same_in_any_order_and_twice_is_once(seed: u64) {
        let devices = devices(&mut Random::new(seed), do_homework);
        let all = joined(&devices[0], &[&devices[1], &devices[2]]);
        prop_assert_eq!(code(&joined(&devices[0], &[&devices[2], &devices[1]])), code(&all));
        for [a, b, c] in ORDERS.map(|order| order.map(|device| &devices[device])) {
            prop_assert_eq!(outcome(&joined(a, &[b, c])), outcome(&all));
            prop_assert_eq!(outcome(&joined(a, &[&joined(b, &[c])])), outcome(&all));
            prop_assert_eq!(code(&joined(a, &[a])), code(a));
            prop_assert_eq!(outcome(&joined(&all, &[a, &all])), outcome(&all));
        }
    }

    #[test]
    fn no_answer_or_point_disappears_from_merged_homework(seed: u64) {
        let devices = devices(&mut Random::new(seed), do_homework);
        let all = joined(&devices[0], &[&devices[1], &devices[2]]);
        let kept = answered(&code(&all));
        for device in &devices {
            for ((kept, kept_task), (copy, task)) in kept.iter().zip(answered(&code(device))) {
                prop_assert!(covers(kept, kept_task, &copy, &task));
            }
        }
        let marked = kept.iter().map(|(work, task)| u32::from(work.points(task))).sum::<u32>();
        prop_assert_eq!(Homework::current(&all).unwrap().score(&all).0, marked);
    }
}

#[test]
fn practice_in_two_browsers_counts_twice_and_an_older_file_once() {
    let practised = |count, points| {
        let mut store = Store::default();
        (0..count).for_each(|_| Practice::record(&mut store, Skill::named("binary"), points));
        store
    };
    let both = restored(&practised(3, 4), &[&practised(4, 0), &practised(2, 4)]);
    assert_eq!(Practice::load(&both, Skill::named("binary")).count, 7);
    assert_eq!(progress::strength(&both, Skill::named("binary"), [].into_iter()), Some(42));
}

#[test]
fn the_place_that_is_further_on_stands() {
    let at = |page| {
        let mut store = Store::default();
        place(page).store(&mut store);
        store
    };
    assert_eq!(Place::load(&restored(&at(PAGES[0]), &[&at(PAGES[1])])), Some(place(PAGES[1])));
}

#[test]
fn a_result_still_counts_after_new_numbers() {
    let (mut store, mut entry) = (Store::default(), Entry::fresh("a", &EXAMPLE, 0, false));
    entry.work.ask(&EXAMPLE);
    entry.work.attempt(&EXAMPLE, Answer::Number(45));
    entry.store(&mut store, "a");
    Entry::fresh("a", &EXAMPLE, 1, true).store(&mut store, "a");
    assert_eq!(progress::strength(&store, Skill::named("binary"), IDS.into_iter()), Some(75));
}

#[test]
fn a_code_is_version_one_unless_it_holds_work_done_under_another_name() {
    let mut random = Random::new(3);
    let [own, same, other] = [0, 1, 2].map(|device| {
        let mut store = Store::default();
        (0..9).for_each(|_| do_homework(&mut store, device, &mut random));
        store
    });
    assert_eq!([&same, &other].map(|from| code(&joined(&own, &[from])).version()), [1, 2]);
}

#[test]
fn a_whole_link_with_an_unknown_task_or_game_is_a_newer_releases() {
    // The task's number follows the title, date, directions, serial, count and key.
    for task in [&[99][..], &[16, 99]] {
        let body = [&[1, 0, 0, 0, 7, 1, 0, 0, 0, 0], task, &[0]].concat();
        let bytes = [&body[..], &token::checksum(&body).to_le_bytes()].concat();
        assert_eq!(token::unseal::<Assignment>(&bytes), Err(DecodeError::Newer));
    }
}
