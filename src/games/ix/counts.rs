//! Counting stones by remainder, four at a time and with no division.

use crate::stones::MAX_VALUE;
use wide::u32x4;

/// How many stones have remainder 0, 1 and 2.
pub(crate) type Counts = [usize; 3];

/// Never negative: -1 counts as 2.
pub(crate) fn remainder(stone: i32) -> usize {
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

/// `None` if a stone is out of range. At most 2^32 stones.
pub(crate) fn count(stones: &[i32]) -> Option<Counts> {
    let (groups, rest) = stones.as_chunks::<16>();
    let mut counts = if groups.is_empty() { [0; 3] } else { count_groups(groups)? };
    for &stone in rest {
        if stone.unsigned_abs() > MAX_VALUE as u32 {
            return None;
        }
        counts[remainder(stone)] += 1;
    }
    Some(counts)
}

fn count_groups(groups: &[[i32; 16]]) -> Option<Counts> {
    let [mut largest, mut top_set, mut either_set] = [u32x4::ZERO; 3];
    let mut step = |[a, b, c, d]: [i32; 4]| {
        let shifted =
            u32x4::from_array([a as u32, b as u32, c as u32, d as u32]) + MAX_VALUE as u32;
        let top_bits = (shifted * u32x4::splat(INVERSE)) >> 30_u32;
        largest = largest.max(shifted);
        top_set += top_bits >> 1_u32;
        either_set += top_bits.min(u32x4::ONE);
    };
    for group in groups {
        let (quads, _) = group.as_chunks::<4>();
        step(quads[0]);
        step(quads[1]);
        step(quads[2]);
        step(quads[3]);
    }
    let total = |lanes: u32x4| lanes.to_array().iter().sum::<u32>() as usize;
    let (top_set, either_set) = (total(top_set), total(either_set));
    let in_range = largest.to_array().iter().all(|&lane| lane <= SHIFTED_MAX);
    in_range.then(|| [top_set, either_set - top_set, 16 * groups.len() - either_set])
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
