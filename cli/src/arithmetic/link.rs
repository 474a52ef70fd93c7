//! Judges one link of a chain, such as `a = b`. It is false only if it is false however it is read.

use std::cmp::Ordering;

use dashu_ratio::RBig;

use super::{
    numeral::Decimal,
    signs::{Item, Node, Relation, text},
    statements::find,
    value::{self, Reading, Stop},
};

pub enum Verdict {
    True,
    /// With what is true instead.
    False(String),
    /// With the reason.
    LeftAlone(String),
}

pub fn judge(sides: [&[Node]; 2], relation: Relation, sign: &str, decimal: Decimal) -> Verdict {
    let (mut holds, mut fails, mut stops) = (false, None, Vec::new());
    for reading in readings(&sides.concat(), decimal) {
        match sides
            .map(|side| value::of(side, reading).map(|value| Side { text: text(side), value }))
        {
            [Ok(left), Ok(right)] if relation.allows(left.value.cmp(&right.value)) => holds = true,
            [Ok(left), Ok(right)] => _ = fails.get_or_insert([left, right]),
            [Err(stop @ Stop::Unknown(_)), _] | [_, Err(stop)] | [Err(stop), _] => stops.push(stop),
        }
    }
    let link = format!("{} {sign} {}", text(sides[0]), text(sides[1]));
    match (holds, fails, stops.into_iter().next()) {
        (true, None, _) => Verdict::True,
        (false, Some([left, right]), _) => {
            Verdict::False(format!("{link} is false: {}", truth(&left, &right)))
        }
        (false, None, Some(Stop::Fault(cause))) => {
            Verdict::False(format!("cannot work out {link}: {cause}"))
        }
        (false, None, Some(Stop::Unknown(why))) => Verdict::LeftAlone(why),
        _ => Verdict::LeftAlone(format!(
            "{link} is true in one way of reading it, and not in another"
        )),
    }
}

/// Every way in which a careful writer might mean these nodes, the likeliest first.
pub fn readings(nodes: &[Node], decimal: Decimal) -> Vec<Reading> {
    let has = |sign| find(nodes, &|node| node.item == Item::Sign(sign)).is_some();
    let numeral = |test: &dyn Fn(&str) -> bool| {
        find(nodes, &|node| node.item == Item::Numeral && test(&node.text)).is_some()
    };
    let usual = Reading { decimal, ..Reading::default() };
    let mut readings = vec![usual];
    // TeX spaces a bare comma badly, so in any language a point may be a decimal point.
    if decimal == Decimal::Comma && numeral(&|it| it.contains('.')) {
        readings.push(Reading { decimal: Decimal::Point, ..usual });
    }
    if has('⊕') && !has('_') && !numeral(&|it| it.contains(|c| !matches!(c, '0' | '1'))) {
        readings.push(Reading { is_binary: true, ..usual });
    }
    if has('⊕') && (has('+') || has('−')) {
        let in_order =
            |nim_first| readings.clone().into_iter().map(move |it| Reading { nim_first, ..it });
        return [None, Some(true), Some(false)].into_iter().flat_map(in_order).collect();
    }
    readings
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
