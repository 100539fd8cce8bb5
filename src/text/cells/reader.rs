//! Reads rows of cells into drafts of cases, and keeps the notes on them.

use crate::text::*;

pub const MAX_CASES: usize = 100_000;

#[derive(Default)]
pub struct Reader<'a> {
    pub runs: &'a [Run],
    pub drafts: Vec<Draft<'a>>,
    pub notes: Notes<'a>,  // What was assumed about the whole input.
    pub doubts: Notes<'a>, // The doubts about the case that is being read.
}

/// A case whose stones are read, but whose line is not yet counted nor its notes written.
#[derive(Default)]
pub struct Draft<'a> {
    pub place: &'a str,
    pub values: Vec<i32>,
    pub doubts: Notes<'a>,
    pub answers: Answers,
    pub max_take: Option<usize>,
}

impl<'a> Reader<'a> {
    /// Notes a guess about the case that is being read. A doubt is shown on that case alone.
    pub fn note(&mut self, guess: guess::Guess, piece: &'a str, doubt: bool) {
        if doubt { &mut self.doubts } else { &mut self.notes }.add(guess, piece, doubt);
    }

    /// Ends the case that is being read.
    pub fn draft(&mut self, place: &'a str, values: Vec<i32>) -> Draft<'a> {
        Draft { place, values, doubts: std::mem::take(&mut self.doubts), ..Draft::default() }
    }

    pub fn row(&mut self, text: &'a str, separator: u8, in_code: bool) -> Values<'a> {
        let (mut values, runs) = (Vec::new(), self.runs);
        // Runs are taken first, so that a bad stone before one does not cause a second reading.
        cells(text, separator).skip(1).for_each(|cell| _ = take_run(runs, cell));
        for cell in cells(text, separator) {
            // A placeholder that is alone in its row is for a column, which no row may take.
            match values.first().and_then(|_| take_run(runs, cell)) {
                Some(stones) => values.extend_from_slice(stones),
                None => values.push(self.stone(cell, in_code)?),
            }
            // `10, 20 300, 40` may have lost a comma.
            let is_typed = separator == b',' || before(text, cell).ends_with(' ');
            if is_typed && has_byte(cell, b" ") && is_grouped(cell) {
                self.note(guess::THOUSANDS, cell, true);
            }
            check_length(&values, cell)?;
        }
        Ok(values)
    }

    /// Reads the inside of a list or a string, where line ends and tabs are only space.
    pub fn list(&mut self, text: &'a str, is_bracketed: bool) -> Values<'a> {
        let separator = separator_of(text, b",;");
        // Rust's `[1; 5]` is five ones.
        refuse_if(separator == b';' && cells(text, separator).count() < 3, REPEATS, text)?;
        let is_spaced = has_pair(text, b", ");
        if let Some(number) = possible_number([text]).filter(|_| is_spaced || !is_bracketed) {
            self.note(guess::SEPARATE, number, is_spaced || is_usual_number(number));
        }
        self.row(text, separator, true)
    }

    /// Reads a cell that holds a whole case.
    pub fn row_in(&mut self, cell: &'a str) -> Values<'a> {
        self.list(list_in(cell).unwrap_or(unquoted(cell)), list_in(cell).is_some())
    }
}

pub fn check_length<'a>(values: &[i32], place: &'a str) -> Read<'a> {
    refuse_if(values.len() > crate::stones::MAX_STONES, TOO_MANY_STONES, head(place, 0))
}
