//! Accounts for the numbers in plain rows that may count the stones, the cases or the lines.

use super::*;

/// Whether there are several numbers, and they go 1, 2, 3 or 0, 1, 2.
pub fn is_index(numbers: &[Option<i32>]) -> bool {
    let is_step = |two: &[Option<i32>]| two[0].map(|number| number + 1) == two[1];
    matches!(numbers, [Some(0 | 1), _, ..]) && numbers.windows(2).all(is_step)
}

/// Whether there is perhaps t, and then each n above its stones, and every count fits.
fn is_contest(rows: &[&[i32]]) -> bool {
    let (t, pairs) = rows.split_at(rows.len() % 2);
    let n_fits = |pair: &[&[i32]]| pair[0] == [pair[1].len() as i32];
    t.iter().all(|t| **t == [rows.len() as i32 / 2]) && pairs.chunks(2).all(n_fits)
}

/// Whether a lone number comes first, `4 3` is above four stones, or each row is as `4 1 2 3 7`.
fn may_have_counts(rows: &[&[i32]]) -> bool {
    let counts = |row: &[i32], count: usize| row.first() == Some(&(count as i32));
    let is_short = |two: &&[&[i32]]| two[0].len() < two[1].len().min(3);
    let counts_next = rows.windows(2).filter(is_short).any(|two| counts(two[0], two[1].len()));
    rows[0].len() == 1 || counts_next || rows.iter().all(|row| counts(row, row.len().max(1) - 1))
}

impl<'a> Sheet<'a> {
    pub fn account_for_counts(&mut self) {
        let (Reader { drafts, notes, .. }, label) = (&mut self.reader, self.model.label);
        let rows: Vec<_> = drafts.iter().map(|draft| &draft.values[..]).collect();
        let (place, are_pairs) = (drafts[0].place, rows.iter().all(|row| row.len() == 2));
        let has_index = is_index(&Vec::from_iter(rows.iter().map(|it| it.get(1).map(|_| it[0]))));
        let is_series = self.footer.is_some_and(|line| fields(line.filled).any(|it| it == "dtype"));
        let may_count = match rows[..] {
            // A pandas Series, or `Pupil 1,5,6` above `Pupil 2,7,8`.
            _ if is_series && are_pairs || has_index && !self.model.lead.is_empty() => {
                notes.add(guess::INDEX, place, false);
                for row in drafts.iter_mut() {
                    (row.values, row.doubts) = (row.values.split_off(1), Notes::default());
                }
                if are_pairs {
                    drafts[0].values = drafts.iter().map(|row| row.values[0]).collect();
                    drafts.truncate(1);
                }
                false
            }
            // `Name;1;2;3` may be a header.
            [_, _, ..] if !label.is_empty() => IDS.has(label) || NUMBERED.has(label),
            _ if !label.is_empty() || drafts[0].answers.any() => false,
            [column @ [_, _, _, ..]] if self.is_column && self.header.is_none() => {
                let is_contest = is_contest(&Vec::from_iter(column.chunks(1).take(99)));
                !self.last_row.is_after_gap && (may_have_counts(&rows) || is_contest)
            }
            [_] => false,
            _ if is_contest(&rows) => {
                let first_n = rows.len() % 2;
                notes.add(guess::COUNT, drafts[first_n].place, false);
                *drafts = drafts.drain(first_n + 1..).step_by(2).collect();
                false
            }
            _ => may_have_counts(&rows) || rows.len() > 2 && has_index,
        };
        if may_count {
            notes.add(guess::MAY_COUNT, place, true);
        }
    }

    /// Refuses lines that may be a column of numbers with thousands marks or decimal commas.
    pub fn account_for_commas(&mut self) -> Read<'a> {
        let Reader { drafts: rows, notes, .. } = &mut self.reader;
        let with_comma = rows.iter().find(|row| rows.len() > 1 && has_byte(row.place, b","));
        let is_odd = |row: &Draft| row.values.len() == 1 || has_pair(row.place, b", ");
        let may_be_marked = !self.is_column && b", ".contains(&self.model.separator);
        if may_be_marked && let Some(number) = possible_number(rows.iter().map(|row| row.place)) {
            refuse_if(with_comma.is_some() || rows.iter().any(is_odd), ONE_OR_TWO, number)?;
            notes.add(guess::SEPARATE, number, is_usual_number(number));
        }
        let are_short = rows.iter().all(|row| row.values.len() <= 2 && !row.answers.any());
        let are_decimals = are_short && self.header.is_some();
        with_comma.map_or(Ok(()), |row| refuse_if(are_decimals, ONE_OR_TWO, row.place))
    }
}
