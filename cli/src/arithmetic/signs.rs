//! What each of TeX's signs and commands means to the check.

use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub item: Item,
    /// How a message shows it.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Digits, with any points and commas between them.
    Numeral,
    /// One of `⊕ + − × / ^ _`, or `÷` for `\frac`.
    Sign(char),
    Relation(Relation),
    /// What stands in `(`, `[` or `{`, or with `None` is the argument of a sign.
    Group(Option<char>, Vec<Node>),
    Mex,
    /// A letter, or notation whose meaning stays within its own side of an equation.
    Term,
    Words,
    /// Anything unknown, which might change what all the rest means, as `\pmod` does.
    Foreign,
    /// A deliberate falsehood: `\wrong{…}`.
    Wrong(Vec<Node>),
    /// `\unchecked{…}`.
    Unchecked,
    /// Punctuation, or a word that only joins two statements.
    Break,
    /// A new line, a new column or a wide space, which may part statements or may not.
    Layout,
    /// A space that shows.
    Gap,
}

/// Whether the left side may be less than, equal to and greater than the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation([bool; 3]);

impl Relation {
    pub fn allows(self, order: Ordering) -> bool {
        self.0[(order as i8 + 1) as usize]
    }
}

/// Commands that change only how something looks.
pub const LOOKS: &str = "left right big bigl bigr Big Bigl Bigr bigg biggl biggr Bigg Biggl Biggr \
    mathbf mathtt mathrm mathit mathsf mathbin mathrel mathop boldsymbol bm bf rm operatorname \
    underline boxed displaystyle textstyle nonumber notag limits !";
/// Environments that only lay statements out.
pub const LAYOUTS: &str = "aligned align alignat alignedat array equation gather gathered split";
/// Those of them that first describe their columns.
pub const WITH_COLUMNS: &str = "alignat alignedat array";
/// Words that say that what follows is true too.
pub const JOINERS: &str = "and so but since because thus hence therefore";
const TERMS: &str = "dots cdots ldots dotsb dotsc sqrt sum prod binom lfloor rfloor lceil rceil \
    log ln max min gcd infty pm ast star cup cap % overline bar hat mathcal mathbb ell \
    alpha beta gamma delta epsilon theta lambda mu pi sigma tau phi varphi psi omega Delta Sigma";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

impl Node {
    pub fn new(item: Item, text: impl Into<String>) -> Self {
        Self { item, text: text.into() }
    }

    pub fn group(bracket: Option<char>, inner: Vec<Self>) -> Self {
        let text = match (bracket, text(&inner)) {
            (None, text) if inner.len() == 1 => text,
            (Some('{'), text) => format!("{{{text}}}"),
            (Some('['), text) => format!("[{text}]"),
            (_, text) => format!("({text})"),
        };
        Self { item: Item::Group(bracket, inner), text }
    }

    /// A token that takes no argument.
    pub fn single(token: &str) -> Self {
        let sign = |sign: char| Self::new(Item::Sign(sign), sign);
        let relation = |sign: &str, allowed| Self::new(Item::Relation(Relation(allowed)), sign);
        match token {
            r"\oplus" | "⊕" => sign('⊕'),
            "+" => sign('+'),
            "-" | "−" => sign('−'),
            r"\times" | r"\cdot" | "*" | "×" | "·" => sign('×'),
            "/" | r"\div" | "÷" => sign('/'),
            "=" => relation("=", [false, true, false]),
            r"\ne" | r"\neq" | "≠" => relation("≠", [true, false, true]),
            "<" | r"\lt" => relation("<", [true, false, false]),
            ">" | r"\gt" => relation(">", [false, false, true]),
            r"\le" | r"\leq" | r"\leqslant" | "≤" => relation("≤", [true, true, false]),
            r"\ge" | r"\geq" | r"\geqslant" | "≥" => relation("≥", [false, true, true]),
            r"\emptyset" | r"\varnothing" | "∅" => Self::group(Some('{'), Vec::new()),
            "," | ";" | r"\therefore" | r"\checkmark" => Self::new(Item::Break, ","),
            "&" | r"\\" | r"\cr" | r"\quad" | r"\qquad" => Self::new(Item::Layout, ""),
            r"\," | r"\;" | r"\:" | r"\ " | "~" => Self::new(Item::Gap, ""),
            "!" | "'" | "|" | "…" => Self::new(Item::Term, token),
            _ if token.chars().all(char::is_alphabetic) => Self::new(Item::Term, token),
            _ if token.strip_prefix('\\').is_some_and(|name| is_among(TERMS, name)) => {
                Self::new(Item::Term, token)
            }
            _ => Self::new(Item::Foreign, token),
        }
    }

    /// The nodes inside it, if it is a group.
    pub fn inner(&self) -> &[Self] {
        match &self.item {
            Item::Group(_, inner) => inner,
            _ => &[],
        }
    }
}

/// Some nodes in plain signs.
pub fn text(nodes: &[Node]) -> String {
    let words = nodes.iter().map(|node| node.text.as_str()).filter(|text| !text.is_empty());
    let text = Vec::from_iter(words).join(" ").replace(" ,", ",").replace("mex {", "mex{");
    text.replace(" _ 2", "₂").replace(" _ ", "_").replace(" ^ ", "^")
}
