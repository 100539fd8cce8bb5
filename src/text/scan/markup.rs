//! What is not part of the text itself: comments, Markdown, HTML and prompts.

use crate::text::prelude::*;

/// The text after the comment or Markdown that `byte` opens, if it opens any.
pub fn after_decoration(byte: u8, after: &str, previous: Kind, spaced: bool) -> Option<&str> {
    // `8//2`, `C# ` and `https://` hold no comment.
    let apart = spaced || !matches!(previous, Number | Word | Mark(b':'));
    match (byte, after.as_bytes()) {
        (b'#', [b'#', ..]) if previous == Mark(b'\n') => {
            skip(after, |b| b == b'#').strip_prefix(' ')
        }
        (b'#', _) if apart && hash_opens_comment(after, previous, spaced) => Some(line_end(after)),
        (b'/', [b'/', ..]) if apart => Some(line_end(after)),
        (b'/', [b'*', inside @ ..]) => {
            inside.windows(2).position(|pair| pair == b"*/").map(|end| tail(after, end + 3))
        }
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
    }
}

fn line_end(text: &str) -> &str {
    skip(text, |byte| byte != b'\n')
}

fn hash_opens_comment(after: &str, previous: Kind, spaced: bool) -> bool {
    match fold::first(after) {
        // `| # |` is a heading, and `Case # 1:` is a label.
        Some(b' ') => {
            let after_number = skip(after, |b| b == b' ' || b.is_ascii_digit());
            previous != Mark(b'|') && !(previous == Word && after_number.starts_with(':'))
        }
        // `#stones = [9]` is code that was switched off, but `#id,value` is a header.
        Some(byte) if previous == Mark(b'\n') && !byte.is_ascii_digit() => {
            skip(after, |b| !b"[{(=\n".contains(&b)).starts_with(['[', '{', '(', '='])
        }
        // `#REF!` stands for a stone.
        Some(byte) => spaced && is_letter(byte) && !is_missing_value(after),
        None => false,
    }
}

pub fn after_jupyter_prompt(text: &str) -> Option<&str> {
    let number = text.strip_prefix("In [").or_else(|| text.strip_prefix("Out["))?;
    skip(number, |byte| byte.is_ascii_digit()).strip_prefix("]:")
}

/// Reads a tag after its `<`. Tags that change a number, such as `sup` and `del`, stay as text.
pub fn html_tag(text: &str) -> Option<(Option<Kind>, &str)> {
    let named = text.strip_prefix('/').unwrap_or(text);
    let closes = named.len() < text.len();
    let attributes = skip(named, |byte| byte.is_ascii_alphanumeric());
    let name = before(named, attributes);
    let (b'>', rest) = fold::split_first(skip(attributes, |b| b != b'>' && b != b'<'))? else {
        return None;
    };
    if CELL_TAGS.has(name) {
        // Line ends between cells are the source's layout, not the table's.
        Some((closes.then_some(Mark(b'\t')), rest.trim_ascii_start()))
    } else if LINE_TAGS.has(name) {
        Some((Some(Mark(b'\n')), rest))
    } else {
        INLINE_TAGS.has(name).then_some((None, rest))
    }
}
