//! A table with a column that is named for the stones.

use super::lines::{Line, Lines, skip_footer};
use super::number::Setting;
use super::report::{Fault, Guesses, Outcome};
use super::row::{Cells, Row, Separator};
use super::tokens::Kind::Number;
use super::tokens::Tokens;
use super::words::names_stones;
use super::{Found, check_case_count};
use crate::ErrorCode;

pub(super) const WHICH_COLUMN: &str =
    "heads several columns: name exactly one of them \"stones\" or \"value\"";

pub(super) struct Table<'a> {
    text: &'a str,
    header: Line<'a>,
    rows: Lines<'a>,
    separator: Separator,
    /// Cells in each row, of which the first `unnamed` have no heading.
    width: usize,
    unnamed: usize,
}

impl<'a> Table<'a> {
    /// Looks for the header above the first two lines that have no words.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut lines = Lines::new(text);
        let mut above = lines.next()?;
        let mut candidate = None;
        loop {
            let rows = lines;
            let row = lines.next().filter(|row| above.words + row.words > 0)?;
            let separator =
                if above.separator > Separator::Space { above.separator } else { row.separator };
            let headings = || Cells::new(above.text, separator);
            if headings().any(|cell| names_stones(cell.text))
                && !headings().any(|cell| is_number(cell.text))
            {
                let width = above.width(separator);
                candidate = Some(Self { text, header: above, rows, separator, width, unnamed: 0 });
            }
            // Rows with no number do not put the header in doubt: they are faults of the table.
            if row.numbers > 0
                && let Some(table) = candidate.take().and_then(|table| table.fitted_to(&row, lines))
            {
                return Some(table);
            }
            above = row;
        }
    }

    /// The table, if its header has several columns and `row` lines up with them.
    fn fitted_to(mut self, row: &Line, mut later_rows: Lines) -> Option<Self> {
        let width = row.width(self.separator);
        let fits = if self.separator == Separator::Space {
            // pandas and R print a column of row names, under an indent.
            self.unnamed = usize::from(self.header.first.spaced && width > self.width);
            self.width += self.unnamed;
            width == self.width && later_rows.next().is_some()
        } else if self.header.numbers > 0 {
            // A title such as `Stones, round 2` heads no columns.
            width == self.width
        } else {
            width > 1 || row.text.len() > row.trimmed().len()
        };
        (fits && self.width > 1).then_some(self)
    }

    pub fn read(mut self, guesses: &mut Guesses<'a>) -> Outcome<'a, Vec<Found<'a>>> {
        let headings = Cells::new(self.header.text, self.separator).enumerate();
        let mut matches = headings.filter(|(_, cell)| names_stones(cell.text));
        let (Some((index, heading)), None) = (matches.next(), matches.next()) else {
            return Err(Fault::ambiguous(self.header.trimmed(), WHICH_COLUMN));
        };
        for title in
            Lines::new(self.text).take_while(|line| !std::ptr::eq(line.text, self.header.text))
        {
            guesses.add("header", title.trimmed(), "was skipped as a title or header.");
        }
        guesses.add("column", heading.text, "is the column that was read.");

        let index = index + self.unnamed;
        let is_data = |line: &Line<'a>| {
            Cells::new(line.text, self.separator)
                .nth(index)
                .is_some_and(|cell| is_number(cell.text.trim_start_matches('[')))
        };
        let mut column = Row::default();
        let mut cases = Vec::new();
        let mut place = None;
        let mut closing_cell = None;
        while let Some(line) = self.rows.next() {
            line.check_no_total()?;
            let (mut stone, mut filled, mut width) = (None, 0, 0);
            for (position, cell) in Cells::new(line.text, self.separator).enumerate() {
                if position == index {
                    stone = Some(cell);
                }
                if !cell.text.is_empty() {
                    (filled, width) = (filled + 1, position + 1);
                }
            }
            let stands_apart = filled == 1 || line.follows_empty_line;
            if line.is_remark() && stands_apart && !is_data(&line) {
                skip_footer(line, self.rows, &is_data, guesses)?;
                break;
            }
            if width > self.width || self.separator == Separator::Space && width < self.width {
                let problem = "does not line up with the header: put quotes round any cell that \
                               holds the separator";
                return Err(Fault::ambiguous(line.trimmed(), problem));
            }
            let Some(cell) = stone else {
                return Err(Fault::syntax(line.trimmed(), "has no stone: fill it in or remove it"));
            };
            let stone = cell.stone(Setting::Plain, guesses);
            // The first cell decides whether the column holds stones or whole rows.
            let is_no_number = stone.is_err_and(|fault| match fault.code {
                // `1,234` must stay in doubt, but `1 2` is no number.
                ErrorCode::Ambiguous => !cell.text.contains(','),
                code => code == ErrorCode::Syntax,
            });
            if !cell.text.is_empty() && (!cases.is_empty() || place.is_none() && is_no_number) {
                check_case_count(cases.len(), cell.text)?;
                let values = row_in(cell.text, guesses)?;
                cases.push(Found { place: cell.text, values });
                continue;
            }
            column.push(stone?, cell.text)?;
            place.get_or_insert(cell.text);
            closing_cell = stands_apart.then_some(cell.text);
        }
        note_possible_total(&column.values, closing_cell, guesses);
        cases.extend(place.map(|place| Found { place, values: column.values }));
        Ok(cases)
    }
}

/// A cell that holds a whole case, with or without brackets.
fn row_in<'a>(cell: &'a str, guesses: &mut Guesses<'a>) -> Outcome<'a, Vec<i32>> {
    let mut row = Row::default();
    let inside = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    row.read_list(inside.unwrap_or(cell), guesses)?;
    if inside.is_none() {
        row.gaps.note(guesses);
    }
    guesses.add("case-per-line", cell, "and each cell below it are separate cases.");
    Ok(row.values)
}

fn is_number(cell: &str) -> bool {
    Tokens::new(cell).next().kind == Number
}

/// `closing_cell` is the last stone, if it stands apart from the others.
pub(super) fn note_possible_total<'a>(
    values: &[i32],
    closing_cell: Option<&'a str>,
    guesses: &mut Guesses<'a>,
) {
    if let (Some(cell), [others @ .., _, last]) = (closing_cell, values)
        && values[..=others.len()].iter().map(|&value| i64::from(value)).sum::<i64>()
            == i64::from(*last)
    {
        guesses.add("possible-total", cell, "was read as a stone, but is the sum of those above.");
    }
}
