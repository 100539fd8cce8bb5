//! One cell to one stone, exactly: no floating point.

use crate::stones::MAX_VALUE;
use crate::text::*;

impl<'a> Reader<'a> {
    /// `in_code` is for a list, where `1L` is a typed literal and not a litre.
    pub fn stone(&mut self, cell: &'a str, in_code: bool) -> Read<'a, i32> {
        let (sign, unsigned) = split_sign(unquoted(cell));
        let size = match unsigned.as_bytes() {
            [b'0', b'x' | b'X', digits @ ..] => in_radix(digits, 16),
            [b'0', b'o', digits @ ..] => in_radix(digits, 8),
            [b'0', b'b', digits @ ..] => in_radix(digits, 2),
            all @ [b'1'..=b'9', ..] if all.iter().all(u8::is_ascii_digit) => in_radix(all, 10),
            _ => self.decimal(cell, in_code)?,
        };
        let size = size.ok_or_else(|| not_a_number(unquoted(cell)))?;
        refuse_if(size > MAX_VALUE.into(), OUT_OF_RANGE, unquoted(cell))?;
        Ok((sign * size) as i32)
    }

    /// The size of a decimal number, if the cell is one.
    fn decimal(&mut self, cell: &'a str, in_code: bool) -> Read<'a, Option<i64>> {
        let (text, is_bare) = (unquoted(cell), unquoted(cell) == cell);
        let parts = split_decimal(split_sign(text).1, in_code && is_bare);
        let Some((whole, fraction, exponent)) = parts else { return Ok(None) };
        refuse_if(matches!(whole.as_bytes(), [b'0', _, ..]), PADDED, text)?;
        let mark = whole.bytes().find(|byte| !byte.is_ascii_digit());
        if let Some(mark) = mark.filter(|&mark| mark != b'_' || !in_code) {
            let has_one_mark = whole.len() <= "999,999".len();
            // A spreadsheet quotes `1,234` to keep it one number.
            let may_be_decimal = has_one_mark && (mark == b'.' || mark == b',' && is_bare);
            refuse_if(may_be_decimal && text.ends_with(whole), DECIMAL_OR_THOUSANDS, text)?;
            // `100,200,300` may be three stones.
            self.note(guess::THOUSANDS, text, !has_one_mark && b", ".contains(&mark));
        }
        let digits = whole.bytes().filter(u8::is_ascii_digit).chain(fraction.bytes());
        let digits: Vec<_> = digits.collect();
        let Some(last) = digits.iter().rposition(|&it| it != b'0') else { return Ok(Some(0)) };
        let zeros = exponent + (digits.len() - 1 - last) as i64 - fraction.len() as i64;
        refuse_if(zeros < 0, FRACTION, text)?;
        let scale = 10_i64.pow(zeros.min(10) as u32);
        Ok(in_radix(&digits[..=last], 10).map(|size| size.saturating_mul(scale)))
    }
}

/// The whole part, the fraction and the exponent of a number such as `1,234.50e2`.
fn split_decimal(text: &str, in_code: bool) -> Option<(&str, &str, i64)> {
    let mut rest = skip(text, |byte| byte.is_ascii_digit() || in_code && byte == b'_');
    let may_group = matches!(offset(text, rest), 1..=3) && !text.starts_with('0');
    // In a list, `1 234` is a missing comma.
    let mark = rest.bytes().next().filter(|&b| b"_',.".contains(&b) || b == b' ' && !in_code);
    while let Some(after) = mark.filter(|_| may_group).and_then(|mark| after_group(rest, mark)) {
        rest = after;
    }
    let (whole, mut fraction, mut exponent) = (before(text, rest), "", 0);
    if strip(rest, b".,").is_some() && !has_byte(whole, &rest.as_bytes()[..1]) {
        (fraction, rest) = split_digits(tail(rest, 1));
    }
    if let Some((sign, unsigned)) = strip(rest, b"eE").map(split_sign) {
        let (digits, after) = split_digits(unsigned);
        (exponent, rest) = (sign * in_radix(digits.as_bytes(), 10)?, after);
    }
    let is_all_read = rest.is_empty() || in_code && TYPE_SUFFIXES.has(rest);
    (is_number(text) && is_all_read).then_some((whole, fraction, exponent))
}

/// Whether it is written as a number with thousands marks, and is short enough for a stone.
pub fn is_grouped(text: &str) -> bool {
    let parts = split_decimal(split_sign(text).1, false);
    parts.is_some_and(|(whole, ..)| has_byte(whole, b", ") && whole.len() <= "1,000,000,000".len())
}

/// Skips a thousands mark and three digits. In `1.234e3` and `1.234f` they are a fraction.
fn after_group(text: &str, mark: u8) -> Option<&str> {
    let (digits, rest) = split_digits(strip(text, &[mark])?);
    (digits.len() == 3 && strip(rest, b"eEf").is_none()).then_some(rest)
}

fn split_sign(text: &str) -> (i64, &str) {
    (if text.starts_with('-') { -1 } else { 1 }, strip(text, b"+-").unwrap_or(text))
}

/// The value of some digits. It saturates far above any stone and any count of digits.
fn in_radix(digits: &[u8], radix: u32) -> Option<i64> {
    let mut value = None;
    for &byte in digits.iter().filter(|&&byte| byte != b'_') {
        let digit = char::from(byte).to_digit(radix)?;
        value = Some((value.unwrap_or(0) * i64::from(radix) + i64::from(digit)).min(1 << 40));
    }
    value
}

/// Names the likeliest cause.
fn not_a_number(text: &str) -> Refusal<'_> {
    let is_only = |marks: &[u8]| text.bytes().all(|b| b.is_ascii_digit() || marks.contains(&b));
    let problem = match text.as_bytes() {
        [] => return EMPTY_CELL.at(text),
        [b'(', b'0'..=b'9', .., b')'] => IN_BRACKETS,
        [b'0'..=b'9', ..] if is_only(b" -") && has_pair(text, b"- ") => SUM_OR_RANGE,
        _ if is_number(text) && is_only(b" \t\n-") && has_byte(text, b" \t\n") => UNEVEN,
        _ if is_missing_value(text) => MISSING_VALUE,
        _ if has_pair(text, b"..") => LEFT_OUT,
        [b'"' | b'\'', ..] => return Refusal { unfinished: true, ..OPEN_QUOTE.at(text) },
        [b'0'..=b'9', .., b'0'..=b'9'] if is_only(b"-+*/:^. ") => DATE_OR_SUM,
        _ => NOT_A_NUMBER,
    };
    let with_digit = String::from(split_sign(text).1) + "1";
    let unfinished = text == "0x" || split_decimal(&with_digit, true).is_some();
    Refusal { unfinished, ..problem.at(text) }
}

/// The first stones that may be one number, as `1,234` or `1 234` may. A gap that can be no
/// thousands mark, as in `1,23`, shows that the others are none.
pub fn possible_number<'a>(rows: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // A space after a comma surely parts two stones.
    let split_row = |row| cells(row, if has_byte(row, b",") { b' ' } else { b',' });
    let parts = rows.into_iter().flat_map(split_row);
    let mut joined = parts.map(|part| part.trim_matches(',')).filter(|part| has_byte(part, b", "));
    joined.next().filter(|first| is_grouped(first) && joined.all(is_grouped))
}

/// Few would take `100,200,300` for one number, but many would take `1,234` so.
pub fn is_usual_number(text: &str) -> bool {
    let (first, groups) = split_digits(split_sign(text).1);
    first.len() < 3 && groups.starts_with(',') && groups.len() <= ",234,567".len()
}
