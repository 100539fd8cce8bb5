//! The fast path for a clean list, such as `[1,-2,3]`, `1, -2, 3` or a stone a line.
//!
//! It gives up on anything else, and on anything that would earn a note. The general reader is its
//! plain twin.

use crate::stones::{MAX_STONES, MAX_VALUE};
use wide::bytemuck::cast;
use wide::{i8x16, i16x8, i32x4, u8x16, u16x8, u64x2};

/// A block has a bit of a `u64` for each byte.
const BLOCK: usize = 64;
/// Bytes kept before a block, for a number that starts in the one before.
const BEHIND: usize = 16;

/// One of these stands between all the stones. They are tried in order.
const GAPS: [&[u8]; 6] = [b", ", b",", b" ", b"\r\n", b"\n", b"\t"];

// Multipliers that join neighbours. As constants, because a build that is optimised for size would
// fill them in a loop at every use.
const JOIN_DIGITS: u16x8 = u16x8::from_array([(10 << 8) + 1; 8]);
const JOIN_PAIRS: i16x8 = i16x8::from_array([100, 1, 100, 1, 100, 1, 100, 1]);
const JOIN_FOURS: i16x8 = i16x8::from_array([10_000, 1, 10_000, 1, 10_000, 1, 10_000, 1]);
const JOIN_EIGHTS: i32x4 = i32x4::from_array([100_000_000; 4]);

/// This many hundred millions are out of range, but do not overflow.
const TOO_HIGH: i32x4 = i32x4::from_array([11; 4]);
const LARGEST: i32x4 = i32x4::from_array([MAX_VALUE; 4]);

type Window = [u8; BEHIND + BLOCK];

/// The stones of a clean list. Past the limit it stops, with a few more than the limit.
#[inline(never)]
pub(super) fn read(text: &[u8]) -> Option<Vec<i32>> {
    let (body, is_bracketed) = match text.trim_ascii_end() {
        [b'[', body @ .., b']'] => (body, true),
        body => (body, false),
    };
    let first_gap = body.iter().take(BEHIND).position(|&b| b != b'-' && !b.is_ascii_digit())?;
    let gap = GAPS.into_iter().find(|gap| body[first_gap..].starts_with(gap))?;

    let mut values = vec![0; (body.len() / 2).min(MAX_STONES) + BLOCK];
    let mut count = 0;
    let mut grammar = Grammar::new(gap);
    // The last number is ended by a gap that is not in the text.
    for start in (0..=body.len()).step_by(BLOCK) {
        let padded;
        let whole = body.get(start.wrapping_sub(BEHIND)..).and_then(<[u8]>::first_chunk);
        let window = if let Some(window) = whole {
            window
        } else {
            padded = pad(body, start, gap[0]);
            &padded
        };
        let wanted = u64::MAX >> (BLOCK - 1).saturating_sub(body.len() - start);
        let mut ends = grammar.ends_of_numbers(window, wanted)?;
        let mut next = count;
        count += ends.count_ones() as usize;
        while ends != 0 {
            *values.get_mut(next..)?.first_chunk_mut()? =
                four_numbers(window, &mut ends)?.to_array();
            next += 4;
        }
        if count > MAX_STONES {
            break;
        }
    }
    values.truncate(count);
    let could_be_thousands = values[1..].iter().all(|value| (100..1000).contains(value));
    (is_bracketed || !could_be_thousands).then_some(values)
}

/// The window at either end of the text, with `filler` for what lies outside it.
fn pad(body: &[u8], start: usize, filler: u8) -> Window {
    let mut window = [filler; BEHIND + BLOCK];
    let present = &body[start.saturating_sub(BEHIND)..body.len().min(start + BLOCK)];
    window[BEHIND.saturating_sub(start)..][..present.len()].copy_from_slice(present);
    window
}

/// Checks `-?(0|[1-9][0-9]*)` and the gap, over and over, a block at a time.
struct Grammar<'a> {
    gap: &'a [u8],
    /// The masks of the block before, whose top bits are shifted into this one.
    digits: u64,
    leading_zeros: u64,
    gap_starts: u64,
    gap_ends: u64,
}

impl<'a> Grammar<'a> {
    fn new(gap: &'a [u8]) -> Self {
        // The text starts as if after a gap.
        Self { gap, digits: 0, leading_zeros: 0, gap_starts: 0, gap_ends: u64::MAX }
    }

    /// A bit for the byte after each number, or `None` if one of the `wanted` bytes is out of place.
    fn ends_of_numbers(&mut self, window: &Window, wanted: u64) -> Option<u64> {
        let (lanes, _) = window.as_chunks::<16>();
        let [a, b, c, d] = [lanes[1], lanes[2], lanes[3], lanes[4]].map(u8x16::from_array);
        // A macro, because a closure would not be inlined in a build that is optimised for size.
        macro_rules! mask {
            (|$lane:ident| $test:expr) => {
                mask!($lane, a, $test)
                    | mask!($lane, b, $test) << 16
                    | mask!($lane, c, $test) << 32
                    | mask!($lane, d, $test) << 48
            };
            ($lane:ident, $value:ident, $test:expr) => {{
                let $lane = $value;
                u64::from($test.to_bitmask())
            }};
        }
        let splat = u8x16::splat;
        let digits = mask!(|lane| (lane - splat(b'0')).simd_lt(splat(10)));
        let zeros = mask!(|lane| lane.simd_eq(splat(b'0')));
        let signs = mask!(|lane| lane.simd_eq(splat(b'-')));
        let (first, last) = (splat(self.gap[0]), splat(self.gap[self.gap.len() - 1]));
        let gap_starts = mask!(|lane| lane.simd_eq(first));
        let is_pair = self.gap.len() == 2;
        let gap_ends = if is_pair { mask!(|lane| lane.simd_eq(last)) } else { gap_starts };

        let after = |mask: u64, before: &mut u64| mask << 1 | std::mem::replace(before, mask) >> 63;
        let after_digit = after(digits, &mut self.digits);
        let after_gap_start = after(gap_starts, &mut self.gap_starts);
        let strangers = !(digits | signs | gap_starts | gap_ends);
        let stray_gaps = gap_starts ^ (after_digit & !digits);
        let broken_gaps = if is_pair { gap_ends ^ after_gap_start } else { 0 };
        let stray_signs = signs & !after(gap_ends, &mut self.gap_ends);
        let padded_numbers = digits & after(zeros & !after_digit, &mut self.leading_zeros);
        let faults = strangers | stray_gaps | broken_gaps | stray_signs | padded_numbers;
        (faults & wanted == 0).then_some(gap_starts & wanted)
    }
}

/// Takes the next four of `ends` and gives the numbers that end there, unless one is out of range.
/// When `ends` runs out, the other lanes hold nothing of use.
#[inline(always)]
fn four_numbers(window: &Window, ends: &mut u64) -> Option<i32x4> {
    let (a, b, c, d) = (take_lowest(ends), take_lowest(ends), take_lowest(ends), take_lowest(ends));
    let mut number = Digits::at(window, [a + 8, b + 8, c + 8, d + 8]);
    if number.goes_on.any() {
        let high = Digits::at(window, [a, b, c, d]);
        let hundred_millions = high.value & number.goes_on;
        number.value += hundred_millions.min(TOO_HIGH) * JOIN_EIGHTS;
        number.negative |= high.negative & number.goes_on;
        if (number.value.simd_gt(LARGEST) | high.goes_on & number.goes_on).any() {
            return None;
        }
    }
    Some((number.value ^ number.negative) - number.negative)
}

#[inline(always)]
fn take_lowest(bits: &mut u64) -> usize {
    let lowest = bits.trailing_zeros() as usize % BLOCK;
    *bits &= bits.wrapping_sub(1);
    lowest
}

/// The digits that end each of four runs of eight bytes. A flag is a lane of all ones.
struct Digits {
    value: i32x4,
    negative: i32x4,
    /// All eight bytes are digits.
    goes_on: i32x4,
}

impl Digits {
    #[inline(always)]
    fn at(window: &Window, [a, b, c, d]: [usize; 4]) -> Self {
        let (left, right) = (Self::halves(window, a, b), Self::halves(window, c, d));
        let eights = narrow(left.0, right.0).dot(JOIN_FOURS);
        let is_zero = |left, right| cast::<_, i32x4>(narrow(left, right)).simd_eq(i32x4::ZERO);
        Self {
            value: eights,
            negative: !is_zero(left.1, right.1),
            goes_on: is_zero(left.2, right.2),
        }
    }

    /// For each half of two runs: its four digits' value, its minus sign, and its other bytes.
    #[inline(always)]
    fn halves(window: &Window, a: usize, b: usize) -> (i32x4, i32x4, i32x4) {
        let run = |at: usize| window[at..].first_chunk::<8>().map_or(0, |run| cast(*run));
        let bytes: i8x16 = cast(u64x2::from_array([run(a), run(b)]));
        // Spread each byte that is no digit over those before it, which belong to other numbers.
        let mut others: u64x2 = cast(bytes.simd_lt(i8x16::splat(b'0' as i8)));
        others |= others >> 8;
        others |= others >> 16;
        others |= others >> 32;
        let sign = cast::<_, u64x2>(bytes.simd_eq(i8x16::splat(b'-' as i8))) & !(others >> 8_u32);
        let digits: u16x8 = cast(cast::<_, u64x2>(bytes & i8x16::splat(15)) & !others);
        let pairs: i16x8 = cast((digits * JOIN_DIGITS) >> 8);
        (pairs.dot(JOIN_PAIRS), cast(sign), cast(others))
    }
}

#[inline(always)]
fn narrow(left: i32x4, right: i32x4) -> i16x8 {
    i16x8::from_i32x8_saturate(cast([left, right]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stones;
    use crate::text::{Case, read_any_form};

    /// Whether the fast path took the text. If it did, the general reader must agree.
    fn is_taken(text: &[u8]) -> bool {
        let Some(values) = read(text) else { return false };
        let case = Case::new(Stones::new(values).unwrap(), 1, Vec::new());
        assert_eq!(read_any_form(text), Ok(vec![case]), "{}", text.escape_ascii());
        true
    }

    /// A clean list of exactly `length` bytes, or a little over if that is too short for one.
    fn clean_list(random: &mut fastrand::Rng, gap: &[u8], length: usize) -> Vec<u8> {
        let mut text = [b"-1000000000", gap, b"0", gap][2 * usize::from(length < 20)..].concat();
        while length.saturating_sub(text.len()) > 9 {
            let limit = 10_i32.pow(random.u32(..10));
            let next = [random.i32(-limit..=limit).to_string().as_bytes(), gap].concat();
            text.extend(
                next.iter().filter(|_| text.len() + next.len() < length).collect::<Vec<_>>(),
            );
        }
        text.extend(&b"918273645"[..length.saturating_sub(text.len()).max(1)]);
        text
    }

    #[test]
    fn a_clean_list_of_every_length_is_taken_and_read_as_the_general_reader_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for gap in GAPS {
            for length in 3..4 * BLOCK {
                let list = clean_list(&mut random, gap, length);
                assert!(is_taken(&[b"[", &list[..], b"]\n"].concat()), "{}", list.escape_ascii());
                assert!(is_taken(&list) || length < 20, "{}", list.escape_ascii());
            }
        }
    }

    #[test]
    fn a_wrong_byte_in_any_place_is_declined_or_read_as_the_general_reader_does() {
        let mut random = fastrand::Rng::with_seed(2);
        let mut taken = 0;
        for gap in GAPS {
            for length in [5, 63, 64, 65, 127, 128, 129, 200] {
                let list = clean_list(&mut random, gap, length);
                for (place, &byte) in
                    (0..length).flat_map(|p| b"09/:-, \r\n\t.]\xB1".iter().map(move |b| (p, b)))
                {
                    let mut text = list.clone();
                    text[place] = byte;
                    taken += usize::from(is_taken(&text));
                }
            }
        }
        assert!(taken > 1_000);
    }

    #[test]
    fn what_earns_a_note_or_an_error_is_declined() {
        for text in [
            "1,100",
            "1 999",
            "[1,1000000001]",
            "[1,4294967297]",
            "[1,10000000000000000]",
            "[1,01]",
            "[1,-]",
        ] {
            assert!(!is_taken(text.as_bytes()), "{text}");
        }
        assert!(
            ["1,99", "1,1000", "[1,100]", "100,-100"].map(str::as_bytes).into_iter().all(is_taken)
        );
    }
}
