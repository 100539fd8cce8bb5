//! What a column of a table holds, judged by its heading and its first rows.

use crate::text::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Column<'a> {
    pub heading: &'a str,
    /// It goes on from the column before: it has no heading, or `Stone 2` after `Stone 1`.
    pub continues: bool,
    /// It may do so with stones, so that each row is a case.
    pub may_spread: bool,
    pub is_filled: bool,
    /// How many of its cells are numbers or rows, and how many are surely one number.
    pub data: usize,
    singles: usize,
    /// How many of those came before the first row.
    first_row: Option<usize>,
    pub has_answers: bool,
    /// Its last number, while they go 1, 2, 3 or 0, 1, 2.
    index: Option<usize>,
}

/// How surely a column holds the stones. From `Input` on, its heading says so.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    None,
    /// It is headed `Stone`, but numbers or names the rows.
    Index,
    Numbers,
    Rows,
    Input,
    Named,
    InputRows,
    NamedRows,
}

impl<'a> Column<'a> {
    /// `left` is the heading before its own.
    pub fn new(left: &str, heading: &'a str) -> Self {
        let is_plural = !SINGULAR.names(left);
        // `Stone 1` and `Stone 2` head the stones of a case, but `Case 1` and `Case 2` head cases.
        let heads_cases = is_plural && (NUMBERED.names(left) || STONES.names(left));
        let is_alike = has_byte(left, DIGITS) && letters_of(left) == letters_of(heading);
        let is_series = is_alike && !heads_cases;
        let is_blank = heading.is_empty();
        // Under `id,value`, the row `1,1,234` has a thousands mark.
        let may_spread = is_series || is_blank && !left.is_empty() && is_plural;
        Self { heading, continues: is_series || is_blank, may_spread, ..Self::default() }
    }

    pub fn add(&mut self, cell: Cell) {
        self.is_filled |= !cell.text.is_empty();
        if !cell.is_data() {
            self.has_answers |= ANSWERS.names(self.heading) && Answers::in_text(cell.text).any();
            return;
        }
        let is_next = |&n: &usize| {
            if self.data == 0 { n < 2 } else { self.index == n.checked_sub(1) && n > 0 }
        };
        self.index = number::count(cell.text).filter(is_next);
        self.first_row = self.first_row.or(cell.is_row().then_some(self.data));
        self.singles += usize::from(!has_byte(cell.text, b", "));
        self.data += 1;
    }

    /// Among single stones, one cell of several is more likely to be a typo than a case.
    pub fn has_rows(&self) -> bool {
        self.first_row.is_some_and(|row| row == 0 || self.singles * 2 < self.data)
    }

    /// Whether it has numbers, and no heading that says what they are.
    pub fn is_unexplained(&self) -> bool {
        let is_known = letters_of(self.heading).is_empty() || IDS.names(self.heading);
        self.data > 0 && !self.continues && !is_known && !names_other_fact(self.heading)
    }

    pub fn rank(&self, is_spread: bool) -> Rank {
        let (name, is_index) = (self.heading, self.index.is_some() && self.data > 1);
        let is_input = INPUTS.names(name) && self.data > 0;
        match (STONES.names(name), self.has_rows() || is_spread) {
            _ if self.continues => Rank::None,
            (true, true) => Rank::NamedRows,
            (true, false) if NUMBERED.names(name) && (is_index || self.data == 0) => Rank::Index,
            (true, false) => Rank::Named,
            (false, true) if is_input => Rank::InputRows,
            (false, true) => Rank::Rows,
            _ if is_input => Rank::Input,
            _ if self.data == 0 || is_index || IDS.names(name) => Rank::None,
            _ => Rank::Numbers,
        }
    }
}
