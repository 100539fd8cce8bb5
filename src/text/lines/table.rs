//! A table with a header. Once the column of the stones is chosen, the others hold no stones.

use super::columns::{self, Column, Rank};
use super::counts::note_possible_total;
use super::line::{Line, Lines, check_no_total};
use super::rows::AMONG_STONES;
use crate::text::prelude::*;

pub struct Table<'a> {
    header: Line<'a>,
    body: Lines<'a>,
    separator: Separator,
    columns: Vec<Column<'a>>,
    /// The columns up to the last heading.
    width: usize,
    /// The first column of the best rank.
    chosen: usize,
    rank: Rank,
}

impl<'a> Table<'a> {
    /// The table, if `header` has several headings and the rows, from `first`, line up with them.
    pub fn new(header: Line<'a>, body: Lines<'a>, first: &Line) -> Option<Self> {
        let separator =
            if header.separator > Separator::Space { header.separator } else { first.separator };
        let is_code = |Cell { text, .. }| {
            has_byte(text, b"={") || has_byte(text, b"(") != has_byte(text, b")")
        };
        let by_space = separator == Separator::Space;
        let headings =
            header.cells(separator).enumerate().filter(|(_, cell)| !cell.text.is_empty()).last()?.0
                + 1;
        // pandas and R print a column of row names, under an indent.
        let is_indented = by_space && header.text.starts_with(' ');
        if header.cells(separator).any(is_code)
            || by_space && first.has_list
            || headings == 1 && !is_indented
        {
            return None;
        }
        let unnamed = usize::from(is_indented && first.cells(separator).nth(headings).is_some());
        let width = headings + unnamed;
        let (columns, least, greatest) = columns::sample(&header, body, separator, unnamed);
        let rank = columns.iter().map(Column::rank).max()?;
        let chosen = columns.iter().position(|column| column.rank() == rank)?;
        let is_named = rank >= Rank::Input || IDS.names(columns[0].heading);
        let fits = match separator {
            Separator::Space => {
                greatest == width && (least == width || rank >= Rank::Named) && { body }
                    .nth(1)
                    .is_some()
            }
            // `Stones, round 2` is a title.
            _ if is_typed(&header) && greatest > width && !columns[chosen].is_spread => false,
            _ if is_named || columns[chosen].holds_rows() && greatest <= width => {
                greatest > 1 || first.text.len() > first.trimmed.len()
            }
            _ => greatest == width,
        };
        (fits && width > 1).then_some(Self {
            header,
            body,
            separator,
            columns,
            width,
            chosen,
            rank,
        })
    }

    /// Two lines of prose or code can look like a table by chance, but not like such a one.
    pub fn is_clear(&self) -> bool {
        let is_sure =
            self.rank >= Rank::Input || self.rank == Rank::Rows && !is_typed(&self.header);
        is_sure && self.separator > Separator::Space && self.columns[self.chosen].data > 0
    }

    pub fn read(self, text: &'a str, notes: &mut Notes<'a>) -> Read<'a, Drafts<'a>> {
        let column = self.columns[self.chosen];
        if self.rank == Rank::None
            || self.columns[self.chosen + 1..].iter().any(|other| other.rank() == self.rank)
        {
            let problem = "heads several columns: name exactly one of them \"stones\" or \"value\"";
            return Err(Refusal::ambiguous(self.header.trimmed, problem));
        }
        for title in Lines::new(before(text, self.header.text)) {
            title.note_skipped(false, false, notes);
        }
        let has_rival = self
            .columns
            .iter()
            .enumerate()
            .any(|(index, other)| index != self.chosen && !other.is_explained());
        let is_guess = self.rank <= Rank::Numbers || self.rank == Rank::Rows && column.is_spread;
        notes.add(
            if is_guess && has_rival { guess::DOUBTFUL_COLUMN } else { guess::COLUMN },
            column.heading,
        );

        let has_answers = self.columns.iter().any(|column| column.has_answer);
        let has_cases = column.holds_rows() || has_answers && !SINGULAR.names(column.heading);
        let mut drafts: Vec<Draft> = Vec::new();
        let (mut cells, mut footer, mut closing_cell) = (Vec::new(), None, None);
        for line in self.body {
            cells.clear();
            cells.extend(line.cells(self.separator));
            let cell = cells.get(self.chosen).copied();
            if column.is_spread || !has_cases || cell.is_none_or(|cell| !cell.is_row()) {
                let words = cells.iter().find(|cell| !cell.text.is_empty() && !cell.is_data());
                check_no_total(words.map_or("", |cell| cell.text), line.trimmed)?;
            }
            let stands_apart = line.follows_empty_line
                || cells.iter().filter(|cell| !cell.text.is_empty()).count() == 1;
            if (stands_apart || footer.is_some())
                && line.is_remark()
                && cell.is_none_or(|cell| !cell.is_data())
            {
                line.check_words(true)?;
                line.note_skipped(true, false, notes);
                footer = footer.or(Some(line.trimmed));
                continue;
            } else if let Some(footer) = footer.take().filter(|_| !has_cases) {
                return Err(Refusal::syntax(footer, AMONG_STONES));
            }
            let cell = self.check_row(&line, &cells)?;
            if has_cases {
                check_case_count(drafts.len(), cell.text)?;
                notes.add(guess::CASE_PER_CELL, cell.text);
                drafts.push(self.case(&cells, notes)?);
                continue;
            } else if drafts.is_empty() {
                drafts.push(Draft { place: cell.text, ..Draft::default() });
            }
            drafts[0].values.push(cell.stone(Setting::Plain, notes)?);
            check_length(&drafts[0].values, cell.text)?;
            closing_cell = stands_apart.then_some(cell.text);
        }
        if let Some(column) = drafts.first_mut() {
            note_possible_total(column, closing_cell);
        }
        Ok(drafts)
    }

    /// Returns the row's cell in the chosen column.
    fn check_row(&self, line: &Line<'a>, cells: &[Cell<'a>]) -> Read<'a, Cell<'a>> {
        let width = cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1);
        if width > self.width && self.spread_end() < usize::MAX
            || self.separator == Separator::Space && width < self.width
        {
            let problem = "does not line up with the header: put quotes round any cell that holds the separator";
            return Err(Refusal::ambiguous(line.trimmed, problem));
        }
        cells
            .get(self.chosen)
            .copied()
            .ok_or(Refusal::syntax(line.trimmed, "has no stone: fill it in or remove it"))
    }

    /// The column after the last one with stones. Stones under the last heading may go on for ever.
    fn spread_end(&self) -> usize {
        let next = self.chosen + 1;
        let continuing = self.columns[next..]
            .iter()
            .position(|column| !column.continues || !self.columns[self.chosen].is_spread);
        continuing.map_or(usize::MAX, |count| next + count)
    }

    /// The case in one row, with what its other cells say about it.
    fn case(&self, cells: &[Cell<'a>], notes: &mut Notes<'a>) -> Read<'a, Draft<'a>> {
        let (first, end) = (cells[self.chosen], self.spread_end().min(cells.len()));
        let mut values = Vec::new();
        if self.columns[self.chosen].is_spread {
            let is_blank = |cell: &Cell| cell.text.is_empty() || Answers::in_text(cell.text).any();
            let last =
                cells[..end].iter().rposition(|cell| !is_blank(cell)).unwrap_or(0).max(self.chosen);
            for cell in &cells[self.chosen..=last] {
                values.push(cell.stone(Setting::Plain, notes)?);
            }
        } else if first.text.is_empty() {
            first.stone(Setting::Plain, notes)?;
        } else {
            values = first.row(notes)?;
        }
        let mut draft = Draft::new(first.text, values, notes);
        // The page saves `case,line,count,winner`, and then the scores in III or the stones in IX.
        let headings = || self.columns.iter().map(|column| column.heading);
        let is_ours = headings().take(4).eq(["case", "line", "count", "winner"]);
        let (mut named, mut unnamed) = (Answers::default(), Answers::default());
        for (index, cell) in cells.iter().enumerate() {
            let heading = self.columns.get(index).map_or("", |column| column.heading);
            if heading.eq_ignore_ascii_case("maxTake") {
                draft.max_take = as_max_take(cell.text.as_bytes());
            } else if ANSWERS.has(Tokens::new(heading).next().text) && (!is_ours || index == 3) {
                named = named.and(Answers::in_text(cell.text));
            } else if !IDS.names(heading) && (index > 0 || self.chosen == 0) && !cell.is_data() {
                unnamed = unnamed.and(Answers::in_text(cell.text));
            }
        }
        draft.claimed = if named.any() { named } else { unnamed }.sole();
        draft.game = is_ours.then_some(if draft.max_take.is_some() { "III" } else { "IX" });
        Ok(draft)
    }
}

/// Whether it has a space after a comma, as a sentence does and a saved header does not.
fn is_typed(header: &Line) -> bool {
    header.separator == Separator::Comma && header.cells(Separator::Comma).any(|cell| cell.spaced)
}
