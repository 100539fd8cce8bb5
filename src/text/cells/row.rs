//! A run of cells to stones, in brackets or on a line.

use crate::stones::MAX_STONES;
use crate::text::prelude::*;

/// What the gaps between stones look like, since `1,234` may be one number.
#[derive(Default)]
pub struct Row<'a> {
    /// The first two stones that could be one number with a thousands mark.
    thousands: Option<&'a str>,
    /// Some comma has a space after it, as in `1, 2`.
    has_spaced_comma: bool,
    /// Some other gap cannot be a thousands mark, as in `1,23`, so gaps like it are separators.
    has_plain_gap: bool,
}

impl<'a> Row<'a> {
    pub fn read(
        &mut self,
        text: &'a str,
        separator: Separator,
        setting: Setting,
        notes: &mut Notes<'a>,
    ) -> Read<'a, Vec<i32>> {
        let (mut cells, mut values, mut left) = (Cells::new(text, separator), Vec::new(), None);
        let separators =
            if separator == Separator::Space { *b" \n\r" } else { [separator.byte(); 3] };
        while let Some(cell) = cells.next() {
            let stone = cell.stone(setting, notes)?;
            // `10, 20 300, 40` may have lost a comma.
            let is_typed =
                separator == Separator::Comma || cell.spaced && separator == Separator::Semicolon;
            if is_typed && stone.abs() >= 1000 && has_byte(cell.text, b" ") {
                notes.add(guess::DOUBTFUL_THOUSANDS, cell.text);
            }
            let is_spaced = separator == Separator::Comma && cell.spaced;
            if let Some(left) = left.replace(cell.text) {
                let digits = fold::folded(cell.text).take_while(u8::is_ascii_digit).count();
                let may_group = separator <= Separator::Comma && !cell.quoted && digits == 3;
                self.add_gap(
                    span(text, left, cell.text),
                    is_spaced,
                    may_group && is_group(&[values[values.len() - 1], stone]),
                );
            }
            // The fast path. A short row is quicker without it.
            let (rest, start) = (tail(text, offset(text, cell.text)), values.len());
            let is_long = start > 0 && rest.len() > 16 && !cell.quoted;
            let length =
                if is_long { fast::read_run(rest.as_bytes(), &separators, &mut values) } else { 0 };
            if length > cell.text.len() {
                let is_spaced = matches!(rest.as_bytes()[cell.text.len()..], [b',', ..=b' ', ..]);
                let may_group =
                    separator <= Separator::Comma && values[start..].windows(2).all(is_group);
                self.add_gap(head(rest, length), is_spaced, may_group);
                cells.resume(tail(rest, length));
            } else if length == 0 {
                values.push(stone);
            }
            check_length(&values, cell.text)?;
        }
        Ok(values)
    }

    /// Reads the inside of a list or a string, where line ends and tabs are only space.
    pub fn read_list(
        text: &'a str,
        is_bracketed: bool,
        notes: &mut Notes<'a>,
    ) -> Read<'a, Vec<i32>> {
        let mut tokens = Tokens::new(text);
        let separator = loop {
            match tokens.solid().kind {
                Mark(b',') => break Separator::Comma,
                Mark(b';') => break Separator::Semicolon,
                End => break Separator::Space,
                _ => tokens.skip_run(*b"\t\n\r"),
            }
        };
        if separator == Separator::Semicolon && Cells::new(text, separator).nth(2).is_none() {
            return Err(Refusal::syntax(text, "could repeat a value: write out each stone"));
        }
        let mut row = Self::default();
        let values = row.read(text, separator, Setting::Code, notes)?;
        if row.is_uneven() || !is_bracketed {
            row.note_thousands(&values, notes);
        }
        Ok(values)
    }

    fn add_gap(&mut self, pair: &'a str, is_spaced: bool, may_group: bool) {
        self.has_spaced_comma |= is_spaced;
        self.has_plain_gap |= !is_spaced && !may_group;
        self.thousands = self.thousands.or(Some(pair).filter(|_| !is_spaced && may_group));
    }

    /// The first two stones that could be one number, unless other gaps show that they are not.
    pub fn possible_thousands(&self) -> Option<&'a str> {
        self.thousands.filter(|_| !self.has_plain_gap)
    }

    /// Whether the text is shaped as `1,234, 5,678` is.
    pub fn is_uneven(&self) -> bool {
        self.has_spaced_comma && self.possible_thousands().is_some()
    }

    /// Few would take `100,200,300` for one number, but many would take `1,234` so.
    pub fn note_thousands(&self, values: &[i32], notes: &mut Notes<'a>) {
        if let Some(pair) = self.possible_thousands() {
            let is_likely = matches!(values, [-99..100, _] | [-99..100, _, _]);
            let is_doubtful = self.is_uneven() || is_likely && has_byte(pair, b",");
            notes.add(if is_doubtful { guess::DOUBTFUL_SEPARATE } else { guess::SEPARATE }, pair);
        }
    }
}

pub fn check_length<'a>(values: &[i32], place: &'a str) -> Read<'a, ()> {
    if values.len() <= MAX_STONES {
        return Ok(());
    }
    let problem = "there are too many stones: the limit is 5000000 in a case";
    Err(Refusal::new(ErrorCode::TooLarge, start_of(place), problem))
}

/// Whether two stones could be the thousands and the rest of one number.
fn is_group(pair: &[i32]) -> bool {
    pair[0].abs() < 1000 && (100..1000).contains(&pair[1])
}
