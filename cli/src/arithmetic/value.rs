//! Works out one side of a formula exactly.

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};
use dashu_ratio::RBig;

use super::read::{Item, Node, text};

/// No power may have more binary digits than this.
pub const MOST_BITS: usize = 4096;

enum Stop {
    /// This is not plain arithmetic.
    Unknown,
    /// It is, and it makes no sense.
    Fault(String),
}

type Value = Result<RBig, Stop>;

/// The value of `nodes`, or `None` if they are not plain numbers.
pub fn of(nodes: &[Node]) -> Result<Option<RBig>, String> {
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
        raise(&base, &self.atom()?)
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

/// How many binary digits the longer of its top and bottom has.
pub fn bits(value: &RBig) -> usize {
    value.numerator().unsigned_abs().bit_len().max(value.denominator().bit_len())
}

fn raise(base: &RBig, exponent: &RBig) -> Value {
    if !exponent.is_int() {
        return Err(Stop::Unknown);
    }
    let too_large = || {
        fault(format!("the power is too large to check; the limit is {MOST_BITS} binary digits"))
    };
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

fn decimal(digits: &str) -> Value {
    let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let scaled: IBig = digits.replace('.', "").parse().map_err(|_| Stop::Unknown)?;
    Ok(RBig::from_parts(scaled, UBig::from(10u8).pow(places)))
}

fn in_base(digits: &str, base: &str) -> Value {
    let digits = digits.replace(' ', "");
    let base = base
        .parse()
        .ok()
        .filter(|base| (2..=16).contains(base) && digits.bytes().all(|byte| byte.is_ascii_digit()));
    let base = base.ok_or(Stop::Unknown)?;
    match UBig::from_str_radix(&digits, base) {
        Ok(number) => Ok(number.into()),
        Err(_) => fault(format!("{digits} is not a number in base {base}")),
    }
}

fn divide(top: RBig, bottom: RBig) -> Value {
    if bottom.is_zero() { fault("it divides by zero") } else { Ok(top / bottom) }
}

fn natural(value: &RBig) -> Result<IBig, Stop> {
    match value.is_int() && *value >= RBig::ZERO {
        true => Ok(value.numerator().clone()),
        false => fault(format!("⊕ needs whole numbers from 0 up, and {value} is not one")),
    }
}
