//! A table with a column that is named for the stones.

use super::Found;
use super::lines::{Line, Lines, skip_footer};
use super::number::Setting;
use super::report::{Fault, Guesses, Outcome};
use super::row::{Cells, Row, Separator};
use super::tokens::Kind::Number;
use super::tokens::Tokens;
use super::words::names_stones;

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
        let mut header = lines.next()?;
        loop {
            let rows = lines;
            let row = lines.next().filter(|row| header.words + row.words > 0)?;
            let separator =
                if header.separator > Separator::Space { header.separator } else { row.separator };
            let headings = || Cells::new(header.text, separator);
            if row.numbers > 0
                && headings().any(|cell| names_stones(cell.text))
                && !headings().any(|cell| is_number(cell.text))
            {
                let (named, width) = (header.width(separator), row.width(separator));
                // pandas and R print a column of row names, under an indent.
                let has_index =
                    separator == Separator::Space && header.first.spaced && width == named + 1;
                let unnamed = usize::from(has_index);
                let fits = match separator {
                    Separator::Space => width == named + unnamed && { lines }.next().is_some(),
                    // A title such as `Stones, round 2` heads no columns.
                    _ if header.numbers > 0 => width == named,
                    _ => width > 1,
                };
                if fits && named + unnamed > 1 {
                    return Some(Self {
                        text,
                        header,
                        rows,
                        separator,
                        width: named + unnamed,
                        unnamed,
                    });
                }
            }
            header = row;
        }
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

        let stone_cell =
            |line: &Line<'a>| Cells::new(line.text, self.separator).nth(index + self.unnamed);
        let is_data = |line: &Line<'a>| stone_cell(line).is_some_and(|cell| is_number(cell.text));
        let mut column = Row::default();
        let mut place = None;
        let mut closing_cell = None;
        while let Some(line) = self.rows.next() {
            line.check_no_total()?;
            let filled = Cells::new(line.text, self.separator).filter(|cell| !cell.text.is_empty());
            let stands_alone = filled.count() == 1;
            if line.is_remark() && (stands_alone || line.follows_empty_line) && !is_data(&line) {
                skip_footer(line, self.rows, &is_data, guesses)?;
                break;
            }
            let width = line.width(self.separator);
            if width > self.width || self.separator == Separator::Space && width < self.width {
                let problem = "does not line up with the header: put quotes round any cell that \
                               holds the separator";
                return Err(Fault::ambiguous(line.trimmed(), problem));
            }
            let Some(cell) = stone_cell(&line) else {
                return Err(Fault::syntax(line.trimmed(), "has no stone: fill it in or remove it"));
            };
            column.push(cell.stone(Setting::Plain, guesses)?, cell.text)?;
            place.get_or_insert(cell.text);
            closing_cell = (stands_alone || line.follows_empty_line).then_some(cell.text);
        }
        note_possible_total(&column.values, closing_cell, guesses);
        Ok(place.map(|place| Found { place, values: column.values }).into_iter().collect())
    }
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
