//! Works out one side of a formula exactly.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use super::read::{Item, Node, text};

/// No power may have more binary digits than this.
const MOST_BITS: u64 = 4096;

enum Stop {
    /// This is not plain arithmetic.
    Unknown,
    /// It is, and it makes no sense.
    Fault(String),
}

type Value = Result<BigRational, Stop>;

/// The value of `nodes`, or `None` if they are not plain numbers.
pub fn of(nodes: &[Node]) -> Result<Option<BigRational>, String> {
    if !is_plain(nodes) {
        return Ok(None);
    }
    match whole(nodes) {
        Ok(value) => Ok(Some(value)),
        Err(Stop::Unknown) => Ok(None),
        Err(Stop::Fault(message)) => Err(format!("cannot work out {}: {message}", text(nodes))),
    }
}

fn is_plain(nodes: &[Node]) -> bool {
    nodes.iter().all(|node| match &node.item {
        Item::Group(inner) => is_plain(inner),
        item => matches!(item, Item::Digits | Item::Sign(_)),
    })
}

fn whole(nodes: &[Node]) -> Value {
    let mut rest = Rest(nodes);
    let value = rest.sum()?;
    if rest.0.is_empty() { Ok(value) } else { Err(Stop::Unknown) }
}

fn fault<T>(message: impl Into<String>) -> Result<T, Stop> {
    Err(Stop::Fault(message.into()))
}

/// The nodes still to be read.
struct Rest<'a>(&'a [Node]);

impl<'a> Rest<'a> {
    fn next(&mut self) -> Result<&'a Node, Stop> {
        self.0.split_off_first().ok_or(Stop::Unknown)
    }

    /// Takes the next node if it is one of these signs.
    fn sign(&mut self, signs: &str) -> Option<char> {
        let Item::Sign(sign) = self.0.first()?.item else { return None };
        signs.contains(sign).then(|| self.0 = &self.0[1..]).map(|()| sign)
    }

    fn sum(&mut self) -> Value {
        let negative = self.sign("−").is_some();
        let mut total = if negative { -self.product()? } else { self.product()? };
        let mut nim = None;
        while let Some(sign) = self.sign("+−⊕") {
            let term = self.product()?;
            if *nim.get_or_insert(sign == '⊕') != (sign == '⊕') {
                return fault("books differ on whether ⊕ or + comes first, so add brackets");
            }
            total = match sign {
                '+' => total + term,
                '−' => total - term,
                _ => (natural(&total)? ^ natural(&term)?).into(),
            };
        }
        Ok(total)
    }

    fn product(&mut self) -> Value {
        let mut product = self.power()?;
        loop {
            product = match self.sign("×/") {
                Some('/') => divide(product, self.power()?)?,
                Some(_) => product * self.power()?,
                None if self.0.first().is_some_and(|next| next.text.starts_with('(')) => {
                    product * self.power()?
                }
                None => return Ok(product),
            };
        }
    }

    fn power(&mut self) -> Value {
        let base = self.atom()?;
        if self.sign("^").is_none() {
            return Ok(base);
        }
        if let Some(Node { item: Item::Digits, text }) =
            self.0.first().filter(|next| next.text.len() > 1)
        {
            return fault(format!("only the first digit is raised; write {base}^{{{text}}}"));
        }
        let exponent = self.atom()?;
        let bits = base.numer().bits().max(base.denom().bits());
        match exponent.to_integer().to_i32() {
            _ if !exponent.is_integer() => Err(Stop::Unknown),
            _ if base.is_zero() && exponent.is_negative() => fault("it divides by zero"),
            Some(exponent) if bits.saturating_mul(exponent.unsigned_abs().into()) <= MOST_BITS => {
                Ok(base.pow(exponent))
            }
            _ => fault("the power is too large to check"),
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
            Item::Digits => decimal(&node.text),
            Item::Group(inner) => whole(inner),
            _ => Err(Stop::Unknown),
        }
    }
}

fn decimal(digits: &str) -> Value {
    let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let scaled: BigInt = digits.replace('.', "").parse().map_err(|_| Stop::Unknown)?;
    Ok(BigRational::new(scaled, num_traits::pow(10.into(), places)))
}

fn in_base(digits: &str, base: &str) -> Value {
    let digits = digits.replace(' ', "");
    let base = base
        .parse()
        .ok()
        .filter(|base| (2..=16).contains(base) && digits.bytes().all(|byte| byte.is_ascii_digit()));
    let base = base.ok_or(Stop::Unknown)?;
    match BigInt::parse_bytes(digits.as_bytes(), base) {
        Some(number) => Ok(number.into()),
        None => fault(format!("{digits} is not a number in base {base}")),
    }
}

fn divide(top: BigRational, bottom: BigRational) -> Value {
    if bottom.is_zero() { fault("it divides by zero") } else { Ok(top / bottom) }
}

fn natural(value: &BigRational) -> Result<BigInt, Stop> {
    match value.is_integer() && !value.is_negative() {
        true => Ok(value.to_integer()),
        false => fault(format!("⊕ needs whole numbers from 0 up, and {value} is not one")),
    }
}
