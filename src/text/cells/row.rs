//! A run of cells to stones, in brackets or on a line.

use crate::stones::MAX_STONES;
use crate::text::prelude::*;

/// What the gaps between stones look like, since `1,234` may be one number.
#[derive(Default)]
pub struct Gaps<'a> {
    /// The first two stones that could be one number with a thousands mark.
    thousands: Option<&'a str>,
    /// Some comma has a space after it, as in `1, 2`.
    pub are_spaced: bool,
    /// Some other gap cannot be a thousands mark, as in `1,23`, so gaps like it are separators.
    are_plain: bool,
}

impl<'a> Gaps<'a> {
    pub fn read_row(
        &mut self,
        text: &'a str,
        separator: Separator,
        setting: Setting,
        notes: &mut Notes<'a>,
    ) -> Read<'a, Vec<i32>> {
        let (mut cells, mut values, mut left) = (Cells::new(text, separator), Vec::new(), "");
        let separators =
            if separator == Separator::Space { *b" \n\r" } else { [separator.byte(); 3] };
        while let Some(cell) = cells.next() {
            let (stone, start) = (cell.stone(setting, notes)?, values.len());
            // `10, 20 300, 40` may have lost a comma.
            if (separator == Separator::Comma || cell.spaced)
                && has_byte(cell.text, b" ")
                && stone.abs() > 999
            {
                notes.doubt(&guess::THOUSANDS, cell.text);
            }
            if let Some(&last) = values.last() {
                self.add(span(text, left, cell.text), separator, cell.spaced, &[last, stone]);
            }
            left = cell.text;
            // The fast path reads this cell again, and as many more as it can.
            let rest = tail(text, offset(text, cell.whole));
            match if start > 0 {
                fast::read_run(rest.as_bytes(), &separators, &mut values)
            } else {
                0
            } {
                0 => values.push(stone),
                length if length > left.len() => {
                    let is_spaced = rest.as_bytes()[left.len() + 1] <= b' ';
                    self.add(head(rest, length), separator, is_spaced, &values[start..]);
                    cells = Cells::new(tail(rest, (length + 1).min(rest.len())), separator);
                }
                _ => {}
            }
            check_length(&values, cell.text)?;
        }
        Ok(values)
    }

    /// Takes note of stones that all have the same kind of gap between them.
    fn add(&mut self, piece: &'a str, separator: Separator, is_spaced: bool, stones: &[i32]) {
        let is_group = |pair: &[i32]| pair[0].abs() < 1000 && (100..1000).contains(&pair[1]);
        match separator {
            Separator::Comma if is_spaced => self.are_spaced = true,
            Separator::Comma | Separator::Space
                if stones.windows(2).all(is_group) && !has_byte(piece, b"\"'") =>
            {
                self.thousands.get_or_insert(piece);
            }
            _ => self.are_plain = true,
        }
    }

    /// The first two stones that could be one number, unless other gaps show that they are not.
    pub fn thousands(&self) -> Option<&'a str> {
        self.thousands.filter(|_| !self.are_plain)
    }

    /// Few would take `100,200,300` for one number, but many would take `1,234` so.
    pub fn note(&self, values: &[i32], notes: &mut Notes<'a>) {
        if let Some(pair) = self.thousands() {
            let is_likely = values.len() <= 3 && values[0].abs() < 100 && has_byte(pair, b",");
            notes.doubt_if(self.are_spaced || is_likely, &guess::SEPARATE, pair);
        }
    }
}

/// Reads the inside of a list or a string, where line ends and tabs are only space.
pub fn read_list<'a>(
    text: &'a str,
    is_bracketed: bool,
    notes: &mut Notes<'a>,
) -> Read<'a, Vec<i32>> {
    let (mut tokens, mut gaps) = (Tokens::new(text), Gaps::default());
    let separator = loop {
        match tokens.solid().kind {
            Mark(b',') => break Separator::Comma,
            Mark(b';') => break Separator::Semicolon,
            End => break Separator::Space,
            _ => tokens.skip_run(*b"\t\n\r"),
        }
    };
    let repeats = separator == Separator::Semicolon && Cells::new(text, separator).nth(2).is_none();
    refuse_if(repeats, Refusal::syntax(text, "could repeat a value: write out each stone"))?;
    let values = gaps.read_row(text, separator, Setting::Code, notes)?;
    if gaps.are_spaced || !is_bracketed {
        gaps.note(&values, notes);
    }
    Ok(values)
}

pub fn check_length<'a>(values: &[i32], place: &'a str) -> Read<'a, ()> {
    let problem = "there are too many stones: the limit is 5000000 in a case";
    refuse_if(
        values.len() > MAX_STONES,
        Refusal::new(ErrorCode::TooLarge, start_of(place), problem),
    )
}
