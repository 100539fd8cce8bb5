//! What is not part of the text: comments, Markdown, HTML, and what a Python console adds.

use crate::text::*;

/// If markup starts `text`, what stands for it and the rest. `above` is the plain text so far.
pub fn replace<'a>(text: &'a str, above: &str, in_string: bool) -> Option<(&'a str, &'a str)> {
    // `8//2`, `C# ` and `https://` hold no comment.
    let previous = above.bytes().last().unwrap_or(b' ');
    let may_comment = !in_string && !previous.is_ascii_alphanumeric() && previous != b':';
    let rest = match text.as_bytes() {
        [b'0'..=b'9', ..] => return Some(split_digits(text)), // Quicker than one at a time.
        [b'\r', b'\n', ..] => return Some(("\n", tail(text, 2))),
        // A quote that is escaped, as in code or as in CSV, must not end its string.
        [b'\\' | b'"', b'"', ..] if in_string => return Some(("'", tail(text, 2))),
        [b'\\', mark, ..] if mark.is_ascii_punctuation() => {
            return tail(text, 1).split_at_checked(1);
        }
        [b'<', ..] => return html_tag(tail(text, 1)),
        [b'n', b'p', b'.', ..] => return numpy_scalar(text),
        [b'I' | b'O', ..] => after_jupyter_prompt(text)?,
        [b'#', b'#', ..] if last_mark(above) == b'\n' => strip(skip(text, |b| b == b'#'), b" ")?,
        [b'#', ..] if may_comment && hash_opens_comment(tail(text, 1), above) => line_end(text),
        [b'/', b'/', ..] if may_comment => line_end(text),
        [b'/', b'*', ..] if !in_string => return Some(block_comment(tail(text, 2))),
        // A code fence may name its language.
        [b'`', b'`', b'`', ..] if is_language(tail(text, 3)) => line_end(text),
        [b'`', ..] => tail(text, 1),
        [b'*', b'*', ..] if !is_power(above, tail(text, 2)) => tail(text, 2),
        _ => return None,
    };
    Some(("", rest))
}

/// One that is never closed leaves its mark, which is then refused.
fn block_comment(inside: &str) -> (&str, &str) {
    let length = inside.as_bytes().windows(2).position(|pair| pair == b"*/");
    length.map_or(("/*", end_of(inside)), |length| ("", tail(inside, length + 2)))
}

fn is_language(text: &str) -> bool {
    strip(skip(text, |byte| is_letter(byte) || b"+#".contains(&byte)), b"\n\r").is_some()
}

fn line_end(text: &str) -> &str {
    skip(text, |byte| byte != b'\n' && byte != b'\r')
}

fn hash_opens_comment(after: &str, above: &str) -> bool {
    match (last_mark(above), after.as_bytes()) {
        // `#2` is a number, `| # |` a heading, and `Case # 1:` a label.
        (_, [] | [b'0'..=b'9', ..]) | (b'|', _) => false,
        (_, [b' ', ..]) => !skip(after, |b| b == b' ' || b.is_ascii_digit()).starts_with(':'),
        // `#stones = [9]` is code that was switched off, but `#id,value` is a header.
        (b'\n', _) => strip(skip(after, |b| !b"[{=#\n\r".contains(&b)), b"[{=").is_some(),
        (_, [next, ..]) => above.ends_with(' ') && next.is_ascii_lowercase(),
    }
}

/// The last byte that is no space. Looking back over any indent would take quadratic time.
fn last_mark(above: &str) -> u8 {
    above.bytes().rev().take(32).find(|&byte| byte != b' ').unwrap_or(b'\n')
}

/// Tells the stars in `2**3` from those round bold text.
fn is_power(base: &str, exponent: &str) -> bool {
    let next = Tokens(exponent).advance();
    matches!(last_mark(base), b'0'..=b'9' | b')' | b']') && (is_number(next) || next == "(")
}

fn after_jupyter_prompt(text: &str) -> Option<&str> {
    let number = text.strip_prefix("In [").or(text.strip_prefix("Out["))?;
    skip(number, |byte| byte.is_ascii_digit()).strip_prefix("]:")
}

/// NumPy prints the items of a list as `np.int64(5)`.
fn numpy_scalar(text: &str) -> Option<(&str, &str)> {
    let bits = text.strip_prefix("np.int").or(text.strip_prefix("np.float"))?;
    let number = skip(bits, |byte| byte.is_ascii_digit()).strip_prefix('(')?;
    let rest = skip(number, |byte| byte.is_ascii_digit() || b"+-.e".contains(&byte));
    Some((before(number, rest), strip(rest, b")")?))
}

/// Reads a tag after its `<`. Tags that change a number, such as `sup` and `del`, stay as text.
fn html_tag(text: &str) -> Option<(&str, &str)> {
    let named = strip(text, b"/").unwrap_or(text);
    let attributes = skip(named, |byte| byte.is_ascii_alphanumeric());
    let rest = skip(attributes, |byte| byte != b'>' && byte != b'<').strip_prefix('>')?;
    let cell_end = if text.starts_with('/') { "\t" } else { "" };
    match before(named, attributes) {
        // Line ends between cells are the layout of the HTML, not of the table.
        name if CELL_TAGS.has(name) => Some((cell_end, rest.trim_ascii_start())),
        name if LINE_TAGS.has(name) => Some(("\n", rest)),
        name => INLINE_TAGS.has(name).then_some(("", rest)),
    }
}
