//! What a column of a table holds, judged by its heading and its first rows.

use super::*;

pub struct Column<'a> {
    pub heading: &'a str,
    /// It goes on from the column before: it has no heading, or `Stone 2` after `Stone 1`.
    pub continues: bool,
    /// The next column goes on from it with stones, so that each row is a case.
    pub spreads: bool,
    /// Those of its first cells that are numbers or rows.
    pub data: Vec<&'a str>,
    pub is_empty: bool,
    pub has_answers: bool,
}

/// One column for each heading, and one more for the cells past them.
pub fn columns<'a>(headings: &[&'a str], rows: &[Vec<&'a str>]) -> Vec<Column<'a>> {
    let mut columns: Vec<Column> = Vec::new();
    for (index, &heading) in headings.iter().chain(&[""]).enumerate() {
        let cells = rows.iter().filter_map(|row| row.get(index)).filter(|cell| is_filled(cell));
        let (data, words): (Vec<&str>, _) = cells.partition(|cell| is_data(cell));
        let mut continues = heading.is_empty();
        if let Some(left) = columns.last_mut() {
            // Under `id,value`, the row `1,1,234` has a thousands mark.
            let (name, is_plural) = (left.heading, !SINGULAR.names(left.heading));
            let is_spanned = continues && is_plural && !name.is_empty();
            // `Stone 1` and `Stone 2` head the stones of a case, but `Case 1` and `Case 2` head cases.
            let heads_cases = is_plural && (NUMBERED.names(name) || STONES.names(name));
            let is_alike = has_byte(name, b"0123456789") && letters_of(name) == letters_of(heading);
            let is_next_stone = is_alike && !heads_cases;
            continues |= is_next_stone;
            left.spreads = !data.is_empty() && (is_spanned || is_next_stone);
        }
        let is_empty = data.is_empty() && words.is_empty();
        let is_answer = |cell: &&str| Answers::in_text(cell).any();
        let has_answers = ANSWERS.names(heading) && words.iter().any(is_answer);
        columns.push(Column { heading, continues, spreads: false, data, is_empty, has_answers });
    }
    columns
}

impl Column<'_> {
    /// Among single stones, one cell of several is more likely to be a typo than a case.
    pub fn has_rows(&self) -> bool {
        let singles = self.data.iter().filter(|cell| !has_byte(cell, b", ")).count();
        let first_row = self.data.iter().position(|cell| is_row(cell));
        self.spreads || first_row.is_some_and(|row| row == 0 || singles * 2 < self.data.len())
    }

    /// Whether it numbers the rows, or names them.
    fn is_index(&self) -> bool {
        let numbers: Vec<_> = self.data.iter().map(|cell| unquoted(cell).parse().ok()).collect();
        !self.has_rows() && (self.data.is_empty() || is_index(&numbers))
    }

    /// Whether its heading says that it holds stones. `Stone` may also head an index.
    pub fn is_named(&self) -> bool {
        let is_input = INPUTS.names(self.heading) && !self.data.is_empty();
        is_input || STONES.names(self.heading) && !(NUMBERED.names(self.heading) && self.is_index())
    }

    /// The reasons to take it for the stones, strongest first, unless it cannot hold them.
    pub fn rank(&self) -> Option<[bool; 4]> {
        let has_stones = self.is_named() || !self.is_index() && !IDS.names(self.heading);
        let rank = [self.is_named(), self.has_rows(), has_stones, STONES.names(self.heading)];
        (rank.contains(&true) && !self.continues).then_some(rank)
    }
}
