//! Tells words and marks from what is not part of the text: comments, Markdown, HTML and prompts.

use super::fold::{is_letter, skip};
use super::{Kind, after_number};
use crate::text::prelude::*;

/// The token that `byte` opens at `start`, unless it opens markup, and the text after either.
pub fn read<'a>(
    byte: u8,
    start: &'a str,
    after: &'a str,
    previous: Kind,
    spaced: bool,
) -> (Option<Kind>, &'a str) {
    // `8//2`, `C# ` and `https://` hold no comment.
    let apart = spaced || !matches!(previous, Number | Word | Mark(b':'));
    let line_end = || skip(after, |b| b != b'\n');
    let markup_end = match (byte, after.as_bytes()) {
        (b'I' | b'O', _) => after_jupyter_prompt(start),
        (b'<', _) => return html_tag(after).unwrap_or((Some(Mark(byte)), after)),
        (b'#', [b'#', ..]) if previous == Mark(b'\n') => {
            skip(after, |b| b == b'#').strip_prefix(' ')
        }
        (b'#', _) => (apart && hash_opens_comment(after, previous, spaced)).then(line_end),
        (b'/', [b'/', ..]) => apart.then(line_end),
        (b'/', [b'*', inside @ ..]) => match inside.windows(2).position(|pair| pair == b"*/") {
            Some(end) => Some(tail(after, end + 3)),
            // An unclosed comment is one mark, or each `/*` would search the text again.
            None => return (Some(Mark(byte)), end_of(after)),
        },
        (b'`', [b'`', b'`', ..]) => {
            let after_language = skip(tail(after, 2), |b| is_letter(b) || b == b'+' || b == b'#');
            Some(if fold::first(after_language) == Some(b'\n') { after_language } else { after })
        }
        (b'`', _) => Some(after),
        (b'*', [b'*', ..]) => {
            let next = fold::first(skip(tail(after, 1), |b| b == b' '));
            let is_power = matches!(previous, Number | Mark(b')' | b']'))
                && matches!(next, Some(b'0'..=b'9' | b'-' | b'+' | b'('));
            (!is_power).then(|| tail(after, 1))
        }
        _ => None,
    };
    match markup_end {
        Some(rest) => (None, rest),
        None if is_letter(byte) => {
            (Some(Word), skip(after, |b| is_letter(b) || b.is_ascii_digit()))
        }
        None => (Some(Mark(byte)), after),
    }
}

fn hash_opens_comment(after: &str, previous: Kind, spaced: bool) -> bool {
    match (previous, fold::first(after).unwrap_or(b'0')) {
        // `#2` is a number, `| # |` a heading, and `Case # 1:` a label.
        (_, b'0'..=b'9') | (Mark(b'|'), _) => false,
        (Word, b' ') => !skip(after, |b| b == b' ' || b.is_ascii_digit()).starts_with(':'),
        (_, b' ') => true,
        // `#stones = [9]` is code that was switched off, but `#id,value` is a header.
        (Mark(b'\n'), _) => fold::first(skip(after, |b| !b"[{=\n".contains(&b))) > Some(b'\n'),
        (_, next) => spaced && next.is_ascii_lowercase(),
    }
}

fn after_jupyter_prompt(text: &str) -> Option<&str> {
    let number = text.strip_prefix("In [").or_else(|| text.strip_prefix("Out["))?;
    skip(number, |byte| byte.is_ascii_digit()).strip_prefix("]:")
}

/// The number in `np.int64(5)`, as NumPy prints the items of a list, and the text after it.
pub fn numpy_scalar(text: &str) -> Option<(&str, &str)> {
    let size = text.strip_prefix("np.int").or_else(|| text.strip_prefix("np.float"))?;
    let number = skip(size, |byte| byte.is_ascii_digit()).strip_prefix('(')?;
    let rest = after_number(number.strip_prefix('-').unwrap_or(number));
    Some((before(number, rest), rest.strip_prefix(')')?))
}

/// Reads a tag after its `<`. Tags that change a number, such as `sup` and `del`, stay as text.
fn html_tag(text: &str) -> Option<(Option<Kind>, &str)> {
    let named = text.strip_prefix('/').unwrap_or(text);
    let attributes = skip(named, |byte| byte.is_ascii_alphanumeric());
    let (end, rest) = fold::split_first(skip(attributes, |b| b != b'>' && b != b'<'))?;
    match Some(before(named, attributes)).filter(|_| end == b'>')? {
        // Line ends between cells are the source's layout, not the table's.
        name if CELL_TAGS.has(name) => {
            Some((text.starts_with('/').then_some(Mark(b'\t')), rest.trim_ascii_start()))
        }
        name if LINE_TAGS.has(name) => Some((Some(Mark(b'\n')), rest)),
        name => INLINE_TAGS.has(name).then_some((None, rest)),
    }
}
