//! Text to cells, and cells to stones.

pub mod number;
pub mod reader;

use super::*;

/// The parts of `text` between separators. One in a string or in square brackets does not count.
pub fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let text = Some(rest).filter(|rest| !rest.is_empty())?;
        let (mut length, mut in_list, mut follows_letter) = (0, false, false);
        while let Some(&byte) = text.as_bytes().get(length) {
            let separates = byte == separator || separator == b' ' && byte.is_ascii_whitespace();
            // A bracket that is never closed must not hide the lines below it.
            if separates && (!in_list || separator == b'\n') {
                break;
            }
            in_list = byte == b'[' || in_list && byte != b']';
            // The quote in `Al's` opens no string.
            let may_open = matches!(byte, b'"' | b'\'') && !follows_letter;
            let string = may_open.then(|| after_string(tail(text, length))).flatten();
            follows_letter = byte.is_ascii_alphanumeric();
            length = string.map_or(length + 1, |after| offset(text, after));
        }
        rest = tail(text, text.len().min(length + 1));
        Some(head(text, length))
    })
}

/// The cells of a row without the space round them, less an empty one after the last separator.
pub fn cells(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let cells = split(text.trim_ascii_end(), separator).map(str::trim_ascii);
    cells.filter(move |cell| separator != b' ' || !cell.is_empty())
}

/// The strongest separator that parts two cells, since a weaker one may stand inside a cell.
pub fn separator_of(text: &str, strongest_first: &[u8]) -> u8 {
    // A tab after a comma only lines things up.
    let is_cell = |first: &str| first.len() < text.len() && !first.ends_with([',', ';']);
    let is_used = |&it: &u8| has_byte(text, &[it]) && split(text, it).next().is_some_and(is_cell);
    strongest_first.iter().copied().find(is_used).unwrap_or(b' ')
}

/// The inside of a cell such as `[1, 2]`, `{1, 2}` or `stones = [1, 2]`.
pub fn list_in(cell: &str) -> Option<&str> {
    let text = unquoted(cell).strip_suffix([']', '}'])?;
    let list = skip(text, |byte| byte != b'[' && byte != b'{');
    let name = before(text, list).trim_ascii();
    list.get(1..).filter(|_| name.is_empty() || ends_in_colon(name))
}

pub fn is_filled(cell: &str) -> bool {
    !unquoted(cell).is_empty()
}

/// Whether a cell starts as a number does, or holds a list.
pub fn is_data(cell: &str) -> bool {
    is_number(unquoted(cell)) || list_in(cell).is_some_and(|list| !is_wordy(Tokens(list).solid()))
}

/// Whether a cell holds a whole case. `1,5` and `1,234` do not, since each may be one number.
pub fn is_row(cell: &str) -> bool {
    let is_several = |it: Refusal| it.problem.0 == ErrorCode::Syntax || has_byte(cell, b" ");
    let is_no_number = || Reader::default().stone(cell, false).is_err_and(is_several);
    is_data(cell) && (list_in(cell).is_some() || has_byte(cell, b" ,;") && is_no_number())
}
