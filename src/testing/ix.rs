//! The rows that test a solution to IX.
//!
//! Only the counts by remainder matter, so most rows are one stone away from the other winner.

use super::{Random, Shape, Sink, Suite, every_row, is_edge, write_runs};
use crate::Winner;
use crate::ix::counts::{Counts, count};
use crate::ix::{self, JUDGE_LIMITS};

pub const SUITE: Suite =
    Suite { limits: JUDGE_LIMITS, winner, short_rows, shapes: SHAPES, rebalance: |_| false };

const MAX: i32 = JUDGE_LIMITS.max_value;

const SHAPES: &[Shape] = &[
    // A count that a narrow counter wraps to 0, with each parity of the multiples of 3.
    |row, _| round_count(row, 1, 0),
    |row, _| round_count(row, 2, 0),
    |row, _| round_count(row, 1, 1),
    |row, _| round_count(row, 2, 1),
    // Multiples of 3 past any counter's end, in both parities. The first and last stones decide.
    |row, _| in_order(row, [row.len() - 2, 1, 1]),
    |row, _| in_order(row, [row.len() - 3, 1, 2]),
    // Two large counts whose difference decides: counters that saturate.
    |row, _| close_counts(row, 1, 1),
    |row, _| close_counts(row, 2, 3),
    |row, random| {
        close_counts(row, 2, 1);
        disguise(row, random);
    },
    |row, random| {
        close_counts(row, 1, 3);
        disguise(row, random);
    },
];

fn winner(row: &[i32]) -> Winner {
    ix::winner(count(row).unwrap_or_default()).into()
}

fn short_rows(random: &mut Random, add: Sink) {
    every_row(&[1, 2, 3], 5, add);
    for value in (4..MAX + 1).filter(|&value| value <= 12 || is_edge(value)) {
        add(&[value]);
        add(&[value, 1]);
        add(&[2, value]);
        add(&[1, 1, 1, value]);
        add(&[value, 2, 2, 3]);
        add(&[1, 2, 3, value]);
    }
    // Every mix of up to 7 stones of each remainder.
    for mix in 1..8 * 8 * 8 {
        let [zeros, ones, twos] = [mix / 64, mix / 8 % 8, mix % 8];
        let mut row = vec![0; zeros + ones + twos];
        in_order(&mut row, [zeros, ones, twos]);
        add(&row);
        disguise(&mut row, random);
        add(&row);
    }
    // Every value, in rows where one wrong remainder changes the winner.
    for remainder in 0..3 {
        let mut row = vec![0; (MAX - remainder) as usize / 3 + 1];
        row.iter_mut().zip(0..).for_each(|(stone, index)| *stone = remainder + 3 * index);
        if remainder == 0 {
            row[0] = 3;
            row.extend_from_slice(&[1, 2]);
        }
        add(&row);
    }
}

/// As many stones of `remainder` as the largest power of two that fits, one or two of the other
/// remainder, and multiples of 3 whose count has the given parity.
fn round_count(row: &mut [i32], remainder: usize, parity: usize) {
    let many = 1 << (row.len() - 2).ilog2();
    let few = 2 - (row.len() - many + parity) % 2;
    let mut counts = [row.len() - many - few, few, few];
    counts[remainder] = many;
    in_order(row, counts);
}

/// One multiple of 3, and the rest split so that `remainder` is ahead by `gap` or one more.
fn close_counts(row: &mut [i32], remainder: usize, gap: usize) {
    let fewer = (row.len() - 1 - gap) / 2;
    let mut counts = [1, fewer, fewer];
    counts[remainder] = row.len() - 1 - fewer;
    in_order(row, counts);
}

fn in_order(row: &mut [i32], [zeros, ones, twos]: Counts) {
    write_runs(row, &[(&[3], zeros), (&[1], ones), (&[2], twos)]);
}

/// Random values with the same remainders, in random order.
fn disguise(row: &mut [i32], random: &mut Random) {
    row.iter_mut().for_each(|stone| *stone += 3 * random.between(0, (MAX - *stone) / 3));
    random.shuffle(row);
}
