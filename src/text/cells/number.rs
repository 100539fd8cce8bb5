//! One cell to one stone, exactly: no floating point.

use crate::stones::MAX_VALUE;
use crate::text::prelude::*;

pub const MISSING_VALUE: &str = "stands for a missing value: fill it in or remove it";

/// Digits saturate here, far above any stone and any count of digits.
const HUGE: u64 = 1 << 40;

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
    if let Some(value) = plain_integer(cell.as_bytes()) {
        return Ok(value);
    }
    // Tabs and line ends become spaces.
    let folded: Vec<u8> = fold::folded(cell).map(|byte| byte.max(b' ')).collect();
    let (sign, unsigned) = split_sign(folded.trim_ascii());
    let magnitude = match unsigned {
        [b'0', b'x' | b'X', digits @ ..] => in_radix(digits, 16),
        [b'0', b'o', digits @ ..] => in_radix(digits, 8),
        [b'0', b'b', digits @ ..] => in_radix(digits, 2),
        _ => match Decimal::split(unsigned, setting) {
            Some(decimal) => Some(decimal.magnitude(cell, setting, notes)?),
            None => None,
        },
    };
    match magnitude {
        Some(magnitude) if magnitude <= MAX_VALUE as u64 => Ok(sign as i32 * magnitude as i32),
        Some(_) => {
            let problem = "is outside -1000000000 to 1000000000";
            Err(Refusal::new(ErrorCode::OutOfRange, cell, problem))
        }
        None => Err(not_a_number(cell, &folded)),
    }
}

/// A number that could count something.
pub fn count(cell: &str) -> Option<usize> {
    read(cell, Setting::Plain, &mut Notes::default()).ok()?.try_into().ok()
}

/// The usual stone, which needs no folding.
fn plain_integer(cell: &[u8]) -> Option<i32> {
    let (sign, digits) = split_sign(cell);
    let plain = matches!(digits, [b'0'] | [b'1'..=b'9', ..]) && digits.len() <= 9;
    (plain && digits.iter().all(u8::is_ascii_digit)).then(|| sign as i32 * value(digits) as i32)
}

fn split_sign(text: &[u8]) -> (i64, &[u8]) {
    match text {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] => (1, rest),
        _ => (1, text),
    }
}

fn split_digits(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

fn value(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |value, digit| (value * 10 + u64::from(digit - b'0')).min(HUGE))
}

fn in_radix(digits: &[u8], radix: u32) -> Option<u64> {
    let mut value = None;
    for &byte in digits.iter().filter(|&&byte| byte != b'_') {
        let digit = char::from(byte).to_digit(radix)?;
        value = Some((value.unwrap_or(0) * u64::from(radix) + u64::from(digit)).min(HUGE));
    }
    value
}

/// A decimal number, taken apart.
struct Decimal {
    /// Those of the whole part, then those of the fraction.
    digits: Vec<u8>,
    whole_digits: usize,
    /// The mark between groups of three digits, and how often it stands.
    grouping: Option<(u8, usize)>,
    /// Whether nothing but the groups was written.
    bare: bool,
    exponent: i64,
}

impl Decimal {
    fn split(text: &[u8], setting: Setting) -> Option<Self> {
        let (head, mut rest) = split_digits(text);
        let mut digits = head.to_vec();
        let mut grouping = None;
        let may_group = matches!(head, [b'1'..=b'9', ..]) && head.len() <= 3;
        while let [mark @ (b'_' | b'\'' | b' ' | b',' | b'.'), tail @ ..] = rest {
            let (group, tail) = split_digits(tail);
            let (usual_mark, count) = grouping.unwrap_or((*mark, 0));
            let is_fraction = matches!(tail, [b'e' | b'E' | b'f', ..]);
            // In a list, `1 234` is a missing comma.
            let may_group = may_group && (*mark != b' ' || setting != Setting::Code);
            if *mark == b'_' && setting == Setting::Code && !head.is_empty() && !group.is_empty() {
                grouping = None;
            } else if may_group && group.len() == 3 && *mark == usual_mark && !is_fraction {
                grouping = Some((*mark, count + 1));
            } else {
                break;
            }
            digits.extend_from_slice(group);
            rest = tail;
        }
        let (whole_digits, bare) = (digits.len(), rest.is_empty());
        if let [point @ (b'.' | b','), tail @ ..] = rest
            && grouping.is_none_or(|(mark, _)| mark != *point)
        {
            let fraction;
            (fraction, rest) = split_digits(tail);
            digits.extend_from_slice(fraction);
        }
        let mut exponent = 0;
        if let [b'e' | b'E', tail @ ..] = rest {
            let (sign, tail) = split_sign(tail);
            let power;
            (power, rest) = split_digits(tail);
            power.first()?;
            exponent = sign * value(power) as i64;
        }
        let suffix = str::from_utf8(rest.strip_prefix(b"_").unwrap_or(rest)).ok()?;
        let typed = setting == Setting::Code && TYPE_SUFFIXES.has(suffix);
        (!digits.is_empty() && (rest.is_empty() || typed)).then_some(Self {
            digits,
            whole_digits,
            grouping,
            bare,
            exponent,
        })
    }

    fn magnitude<'a>(
        &self,
        cell: &'a str,
        setting: Setting,
        notes: &mut Notes<'a>,
    ) -> Read<'a, u64> {
        if self.whole_digits > 1 && self.digits[0] == b'0' {
            let problem = "starts with a zero, so it could be octal or the end of a number such \
                           as 1,000: write 1000, or drop the zero";
            return Err(Refusal::ambiguous(cell, problem));
        }
        if let Some((mark, count)) = self.grouping {
            let could_be_point = mark == b'.' || (mark == b',' && setting != Setting::Quoted);
            if could_be_point && count == 1 && (self.bare || setting == Setting::Code) {
                let problem =
                    "could hold a decimal mark or a thousands mark: write it with neither";
                return Err(Refusal::ambiguous(cell, problem));
            }
            notes.add(guess::THOUSANDS, cell);
        }
        let Some(last) = self.digits.iter().rposition(|&digit| digit != b'0') else {
            return Ok(0);
        };
        let zeros = self.whole_digits as i64 + self.exponent - (last as i64 + 1);
        if zeros < 0 {
            return Err(Refusal::new(ErrorCode::NotAnInteger, cell, "is not a whole number"));
        }
        Ok(value(&self.digits[..=last]).saturating_mul(10_u64.pow(zeros.min(10) as u32)))
    }
}

/// Names the likeliest cause.
fn not_a_number<'a>(cell: &'a str, folded: &[u8]) -> Refusal<'a> {
    let is_digit = u8::is_ascii_digit;
    let problem = match folded {
        [b'(', b'0'..=b'9', .., b')'] => {
            let problem = "could be an accountant's negative: write a minus sign, or no brackets";
            return Refusal::ambiguous(cell, problem);
        }
        [b'0'..=b'9', ..] if folded.contains(&b' ') && is_only(folded, b" -") => {
            if folded.windows(2).all(|pair| pair[0] != b'-' || is_digit(&pair[1])) {
                let problem = "is separated unlike the other stones: use one separator throughout, \
                               and none inside a number";
                return Refusal::ambiguous(cell, problem);
            }
            "is a sum or a range: write out each stone"
        }
        _ if is_missing_value(cell) => MISSING_VALUE,
        _ if folded.contains(&ELLIPSIS) || folded.windows(2).any(|pair| pair == b"..") => {
            "stands for stones that are not shown: write out each stone"
        }
        [b'"' | b'\'', ..] => "opens a quote that is not closed",
        [b'0'..=b'9', .., b'0'..=b'9'] if is_only(folded, b"-+*/:^. ") => {
            "is a date, a range or a sum: write out each stone"
        }
        _ => "is not a number: write each stone in digits, and nothing else",
    };
    let unfinished = match split_sign(folded).1 {
        [] | b"." | [b'"' | b'\'', ..] | b"0x" => true,
        [digits @ .., b'e' | b'E' | b'_'] | [digits @ .., b'e' | b'E', b'+' | b'-'] => {
            !digits.is_empty() && is_only(digits, b"._")
        }
        _ => false,
    };
    Refusal::syntax(cell, problem).unfinished_if(unfinished)
}

fn is_only(text: &[u8], marks: &[u8]) -> bool {
    text.iter().all(|byte| byte.is_ascii_digit() || marks.contains(byte))
}
