//! Reading and written answers, from a student's browser to their code.

use nimbook_course::{
    Assignment, HandIn, Moment, Store,
    activity::{LONGEST_ANSWER, MOST_WRITTEN, Reading, Writing},
    assignment::Item,
    homework::{Homework, Student},
    progress::{self, Place},
};

fn assignment() -> Assignment {
    let items = vec![Item::reading("rules.html", ["one", "two"].into_iter()), Item::written("why")];
    Assignment { directions: "\nRead it.".into(), items, ..Assignment::default() }
}

fn begin(store: &mut Store, tag: u32) -> Homework {
    Student { name: "Ann".into(), tag }.begin(store, &assignment())
}

fn reading(homework: &Homework, store: &mut Store) -> (bool, Vec<bool>) {
    progress::note_reading(store);
    let reading = Reading::of(&homework.assignment.items[0].task, &homework.work_on(store, 0));
    (reading.is_opened, reading.guesses.into_iter().map(|(_, is_made)| is_made).collect())
}

#[test]
fn a_link_holds_them_and_none_of_their_points_are_the_books_to_give() {
    assert_eq!(Assignment::from_link(&assignment().fragment()), Ok(assignment()));
    assert_eq!((assignment().destination(), assignment().instructions()), ("", "Read it."));
    let store = &mut Store::default();
    assert_eq!(begin(store, 1).score(store), (0, 0));
}

#[test]
fn reading_follows_the_students_own_pages_and_guesses_and_joins_across_devices() {
    let (phone, laptop) = (&mut Store::default(), &mut Store::default());
    let (first, mut second) = (begin(phone, 1), begin(laptop, 2));
    assert_eq!(reading(&first, phone), (false, vec![false, false]));
    Place { page: "rules.html".into(), anchor: String::new(), section: String::new() }.store(phone);
    assert_eq!(reading(&first, phone), (true, vec![false, false]));
    progress::record_guess(phone, "two");
    assert_eq!(reading(&first, phone), (true, vec![false, true]));
    assert_eq!(first.standing(phone, 0), Some((false, 0)));

    progress::record_guess(laptop, "one");
    second.restore(laptop, &first.hand_in(phone, Moment::default())).unwrap();
    assert_eq!(reading(&second, laptop), (true, vec![true, true]));
    assert_eq!(second.standing(laptop, 0), Some((true, 0)));
    let next = begin(phone, 3);
    assert_eq!(reading(&next, phone), (false, vec![false, false]));
}

#[test]
fn two_drafts_are_both_kept_and_a_finished_answer_stands_in_either_order() {
    let writing = |text: &str| Writing {
        text: text.trim_end_matches('!').into(),
        is_final: text.ends_with('!'),
    };
    for [one, other, merged] in [
        ["By", "By symmetry", "By symmetry"],
        ["By symmetry", "Copy", "By symmetry\n\nCopy"],
        ["Short!", "A longer draft", "Short!"],
        ["", "Draft", "Draft"],
    ] {
        for [here, there] in [[one, other], [other, one]] {
            let [(store, mut homework), (elsewhere, theirs)] = [here, there].map(|text| {
                let mut store = Store::default();
                let homework = begin(&mut store, 1);
                homework.store(&mut store, 1, &writing(text).work());
                (store, homework)
            });
            let (store, code) = (&mut { store }, theirs.hand_in(&elsewhere, Moment::default()));
            for _ in 0..2 {
                homework.restore(store, &code).unwrap();
                assert_eq!(Writing::of(&homework.work_on(store, 1)), writing(merged));
            }
        }
    }
}

#[test]
fn the_longest_written_answers_fit_one_code() {
    let store = &mut Store::default();
    let work = Writing { text: "𝑥".repeat(LONGEST_ANSWER), is_final: true }.work();
    let hand_in = HandIn {
        work: vec![work; MOST_WRITTEN],
        ..begin(store, 1).hand_in(store, Moment::default())
    };
    let code = hand_in.code();
    assert!(code.starts_with("NIM-000"));
    assert_eq!(HandIn::find(&format!("Here: {code} Thanks")), [(6, Ok(hand_in))]);
    assert!(HandIn::find(&code[..32_767])[0].1.is_err());
}
