//! Text without lists: joins the rows of plain lines or of a table, and accounts for other lines.

mod column;
mod counts;
mod line;
mod plain;
pub mod table;

use {super::*, column::*, counts::is_index, line::*, table::Table};

pub fn read<'a>(text: &'a str, table: Option<Table<'a>>, into: Reader<'a>) -> Read<'a, Reader<'a>> {
    let mut sheet = Sheet { reader: into, ..Sheet::default() };
    match table {
        Some(table) => table.read(text, &mut sheet)?,
        None => sheet.read_plain(text)?,
    }
    Ok(sheet.reader)
}

/// The lines that have been read.
#[derive(Default)]
struct Sheet<'a> {
    reader: Reader<'a>,
    /// Each row is one stone, and together they are one case.
    is_column: bool,
    /// Without a table, the first line of the surest kind. The other lines are compared with it.
    model: Line<'a>,
    last_row: Line<'a>,
    /// The last line that was skipped above the rows, and the first one below them.
    header: Option<Line<'a>>,
    footer: Option<Line<'a>>,
}

impl<'a> Sheet<'a> {
    fn add(&mut self, line: Line<'a>, mut draft: Draft<'a>, is_continued: bool) -> Read<'a> {
        refuse_if(line.is_total(), TOTAL, line.filled)?;
        let drafts = &mut self.reader.drafts;
        if let Some(footer) = self.footer.take() {
            let is_single = |index: usize| drafts.get(index).is_some_and(|it| it.values.len() == 1);
            refuse_if(self.is_column || is_single(0) && is_single(1), AMONG_STONES, footer.filled)?;
        }
        self.last_row = line;
        let Some(above) = drafts.last_mut().filter(|_| self.is_column || is_continued) else {
            drafts.push(draft);
            // A contest has t, and a count above each case.
            return refuse_if(drafts.len() > 2 * MAX_CASES + 1, TOO_MANY_CASES, head(line.body, 0));
        };
        above.values.append(&mut draft.values);
        above.doubts.extend(&draft.doubts);
        above.answers.add(draft.answers);
        check_length(&above.values, line.body)
    }

    /// Notes a title or a footer. Three numbers in a run are in doubt wherever they stand.
    fn skip(&mut self, line: Line<'a>, may_be_stones: bool) -> Read<'a> {
        line.check_no_missing_value(line.filled)?;
        let is_index = IDS.has(line.label) && line.kind > Kind::Prose;
        let is_explained = is_index || names_other_fact(line.label);
        let doubt = !is_explained && (may_be_stones || has_run(line.filled));
        let is_footer = !self.reader.drafts.is_empty();
        let guess = if is_footer { guess::FOOTER } else { guess::HEADER };
        self.reader.notes.add(guess, line.filled, doubt);
        self.header = if is_footer { self.header } else { Some(line) };
        self.footer = self.footer.or(is_footer.then_some(line));
        refuse_if(is_footer && self.is_column && line.is_total(), TOTAL, line.filled)
    }

    fn finish(&mut self) -> Read<'a> {
        if let Some(word) = self.footer.filter(|line| self.is_column && !line.is_remark()) {
            self.reader.stone(word.filled, false)?;
        }
        let Reader { drafts, notes, .. } = &mut self.reader;
        let Some(Draft { place, values, .. }) = drafts.first() else { return Ok(()) };
        let sum: i64 = values.iter().copied().map(i64::from).sum();
        let ends_in_sum = matches!(values[..], [_, _, .., last] if sum == 2 * i64::from(last));
        if drafts.len() > 1 {
            notes.add(guess::CASES, place, false);
        } else if self.is_column && self.last_row.is_after_gap && ends_in_sum {
            notes.add(guess::MAY_TOTAL, self.last_row.body, true);
        }
        Ok(())
    }
}
