//! Bytes to text.

use super::fast::unusual_bytes;
use crate::{Error, ErrorCode};
use std::borrow::Cow;

pub(crate) const MAX_BYTES: usize = 100_000_000;

/// Zip (xlsx, ods, docx), PDF and RTF. Other binary files give themselves away by control bytes.
const SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"];

/// Windows-1252 from 0x80 to 0x9F. Every other byte is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

pub(crate) fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Error::new(ErrorCode::TooLarge, "the text is over 100 MB: split it into parts".into()))
}

/// The text of a file, without its byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(bytes.len())?;
    if SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(binary_file());
    }
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8_or_windows_1252(rest),
        // Digits in UTF-16 have a zero byte, whose place tells the order when no mark does.
        _ => match unusual_bytes(bytes).find(|&index| bytes[index] == 0) {
            None => utf8_or_windows_1252(bytes),
            Some(_) if !is_mostly_utf16(bytes) => return Err(binary_file()),
            Some(zero) if zero % 2 == 1 => utf16(bytes, u16::from_le_bytes).into(),
            Some(_) => utf16(bytes, u16::from_be_bytes).into(),
        },
    };
    let is_control = |index| matches!(text.as_bytes()[index], 0..=8 | 0x0E..=0x19 | 0x1C..=0x1F);
    if unusual_bytes(text.as_bytes()).any(is_control) {
        return Err(binary_file());
    }
    Ok(text)
}

fn binary_file() -> Error {
    let problem = "this is a workbook or another binary file: save it as CSV or plain text";
    Error::new(ErrorCode::Syntax, problem.into())
}

fn is_mostly_utf16(bytes: &[u8]) -> bool {
    let zeros = bytes.iter().filter(|&&byte| byte == 0).count();
    bytes.len().is_multiple_of(2) && zeros * 4 > bytes.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(decoded.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    // Half a character may be half of the last stone's last digit.
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

fn utf8_or_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for &byte in bytes {
        let special = byte.checked_sub(0x80).and_then(|i| WINDOWS_1252.chars().nth(i.into()));
        text.push(special.unwrap_or(byte.into()));
    }
    text.into()
}
