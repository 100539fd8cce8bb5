//! The words that mean something to the reader. Letter case never matters.

use super::fold;

/// Whether `word` is in `list`, whose entries are separated by spaces.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    any_entry(list, &|entry| entry.eq_ignore_ascii_case(word.as_bytes()))
}

pub(super) fn starts_with_any(word: &str, list: &str) -> bool {
    let word = word.as_bytes();
    any_entry(list, &|entry| word.get(..entry.len()).is_some_and(|s| s.eq_ignore_ascii_case(entry)))
}

pub(super) fn ends_with_any(word: &str, list: &str) -> bool {
    let tail = |length| word.len().checked_sub(length).map(|start| &word.as_bytes()[start..]);
    any_entry(list, &|entry| tail(entry.len()).is_some_and(|s| s.eq_ignore_ascii_case(entry)))
}

fn any_entry(list: &str, matches: &dyn Fn(&[u8]) -> bool) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(matches)
}

/// Whether a key, label or heading says "stones": `stoneValue`, `Stone values`, `Value (kg)`.
pub(super) fn names_stones(name: &str) -> bool {
    // One name can head many lists, so a long one must not be read to its end each time.
    if name.len() > 64 {
        return false;
    }
    let before_unit = fold::folded(name).take_while(|byte| !b"([".contains(byte));
    let letters: String = before_unit.filter(u8::is_ascii_alphabetic).map(char::from).collect();
    is_among(&letters, "stone stones value values stonevalue stonevalues")
}

/// Whether a cell stands for a missing value or a spreadsheet's error.
pub(super) fn is_missing_value(cell: &str) -> bool {
    is_among(cell, "n/a n.a. na <na> nan null nil none undefined missing inf -inf infinity error")
        || starts_with_any(cell, "#n/a #ref! #div/ #value! #name? #num! #null! #error #spill ###")
}

pub(super) fn is_total(word: &str) -> bool {
    is_among(word, "total totals subtotal sum average mean summe gesamt somme 合计 总计 合計")
}
