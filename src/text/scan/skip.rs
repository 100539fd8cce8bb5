//! Passes over a long text, 64 bytes at a time. Nearly all of it is digits and separators.

use wide::u8x16;

/// The marks of a list that may be wrapped over several lines.
pub const WRAPPED: [u8; 3] = *b",\n\r";

pub const DIGITS: &[u8] = b"0123456789";

/// How many bytes at the start are digits, minus signs, spaces or `marks`.
#[inline(never)]
fn plain_length(bytes: &[u8], marks: [u8; 3]) -> usize {
    let lanes = marks.map(u8x16::splat);
    let mut length = 0;
    for [a, b, c, d] in bytes.as_chunks().0.as_chunks().0 {
        if !(plain(a, lanes) & plain(b, lanes) & plain(c, lanes) & plain(d, lanes)).all() {
            break;
        }
        length += 64;
    }
    let is_plain = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'-' | b' ') || marks.contains(byte);
    length + bytes[length..].iter().take_while(is_plain).count()
}

#[inline(always)]
fn plain(chunk: &[u8; 16], [a, b, c]: [u8x16; 3]) -> u8x16 {
    let lane = u8x16::from_array(*chunk);
    let digits = (lane - u8x16::splat(b'0')).simd_lt(u8x16::splat(10));
    let usual = lane.simd_eq(u8x16::splat(b'-')) | lane.simd_eq(u8x16::splat(b' '));
    digits | usual | lane.simd_eq(a) | lane.simd_eq(b) | lane.simd_eq(c)
}

/// Where the gap before the last number of a plain run starts. That number may go on past the
/// run, as 2 does in `1, 2.5`.
pub fn last_gap(bytes: &[u8], marks: [u8; 3]) -> usize {
    let run = &bytes[..plain_length(bytes, marks)];
    let last_digit = run.iter().rposition(u8::is_ascii_digit).unwrap_or(0);
    let gap = run[..last_digit].iter().rposition(|byte| !byte.is_ascii_digit()).unwrap_or(0);
    gap - usize::from(gap > 0 && run[gap] == b'-')
}

/// The index of each byte that is no part of a plain list.
pub fn unusual_bytes(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let mut next = 0;
    std::iter::from_fn(move || {
        if bytes.get(next)?.is_ascii_digit() {
            next += plain_length(&bytes[next..], WRAPPED);
        }
        next += 1;
        (next <= bytes.len()).then_some(next - 1)
    })
}
