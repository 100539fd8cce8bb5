//! A piece of the text to its line and column.

use crate::text::prelude::*;

const STEP: usize = 64;

/// Keeps the line and column of every 64th byte, as far as they were needed. A text may have a
/// place to report for each of its cases, and counting from the start each time would be quadratic.
pub struct Places<'a> {
    pub text: &'a str,
    known: Vec<(usize, usize)>,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, known: vec![(1, 1)] }
    }

    /// Lines end at LF, CRLF or CR, and columns count code points. Both start from 1.
    pub fn locate(&mut self, piece: &str) -> (usize, usize) {
        let (bytes, end) = (self.text.as_bytes(), offset(self.text, piece));
        let step = (end / STEP).min(self.known.len() - 1);
        let (mut line, mut column) = self.known[step];
        for index in step * STEP..end {
            match bytes[index] {
                b'\n' if index > 0 && bytes[index - 1] == b'\r' => {}
                b'\n' | b'\r' => (line, column) = (line + 1, 1),
                // The later bytes of a character.
                0x80..0xC0 => {}
                _ => column += 1,
            }
            if index + 1 == self.known.len() * STEP {
                self.known.push((line, column));
            }
        }
        (line, column)
    }
}
