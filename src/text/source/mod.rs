//! Bytes to plain text: what a person sees, in ASCII where it has a twin, less comments and markup.
//! The later layers keep pieces of the plain text. Only for a message is a piece traced back.

pub mod decode;
pub mod fast;
mod fold;
mod markup;
pub mod runs;

use super::*;

pub struct Source<'a> {
    pub original: &'a str,
    pub text: String,
    pub runs: Vec<Run>,
    /// An offset in `text` and its twin in `original`, after each change of length.
    anchors: Vec<(usize, usize)>,
    /// The line and column of every 64th byte of `original`, as far as they were needed.
    known_places: std::cell::Cell<Vec<(usize, usize)>>,
}

impl<'a> Source<'a> {
    pub fn new(original: &'a str, runs: Vec<Run>) -> Self {
        let (mut text, mut anchors) = (String::new(), vec![(0, 0)]);
        let (mut rest, mut in_string) = (original, false);
        let mut later_runs = runs.iter().enumerate().peekable();
        while !rest.is_empty() {
            let (start, written) = (offset(original, rest), text.len());
            // A run in a comment is dropped with it.
            while later_runs.next_if(|(_, run)| run.bytes.start < start).is_some() {}
            if let Some((index, run)) = later_runs.next_if(|(_, run)| run.bytes.start == start) {
                text += &format!("{index}{PLACEHOLDER}");
                rest = tail(original, run.bytes.end);
            } else if let Some((replacement, after)) = markup::replace(rest, &text, in_string) {
                text += replacement;
                rest = after;
            } else {
                rest = fold::push_first(rest, &mut text);
                in_string ^= matches!(text.as_bytes()[written..], [b'"']);
            }
            in_string &= text.as_bytes().last() != Some(&b'\n');
            if offset(original, rest) - start != text.len() - written {
                anchors.push((text.len(), offset(original, rest)));
            }
        }
        Self { original, text, runs, anchors, known_places: Default::default() }
    }

    /// What a piece was made from, with any markup that closes it.
    pub fn original_of(&self, piece: &str) -> &'a str {
        let trace = |at: usize| {
            let (plain, original) = self.anchors[self.anchors.partition_point(|it| it.0 <= at) - 1];
            original + at - plain
        };
        let bytes = trace(offset(&self.text, piece))..trace(offset(&self.text, end_of(piece)));
        self.original.get(bytes).unwrap_or(end_of(self.original))
    }

    /// The line and the column where a piece starts, from 1. Each case may have a place to report,
    /// and counting from the start of the text each time would be quadratic.
    pub fn locate(&self, piece: &str) -> (usize, usize) {
        let end = offset(self.original, self.original_of(piece));
        let mut known = self.known_places.take();
        let step = (end / 64).min(known.len().saturating_sub(1));
        let (mut line, mut column) = known.get(step).copied().unwrap_or((1, 1));
        for index in step * 64..end {
            if index == known.len() * 64 {
                known.push((line, column));
            }
            match self.original.as_bytes()[..=index] {
                // The second half of a line end, or a later byte of a character.
                [.., b'\r', b'\n'] | [.., 0x80..0xC0] => {}
                [.., b'\n' | b'\r'] => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
        }
        self.known_places.set(known);
        (line, column)
    }
}
