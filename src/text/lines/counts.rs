//! Rows to cases: accounts for the numbers that may count the stones, the cases or the lines.

use super::line::{Line, Shape};
use super::rows::Rows;
use crate::text::prelude::*;

pub fn into_cases<'a>(
    mut rows: Rows<'a>,
    model: &Line<'a>,
    notes: &mut Notes<'a>,
) -> Read<'a, Drafts<'a>> {
    let mut drafts = std::mem::take(&mut rows.drafts);
    let (first, is_labelled) = (drafts[0].place, !model.label.is_empty());
    // `q, 2, 3` may start with a typo, and `Quiz 1` may be just a title.
    let is_in_list = is_labelled && after(model.trimmed, model.label).starts_with(", ");
    let is_title = model.shape == Shape::Value && !model.word_before_number.is_empty();
    if drafts.len() == 1
        && (may_be_typo(model.label) || is_in_list || is_title)
        && !STONES.names(model.label)
    {
        drafts[0].doubts.add(
            if is_title { guess::NUMBERED_LABEL } else { guess::DOUBTFUL_LABEL },
            if is_title { model.trimmed } else { model.label },
        );
    }
    let starts_with_count =
        |draft: &Draft| draft.values.first() == Some(&(draft.values.len() as i32 - 1));
    // pandas prints a Series as an index and a value a line, above its type.
    let is_series = rows
        .footer
        .is_some_and(|line| line.cells(Separator::Space).any(|cell| cell.text == "dtype:"));
    let counts_from = |start| {
        (start..)
            .zip(&drafts)
            .all(|(index, draft)| matches!(draft.values[..], [first, _, ..] if first == index))
    };
    let has_index = drafts.len() > 1 && (counts_from(0) || counts_from(1));
    let are_pairs = drafts.iter().all(|draft| draft.values.len() == 2);
    // In `Pupil 1,5,6` above `Pupil 2,7,8`, the first numbers belong to the labels.
    if is_series && are_pairs || has_index && !model.word_before_number.is_empty() {
        notes.add(guess::INDEX, first);
        for draft in &mut drafts {
            draft.values.remove(0);
            draft.doubts = Notes::default();
        }
        rows.are_cases = !are_pairs;
    }
    if !rows.are_cases {
        let is_contest = drafts.len() > 2 && contest_start(&drafts) == Some(1);
        let (column, last) = (join(&mut drafts), rows.last_row);
        note_possible_total(column, Some(last.body).filter(|_| last.follows_empty_line));
        let is_bare = rows.header.is_none() && !is_labelled && !last.follows_empty_line;
        if is_bare && (is_contest || column.values.len() > 2 && starts_with_count(column)) {
            column.doubts.add(guess::POSSIBLE_COUNT, first);
        }
        return Ok(drafts);
    }
    // `4` or `4 3` above four stones.
    let counts_next = |pair: &[Draft]| {
        pair[0].values.len() < pair[1].values.len().min(3)
            && pair[0].values.first() == Some(&(pair[1].values.len() as i32))
    };
    if is_labelled || drafts[0].claimed.is_some() || drafts.len() == 1 {
        // A count has no label and no answer. But `Name;1;2;3` may head the rows below it.
        if drafts.len() > 1 && (IDS.has(model.label) || NUMBERED.has(model.label)) {
            drafts[0].doubts.add(guess::POSSIBLE_COUNT, first);
        }
    } else if let Some(start) = contest_start(&drafts) {
        notes.add(guess::COUNT, first);
        let mut lines = 0..;
        drafts.retain(|_| lines.next().is_some_and(|line| line > start && line % 2 != start));
    } else if drafts[0].values.len() == 1
        || drafts.iter().all(starts_with_count)
        || drafts.windows(2).any(counts_next)
    {
        notes.add(guess::POSSIBLE_COUNTS, first);
    } else if drafts.len() > 2 && has_index {
        notes.add(guess::POSSIBLE_INDEX, first);
    }
    if drafts.len() > 1 {
        notes.add(guess::CASE_PER_LINE, drafts[0].place);
    }
    check_commas(&rows, &drafts)?;
    rows.row.note_thousands(&drafts[0].values, notes);
    Ok(drafts)
}

/// In a contest's layout whose counts all fit, the line of the first n: 1 below t, or else 0.
fn contest_start(drafts: &[Draft]) -> Option<usize> {
    let start = drafts.len() % 2;
    let fits = |pair: &[Draft]| pair[0].values == [pair[1].values.len() as i32];
    let has_t = drafts[0].values == [drafts.len() as i32 / 2];
    ((start == 0 || has_t) && drafts[start..].chunks(2).all(fits)).then_some(start)
}

/// Refuses lines that may be a column of numbers with thousands marks or decimal commas.
fn check_commas<'a>(rows: &Rows<'a>, drafts: &[Draft<'a>]) -> Read<'a, ()> {
    let has_commas = drafts.len() > 1 && drafts.iter().any(|draft| has_byte(draft.place, b","));
    let is_like_column =
        has_commas || drafts.len() > 1 && drafts.iter().any(|draft| draft.values.len() == 1);
    let may_be_decimals = rows.header.is_some()
        && has_commas
        && drafts.iter().all(|draft| draft.values.len() <= 2 && draft.claimed.is_none());
    let decimal = drafts
        .iter()
        .find(|draft| may_be_decimals && draft.values.len() == 2)
        .map(|draft| draft.place);
    let thousands =
        rows.row.possible_thousands().filter(|_| rows.row.is_uneven() || is_like_column);
    let problem =
        "could be one stone or two: drop any decimal or thousands marks, or put each case in [ ]";
    thousands.or(decimal).map_or(Ok(()), |pair| Err(Refusal::ambiguous(pair, problem)))
}

/// Makes one case of all the drafts.
pub fn join<'a, 'd>(drafts: &'d mut Drafts<'a>) -> &'d mut Draft<'a> {
    for draft in drafts.split_off(1) {
        drafts[0].append(draft);
    }
    &mut drafts[0]
}

/// `closing_cell` is the last stone of the column, if it stands apart from the others.
pub fn note_possible_total<'a>(column: &mut Draft<'a>, closing_cell: Option<&'a str>) {
    if let (Some(cell), Some((&last, others @ [_, _, ..]))) =
        (closing_cell, column.values.split_last())
        && others.iter().map(|&value| i64::from(value)).sum::<i64>() == i64::from(last)
    {
        column.doubts.add(guess::POSSIBLE_TOTAL, cell);
    }
}
