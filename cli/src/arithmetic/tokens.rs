//! Cuts TeX into tokens as KaTeX does, and expands the book's macros.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use crate::pattern::pattern;

/// What each macro stands for, by its name with the backslash.
pub type Macros = HashMap<String, String>;

/// Macros that call each other without end would never finish, or would fill the memory.
const MOST_EXPANDED: usize = 50_000;

/// A command, a macro's parameter, a run of white space, or any other character.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?s)(\\[a-zA-Z]+)\s*|(\\.|#[1-9]|\s+|.)"));

/// The tokens that are still to be read, the next one last.
pub struct Tokens<'a>(Vec<&'a str>);

impl<'a> Tokens<'a> {
    fn of(tex: &'a str) -> Self {
        let token = |found: regex::Captures<'a>| match found.extract() {
            (_, [space]) if space.trim().is_empty() => " ",
            (_, [token]) => token,
        };
        Self::from(TOKEN.captures_iter(tex).map(token).collect())
    }

    pub fn from(mut tokens: Vec<&'a str>) -> Self {
        tokens.reverse();
        Self(tokens)
    }

    /// The tokens of `tex` once no macro is left, unless that never happens.
    pub fn expanded(tex: &'a str, macros: &'a Macros) -> Option<Self> {
        let (mut rest, mut done, mut expanded) = (Self::of(tex), Vec::new(), 0);
        while let Some(token) = rest.next() {
            let Some(body) = macros.get(token).map(|body| Self::of(body).0) else {
                done.push(token);
                continue;
            };
            let number = |token: &str| token.strip_prefix('#')?.parse::<usize>().ok();
            let count = body.iter().filter_map(|token| number(token)).max().unwrap_or(0);
            let arguments = Vec::from_iter((0..count).map(|_| rest.argument()));
            let before = rest.0.len();
            for token in body {
                match number(token) {
                    Some(number) => rest.0.extend(arguments[number - 1].iter().rev()),
                    None => rest.0.push(token),
                }
            }
            expanded += rest.0.len() - before + 1;
            if expanded > MOST_EXPANDED {
                return None;
            }
        }
        Some(Self::from(done))
    }

    pub fn next(&mut self) -> Option<&'a str> {
        self.0.pop()
    }

    /// The next token, even if it is a space.
    pub fn adjoining(&self) -> Option<&'a str> {
        self.0.last().copied()
    }

    /// The next token that is not a space.
    pub fn peek(&self) -> Option<&'a str> {
        self.0.iter().rev().copied().find(|token| *token != " ")
    }

    /// Takes the next token that is not a space, if it is `token`.
    pub fn take(&mut self, token: &str) -> bool {
        let is_next = self.peek() == Some(token);
        while is_next && self.next() == Some(" ") {}
        is_next
    }

    /// A command's argument: what stands in braces, or else one token.
    pub fn argument(&mut self) -> Vec<&'a str> {
        while self.0.pop_if(|token| *token == " ").is_some() {}
        match self.take("{") {
            true => self.until_brace(),
            false => self.next().into_iter().collect(),
        }
    }

    /// All up to the brace that closes one which has just been taken.
    pub fn until_brace(&mut self) -> Vec<&'a str> {
        let mut depth = 1;
        let is_inside = |token: &&str| {
            depth += i32::from(*token == "{") - i32::from(*token == "}");
            depth > 0
        };
        std::iter::from_fn(|| self.next()).take_while(is_inside).collect()
    }
}
