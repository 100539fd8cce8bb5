//! Faults and guesses, each tied to a piece of the text.
//!
//! They borrow that piece and cost nothing to make. Lines are counted and messages written only
//! for those that reach the caller.

use super::piece::{before, tail};
use crate::{Error, ErrorCode, Note};

const LONGEST_QUOTE: usize = 24;

pub(super) type Outcome<'a, T> = Result<T, Fault<'a>>;

#[derive(Clone, Copy)]
pub(super) struct Fault<'a> {
    pub code: ErrorCode,
    piece: &'a str,
    /// Completes a sentence that starts with the quoted piece.
    problem: &'static str,
    unfinished: bool,
}

impl<'a> Fault<'a> {
    pub fn new(code: ErrorCode, piece: &'a str, problem: &'static str) -> Self {
        Self { code, piece, problem, unfinished: false }
    }

    pub fn syntax(piece: &'a str, problem: &'static str) -> Self {
        Self::new(ErrorCode::Syntax, piece, problem)
    }

    pub fn ambiguous(piece: &'a str, problem: &'static str) -> Self {
        Self::new(ErrorCode::Ambiguous, piece, problem)
    }

    /// Marks a fault that more typing could mend, if its piece ends the text.
    pub fn unfinished_if(self, unfinished: bool) -> Self {
        Self { unfinished, ..self }
    }

    pub fn into_error(self, text: &str) -> Error {
        let above = before(text, self.piece);
        let column = above.chars().rev().take_while(|&c| !ends_line(c)).count() + 1;
        let message = sentence(self.piece, self.problem);
        let error = Error::in_text(self.code, line_ends(above) + 1, column, &message);
        let at_end = tail(text, above.len() + self.piece.len()).trim_ascii().is_empty();
        if self.unfinished && at_end { error.unfinished() } else { error }
    }
}

/// What the reader assumed: the first instance of each kind of guess.
#[derive(Clone, Default)]
pub(super) struct Guesses<'a>(Vec<(&'static str, &'a str, &'static str)>);

impl<'a> Guesses<'a> {
    pub fn add(&mut self, code: &'static str, piece: &'a str, assumption: &'static str) {
        if self.0.iter().all(|guess| guess.0 != code) {
            self.0.push((code, piece, assumption));
        }
    }

    pub fn notes(&self) -> Vec<Note> {
        self.0.iter().map(|&(code, piece, rest)| Note::new(code, sentence(piece, rest))).collect()
    }
}

fn sentence(piece: &str, rest: &str) -> String {
    let mut sentence = String::new();
    if !piece.is_empty() {
        sentence.push('"');
        for (count, c) in piece.chars().enumerate() {
            if count == LONGEST_QUOTE || ends_line(c) {
                sentence.push('…');
                break;
            }
            sentence.push(if c < ' ' { ' ' } else { c });
        }
        sentence.push_str("\" ");
    }
    sentence + rest
}

fn ends_line(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// Counts LF, CRLF and CR.
pub(super) fn line_ends(text: &str) -> usize {
    let mut previous = 0;
    let mut count = 0;
    for byte in text.bytes() {
        count += usize::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
        previous = byte;
    }
    count
}
