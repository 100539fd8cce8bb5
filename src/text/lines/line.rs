//! A line, taken apart and classified: `Case 1: 1, 2, 3, 7 -> Bob` has a label, a body and a tail.

use crate::text::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// No number, unless in a label.
    #[default]
    Words,
    /// Words and numbers, mixed: `Round 2 of 2026`.
    Prose,
    /// A label and one number: `Round 2` or `n = 4`.
    Value,
    /// A label and several numbers, or anything that does not start with words.
    Stones,
}

/// A line that holds more than separators.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    /// All of it, empty cells included.
    pub text: &'a str,
    /// Without empty cells at either end.
    pub trimmed: &'a str,
    pub label: &'a str,
    pub body: &'a str,
    /// An answer or a remark.
    pub tail: &'a str,
    pub shape: Shape,
    /// The strongest one between two cells, since a weaker one may stand inside a cell.
    pub separator: Separator,
    /// The word that the first number follows with only a space between, as in `Group 1, 2, 3`.
    pub word_before_number: &'a str,
    pub words: usize,
    pub has_list: bool,
    pub follows_empty_line: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Lines<'a>(pub Tokens<'a>);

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
            let line = Line::scan(&mut self.0);
            // `-----`, or the `|:--|--:|` under a Markdown header.
            let is_rule = (line.trimmed.len() >= 3 || line.text.starts_with("|-"))
                && line.trimmed.bytes().all(|byte| b"-=:|+ ".contains(&byte));
            if !(line.trimmed.is_empty() || is_rule) {
                return Some(Line { follows_empty_line, ..line });
            }
            follows_empty_line = true;
        }
        None
    }
}

impl<'a> Line<'a> {
    fn scan(tokens: &mut Tokens<'a>) -> Self {
        let (start, mut line, mut gap, mut in_list) = (tokens.rest, Self::default(), None, false);
        let mut token = tokens.field();
        while !token.ends_line() {
            if let Some(separator) = Separator::of(&token).filter(|_| !in_list) {
                // The first in a gap counts: a tab after a comma only lines things up.
                gap = gap.or(Some(separator)).filter(|_| !line.trimmed.is_empty());
            } else {
                let first = if line.trimmed.is_empty() { token.text } else { line.trimmed };
                line.trimmed = span(start, first, token.text);
                line.separator = line.separator.max(gap.take().unwrap_or_default());
                line.words += usize::from(token.is_wordy());
                in_list = token.is(b"[") || in_list && !token.is(b"]");
                line.has_list |= in_list && token.kind == Number;
                if token.kind == Number && line.trimmed.len() > 32 {
                    tokens.skip_run([if in_list { b',' } else { line.separator.byte() }; 3]);
                }
            }
            token = tokens.field();
        }
        (line.text, line.body, line.shape) =
            (before(start, token.text), line.trimmed, Shape::Stones);
        if line.words > 0 {
            line.split_label();
            line.split_tail();
        }
        line
    }

    /// The label is all before a `:` or `=`, or else the words before the first number.
    fn split_label(&mut self) {
        let (text, mut tokens) = (self.trimmed, Tokens::new(self.trimmed));
        let (mut word, mut body, mut has_number, mut has_colon) = ("", None, false, false);
        // A cell is read whole, so the number in `Case 1;5;6` is no stone.
        let (mut in_label_cell, mut has_word) = (false, false);
        while !(tokens.rest.is_empty() || has_colon && body == Some("[")) {
            let (token, is_open) = (tokens.field(), !has_number && !has_colon);
            if let Some(separator) = Separator::of(&token) {
                in_label_cell &= separator != self.separator;
                word = "";
                continue;
            }
            let is_numbered =
                self.separator == Separator::Comma && NUMBERED.has(word) && word < "a";
            // In `1 2 3 7 expected: Bob`, the colon is in the tail.
            let is_colon = token.is(b":=")
                && has_word
                && if has_colon { STONES.has(word) } else { !(has_number && ANSWERS.has(word)) };
            let is_label = token.is_wordy()
                || in_label_cell
                || token.is(b"#")
                || is_numbered && tokens.peek().is(b",");
            if is_colon || is_open && is_label {
                (self.label, body, has_number, has_colon) =
                    (span(text, text, token.text), None, false, is_colon);
            } else {
                body.get_or_insert(token.text);
                if token.is_numeric() && !std::mem::replace(&mut has_number, true) && !has_colon {
                    self.word_before_number = word;
                }
                tokens.skip_run([self.separator.byte(); 3]);
            }
            if token.is_wordy() {
                in_label_cell |= word.is_empty()
                    && self.separator > Separator::Comma
                    && token.kind == Word
                    && !LEADS.has(token.text);
                (word, has_word) = (token.text, true);
            }
        }
        self.word_before_number = if has_colon { "" } else { self.word_before_number };
        self.body = span(text, body.unwrap_or(end_of(text)), text);
    }

    /// Takes words off the end of the body, unless they may stand for a stone, and sets the shape.
    fn split_tail(&mut self) {
        let (body, mut tokens) = (self.body, Tokens::new(self.body));
        let (mut stones, mut numbers, mut token) = (start_of(body), 0, tokens.field());
        while token.is_numeric()
            && (token.spaced || offset(body, token.text) != stones.len() || numbers == 0)
            || Separator::of(&token).is_some()
        {
            if token.is_numeric() {
                (stones, numbers) = (span(body, body, token.text), numbers + 1);
            }
            if numbers > 2 {
                tokens.skip_run([self.separator.byte(); 3]);
            }
            token = tokens.field();
        }
        while token.is(b"->=:(") {
            token = tokens.field();
        }
        let rest = tail(body, stones.len());
        let is_remark = token.is_wordy()
            && numbers > 1
            && self.words > 1
            && !(may_be_typo(token.text) && tokens.rest.is_empty())
            && !is_missing_value(token.text);
        if numbers > 0
            && (is_remark
                || rest == "?"
                || Answers::in_text(token.text).any()
                || ANSWERS.has(token.text))
        {
            (self.body, self.tail) = (stones, rest);
        }
        self.shape = match numbers {
            _ if self.label.is_empty() && !body.starts_with('(') => Shape::Stones,
            0 if !has_byte(body, DIGITS) => Shape::Words,
            _ if stones.len() < self.body.len() => Shape::Prose,
            1 => Shape::Value,
            _ => Shape::Stones,
        };
    }

    /// How surely it holds stones, from 0. `Round 2` does only if no line is surer.
    pub fn sureness(&self) -> u8 {
        let names_stones = u8::from(STONES.names(self.label));
        match self.shape {
            Shape::Stones if self.label.is_empty() => 5,
            Shape::Stones | Shape::Value if names_other_fact(self.label) => 1,
            Shape::Stones => 4 + names_stones,
            Shape::Value => 2 + names_stones,
            Shape::Prose | Shape::Words => 0,
        }
    }

    pub fn cells(&self, separator: Separator) -> Cells<'a> {
        Cells::new(self.text, separator)
    }

    pub fn has_data(&self, separator: Separator) -> bool {
        self.has_list || self.cells(separator).any(|cell| cell.is_data())
    }

    pub fn heads_stones(&self) -> bool {
        self.separator > Separator::Space
            && self.cells(self.separator).any(|cell| STONES.names(cell.text))
    }

    /// Whether it reads as a remark. One word straight under a column may be a mistyped stone.
    pub fn is_remark(&self) -> bool {
        let is_apart = self.words > 1 || self.follows_empty_line || self.label.is_empty();
        self.shape != Shape::Stones && (is_apart || Answers::in_text(self.label).any())
    }

    /// Refuses a line whose words may stand for a stone or, below other stones, for their total.
    pub fn check_words(&self, may_be_total: bool) -> Read<'a, ()> {
        let words = if self.shape == Shape::Stones { self.label } else { self.trimmed };
        let mut cells =
            Cells::new(words, self.separator).filter(|_| !self.label.ends_with([':', '=']));
        if let Some(cell) = cells.find(|cell| is_missing_value(cell.text)) {
            return Err(Refusal::syntax(cell.text, number::MISSING_VALUE));
        }
        check_no_total(words, self.trimmed)
            .or_else(|refusal| if may_be_total { Err(refusal) } else { Ok(()) })
    }

    /// Notes it as a title or a footer. Three numbers in a run could always be stones.
    pub fn note_skipped(&self, is_below: bool, is_doubtful: bool, notes: &mut Notes<'a>) {
        let has_run = Tokens::new(self.trimmed).has_run()
            && !names_other_fact(self.label)
            && !IDS.has(self.label);
        let guess = match (is_below, is_doubtful || has_run) {
            (false, false) => guess::HEADER,
            (false, true) => guess::DOUBTFUL_HEADER,
            (true, false) => guess::FOOTER,
            (true, true) => guess::DOUBTFUL_FOOTER,
        };
        notes.add(guess, self.trimmed);
    }
}

pub fn check_no_total<'a>(words: &str, line: &'a str) -> Read<'a, ()> {
    let mut tokens = Tokens::new(words);
    // The second word, for `Grand total`.
    if TOTALS.has(tokens.next().text) || TOTALS.has(tokens.next().text) {
        return Err(Refusal::ambiguous(line, "could be a total and not a stone: remove this line"));
    }
    Ok(())
}
