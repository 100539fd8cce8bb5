//! Tokens to cells, and cells to a row of stones.

pub mod fast;
pub mod number;
pub mod row;

use crate::text::prelude::*;

/// Weakest first: the strongest that is present divides the cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    #[default]
    Space,
    Comma,
    Semicolon,
    Bar,
    Tab,
}

impl Separator {
    pub fn of(token: &Token) -> Option<Self> {
        match token.kind {
            Mark(b',') => Some(Self::Comma),
            Mark(b';') => Some(Self::Semicolon),
            Mark(b'|') => Some(Self::Bar),
            Mark(b'\t') => Some(Self::Tab),
            // `""` is an empty cell, and says nothing about the separator.
            Quoted if token.content().is_empty() => Some(Self::Space),
            _ => None,
        }
    }

    pub fn byte(self) -> u8 {
        b" ,;|\t"[self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub struct Cell<'a> {
    /// Without spaces round it. An empty cell is an empty piece at its place.
    pub whole: &'a str,
    /// Without quotes either.
    pub text: &'a str,
    pub spaced: bool,
}

impl<'a> Cell<'a> {
    pub fn of(token: Token<'a>) -> Self {
        Self { whole: token.text, text: token.content(), spaced: token.spaced }
    }

    /// Whether it starts as a number does, or holds a list.
    pub fn is_data(&self) -> bool {
        let first = Tokens::new(self.text).next();
        first.is_numeric() || self.list().is_some_and(|list| !Tokens::new(list).next().is_wordy())
    }

    /// The inside of `[1, 2]`, `{1, 2}` or `stones = [1, 2]`.
    pub fn list(&self) -> Option<&'a str> {
        let [.., b']' | b'}'] = self.text.as_bytes() else { return None };
        let start = self.text.bytes().position(|byte| b"[{".contains(&byte))?;
        let is_named =
            matches!(head(self.text, start).as_bytes().trim_ascii(), [] | [.., b'=' | b':']);
        is_named.then(|| tail(head(self.text, self.text.len() - 1), start + 1))
    }

    /// Whether it holds a whole case. `1,5` and `1,234` do not, since each may be one number.
    pub fn is_row(&self) -> bool {
        let is_no_number = |code| code == ErrorCode::Syntax || has_byte(self.text, b" ");
        let refusal = || self.stone(Setting::Plain, &mut Notes::default()).err();
        let has_several =
            || has_byte(self.text, b" ,;") && refusal().is_some_and(|r| is_no_number(r.code));
        self.is_data() && (self.list().is_some() || has_several())
    }

    pub fn stone(&self, setting: Setting, notes: &mut Notes<'a>) -> Read<'a, i32> {
        let is_quoted = self.text.len() < self.whole.len();
        number::read(self.text, if is_quoted { Setting::Quoted } else { setting }, notes)
    }

    /// The stones of a cell that holds a whole case.
    pub fn row(&self, notes: &mut Notes<'a>) -> Read<'a, Vec<i32>> {
        read_list(self.list().unwrap_or(self.text), self.list().is_some(), notes)
    }
}

/// The cells of a text, less an empty one after the last separator.
pub struct Cells<'a>(Tokens<'a>, Separator);

impl<'a> Cells<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self(Tokens::new(text), separator)
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        let Self(tokens, separator) = self;
        // A list is one cell, whatever separates its stones.
        let (start, mut cell, mut in_list) = (tokens.rest, None::<Cell>, false);
        loop {
            let mut ahead = *tokens;
            let token = if *separator == Separator::Tab { ahead.field() } else { ahead.solid() };
            let is_next_cell = *separator == Separator::Space && token.spaced && cell.is_some();
            if token.kind == End || is_next_cell && !in_list {
                return cell;
            }
            *tokens = ahead;
            if Separator::of(&token) == Some(*separator) && !in_list {
                return cell.or(Some(Cell::of(Token { text: start_of(token.text), ..token })));
            }
            let whole = span(start, cell.map_or(token.text, |cell| cell.whole), token.text);
            cell = Some(cell.map_or(Cell::of(token), |cell| Cell { whole, text: whole, ..cell }));
            in_list = token.is(b"[") || in_list && !token.is(b"]");
            if in_list {
                tokens.skip_run(*b",,,");
            }
        }
    }
}
