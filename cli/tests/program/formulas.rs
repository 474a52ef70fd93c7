//! The limits on formulas that the authors' guide states.

use crate::{Desk, Run};

fn check(tex: &str) -> Run {
    Desk::with_chapter(&format!("${tex}$")).run("check")
}

#[test]
fn a_power_may_have_4096_binary_digits_and_no_more() {
    for tex in ["2^{2049} > 1", "2^{4095} < 3^{2584}", "2^{-4095} < 1", "(-1)^{99999999999} = -1"] {
        assert!(check(tex).succeeds().contains("Checked 1 claim"), "{tex}");
    }
    for tex in ["2^{4096} > 1", "3^{2585} > 1", "2^{-4096} < 1", "2^{99999999999999999999} > 1"] {
        check(tex).fails(1, "4096 binary digits");
    }
}

#[test]
fn a_formula_may_have_5000_characters_of_any_width() {
    let words = "é".repeat(5000 - r"1<2\text{}".len());
    assert!(check(&format!(r"1<2\text{{{words}}}")).succeeds().contains("Checked 1 claim"));
    check(&format!(r"1<2\text{{{words}é}}")).fails(1, "5000 characters");
}

#[test]
fn a_formula_that_is_too_long_is_never_typeset() {
    let run = check(&format!(r"\oplsu {}1", "1+".repeat(2500)));
    assert!(!run.err.contains("KaTeX"));
    run.fails(1, "5000 characters");
}

#[test]
fn a_formula_full_of_the_largest_powers_is_worked_out() {
    let product = |count| vec!["9^{999}"; count].join("*");
    check(&format!("{} = 1", product(6))).fails(1, "is greater than 1");
    assert!(check(&format!("{} > 1", product(600))).succeeds().contains("Checked 1 claim"));
}
