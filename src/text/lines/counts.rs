//! Rows to cases: accounts for the numbers that may count the stones, the cases or the lines.

use super::Layout;
use super::line::Line;
use super::rows::Rows;
use crate::text::prelude::*;

impl<'a> Rows<'a> {
    pub fn into_cases(mut self, layout: &Layout<'a>) -> Read<'a, (Drafts<'a>, Notes<'a>)> {
        if layout.table.is_none() {
            self.set_counts_aside(&layout.model);
            self.check_commas()?;
        }
        if !self.are_cases && !self.drafts.is_empty() {
            let values = &join(&mut self.drafts).values;
            let sum = values.iter().map(|&value| i64::from(value)).sum::<i64>();
            let is_sum = matches!(values[..], [_, _, .., last] if sum == 2 * i64::from(last));
            if is_sum && self.last_row.follows_empty_line {
                self.notes.doubt(&guess::MAY_TOTAL, self.last_row.body);
            }
        } else if let [first, _, ..] = &self.drafts[..] {
            self.notes.add(&guess::CASES, first.place);
        }
        self.drafts.first().inspect(|first| self.gaps.note(&first.values, &mut self.notes));
        Ok((self.drafts, self.notes))
    }

    fn set_counts_aside(&mut self, model: &Line<'a>) {
        let (shape, count, first) =
            (Shape::of(&self.drafts), self.drafts.len(), self.drafts[0].place);
        let is_type = |cell: Cell| cell.text == "dtype:";
        let is_series = self.footer.is_some_and(|line| line.cells(Separator::Space).any(is_type));
        let mut may_count = false;
        if is_series && shape.are_pairs || shape.has_index && !model.lead.is_empty() {
            // A pandas Series, or `Pupil 1,5,6` above `Pupil 2,7,8`.
            self.notes.add(&guess::INDEX, first);
            for draft in &mut self.drafts {
                draft.values.remove(0);
                draft.doubts = Notes::default();
            }
            self.are_cases = !shape.are_pairs;
        } else if !model.label.is_empty() || self.drafts[0].answers.any() {
            // `Name;1;2;3` may be a header.
            may_count = count > 1 && (IDS.has(model.label) || NUMBERED.has(model.label));
        } else if !self.are_cases {
            let is_bare = self.header.is_none() && !self.last_row.follows_empty_line;
            let has_n = self.drafts[0].values.first() == Some(&(shape.stones - 1));
            may_count =
                is_bare && shape.stones > 2 && (has_n || shape.is_contest && count % 2 == 1);
        } else if shape.is_contest {
            self.notes.add(&guess::COUNT, self.drafts[count % 2].place);
            (0..count / 2).for_each(|case| self.drafts.swap(case, 2 * case + 1 + count % 2));
            self.drafts.truncate(count / 2);
        } else {
            may_count = count > 1 && shape.may_have_counts || count > 2 && shape.has_index;
        }
        if may_count {
            self.notes.doubt(&guess::MAY_COUNT, first);
        }
    }

    /// Refuses lines that may be a column of numbers with thousands marks or decimal commas.
    fn check_commas(&self) -> Read<'a, ()> {
        let rows = || self.drafts.iter().filter(|_| self.drafts.len() > 1);
        let is_like_column = rows().any(|row| has_byte(row.place, b",") || row.values.len() == 1);
        let thousands = self.gaps.thousands().filter(|_| self.gaps.are_spaced || is_like_column);
        let are_short =
            self.header.is_some() && rows().all(|row| row.values.len() <= 2 && !row.answers.any());
        let decimal = rows().map(|row| row.place).find(|place| are_short && has_byte(place, b","));
        let problem =
            "could be one stone or two: drop the marks in numbers, or put each case in [ ]";
        thousands.or(decimal).map_or(Ok(()), |pair| Err(Refusal::ambiguous(pair, problem)))
    }
}

/// How the rows start, and how long they are.
struct Shape {
    stones: i32,
    are_pairs: bool,
    /// They start 1, 2, 3 or 0, 1, 2.
    has_index: bool,
    /// Perhaps t, and then each n above its stones, and every count fits.
    is_contest: bool,
    /// A lone number first, `4 3` above four stones, or each row as `4 1 2 3 7`.
    may_have_counts: bool,
}

impl Shape {
    fn of(drafts: &[Draft]) -> Self {
        let (count, start) = (drafts.len(), drafts[0].values.first().copied().unwrap_or(-1));
        let mut shape = Self {
            stones: 0,
            are_pairs: true,
            has_index: count > 1 && matches!(start, 0 | 1),
            is_contest: count > 1 && (count % 2 == 0 || drafts[0].values == [count as i32 / 2]),
            may_have_counts: drafts[0].values.len() == 1,
        };
        let mut count_themselves = true;
        for (index, Draft { values, .. }) in drafts.iter().enumerate() {
            let (first, length) = (values.first().copied().unwrap_or(-1), values.len() as i32);
            let next_length = drafts.get(index + 1).map_or(0, |next| next.values.len() as i32);
            shape.stones += length;
            shape.are_pairs &= length == 2;
            shape.has_index &= length > 1 && first == start + index as i32;
            shape.is_contest &= index % 2 != count % 2 || length == 1 && first == next_length;
            shape.may_have_counts |= length < next_length.min(3) && first == next_length;
            count_themselves &= first == length - 1;
        }
        Self { may_have_counts: shape.may_have_counts || count_themselves, ..shape }
    }
}

/// Makes one case of all the drafts.
pub fn join<'a, 'd>(drafts: &'d mut Drafts<'a>) -> &'d mut Draft<'a> {
    for index in 1..drafts.len() {
        let later = std::mem::take(&mut drafts[index]);
        append(&mut drafts[0], later);
    }
    drafts.truncate(1);
    &mut drafts[0]
}

pub fn append<'a>(draft: &mut Draft<'a>, mut later: Draft<'a>) {
    draft.values.append(&mut later.values);
    draft.doubts.take_doubts(&mut later.doubts);
    draft.answers = later.answers;
}
