//! Testing somebody's own solution: a seeded suite for each game, and shrinking what fails.

pub mod iii;
pub mod ix;
mod random;
mod shrink;
#[cfg(test)]
mod tests;

use crate::Winner;
use crate::games::JudgeLimits;
use random::Random;

type Row = Vec<i32>;

/// Writes a row over zeros, of which there are at least `SHORTEST_SHAPE`.
type Shape = fn(&mut [i32], &mut Random);

/// Takes each row that is generated.
type Sink<'a> = &'a mut dyn FnMut(&[i32]);

const SHORTEST_SHAPE: usize = 8;

/// Past this the suite jumps to the judge's longest row, to stay small. Shrinking fills the gap.
const LONGEST_RUNG: usize = 4_096;

/// How one game is tested.
pub struct Suite {
    limits: JudgeLimits,
    winner: fn(&[i32]) -> Winner,
    /// Rows for mistakes in the rules. Among equal lengths, the simplest come first.
    short_rows: fn(&mut Random, Sink),
    /// Rows for mistakes that need size: each is as short as it can be for the strain that it gives.
    shapes: &'static [Shape],
    /// Brings an edited row back to where the smallest slip changes the winner, if it can.
    rebalance: fn(&mut [i32]) -> bool,
}

/// What a solution did instead of giving the right answer.
pub enum Fault<Seen> {
    Answered(Seen),
    Threw(Seen),
}

/// Runs a solution on a row whose winner is given. `None` if it answers rightly.
pub type Attempt<'a, Seen> = &'a mut dyn FnMut(&[i32], Winner) -> Option<Fault<Seen>>;

/// A row, and what the solution was seen to do on it.
pub struct Failure<Seen> {
    pub row: Row,
    pub fault: Fault<Seen>,
}

impl Suite {
    pub fn winner(&self, row: &[i32]) -> Winner {
        (self.winner)(row)
    }

    /// Distinct rows within the judge's limits, shortest first.
    pub fn rows(&self, seed: u64) -> Vec<Row> {
        let mut random = Random::new(seed);
        let mut rows: Vec<Row> = Vec::new();
        let mut add = |row: &[i32]| {
            if !rows.iter().any(|other| other == row) {
                rows.insert(rows.partition_point(|other| other.len() <= row.len()), row.to_vec());
            }
        };
        (self.short_rows)(&mut random, &mut add);
        let mut length = SHORTEST_SHAPE;
        while length <= LONGEST_RUNG {
            self.shaped_rows(length, &mut random, &mut add);
            length = next_rung(length);
        }
        self.shaped_rows(self.limits.max_stones, &mut random, &mut add);
        rows
    }

    /// How many rows were run, and the first failure, shrunk.
    pub fn check<Seen>(&self, seed: u64, attempt: Attempt<Seen>) -> (usize, Option<Failure<Seen>>) {
        let mut tests = 0;
        for row in self.rows(seed) {
            tests += 1;
            if let Some(fault) = attempt(&row, self.winner(&row)) {
                return (tests, Some(shrink::shrink(self, seed, Failure { row, fault }, attempt)));
            }
        }
        (tests, None)
    }

    fn shaped_rows(&self, length: usize, random: &mut Random, add: Sink) {
        for shape in self.shapes {
            let mut row = vec![0; length];
            shape(&mut row, random);
            add(&row);
        }
    }
}

/// 8, 10, 12, 14, 16, 20, 24, …: each length is at most a quarter more than the one before.
fn next_rung(length: usize) -> usize {
    length + (1 << length.ilog2()) / 4
}

/// Every row of 1 to `longest` stones with these values.
fn every_row(values: &[i32], longest: usize, add: Sink) {
    for length in 1..=longest {
        let mut row = vec![0; length];
        for mut digits in 0..values.len().pow(length as u32) {
            for stone in row.iter_mut().rev() {
                *stone = values[digits % values.len()];
                digits /= values.len();
            }
            add(&row);
        }
    }
}

/// Writes each pattern the given number of times, one run after another from the front.
fn write_runs(row: &mut [i32], runs: &[(&[i32], usize)]) {
    let mut end = 0;
    for &(pattern, times) in runs {
        for index in 0..pattern.len() * times {
            row[end] = pattern[index % pattern.len()];
            end += 1;
        }
    }
}

/// Whether a value is at or beside a power of two or of ten.
fn is_edge(value: i32) -> bool {
    (value - 1..value + 2).any(|n| n.count_ones() == 1 || matches!(n, 10 | 100 | 1_000 | 10_000))
}
