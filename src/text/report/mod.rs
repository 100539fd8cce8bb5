//! Refusals and notes. Each keeps a piece of the text, and gets its words and its place at the end.

pub mod guess;
pub mod problem;

use {super::*, crate::Note, guess::Guess};

pub type Read<'a, T = ()> = Result<T, Refusal<'a>>;
pub type Values<'a> = Read<'a, Vec<i32>>;

#[derive(Clone, Copy)]
pub struct Refusal<'a> {
    pub problem: Problem,
    pub piece: &'a str,
    pub unfinished: bool, // More typing could mend it, if its piece ends the text.
}

pub fn refuse_if(condition: bool, problem: Problem, piece: &str) -> Read<'_> {
    if condition { Err(problem.at(piece)) } else { Ok(()) }
}

impl Refusal<'_> {
    pub fn into_error(self, source: &Source) -> Error {
        let (Problem(code, problem), (line, column)) = (self.problem, source.locate(self.piece));
        let error = Error::in_text(code, line, column, &(quote(self.piece, source) + problem));
        let is_at_end = after(&source.text, self.piece).trim_ascii().is_empty();
        if self.unfinished && is_at_end { error.unfinished() } else { error }
    }
}

/// For each code the first guess, or else the first doubtful one, with its piece and its doubt.
#[derive(Clone, Default)]
pub struct Notes<'a>(Vec<(Guess, &'a str, bool)>);

impl<'a> Notes<'a> {
    pub fn add(&mut self, guess: Guess, piece: &'a str, doubt: bool) {
        match self.0.iter_mut().find(|(earlier, ..)| earlier.0 == guess.0) {
            Some(earlier @ (_, _, false)) if doubt => *earlier = (guess, piece, doubt),
            Some(_) => {}
            None => self.0.push((guess, piece, doubt)),
        }
    }

    pub fn extend(&mut self, others: &Self) {
        others.0.iter().for_each(|&(guess, piece, doubt)| self.add(guess, piece, doubt));
    }

    pub fn write(&self, source: &Source) -> Vec<Note> {
        let write = |&(Guess(code, done, otherwise), piece, doubt): &(Guess, &str, bool)| {
            let ending = if doubt { format!(", but {otherwise}.") } else { ".".into() };
            let (line, column) = doubt.then(|| source.locate(piece)).unzip();
            Note { code, message: quote(piece, source) + done + &ending, doubt, line, column }
        };
        self.0.iter().map(write).collect()
    }
}

/// The start of `piece` as it was written, in quotes. An empty piece gives nothing.
fn quote(piece: &str, source: &Source) -> String {
    let whole = source.original_of(piece);
    let shown = whole.chars().take(24).take_while(|&c| c != '\n' && c != '\r');
    let shown: String = shown.map(|c| c.max(' ')).collect();
    let ellipsis = if shown.len() < whole.len() { "…" } else { "" };
    if whole.is_empty() { shown } else { format!("\"{shown}{ellipsis}\" ") }
}
