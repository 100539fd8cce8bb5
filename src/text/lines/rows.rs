//! Numbers without brackets or a header: a row, a column, or a case a line.

use super::counts;
use super::line::{Line, Lines, Shape};
use crate::text::prelude::*;

pub const AMONG_STONES: &str = "stands among the stones: remove it";

/// So many lines of one stone are taken for a column, which is read by the fast path.
const LONG_COLUMN: usize = 32;

pub fn read<'a>(text: &'a str, model: &Line<'a>, notes: &mut Notes<'a>) -> Read<'a, Drafts<'a>> {
    let rows = match Rows::read(text, model, LONG_COLUMN, notes)? {
        rows if rows.is_column && rows.are_cases => Rows::read(text, model, usize::MAX, notes)?,
        rows => rows,
    };
    counts::into_cases(rows, model, notes)
}

#[derive(Default)]
pub struct Rows<'a> {
    /// One for each line, or for lines that continue each other.
    pub drafts: Drafts<'a>,
    /// What it learns of the gaps between stones holds for all lines.
    pub row: Row<'a>,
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
    /// Stops early if `long_column` lines were joined into a column, and a longer line follows.
    fn read(
        text: &'a str,
        model: &Line<'a>,
        long_column: usize,
        notes: &mut Notes<'a>,
    ) -> Read<'a, Self> {
        let (mut rows, mut lines) = (Self::default(), Lines::new(text));
        while !(rows.is_column && rows.are_cases)
            && let Some(line) = lines.next()
        {
            let (count, is_row) = (rows.drafts.len(), is_row(&line, model));
            line.check_words(is_row || count > 0 && !rows.are_cases)?;
            if !is_row {
                rows.skip(line, model, notes)?;
                continue;
            } else if let Some(footer) = rows.footer.take().filter(|_| !rows.are_cases)
                && (count > 1
                    || rows.is_column
                    || Cells::new(line.body, line.separator).nth(1).is_none())
            {
                return Err(Refusal::syntax(footer.trimmed, AMONG_STONES));
            }
            note_label(&line, model, notes);
            rows.add(text, line, notes)?;
            rows.is_column |= !rows.are_cases && count >= long_column;
            if rows.is_column && !rows.are_cases && !ends_in_one_comma(&line) {
                let values = &mut counts::join(&mut rows.drafts).values;
                let length = fast::read_run(lines.0.rest.as_bytes(), b"\r\n", values);
                if length > 0 {
                    (lines, rows.last_row) =
                        (Lines::new(tail(lines.0.rest, length)), Line::default());
                    lines.0.next();
                }
                check_length(values, line.body)?;
            }
            // Each case may have its count on a line above it.
            check_case_count(count.saturating_sub(1) / 2, line.body)?;
        }
        if let Some(word) = rows.footer.filter(|line| !rows.are_cases && !line.is_remark()) {
            number::read(word.trimmed, Setting::Plain, notes)?;
        }
        Ok(rows)
    }

    fn skip(&mut self, line: Line<'a>, model: &Line, notes: &mut Notes<'a>) -> Read<'a, ()> {
        let (is_below, word) = (!self.drafts.is_empty(), line.word_before_number);
        let is_under_header =
            !is_below && self.header.is_some_and(|above| STONES.has(above.trimmed));
        if is_under_header && line.shape == Shape::Value && !NUMBERED.has(word) && !word.is_empty()
        {
            return Err(Refusal::ambiguous(
                line.trimmed,
                "could be a title or a stone: remove it, or its words",
            ));
        }
        // One byte that is no UTF-8 makes the whole file Windows-1252, where `−1` shows as `âˆ’1`.
        let is_garbled = line.trimmed.starts_with(['Â', 'â', 'ï']);
        let is_typo =
            may_be_typo(line.trimmed) && !SHORT_HEADERS.has(line.trimmed) && model.body.len() < 6;
        let is_like_row = line.shape == Shape::Stones
            || word.is_empty()
                && line.body.starts_with(|c: char| c.is_ascii_digit())
                && (!model.label.is_empty()
                    || line.separator > Separator::Space && (is_below || may_be_typo(line.label)));
        let is_explained = names_other_fact(line.label) || IDS.has(line.label);
        line.note_skipped(is_below, is_garbled || is_typo || is_like_row && !is_explained, notes);
        self.footer = self.footer.or(Some(line)).filter(|_| is_below);
        self.header = if is_below { self.header } else { Some(line) };
        Ok(())
    }

    fn add(&mut self, text: &'a str, line: Line<'a>, notes: &mut Notes<'a>) -> Read<'a, ()> {
        let r_values =
            after_r_index(line.body, self.drafts.last().map_or(0, |draft| draft.values.len()));
        check_not_a_list_item(line.body)?;
        let body = r_values.unwrap_or(line.body);
        let mut cells = Cells::new(body, line.separator);
        let values =
            match (self.row.read(body, line.separator, Setting::Plain, notes), cells.next()) {
                // A whole row may stand in one cell, or in one pair of quotes.
                (Err(refusal), Some(cell))
                    if refusal.code != ErrorCode::NotAnInteger
                        && (cell.quoted || cell.is_row())
                        && cells.next().is_none() =>
                {
                    notes.add(guess::QUOTED_ROW, cell.text);
                    cell.row(notes)?
                }
                (values, _) => values?,
            };
        let draft = Draft {
            claimed: Answers::in_text(line.tail).sole(),
            ..Draft::new(line.body, values, notes)
        };
        let above = std::mem::replace(&mut self.last_row, line);
        let is_joined = !above.text.is_empty()
            && ends_in_one_comma(&above)
            && line.label.is_empty()
            && *self.wraps.get_or_insert_with(|| wraps(text, above.body, notes));
        self.are_cases |= draft.values.len() > 1 || draft.claimed.is_some() || is_joined;
        if is_joined || r_values.is_some() {
            notes.add(
                if is_joined { guess::JOINED } else { guess::INDEX },
                if is_joined { above.body } else { line.body },
            );
        }
        match self.drafts.last_mut().filter(|_| is_joined || r_values.is_some()) {
            Some(above) => above.append(draft),
            None => self.drafts.push(draft),
        }
        check_length(&self.drafts[self.drafts.len() - 1].values, line.body)
    }
}

/// `model` is the line that most surely holds stones.
fn is_row(line: &Line, model: &Line) -> bool {
    let is_other =
        names_other_fact(line.label) || STONES.names(model.label) && !STONES.names(line.label);
    let is_like_model =
        line.word_before_number.is_empty() || line.word_before_number == model.word_before_number;
    match line.shape {
        Shape::Stones if line.label.is_empty() => true,
        _ if is_other => std::ptr::eq(line.text, model.text),
        Shape::Stones => true,
        Shape::Value => model.shape == Shape::Value || !model.label.is_empty() && is_like_model,
        Shape::Prose | Shape::Words => false,
    }
}

/// Accounts for all that stands beside a row's stones.
fn note_label<'a>(line: &Line<'a>, model: &Line, notes: &mut Notes<'a>) {
    let (label, word) = (line.label, line.word_before_number);
    let starts_empty = |line: &Line| has_byte(before(line.text, line.trimmed), b",;");
    if !label.is_empty() {
        notes.add(guess::LABEL, label);
    } else if starts_empty(line) {
        notes.add(
            if starts_empty(model) { guess::EMPTY_CELLS } else { guess::DOUBTFUL_EMPTY_CELLS },
            line.text,
        );
    }
    let is_in_cell =
        line.separator == Separator::Comma && !word.is_empty() && !leads_to_stones(word);
    if NUMBERED.has(word) || is_in_cell {
        notes.add(guess::NUMBERED_LABEL, line.trimmed);
    } else if !label.is_empty() && model.label.is_empty() && !STONES.names(label)
        || Tokens::new(label).has_run()
    {
        notes.add(guess::DOUBTFUL_LABEL, label);
    } else if has_byte(line.tail, DIGITS) && !Answers::in_text(line.tail).any() {
        notes.add(guess::DOUBTFUL_LABEL, line.tail);
    }
}

fn ends_in_one_comma(line: &Line) -> bool {
    let mut end = Tokens::new(after(line.text, line.trimmed));
    line.separator <= Separator::Comma && end.solid().is(b",") && end.solid().kind == End
}

/// A spreadsheet pads its rows with commas to one width, and then none continues another.
fn wraps<'a>(text: &'a str, place: &'a str, notes: &mut Notes<'a>) -> bool {
    let (mut width, mut all_end_so, mut is_typed) = (None, true, false);
    for line in Lines::new(text).filter(|line| line.shape == Shape::Stones) {
        let cells = line.cells(Separator::Comma).count()
            + usize::from(has_byte(after(line.text, line.trimmed), b","));
        if *width.get_or_insert(cells) != cells {
            return true;
        }
        all_end_so &= ends_in_one_comma(&line);
        is_typed |= line.cells(Separator::Comma).any(|cell| cell.spaced);
    }
    if (all_end_so || is_typed) && width > Some(2) {
        notes.add(guess::DOUBTFUL_JOIN, place);
    }
    all_end_so || is_typed
}

/// The rest of a line that starts with `[index]`, as R prints a vector after `count` values.
fn after_r_index(body: &str, count: usize) -> Option<&str> {
    let mut tokens = Tokens::new(body.strip_prefix('[')?);
    (number::count(tokens.next().text) == Some(count + 1) && tokens.next().is(b"]"))
        .then_some(tokens.rest)
}

/// Refuses `- 5` and `1. 5`, whose first part may or may not belong to the stones.
fn check_not_a_list_item(body: &str) -> Read<'_, ()> {
    let mut tokens = Tokens::new(body);
    let (first, second) = (tokens.next(), tokens.next());
    let is_apart = second.kind == Number && second.spaced || second.is(b"\t");
    let has_point = is_apart && first.text.ends_with('.') && !body.ends_with('.');
    let problem = if first.is(b"-+*") && is_apart {
        "could start with a bullet or a sign: remove the bullet, or the space after the sign"
    } else if first.kind == Number && (has_point || second.is(b"):") && tokens.next().spaced) {
        "could start with the line's number: remove the numbering"
    } else {
        return Ok(());
    };
    Err(Refusal::ambiguous(body, problem))
}
