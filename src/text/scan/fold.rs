//! Characters to the ASCII that a person sees in them.
//!
//! Folding happens as the text is read, never in a copy, so every place is a place in the original.

use super::piece::{head, tail};

/// Any letter outside ASCII.
const LETTER: u8 = 0x80;
/// Any symbol outside ASCII that has no twin in it.
pub const SYMBOL: u8 = 0x81;
pub const ELLIPSIS: u8 = 0x82;
const INVISIBLE: u8 = 0x83;

/// HTML's names, each after its character.
const ENTITIES: &[u8] =
    b" nbsp; ensp; emsp; thinsp;-minus;-ndash;,comma;[lbrack;]rbrack;\"quot;'apos;<lt;>gt;&amp";

/// The first visible character, folded, and the text after it.
pub fn split_first(text: &str) -> Option<(u8, &str)> {
    match *text.as_bytes().first()? {
        byte @ (b' '..=b'~' | b'\n') if byte != b'&' && byte != b'\\' => {
            Some((byte, tail(text, 1)))
        }
        _ => split_unusual(text),
    }
}

pub fn first(text: &str) -> Option<u8> {
    split_first(text).map(|(byte, _)| byte)
}

pub fn folded(mut text: &str) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || split_first(text).inspect(|next| text = next.1).map(|next| next.0))
}

#[inline(never)]
fn split_unusual(mut text: &str) -> Option<(u8, &str)> {
    loop {
        let mut chars = text.chars();
        let c = chars.next()?;
        let rest = chars.as_str();
        let (c, rest) = match (c, rest.as_bytes().first()) {
            ('&', _) => entity(rest).unwrap_or((c, rest)),
            ('\r', Some(b'\n')) => ('\n', tail(rest, 1)),
            // A Markdown escape.
            ('\\', Some(&next)) if next.is_ascii_punctuation() => (next.into(), tail(rest, 1)),
            _ => (c, rest),
        };
        match fold(c) {
            INVISIBLE => text = rest,
            byte => return Some((byte, rest)),
        }
    }
}

/// Reads an HTML entity after its `&`.
fn entity(text: &str) -> Option<(char, &str)> {
    let length = text.bytes().take(9).position(|byte| byte == b';')?;
    let c = match head(text, length).as_bytes() {
        [b'#', b'x' | b'X', digits @ ..] => char::from_u32(in_radix(digits, 16)? as u32)?,
        [b'#', digits @ ..] => char::from_u32(in_radix(digits, 10)? as u32)?,
        name => ENTITIES.split(|&byte| byte == b';').find(|entry| entry[1..] == *name)?[0].into(),
    };
    Some((c, tail(text, length + 1)))
}

fn fold(c: char) -> u8 {
    match c {
        '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        // The second is the end-of-file mark of DOS.
        '\u{AD}' | '\x1A' | '\u{61C}' | '\u{FEFF}' => INVISIBLE,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => INVISIBLE,
        '\0'..='\x7F' => c as u8,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => b' ',
        '\u{FF01}'..='\u{FF5E}' => (c as u32 - 0xFEE0) as u8,
        // Arabic and Persian digits.
        '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}' => b'0' + (c as u8 & 15),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => b'-',
        '、' | '､' | '\u{60C}' => b',',
        '。' => b'.',
        '【' => b'[',
        '】' => b']',
        '‘' | '’' => b'\'',
        '“' | '”' | '„' => b'"',
        '×' | '•' | '·' => b'*',
        '÷' => b'/',
        '±' => b'+',
        '→' | '⇒' => b'>',
        '…' | '⋯' | '⋮' => ELLIPSIS,
        '\u{80}'..='\u{BF}' | '\u{2016}'..='\u{2BFF}' | '\u{FFE0}'.. => SYMBOL,
        _ => LETTER,
    }
}

pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_' || byte == LETTER
}

pub fn skip(mut text: &str, wanted: fn(u8) -> bool) -> &str {
    while let Some((_, rest)) = split_first(text).filter(|&(byte, _)| wanted(byte)) {
        text = rest;
    }
    text
}

/// The value of some digits. It saturates far above any stone and any count of digits.
pub fn in_radix(digits: &[u8], radix: u32) -> Option<u64> {
    let mut value = None;
    for &byte in digits.iter().filter(|&&byte| byte != b'_') {
        let digit = char::from(byte).to_digit(radix)?;
        value = Some((value.unwrap_or(0) * u64::from(radix) + u64::from(digit)).min(1 << 40));
    }
    value
}
