//! Checks every link of a formula that compares plain numbers.
//!
//! It never refuses the truth, so it judges only what it has read whole. A link with a letter in it
//! is left alone, and so is all of a formula with a word or command that might change its meaning.

mod link;
mod numeral;
mod read;
mod signs;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod value;

use dashu_ratio::RBig;
use nimbook_widgets::Claims;

use self::{
    link::Verdict,
    read::{DEEPEST, Unread},
    signs::{Item, Node},
    statements::{find, is_relation},
    tokens::Tokens,
    value::Stop,
};
pub use self::{numeral::Decimal, tokens::Macros};

const LONGEST: usize = 5000;

/// How one book writes its mathematics.
#[derive(Default)]
pub struct Notation {
    pub macros: Macros,
    pub decimal: Decimal,
}

/// What the check has made of a formula.
#[derive(Debug, Default)]
pub struct Report {
    pub claims: Claims,
    /// Why some or all of it was not judged.
    pub left_alone: Option<String>,
    /// What is said after each false link.
    advice: &'static str,
}

/// Refuses a formula past the limit on length.
pub fn within_limit(tex: &str) -> Result<(), String> {
    match tex.chars().count() {
        ..=LONGEST => Ok(()),
        _ => Err(format!(
            "this formula is too long to check; split it into pieces of at most {LONGEST} characters"
        )),
    }
}

impl Notation {
    /// Checks a formula, in TeX or in plain signs.
    pub fn check(&self, tex: &str) -> Report {
        self.check_advising(tex, "")
    }

    /// Checks a formula, and ends what it says of each false link with some advice.
    pub fn check_advising(&self, tex: &str, advice: &'static str) -> Report {
        let mut report = Report { advice, ..Report::default() };
        match self.read(tex) {
            Ok(nodes) => self.check_nodes(&nodes, &mut report),
            Err(Stop::Unknown(why)) => report.left_alone = Some(why),
            Err(Stop::Fault(message)) => report.claims.fault(&[], message),
        }
        report
    }

    /// The number that a formula comes to, or why it has none.
    pub fn value(&self, tex: &str) -> Result<RBig, String> {
        let why = |(Stop::Unknown(why) | Stop::Fault(why))| why;
        let nodes = self.read(tex).map_err(why)?;
        let nodes = Vec::from_iter(nodes.into_iter().filter(|node| node.item != Item::Gap));
        let readings = link::readings(&nodes, self.decimal).into_iter().filter(|it| !it.is_binary);
        let mut values = Vec::from_iter(readings.map(|it| value::of(&nodes, it).map_err(why)));
        if values.iter().any(Result::is_ok) {
            values.retain(Result::is_ok);
            values.dedup();
        }
        match values.remove(0)? {
            value if values.is_empty() => Ok(value),
            _ => {
                Err("it can be read in two ways; add brackets, or leave out marks for thousands"
                    .into())
            }
        }
    }

    /// Whether a formula has a nim-sum or a mex.
    pub fn is_about_nim(&self, tex: &str) -> bool {
        let is_ours = |node: &Node| node.item == Item::Mex || node.text == "⊕";
        self.read(tex).is_ok_and(|nodes| find(&nodes, &is_ours).is_some())
    }

    fn read(&self, tex: &str) -> Result<Vec<Node>, Stop> {
        within_limit(tex).map_err(Stop::Fault)?;
        let tokens = Tokens::expanded(tex, &self.macros)
            .ok_or_else(|| Stop::Unknown("its macros expand without end".into()))?;
        read::nodes(tokens).map_err(|unread| match unread {
            Unread::Unpaired => Stop::Unknown("its brackets do not pair".into()),
            Unread::TooDeep => {
                Stop::Fault(format!("this formula is nested more than {DEEPEST} brackets deep"))
            }
        })
    }

    fn check_nodes(&self, nodes: &[Node], report: &mut Report) {
        let may_claim = |node: &Node| {
            is_relation(node)
                || matches!(node.item, Item::Foreign | Item::Wrong(_) | Item::Unchecked)
        };
        match statements::of(nodes) {
            Ok(statements) => statements.iter().for_each(|it| self.check_chain(it, report)),
            Err(why) if find(nodes, &may_claim).is_some() => report.leave(why),
            Err(_) => {}
        }
    }

    fn check_chain(&self, chain: &[Node], report: &mut Report) {
        if find(chain, &|node| node.item == Item::Unchecked).is_some() {
            return report.leave(r"it is marked \unchecked".into());
        }
        let sides = Vec::from_iter(chain.split(is_relation));
        let mut pairs = sides.windows(2);
        for node in chain {
            match &node.item {
                Item::Wrong(inner) => self.check_wrong(inner, &node.text, report),
                Item::Relation(relation) => {
                    let Some(&[left, right]) = pairs.next() else { break };
                    match link::judge([left, right], *relation, &node.text, self.decimal) {
                        _ if left.is_empty() || right.is_empty() => {}
                        Verdict::True => report.claims.checked += 1,
                        Verdict::False(message) => {
                            report.claims.require(&[], false, || message + report.advice)
                        }
                        Verdict::LeftAlone(why) => report.leave(why),
                    }
                }
                _ => {}
            }
        }
    }

    fn check_wrong(&self, inner: &[Node], text: &str, report: &mut Report) {
        let mut marked = Report::default();
        self.check_nodes(inner, &mut marked);
        let is_false = !marked.claims.faults.is_empty();
        match marked.left_alone {
            Some(why) if !is_false => report.leave(why),
            _ if marked.claims.checked == 0 => {}
            _ => report
                .claims
                .require(&[], is_false, || format!(r"`{text}` is marked \wrong, but it is true")),
        }
    }
}

impl Report {
    fn leave(&mut self, why: String) {
        self.left_alone.get_or_insert(why);
    }
}
