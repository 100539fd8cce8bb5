//! A run of cells to stones, in brackets or on a line.

use super::number::{self, Setting};
use super::piece::{span, start_of};
use super::report::{Fault, Guesses, Outcome};
use super::tokens::Kind::{End, Mark, Number, Quoted};
use super::tokens::{Token, Tokens};
use crate::ErrorCode;
use crate::stones::MAX_STONES;

pub(super) const TOO_MANY: &str = "there are too many stones: the limit is 5000000 in a case";

/// Weakest first: the strongest that is present divides the cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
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
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// Without spaces or quotes round it. An empty cell is an empty slice at its place.
    pub text: &'a str,
    pub quoted: bool,
    pub spaced: bool,
}

impl<'a> Cell<'a> {
    pub fn stone(&self, setting: Setting, guesses: &mut Guesses<'a>) -> Outcome<'a, i32> {
        if self.text.is_empty() {
            let problem = "a stone is missing: fill in the empty cell or remove it";
            return Err(Fault::syntax(self.text, problem));
        }
        number::read(self.text, if self.quoted { Setting::Quoted } else { setting }, guesses)
    }
}

/// The cells of `text`, less an empty one after the last separator.
pub(super) struct Cells<'a> {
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
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        if self.next.kind == End {
            return None;
        }
        let first = self.next;
        let mut cell = Cell { text: start_of(first.text), quoted: false, spaced: first.spaced };
        if !self.at_separator() {
            (cell.text, cell.quoted) = (self.advance().content(), first.kind == Quoted);
            let by_space = self.separator == Separator::Space;
            while !(self.next.kind == End || self.at_separator() || by_space && self.next.spaced) {
                (cell.text, cell.quoted) =
                    (span(self.text, first.text, self.advance().text), false);
            }
        }
        if self.at_separator() {
            self.advance();
        }
        Some(cell)
    }
}

/// What the gaps between stones look like, to tell a list from `1,234` or `1 234`.
#[derive(Clone, Copy, Default)]
pub(super) struct Gaps<'a> {
    /// The first two stones that could be one number with a thousands mark.
    thousands: Option<&'a str>,
    /// Some comma has a space after it.
    spaced: bool,
    /// Some gap is neither of those, so gaps like it are separators.
    plain: bool,
}

impl<'a> Gaps<'a> {
    pub fn suspect(&self) -> Option<&'a str> {
        self.thousands.filter(|_| !self.plain)
    }

    /// Whether the text is shaped as `1,234, 5,678` is.
    pub fn is_uneven(&self) -> bool {
        self.spaced && self.suspect().is_some()
    }

    pub fn note(&self, guesses: &mut Guesses<'a>) {
        if let Some(piece) = self.suspect() {
            guesses.add("separate-stones", piece, "was read as two stones, not as one number.");
        }
    }

    fn add(&mut self, text: &'a str, left: Cell<'a>, right: Cell<'a>, separator: Separator) {
        let digits = |cell: &str| super::fold::folded(cell).filter(u8::is_ascii_digit).count();
        let is_group = |cell: &str| {
            let mut bytes = super::fold::folded(cell);
            bytes.by_ref().take(3).filter(u8::is_ascii_digit).count() == 3
                && matches!(bytes.next(), None | Some(b'.'))
        };
        if separator == Separator::Comma && right.spaced {
            self.spaced = true;
        } else if separator <= Separator::Comma
            && !right.quoted
            && digits(left.text) <= 3
            && is_group(right.text)
        {
            self.thousands.get_or_insert_with(|| span(text, left.text, right.text));
        } else {
            self.plain = true;
        }
    }
}

/// Stones read so far, with the shape of the gaps between them.
#[derive(Default)]
pub(super) struct Row<'a> {
    pub values: Vec<i32>,
    pub gaps: Gaps<'a>,
}

impl<'a> Row<'a> {
    pub fn push(&mut self, value: i32, place: &'a str) -> Outcome<'a, ()> {
        if self.values.len() == MAX_STONES {
            return Err(Fault::new(ErrorCode::TooLarge, start_of(place), TOO_MANY));
        }
        self.values.push(value);
        Ok(())
    }

    /// Appends each cell of `text`.
    pub fn read(
        &mut self,
        text: &'a str,
        separator: Separator,
        setting: Setting,
        guesses: &mut Guesses<'a>,
    ) -> Outcome<'a, ()> {
        let mut previous = None;
        for cell in Cells::new(text, separator) {
            self.push(cell.stone(setting, guesses)?, cell.text)?;
            if let Some(left) = previous.replace(cell).filter(|_| !self.gaps.plain) {
                self.gaps.add(text, left, cell, separator);
            }
        }
        Ok(())
    }

    /// Appends the inside of a list or a string, where line ends and tabs are only space.
    pub fn read_list(&mut self, text: &'a str, guesses: &mut Guesses<'a>) -> Outcome<'a, ()> {
        let mut tokens = Tokens::new(text);
        let separator = loop {
            match tokens.solid().kind {
                Mark(b',') => break Separator::Comma,
                Mark(b';') => break Separator::Semicolon,
                End => break Separator::Space,
                _ => {}
            }
        };
        if separator == Separator::Semicolon && Cells::new(text, separator).nth(2).is_none() {
            return Err(Fault::syntax(text, "could repeat a value: write out each stone"));
        }
        self.read(text, separator, Setting::Code, guesses)
    }
}

/// Whether a token is a number or a string that starts with one.
pub(super) fn is_numeric(token: &Token) -> bool {
    token.kind == Number
        || (token.kind == Quoted && Tokens::new(token.content()).next().kind == Number)
}
