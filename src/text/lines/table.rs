//! A table with a header. Once the column of the stones is chosen, the others hold no stones.

use super::*;

pub struct Table<'a> {
    header: Line<'a>,
    headings: Vec<&'a str>,
    stones: std::ops::Range<usize>, // Their columns. Past the last heading there is no end.
    has_cases: bool,                // Each row is a case, and not a stone.
    is_tied: bool,                  // Another column has as good a claim to the stones.
    pub is_clear: bool,             // Prose or code could not look like it by chance.
}

impl<'a> Table<'a> {
    /// Looks past the first lines with numbers, since they may be titles above the table.
    pub fn find(text: &'a str) -> Option<Self> {
        let (mut header, mut rows) = (Line::default(), 0);
        let heads_stones = |it: Line| cells(it.filled, it.separator).any(|cell| STONES.names(cell));
        for line in lines(text).take(100) {
            // A header may be parted by spaces above rows that are parted by tabs.
            let Line { separator, .. } = if header.separator == b' ' { line } else { header };
            if cells(line.filled, line.separator).chain(cells(line.text, separator)).any(is_data) {
                let table = Self::new(Line { separator, ..std::mem::take(&mut header) }, text);
                rows += usize::from(line.kind >= Kind::Labelled);
                if table.is_some() || rows == 3 {
                    return table;
                }
            } else if header.separator == b' ' || !heads_stones(header) || heads_stones(line) {
                // A row that lacks its stone does not take the place of a header that names them.
                header = line;
            }
        }
        None
    }

    /// The table, if there are several headings and the first rows line up with them.
    fn new(header: Line<'a>, text: &'a str) -> Option<Self> {
        let split = |line: Line<'a>| Vec::from_iter(cells(line.text, header.separator));
        let mut headings: Vec<_> = split(header).into_iter().map(unquoted).collect();
        headings.truncate(filled_width(&headings));
        let body = (!headings.is_empty()).then(|| after(text, header.text))?;
        let mut rows: Vec<_> = lines(body).take(20).map(split).collect();
        rows.retain(|row| row.iter().copied().any(is_data));
        // pandas and R print a column of row names, under an indent.
        let (first_row, by_space) = (rows.first()?, header.separator == b' ');
        let is_indented = !before(text, first_row[0]).ends_with(before(header.text, header.filled));
        if by_space && is_indented && first_row.len() > headings.len() {
            headings.insert(0, "");
        }
        let (columns, width) = (columns(&headings, &rows), headings.len());
        let ranks: Vec<_> = columns.iter().map(Column::rank).collect();
        let start = (0..=width).min_by_key(|&index| std::cmp::Reverse(ranks[index]))?;
        let (chosen, overflows) = (&columns[start], !columns[width].is_empty);
        let is_exact = !columns[width - 1].is_empty && !overflows;
        // `Stones, round 2` is a title.
        let is_sentence = has_pair(header.text, b", ");
        let has_cells = first_row.len() > 1 || after(text, first_row[0]).starts_with([',', ';']);
        let fits = if by_space {
            is_exact && rows.len() > 1 && !first_row.iter().any(|cell| has_byte(cell, b"["))
        } else if chosen.is_named() || chosen.has_rows() || IDS.names(headings[0]) {
            has_cells && (chosen.spreads || !(is_sentence && overflows))
        } else {
            is_exact
        };
        let is_code = |it: &&str| has_byte(it, b"={") || has_byte(it, b"(") != has_byte(it, b")");
        let end = (start + 1..=width).find(|&index| !chosen.spreads || !columns[index].continues);
        let has_answers = columns.iter().any(|column| column.has_answers);
        let is_sure = chosen.is_named() || chosen.has_rows() && !is_sentence;
        (fits && width > 1 && !headings.iter().any(is_code)).then_some(Self {
            stones: start..end.unwrap_or(usize::MAX),
            has_cases: chosen.has_rows() || has_answers && !SINGULAR.names(chosen.heading),
            is_tied: ranks[start + 1..].contains(&ranks[start]),
            is_clear: is_sure && !by_space && !chosen.data.is_empty(),
            header,
            headings,
        })
    }

    pub(super) fn read(&self, text: &'a str, sheet: &mut Sheet<'a>) -> Read<'a> {
        let (mut lines, start, width) = (lines(text), self.stones.start, self.headings.len());
        for title in lines.by_ref().take_while(|line| !std::ptr::eq(line.text, self.header.text)) {
            sheet.skip(title, false)?;
        }
        refuse_if(self.is_tied, SEVERAL_COLUMNS, self.header.filled)?;
        let names = self.headings[start..self.stones.end.min(width)].iter();
        let in_order = names.filter(|it| !it.is_empty()).is_sorted_by_key(|it| (it.len(), it));
        sheet.reader.notes.add(guess::COLUMN, self.headings[start], !in_order);
        sheet.is_column = !self.has_cases;
        for line in lines {
            let cells: Vec<_> = cells(line.text, self.header.separator).collect();
            let (filled, body) = (filled_width(&cells), cells.get(start).copied().unwrap_or(""));
            // A total or a remark stands apart: after an empty line, or as the only cell in its row.
            let is_apart = line.is_after_gap || filled_width(&cells[..filled.max(1) - 1]) == 0;
            if is_apart && !is_data(body) && line.is_remark() {
                sheet.skip(line, false)?;
                continue;
            }
            let is_short = self.header.separator == b' ' && filled < width;
            refuse_if(is_short || filled > width.max(self.stones.end), UNALIGNED, line.filled)?;
            refuse_if(!is_filled(body), EMPTY_ROW, line.filled)?;
            let draft = self.read_row(&cells, &mut sheet.reader)?;
            // Only the name of a case can make it a total, and not a remark after its stones.
            let names = if self.has_cases { &cells[..start] } else { &cells };
            let label = names.iter().copied().find(|cell| is_wordy(cell)).unwrap_or("");
            sheet.add(Line { label, body, is_after_gap: is_apart, ..line }, draft, false)?;
        }
        sheet.finish()
    }

    fn read_row(&self, cells: &[&'a str], reader: &mut Reader<'a>) -> Read<'a, Draft<'a>> {
        let stones = &cells[self.stones.start..self.stones.end.min(cells.len())];
        let values = if self.has_cases && self.stones.len() == 1 {
            reader.row_in(stones[0])?
        } else {
            // Padding and an answer may follow the stones of a row, but may not stand among them.
            let is_stone = |it: &&str| is_filled(it) && !Answers::in_text(it).any();
            let stones = &stones[..=stones.iter().rposition(is_stone).unwrap_or(0)];
            stones.iter().map(|cell| reader.stone(cell, false)).collect::<Read<_>>()?
        };
        // An answer under a heading such as `Expected` counts before one under any other.
        let (mut draft, mut unnamed) = (reader.draft(stones[0], values), Answers::default());
        for (index, cell) in cells.iter().enumerate().filter(|_| self.has_cases) {
            let heading = self.headings.get(index).copied().unwrap_or("");
            if heading.eq_ignore_ascii_case("maxTake") {
                draft.max_take = as_max_take(unquoted(cell));
            } else if ANSWERS.has(Tokens(unless_long(heading)).advance()) {
                draft.answers.add(Answers::in_text(cell));
            } else if index > self.stones.start && !IDS.names(heading) && !is_data(cell) {
                unnamed.add(Answers::in_text(cell));
            }
        }
        Ok(if draft.answers.any() { draft } else { Draft { answers: unnamed, ..draft } })
    }
}

/// How many cells there are, less the empty ones at the end.
fn filled_width(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| is_filled(cell)).map_or(0, |last| last + 1)
}
