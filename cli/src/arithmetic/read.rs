//! Reads TeX into numbers, signs and groups, passing over what only changes its looks.

use std::{cmp::Ordering, sync::LazyLock};

use regex::Regex;

use crate::pattern::pattern;

const DEEPEST: usize = 40;
const LONGEST: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub item: Item,
    /// How a message shows it.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Digits,
    /// One of `⊕ + − × / ^ _`, or `÷` for `\frac`.
    Sign(char),
    Relation(Relation),
    Group(Vec<Node>),
    /// A deliberate falsehood: `\wrong{...}`.
    Wrong(Vec<Node>),
    /// The end of one statement, and the start of the next.
    Break,
    Unknown,
}

/// Whether the left side may be less than, equal to and greater than the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation([bool; 3]);

impl Relation {
    pub fn allows(self, order: Ordering) -> bool {
        self.0[(order as i8 + 1) as usize]
    }
}

static LOOKS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\\(text)?color\{[^{}]*\}|\\begin\{(array|alignat\*?|alignedat)\}\{[^{}]*\}|\\(begin|end)\{[a-z]+\*?\}|\\tag\{[^{}]*\}",
        r"|\\(left|right|[bB]igg?[lr]?|math(bf|tt|rm|it|sf|bin|rel)|boldsymbol|bf|underline|boxed|displaystyle|textstyle)\b",
        r"|\\[,;:! ]|~|\.\s*$",
    ))
});
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"[0-9]+((\{,\}|,)[0-9]{3}\b)*(\.[0-9]+)?|\\(text[a-z]*|mbox)\{[^{}]*\}|\\wrong\s*\{|\\not\s*=",
        r"|\\[a-zA-Z]+|\\.|\S",
    ))
});
static NEW_LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\\\(\[[^\]]*\])?"));
static THIN_GAP: LazyLock<Regex> = LazyLock::new(|| pattern(r"([0-9])\\,([0-9])"));
static DIGITS_AS_TEXT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\text[a-z]*\{([0-9]+)\}"));

/// Refuses a formula past the limit on length.
pub fn within_limit(tex: &str) -> Result<(), String> {
    match tex.chars().count() {
        ..=LONGEST => Ok(()),
        _ => Err(format!(
            "this formula is too long to check; split it into pieces of at most {LONGEST} characters"
        )),
    }
}

pub fn nodes(tex: &str) -> Result<Vec<Node>, String> {
    within_limit(tex)?;
    let tex =
        THIN_GAP.replace_all(tex, "$1$2").replace('₂', "_2 ").replace("{\\oplus}", "\\oplus ");
    let tex = DIGITS_AS_TEXT.replace_all(&tex, "$1");
    // A line break is spelt out first, so that its second backslash is not taken for a space.
    let tex = NEW_LINE.replace_all(&tex, r"\cr ");
    let tex = LOOKS.replace_all(&tex, " ");
    let tokens: Vec<_> = TOKEN.find_iter(&tex).map(|token| token.as_str()).collect();
    group(&mut tokens.into_iter().peekable(), 0)
}

type Tokens<'a> = std::iter::Peekable<std::vec::IntoIter<&'a str>>;

/// Reads up to the bracket that closes the current group.
fn group(tokens: &mut Tokens<'_>, depth: usize) -> Result<Vec<Node>, String> {
    if depth > DEEPEST {
        return Err(format!("this formula is nested more than {DEEPEST} brackets deep"));
    }
    let mut nodes: Vec<Node> = Vec::new();
    while let Some(token) = tokens.next() {
        let node = match token {
            ")" | "}" | "]" if depth > 0 => break,
            "(" | "{" | "[" => {
                let inner = group(tokens, depth + 1)?;
                let is_power = nodes.last().is_some_and(|last| last.item == Item::Sign('^'));
                let text = if token == "{" && inner.len() == 1 && !is_power {
                    text(&inner)
                } else {
                    format!("({})", text(&inner))
                };
                Node { text, item: Item::Group(inner) }
            }
            _ if token.starts_with(r"\wrong") => {
                Node { item: Item::Wrong(group(tokens, depth + 1)?), text: String::new() }
            }
            // A new line or column continues the statement if a sign stands on either side of it.
            "&" | r"\cr" => {
                let joins = |item: &Item| matches!(item, Item::Relation(_) | Item::Sign(_));
                let next = tokens.peek().filter(|next| **next != "-").map(|next| single(next).item);
                if tokens.peek() == Some(&"&")
                    || next.iter().chain(nodes.last().map(|last| &last.item)).any(joins)
                {
                    continue;
                }
                single(",")
            }
            // Words between two statements part them, but words inside a sum make it unknown.
            _ if token.starts_with(r"\text") || token.starts_with(r"\mbox") => {
                let in_a_sum =
                    tokens.peek().is_some_and(|next| matches!(single(next).item, Item::Sign(_)));
                single(if in_a_sum && !nodes.is_empty() { "?" } else { "," })
            }
            _ => single(token),
        };
        nodes.push(node);
    }
    Ok(nodes)
}

fn single(token: &str) -> Node {
    let sign = |sign: char| (Item::Sign(sign), sign.to_string());
    let relation = |sign: &str, allowed| (Item::Relation(Relation(allowed)), sign.to_owned());
    let (item, text) = match token.replace(' ', "").as_str() {
        r"\oplus" | "⊕" => sign('⊕'),
        "+" => sign('+'),
        "-" | "−" => sign('−'),
        r"\times" | r"\cdot" | "*" | "×" | "·" => sign('×'),
        "/" | r"\div" => sign('/'),
        r"\frac" | r"\tfrac" | r"\dfrac" => sign('÷'),
        "^" => sign('^'),
        "_" => sign('_'),
        "=" => relation("=", [false, true, false]),
        r"\ne" | r"\neq" | r"\not=" | "≠" => relation("≠", [true, false, true]),
        "<" | r"\lt" => relation("<", [true, false, false]),
        ">" | r"\gt" => relation(">", [false, false, true]),
        r"\le" | r"\leq" | "≤" => relation("≤", [true, true, false]),
        r"\ge" | r"\geq" | "≥" => relation("≥", [false, true, true]),
        "," | ";" | "." | ":" | r"\quad" | r"\qquad" | r"\implies" | r"\iff" | r"\Rightarrow"
        | r"\therefore" | r"\checkmark" => (Item::Break, ",".into()),
        digits if digits.starts_with(|c: char| c.is_ascii_digit()) => {
            (Item::Digits, digits.replace(['{', ',', '}'], ""))
        }
        other => (Item::Unknown, other.into()),
    };
    Node { item, text }
}

/// Some nodes in plain signs.
pub fn text(nodes: &[Node]) -> String {
    let words: Vec<_> = nodes.iter().map(|node| node.text.as_str()).collect();
    words.join(" ").replace(" _ 2", "₂").replace(" _ ", "_").replace(" ^ ", "^")
}
