//! Tokens to cells, and cells to a row of stones.

pub mod fast;
pub mod number;
mod row;

pub use row::{Row, check_length};

use crate::text::prelude::*;

/// Weakest first: the strongest that is present divides the cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    Space,
    Comma,
    Semicolon,
    Bar,
    Tab,
}

impl Separator {
    pub fn of(token: &Token) -> Option<Self> {
        match token.kind {
            Mark(b',') => Some(Self::Comma),
            Mark(b';') => Some(Self::Semicolon),
            Mark(b'|') => Some(Self::Bar),
            Mark(b'\t') => Some(Self::Tab),
            // `""` is an empty cell, and says nothing about the separator.
            Quoted if token.content().is_empty() => Some(Self::Space),
            _ => None,
        }
    }

    pub fn byte(self) -> u8 {
        b" ,;|\t"[self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cell<'a> {
    /// Without spaces or quotes round it. An empty cell is an empty piece at its place.
    pub text: &'a str,
    pub quoted: bool,
    pub spaced: bool,
}

impl<'a> Cell<'a> {
    pub fn quoted(text: &'a str) -> Self {
        Self { text, quoted: true, spaced: false }
    }

    /// Whether it starts as a number does, or holds a list.
    pub fn is_data(&self) -> bool {
        let first = Tokens::new(self.text).next();
        first.is_numeric() || self.list().is_some_and(|list| !Tokens::new(list).next().is_wordy())
    }

    /// The inside of `[1, 2]`, `{1, 2}` or `stones = [1, 2]`.
    pub fn list(&self) -> Option<&'a str> {
        let [.., b']' | b'}'] = self.text.as_bytes() else { return None };
        let start = self.text.bytes().position(|byte| b"[{".contains(&byte))?;
        let is_named =
            matches!(head(self.text, start).as_bytes().trim_ascii(), [] | [.., b'=' | b':']);
        is_named.then(|| tail(head(self.text, self.text.len() - 1), start + 1))
    }

    /// Whether it holds a whole case. `1,5` and `1,234` do not, since each may be one number.
    pub fn is_row(&self) -> bool {
        let is_no_number = |refusal: Refusal| match refusal.code {
            ErrorCode::Ambiguous => has_byte(self.text, b" "),
            code => code == ErrorCode::Syntax && has_byte(self.text, b" ,;"),
        };
        let stone = || self.stone(Setting::Plain, &mut Notes::default());
        self.is_data() && (self.list().is_some() || stone().is_err_and(is_no_number))
    }

    pub fn stone(&self, setting: Setting, notes: &mut Notes<'a>) -> Read<'a, i32> {
        if self.text.is_empty() {
            let problem = "a stone is missing: fill in the empty cell or remove it";
            return Err(Refusal::syntax(self.text, problem));
        }
        let setting = if self.quoted { Setting::Quoted } else { setting };
        let stone = number::read(self.text, setting, notes)?;
        // `100,200,300` is a million or three stones.
        if stone.abs() >= 1_000_000 && has_byte(self.text, b", ") {
            notes.add(guess::DOUBTFUL_THOUSANDS, self.text);
        }
        Ok(stone)
    }

    /// The stones of a cell that holds a whole case.
    pub fn row(&self, notes: &mut Notes<'a>) -> Read<'a, Vec<i32>> {
        Row::read_list(self.list().unwrap_or(self.text), self.list().is_some(), notes)
    }
}

/// The cells of `text`, less an empty one after the last separator.
pub struct Cells<'a> {
    text: &'a str,
    separator: Separator,
    tokens: Tokens<'a>,
    next: Token<'a>,
}

impl<'a> Cells<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        let mut tokens = Tokens::new(text);
        let next = Self::take(&mut tokens, separator);
        Self { text, separator, tokens, next }
    }

    fn take(tokens: &mut Tokens<'a>, separator: Separator) -> Token<'a> {
        if separator == Separator::Tab { tokens.field() } else { tokens.solid() }
    }

    fn advance(&mut self) -> Token<'a> {
        std::mem::replace(&mut self.next, Self::take(&mut self.tokens, self.separator))
    }

    fn at_separator(&self) -> bool {
        Separator::of(&self.next) == Some(self.separator)
    }

    /// Goes on from `rest`, which starts where a cell ends.
    fn resume(&mut self, rest: &'a str) {
        self.tokens = Tokens::new(rest);
        self.advance();
        if self.at_separator() {
            self.advance();
        }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        let first = Some(self.next).filter(|token| token.kind != End)?;
        let mut cell = Cell { text: start_of(first.text), quoted: false, spaced: first.spaced };
        // A list is one cell, whatever separates its stones.
        let mut in_list = false;
        while self.next.kind != End && (in_list || !self.at_separator()) {
            let token = self.advance();
            in_list = token.is(b"[") || in_list && !token.is(b"]");
            if in_list && self.next.kind == Number {
                self.tokens.skip_run(*b",,,");
            }
            cell.quoted = token.kind == Quoted && std::ptr::eq(token.text, first.text);
            cell.text =
                if cell.quoted { token.content() } else { span(self.text, first.text, token.text) };
            if self.separator == Separator::Space && self.next.spaced && !in_list {
                break;
            }
        }
        if self.at_separator() {
            self.advance();
        }
        Some(cell)
    }
}
