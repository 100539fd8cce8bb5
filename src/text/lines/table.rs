//! A table with a header. Once the column of the stones is chosen, the others hold no stones.

use super::column::{Column, Rank};
use super::line::{Line, Lines};
use crate::text::prelude::*;

const UNALIGNED: &str = "does not line up with the header: quote any cell that holds the separator";
const NO_STONE: &str = "has no stone: fill it in or remove it";

pub struct Table<'a> {
    pub header: Line<'a>,
    /// One for each heading, and one more for the cells past them.
    columns: Vec<Column<'a>>,
    /// The columns of the stones. Under the last heading they may go on for ever.
    stones: std::ops::Range<usize>,
    pub has_cases: bool,
    /// Two lines of prose or code can look like a table by chance, but not like this one.
    pub is_clear: bool,
    is_tied: bool,
    is_guessed: bool,
}

impl<'a> Table<'a> {
    /// The table, if `header` has several headings and the rows, from `first`, line up with them.
    pub fn new(mut header: Line<'a>, body: Lines<'a>, first: &Line) -> Option<Self> {
        if header.separator == Separator::Space {
            header.separator = first.separator;
        }
        let (separator, by_space) = (header.separator, header.separator == Separator::Space);
        let (mut columns, mut left, mut width) = (Vec::new(), "", 0);
        // pandas and R print a column of row names, under an indent.
        let is_wider = || first.cells(separator).nth(header.cells(separator).count()).is_some();
        columns
            .extend((by_space && header.text.starts_with(' ') && is_wider()).then(Column::default));
        for Cell { text, .. } in header.cells(separator) {
            let is_code = has_byte(text, b"={") || has_byte(text, b"(") != has_byte(text, b")");
            (!is_code).then_some(())?;
            columns.push(Column::new(std::mem::replace(&mut left, text), text));
            width = if text.is_empty() { width } else { columns.len() };
        }
        (width > 1 && !(by_space && first.has_list)).then_some(())?;
        columns.truncate(width);
        columns.push(Column::new(columns[width - 1].heading, ""));
        for line in body.take(20).filter(|line| line.has_data(separator)) {
            columns
                .iter_mut()
                .zip(line.cells(separator))
                .for_each(|(column, cell)| column.add(cell));
        }

        let (mut start, mut rank, mut is_tied, mut is_spread) = (0, Rank::None, true, false);
        for (index, pair) in columns.windows(2).enumerate() {
            let spreads = pair[1].may_spread && pair[1].data > 0;
            let own = pair[0].rank(spreads);
            is_tied |= own == rank;
            if own > rank {
                (start, rank, is_tied, is_spread) = (index, own, false, spreads);
            }
        }
        let (chosen, is_named) = (columns[start], rank >= Rank::Input);
        let (fills, overflows) = (columns[width - 1].is_filled, columns[width].is_filled);
        // `Stones, round 2` is a title.
        let is_typed = header.cells(Separator::Comma).any(|cell| cell.spaced);
        let has_cells = first.text.len() > first.cells(separator).next()?.whole.len();
        let fits = match is_named || IDS.names(columns[0].heading) || chosen.has_rows() {
            _ if by_space => fills && !overflows && { body }.nth(1).is_some(),
            true => has_cells && (is_spread || !(is_typed && overflows)),
            false => fills && !overflows,
        };
        let end = (start + 1..=width).find(|&index| !is_spread || !columns[index].continues);
        let has_answers = columns.iter().any(|column| column.has_answers);
        let has_rival = (0..width).any(|index| index != start && columns[index].is_unexplained());
        fits.then(|| Self {
            stones: start..end.unwrap_or(usize::MAX),
            has_cases: is_spread
                || chosen.has_rows()
                || has_answers && !SINGULAR.names(chosen.heading),
            is_clear: !by_space && chosen.data > 0 && (is_named || rank == Rank::Rows && !is_typed),
            is_guessed: !is_named && !chosen.has_rows() && has_rival,
            is_tied,
            header,
            columns,
        })
    }

    pub fn note_column(&self, notes: &mut Notes<'a>) -> Read<'a, ()> {
        notes.doubt_if(self.is_guessed, &guess::COLUMN, self.columns[self.stones.start].heading);
        let problem = "heads several columns: name exactly one of them \"stones\" or \"value\"";
        refuse_if(self.is_tied, Refusal::ambiguous(self.header.trimmed, problem))
    }

    /// Reads a line below the header, unless it is a remark. Its first words become its label.
    pub fn read(&self, line: &mut Line<'a>, notes: &mut Notes<'a>) -> Read<'a, Option<Draft<'a>>> {
        let cells: Vec<_> = line.cells(self.header.separator).collect();
        let is_filled = |cell: &Cell| !cell.text.is_empty();
        let width = cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
        let is_lone = cells.iter().position(is_filled) == width.checked_sub(1);
        let (first, headings) = (cells.get(self.stones.start), self.columns.len() - 1);
        let stands_apart = line.follows_empty_line || is_lone;
        if stands_apart && line.is_remark() && !first.is_some_and(Cell::is_data) {
            return Ok(None);
        }
        let is_short = self.header.separator == Separator::Space && width < headings;
        let is_wide = width > headings.max(self.stones.end);
        refuse_if(is_short || is_wide, Refusal::ambiguous(line.trimmed, UNALIGNED))?;
        let first = first.ok_or(Refusal::syntax(line.trimmed, NO_STONE))?;
        let mut draft = Draft { place: first.text, ..Draft::default() };
        (line.label, line.body, line.follows_empty_line) = ("", first.text, stands_apart);
        // Padding and an answer may follow the stones of a row, but may not stand among them.
        let is_stone = |cell: &Cell| !cell.text.is_empty() && !Answers::in_text(cell.text).any();
        let others = &cells[self.stones.start + 1..self.stones.end.min(cells.len())];
        let end = self.stones.start + others.iter().rposition(is_stone).map_or(1, |last| last + 2);
        let mut unnamed = Answers::default();
        for (index, cell) in cells.iter().enumerate() {
            let heading = self.columns[index.min(headings)].heading;
            if (self.stones.start..end).contains(&index) {
                match self.has_cases && self.stones.len() == 1 && !cell.text.is_empty() {
                    true => draft.values = cell.row(notes)?,
                    false => draft.values.push(cell.stone(Setting::Plain, notes)?),
                }
            } else if heading.eq_ignore_ascii_case("maxTake") {
                draft.max_take = as_max_take(cell.text.as_bytes());
            } else if line.words == 0 || cell.is_data() {
                continue;
            } else if self.has_cases && ANSWERS.has(Tokens::new(heading).next().text) {
                draft.answers.0 |= Answers::in_text(cell.text).0;
            } else if line.label.is_empty() && (index < self.stones.start || !self.has_cases) {
                line.label = cell.text;
            } else if self.has_cases && !IDS.names(heading) {
                unnamed.0 |= Answers::in_text(cell.text).0;
            }
        }
        draft.answers = if draft.answers.any() { draft.answers } else { unnamed };
        Ok(Some(draft))
    }
}
