//! Links and hand-in codes, whole and damaged.

use nimbook_course::{
    Assignment, Date, HandIn, Moment, Task, Work,
    token::{self, DecodeError},
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::assignment;

pub fn hand_in() -> HandIn {
    let (assignment, name) = (assignment(), "Kővári Éva");
    let work = assignment.items.iter().enumerate().map(|(place, item)| {
        let (task, mut work) = (item.task_for(assignment.seed(name)), Work::default());
        (0..place % 4).for_each(|_| work.ask(&task));
        task.solution()
            .into_iter()
            .filter(|_| place % 5 > 0)
            .for_each(|answer| work.attempt(&task, answer));
        work
    });
    HandIn {
        assignment: assignment.id(),
        name: name.into(),
        writer: 99,
        made: Moment(Date(2027, 1, 30), 600),
        work: work.collect(),
    }
}

fn found(text: &str) -> Vec<Result<HandIn, DecodeError>> {
    HandIn::find(text).into_iter().map(|(_, code)| code).collect()
}

#[test]
fn a_code_survives_what_mail_and_people_do_to_it() {
    let code = hand_in().code();
    let wrapped = |gap: &str| {
        code.as_bytes().chunks(30).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap)
    };
    for text in [
        format!("Dear Sir, my nim-sum homework: {code}. Thanks, NIM-fan"),
        code.to_lowercase(),
        code.replace('0', "O").replace('1', "l").replace('-', "–"),
        wrapped("\r\n> > "),
        wrapped("=\r\n"),
        wrapped("\u{a0}") + "\nSent from my phone",
    ] {
        assert_eq!(found(&text), [Ok(hand_in())], "{text}");
    }
    assert_eq!(found(&code.repeat(2)).len(), 2);
}

#[test]
fn a_code_that_is_cut_short_or_changed_anywhere_is_damaged() {
    let code = hand_in().code();
    for place in "NIM-".len()..code.len() {
        assert_eq!(found(&code[..place.max(5)]), [Err(DecodeError::Broken)], "cut at {place}");
        for other in "0123456789ABCDEFGHJKMNPQRSTVWXYZU!"
            .chars()
            .filter(|&other| !code[place..].starts_with(other))
        {
            let changed = format!("{}{other}{}", &code[..place], &code[place + 1..]);
            assert_eq!(found(&changed), [Err(DecodeError::Broken)], "{changed}");
        }
    }
    for changed in ["N1M-", "NIM_", "MIM-", "NIN-", "IM-", "NIM"]
        .map(|prefix| code.replacen("NIM-", prefix, 1))
    {
        assert_eq!(found(&changed), [Err(DecodeError::Broken)], "{changed}");
    }
}

#[test]
fn a_link_survives_line_breaks_and_is_damaged_by_any_cut() {
    let link = format!("https://example.org/nim/homework.html#{}", assignment().fragment());
    assert_eq!(
        Assignment::from_link(&format!("<{}\n> {}>.", &link[..70], &link[70..])),
        Ok(assignment())
    );
    for end in 0..link.len() - "&v=1".len() {
        assert_eq!(Assignment::from_link(&link[..end]), Err(DecodeError::Broken));
    }
}

#[test]
fn only_a_web_or_mail_address_is_a_link() {
    for (directions, safe) in [
        ("HTTPS://a.example/x", true),
        ("mailto:a@b.example", true),
        ("javascript:alert(1)", false),
        ("data:text/html,x", false),
        ("room 12", false),
    ] {
        assert_eq!(
            Assignment { directions: directions.into(), ..assignment() }.address().is_some(),
            safe
        );
    }
}

#[test]
fn a_name_gives_the_same_numbers_however_it_is_typed() {
    let seed = |name| assignment().seed(name);
    assert_eq!(seed("Kővári Éva"), seed(" éva,  KŐVÁRI"));
    assert_ne!(seed("Kővári Éva"), seed("Kővári Ede"));
}

/// Bytes with a true checksum, which get past the seal and reach the decoders behind it.
fn sealed(contents: &[u8]) -> Vec<u8> {
    let bytes = [&[1], contents].concat();
    [&bytes[..], &token::checksum(&bytes).to_le_bytes()].concat()
}

fn mutated(value: &impl serde::Serialize, changes: &[(usize, u8)]) -> Vec<u8> {
    let bytes = token::seal(value);
    let mut contents = bytes[1..bytes.len() - 4].to_vec();
    let length = contents.len();
    changes.iter().for_each(|&(place, byte)| contents[place % length] = byte);
    sealed(&contents)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1901), ..Default::default() })]

    #[test]
    fn arbitrary_bytes_are_never_a_link_or_a_code(bytes in vec(any::<u8>(), 0..200), digits in "[0-9A-Z]{0,80}") {
        let text = String::from_utf8_lossy(&bytes);
        for text in [format!("set={text}NIM-0{text}"), format!("set={digits} NIM-0{digits}")] {
            prop_assert!(Assignment::from_link(&text).is_err());
            prop_assert!(found(&text).iter().all(Result::is_err));
        }
        if let Ok(task) = token::unseal::<Task>(&sealed(&bytes[..bytes.len() % 9])) && task.validate().is_ok() {
            prop_assert_eq!(task.variant(1).validate(), Ok(()));
        }
    }

    #[test]
    fn a_forged_code_is_marked_within_the_rule(changes in vec((any::<usize>(), any::<u8>()), 1..6)) {
        static HONEST: std::sync::LazyLock<(Assignment, HandIn)> = std::sync::LazyLock::new(|| (assignment(), hand_in()));
        if let Ok(forged) = token::unseal::<HandIn>(&mutated(&HONEST.1, &changes)) {
            for (item, work) in HONEST.0.items.iter().zip(&forged.work) {
                prop_assert!(work.points(&item.task) <= 4 && work.mistakes(&item.task).len() <= 2);
            }
        }
        if let Ok(forged) = token::unseal::<Assignment>(&mutated(&HONEST.0, &changes)) && forged.is_sound() {
            prop_assert!(forged.items.iter().all(|item| item.task_for(1).validate().is_ok()));
        }
    }
}
