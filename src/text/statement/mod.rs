//! The inputs and outputs of a problem statement.

mod mentions;
pub use mentions::Mentions;

use crate::text::prelude::*;

/// The text after each `Input` label and after its `Output` label, or else the whole text.
pub fn sections(text: &str, may_have_label: bool) -> Vec<(&str, &str)> {
    let mut tokens = Tokens::new(if may_have_label { text } else { "" });
    let (mut sections, mut earlier, mut label) = (Vec::new(), "", next_label(&mut tokens).1);
    // One more than the limit on cases is enough to be refused.
    while !label.is_empty() && check_case_count(sections.len().saturating_sub(1), "").is_ok() {
        let (body, next) = next_label(&mut tokens);
        match sections.last_mut() {
            _ if INPUT_LABELS.has(label) => sections.push((body, "")),
            Some(last) if INPUT_LABELS.has(earlier) && OUTPUT_LABELS.has(label) => last.1 = body,
            _ => {}
        }
        (earlier, label) = (label, next);
    }
    if sections.is_empty() { vec![(text, "")] } else { sections }
}

/// An output has a line for each case. Below a single answer there may be remarks.
pub fn add_answers(drafts: &mut [Draft], output: &str) {
    let answers = output.split(['\n', '\r']).map(Answers::in_text).filter(|line| line.any());
    if drafts.len() == 1 || answers.clone().count() == drafts.len() {
        drafts.iter_mut().zip(answers).for_each(|(draft, line)| draft.answers = line);
    }
}

/// Moves past the next label. Returns the text before it, and its word.
fn next_label<'a>(tokens: &mut Tokens<'a>) -> (&'a str, &'a str) {
    let start = tokens.rest;
    // In brackets, `input:` is a key or a parameter.
    let mut depth = 0_usize;
    // Where the line starts, while it holds only words, as `Sample Input` does.
    let mut heading = Some(start);
    loop {
        let from = tokens.rest;
        let token = tokens.next();
        match token.kind {
            End => return (start, ""),
            Word => {
                let is_capital = token.text.as_bytes()[0] < b'a';
                if (depth == 0 || heading.is_some() && is_capital)
                    && let Some(after) = after_label(*tokens, heading.is_some())
                    && [INPUT_LABELS, OUTPUT_LABELS, OTHER_LABELS].iter().any(|l| l.has(token.text))
                {
                    *tokens = after;
                    return (before(start, heading.unwrap_or(from)), token.text);
                }
                continue;
            }
            Number => tokens.skip_run(WRAPPED),
            Mark(b'(' | b'[' | b'{') => depth += 1,
            Mark(b')' | b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        heading = token.is(b"\n").then_some(tokens.rest);
    }
}

/// Skips the end of a label: perhaps a number, then a colon or, for a heading, the line's end.
fn after_label(mut tokens: Tokens<'_>, is_heading: bool) -> Option<Tokens<'_>> {
    let mut token = tokens.next();
    for kind in [Mark(b'#'), Number] {
        token = if token.kind == kind { tokens.next() } else { token };
    }
    (token.is(b":") || is_heading && token.is(b"\n")).then_some(tokens)
}
