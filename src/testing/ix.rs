//! The rows that test a solution to IX.
//!
//! Only the counts by remainder matter, so most rows are one stone away from the other winner.

use super::{Random, Row, Shape, Suite, edge_values, every_row};
use crate::Winner;
use crate::ix::counts::{Counts, count};
use crate::ix::{self, JUDGE_LIMITS};

pub const SUITE: Suite =
    Suite { limits: JUDGE_LIMITS, winner, short_rows, shapes: SHAPES, rebalance: |_| () };

const MAX: i32 = JUDGE_LIMITS.max_value;

const SHAPES: &[Shape] = &[
    // A count that a narrow counter wraps to 0, with each parity of the multiples of 3.
    |length, _| in_order(round_count(length, 1, 0)),
    |length, _| in_order(round_count(length, 2, 0)),
    |length, _| in_order(round_count(length, 1, 1)),
    |length, _| in_order(round_count(length, 2, 1)),
    // Multiples of 3 past any counter's end, in both parities. The first and last stones decide.
    |length, _| in_order([length - 2, 1, 1]),
    |length, _| in_order([length - 3, 1, 2]),
    // Two large counts whose difference decides: counters that saturate.
    |length, _| in_order(close_counts(length, 1, 1)),
    |length, _| in_order(close_counts(length, 2, 3)),
    |length, random| disguised(close_counts(length, 2, 1), random),
    |length, random| disguised(close_counts(length, 1, 3), random),
];

fn winner(row: &[i32]) -> Winner {
    ix::winner(count(row).unwrap_or_default()).into()
}

fn short_rows(random: &mut Random) -> Vec<Row> {
    let mut rows = every_row(&[1, 2, 3], 5);
    for value in (4..=12).chain(edge_values(MAX)) {
        rows.extend([vec![value], vec![value, 1], vec![2, value], vec![1, 1, 1, value]]);
        rows.extend([vec![value, 2, 2, 3], vec![1, 2, 3, value]]);
    }
    for zeros in 0..6 {
        for ones in 0..9 {
            for twos in usize::from(zeros + ones == 0)..9 {
                rows.push(in_order([zeros, ones, twos]));
                rows.push(disguised([zeros, ones, twos], random));
            }
        }
    }
    // Every value once, in rows where one wrong remainder changes the winner.
    for (smallest, others) in [(1, &[][..]), (2, &[]), (3, &[1, 2, 3])] {
        rows.push((smallest..=MAX).step_by(3).chain(others.iter().copied()).collect());
    }
    rows
}

/// As many stones of `remainder` as the largest power of two that fits, one or two of the other
/// remainder, and multiples of 3 whose count has the given parity.
fn round_count(length: usize, remainder: usize, parity: usize) -> Counts {
    let mut counts = [0; 3];
    counts[remainder] = 1 << (length - 2).ilog2();
    let rest = length - counts[remainder];
    counts[3 - remainder] = 2 - (rest + parity) % 2;
    counts[0] = rest - counts[3 - remainder];
    counts
}

/// One multiple of 3, and the rest split so that `remainder` is ahead by `gap` or one more.
fn close_counts(length: usize, remainder: usize, gap: usize) -> Counts {
    let fewer = (length - 1 - gap) / 2;
    let mut counts = [1, fewer, fewer];
    counts[remainder] = length - 1 - fewer;
    counts
}

fn in_order([zeros, ones, twos]: Counts) -> Row {
    [vec![3; zeros], vec![1; ones], vec![2; twos]].concat()
}

/// Random values with these remainders, in random order.
fn disguised(counts: Counts, random: &mut Random) -> Row {
    let mut row = in_order(counts);
    row.iter_mut().for_each(|stone| *stone += 3 * random.between(0, (MAX - *stone) / 3));
    random.shuffle(&mut row);
    row
}
