//! What each column of a table holds, judged by its heading and its first rows.

use super::line::{Line, Lines};
use crate::text::prelude::*;

const SAMPLED_ROWS: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct Column<'a> {
    pub heading: &'a str,
    /// It goes on from the column before: it has no heading, or `Stone 2` after `Stone 1`.
    pub continues: bool,
    /// It and the columns that continue it have a stone in each cell, and a case in each row.
    pub is_spread: bool,
    /// How many of the sampled cells are numbers or rows, how many are rows, and how many counts.
    pub data: usize,
    rows: usize,
    counts: usize,
    starts_with_row: bool,
    /// The last count, while they go 1, 2, 3 or 0, 1, 2.
    index: Option<usize>,
    pub has_answer: bool,
}

/// How surely a column holds the stones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    None,
    /// Headed `Stone`, but it numbers or names the rows.
    StoneNumbers,
    Numbers,
    Rows,
    Input,
    Named,
    InputRows,
    NamedRows,
}

/// The columns, and the least and the greatest width of the sampled rows.
pub fn sample<'a>(
    header: &Line<'a>,
    body: Lines<'a>,
    separator: Separator,
    unnamed: usize,
) -> (Vec<Column<'a>>, usize, usize) {
    let mut columns = vec![Column::default(); unnamed];
    for Cell { text: heading, .. } in header.cells(separator) {
        let continues = columns
            .last()
            .is_some_and(|left| heading.is_empty() || is_series(left.heading, heading));
        columns.push(Column { heading, continues, ..Column::default() });
    }
    // One more, for rows that are wider than the header.
    columns.push(Column { continues: true, ..Column::default() });
    let (mut least, mut greatest) = (usize::MAX, 0);
    for line in body.take(SAMPLED_ROWS).filter(|line| line.has_data(separator)) {
        let mut width = 0;
        for (index, (column, cell)) in columns.iter_mut().zip(line.cells(separator)).enumerate() {
            column.add(cell);
            width = if cell.text.is_empty() { width } else { index + 1 };
        }
        (least, greatest) = (least.min(width), greatest.max(width));
    }
    for index in 1..columns.len() {
        let (right, left) = (columns[index], &mut columns[index - 1]);
        // Under `id,value`, the row `1,1,234` has a thousands mark.
        let may_spread =
            !right.heading.is_empty() || !left.heading.is_empty() && !SINGULAR.names(left.heading);
        left.is_spread = right.continues && right.data > 0 && may_spread;
    }
    (columns, least, greatest)
}

/// `Stone 1` and `Stone 2` head the stones of a case, but `Case 1` and `Case 2` head cases.
fn is_series(left: &str, right: &str) -> bool {
    let is_numbered = |heading: &str| heading.as_bytes().last().is_some_and(u8::is_ascii_digit);
    let heads_cases = (NUMBERED.names(left) || STONES.names(left)) && !SINGULAR.names(left);
    is_numbered(left) && is_numbered(right) && letters_of(left) == letters_of(right) && !heads_cases
}

impl Column<'_> {
    fn add(&mut self, cell: Cell) {
        if !cell.is_data() {
            self.has_answer |= ANSWERS.names(self.heading) && Answers::in_text(cell.text).any();
            return;
        }
        let is_row = cell.is_row();
        let count = if is_row { None } else { number::count(cell.text) };
        self.index = count.filter(|&count| {
            if self.data == 0 { count <= 1 } else { Some(count) == self.index.map(|last| last + 1) }
        });
        self.starts_with_row |= is_row && self.data == 0;
        self.data += 1;
        self.rows += usize::from(is_row);
        self.counts += usize::from(count.is_some() && !has_byte(cell.text, b","));
    }

    /// Among single stones, one cell of several is more likely to be a typo than a case.
    pub fn holds_rows(&self) -> bool {
        self.is_spread || self.starts_with_row || self.rows > 0 && self.counts * 2 < self.data
    }

    /// Whether its heading says what its numbers are, other than stones.
    pub fn is_explained(&self) -> bool {
        self.data == 0
            || self.continues
            || IDS.names(self.heading)
            || names_other_fact(self.heading)
            || letters_of(self.heading).is_empty() && self.index.is_some()
    }

    pub fn rank(&self) -> Rank {
        let is_stone = STONES.names(self.heading) && NUMBERED.names(self.heading);
        match self.holds_rows() {
            _ if self.continues => Rank::None,
            false if is_stone && (self.index.is_some() || self.data == 0) => Rank::StoneNumbers,
            true if STONES.names(self.heading) => Rank::NamedRows,
            true if INPUTS.names(self.heading) => Rank::InputRows,
            false if STONES.names(self.heading) => Rank::Named,
            true if !IDS.names(self.heading) || !self.is_spread => Rank::Rows,
            _ if self.data == 0 || self.index.is_some() && self.data > 1 => Rank::None,
            _ if INPUTS.names(self.heading) => Rank::Input,
            _ if self.is_explained() && (IDS.names(self.heading) || self.index.is_some()) => {
                Rank::None
            }
            _ => Rank::Numbers,
        }
    }
}
