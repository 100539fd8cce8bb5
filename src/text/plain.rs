//! Numbers without brackets or a named column: a row, a column, or a case a line.

use super::lines::{Line, Lines, skip_footer};
use super::number::Setting;
use super::report::{Fault, Guesses, Outcome};
use super::row::{Cells, Row, Separator};
use super::table::{WHICH_COLUMN, note_possible_total};
use super::tokens::Kind::{Mark, Number, Quoted};
use super::tokens::Tokens;
use super::words::{is_among, names_stones};
use super::{Found, MAX_CASES, check_case_count};
use crate::ErrorCode;

pub(super) fn read<'a>(text: &'a str, guesses: &mut Guesses<'a>) -> Outcome<'a, Vec<Found<'a>>> {
    let starts = |fits: fn(&Line) -> bool| Lines::new(text).position(|line| fits(&line));
    let titles =
        [surely_holds_stones, is_labelled_as_stones, may_hold_stones].into_iter().find_map(starts);
    let mut lines = Lines::new(text);
    let mut header: Option<Line> = None;
    for title in lines.by_ref().take(titles.unwrap_or(usize::MAX)) {
        title.check_no_missing_value()?;
        if may_hold_stones(&title) && header.is_some_and(|above| names_stones(above.trimmed())) {
            return Err(Fault::ambiguous(
                title.trimmed(),
                "could be a title or a stone: remove it, or its words",
            ));
        }
        guesses.add("header", title.trimmed(), "was skipped as a title or header.");
        header = Some(title);
    }
    let Some(first) = { lines }.next() else {
        return header.map_or(Ok(Vec::new()), |line| Err(no_stones(&line)));
    };
    let is_data =
        |line: &Line| line.label.is_empty() || !first.label.is_empty() && may_hold_stones(line);
    let (mut separator, mut count, mut footer) = (Separator::Space, 0, None);
    for line in lines {
        if count > 0 && !is_data(&line) {
            footer = Some(line);
            break;
        }
        separator = separator.max(line.separator);
        count += 1;
    }
    if let Some(header) = header
        && (separator > Separator::Space || count > 1)
        && Cells::new(header.trimmed(), separator).nth(1).is_some()
        && header.width(separator) == first.width(separator)
    {
        return Err(Fault::ambiguous(header.trimmed(), WHICH_COLUMN));
    }

    // pandas prints a Series as an index and a value a line, above its name or type.
    let is_series = footer.is_some_and(|line| names_dtype(line.text));
    let mut rows = Rows::default();
    for line in lines.by_ref().take(count) {
        rows.add(&line, separator, is_series, guesses)?;
    }
    if let Some(line) = lines.next() {
        line.check_no_total()?;
        if !line.is_remark() {
            super::number::read(line.trimmed(), Setting::Plain, guesses)?;
        }
        skip_footer(line, lines, &surely_holds_stones, guesses)?;
    }
    let cases = rows.into_cases(separator, guesses)?;
    let is_comma_column =
        separator == Separator::Comma && cases.iter().all(|case| case.values.len() <= 2);
    match cases.iter().find(|case| case.values.len() == 2) {
        Some(pair) if header.is_some() && cases.len() > 1 && is_comma_column => {
            Err(Fault::ambiguous(
                pair.place,
                "could be one number or two: drop the decimals, or put each case in [ ]",
            ))
        }
        _ => Ok(cases),
    }
}

/// `Round 2` may be a stone with a label, but only if nothing better follows.
fn may_hold_stones(line: &Line) -> bool {
    line.numbers > 0 && !line.has_words_in_body
}

fn surely_holds_stones(line: &Line) -> bool {
    if line.label.is_empty() {
        return line.words == 0 || line.last.kind != Mark(b':');
    }
    let mut cells = Cells::new(line.body, line.separator);
    may_hold_stones(line)
        && line.numbers > 1
        && cells.all(|cell| Tokens::new(cell.text).next().text == cell.text)
}

fn is_labelled_as_stones(line: &Line) -> bool {
    names_stones(line.label) && line.numbers > 0
}

fn no_stones<'a>(line: &Line<'a>) -> Fault<'a> {
    if line.numbers > 0 {
        return Fault::syntax(line.trimmed(), "mixes words and numbers: put the stones in [ ]");
    }
    Fault::syntax(line.trimmed(), "holds no stones: write whole numbers, such as 1, 2, 3, 7")
        .unfinished_if(line.awaits_value() || names_stones(line.label))
}

/// The rows so far. While each has one stone they may be a column, of which only few are kept apart.
#[derive(Default)]
struct Rows<'a> {
    /// One for each row, up to just past the limit on cases.
    cases: Vec<Found<'a>>,
    /// The row being read.
    row: Row<'a>,
    column: Row<'a>,
    has_long_row: bool,
    /// Where the row being read starts, while its line is continued.
    continued: Option<&'a str>,
    closing_cell: Option<&'a str>,
}

impl<'a> Rows<'a> {
    fn add(
        &mut self,
        line: &Line<'a>,
        separator: Separator,
        is_series: bool,
        guesses: &mut Guesses<'a>,
    ) -> Outcome<'a, ()> {
        let mut body = line.body;
        if !line.label.is_empty() {
            line.check_no_missing_value()?;
            line.check_no_total()?;
            guesses.add("label", line.label, "was skipped as a label.");
        } else if line.starts_with_empty_cell {
            guesses.add("empty-cells", line.text, "starts with an empty cell, which was skipped.");
        }
        check_not_a_list_item(line)?;
        let r_values = after_r_index(body, self.row.values.len() + 1);
        let series_value = is_series.then(|| second_of_two(body)).flatten();
        if let Some(values) = r_values.or(series_value) {
            guesses.add("index", line.body, "was read without the index at its start.");
            body = values;
        } else if let Some(start) = self.continued {
            guesses.add("joined-lines", start, "ends in a comma, so the next line continues it.");
        }

        let place = *self.continued.get_or_insert(line.body);
        let length = self.row.values.len();
        match self.row.read(body, separator, Setting::Plain, guesses) {
            // A whole row in one pair of quotes.
            Err(fault)
                if line.last.kind == Quoted
                    && line.last.text == body
                    && fault.code != ErrorCode::NotAnInteger =>
            {
                self.row.values.truncate(length);
                self.row.read_list(line.last.content(), guesses)?;
                guesses.add("quoted-row", line.last.content(), "was read as a row of stones.");
            }
            outcome => outcome?,
        }
        self.closing_cell = line.follows_empty_line.then_some(body);
        let goes_on = line.ends_in_one_comma && separator <= Separator::Comma;
        if goes_on || r_values.is_some() { Ok(()) } else { self.end_row(place) }
    }

    fn end_row(&mut self, place: &'a str) -> Outcome<'a, ()> {
        self.continued = None;
        match self.row.values[..] {
            [value] if !self.has_long_row => self.column.push(value, place)?,
            _ => self.has_long_row = true,
        }
        if self.has_long_row {
            check_case_count(self.cases.len(), place)?;
        }
        if self.cases.len() < MAX_CASES {
            self.cases.push(Found { place, values: std::mem::take(&mut self.row.values) });
        }
        self.row.values.clear();
        Ok(())
    }

    fn into_cases(
        mut self,
        separator: Separator,
        guesses: &mut Guesses<'a>,
    ) -> Outcome<'a, Vec<Found<'a>>> {
        if let Some(place) = self.continued {
            self.end_row(place)?;
        }
        let Self { mut cases, row: Row { gaps, .. }, .. } = self;
        if !self.has_long_row {
            note_possible_total(&self.column.values, self.closing_cell, guesses);
            cases.truncate(1);
            cases[0].values = self.column.values;
            return Ok(cases);
        }
        if let [count, row] = &cases[..]
            && count.values == [row.values.len() as i32]
        {
            guesses.add("count-first", count.place, "was read as the number of stones.");
            cases.remove(0);
        }
        if cases.len() > 1 {
            guesses.add("case-per-line", cases[0].place, "and each later line are separate cases.");
        }
        let is_column_like =
            separator == Separator::Comma || cases.iter().any(|case| case.values.len() == 1);
        if let Some(piece) =
            gaps.suspect().filter(|_| gaps.is_uneven() || cases.len() > 1 && is_column_like)
        {
            let problem =
                "could be one stone or two: drop the thousands marks, or put the stones in [ ]";
            return Err(Fault::ambiguous(piece, problem));
        }
        gaps.note(guesses);
        Ok(cases)
    }
}

fn names_dtype(line: &str) -> bool {
    Cells::new(line, Separator::Space).any(|cell| is_among(cell.text, "dtype:"))
}

fn second_of_two(body: &str) -> Option<&str> {
    let mut cells = Cells::new(body, Separator::Space);
    cells.nth(1).filter(|_| cells.next().is_none()).map(|cell| cell.text)
}

/// The rest of a line that starts with `[index]`, as R prints a vector.
fn after_r_index(body: &str, index: usize) -> Option<&str> {
    let mut tokens = Tokens::new(body.strip_prefix('[')?);
    let matches = tokens.next().text.parse() == Ok(index as u32);
    (matches && tokens.next().kind == Mark(b']')).then_some(tokens.rest)
}

/// Refuses `- 5` and `1. 5`, whose first part may or may not belong to the stones.
fn check_not_a_list_item<'a>(line: &Line<'a>) -> Outcome<'a, ()> {
    let mut tokens = Tokens::new(line.body);
    let (first, second) = (tokens.next(), tokens.next());
    let problem = match (first.kind, second.kind) {
        (Mark(b'-' | b'+' | b'*'), Number | Mark(b'\t'))
            if second.spaced || second.kind != Number =>
        {
            "could start with a bullet or a sign: remove the bullet, or the space after the sign"
        }
        (Number, Number | Mark(b'\t'))
            if first.text.ends_with('.') && !line.last.text.ends_with('.') =>
        {
            NUMBERED
        }
        (Number, Mark(b')' | b':')) if tokens.next().spaced => NUMBERED,
        _ => return Ok(()),
    };
    Err(Fault::ambiguous(line.body, problem))
}

const NUMBERED: &str = "could start with the line's number: remove the numbering";
