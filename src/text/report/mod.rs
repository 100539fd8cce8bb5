//! Refusals and notes. Each borrows the piece of the text that it is about, and costs nothing to
//! make. Lines are counted and messages written only for those that reach the caller.

pub mod guess;
mod places;

pub use places::Places;

use crate::{Error, ErrorCode, Note};
use guess::{Doubt, Guess};

const LONGEST_QUOTE: usize = 24;

pub type Read<'a, T> = Result<T, Refusal<'a>>;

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
        if self.unfinished && places.is_at_end(self.piece) { error.unfinished() } else { error }
    }
}

/// The guesses made so far, each with the first piece that it was made about.
#[derive(Default)]
pub struct Notes<'a>(Vec<(&'static Guess, &'a str)>);

impl<'a> Notes<'a> {
    pub fn add(&mut self, guess: &'static Guess, piece: &'a str) {
        if !self.0.iter().any(|(made, _)| made.doubt == guess.doubt && made.code == guess.code) {
            self.0.push((guess, piece));
        }
    }

    pub fn add_all(&mut self, others: &Self) {
        others.0.iter().for_each(|&(guess, piece)| self.add(guess, piece));
    }

    /// Takes out the doubts that are about a single case.
    pub fn take_case_doubts(&mut self) -> Self {
        let mut taken = Self::default();
        while let Some(index) = self.0.iter().position(|(guess, _)| guess.doubt == Doubt::Case) {
            taken.0.push(self.0.remove(index));
        }
        taken
    }

    /// The notes of a case with its own `doubts`: one of each code, and of those the most doubtful.
    pub fn write(&self, doubts: &Self, places: &mut Places) -> Vec<Note> {
        let all = || self.0.iter().chain(&doubts.0);
        let mut notes = Vec::new();
        for &first in all() {
            if notes.iter().any(|note: &Note| note.code == first.0.code) {
                continue;
            }
            let alike = all().filter(|other| other.0.code == first.0.code);
            let &(guess, piece) = alike.max_by_key(|other| other.0.doubt).unwrap_or(&first);
            let mut note = Note::new(guess.code, sentence(piece, guess.sentence));
            note.doubt = guess.doubt != Doubt::None;
            (note.line, note.column) = note.doubt.then(|| places.locate(piece)).unzip();
            notes.push(note);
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
