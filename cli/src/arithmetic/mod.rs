//! Checks every link of a formula that compares plain numbers.
//!
//! A side with a letter in it, or anything else unfamiliar, has no value, and its links are left
//! alone. So the check never guesses, and needs no marker.

mod read;
mod value;

use std::cmp::Ordering;

use dashu_ratio::RBig;
use nimbook_widgets::Claims;

pub use self::read::within_limit;
use self::read::{Item, Node};

/// Checks a formula, in TeX or in plain signs.
pub fn check(tex: &str) -> Claims {
    let mut claims = Claims::default();
    match read::nodes(tex) {
        Ok(nodes) => check_nodes(&nodes, &mut claims),
        Err(message) => claims.fault(&[], message),
    }
    claims
}

fn check_nodes(nodes: &[Node], claims: &mut Claims) {
    for statement in nodes.split(|node| node.item == Item::Break) {
        check_chain(statement, claims);
    }
    for node in nodes {
        match &node.item {
            Item::Group(inner) => check_nodes(inner, claims),
            Item::Wrong(inner) => {
                let mut marked = Claims::default();
                check_nodes(inner, &mut marked);
                claims.require(&[], marked.checked == 0 || !marked.faults.is_empty(), || {
                    format!(r"`{}` is marked \wrong, but it is true", read::text(inner))
                });
            }
            _ => {}
        }
    }
}

fn check_chain(chain: &[Node], claims: &mut Claims) {
    let relation = |node: &Node| match node.item {
        Item::Relation(relation) => Some(relation),
        _ => None,
    };
    let relations: Vec<_> =
        chain.iter().filter_map(|node| Some((relation(node)?, &node.text))).collect();
    if relations.is_empty() {
        return;
    }
    let mut sides = Vec::new();
    for nodes in chain.split(|node| relation(node).is_some()) {
        let value = value::of(nodes).unwrap_or_else(|message| {
            claims.fault(&[], message);
            None
        });
        sides.push(value.map(|value| Side { text: read::text(nodes), value }));
    }
    for (pair, (relation, sign)) in sides.windows(2).zip(relations) {
        if let [Some(left), Some(right)] = pair {
            claims.require(&[], relation.allows(left.value.cmp(&right.value)), || {
                format!("{} {sign} {} is false: {}", left.text, right.text, truth(left, right))
            });
        }
    }
}

struct Side {
    text: String,
    value: RBig,
}

/// What the two sides are really worth.
fn truth(left: &Side, right: &Side) -> String {
    let in_binary = left.text.contains('₂') || right.text.contains('₂');
    let worth = |Side { text, value }: &Side| {
        // Nobody would read so many digits, and they are slow to work out.
        if value::bits(value) > value::MOST_BITS {
            return None;
        }
        let binary = (in_binary && value.is_int()).then(|| format!("{:b}", value.numerator()));
        match (*text == value.to_string(), binary) {
            (true, None) => None,
            (true, Some(digits)) => Some(format!("{text} is {digits} in binary")),
            (false, Some(digits)) if text.trim_end_matches('₂').contains(' ') => {
                Some(format!("{text} is {value} ({digits} in binary)"))
            }
            (false, _) => Some(format!("{text} is {value}")),
        }
    };
    let facts: Vec<_> = [left, right].into_iter().filter_map(worth).collect();
    match left.value.cmp(&right.value) {
        _ if !facts.is_empty() => facts.join(", and "),
        Ordering::Less => format!("{} is less than {}", left.text, right.text),
        Ordering::Equal => "the two are equal".into(),
        Ordering::Greater => format!("{} is greater than {}", left.text, right.text),
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::check;

    #[test]
    fn true_links_are_counted() {
        for (tex, links) in [
            (r"3 \oplus 4 \oplus 5 = 2", 1),
            (r"5 \oplus 7 = 101_2 \oplus 111_{2} = 010_2 = 2", 3),
            (r"(101)_2 = 1 \cdot 4 + 0 \times 2 + 1", 1),
            (r"2^{64} - 1 = 18446744073709551615 < 2^{64} \ne 0", 3),
            (r"2^3 = 8, \quad 2(3 + 4) \ge 14 \text{ and } 1 \le 1", 3),
            (r"x = 1 + 1 = 2 = y", 1),
            (r"\begin{aligned} 7 \oplus 6 &= 1 \\ &< 7 \\ 2 \oplus 6 &= 4 \end{aligned}", 3),
            (r"\left( 1 \oplus 3 \right) + 1 = \mathbf{3}", 1),
            (r"10^3 = 1{,}000 = 1\,000 = 1,000", 3),
            (r"\frac{90000}{100000} = 0.9 = 9 / 10", 2),
            (r"-2^2 = -4 \neq 4 \not= 5.", 3),
            (r"\boxed{1 + 1 = 2}", 1),
            (r"\wrong{5 \oplus 7 = 12}", 1),
            ("5 ⊕ 7 = 2 ≠ 1100₂", 2),
        ] {
            let claims = check(tex);
            assert_eq!((claims.checked, claims.faults), (links, vec![]), "{tex}");
        }
    }

    #[test]
    fn what_is_not_plain_numbers_is_left_alone() {
        for tex in [
            r"x \oplus 3 = 5",
            r"a_2 = 7",
            r"(1, 2) = (2, 1)",
            r"1 + 2 + \dots + 9 = 45",
            r"7 = 1 \pmod 2",
            r"\sum_{k=1}^{3} 2 = 6",
            r"2 \text{ fours} - 1 = 7",
            r"3! = 6",
            r"n = 1, 2, 3",
        ] {
            let claims = check(tex);
            assert_eq!((claims.checked, claims.faults), (0, vec![]), "{tex}");
        }
    }

    #[test]
    fn a_false_link_is_answered_with_the_right_value() {
        for (tex, message) in [
            (r"5 \oplus 7 = 8", "5 ⊕ 7 = 8 is false: 5 ⊕ 7 is 2"),
            (r"5 = 011_2", "5 = 011₂ is false: 5 is 101 in binary, and 011₂ is 3"),
            (r"x = 2 \oplus 6 = 6 = y", "2 ⊕ 6 is 4"),
            (r"\begin{aligned} 1 + 1 &= 2 \\ &= 3 \end{aligned}", "2 is less than 3"),
            (r"1 \oplus 1 \ne 0", "1 ⊕ 1 is 0"),
            (r"\text{so } 2^{10} < 1000", "2^(10) is 1024"),
            (r"2^10 = 1024", "write 2^{10}"),
            (r"\textcolor{red}{3 \times 3 = 6}", "3 × 3 is 9"),
            (r"102_2 = 6", "102 is not a number in base 2"),
            (r"1 \oplus 2 + 3 = 6", "brackets"),
            (r"9^{9^{9}} = 1", "too large"),
            (r"1 / 0 = 1", "zero"),
            (r"\wrong{5 \oplus 7 = 2}", "but it is true"),
        ] {
            let faults = check(tex).faults;
            assert!(faults.len() == 1 && faults[0].message.contains(message), "{tex}: {faults:?}");
        }
    }

    #[test]
    fn a_formula_nested_past_the_limit_is_refused() {
        assert!(check(&"(".repeat(500)).faults[0].message.contains("nested"));
        assert!(check(&"-".repeat(100_000)).faults[0].message.contains("too long"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1901), ..Default::default() })]

        #[test]
        fn a_nim_sum_passes_exactly_when_it_is_right(a: u64, b: u64, slip in 0..2u64) {
            let claims = check(&format!(r"{a} \oplus {b:b}_2 = {}", a ^ b ^ slip));
            prop_assert_eq!((claims.checked, claims.faults.len() as u64), (1, slip));
        }

        #[test]
        fn no_formula_is_counted_for_more_links_than_it_has(tex in r"([0-9(){}^_=<+/, -]|\\oplus|\\frac|é){0,16}") {
            prop_assert!(check(&tex).checked <= tex.matches(['=', '<']).count());
        }
    }
}
