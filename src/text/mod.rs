//! Reads stones as people paste and save them. What a person could read otherwise gets a note or
//! an error.
//!
//! | Layer | Modules |
//! |---|---|
//! | Bytes to tokens | `decode`, `fold`, `tokens` |
//! | Where the stones are | `sections`; then `lists`, `group` and `candidates`, or `table`, `plain` and `lines` |
//! | What they are | `row`, `number` |
//! | All at once, for a clean list | `fast` |

mod candidates;
mod case;
mod decode;
mod fast;
mod fold;
mod group;
mod lines;
mod lists;
mod number;
mod piece;
mod plain;
mod report;
mod row;
mod sections;
mod table;
mod tokens;
mod words;

#[cfg(feature = "wasm")]
pub(crate) use decode::{check_size, decode};

pub use case::{Case, Claim};

use crate::stones::MAX_STONES;
use crate::{Error, ErrorCode, Stones};
use piece::{end_of, head, offset, start_of, tail};
use report::{Fault, Guesses, Outcome, line_ends};
use table::Table;

const MAX_CASES: usize = 100_000;

/// Reads every case in a text or a file: a list, code, a problem statement, JSON, CSV and more.
///
/// ```
/// use stone_games::{ErrorCode, parse_cases};
///
/// let cases = parse_cases("id,value\n1,5\n2,-3")?;
/// assert_eq!(cases[0].stones.as_slice(), [5, -3]);
/// assert_eq!(cases[0].notes[0].message, "\"value\" is the column that was read.");
///
/// let error = parse_cases("[1] * 50000").unwrap_err();
/// assert_eq!((error.code(), error.column()), (ErrorCode::Syntax, Some(5)));
/// # Ok::<(), stone_games::Error>(())
/// ```
pub fn parse_cases(input: impl AsRef<[u8]>) -> Result<Vec<Case>, Error> {
    let bytes = input.as_ref();
    decode::check_size(bytes.len())?;
    match fast::read(bytes) {
        Some(values) if values.len() > MAX_STONES => {
            Err(Error::in_text(ErrorCode::TooLarge, 1, 1, row::TOO_MANY))
        }
        Some(values) => Ok(vec![Case::new(Stones::new(values)?, 1, Vec::new())]),
        None => read_any_form(bytes),
    }
}

/// Reads the stones of a text's only case.
///
/// This drops the notes on what was assumed. A program that reads for a person should call
/// [`parse_cases`] and show them.
///
/// ```
/// let stones = stone_games::parse_stones("Input: stoneValue = [1,2,3,7]")?;
/// assert_eq!(stones.as_slice(), [1, 2, 3, 7]);
/// # Ok::<(), stone_games::Error>(())
/// ```
pub fn parse_stones(input: impl AsRef<[u8]>) -> Result<Stones, Error> {
    let mut cases = parse_cases(input)?;
    if let Some(second) = cases.get(1) {
        let problem = format!("the text holds {} cases: keep one, or read them all", cases.len());
        return Err(Error::in_text(ErrorCode::SeveralCases, second.line, 1, &problem));
    }
    Ok(cases.pop().map(|case| case.stones).unwrap_or_default())
}

/// A case before its line is counted.
struct Found<'a> {
    place: &'a str,
    values: Vec<i32>,
}

fn read_any_form(bytes: &[u8]) -> Result<Vec<Case>, Error> {
    let text = &*decode::decode(bytes)?;
    let mut cases = Vec::new();
    // Each stretch of text is counted once, however many cases there are.
    let (mut line, mut counted) = (1, 0);
    for section in sections::sections(text) {
        let (found, guesses) = read_section(section, text).map_err(|f| f.into_error(text))?;
        let notes = guesses.notes();
        for Found { place, values } in found {
            check_case_count(cases.len(), place).map_err(|fault| fault.into_error(text))?;
            let start = offset(text, place);
            line += line_ends(tail(head(text, start), counted));
            counted = start;
            cases.push(Case::new(Stones::new(values)?, line, notes.clone()));
        }
    }
    Ok(cases)
}

/// Finds at least one case.
fn read_section<'a>(section: &'a str, text: &str) -> Outcome<'a, (Vec<Found<'a>>, Guesses<'a>)> {
    let mut guesses = Guesses::default();
    let found = if group::has_list(section) {
        lists::read(section, &mut guesses).or_else(|fault| {
            // The brackets may be in a table's title or other columns.
            guesses = Guesses::default();
            Table::find(section).and_then(|table| table.read(&mut guesses).ok()).ok_or(fault)
        })?
    } else if let Some(table) = Table::find(section) {
        table.read(&mut guesses)?
    } else {
        plain::read(section, &mut guesses)?
    };
    if !found.is_empty() {
        return Ok((found, guesses));
    }
    let last_line = lines::Lines::new(section).last();
    let awaits_stones = last_line.map_or(section.len() < text.len(), |line| line.awaits_value());
    let is_empty = last_line.is_none() && !awaits_stones;
    let code = if is_empty { ErrorCode::EmptyInput } else { ErrorCode::Syntax };
    let place = if awaits_stones { end_of(section) } else { start_of(section) };
    let problem = "there are no stones: write whole numbers, such as 1, 2, 3, 7";
    Err(Fault::new(code, place, problem).unfinished_if(awaits_stones))
}

/// Refuses the case at `place` if `count` are there already.
fn check_case_count(count: usize, place: &str) -> Outcome<'_, ()> {
    if count < MAX_CASES {
        return Ok(());
    }
    Err(Fault::new(ErrorCode::TooLarge, place, "is one case too many: the limit is 100000"))
}
