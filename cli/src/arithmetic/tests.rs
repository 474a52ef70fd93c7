use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{Decimal, Notation, Report};

fn in_language(language: &str, tex: &str) -> Report {
    let macros = [
        (r"\xor", r"{\oplus}"),
        (r"\mex", r"\operatorname{mex}"),
        (r"\twice", r"(#1 + #1)"),
        (r"\minus", r"#2 - #1"),
        (r"\loop", r"\loop\loop"),
    ];
    let macros = macros.map(|(name, body)| (name.into(), body.into())).into();
    Notation { macros, decimal: Decimal::of(language) }.check(tex)
}

fn check(tex: &str) -> Report {
    in_language("en", tex)
}

/// How many links were judged, and how many of them are false.
fn counts(report: Report) -> (usize, usize) {
    (report.claims.checked, report.claims.faults.len())
}

#[test]
fn true_links_are_counted() {
    for (tex, links) in [
        (r"3 \oplus 4 \oplus 5 = 2", 1),
        (r"5 \oplus 7 = 101_2 \oplus 111_{2} = 010_2 = 2", 3),
        (r"(101)_2 = 1 \cdot 4 + 0 \times 2 + 1", 1),
        (r"2^{64} - 1 = 18446744073709551615 < 2^{64} \ne 0", 3),
        (r"2^3 = 8, \quad 2(3 + 4) \ge 14 \text{, so } 1 \le 1", 3),
        (r"x = 1 + 1 = 2 = y", 1),
        (r"\text{value}(5) = 2 \oplus 3 = 1", 1),
        (r"\begin{aligned} 7 \oplus 6 &= 1 \\ &< 7 \\[2pt] 2 \oplus 6 &= 4. \end{aligned}", 3),
        (r"\left( 1 \oplus 3 \right) + 1 = \mathbf{3}", 1),
        (r"10^3 = 1{,}000 = 1\,000 = 1,000", 3),
        (r"\frac{90000}{100000} = 0.9 = 9 / 10", 2),
        (r"\frac12(4) = 2", 1),
        (r"-2^2 = -4 \neq 4 \not= 5.", 3),
        (r"\boxed{1 + 1 = 2}", 1),
        (r"\textcolor{red}{1 + 2} \cdot 3 = 7", 1),
        (r"1\mathbf{0}1_2 = 5", 1),
        (r"\wrong{5 \oplus 7 = 12}", 1),
        (r"\unchecked{1 + 1 = 0}, \quad 1 + 1 = 2", 1),
        (r"1 \oplus 2 + 4 = 7", 1),
        (r"\operatorname{mex}\{0,1,3\} = 2 = \text{mex}(1, 0) > \mathrm{mex}\,\emptyset", 3),
        (r"\mex\left(\{0, 2 \xor 3, 100,200\}\right) = 2", 1),
        (r"\twice{\twice 3} = \minus{1}{13}", 1),
        ("5 ⊕ 7 = 2 ≠ 1100₂", 2),
    ] {
        assert_eq!(counts(check(tex)), (links, 0), "{tex}");
    }
}

#[test]
fn what_is_not_read_whole_is_left_alone_with_the_reason() {
    for (tex, why) in [
        (r"x \oplus 3 = 5", "`x ⊕ 3` is not plain numbers"),
        (r"a_2 = 7", "not plain"),
        (r"(1, 2) = (2, 1)", "not plain"),
        (r"1 + 2 + \dots + 9 = 45", "not plain"),
        (r"\sum_{k=1}^{3} 2 = 6", "not plain"),
        (r"3! = 6", "not plain"),
        (r"{-2}^2 = 4", "not plain"),
        (r"[7/2] = 3", "not plain"),
        (r"[1 = 2] = 0", "not plain"),
        (r"0.1(6) = 1/6", "not plain"),
        (r"6/2(1 + 2) = 1", "not plain"),
        (r"1 + 1 = 0 \; (2)", "not plain"),
        (r"1\frac12 = 1.5", "not plain"),
        (r"1/0 = \infty", "not plain"),
        (r"5 \text{ xor } 7 = 2", "“xor” may change"),
        (r"10 \mathrm{mod} 3 = 1", "“mod” may change"),
        (r"1 + 1 = 10 \quad \text{in binary}", "no statement"),
        (r"\text{modulo 2: } 1 + 1 = 0", "may change"),
        (r"x = 5 \text{ and } 3 = 1", "an operation"),
        (r"5 + 2 = 0 = 14 \pmod 7", r"`\pmod` may change"),
        (r"1 = 2 \implies 2 = 3", r"`\implies`"),
        (r"3 : 4 = 6 : 8", "`:`"),
        (r"1/3 = 0.(3) = 2/6", "`.`"),
        (r"\begin{cases} 1 & 2 < 1 \end{cases}", "cases"),
        (r"1 + 1 = 0 \tag{mod 2}", "mod 2"),
        (r"1 << 2 = 4", "two signs"),
        (r"n = 1, 2, 3", "no statement"),
        (r"0 = 1 + 2 \\ -3 = 0", "a minus"),
        (r"x \in [0, 1) = 2", "brackets"),
        (r"-1 \oplus 1 = -2", "not a whole number"),
        (r"1 \oplus 2 + 3 = 6", "one way of reading"),
        (r"1100 \oplus 1010 = 0110", "one way of reading"),
        (r"9^{9^{9}} > 1", "4096 binary digits"),
        (r"\mex\{0, 1, \dots, 5\} = 6", "not plain"),
        (r"\unchecked{1 + 1} = 0 = 2", r"\unchecked"),
        (r"\loop = 1", "without end"),
    ] {
        let report = check(tex);
        assert!(report.left_alone.as_ref().is_some_and(|it| it.contains(why)), "{tex}: {report:?}");
        assert_eq!(counts(report), (0, 0), "{tex}");
    }
}

#[test]
fn a_false_link_is_answered_with_the_right_value() {
    for (tex, message) in [
        (r"5 \oplus 7 = 8", "5 ⊕ 7 = 8 is false: 5 ⊕ 7 is 2"),
        (r"5 \xor 7 = 8", "5 ⊕ 7 is 2"),
        (r"5 = 011_2", "5 = 011₂ is false: 5 is 101 in binary, and 011₂ is 3"),
        (r"x = 2 \oplus 6 = 6 = y", "2 ⊕ 6 is 4"),
        (r"\begin{aligned} 1 + 1 &= 2 \\ &= 3 \end{aligned}", "2 is less than 3"),
        (r"1 \oplus 1 \ne 0", "1 ⊕ 1 is 0"),
        (r"\text{so } 2^{10} < 1000", "2^10 is 1024"),
        (r"2^10 = 1024", "write 2^{10}"),
        (r"\textcolor{red}{3 \times 3 = 6}", "3 × 3 is 9"),
        (r"102_2 = 6", "102 is not a number in base 2"),
        (r"1 \oplus 2 + 3 = 9", "is false"),
        (r"1 / 0 = 1", "zero"),
        (r"\operatorname{mex}\{0,1,3\} = 4", "mex{0, 1, 3} is 2"),
        (r"\wrong{5 \oplus 7 = 2}", "but it is true"),
    ] {
        let faults = check(tex).claims.faults;
        assert!(faults.len() == 1 && faults[0].message.contains(message), "{tex}: {faults:?}");
    }
}

#[test]
fn commas_and_points_are_read_by_the_language() {
    let (alone, holds, fails) = ((0, 0), (1, 0), (1, 1));
    for (tex, english, german) in [
        ("1,5 + 1,5 = 3", alone, holds),
        (r"\frac{1}{8} = 0{,}125", alone, holds),
        (r"\frac{1}{2} = 0{,}7", alone, fails),
        ("1{,}500 = 1500", holds, fails),
        ("0.5 = 1/2", holds, holds),
        ("1.000 = 10^3", fails, alone),
        ("1.000.000{,}5 > 10^6", alone, holds),
        (r"\mex\{0,1\} = 2", holds, holds),
    ] {
        assert_eq!([check(tex), in_language("de", tex)].map(counts), [english, german], "{tex}");
    }
    let marks = ["hu", "pt-BR", "de-CH", "es-MX", "xx"].map(Decimal::of);
    assert_eq!(marks.map(|mark| mark == Decimal::Comma), [true, true, false, false, false]);
}

#[test]
fn a_formula_past_a_limit_is_refused() {
    assert!(check(&"(".repeat(500)).claims.faults[0].message.contains("nested"));
    assert!(check(&"-".repeat(100_000)).claims.faults[0].message.contains("too long"));
}

/// Statements that are true for all `a` and all `b` from 1 up, and that mislead whoever reads a part.
fn truths(a: u64, b: u64) -> Vec<String> {
    let word = |name: &str| {
        [
            r"\text{ _ }",
            r"\mathrm{_}",
            r"\operatorname{_}",
            r"\;\mathbin{\text{_}}\;",
            r" \_ ",
            " _ ",
        ]
        .map(|form| form.replace('_', name))
    };
    let operations = [
        ("xor", a ^ b),
        ("mod", a % b),
        ("and", a & b),
        ("or", a | b),
        ("plus", a + b),
        ("quot", a / b),
    ];
    let operated = operations.into_iter().flat_map(|(name, result)| {
        word(name).into_iter().flat_map(move |word| {
            [format!("{a} {word} {b} = {result}"), format!("x = {a} {word} {b} = {result} = y")]
        })
    });
    let others = [
        format!(r"{a} \text{{ m}} = {} \text{{ cm}}", a * 100),
        format!(r"{a}\,\mathrm{{h}} = {}\,\mathrm{{min}}", a * 60),
        format!(r"{a} = {} \%", a * 100),
        format!(r"{a}^\circ = {}'", a * 60),
        format!(r"{a} + {b} = {a} = {} \pmod{{{b}}}", a % b),
        format!(r"{a} + {b} = {a} \quad (\text{{mod }} {b})"),
        format!(r"\text{{modulo {b},}} \quad {a} + {b} = {a}"),
        format!(r"{a:b} + {b:b} = {:b} \text{{ in binary}}", a + b),
        format!(r"{a:b} \oplus {b:b} = {:b}", a ^ b),
        format!(r"{a} : {b} = {} : {}", 2 * a, 2 * b),
        format!(r"{a} = {} \implies {b} = {}", a + 1, b + 1),
        format!(r"\text{{if }} {a} = {} \text{{ then }} 0 = 1", a + 1),
        format!(r"\neg ({a} = {})", a + 1),
        format!(r"{a} < {b} \lor {a} \ge {b}"),
        format!(r"{a} < {b} \text{{ or }} {a} \ge {b}"),
        format!(r"{a},5 + {b},5 = {}", a + b + 1),
        format!(r"{a} >> 1 = {}", a >> 1),
        format!(r"*{a} + *{b} = *{}", a ^ b),
        format!(r"\left| -{a} \right| = {a}"),
        format!(r"{a} \oplus {b} = {}", a ^ b),
    ];
    operated.chain(others).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1901), ..Default::default() })]

    #[test]
    fn a_nim_sum_passes_exactly_when_it_is_right(a: u64, b: u64, slip in 0..2u64) {
        let report = check(&format!(r"{a} \oplus {b:b}_2 = {}", a ^ b ^ slip));
        prop_assert_eq!(counts(report), (1, slip as usize));
    }

    #[test]
    fn a_mex_passes_exactly_when_it_is_right(set in prop::collection::vec(0..6u64, 0..8), claim in 0..7u64) {
        let list = Vec::from_iter(set.iter().map(u64::to_string)).join(",");
        let is_right = !set.contains(&claim) && (0..claim).all(|less| set.contains(&less));
        prop_assert_eq!(counts(check(&format!(r"\mex\{{{list}\}} = {claim}"))), (1, usize::from(!is_right)));
    }

    #[test]
    fn the_truth_is_never_refused_among_words_units_and_unknown_commands(
        a in 0..2000u64,
        b in 1..50u64,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 1..4),
        between in select(&[", ", r"\quad ", r" \\ ", r"\text{, so }", r"\text{ während }", r" \land "][..]),
        around in select(&["_", r"\boxed{_}", r"\begin{aligned} _ \end{aligned}", "_.", r"\foo{_}", "(_)"][..]),
        language in select(&["en", "de", "hu"][..]),
    ) {
        let truths = truths(a, b);
        let picked = Vec::from_iter(picks.iter().map(|pick| pick.get(&truths).as_str()));
        for tex in truths.iter().chain([&picked.join(between)]) {
            let tex = around.replace('_', tex);
            prop_assert_eq!(in_language(language, &tex).claims.faults, vec![], "{}", tex);
        }
    }

    #[test]
    fn no_formula_is_counted_for_more_links_than_it_has(tex in r"([0-9(){}^_=<+/,. -]|\\oplus|\\frac|\\mex|\\\{|\\\}|\\\\|é){0,16}") {
        prop_assert!(check(&tex).claims.checked <= tex.matches(['=', '<']).count());
    }
}
