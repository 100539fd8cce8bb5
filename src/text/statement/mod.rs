//! The inputs and outputs of a problem statement.

mod mentions;

pub use mentions::Mentions;

use crate::text::prelude::*;

/// The text after an `Input` label, and after the `Output` label that follows it.
pub struct Section<'a> {
    pub input: &'a str,
    output: &'a str,
}

impl Section<'_> {
    /// The output has a line for each case. Below a single answer there may be remarks.
    pub fn add_claims(&self, drafts: &mut [Draft]) {
        let lines = self.output.split(['\n', '\r']).map(Answers::in_text);
        let answers = lines.filter(|answers| answers.any());
        if drafts.len() == 1 || answers.clone().count() == drafts.len() {
            for (draft, answers) in drafts.iter_mut().zip(answers) {
                draft.claimed = draft.claimed.or(answers.sole());
            }
        }
    }
}

/// A section for each `Input` label, or else one of the whole text.
pub fn sections(text: &str, may_have_label: bool) -> impl Iterator<Item = Section<'_>> {
    let mut tokens = Tokens::new(if may_have_label { text } else { "" });
    let mut label = next_label(&mut tokens).1;
    let mut whole = Some(Section { input: text, output: "" });
    std::iter::from_fn(move || {
        while label != Some(Label::Input) {
            if label.is_none() {
                return whole.take();
            }
            label = next_label(&mut tokens).1;
        }
        whole = None;
        let mut section = Section { input: "", output: "" };
        (section.input, label) = next_label(&mut tokens);
        if label == Some(Label::Output) {
            (section.output, label) = next_label(&mut tokens);
        }
        Some(section)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Input,
    Output,
    Other,
}

/// Moves past the next label. Returns the text before it, and its kind.
fn next_label<'a>(tokens: &mut Tokens<'a>) -> (&'a str, Option<Label>) {
    let start = tokens.rest;
    // In brackets, `input:` is a key or a parameter.
    let mut depth = 0_usize;
    // Where the line starts, while it holds only words, as `Sample Input` does.
    let mut heading = Some(start);
    loop {
        let from = tokens.rest;
        let token = tokens.next();
        match token.kind {
            End => return (start, None),
            Word => {
                let is_capital = token.text.as_bytes()[0] < b'a';
                if (depth == 0 || heading.is_some() && is_capital)
                    && let Some(after) = after_label(*tokens, heading.is_some())
                    && let Some(label) = label_named(token.text)
                {
                    *tokens = after;
                    return (before(start, heading.unwrap_or(from)), Some(label));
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

fn label_named(word: &str) -> Option<Label> {
    let labels = [
        (INPUT_LABELS, Label::Input),
        (OUTPUT_LABELS, Label::Output),
        (OTHER_LABELS, Label::Other),
    ];
    labels.iter().find(|(words, _)| words.has(word)).map(|&(_, label)| label)
}

/// Skips the end of a label: perhaps a number, then a colon or, for a heading, the line's end.
fn after_label(mut tokens: Tokens<'_>, is_heading: bool) -> Option<Tokens<'_>> {
    let mut token = tokens.next();
    if token.is(b"#") {
        token = tokens.next();
    }
    if token.kind == Number {
        token = tokens.next();
    }
    (token.is(b":") || is_heading && token.is(b"\n")).then_some(tokens)
}
