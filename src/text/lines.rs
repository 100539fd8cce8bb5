//! Text without lists, a line at a time.

use super::number::MISSING_VALUE;
use super::piece::{before, span, start_of};
use super::report::{Fault, Guesses, Outcome};
use super::row::{Cells, Separator, is_numeric};
use super::tokens::Kind::{End, Mark, Quoted, Word};
use super::tokens::{Token, Tokens};
use super::words::{is_missing_value, is_total};

/// A line that holds more than separators.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// All of it, empty cells included.
    pub text: &'a str,
    /// The words before its first number, or all before a `:` or `=`. Often empty.
    pub label: &'a str,
    /// What follows the label, without empty cells at either end.
    pub body: &'a str,
    /// The strongest that stands between two things.
    pub separator: Separator,
    pub first: Token<'a>,
    pub last: Token<'a>,
    /// In the body.
    pub numbers: usize,
    /// In the whole line.
    pub words: usize,
    pub has_words_in_body: bool,
    pub starts_with_empty_cell: bool,
    pub ends_in_one_comma: bool,
    pub follows_empty_line: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Lines<'a>(Tokens<'a>);

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(Tokens::new(text))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut follows_empty_line = false;
        while !self.0.rest.is_empty() {
            match Line::scan(&mut self.0) {
                Some(line) if !line.is_rule() => return Some(Line { follows_empty_line, ..line }),
                _ => follows_empty_line = true,
            }
        }
        None
    }
}

impl<'a> Line<'a> {
    fn scan(tokens: &mut Tokens<'a>) -> Option<Self> {
        let start = tokens.rest;
        let mut starts_with_empty_cell = false;
        let mut token = tokens.field();
        while let Some(separator) = Separator::of(&token).or(is_empty_string(&token)) {
            starts_with_empty_cell |= separator <= Separator::Semicolon;
            token = tokens.field();
        }
        if matches!(token.kind, End | Mark(b'\n')) {
            return None;
        }
        let empty = start_of(token.text);
        let mut line = Self {
            text: empty,
            label: empty,
            body: empty,
            separator: Separator::Space,
            first: token,
            last: token,
            numbers: 0,
            words: 0,
            has_words_in_body: false,
            starts_with_empty_cell,
            ends_in_one_comma: false,
            follows_empty_line: false,
        };
        let mut label_is_open = !is_numeric(&token);
        let mut gap: Option<Separator> = None;
        while !matches!(token.kind, End | Mark(b'\n')) {
            if let Some(separator) = Separator::of(&token).or(is_empty_string(&token)) {
                line.ends_in_one_comma = gap.is_none() && separator == Separator::Comma;
                // The first in a gap counts: a tab after a comma only lines things up.
                gap.get_or_insert(separator);
            } else {
                line.separator = line.separator.max(gap.take().unwrap_or(Separator::Space));
                line.add(start, token, &mut label_is_open);
            }
            token = tokens.field();
        }
        line.text = before(start, token.text);
        Some(line)
    }

    fn add(&mut self, text: &'a str, token: Token<'a>, label_is_open: &mut bool) {
        let is_number = is_numeric(&token);
        let is_word = !is_number && matches!(token.kind, Word | Quoted);
        self.words += usize::from(is_word);
        (self.last, self.ends_in_one_comma) = (token, false);
        let ends_label = self.words > 0 && matches!(token.kind, Mark(b':' | b'='));
        if *label_is_open && (ends_label || is_word && self.numbers == 0) {
            self.label = span(text, self.first.text, token.text);
            (self.body, self.numbers, self.has_words_in_body) = (start_of(token.text), 0, false);
            *label_is_open = !ends_label;
        } else {
            let body_start = if self.body.is_empty() { token.text } else { self.body };
            self.body = span(text, body_start, token.text);
            self.numbers += usize::from(is_number);
            self.has_words_in_body |= is_word;
        }
    }

    /// `-----`, or the `|:--|--:|` under a Markdown header.
    fn is_rule(&self) -> bool {
        (self.body.len() >= 3 || matches!(self.text.as_bytes(), [b'|', b'-' | b':', ..]))
            && self.label.is_empty()
            && self.body.bytes().all(|byte| b"-=:|+ ".contains(&byte))
    }

    pub fn awaits_value(&self) -> bool {
        matches!(self.last.kind, Mark(b':' | b'='))
    }

    /// The line without empty cells at either end.
    pub fn trimmed(&self) -> &'a str {
        span(self.text, self.first.text, self.last.text)
    }

    /// How many cells it has, up to the last that is not empty.
    pub fn width(&self, separator: Separator) -> usize {
        let filled = Cells::new(self.text, separator).enumerate().filter(|c| !c.1.text.is_empty());
        filled.last().map_or(0, |(index, _)| index + 1)
    }

    /// Refuses a line of words, or a label, that may stand for a stone.
    pub fn check_no_missing_value(&self) -> Outcome<'a, ()> {
        let missing =
            Cells::new(self.trimmed(), self.separator).find(|cell| is_missing_value(cell.text));
        missing.map_or(Ok(()), |cell| Err(Fault::syntax(cell.text, MISSING_VALUE)))
    }

    pub fn check_no_total(&self) -> Outcome<'a, ()> {
        if self.words == 0 {
            return Ok(());
        }
        // The second word, for `Grand total`.
        let starts_total = |cell| {
            let mut words = Tokens::new(cell);
            is_total(words.next().text) || is_total(words.next().text)
        };
        if Cells::new(self.text, self.separator).any(|cell| starts_total(cell.text)) {
            let problem = "could be a total and not a stone: remove this line";
            return Err(Fault::ambiguous(self.trimmed(), problem));
        }
        Ok(())
    }

    /// Whether it reads as a remark. One word straight under the stones may be a mistyped stone.
    pub fn is_remark(&self) -> bool {
        let is_row_count = self.first.kind == Mark(b'(') && self.words > 0;
        is_row_count || !self.label.is_empty() && (self.words > 1 || self.follows_empty_line)
    }
}

/// `""` is an empty cell, and says nothing about the separator.
fn is_empty_string(token: &Token) -> Option<Separator> {
    (token.kind == Quoted && token.content().is_empty()).then_some(Separator::Space)
}

/// Skips `first` and the lines after it, none of which may look like more stones.
pub(super) fn skip_footer<'a>(
    first: Line<'a>,
    rest: Lines<'a>,
    is_data: &dyn Fn(&Line<'a>) -> bool,
    guesses: &mut Guesses<'a>,
) -> Outcome<'a, ()> {
    for line in std::iter::once(first).chain(rest) {
        line.check_no_missing_value()?;
        line.check_no_total()?;
        if is_data(&line) || line.words == 0 || is_numeric(&line.first) {
            return Err(Fault::syntax(first.trimmed(), "stands among the stones: remove it"));
        }
    }
    guesses.add("footer", first.trimmed(), "was skipped as a footer.");
    Ok(())
}
