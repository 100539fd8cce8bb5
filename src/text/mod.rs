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
    pub use super::cells::number::{self, Setting};
    pub use super::cells::{Cell, Cells, Row, Separator, check_length, fast};
    pub use super::report::{Notes, Read, Refusal, guess};
    pub use super::scan::Kind::{self, End, Mark, Number, Quoted, Word};
    pub use super::scan::fold::{self, ELLIPSIS, SYMBOL};
    pub use super::scan::{Token, Tokens, is_letter, piece::*, skip, skip::*};
    pub use super::words::*;
    pub use crate::ErrorCode;
}

use crate::{Error, Stones};
use prelude::*;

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
        return Ok(vec![Case {
            stones: Stones::new(values)?,
            line: 1,
            notes: Vec::new(),
            claimed: None,
            game: None,
            max_take: None,
        }]);
    }
    let text = &*scan::decode::decode(bytes)?;
    let mut places = report::Places::new(text);
    let mentions = statement::Mentions::find(text);
    let mut cases = Vec::new();
    for section in statement::sections(text, mentions.may_have_label) {
        let mut notes = Notes::default();
        let mut drafts = read_input(section.input, text, &mut notes)
            .map_err(|refusal| refusal.into_error(&mut places))?;
        section.add_claims(&mut drafts);
        for draft in drafts {
            check_case_count(cases.len(), draft.place)
                .map_err(|refusal| refusal.into_error(&mut places))?;
            cases.push(Case {
                stones: Stones::new(draft.values)?,
                line: places.locate(draft.place).0,
                notes: notes.write(&draft.doubts, &mut places),
                claimed: draft.claimed,
                game: draft.game.or_else(|| mentions.game_at(offset(text, draft.place))),
                max_take: draft.max_take.or(mentions.max_take()),
            });
        }
    }
    Ok(cases)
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

/// Finds at least one case in `input`, which is a piece of `text`.
fn read_input<'a>(input: &'a str, text: &str, notes: &mut Notes<'a>) -> Read<'a, Drafts<'a>> {
    let layout = lines::Layout::find(input);
    // Once a table's column is chosen, lists in its other columns do not matter.
    let is_table = layout.table.as_ref().is_some_and(|table| table.is_clear());
    let (mut drafts, cause) =
        if is_table { Default::default() } else { lists::read(input, notes)? };
    if drafts.is_empty() {
        *notes = Notes::default();
        drafts = layout.read(input, notes).map_err(|refusal| cause.unwrap_or(refusal))?;
    }
    if !drafts.is_empty() {
        return Ok(drafts);
    }
    let problem = "there are no stones: write whole numbers, such as 1, 2, 3, 7";
    if input.len() < text.len() {
        return Err(Refusal::syntax(end_of(input), problem).unfinished_if(true));
    }
    Err(Refusal::new(ErrorCode::EmptyInput, start_of(input), problem))
}
