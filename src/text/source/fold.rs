//! Characters to the ASCII that a person sees in them.

use crate::text::*;

/// HTML's names for characters, and those characters in the same order.
const NAMES: &str = "nbsp ensp emsp thinsp minus ndash comma lbrack rbrack quot apos lt gt amp";
const ENTITIES: &[u8] = b"    --,[]\"'<>&";

/// Adds the first character of `text` to `plain`, and returns the others.
pub fn push_first<'a>(text: &'a str, plain: &mut String) -> &'a str {
    let mut chars = text.chars();
    let first = chars.next().unwrap_or_default();
    let (first, rest) = entity(text).unwrap_or((first, chars.as_str()));
    match first {
        // These are invisible. The second is the end-of-file mark of DOS.
        '\u{AD}' | '\x1A' | '\u{61C}' | '\u{FEFF}' => {}
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => {}
        '…' | '⋯' | '⋮' => plain.push_str("..."),
        '→' | '⇒' => plain.push_str("->"),
        _ => plain.push(fold(first)),
    }
    rest
}

fn entity(text: &str) -> Option<(char, &str)> {
    let text = strip(text, b"&")?;
    let name = head(text, text.bytes().take(9).position(|byte| byte == b';')?);
    let code = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => u32::from_str_radix(tail(name, 2), 16).ok()?,
        [b'#', ..] => tail(name, 1).parse().ok()?,
        _ => ENTITIES[NAMES.split(' ').position(|known| known == name)?].into(),
    };
    Some((char::from_u32(code).filter(|&c| c != PLACEHOLDER)?, tail(text, name.len() + 1)))
}

fn fold(c: char) -> char {
    match c {
        '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => ' ',
        // Wide forms, and then Arabic and Persian digits.
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}' => char::from(b'0' + (c as u8 & 15)),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        '、' | '､' | '\u{60C}' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '×' | '•' | '·' => '*',
        '÷' => '/',
        '±' => '+',
        // One symbol stands for all the others, so whatever is left outside ASCII is a letter.
        '\u{80}'..='\u{BF}' | '\u{2016}'..='\u{2BFF}' | '\u{FFE0}'.. => '$',
        _ => c,
    }
}
