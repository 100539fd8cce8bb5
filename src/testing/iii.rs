//! The rows that test a solution to III.
//!
//! Only the winner is seen, so most rows are ties or within 1 of a tie: there any slip shows.

use super::{Random, Row, Shape, Suite, edge_values, every_row};
use crate::iii::{JUDGE_LIMITS, Position, sweep::Sweep};
use crate::{Stones, Winner};

pub const SUITE: Suite = Suite {
    limits: JUDGE_LIMITS,
    winner,
    short_rows,
    shapes: SHAPES,
    rebalance: |row| _ = set_lead(row, 0),
};

const MAX: i32 = JUDGE_LIMITS.max_value;
const _: () = assert!(JUDGE_LIMITS.min_value == -MAX);

// A player who is far behind cannot leave the first stone of these blocks: whatever they take, the
// other takes the rest. So each block adds a fixed amount to their lead.
type Block = [i32; 4];
/// Loses 2,000, the most that four stones can.
const FALL: Block = [-MAX, 0, 0, MAX];
/// Loses 1,000, by one move alone. The lead meets every round number that may stand for "not set".
const SLOW_FALL: Block = [-MAX, -MAX, 0, MAX];
/// Gains 4,000.
const CLIMB: Block = [MAX, MAX, MAX, -MAX];

const SHAPES: &[Shape] = &[
    // The first and the last stone decide: caps on length.
    |length, _| padded(vec![1], length),
    |length, _| [vec![0; length - 1], vec![1]].concat(),
    // Ties with the largest totals: floors, ceilings and overflow in a player's own score.
    |length, _| padded(vec![-MAX; length - length % 2], length),
    |length, _| padded(vec![MAX; length - length % 6], length),
    // The largest leads: overflow.
    |length, _| padded(FALL.repeat(length / 4), length),
    |length, _| for_bob(FALL.repeat((length - 1) / 4), length),
    // Ties that pass through the largest leads: floors and ceilings in the lead.
    |length, _| padded(valley(FALL, 2, length), length),
    |length, _| for_bob(valley(FALL, 2, length - 1), length),
    |length, _| padded(valley(SLOW_FALL, 4, length), length),
    // Large totals that are not round: stores that saturate or lose their low bits.
    |length, random| near_tie(length, -1, random, |random| random.between(MAX - 99, MAX)),
    |length, random| near_tie(length, 1, random, |random| random.between(-MAX, 99 - MAX)),
    |length, random| near_tie(length, 0, random, |random| random.between(-MAX, MAX)),
    |length, random| near_tie(length, -1, random, |random| random.between(-9, 9)),
];

type Draw = fn(&mut Random) -> i32;

const DRAWS: [Draw; 7] = [
    |random| random.between(-3, 3),
    |random| random.between(0, 9),
    |random| random.between(-9, 0),
    |random| random.between(-10, 10) * (MAX / 10),
    |random| [-MAX, -MAX, 1 - MAX, -1, 0, 1, MAX - 1, MAX, MAX][random.below(9)],
    |random| random.between(-100, 100),
    |random| random.between(-MAX, MAX),
];

fn winner(row: &[i32]) -> Winner {
    let mut sweep = Sweep::EMPTY;
    sweep.feed(row);
    sweep.winner()
}

fn short_rows(random: &mut Random) -> Vec<Row> {
    let mut rows = every_row(&[0, 1, -1], 5);
    rows.extend(every_row(&[0, 1, -1, 2, -2], 3));
    rows.extend(every_row(&[0, MAX, -MAX], 5));
    for value in edge_values(MAX) {
        rows.extend([vec![value], vec![-value], vec![-value, 1 - value]]);
        rows.extend([vec![value - 1, 0, 0, value], vec![value, 0, 0, value]]);
    }
    for length in 2..=24 {
        for draw in DRAWS {
            for turn in 0..if length <= 10 { 15 } else { 3 } {
                rows.push(near_tie(length, turn % 3 - 1, random, draw));
            }
        }
    }
    rows
}

/// Zeros at the end change no lead.
fn padded(mut row: Row, length: usize) -> Row {
    row.resize(length, 0);
    row
}

/// Alice takes a zero, and Bob has to start on `row`.
fn for_bob(row: Row, length: usize) -> Row {
    padded([vec![0], row].concat(), length)
}

/// A tie of at most `length` stones, whose climbs win back just what the falls after them lose.
fn valley(fall: Block, falls_per_climb: usize, length: usize) -> Row {
    let climbs = length / 4 / (1 + falls_per_climb);
    [CLIMB.repeat(climbs), fall.repeat(climbs * falls_per_climb)].concat()
}

/// Random stones that give Alice this lead, unless the rest is too lopsided for the front to mend.
fn near_tie(length: usize, lead: i64, random: &mut Random, draw: Draw) -> Row {
    let mut row: Row = (0..length).map(|_| draw(random)).collect();
    for _ in 0..30 {
        if set_lead(&mut row, lead) {
            break;
        }
        row.iter_mut().take(8).for_each(|stone| *stone = random.between(-MAX, MAX));
    }
    row
}

/// Alice always takes the first stone, so it moves her lead by its value. False if it cannot reach.
fn set_lead(row: &mut [i32], lead: i64) -> bool {
    let present = Position::new(Stones::new(&*row).unwrap_or_default()).margin_table()[0];
    let wanted = row[0] + (lead - present) as i32;
    row[0] = wanted.clamp(-MAX, MAX);
    row[0] == wanted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_valley_is_a_tie_that_sinks_4000_for_each_climb() {
        for (fall, falls_per_climb) in [(FALL, 2), (SLOW_FALL, 4)] {
            for climbs in 1..40 {
                let row = valley(fall, falls_per_climb, climbs * 4 * (1 + falls_per_climb));
                let leads = Position::new(Stones::new(row).unwrap()).margin_table();
                assert_eq!((leads[0], leads[4 * climbs]), (0, -4_000 * climbs as i64));
            }
        }
    }
}
