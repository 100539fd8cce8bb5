//! The inputs and outputs of a problem statement.

pub mod mentions;

use super::*;

/// The text after each `Input` label and after its `Output` label, or else the whole text.
pub fn sections(text: &str) -> Vec<(&str, &str)> {
    let mut tokens = Tokens(text);
    let (mut sections, mut earlier, mut label) = (Vec::new(), "", next_label(&mut tokens).1);
    // One more than the limit on cases is enough to be refused.
    while !label.is_empty() && sections.len() <= MAX_CASES {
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
    let answers = || split(output, b'\n').map(Answers::in_text).filter(|line| line.any());
    if drafts.len() == 1 || answers().count() == drafts.len() {
        drafts.iter_mut().zip(answers()).for_each(|(draft, line)| draft.answers = line);
    }
}

/// Moves past the next label. Returns the text before it, and its word.
fn next_label<'a>(tokens: &mut Tokens<'a>) -> (&'a str, &'a str) {
    let (start, mut depth) = (tokens.0, 0_usize);
    // Where the line starts, while it holds only words, as `Sample Input` does.
    let mut heading = Some(start);
    loop {
        let token = tokens.advance();
        match token {
            "" => return (start, ""),
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if !is_word(token) {
            heading = (token == "\n").then_some(tokens.0);
            continue;
        }
        // In brackets, `input:` is a key or a parameter.
        let is_top = depth == 0 || heading.is_some() && token.as_bytes()[0].is_ascii_uppercase();
        let kinds = [INPUT_LABELS, OUTPUT_LABELS, OTHER_LABELS];
        let rest = after_label(tokens.0, heading.is_some());
        if let Some(rest) = rest.filter(|_| is_top && kinds.iter().any(|kind| kind.has(token))) {
            tokens.0 = rest;
            return (before(start, heading.unwrap_or(token)), token);
        }
    }
}

/// Skips the end of a label: perhaps a number, then a colon or, for a heading, the line's end.
fn after_label(text: &str, is_heading: bool) -> Option<&str> {
    let mut tokens = Tokens(split_digits(skip(text, |byte| byte == b' ' || byte == b'#')).1);
    matches!((tokens.advance(), is_heading), (":", _) | ("\n", true)).then_some(tokens.0)
}
