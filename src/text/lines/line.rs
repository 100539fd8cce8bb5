//! A line, taken apart and classified: `Case 1: 1, 2, 3, 7 -> Bob` has a label, a body and a tail.

use crate::text::prelude::*;

/// A line that holds more than separators.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    /// All of it, empty cells included.
    pub text: &'a str,
    /// Without empty cells at either end.
    pub trimmed: &'a str,
    /// All before a `:` or `=`, or else the words before the first number.
    pub label: &'a str,
    /// The label's last word, if only a space parts it from the body, as in `Group 1, 2, 3`.
    pub lead: &'a str,
    pub body: &'a str,
    /// An answer or a remark.
    pub tail: &'a str,
    /// How many numbers stand in a run at the start of the body. A long run counts as a few.
    pub numbers: usize,
    /// It has a label, and a body that is more than that run: `Round 2 of 2026`.
    pub is_prose: bool,
    /// Prices, or three numbers in a run, stand outside the body.
    pub has_other_run: bool,
    pub words: usize,
    /// The strongest one between two cells, since a weaker one may stand inside a cell.
    pub separator: Separator,
    pub has_list: bool,
    pub follows_empty_line: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Lines<'a>(pub Tokens<'a>);

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut follows_empty_line = false;
        while !self.0.rest.is_empty() {
            let line = Line::scan(&mut self.0);
            // Nothing, `-----`, or the `|:--|--:|` under a Markdown header.
            let may_be_rule = !matches!(line.trimmed.len(), 1 | 2) || line.text.starts_with("|-");
            if !(may_be_rule && line.trimmed.bytes().all(|byte| b"-=:|+ ".contains(&byte))) {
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
        while token.kind != End && !token.is(b"\n") {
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
                if line.trimmed.len() > 32 {
                    tokens.skip_run([if in_list { b',' } else { line.separator.byte() }; 3]);
                }
            }
            token = tokens.field();
        }
        (line.text, line.body) = (before(start, token.text), line.trimmed);
        if line.words > 0 {
            line.split();
        }
        line
    }

    fn split(&mut self) {
        let (text, separator, mut tokens) =
            (self.trimmed, self.separator, Tokens::new(self.trimmed));
        // The last word of this cell, the run of numbers, and the first other thing after it.
        let (mut word, mut run, mut stop) = ("", "", None::<Token>);
        let (mut has_word, mut has_colon) = (false, false);
        while !(tokens.rest.is_empty() || has_colon && self.has_list) {
            let token = tokens.field();
            // A cell is read whole, so the number in `Case 1;5;6` or `Case 1,5,6` is no stone.
            let is_in_cell = separator > Separator::Comma && !word.is_empty() && !LEADS.has(word)
                || word < "a" && NUMBERED.has(word) && (token.is(b"#") || tokens.peek().is(b","));
            // In `1 2 3 7 expected: Bob`, the colon is in the tail.
            let may_close =
                if has_colon { STONES.has(word) } else { run.is_empty() || !ANSWERS.has(word) };
            let is_colon = token.is(b":=") && has_word && may_close;
            if Separator::of(&token).is_some() {
                word = "";
            } else if is_colon || !has_colon && run.is_empty() && (token.is_wordy() || is_in_cell) {
                self.has_other_run |= self.numbers > 2;
                (self.label, self.numbers) = (span(text, text, token.text), 0);
                (run, stop, has_colon) = ("", None, is_colon);
            } else if token.is_numeric()
                && stop.is_none()
                && (run.is_empty()
                    || before(text, token.text).len() > offset(text, run) + run.len())
            {
                self.lead = if run.is_empty() && !has_colon { word } else { self.lead };
                (run, self.numbers) = (
                    span(text, if run.is_empty() { token.text } else { run }, token.text),
                    self.numbers + 1,
                );
            } else if stop.is_none_or(|stop| stop.is(b"->=:(") && token.is_wordy()) {
                stop = Some(token);
            }
            if token.kind == Number && (self.numbers > 2 || stop.is_some()) {
                let is_price = stop.is_some_and(|stop| stop.is(&[b'$', SYMBOL]));
                self.has_other_run |= is_price || stop.is_some() && tokens.run_length() > 2;
                tokens.skip_run([separator.byte(); 3]);
            }
            (word, has_word) = if token.is_wordy() { (token.text, true) } else { (word, has_word) };
        }
        self.lead = if has_colon { "" } else { self.lead };
        // Words after the stones are a tail, unless they may stand for a stone.
        let next = stop.unwrap_or_default().text;
        let is_stone =
            may_be_typo(next) && (next.len() > 2 || text.ends_with(next)) || is_missing_value(next);
        let is_remark =
            stop.is_some_and(|stop| stop.is_wordy()) && self.numbers > 1 && self.words > 1;
        let is_tail = is_remark && !is_stone || Answers::in_text(next).0 != 0 || ANSWERS.has(next);
        if !run.is_empty() && (stop.is_none() || is_tail) {
            (self.body, self.tail) = (run, after(text, run));
        } else {
            self.is_prose = !self.label.is_empty();
        }
    }

    /// How surely it holds stones, from 0. `Round 2` does only if no line is surer.
    pub fn sureness(&self) -> usize {
        match self.label {
            _ if self.is_prose || self.text.is_empty() => 0,
            "" => 5,
            label if names_other_fact(label) => 1,
            label => 2 * self.numbers.min(2) + usize::from(STONES.names(label)),
        }
    }

    pub fn cells(&self, separator: Separator) -> Cells<'a> {
        Cells::new(self.text, separator)
    }

    pub fn has_data(&self, separator: Separator) -> bool {
        self.has_list || self.cells(separator).any(|cell| cell.is_data())
    }

    /// Whether it reads as a remark. One word straight under a column may be a mistyped stone.
    pub fn is_remark(&self) -> bool {
        let is_apart = self.words > 1 || self.follows_empty_line || self.trimmed.starts_with('(');
        self.sureness() < 4 && (is_apart || Answers::in_text(self.label).any())
    }
}
