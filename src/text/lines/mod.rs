//! Text without lists: a row, a column or a case a line, perhaps in a table with a header.

mod column;
mod counts;
mod line;
mod rows;
mod table;

use super::prelude::*;
use line::{Line, Lines};
use table::Table;

/// What the first lines of a text show.
#[derive(Default)]
pub struct Layout<'a> {
    table: Option<Table<'a>>,
    /// The line that most surely holds stones. Others hold stones if they are like it.
    model: Line<'a>,
    /// How many of the first lines hold stones as surely.
    like_model: usize,
}

impl<'a> Layout<'a> {
    /// Looks past the first lines with numbers, since they may be titles above a table.
    pub fn find(text: &'a str) -> Self {
        let (mut layout, mut lines, mut rows) = (Self::default(), Lines(Tokens::new(text)), 0);
        let (mut header, mut body) = (Line::default(), lines);
        let heads_stones =
            |line: Line| line.cells(line.separator).any(|cell| STONES.names(cell.text));
        while let Some(line) = lines.next().filter(|_| rows < 3 && layout.table.is_none()) {
            if line.has_data(line.separator.max(header.separator)) {
                layout.table = Table::new(std::mem::take(&mut header), body, &line);
            } else if header.separator == Separator::Space
                || !heads_stones(header)
                || heads_stones(line)
            {
                // A row that lacks its stone does not take the header's place.
                (header, body) = (line, lines);
            }
            if line.sureness() > layout.model.sureness() || layout.model.sureness() == 0 {
                (layout.model, layout.like_model) = (line, 0);
            }
            layout.like_model += usize::from(line.sureness() == layout.model.sureness());
            rows += usize::from(line.sureness() > 3 || line.has_list);
        }
        layout
    }

    pub fn is_clear_table(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.is_clear)
    }

    pub fn read(self, text: &'a str) -> Read<'a, (Drafts<'a>, Notes<'a>)> {
        let last = self.model.trimmed;
        let problem = match self.model.numbers {
            _ if self.table.is_some() || self.model.sureness() > 0 => {
                return rows::read(text, &self);
            }
            _ if last.is_empty() => return Ok(Default::default()),
            0 => "holds no stones: write whole numbers, such as 1, 2, 3, 7",
            _ => "mixes words and numbers: put the stones in [ ]",
        };
        Err(Refusal::syntax(last, problem).unfinished_if(ends_in_colon(last) || STONES.names(last)))
    }
}
