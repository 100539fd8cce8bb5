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

/// Builds a row of exactly the given length, which is at least `SHORTEST_SHAPE`.
type Shape = fn(usize, &mut Random) -> Row;

const SHORTEST_SHAPE: usize = 8;

/// Past this the suite jumps to the judge's longest row, to stay small. Shrinking fills the gap.
const LONGEST_RUNG: usize = 4_096;

/// How one game is tested.
pub struct Suite {
    limits: JudgeLimits,
    winner: fn(&[i32]) -> Winner,
    /// Rows for mistakes in the rules. Among equal lengths, the simplest come first.
    short_rows: fn(&mut Random) -> Vec<Row>,
    /// Rows for mistakes that need size: each is as short as it can be for the strain that it gives.
    shapes: &'static [Shape],
    /// Brings an edited row back to where the smallest slip changes the winner.
    rebalance: fn(&mut [i32]),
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
        let mut add = |row: Row| {
            if !rows.contains(&row) {
                rows.insert(rows.partition_point(|other| other.len() <= row.len()), row);
            }
        };
        (self.short_rows)(&mut random).into_iter().for_each(&mut add);
        for length in
            rungs().take_while(|&rung| rung <= LONGEST_RUNG).chain([self.limits.max_stones])
        {
            self.shapes.iter().for_each(|shape| add(shape(length, &mut random)));
        }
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
}

/// 8, 10, 12, 14, 16, 20, 24, …: each length is at most a quarter more than the one before.
fn rungs() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(SHORTEST_SHAPE), |rung| Some(rung + (1 << rung.ilog2()) / 4))
}

/// Every row of 1 to `longest` stones with these values.
fn every_row(values: &[i32], longest: usize) -> Vec<Row> {
    let mut rows = vec![Row::new()];
    let mut next = 0;
    while rows[next].len() < longest {
        for &value in values {
            rows.push([&rows[next][..], &[value]].concat());
        }
        next += 1;
    }
    rows.remove(0);
    rows
}

/// The values from 1 to `largest` at and beside each power of two and of ten.
fn edge_values(largest: i32) -> Vec<i32> {
    let is_power = |n: i32| n.count_ones() == 1 || [10, 100, 1_000, 10_000].contains(&n);
    (1..=largest).filter(|&n| is_power(n - 1) || is_power(n) || is_power(n + 1)).collect()
}
