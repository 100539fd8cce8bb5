//! The fast path for a run of plain numbers, such as `1,-2,3`, `1, -2, 3` or a stone a line.
//!
//! It stops before anything else. Reading cell by cell is its plain twin, and goes on from there.

use crate::stones::{MAX_STONES, MAX_VALUE};
use wide::bytemuck::cast;
use wide::{i8x16, i16x8, i32x4, u8x16, u16x8, u64x2};

/// A block has a bit of a `u64` for each byte.
const BLOCK: usize = 64;
/// Bytes kept before a block, for a number that starts in the one before.
const BEHIND: usize = 16;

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

/// The stones of a text that is one list of plain numbers, such as `[1,-2,3]`, and nothing else.
pub fn read_bare_list(text: &[u8]) -> Option<Vec<i32>> {
    let inside = text.trim_ascii_end().strip_prefix(b"[")?.strip_suffix(b"]")?;
    let mut values = Vec::new();
    let length = read_run(inside, b", ", &mut values);
    (length > 0 && length == inside.len() && values.len() <= MAX_STONES).then_some(values)
}

/// Appends the numbers at the start of `text` while one of `separators` follows each in the same
/// way. Returns where the last one ends. Past the limit on stones it stops, with a few too many.
#[inline(never)]
pub fn read_run(text: &[u8], separators: &[u8], values: &mut Vec<i32>) -> usize {
    let Some(mut grammar) = Grammar::of_first_gap(text, separators) else { return 0 };
    values.reserve((text.len() / 2).min(MAX_STONES.saturating_sub(values.len())) + BLOCK);
    let (first, mut count, mut length) = (values.len(), values.len(), 0);
    // The last number is ended by a separator that is not in the text.
    for start in (0..=text.len()).step_by(BLOCK) {
        let padded;
        let whole = text.get(start.wrapping_sub(BEHIND)..).and_then(<[u8]>::first_chunk);
        let window = if let Some(window) = whole {
            window
        } else {
            padded = pad(text, start, grammar.separator);
            &padded
        };
        if values.len() < count + BLOCK {
            // Room is cleared in step with the run, which may be a small part of the text.
            let spare = values.capacity().saturating_sub(count + BLOCK);
            values.resize(count + BLOCK + (count - first).min(spare), 0);
        }
        let (ends, is_whole_block) = grammar.ends_of_numbers(window);
        let Some(()) = read_block(window, ends, &mut values[count..]) else { break };
        count += ends.count_ones() as usize;
        length = ends.checked_ilog2().map_or(length, |last| start + last as usize);
        if !is_whole_block || count > MAX_STONES {
            break;
        }
    }
    values.truncate(count);
    length
}

/// Fails if a number is out of range.
#[inline(always)]
fn read_block(window: &Window, mut ends: u64, room: &mut [i32]) -> Option<()> {
    let mut groups = room.as_chunks_mut().0.iter_mut();
    while ends != 0 {
        *groups.next()? = four_numbers(window, &mut ends)?.to_array();
    }
    Some(())
}

/// The window at either end of the text, with `filler` for what lies outside it.
fn pad(text: &[u8], start: usize, filler: u8) -> Window {
    let mut window = [filler; BEHIND + BLOCK];
    let present = &text[start.saturating_sub(BEHIND)..text.len().min(start + BLOCK)];
    window[BEHIND.saturating_sub(start)..][..present.len()].copy_from_slice(present);
    window
}

/// Checks `-?(0|[1-9][0-9]*)` and a gap, over and over, a block at a time. A gap is the separator
/// and then any blanks, which are spaces and `line_feed`.
#[derive(Default)]
struct Grammar {
    separator: u8,
    line_feed: u8,
    /// Whether each separator must have a blank after it. `1,234, 5,678` mixes both kinds of
    /// gap, and earns a note.
    is_spaced: bool,
    /// The masks of the block before, whose top bits are shifted into this one.
    earlier: [u64; 4],
}

impl Grammar {
    fn of_first_gap(text: &[u8], separators: &[u8]) -> Option<Self> {
        let gap = text.iter().take(BEHIND).position(|&b| b != b'-' && !b.is_ascii_digit())?;
        let separator = Some(text[gap]).filter(|byte| gap > 0 && separators.contains(byte))?;
        // An empty line in a column may set a total apart, so it ends the run.
        let line_feed = if separator == b'\n' { b' ' } else { b'\n' };
        let is_spaced = text.get(gap + 1).is_some_and(|&next| next == b' ' || next == line_feed);
        Some(Self { separator, line_feed, is_spaced, ..Self::default() })
    }

    /// A bit for the byte after each number, up to the first byte that is out of place, and
    /// whether there is no such byte.
    #[inline(always)]
    fn ends_of_numbers(&mut self, window: &Window) -> (u64, bool) {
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
        let (separator, line_feed) = (splat(self.separator), splat(self.line_feed));
        let separators = mask!(|lane| lane.simd_eq(separator));
        let blanks = mask!(|lane| lane.simd_eq(splat(b' ')) | lane.simd_eq(line_feed));

        let after = |mask: u64, before: &mut u64| mask << 1 | std::mem::replace(before, mask) >> 63;
        let after_digit = after(digits, &mut self.earlier[0]);
        let ends = after_digit & !digits;
        let strangers = !(digits | signs | separators | blanks);
        let stray_gaps = ends & !separators | separators & !(ends | blanks);
        let after_separator = after(separators & !blanks, &mut self.earlier[1]);
        let uneven_gaps = after_separator & if self.is_spaced { !blanks } else { blanks };
        let lone_signs = after(signs, &mut self.earlier[2]) & !digits;
        let padded_numbers = digits & after(zeros & !after_digit, &mut self.earlier[3]);
        let misplaced = strangers | stray_gaps | uneven_gaps | lone_signs | padded_numbers;
        (ends & !misplaced & misplaced.wrapping_sub(1), misplaced == 0)
    }
}

/// Takes the next four of `ends` and gives the numbers that end there, unless one is out of range.
/// When `ends` runs out, the other lanes hold nothing of use.
#[inline(always)]
fn four_numbers(window: &Window, ends: &mut u64) -> Option<i32x4> {
    let (a, b, c, d) = (take_lowest(ends), take_lowest(ends), take_lowest(ends), take_lowest(ends));
    let (mut value, mut negative, goes_on) = last_digits(window, [a + 8, b + 8, c + 8, d + 8]);
    if goes_on.any() {
        let (high, high_negative, high_goes_on) = last_digits(window, [a, b, c, d]);
        value += (high & goes_on).min(TOO_HIGH) * JOIN_EIGHTS;
        negative |= high_negative & goes_on;
        if (value.simd_gt(LARGEST) | high_goes_on & goes_on).any() {
            return None;
        }
    }
    Some((value ^ negative) - negative)
}

#[inline(always)]
fn take_lowest(bits: &mut u64) -> usize {
    let lowest = bits.trailing_zeros() as usize % BLOCK;
    *bits &= bits.wrapping_sub(1);
    lowest
}

/// For each of four runs of eight bytes: the value of the digits that end it, whether a minus sign
/// stands before them, and whether all eight are digits. A flag is a lane of all ones.
#[inline(always)]
fn last_digits(window: &Window, [a, b, c, d]: [usize; 4]) -> (i32x4, i32x4, i32x4) {
    let (left, right) = (halves(window, a, b), halves(window, c, d));
    let is_zero = |left, right| cast::<_, i32x4>(narrow(left, right)).simd_eq(i32x4::ZERO);
    (narrow(left.0, right.0).dot(JOIN_FOURS), !is_zero(left.1, right.1), is_zero(left.2, right.2))
}

/// For each half of two runs: its four digits' value, its minus sign, and its other bytes.
#[inline(always)]
fn halves(window: &Window, a: usize, b: usize) -> (i32x4, i32x4, i32x4) {
    let run = |at: usize| window[at..].first_chunk::<8>().map_or(0, |run| cast(*run));
    let bytes: i8x16 = cast(u64x2::from_array([run(a), run(b)]));
    // Spread each byte that is no digit over those before it, which belong to other numbers.
    let mut others: u64x2 =
        cast(bytes.simd_lt(i8x16::splat(b'0' as i8)) | bytes.simd_gt(i8x16::splat(b'9' as i8)));
    others |= others >> 8;
    others |= others >> 16;
    others |= others >> 32;
    let sign = cast::<_, u64x2>(bytes.simd_eq(i8x16::splat(b'-' as i8))) & !(others >> 8_u32);
    let digits: u16x8 = cast(cast::<_, u64x2>(bytes & i8x16::splat(15)) & !others);
    let pairs: i16x8 = cast((digits * JOIN_DIGITS) >> 8);
    (pairs.dot(JOIN_PAIRS), cast(sign), cast(others))
}

#[inline(always)]
fn narrow(left: i32x4, right: i32x4) -> i16x8 {
    i16x8::from_i32x8_saturate(cast([left, right]))
}
