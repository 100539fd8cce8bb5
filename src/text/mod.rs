//! Reads stones as people paste and save them. Each number in a text is a stone, is set aside for
//! a reason that a person would agree with, or raises a doubt or a refusal.
//!
//! Each layer uses only those above it here. All share `words`, the vocabulary.
//!
//! | Layer | Its job |
//! |---|---|
//! | `scan` | Bytes to tokens |
//! | `report` | Refusals and notes, and their places in the text |
//! | `cells` | Tokens to a row of stones |
//! | `lists`, `lines` | Where the rows stand: in brackets, or in lines and tables |
//! | `statement` | What the text says of itself: its inputs and outputs, and its game |

mod case;
mod cells;
mod lines;
mod lists;
mod report;
mod scan;
mod statement;
mod words;

pub use case::{Case, Claim};
#[cfg(feature = "wasm")]
pub(crate) use scan::decode::{check_size, decode};

/// The names that the layers share.
mod prelude {
    pub use super::case::{Claim, Draft, Drafts, check_case_count};
    pub use super::cells::{Cell, Cells, Separator, fast, number, number::Setting, row::*};
    pub use super::report::{Notes, Read, Refusal, guess, refuse_if};
    pub use super::scan::Kind::{End, Mark, Number, Quoted, Word};
    pub use super::scan::fold::{self, ELLIPSIS, SYMBOL};
    pub use super::scan::{Token, Tokens, piece::*, skip::*};
    pub use {super::words::*, crate::ErrorCode};
}

use crate::{Error, Stones};
use prelude::*;
use report::Places;

/// Reads every case in a text or a file: a list, code, a problem statement, JSON, CSV and more.
///
/// ```
/// use stone_games::{Claim, ErrorCode, parse_cases};
///
/// let cases = parse_cases("id,value\n1,5\n2,-3")?;
/// assert_eq!(cases[0].stones.as_slice(), [5, -3]);
/// assert_eq!(cases[0].notes[0].message, "\"value\" is the column that was read.");
///
/// let case = parse_cases("assert stoneGameIX([2, 1]) == True")?.remove(0);
/// assert_eq!((case.game, case.claimed), (Some("IX"), Some(Claim::AliceWins(true))));
/// assert!(parse_cases("q, 2, 3, 7")?[0].notes[0].doubt);
///
/// let error = parse_cases("[1] * 50000").unwrap_err();
/// assert_eq!((error.code(), error.column()), (ErrorCode::Syntax, Some(5)));
/// # Ok::<(), stone_games::Error>(())
/// ```
pub fn parse_cases(input: impl AsRef<[u8]>) -> Result<Vec<Case>, Error> {
    let bytes = input.as_ref();
    scan::decode::check_size(bytes.len())?;
    if let Some(values) = fast::read_bare_list(bytes) {
        return Ok(vec![Case::new(values, 1)]);
    }
    let text = &*scan::decode::decode(bytes)?;
    let mut places = Places::new(text);
    read_text(text, &mut places).map_err(|refusal| refusal.into_error(&mut places))
}

/// Reads the stones of a text's only case.
///
/// This drops the notes, doubts included. A program that reads for a person should call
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

fn read_text<'a>(text: &'a str, places: &mut Places) -> Read<'a, Vec<Case>> {
    let mentions = statement::Mentions::find(text);
    let mut cases = Vec::new();
    for (input, output) in statement::sections(text, mentions.may_have_label) {
        let (mut drafts, notes) = read_input(input, input.len() < text.len())?;
        statement::add_answers(&mut drafts, output);
        for draft in drafts {
            check_case_count(cases.len(), draft.place)?;
            cases.push(Case {
                notes: notes.write(&draft.doubts, places),
                claimed: draft.answers.sole(),
                game: mentions.game_at(offset(text, draft.place)),
                max_take: draft.max_take.or(mentions.max_take.flatten()),
                ..Case::new(draft.values, places.locate(draft.place).0)
            });
        }
    }
    Ok(cases)
}

/// Finds at least one case.
fn read_input(input: &str, follows_label: bool) -> Read<'_, (Drafts<'_>, Notes<'_>)> {
    let layout = lines::Layout::find(input);
    // Once a table's column is chosen, lists in its other columns do not matter.
    let lists = if layout.is_clear_table() { Default::default() } else { lists::find(input)? };
    let cause = lists.computed;
    let (drafts, notes) = match lists.into_cases()? {
        (drafts, _) if drafts.is_empty() => {
            layout.read(input).map_err(|own| cause.unwrap_or(own))?
        }
        found => found,
    };
    let code = if follows_label { ErrorCode::Syntax } else { ErrorCode::EmptyInput };
    let place = if follows_label { end_of(input) } else { start_of(input) };
    let problem = "there are no stones: write whole numbers, such as 1, 2, 3, 7";
    refuse_if(drafts.is_empty(), Refusal::new(code, place, problem).unfinished_if(follows_label))?;
    Ok((drafts, notes))
}
