//! Bytes to tokens: numbers, words and marks, without comments, Markdown or HTML.
//!
//! Tokens are made on demand and never stored. To look ahead, copy the [`Tokens`].

pub mod decode;
pub mod fold;
mod markup;
pub mod piece;
pub mod skip;

use Kind::{End, Mark, Number, Quoted, Word};
use fold::ELLIPSIS;
use piece::{before, end_of, head, tail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Anything that starts as a number does, `3O` and `1.2.3` included.
    Number,
    Word,
    /// A string with its quotes. Only [`Tokens::field`] makes these.
    Quoted,
    /// Any other character, folded. Tabs and line ends are marks; spaces are not.
    Mark(u8),
    End,
}

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Whether a space stands before it.
    pub spaced: bool,
}

impl<'a> Token<'a> {
    /// Whether it is one of these characters.
    pub fn is(&self, marks: &[u8]) -> bool {
        matches!(self.kind, Mark(mark) if marks.contains(&mark))
    }

    /// Whether it is a number or a string that starts with one.
    pub fn is_numeric(&self) -> bool {
        self.kind == Number
            || self.kind == Quoted && Tokens::new(self.content()).next().kind == Number
    }

    /// Whether it is a word, or a string that starts with no number.
    pub fn is_wordy(&self) -> bool {
        matches!(self.kind, Word | Quoted) && !self.is_numeric()
    }

    /// The text between a string's quotes, or the whole of another token.
    pub fn content(&self) -> &'a str {
        let string = (self.kind == Quoted).then(|| split_at_quote(self.text)).flatten();
        string.map_or(self.text, |(content, _)| content)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    previous: Kind,
}

/// A text starts as if after a line end.
impl Default for Kind {
    fn default() -> Self {
        Mark(b'\n')
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, ..Self::default() }
    }

    pub fn next(&mut self) -> Token<'a> {
        self.scan(false)
    }

    /// As [`Self::next`], but a quoted string is one token.
    pub fn field(&mut self) -> Token<'a> {
        self.scan(true)
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    /// The next field that is neither a tab nor a line end.
    pub fn solid(&mut self) -> Token<'a> {
        let mut token = self.field();
        while token.is(b"\n\t") {
            token = Token { spaced: true, ..self.field() };
        }
        token
    }

    /// After a number, jumps over a run of digits, spaces and `marks`, up to its last number.
    pub fn skip_run(&mut self, marks: [u8; 3]) {
        if self.previous == Number {
            self.rest = tail(self.rest, skip::last_gap(self.rest.as_bytes(), marks));
        }
    }

    /// After a number, how many stand in a run with it, as in `1, 2 3`. It counts no further than 3.
    pub fn run_length(mut self) -> usize {
        let mut next_is_number = || match self.next() {
            token if token.is(b",;\t|") => self.next().kind == Number,
            token => token.kind == Number && token.spaced,
        };
        1 + (0..2).take_while(|_| next_is_number()).count()
    }

    /// Nearly every token of a long table is a plain integer or a separator, which need no folding.
    fn scan(&mut self, whole_strings: bool) -> Token<'a> {
        let bytes = self.rest.as_bytes();
        let start = usize::from(bytes.first() == Some(&b' '));
        let digits = start + usize::from(bytes.get(start) == Some(&b'-'));
        let mut end = digits;
        while bytes.get(end).is_some_and(u8::is_ascii_digit) {
            end += 1;
        }
        let kind = match bytes.get(end) {
            None | Some(b',' | b';' | b' ' | b'\t' | b'\r' | b'\n') if end > digits => Number,
            Some(&mark @ (b',' | b';' | b'\t' | b'\n')) if end == start => {
                end += 1;
                Mark(mark)
            }
            _ => return self.scan_any(whole_strings),
        };
        let text = tail(head(self.rest, end), start);
        (self.rest, self.previous) = (tail(self.rest, end), kind);
        Token { kind, text, spaced: start == 1 }
    }

    #[inline(never)]
    fn scan_any(&mut self, whole_strings: bool) -> Token<'a> {
        let mut spaced = false;
        loop {
            let start = self.rest;
            let Some((byte, after)) = fold::split_first(start) else {
                self.rest = end_of(start);
                return Token { kind: End, text: self.rest, spaced };
            };
            let after_value = matches!(self.previous, Number | Word) && !spaced;
            let (kind, rest) = match byte {
                b' ' => {
                    spaced = true;
                    (None, after)
                }
                b'0'..=b'9' => (Some(Number), after_number(after)),
                b'+' | b'-' | b'.' if starts_number(after) => (Some(Number), after_number(after)),
                b'.' if after.starts_with("..") => (Some(Mark(ELLIPSIS)), tail(after, 2)),
                b'"' | b'\'' if whole_strings && !after_value => match split_at_quote(start) {
                    Some((_, rest)) => (Some(Quoted), rest),
                    None => (Some(Mark(byte)), after),
                },
                b'n' if markup::numpy_scalar(start).is_some() => {
                    let (text, rest) = markup::numpy_scalar(start).unwrap_or_default();
                    (self.rest, self.previous) = (rest, Number);
                    return Token { kind: Number, text, spaced };
                }
                _ => markup::read(byte, start, after, self.previous, spaced),
            };
            self.rest = rest;
            if let Some(kind) = kind {
                self.previous = kind;
                return Token { kind, text: before(start, rest), spaced };
            }
        }
    }
}

fn starts_number(text: &str) -> bool {
    fold::first(text).is_some_and(|byte| byte.is_ascii_digit())
}

fn after_number(mut text: &str) -> &str {
    let mut previous = b'0';
    while let Some((byte, rest)) = fold::split_first(text) {
        let belongs = match byte {
            b'+' | b'-' => matches!(previous, b'e' | b'E'),
            b'\'' => starts_number(rest),
            _ => byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.',
        };
        if !belongs {
            break;
        }
        (previous, text) = (byte, rest);
    }
    text
}

/// Splits text that opens with a quote into the string's content and what follows its end.
fn split_at_quote(text: &str) -> Option<(&str, &str)> {
    let (quote, inside) = fold::split_first(text)?;
    // JSON inside a string has `\"` for its own quotes; elsewhere that is an escaped quote.
    let escapes = !text.starts_with('\\');
    let mut at = inside;
    // A string that is never closed ends at its last doubled quote. Otherwise the search would
    // start again from each of them, and `5""5""5""…` would take quadratic time.
    let mut last_end = None;
    while let Some((byte, rest)) = fold::split_first(at) {
        if byte == b'\n' && quote == b'\'' {
            break;
        }
        if byte != quote || (escapes && at.starts_with('\\')) {
            at = rest;
            continue;
        }
        last_end = Some((before(inside, at), rest));
        match fold::split_first(rest) {
            // CSV doubles a quote to escape it.
            Some((b'"', rest)) if quote == b'"' => at = rest,
            _ => break,
        }
    }
    last_end
}
