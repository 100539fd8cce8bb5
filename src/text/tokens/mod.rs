//! Plain text to tokens: numbers, words and marks. Tabs and line ends are marks; spaces are not.
//! A token is a piece of the text, and the empty one is its end. To look ahead, copy the [`Tokens`].

pub mod answers;
pub mod piece;

use super::*;

/// The text that is still to be read.
#[derive(Clone, Copy, Default)]
pub struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    pub fn advance(&mut self) -> &'a str {
        let text = skip(self.0, |byte| byte == b' ');
        let length = match text.as_bytes() {
            _ if is_number(text) || is_word(text) => value_length(text),
            [b'.', b'.', b'.', ..] | [b'=' | b'!', b'=', b'=', ..] => 3,
            [b'-' | b'=', b'>', ..] | [b'<', b'-', ..] | [b':', b':', ..] => 2,
            [b':' | b'=' | b'!' | b'<', b'=', ..] => 2,
            other => other.len().min(1),
        };
        self.0 = tail(text, length);
        head(text, length)
    }

    /// As [`Self::advance`], but a whole string is one token.
    pub fn field(&mut self) -> &'a str {
        let (text, token) = (self.0, self.advance());
        self.0 = match (token.as_bytes(), self.0.as_bytes()) {
            ([b'"' | b'\''], _) => after_string(span(text, token, self.0)).unwrap_or(self.0),
            // The quote in `6" nail` opens no string.
            (_, [b'"' | b'\'', ..]) if is_number(token) || is_word(token) => tail(self.0, 1),
            _ => return token,
        };
        span(text, token, head(self.0, 0))
    }

    /// The next field that is no tab and no line end.
    pub fn solid(&mut self) -> &'a str {
        self.0 = self.0.trim_ascii_start();
        self.field()
    }

    pub fn peek(mut self) -> [&'a str; 2] {
        [self.advance(), self.advance()]
    }
}

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    let mut tokens = Tokens(text);
    std::iter::from_fn(move || Some(tokens.field()).filter(|field| !field.is_empty()))
}

/// Whether it starts as a number does, as `3O` and `1.2.3` do too.
pub fn is_number(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', ..] | [b'+' | b'-' | b'.', b'0'..=b'9', ..])
}

pub fn is_word(text: &str) -> bool {
    text.bytes().next().is_some_and(is_letter)
}

pub fn is_separator(token: &str) -> bool {
    matches!(token.as_bytes(), [b',' | b';' | b'|' | b'\t'])
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_' || !byte.is_ascii()
}

/// Whether it is a word, or a string that starts with no number.
pub fn is_wordy(field: &str) -> bool {
    is_word(field) || unquoted(field) != field && !is_number(unquoted(field))
}

pub fn unquoted(field: &str) -> &str {
    match field.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => tail(head(field, field.len() - 1), 1).trim_ascii(),
        _ => field,
    }
}

/// If a string starts `text`, what follows it.
pub fn after_string(text: &str) -> Option<&str> {
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let end = skip(tail(text, 1), |byte| byte != quote && (quote == b'"' || byte != b'\n'));
    strip(end, &[quote])
}

/// The numbers that start `text` with only separators between them, and how many they are.
pub fn leading_run(text: &str) -> (&str, usize) {
    let (mut run, mut count) = (head(text, 0), 0);
    for field in fields(text).filter(|field| !is_separator(field)) {
        // In `2026-01-02`, the numbers touch.
        if !is_number(unquoted(field)) || count > 0 && touch(run, field) && is_number(field) {
            break;
        }
        (run, count) = (span(text, text, field), count + 1);
    }
    (run, count)
}

/// Whether three numbers stand in a run somewhere in `text`, as stones do.
pub fn has_run(text: &str) -> bool {
    fields(text).any(|field| is_number(field) && leading_run(span(text, field, end_of(text))).1 > 2)
}

/// The length of the number or the word that starts `text`.
fn value_length(text: &str) -> usize {
    let (bytes, is_number) = (text.as_bytes(), is_number(text));
    let belongs = |&index: &usize| match bytes[index] {
        // `1e-3`, `1'000` and `Bob's`.
        b'+' | b'-' => is_number && b"eE".contains(&bytes[index - 1]),
        b'\'' => bytes.get(index + 1).is_some_and(u8::is_ascii_alphanumeric),
        b'.' => is_number,
        byte if !byte.is_ascii() => !is_number,
        byte => byte.is_ascii_digit() || is_letter(byte) || char::from(byte) == PLACEHOLDER,
    };
    1 + (1..bytes.len()).take_while(belongs).count()
}
