//! Lines with no header that names their columns. The surest kind of line shows which hold stones.

use super::*;

impl<'a> Sheet<'a> {
    pub fn read_plain(&mut self, text: &'a str) -> Read<'a> {
        let surest = lines(text).min_by_key(|line| std::cmp::Reverse(line.kind));
        let Some(model @ Line { filled, .. }) = surest else { return Ok(()) };
        if model.kind == Kind::Prose {
            let problem = if fields(filled).any(is_number) { MIXED } else { ONLY_WORDS };
            let unfinished = ends_in_colon(filled) || STONES.names(filled);
            return Err(Refusal { problem, piece: filled, unfinished });
        }
        let rows = || lines(text).filter(|line| line.holds_stones(model.kind));
        let is_stone = |it: Line| cells(it.body, it.separator).nth(1).is_none() && !is_row(it.body);
        self.is_column = rows().all(|line| is_stone(line) && !Answers::in_text(line.tail).any());
        let (is_alone, runs, mut wraps) = (rows().nth(1).is_none(), self.reader.runs, None);
        // As in a row, the runs of a column are taken first.
        rows().take_while(|_| self.is_column).for_each(|it| _ = take_run(runs, it.body));
        self.model = model;
        for line in lines(text) {
            if !line.holds_stones(model.kind) {
                self.skip_plain(line)?;
                continue;
            }
            self.note_label(&line, is_alone)?;
            let may_wrap = self.last_row.ends_in_comma() && line.label.is_empty();
            let is_wrapped = may_wrap && *wraps.get_or_insert_with(|| self.are_wrapped(text));
            self.read_row(line, is_wrapped)?;
        }
        // Placeholders hide the widths of rows, so if those mattered the text is read again in full.
        runs.iter().filter(|_| wraps.is_some()).for_each(|run| run.is_taken.set(false));
        self.account_for_counts();
        self.finish()?;
        self.account_for_commas()
    }

    fn read_row(&mut self, line: Line<'a>, is_wrapped: bool) -> Read<'a> {
        let reader = &mut self.reader;
        let count = reader.drafts.last().map_or(0, |row| row.values.len());
        let body = without_index(line.body, count)?;
        let index = (body.len() < line.body.len()).then_some(line.body);
        index.inspect(|piece| reader.notes.add(guess::INDEX, piece, false));
        let values = match self.is_column.then(|| take_run(reader.runs, body)).flatten() {
            Some(stones) => stones.to_vec(),
            None if cells(body, line.separator).nth(1).is_none() && is_row(body) => {
                reader.notes.add(guess::QUOTED_ROW, unquoted(body), false);
                reader.row_in(body)?
            }
            None => reader.row(body, line.separator, false)?,
        };
        let draft = Draft { answers: Answers::in_text(line.tail), ..reader.draft(body, values) };
        self.add(line, draft, index.is_some() || is_wrapped)
    }

    /// Skips a line, with doubt if a person might take it for stones.
    fn skip_plain(&mut self, line: Line<'a>) -> Read<'a> {
        let (text, is_footer) = (line.filled, !self.reader.drafts.is_empty());
        // `about 5`, and not `Round 5`.
        let is_stray = line.kind == Kind::Title && !NUMBERED.has(line.lead);
        let is_under_heading = self.header.is_some_and(|above| STONES.has(above.filled));
        refuse_if(is_stray && is_under_heading && !is_footer, TITLE_OR_STONE, text)?;
        // One byte that is no UTF-8 makes the whole file Windows-1252, where `−1` shows as `âˆ’1`.
        let is_garbled = text.starts_with(['Â', 'â', 'ï']);
        let is_typo = may_be_typo(text) && self.is_column && !VARIABLES.has(text);
        let has_row_label = line.lead.is_empty() && (is_footer || !self.model.label.is_empty());
        let starts_as_row = has_row_label || is_stray && is_footer || may_be_typo(line.label);
        let is_like_row = starts_as_row && is_number(skip(line.body, |byte| byte == b'$'));
        self.skip(line, is_garbled || is_typo || is_like_row || line.kind >= Kind::Labelled)
    }

    /// Accounts for what stands before and after the stones of a row.
    fn note_label(&mut self, line: &Line<'a>, is_alone: bool) -> Read<'a> {
        let (Line { label, lead, tail, separator, .. }, reader) = (*line, &mut self.reader);
        if has_run(tail) || fields(tail).any(is_number) && !Answers::in_text(tail).any() {
            reader.note(guess::LABEL, tail, true);
        }
        let starts_empty = |line: &Line| has_byte(before(line.text, line.filled), b",;");
        if !label.is_empty() {
            let (by_comma, is_unproven) = (separator == b',', is_alone && !STONES.names(label));
            // With no other row to show what a label is, `q, 2`, `Game 1,2` and `Quiz 1` may be stones.
            let is_like_stone = may_be_typo(label) || after(line.text, label).starts_with(", ");
            let has_number = by_comma && matches!(label.as_bytes(), [.., b'0'..=b'9']);
            let may_be_stone = is_like_stone || has_number || line.kind == Kind::Title;
            // The first number may belong to the label in `Test 1 5 6` and `Pupil 1,5,6`.
            let is_open = NUMBERED.has(lead) || by_comma && !lead.is_empty() && !LEADS.has(lead);
            let is_odd = self.model.kind == Kind::Bare || has_run(label);
            reader.notes.add(guess::LABEL, label, false);
            reader.note(guess::LABEL, label, is_unproven && may_be_stone || is_open || is_odd);
        } else if starts_empty(line) {
            reader.note(guess::EMPTY_CELLS, line.text, !starts_empty(&self.model));
        }
        line.check_no_missing_value(label)
    }

    /// Whether a comma at the end of a line continues it. A spreadsheet pads its rows with commas
    /// to one width, and then none continues another.
    fn are_wrapped(&mut self, text: &'a str) -> bool {
        let rows = || lines(text).filter(|line| line.holds_stones(self.model.kind));
        let commas = |line: Line| line.text.bytes().filter(|&byte| byte == b',').count();
        let width = commas(self.last_row);
        let are_even = rows().all(|line| commas(line) == width);
        let are_typed = rows().any(|line| has_byte(line.body, b" "));
        let are_wrapped = !are_even || are_typed || rows().all(|line| line.ends_in_comma());
        if are_wrapped {
            self.reader.notes.add(guess::JOINED, self.last_row.body, are_even && width > 1);
        }
        are_wrapped
    }
}

/// Drops the `[4]` that R prints after `count` values. Refuses `- 5` and `1. 5`, whose first part
/// may or may not belong to the stones.
fn without_index(body: &str, count: usize) -> Read<'_, &str> {
    let is_apart = |rest: &str| strip(rest, b" \t").is_some() && is_number(rest.trim_ascii_start());
    refuse_if(strip(body, b"-+*").is_some_and(is_apart), BULLET, body)?;
    let is_numbered = split_digits(body).1.strip_prefix(['.', ')', ':']).is_some_and(is_apart);
    // NumPy's `1. 2. 3.` are numbers.
    refuse_if(is_numbered && !body.ends_with('.'), NUMBERING, body)?;
    let (index, rest) = split_digits(strip(body, b"[").unwrap_or(""));
    Ok(strip(rest, b"]").filter(|_| index.parse() == Ok(count + 1)).unwrap_or(body))
}
