//! Reads the lines that hold stones, and accounts for the titles, labels and footers round them.

use super::line::{Line, Lines};
use super::{Layout, counts};
use crate::text::prelude::*;

const BULLET: &str = "could start with a bullet or a sign: remove it, or the space after it";
const NUMBERING: &str = "could start with the line's number: remove the numbering";

pub fn read<'a>(text: &'a str, layout: &Layout<'a>) -> Read<'a, (Drafts<'a>, Notes<'a>)> {
    // So many lines of one stone are taken for a column, unless a longer line follows after all.
    match Rows::read(text, layout, 32)? {
        rows if rows.is_column && rows.are_cases => Rows::read(text, layout, usize::MAX)?,
        rows => rows,
    }
    .into_cases(layout)
}

#[derive(Default)]
pub struct Rows<'a> {
    /// One for each line, or for lines that continue each other.
    pub drafts: Drafts<'a>,
    pub notes: Notes<'a>,
    pub gaps: Gaps<'a>,
    /// Some line has several stones or an answer.
    pub are_cases: bool,
    /// The drafts were joined before the end of the text.
    is_column: bool,
    pub header: Option<Line<'a>>,
    /// The first line that was skipped below the last row.
    pub footer: Option<Line<'a>>,
    pub last_row: Line<'a>,
    /// Whether a comma at the end of a line continues it. The first such line decides.
    wraps: Option<bool>,
}

impl<'a> Rows<'a> {
    fn read(text: &'a str, layout: &Layout<'a>, long_column: usize) -> Read<'a, Self> {
        let (mut rows, mut lines) = (Self::default(), Lines(Tokens::new(text)));
        while let Some(mut line) = lines.next().filter(|_| !(rows.is_column && rows.are_cases)) {
            let (count, notes) = (rows.drafts.len(), &mut rows.notes);
            let draft = match &layout.table {
                Some(table) if line.text.as_ptr() < table.header.text.as_ptr() => None,
                Some(table) if line.text.as_ptr() == table.header.text.as_ptr() => {
                    table.note_column(notes)?;
                    continue;
                }
                Some(table) => table.read(&mut line, notes)?,
                None if is_row(&line, &layout.model) => Some(rows.read_row(&line, layout)?),
                None => None,
            };
            let (mut label, is_below) =
                (Tokens::new(line.label), draft.is_some() || count > 0 && !rows.are_cases);
            // The second word, for `Grand total`.
            let is_total =
                is_below && (TOTALS.has(label.next().text) || TOTALS.has(label.next().text));
            let problem = "could be a total and not a stone: remove this line";
            refuse_if(is_total, Refusal::ambiguous(line.trimmed, problem))?;
            let Some(draft) = draft else {
                rows.skip(line, layout)?;
                continue;
            };
            rows.are_cases |= layout.table.as_ref().is_some_and(|table| table.has_cases);
            let is_column =
                !rows.are_cases && (count > 1 || rows.is_column || draft.values.len() == 1);
            if let Some(footer) = rows.footer.take().filter(|_| is_column) {
                return Err(Refusal::syntax(footer.trimmed, "stands among the stones: remove it"));
            }
            rows.add(line, draft, if layout.table.is_none() { text } else { "" })?;
            rows.is_column |= !rows.are_cases && count >= long_column;
            if rows.is_column && !rows.are_cases && !ends_in_comma(&line) {
                let values = &mut counts::join(&mut rows.drafts).values;
                let rest = if layout.table.is_none() { lines.0.rest } else { "" };
                if let length @ 1.. = fast::read_run(rest.as_bytes(), b"\r\n", values) {
                    (lines.0.rest, rows.last_row) = (tail(rest, length), Line::default());
                    lines.0.next();
                }
                check_length(values, line.body)?;
            }
            // Each case may have its count on a line above it.
            check_case_count(count.saturating_sub(1) / 2, line.body)?;
        }
        let word = rows.footer.filter(|line| !rows.are_cases && !line.is_remark());
        word.map_or(Ok(0), |word| number::read(word.trimmed, Setting::Plain, &mut rows.notes))?;
        Ok(rows)
    }

    /// Notes a title or a footer, with doubt if a person might take it for stones.
    fn skip(&mut self, line: Line<'a>, Layout { model, table, .. }: &Layout) -> Read<'a, ()> {
        check_no_missing_value(line.trimmed, &line)?;
        let (is_below, is_plain) = (!self.drafts.is_empty(), table.is_none());
        let is_under_header =
            !is_below && self.header.is_some_and(|above| STONES.has(above.trimmed));
        let is_stone =
            is_under_header && !line.is_prose && !line.lead.is_empty() && !NUMBERED.has(line.lead);
        refuse_if(
            is_stone,
            Refusal::ambiguous(line.trimmed, "could be a title or a stone: remove it"),
        )?;
        // One byte that is no UTF-8 makes the whole file Windows-1252, where `−1` shows as `âˆ’1`.
        let is_garbled = line.trimmed.starts_with(['Â', 'â', 'ï']);
        let is_typo =
            may_be_typo(line.trimmed) && model.body.len() < 6 && !VARIABLES.has(line.trimmed);
        let has_label = line.lead.is_empty() && (is_below || !model.label.is_empty());
        let is_stray = is_below && !line.is_prose && !NUMBERED.has(line.lead);
        let is_like_row = line.numbers > 0 && (has_label || is_stray || may_be_typo(line.label));
        let may_be_stones = is_garbled || is_typo || is_like_row || line.sureness() > 3;
        let is_explained = names_other_fact(line.label) || IDS.has(line.label) && !line.is_prose;
        let has_run = line.numbers > 2 || line.has_other_run;
        let doubt = !is_explained && (has_run || is_plain && may_be_stones);
        self.notes.doubt_if(
            doubt,
            if is_below { &guess::FOOTER } else { &guess::HEADER },
            line.trimmed,
        );
        self.footer = self.footer.or(Some(line)).filter(|_| is_below);
        self.header = if is_below { self.header } else { Some(line) };
        Ok(())
    }

    fn read_row(&mut self, line: &Line<'a>, layout: &Layout) -> Read<'a, Draft<'a>> {
        let (model, is_only) = (&layout.model, layout.like_model == 1);
        let (Line { label, lead, separator, .. }, notes) = (*line, &mut self.notes);
        check_no_missing_value(label, line)?;
        let answers = Answers::in_text(line.tail);
        let starts_empty = |line: &Line| has_byte(before(line.text, line.trimmed), b",;");
        if !label.is_empty() {
            let is_unclear = NUMBERED.has(lead)
                || separator == Separator::Comma && !lead.is_empty() && !LEADS.has(lead);
            let is_odd = model.label.is_empty() && !STONES.names(label);
            // Alone, `q, 2, 3` may start with a typo, and `Quiz 1` may be just a title.
            let is_lone = is_only && !STONES.names(label);
            let is_typo =
                is_lone && (may_be_typo(label) || after(line.text, label).starts_with(", "));
            // And `Game 1,2,3` may be three stones.
            let is_split = is_lone
                && separator == Separator::Comma
                && has_byte(label, DIGITS)
                && !ends_in_colon(label);
            let is_title = is_lone && line.numbers == 1 && !lead.is_empty();
            notes.add(&guess::LABEL, label);
            notes.doubt_if(
                is_odd || is_typo || is_split || line.has_other_run,
                &guess::LABEL,
                label,
            );
            if is_unclear || is_title {
                notes.doubt(&guess::SHORT_LABEL, label);
            }
        } else if starts_empty(line) {
            notes.doubt_if(!starts_empty(model), &guess::EMPTY_CELLS, line.text);
        }
        if has_byte(line.tail, DIGITS) && !answers.any() {
            notes.doubt(&guess::LABEL, line.tail);
        }
        let body =
            without_index(line.body, self.drafts.last().map_or(0, |draft| draft.values.len()))?;
        let mut cells = Cells::new(body, separator);
        let values = match (cells.next(), cells.next()) {
            (Some(cell), None) if cell.is_row() => {
                notes.add(&guess::QUOTED_ROW, cell.text);
                cell.row(notes)?
            }
            _ => self.gaps.read_row(body, separator, Setting::Plain, notes)?,
        };
        Ok(Draft { place: line.body, values, answers, ..Draft::default() })
    }

    /// `text` is empty in a table, where no line continues another.
    fn add(&mut self, line: Line<'a>, mut draft: Draft<'a>, text: &'a str) -> Read<'a, ()> {
        let above = std::mem::replace(&mut self.last_row, line);
        let may_join = !text.is_empty() && ends_in_comma(&above) && line.label.is_empty();
        let is_joined =
            may_join && *self.wraps.get_or_insert_with(|| wraps(text, above.body, &mut self.notes));
        let has_index = !text.is_empty() && line.body.starts_with('[');
        self.are_cases |= draft.values.len() > 1 || draft.answers.any() || is_joined;
        if is_joined || has_index {
            self.notes.add(
                if is_joined { &guess::JOINED } else { &guess::INDEX },
                if is_joined { above.body } else { line.body },
            );
        }
        draft.doubts.take_doubts(&mut self.notes);
        match self.drafts.last_mut().filter(|_| is_joined || has_index) {
            Some(above) => counts::append(above, draft),
            None => self.drafts.push(draft),
        }
        check_length(&self.drafts[self.drafts.len() - 1].values, line.body)
    }
}

fn is_row(line: &Line, model: &Line) -> bool {
    let is_other =
        names_other_fact(line.label) || STONES.names(model.label) && !STONES.names(line.label);
    let is_like_model =
        !model.label.is_empty() && (line.lead.is_empty() || line.lead == model.lead);
    match line.sureness() {
        0 => false,
        _ if line.label.is_empty() || std::ptr::eq(line.text, model.text) => true,
        sureness => !is_other && (sureness > 3 || model.sureness() < 4 || is_like_model),
    }
}

fn check_no_missing_value<'a>(words: &'a str, line: &Line) -> Read<'a, ()> {
    let mut cells = Cells::new(words, line.separator).filter(|_| !ends_in_colon(line.label));
    let missing = cells.find(|cell| is_missing_value(cell.text));
    missing.map_or(Ok(()), |cell| Err(Refusal::syntax(cell.text, number::MISSING_VALUE)))
}

/// Whether exactly one comma ends it.
fn ends_in_comma(line: &Line) -> bool {
    let mut end =
        Tokens::new(if line.text.is_empty() { "" } else { after(line.text, line.trimmed) });
    line.separator <= Separator::Comma && end.solid().is(b",") && end.solid().kind == End
}

/// A spreadsheet pads its rows with commas to one width, and then none continues another.
fn wraps<'a>(text: &'a str, place: &'a str, notes: &mut Notes<'a>) -> bool {
    let (mut width, mut all_end_so, mut is_typed) = (None, true, false);
    for line in Lines(Tokens::new(text)).filter(|line| line.sureness() > 3) {
        let commas = fold::folded(line.text).filter(|&byte| byte == b',').count();
        if *width.get_or_insert(commas) != commas {
            return true;
        }
        all_end_so &= ends_in_comma(&line);
        is_typed |= has_byte(line.body, b" ");
    }
    (all_end_so || is_typed)
        .then(|| notes.doubt_if(width > Some(1), &guess::JOINED, place))
        .is_some()
}

/// Drops the `[4]` that R prints after `count` values. Refuses `- 5` and `1. 5`, whose first part
/// may or may not belong to the stones.
fn without_index(body: &str, count: usize) -> Read<'_, &str> {
    let mut tokens = Tokens::new(body);
    let (first, second, third) = (tokens.next(), tokens.next(), tokens.next());
    let is_apart = second.kind == Number && second.spaced || second.is(b"\t");
    let has_point = is_apart && first.text.ends_with('.') && !body.ends_with('.');
    refuse_if(first.is(b"-+*") && is_apart, Refusal::ambiguous(body, BULLET))?;
    let is_numbered = first.kind == Number && (has_point || second.is(b"):") && third.spaced);
    refuse_if(is_numbered, Refusal::ambiguous(body, NUMBERING))?;
    let is_index =
        first.is(b"[") && number::count(second.text) == Some(count + 1) && third.is(b"]");
    Ok(if is_index { tokens.rest } else { body })
}
