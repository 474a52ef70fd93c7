//! Heaps as people type them.

use nimbook_engine::{ParseError, Position};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

#[test]
fn every_usual_way_to_write_heaps_reads_the_same() {
    for text in [
        "3 4 5",
        "3,4,5",
        "3; 4; 5",
        "(3, 4, 5)",
        " [ 3 , 4 , 5 ] \r\n",
        "3\t4\u{a0}5",
        "03, 4, 5,",
        "3 ⊕ 4⊕5",
        "3 4 5.",
        "(3, 4, 5).",
        "3, 004, 5",
        "\u{feff}3 4 5",
        "（３，４，５）",
    ] {
        assert_eq!(text.parse(), Ok(Position::new([3, 4, 5])), "{text:?}");
    }
}

#[test]
fn each_mistake_is_named() {
    use ParseError::*;
    for (text, error) in [
        ("", Empty),
        ("( )", Empty),
        ("3,,5", Gap),
        ("3 -4", Negative("-4".into())),
        ("−4.5", Negative("-4.5".into())),
        ("2.5", Fraction("2.5".into())),
        ("1/2", Fraction("1/2".into())),
        ("2½", Fraction("2½".into())),
        ("three", NotANumber("three".into())),
        ("1e3", NotANumber("1e3".into())),
        ("(3, 4", NotANumber("(3".into())),
        ("1,000", Thousands("1,000".into())),
        ("1 000", Thousands("1 000".into())),
        ("7, 12 050 000", Thousands("12 050".into())),
        ("1\u{202f}234", Thousands("1\u{202f}234".into())),
        ("3 ⊕", Gap),
        (".", Empty),
        ("18446744073709551616", TooLarge("18446744073709551616".into())),
        (&"9".repeat(100_000), TooLarge(format!("{}…", "9".repeat(24)))),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1901), ..Default::default() })]

    #[test]
    fn a_written_position_reads_back(sizes in vec(any::<u64>(), 1..9)) {
        let position = Position::new(sizes);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn any_text_is_heaps_or_an_error(text in "[0-9 ,;()./½−⊕é-]{0,12}|\\PC{0,40}") {
        prop_assert!(text.parse::<Position>().ok().is_none_or(|heaps| !heaps.sizes().is_empty()));
    }
}
