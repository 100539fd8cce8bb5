//! Counting stones by remainder, four at a time and with no division.

use crate::stones::MAX_VALUE;
use wide::{i32x4, u32x4};

/// How many stones have remainder 0, 1 and 2.
pub(crate) type Counts = [usize; 3];

/// Never negative: -1 counts as 2.
pub(crate) fn remainder_of(stone: i32) -> usize {
    stone.rem_euclid(3) as usize
}

/// 3 · INVERSE = 1 modulo 2^32, so (3k + r) · INVERSE = k + r · INVERSE. While k is small, the
/// product's top two bits tell the remainder:
///
/// ```text
/// r = 0: from 0x0000_0000, bits 00     r = 2: from 0x5555_5556, bits 01
/// r = 1: from 0xAAAA_AAAB, bits 1x
/// ```
const INVERSE: u32 = 0xAAAA_AAAB;

/// Adding MAX_VALUE makes a stone non-negative and its remainder one more.
const SHIFTED_MAX: u32 = 2 * MAX_VALUE as u32;
const _: () = assert!(MAX_VALUE % 3 == 1 && INVERSE.wrapping_mul(2) + SHIFTED_MAX / 3 < 1 << 31);

/// `None` if a stone is out of range.
pub(crate) fn count(stones: &[i32]) -> Option<Counts> {
    let (groups, rest) = stones.as_chunks::<16>();
    let mut counts = if groups.is_empty() { [0; 3] } else { count_groups(groups)? };
    for &stone in rest {
        if stone.unsigned_abs() > MAX_VALUE as u32 {
            return None;
        }
        counts[remainder_of(stone)] += 1;
    }
    Some(counts)
}

fn count_groups(groups: &[[i32; 16]]) -> Option<Counts> {
    const CONSTANTS: [i32x4; 3] =
        [i32x4::splat(MAX_VALUE), i32x4::splat(INVERSE as i32), i32x4::splat(1 << 30)];
    // Hidden from the optimiser, or V8 would rebuild these vectors on each pass of the loop.
    let [shift, inverse, second_bit] = std::hint::black_box(CONSTANTS);
    let mut largest = u32x4::ZERO;
    // A lane that passes a test holds -1, so these count downwards.
    let [mut zeros, mut ones] = [i32x4::ZERO; 2];
    let mut step = |quad: [i32; 4]| {
        let shifted = i32x4::from_array(quad) + shift;
        let product = shifted * inverse;
        largest = largest.max(shifted.cast_unsigned());
        zeros += product >> 31;
        ones += product.simd_gt(second_bit);
    };
    for group in groups {
        let (quads, _) = group.as_chunks::<4>();
        step(quads[0]);
        step(quads[1]);
        step(quads[2]);
        step(quads[3]);
    }
    let [zeros, ones] = [zeros, ones].map(|lanes| -lanes.reduce_add() as usize);
    let in_range = largest.reduce_max() <= SHIFTED_MAX;
    in_range.then(|| [zeros, ones, 16 * groups.len() - zeros - ones])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_plainly(stones: &[i32]) -> Counts {
        [0, 1, 2].map(|wanted| stones.iter().filter(|stone| stone.rem_euclid(3) == wanted).count())
    }

    #[test]
    fn every_length_around_the_vector_matches_plain_counting() {
        let mut random = fastrand::Rng::with_seed(9);
        let ranges =
            [-MAX_VALUE..=MAX_VALUE, -MAX_VALUE..=3 - MAX_VALUE, MAX_VALUE - 3..=MAX_VALUE, -3..=3];
        for length in (0..70).chain(4_090..4_115) {
            for range in &ranges {
                let stones: Vec<_> = (0..length).map(|_| random.i32(range.clone())).collect();
                assert_eq!(count(&stones), Some(count_plainly(&stones)));
            }
        }
    }

    #[test]
    fn a_stone_out_of_range_is_refused_in_every_lane() {
        for index in 0..35 {
            for bad in [MAX_VALUE + 1, -MAX_VALUE - 1, i32::MIN, i32::MAX] {
                let mut stones = [0; 35];
                stones[index] = bad;
                assert_eq!(count(&stones), None);
            }
        }
    }
}
