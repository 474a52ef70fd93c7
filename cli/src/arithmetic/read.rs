//! Reads TeX as a reader sees it: numbers, signs and brackets, without what only changes their looks.

use super::{
    signs::{Item, JOINERS, LAYOUTS, LOOKS, Node, WITH_COLUMNS, is_among, text},
    tokens::Tokens,
};

pub const DEEPEST: usize = 40;

/// Why a formula has no reading.
pub enum Unread {
    TooDeep,
    Unpaired,
}

/// Where the reading is.
#[derive(Clone, Copy, Default)]
struct Within {
    depth: usize,
    /// In the list of a mex, `1,3` is two numbers in any language.
    is_list: bool,
}

impl Within {
    fn deeper(self) -> Result<Self, Unread> {
        (self.depth < DEEPEST)
            .then_some(Self { depth: self.depth + 1, ..self })
            .ok_or(Unread::TooDeep)
    }
}

pub fn nodes(mut tokens: Tokens<'_>) -> Result<Vec<Node>, Unread> {
    group(&mut tokens, &[], Within::default())
}

/// Reads up to one of the `closers`, or without any to the end.
fn group(tokens: &mut Tokens<'_>, closers: &[&str], within: Within) -> Result<Vec<Node>, Unread> {
    let mut reader = Reader { nodes: Vec::new(), is_tight: false };
    reader.read(tokens, closers, within)?;
    Ok(reader.nodes)
}

fn argument(tokens: &mut Tokens<'_>, within: Within) -> Result<Vec<Node>, Unread> {
    group(&mut Tokens::from(tokens.argument()), &[], within.deeper()?)
}

fn is_digit(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

fn ends_line(token: &str) -> bool {
    token == r"\end" || Node::single(token).item == Item::Layout
}

struct Reader {
    nodes: Vec<Node>,
    /// Whether nothing, not even a space, has come since the last node.
    is_tight: bool,
}

impl Reader {
    fn read(
        &mut self,
        tokens: &mut Tokens<'_>,
        closers: &[&str],
        within: Within,
    ) -> Result<(), Unread> {
        while let Some(token) = tokens.next() {
            match token {
                _ if closers.contains(&token) => return Ok(()),
                ")" | "]" | "}" | r"\}" | r"\rbrace" => return Err(Unread::Unpaired),
                " " => self.is_tight = false,
                "(" => self.bracket('(', &[")"], tokens, within)?,
                "[" => self.bracket('[', &["]"], tokens, within)?,
                r"\{" | r"\lbrace" => self.bracket('{', &[r"\}", r"\rbrace"], tokens, within)?,
                "{" => self.braces(tokens, within)?,
                "^" | "_" | "₂" => self.script(token, tokens, within)?,
                "." | "," | r"\," if self.joins_digits(token, tokens, within) => {
                    self.extend(Item::Numeral, if token == r"\," { "" } else { token })
                }
                "." if tokens.peek().is_none_or(ends_line) => self.push(Node::single(",")),
                _ if is_digit(token) => self.extend(Item::Numeral, token),
                _ if token.chars().all(char::is_alphabetic) => self.letter(token),
                _ => self.command(token, tokens, within)?,
            }
        }
        if closers.is_empty() { Ok(()) } else { Err(Unread::Unpaired) }
    }

    fn push(&mut self, node: Node) {
        self.nodes.push(node);
        self.is_tight = true;
    }

    /// The last node, if it is of this kind and nothing has come since.
    fn adjoining(&mut self, item: &Item) -> Option<&mut Node> {
        self.nodes.last_mut().filter(|last| self.is_tight && last.item == *item)
    }

    fn extend(&mut self, item: Item, text: &str) {
        match self.adjoining(&item) {
            Some(last) => last.text += text,
            None => self.push(Node::new(item, text)),
        }
    }

    fn joins_digits(&mut self, mark: &str, tokens: &Tokens<'_>, within: Within) -> bool {
        let goes_on = tokens.adjoining().is_some_and(|next| is_digit(next) || next == "{");
        goes_on && self.adjoining(&Item::Numeral).is_some() && !(within.is_list && mark == ",")
    }

    /// Two letters together may be a word, as in `\mathrm{mod}`.
    fn letter(&mut self, letter: &str) {
        let is_word = |node: &&mut Node| node.text.chars().all(char::is_alphabetic);
        let last = self.nodes.last_mut().filter(|last| self.is_tight && !last.text.is_empty());
        match last.filter(is_word) {
            Some(last) => *last = word(&format!("{}{letter}", last.text)),
            None => self.push(Node::single(letter)),
        }
    }

    fn bracket(
        &mut self,
        bracket: char,
        closers: &[&str],
        tokens: &mut Tokens<'_>,
        within: Within,
    ) -> Result<(), Unread> {
        let last = self.nodes.iter().rfind(|node| node.item != Item::Gap);
        let is_list = bracket == '{' || last.is_some_and(|last| last.item == Item::Mex);
        let inner = group(tokens, closers, Within { is_list, ..within.deeper()? })?;
        self.push(Node::group(Some(bracket), inner));
        Ok(())
    }

    /// Braces cannot be seen, so `{1 + 2} \times 3` is 7.
    fn braces(&mut self, tokens: &mut Tokens<'_>, within: Within) -> Result<(), Unread> {
        let inner = tokens.until_brace();
        if inner == [","] && self.adjoining(&Item::Numeral).is_some() {
            self.extend(Item::Numeral, ",");
            return Ok(());
        }
        let before = self.nodes.len();
        self.read(&mut Tokens::from(inner), &[], within.deeper()?)?;
        // Whoever wrote `{-2}^2` meant one thing and shows another.
        if self.nodes.len() > before + 1 && tokens.peek() == Some("^") {
            self.push(Node::new(Item::Term, ""));
        }
        Ok(())
    }

    fn script(
        &mut self,
        sign: &str,
        tokens: &mut Tokens<'_>,
        within: Within,
    ) -> Result<(), Unread> {
        let script = match sign {
            "₂" => Node::new(Item::Numeral, "2"),
            // The digits are kept together, to be told apart from the same digits in braces.
            _ if tokens.adjoining().is_some_and(is_digit) => {
                let digits = std::iter::from_fn(|| {
                    tokens.adjoining().filter(|next| is_digit(next)).and_then(|_| tokens.next())
                });
                Node::new(Item::Numeral, String::from_iter(digits))
            }
            _ => Node::group(None, argument(tokens, within)?),
        };
        let sign = if sign == "^" { '^' } else { '_' };
        self.nodes.extend([Node::new(Item::Sign(sign), sign), script]);
        self.is_tight = false;
        Ok(())
    }

    fn command(
        &mut self,
        token: &str,
        tokens: &mut Tokens<'_>,
        within: Within,
    ) -> Result<(), Unread> {
        match token.strip_prefix('\\').unwrap_or_default() {
            "left" | "right" => _ = tokens.take("."),
            name if is_among(LOOKS, name) => {}
            "color" | "textcolor" => _ = tokens.argument(),
            "frac" | "tfrac" | "dfrac" => {
                let parts = [argument(tokens, within)?, argument(tokens, within)?];
                let [top, bottom] = parts.map(|part| Node::group(None, part));
                let text = format!("({}/{})", top.text, bottom.text);
                let fraction = vec![Node::new(Item::Sign('÷'), ""), top, bottom];
                self.push(Node::new(Item::Group(None, fraction), text));
            }
            "text" | "textrm" | "textbf" | "textit" | "texttt" | "textsf" | "mbox" => {
                let words = tokens.argument().concat();
                match words.bytes().all(|byte| byte.is_ascii_digit()) && !words.is_empty() {
                    true => self.extend(Item::Numeral, &words),
                    false => self.nodes.push(word(&words)),
                }
                self.is_tight = self.nodes.last().is_some_and(|last| last.item == Item::Numeral);
            }
            "begin" | "end" => {
                let name = tokens.argument().concat();
                if !is_among(LAYOUTS, name.trim_end_matches('*')) {
                    self.push(Node::new(Item::Foreign, name));
                } else if token == r"\begin" && is_among(WITH_COLUMNS, name.trim_end_matches('*')) {
                    tokens.argument();
                }
            }
            "tag" => match tokens.argument().concat() {
                tag if tag.contains(char::is_alphabetic) => {
                    self.push(Node::new(Item::Foreign, tag))
                }
                _ => {}
            },
            "not" if tokens.take("=") => self.push(Node::single("≠")),
            "wrong" => {
                let inner = argument(tokens, within)?;
                self.push(Node { text: text(&inner), item: Item::Wrong(inner) });
            }
            "unchecked" => self.push(Node::new(Item::Unchecked, tokens.argument().concat())),
            "\\" if tokens.adjoining() == Some("[") => {
                while tokens.next().is_some_and(|token| token != "]") {}
                self.push(Node::single(token));
            }
            _ => self.push(Node::single(token)),
        }
        Ok(())
    }
}

fn word(words: &str) -> Node {
    let bare = words.trim_matches([' ', ',']);
    match bare.to_lowercase().as_str() {
        "" => Node::new(Item::Layout, ""),
        "mex" => Node::new(Item::Mex, "mex"),
        joiner if is_among(JOINERS, joiner) => Node::new(Item::Break, bare),
        _ => Node::new(Item::Words, bare),
    }
}
