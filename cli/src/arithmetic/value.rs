//! Works out one side of a formula exactly, under one way of reading it.

use dashu_int::{
    UBig,
    ops::{BitTest, UnsignedAbs},
};
use dashu_ratio::RBig;

use super::{
    numeral::Decimal,
    signs::{Item, Node, text},
};

/// No power may have more binary digits than this.
pub const MOST_BITS: usize = 4096;

/// A choice at each point on which writers differ.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub decimal: Decimal,
    /// Whether digits without a subscript are binary.
    pub is_binary: bool,
    /// Whether ⊕ is worked out before `+` and `−`, or after them. `None` is from left to right.
    pub nim_first: Option<bool>,
}

/// Why a side has no value.
pub enum Stop {
    /// It is not arithmetic that this program can do, for this reason.
    Unknown(String),
    /// It is, and it makes no sense.
    Fault(String),
}

type Value = Result<RBig, Stop>;

pub fn of(nodes: &[Node], reading: Reading) -> Value {
    let mut rest = Rest { nodes, reading };
    let value = rest.sum().and_then(|sum| if rest.nodes.is_empty() { Ok(sum) } else { unknown() });
    value.map_err(|stop| match stop {
        Stop::Unknown(why) if why.is_empty() => {
            Stop::Unknown(format!("`{}` is not plain numbers", text(nodes)))
        }
        stop => stop,
    })
}

fn unknown<T>() -> Result<T, Stop> {
    Err(Stop::Unknown(String::new()))
}

fn fault<T>(message: impl Into<String>) -> Result<T, Stop> {
    Err(Stop::Fault(message.into()))
}

/// The nodes still to be read.
struct Rest<'a> {
    nodes: &'a [Node],
    reading: Reading,
}

impl<'a> Rest<'a> {
    fn next(&mut self) -> Result<&'a Node, Stop> {
        self.nodes.split_off_first().map_or_else(unknown, Ok)
    }

    /// Takes the next node if it is one of these signs.
    fn sign(&mut self, signs: &str) -> Option<char> {
        let Item::Sign(sign) = self.nodes.first()?.item else { return None };
        signs.contains(sign).then(|| self.nodes = &self.nodes[1..]).map(|()| sign)
    }

    /// The value of what stands in a group, where spaces mean nothing unless they part two things.
    fn inside(&self, inner: &[Node]) -> Value {
        let is_sign =
            |place: usize| inner.get(place).is_none_or(|it| matches!(it.item, Item::Sign(_)));
        let is_idle = |place: usize| {
            inner[place].item == Item::Gap && (is_sign(place + 1) || is_sign(place.wrapping_sub(1)))
        };
        let kept = (0..inner.len()).filter(|&place| !is_idle(place));
        of(&Vec::from_iter(kept.map(|place| inner[place].clone())), self.reading)
    }

    fn sum(&mut self) -> Value {
        let (loose, tight) = match self.reading.nim_first {
            None => ("+−⊕", ""),
            Some(true) => ("+−", "⊕"),
            Some(false) => ("⊕", "+−"),
        };
        self.terms(loose, &|rest| rest.terms(tight, &Self::signed))
    }

    fn terms(&mut self, signs: &str, term: &dyn Fn(&mut Self) -> Value) -> Value {
        let mut total = term(self)?;
        while let Some(sign) = self.sign(signs) {
            total = match (sign, term(self)?) {
                ('+', term) => total + term,
                ('−', term) => total - term,
                (_, term) => (natural(&total)? ^ natural(&term)?).into(),
            };
        }
        Ok(total)
    }

    fn signed(&mut self) -> Value {
        if self.sign("−").is_some() { Ok(-self.product()?) } else { self.product() }
    }

    fn product(&mut self) -> Value {
        // `0.1(6)` is a repeating decimal, and writers differ on `6/2(1 + 2)`.
        let mut is_clear = self.nodes.first().is_some_and(|it| !it.text.contains(['.', ',']));
        let mut product = self.power()?;
        loop {
            let bracket =
                self.nodes.first().filter(|it| matches!(it.item, Item::Group(Some(_), _)));
            product = match self.sign("×/") {
                Some('/') => {
                    is_clear = false;
                    divide(product, self.power()?)?
                }
                Some(_) => product * self.power()?,
                None if bracket.is_some() && is_clear => product * self.power()?,
                None => return Ok(product),
            };
        }
    }

    fn power(&mut self) -> Value {
        let base = self.atom()?;
        if self.sign("^").is_none() {
            return Ok(base);
        }
        match self.nodes.first() {
            Some(Node { item: Item::Numeral, text }) if text.len() > 1 => {
                fault(format!("only the first digit is raised; write {base}^{{{text}}}"))
            }
            _ => raise(&base, &self.atom()?),
        }
    }

    fn atom(&mut self) -> Value {
        if self.sign("÷").is_some() {
            return divide(self.atom()?, self.atom()?);
        }
        let node = self.next()?;
        match &node.item {
            _ if self.sign("_").is_some() => {
                in_base(node.text.trim_matches(['(', ')']), &self.next()?.text)
            }
            Item::Numeral if self.reading.is_binary => in_base(&node.text, "2"),
            Item::Numeral => self.reading.decimal.read(&node.text).ok_or_else(|| {
                Stop::Unknown(format!(
                    "the book's language does not write `{}` as a number",
                    node.text
                ))
            }),
            Item::Mex => self.mex(),
            Item::Group(None | Some('('), inner) => self.inside(inner),
            // Square brackets may also round down.
            Item::Group(Some('['), inner) => {
                self.inside(inner).and_then(|it| if it.is_int() { Ok(it) } else { unknown() })
            }
            _ => unknown(),
        }
    }

    /// The least whole number that is not in the list which follows.
    fn mex(&mut self) -> Value {
        while self.nodes.first().is_some_and(|next| next.item == Item::Gap) {
            self.next()?;
        }
        let list = match &self.next()?.item {
            Item::Group(Some('('), inner) => match &inner[..] {
                [Node { item: Item::Group(Some('{'), set), .. }] => set,
                _ => inner,
            },
            Item::Group(Some('{'), set) => set,
            _ => return unknown(),
        };
        let members = list.split(|node| node.item == Item::Break).filter(|_| !list.is_empty());
        let members: Vec<_> =
            members.map(|member| natural(&self.inside(member)?)).collect::<Result<_, _>>()?;
        let is_missing = |number: &usize| !members.contains(&UBig::from(*number));
        Ok((0..members.len()).find(is_missing).unwrap_or(members.len()).into())
    }
}

/// How many binary digits the longer of its top and bottom has.
pub fn bits(value: &RBig) -> usize {
    value.numerator().unsigned_abs().bit_len().max(value.denominator().bit_len())
}

fn raise(base: &RBig, exponent: &RBig) -> Value {
    if !exponent.is_int() {
        return unknown();
    }
    let too_large =
        || Err(Stop::Unknown(format!("a power in it has more than {MOST_BITS} binary digits")));
    let times = exponent.numerator().unsigned_abs();
    // Each factor adds at least this many digits, so a power far past the limit is never worked out.
    let growth = bits(base) - 1;
    let times = match usize::try_from(&times) {
        Ok(times) if growth.saturating_mul(times) < MOST_BITS && times < MOST_BITS => times,
        // The powers of 0, 1 and −1 only alternate.
        _ if growth == 0 => 2 + usize::from(times.bit(0)),
        _ => return too_large(),
    };
    match base.pow(times as _) {
        power if bits(&power) > MOST_BITS => too_large(),
        power if *exponent < RBig::ZERO => divide(RBig::ONE, power),
        power => Ok(power),
    }
}

fn in_base(digits: &str, base: &str) -> Value {
    let base = base
        .parse()
        .ok()
        .filter(|base| (2..=16).contains(base) && digits.bytes().all(|byte| byte.is_ascii_digit()));
    let Some(base) = base else { return unknown() };
    match UBig::from_str_radix(digits, base) {
        Ok(number) => Ok(number.into()),
        Err(_) => fault(format!("{digits} is not a number in base {base}")),
    }
}

fn divide(top: RBig, bottom: RBig) -> Value {
    if bottom.is_zero() { fault("it divides by zero") } else { Ok(top / bottom) }
}

fn natural(value: &RBig) -> Result<UBig, Stop> {
    let whole = UBig::try_from(value.numerator().clone()).ok().filter(|_| value.is_int());
    whole.ok_or_else(|| Stop::Unknown(format!("{value} is not a whole number from 0 up")))
}
