//! One cell to one stone, exactly: no floating point.

use crate::stones::MAX_VALUE;
use crate::text::prelude::*;
use fold::in_radix;

pub const MISSING_VALUE: &str = "stands for a missing value: fill it in or remove it";
const PADDED: &str = "starts with a zero, so it could be octal or the end of a number such as \
                      1,000: write 1000, or drop the zero";
const POINT_OR_THOUSANDS: &str = "could hold a decimal or a thousands mark: write it with neither";
const IN_BRACKETS: &str = "could be an accountant's negative: write a minus sign, or no brackets";
const UNEVEN: &str =
    "is separated unlike the other stones: use one separator, and none in a number";
const LEFT_OUT: &str = "stands for stones that are not shown: write out each stone";

/// Where a number stands, which decides what it may look like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// In a list, where `1L` is a typed literal and not a litre.
    Code,
    Plain,
    /// In quotes, where `1,234` is one number.
    Quoted,
}

pub fn read<'a>(cell: &'a str, setting: Setting, notes: &mut Notes<'a>) -> Read<'a, i32> {
    // The usual stone needs no folding.
    if let (sign, digits @ [b'1'..=b'9', ..]) = split_sign(cell.as_bytes())
        && digits.len() < 10
        && digits.iter().all(u8::is_ascii_digit)
    {
        return Ok(sign as i32
            * digits.iter().fold(0, |value, digit| value * 10 + i32::from(digit - b'0')));
    }
    // Tabs and line ends become spaces.
    let folded: Vec<u8> = fold::folded(cell).map(|byte| byte.max(b' ')).collect();
    let (sign, unsigned) = split_sign(folded.trim_ascii());
    let size = match unsigned {
        [b'0', b'x' | b'X', digits @ ..] => in_radix(digits, 16).map(Ok),
        [b'0', b'o', digits @ ..] => in_radix(digits, 8).map(Ok),
        [b'0', b'b', digits @ ..] => in_radix(digits, 2).map(Ok),
        _ => decimal(unsigned, cell, setting, notes),
    };
    let size = size.ok_or_else(|| not_a_number(cell, &folded))??;
    let problem = "is outside -1000000000 to 1000000000";
    refuse_if(size > MAX_VALUE as u64, Refusal::new(ErrorCode::OutOfRange, cell, problem))?;
    Ok(sign as i32 * size as i32)
}

/// A number that could count something.
pub fn count(cell: &str) -> Option<usize> {
    read(cell, Setting::Plain, &mut Notes::default()).ok()?.try_into().ok()
}

fn split_sign(text: &[u8]) -> (i64, &[u8]) {
    match text {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        _ => (1, text),
    }
}

fn take_digits<'t>(text: &mut &'t [u8]) -> &'t [u8] {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    text.split_off(..length).unwrap_or_default()
}

/// The size of a decimal number, or `None` if `text` is none.
fn decimal<'a>(
    text: &[u8],
    cell: &'a str,
    setting: Setting,
    notes: &mut Notes<'a>,
) -> Option<Read<'a, u64>> {
    let mut rest = text;
    let mut digits = take_digits(&mut rest).to_vec();
    let (is_code, may_group) =
        (setting == Setting::Code, matches!(digits.len(), 1..=3) && text[0] != b'0');
    // The marks between groups of three digits.
    let mut marks = Vec::new();
    while let [mark @ (b'_' | b'\'' | b' ' | b',' | b'.'), tail @ ..] = rest {
        let mut tail = tail;
        let group = take_digits(&mut tail);
        let is_alike = marks.first().is_none_or(|first| first == mark);
        let is_fraction = matches!(tail, [b'e' | b'E' | b'f', ..]);
        match mark {
            b'_' if is_code && !digits.is_empty() && !group.is_empty() => {}
            // In a list, `1 234` is a missing comma.
            b' ' if is_code => break,
            _ if may_group && group.len() == 3 && is_alike && !is_fraction => marks.push(*mark),
            _ => break,
        }
        digits.extend_from_slice(group);
        rest = tail;
    }
    let (whole_digits, is_bare, mut exponent) = (digits.len(), rest.is_empty() || is_code, 0);
    if let [point @ (b'.' | b','), tail @ ..] = rest
        && !marks.contains(point)
    {
        rest = tail;
        digits.extend_from_slice(take_digits(&mut rest));
    }
    if let [b'e' | b'E', tail @ ..] = rest {
        let sign;
        (sign, rest) = split_sign(tail);
        exponent = sign * in_radix(take_digits(&mut rest), 10)? as i64;
    }
    let is_typed = is_code && TYPE_SUFFIXES.has(str::from_utf8(rest).ok()?);
    (!digits.is_empty() && (rest.is_empty() || is_typed)).then_some(())?;

    let length = digits.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1);
    let zeros = whole_digits as i64 + exponent - length as i64;
    if !marks.is_empty() {
        // `100,200,300` may be three stones.
        notes.doubt_if(matches!(marks[..], [b',' | b' ', _, ..]), &guess::THOUSANDS, cell);
    }
    Some(if whole_digits > 1 && digits[0] == b'0' {
        Err(Refusal::ambiguous(cell, PADDED))
    } else if is_bare && (marks == b"." || marks == b"," && setting != Setting::Quoted) {
        Err(Refusal::ambiguous(cell, POINT_OR_THOUSANDS))
    } else if zeros < 0 && length > 0 {
        Err(Refusal::new(ErrorCode::NotAnInteger, cell, "is not a whole number"))
    } else {
        let value = in_radix(&digits[..length], 10).unwrap_or(0);
        Ok(value.saturating_mul(10_u64.pow(zeros.clamp(0, 10) as u32)))
    })
}

/// Names the likeliest cause.
fn not_a_number<'a>(cell: &'a str, folded: &[u8]) -> Refusal<'a> {
    let is_only = |marks: &[u8]| folded.iter().all(|b| b.is_ascii_digit() || marks.contains(b));
    let has_pair = |pair: &[u8]| folded.windows(2).any(|window| window == pair);
    let problem = match folded {
        [] => "a stone is missing: fill in the empty cell or remove it",
        [b'(', b'0'..=b'9', .., b')'] => return Refusal::ambiguous(cell, IN_BRACKETS),
        [b'0'..=b'9', ..] if is_only(b" -") && has_pair(b"- ") => {
            "is a sum or a range: write out each stone"
        }
        [b'0'..=b'9', ..] if is_only(b" -") && folded.contains(&b' ') => {
            return Refusal::ambiguous(cell, UNEVEN);
        }
        _ if is_missing_value(cell) => MISSING_VALUE,
        _ if folded.contains(&ELLIPSIS) || has_pair(b"..") => LEFT_OUT,
        [b'"' | b'\'', ..] => "opens a quote that is not closed",
        [b'0'..=b'9', .., b'0'..=b'9'] if is_only(b"-+*/:^. ") => {
            "is a date or a sum: write each stone"
        }
        _ => "is not a number: write each stone in digits, and nothing else",
    };
    let unfinished = match split_sign(folded).1 {
        [] if cell.is_empty() => false,
        [] | b"." | [b'"' | b'\'', ..] | b"0x" => true,
        [b'0'..=b'9', .., b'e' | b'E' | b'_' | b'+' | b'-'] => {
            is_only(b"._eE+-") && !is_only(b"+-")
        }
        _ => false,
    };
    Refusal::syntax(cell, problem).unfinished_if(unfinished)
}
