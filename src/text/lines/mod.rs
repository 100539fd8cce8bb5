//! Text without lists: a table with a header, or else a row, a column or a case a line.

mod columns;
mod counts;
mod line;
mod rows;
mod table;

use super::prelude::*;
use line::{Line, Lines, Shape};
use table::Table;

/// What the first lines of a text show.
#[derive(Default)]
pub struct Layout<'a> {
    pub table: Option<Table<'a>>,
    /// The line that most surely holds stones. Others hold stones if they are like it.
    model: Line<'a>,
}

impl<'a> Layout<'a> {
    /// Looks past the first lines with numbers, since they may be titles above a table.
    pub fn find(text: &'a str) -> Self {
        let (mut layout, mut lines, mut rows) = (Self::default(), Lines::new(text), 0);
        let mut header: Option<(Line, Lines)> = None;
        while rows < 3
            && layout.table.is_none()
            && let Some(line) = lines.next()
        {
            let (above, _) = header.unwrap_or_default();
            if line.has_data(line.separator.max(above.separator)) {
                layout.table = header.take().and_then(|(_, body)| Table::new(above, body, &line));
            } else if !above.heads_stones() || line.heads_stones() {
                // A row that lacks its stone does not take the header's place.
                header = Some((line, lines));
            }
            if line.sureness() > layout.model.sureness() || layout.model.sureness() == 0 {
                layout.model = line;
            }
            rows += usize::from(line.shape == Shape::Stones || line.has_list);
        }
        layout
    }

    pub fn read(self, text: &'a str, notes: &mut Notes<'a>) -> Read<'a, Drafts<'a>> {
        let Line { trimmed: last, shape, .. } = self.model;
        let problem = match self.table {
            Some(table) => return table.read(text, notes),
            None if self.model.sureness() > 0 => return rows::read(text, &self.model, notes),
            None if last.is_empty() => return Ok(Vec::new()),
            None if shape == Shape::Prose => "mixes words and numbers: put the stones in [ ]",
            None => "holds no stones: write whole numbers, such as 1, 2, 3, 7",
        };
        Err(Refusal::syntax(last, problem)
            .unfinished_if(last.ends_with([':', '=']) || STONES.names(last)))
    }
}
