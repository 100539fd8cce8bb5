//! Reads stones as people paste and save them. Each number in a text is a stone, is set aside for
//! a reason that a person would agree with, or raises a doubt or a refusal.
//!
//! Each layer uses only those before it in this list. All share `words`, the vocabulary.
//! - `source`: bytes to plain text, with its long runs of numbers read ahead
//! - `tokens`: plain text to numbers, words and marks
//! - `report`: refusals and notes
//! - `cells`: a row of cells to stones
//! - `lists` and `lines`: where the rows stand, in brackets or in lines and tables
//! - `statement`: what the text says of itself, such as its outputs and its game

mod case;
mod cells;
mod lines;
mod lists;
mod report;
mod source;
mod statement;
mod tokens;
mod words;

pub use case::{Case, Claim};
#[cfg(feature = "wasm")]
pub(crate) use source::decode::{check_size, decode};

// Each layer imports these as `crate::text::*`.
use crate::{Error, ErrorCode, Stones};
use cells::{number::*, reader::*, *};
use report::{problem::*, *};
use source::{Source, runs::*};
use tokens::{answers::*, piece::*, *};
use words::*;

/// Reads every case in a text or a file: a list, code, a problem statement, JSON, CSV and more.
///
/// ```
/// use stone_games::{Claim, ErrorCode, parse_cases};
///
/// let case = parse_cases("assert stoneGameIX([2, 1]) == True")?.remove(0);
/// assert_eq!(case.stones.as_slice(), [2, 1]);
/// assert_eq!((case.game, case.claimed), (Some("IX"), Some(Claim::AliceWins(true))));
/// assert!(parse_cases("q, 2, 3, 7")?[0].notes[0].doubt);
///
/// let error = parse_cases("[1] * 50000").unwrap_err();
/// assert_eq!((error.code(), error.column()), (ErrorCode::Syntax, Some(5)));
/// # Ok::<(), stone_games::Error>(())
/// ```
pub fn parse_cases(input: impl AsRef<[u8]>) -> Result<Vec<Case>, Error> {
    let bytes = input.as_ref();
    source::decode::check_size(bytes.len())?;
    if let Some(values) = source::fast::read_bare_list(bytes) {
        return Ok(vec![Case::new(values, 1)]);
    }
    let text = &*source::decode::decode(bytes)?;
    let source = Source::new(text, find_runs(text.as_bytes()));
    let cases = read_source(&source);
    // A run that was not taken as stones may have hidden what matters, such as a table's columns.
    let is_too_large = cases.as_ref().is_err_and(|it| it.problem.0 == ErrorCode::TooLarge);
    if is_too_large || source.runs.iter().all(|run| run.is_taken.get()) {
        return cases.map_err(|refusal| refusal.into_error(&source));
    }
    let in_full = Source::new(text, Vec::new());
    read_source(&in_full).map_err(|refusal| refusal.into_error(&in_full))
}

/// Reads the stones of a text's only case. This drops the notes, doubts included, so a program that
/// reads for a person should call [`parse_cases`] and show them.
pub fn parse_stones(input: impl AsRef<[u8]>) -> Result<Stones, Error> {
    let mut cases = parse_cases(input)?;
    if let Some(second) = cases.get(1) {
        let problem = format!("the text holds {} cases: keep one, or read them all", cases.len());
        return Err(Error::in_text(ErrorCode::SeveralCases, second.line, 1, &problem));
    }
    Ok(cases.pop().map(|case| case.stones).unwrap_or_default())
}

fn read_source<'a>(source: &'a Source) -> Read<'a, Vec<Case>> {
    let (mentions, mut cases) = (statement::mentions::Mentions::find(source.original), Vec::new());
    for (input, output) in statement::sections(&source.text) {
        let mut reader = read_input(input, &source.runs)?;
        if reader.drafts.is_empty() {
            refuse_if(input.len() == source.text.len(), NO_TEXT, head(input, 0))?;
            return Err(Refusal { unfinished: true, ..ONLY_LABEL.at(end_of(input)) });
        }
        statement::add_answers(&mut reader.drafts, output);
        for draft in reader.drafts {
            refuse_if(cases.len() == MAX_CASES, TOO_MANY_CASES, head(draft.place, 0))?;
            let mut notes = reader.notes.clone();
            notes.extend(&draft.doubts);
            cases.push(Case {
                notes: notes.write(source),
                claimed: draft.answers.first.filter(|_| !draft.answers.is_unclear),
                game: mentions.game_at(offset(source.original, source.original_of(draft.place))),
                max_take: draft.max_take.or(mentions.max_take),
                ..Case::new(draft.values, source.locate(draft.place).0)
            });
        }
    }
    Ok(cases)
}

fn read_input<'a>(input: &'a str, runs: &'a [Run]) -> Read<'a, Reader<'a>> {
    let table = lines::table::Table::find(input);
    // Once a table's column is chosen, lists in its other columns do not matter.
    let seeks_lists = has_byte(input, b"([{}])") && table.as_ref().is_none_or(|it| !it.is_clear);
    let new_reader = || Reader { runs, ..Reader::default() };
    let lists = if seeks_lists { lists::read(input, new_reader())? } else { new_reader() };
    if lists.drafts.is_empty() { lines::read(input, table, new_reader()) } else { Ok(lists) }
}
