//! Refusals and notes. Each borrows the piece of the text that it is about, and costs nothing to
//! make. Lines are counted and messages written only for those that reach the caller.

pub mod guess;
mod places;
pub use places::Places;

use super::scan::piece::after;
use crate::{Error, ErrorCode, Note};
use guess::Guess;

const LONGEST_QUOTE: usize = 24;

pub type Read<'a, T> = Result<T, Refusal<'a>>;

pub fn refuse_if(condition: bool, refusal: Refusal<'_>) -> Read<'_, ()> {
    if condition { Err(refusal) } else { Ok(()) }
}

#[derive(Clone, Copy)]
pub struct Refusal<'a> {
    pub code: ErrorCode,
    piece: &'a str,
    /// Completes a sentence that starts with the quoted piece.
    problem: &'static str,
    unfinished: bool,
}

impl<'a> Refusal<'a> {
    pub fn new(code: ErrorCode, piece: &'a str, problem: &'static str) -> Self {
        Self { code, piece, problem, unfinished: false }
    }

    pub fn syntax(piece: &'a str, problem: &'static str) -> Self {
        Self::new(ErrorCode::Syntax, piece, problem)
    }

    pub fn ambiguous(piece: &'a str, problem: &'static str) -> Self {
        Self::new(ErrorCode::Ambiguous, piece, problem)
    }

    /// Marks a refusal that more typing could mend, if its piece ends the text.
    pub fn unfinished_if(self, unfinished: bool) -> Self {
        Self { unfinished, ..self }
    }

    pub fn into_error(self, places: &mut Places) -> Error {
        let (line, column) = places.locate(self.piece);
        let error = Error::in_text(self.code, line, column, &sentence(self.piece, self.problem));
        if self.unfinished && after(places.text, self.piece).trim_ascii().is_empty() {
            error.unfinished()
        } else {
            error
        }
    }
}

/// The guesses made so far: the first piece that each was made about, and whether with doubt.
#[derive(Default)]
pub struct Notes<'a>(Vec<(&'static Guess, &'a str, bool)>);

impl<'a> Notes<'a> {
    pub fn add(&mut self, guess: &'static Guess, piece: &'a str) {
        self.doubt_if(false, guess, piece);
    }

    pub fn doubt(&mut self, guess: &'static Guess, piece: &'a str) {
        self.doubt_if(true, guess, piece);
    }

    pub fn doubt_if(&mut self, doubt: bool, guess: &'static Guess, piece: &'a str) {
        if !self.0.iter().any(|made| made.2 == doubt && made.0.0 == guess.0) {
            self.0.push((guess, piece, doubt));
        }
    }

    /// Moves the doubts that are about a single case out of `others`.
    pub fn take_doubts(&mut self, others: &mut Self) {
        let is_taken = |made: &(&Guess, &str, bool)| made.2 && guess::OF_A_CASE.contains(&made.0.0);
        while let Some(index) = others.0.iter().position(is_taken) {
            let (guess, piece, _) = others.0.remove(index);
            self.doubt(guess, piece);
        }
    }

    /// The notes of a case that has its own `doubts`. A doubt replaces a note of the same code.
    pub fn write(&self, doubts: &Self, places: &mut Places) -> Vec<Note> {
        let mut notes: Vec<Note> = Vec::new();
        for &(&Guess(code, done, other), piece, doubt) in self.0.iter().chain(&doubts.0) {
            let message = sentence(piece, done) + if doubt { ", but " } else { "" };
            let message = message + if doubt { other } else { "" } + ".";
            let (line, column) = doubt.then(|| places.locate(piece)).unzip();
            let note = Note { code, message, doubt, line, column };
            match notes.iter_mut().find(|earlier| earlier.code == code) {
                Some(earlier) if doubt => *earlier = note,
                Some(_) => {}
                None => notes.push(note),
            }
        }
        notes
    }
}

fn sentence(piece: &str, rest: &str) -> String {
    let mut sentence = String::new();
    if !piece.is_empty() {
        sentence.push('"');
        for (count, c) in piece.chars().enumerate() {
            if count == LONGEST_QUOTE || c == '\n' || c == '\r' {
                sentence.push('…');
                break;
            }
            sentence.push(if c < ' ' { ' ' } else { c });
        }
        sentence.push_str("\" ");
    }
    sentence + rest
}
