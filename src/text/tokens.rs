//! Text to numbers, words and marks, without comments, Markdown or HTML.
//!
//! Tokens are made on demand and never stored. To look ahead, copy the [`Tokens`].

use super::fold::{self, ELLIPSIS, LETTER};
use super::piece::{before, end_of, head, tail};
use super::words::is_among;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Anything that starts as a number does, `3O` and `1.2.3` included.
    Number,
    Word,
    /// A string with its quotes. Only [`Tokens::field`] makes these.
    Quoted,
    /// Any other character, folded. Tabs and line ends are marks; spaces are not.
    Mark(u8),
    End,
}

use Kind::{End, Mark, Number, Quoted, Word};

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Whether a space stands before it.
    pub spaced: bool,
}

impl<'a> Token<'a> {
    /// The text between a string's quotes, or the whole of another token.
    pub fn content(&self) -> &'a str {
        if self.kind != Quoted {
            return self.text;
        }
        let inside = fold::split_first(self.text).map_or(self.text, |(_, rest)| rest);
        split_at_quote(self.text).map_or(inside, |(content, _)| content)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    previous: Kind,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, previous: Mark(b'\n') }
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
        let mut spaced = false;
        loop {
            let token = self.field();
            if !matches!(token.kind, Mark(b'\n' | b'\t')) {
                return Token { spaced: spaced || token.spaced, ..token };
            }
            spaced = true;
        }
    }

    /// Nearly every token of a long text is a plain integer or a separator, which need no folding.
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
                b'+' | b'-' | b'.' if starts_with_digit(after) => {
                    (Some(Number), after_number(after))
                }
                b'.' if after.starts_with("..") => (Some(Mark(ELLIPSIS)), tail(after, 2)),
                b'"' | b'\'' if whole_strings && !after_value => match split_at_quote(start) {
                    Some((_, rest)) => (Some(Quoted), rest),
                    None => (Some(Mark(byte)), after),
                },
                _ if is_letter(byte) => {
                    if let Some((text, rest)) = numpy_scalar(start) {
                        (self.rest, self.previous) = (rest, Number);
                        return Token { kind: Number, text, spaced };
                    }
                    match after_jupyter_prompt(start) {
                        Some(rest) => (None, rest),
                        None => (Some(Word), skip(after, |b| is_letter(b) || b.is_ascii_digit())),
                    }
                }
                b'<' => html_tag(after).unwrap_or((Some(Mark(byte)), after)),
                _ => match self.after_decoration(byte, after, spaced) {
                    Some(rest) => (None, rest),
                    // An unclosed comment is one mark, or each `/*` would search the text again.
                    None if byte == b'/' && after.starts_with('*') => {
                        (Some(Mark(byte)), end_of(after))
                    }
                    None => (Some(Mark(byte)), after),
                },
            };
            self.rest = rest;
            if let Some(kind) = kind {
                self.previous = kind;
                return Token { kind, text: before(start, rest), spaced };
            }
        }
    }

    /// The text after the comment or Markdown that `byte` opens, if it opens any.
    fn after_decoration(&self, byte: u8, after: &'a str, spaced: bool) -> Option<&'a str> {
        // `8//2`, `C# ` and `https://` hold no comment.
        let apart = spaced || !matches!(self.previous, Number | Word | Mark(b':'));
        match (byte, after.as_bytes()) {
            // A Markdown table's first heading.
            (b'#', [b' ', ..]) if self.previous == Mark(b'|') => None,
            (b'/', [b'/', ..]) | (b'#', [b' ', ..]) if apart => Some(skip(after, |b| b != b'\n')),
            (b'/', [b'*', inside @ ..]) => {
                inside.windows(2).position(|pair| pair == b"*/").map(|end| tail(after, end + 3))
            }
            (b'#', [b'#', ..]) if self.previous == Mark(b'\n') => {
                skip(after, |b| b == b'#').strip_prefix(' ')
            }
            (b'`', [b'`', b'`', ..]) => {
                let after_language =
                    skip(tail(after, 2), |b| is_letter(b) || b == b'+' || b == b'#');
                Some(if fold::first(after_language) == Some(b'\n') {
                    after_language
                } else {
                    after
                })
            }
            (b'`', _) => Some(after),
            (b'*', [b'*', ..]) => {
                let next = fold::first(skip(tail(after, 1), |b| b == b' '));
                let is_power = matches!(self.previous, Number | Mark(b')' | b']'))
                    && matches!(next, Some(b'0'..=b'9' | b'-' | b'+' | b'('));
                (!is_power).then(|| tail(after, 1))
            }
            _ => None,
        }
    }
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_' || byte == LETTER
}

fn starts_with_digit(text: &str) -> bool {
    fold::first(text).is_some_and(|byte| byte.is_ascii_digit())
}

fn skip(mut text: &str, wanted: fn(u8) -> bool) -> &str {
    while let Some((_, rest)) = fold::split_first(text).filter(|&(byte, _)| wanted(byte)) {
        text = rest;
    }
    text
}

fn after_number(mut text: &str) -> &str {
    let mut previous = b'0';
    while let Some((byte, rest)) = fold::split_first(text) {
        let belongs = match byte {
            b'+' | b'-' => matches!(previous, b'e' | b'E'),
            b'\'' => starts_with_digit(rest),
            _ => byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.',
        };
        if !belongs {
            break;
        }
        (previous, text) = (byte, rest);
    }
    text
}

fn after_jupyter_prompt(text: &str) -> Option<&str> {
    let number = text.strip_prefix("In [").or_else(|| text.strip_prefix("Out["))?;
    skip(number, |byte| byte.is_ascii_digit()).strip_prefix("]:")
}

/// The number in `np.int64(5)`, as NumPy prints the items of a list, and the text after it.
fn numpy_scalar(text: &str) -> Option<(&str, &str)> {
    let size = text.strip_prefix("np.int").or_else(|| text.strip_prefix("np.float"))?;
    let number = skip(size, |byte| byte.is_ascii_digit()).strip_prefix('(')?;
    let rest = after_number(number.strip_prefix('-').unwrap_or(number));
    Some((before(number, rest), rest.strip_prefix(')')?))
}

/// Splits text that opens with a quote into the string's content and what follows its end.
fn split_at_quote(text: &str) -> Option<(&str, &str)> {
    let (quote, inside) = fold::split_first(text)?;
    // JSON inside a string has `\"` for its own quotes; elsewhere that is an escaped quote.
    let escapes = !text.starts_with('\\');
    let mut at = inside;
    loop {
        let (byte, rest) = fold::split_first(at)?;
        if byte == b'\n' && quote == b'\'' {
            return None;
        }
        if byte != quote || (escapes && at.starts_with('\\')) {
            at = rest;
            continue;
        }
        match fold::split_first(rest) {
            // CSV doubles a quote to escape it.
            Some((b'"', rest)) if quote == b'"' => at = rest,
            _ => return Some((before(inside, at), rest)),
        }
    }
}

/// Reads a tag after its `<`. Tags that change a number, such as `sup` and `del`, stay as text.
fn html_tag(text: &str) -> Option<(Option<Kind>, &str)> {
    const INLINE: &str = "a b i u em strong code span font tt kbd samp var html body meta table \
                          thead tbody ul ol";
    let named = text.strip_prefix('/').unwrap_or(text);
    let closes = named.len() < text.len();
    let attributes = skip(named, |byte| byte.is_ascii_alphanumeric());
    let name = before(named, attributes);
    let (b'>', rest) = fold::split_first(skip(attributes, |b| b != b'>' && b != b'<'))? else {
        return None;
    };
    if is_among(name, "td th") {
        // Line ends between cells are the source's layout, not the table's.
        Some((closes.then_some(Mark(b'\t')), rest.trim_ascii_start()))
    } else if is_among(name, "br p div pre li tr h1 h2 h3 h4") {
        Some((Some(Mark(b'\n')), rest))
    } else {
        is_among(name, INLINE).then_some((None, rest))
    }
}
