//! The parts of a problem statement that hold its input.

use super::piece::before;
use super::tokens::Kind::{End, Mark, Number, Word};
use super::tokens::Tokens;
use super::words::is_among;

const INPUT: &str = "input stdin 输入 輸入 入力 입력 样例输入 输入样例 入力例";
const OTHER: &str = "output stdout expected explanation example constraints note answer result \
                     hint 输出 輸出 出力 출력 样例输出 输出样例 出力例 解释 解釋 示例 提示 预期结果";

/// The text after each `Input:` up to the next label, or else the whole text.
pub(super) fn sections(text: &str) -> impl Iterator<Item = &str> {
    let mut tokens = Tokens::new(text);
    let mut label = if may_have_label(text) { next_label(&mut tokens, false) } else { None };
    let mut whole = label.is_none().then_some(text);
    std::iter::from_fn(move || {
        if !label?.is_input {
            label = next_label(&mut tokens, false);
            label?;
        }
        let start = tokens.rest;
        label = next_label(&mut tokens, true);
        Some(label.map_or(start, |label| before(start, label.from)))
    })
    .chain(std::iter::from_fn(move || whole.take()))
}

/// Spares most long texts a pass: each entry of `INPUT` has an `n` or a byte outside ASCII.
fn may_have_label(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'n' | b'N' | 0x80..))
}

#[derive(Clone, Copy)]
struct Label<'a> {
    is_input: bool,
    /// The text from the label on.
    from: &'a str,
}

/// Moves past the next input label, or with `any` past the next label of either kind.
fn next_label<'a>(tokens: &mut Tokens<'a>, any: bool) -> Option<Label<'a>> {
    // In brackets, `input:` is a key or a parameter.
    let mut depth = 0_usize;
    // Where the line starts, while it holds only words, as `Sample Input` does.
    let mut heading = Some(tokens.rest);
    loop {
        let from = tokens.rest;
        let token = tokens.next();
        match token.kind {
            End => return None,
            Word => {
                let is_input = is_among(token.text, INPUT);
                if (is_input || any && is_among(token.text, OTHER))
                    && (depth == 0 || heading.is_some() && token.text.as_bytes()[0] < b'a')
                    && let Some(after) = after_label(*tokens, heading.is_some())
                {
                    *tokens = after;
                    return Some(Label { is_input, from: heading.unwrap_or(from) });
                }
                continue;
            }
            Mark(b'(' | b'[' | b'{') => depth += 1,
            Mark(b')' | b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        heading = (token.kind == Mark(b'\n')).then_some(tokens.rest);
    }
}

/// Skips the end of a label: perhaps a number, then a colon or, for a heading, the line's end.
fn after_label(mut tokens: Tokens<'_>, is_heading: bool) -> Option<Tokens<'_>> {
    let mut token = tokens.next();
    if token.kind == Mark(b'#') {
        token = tokens.next();
    }
    if token.kind == Number {
        token = tokens.next();
    }
    (token.kind == Mark(b':') || is_heading && token.kind == Mark(b'\n')).then_some(tokens)
}
