//! Making a failing row short and its values simple, with a bounded amount of work.

use super::{Attempt, Failure, Random, Row, SHORTEST_SHAPE, Suite, next_rung};
use std::mem::discriminant;
use std::ops::Range;

/// Work is counted in stones handed to the solution, and a call costs as much as this many more.
pub(super) const CALL_COST: usize = 1_000;
pub(super) const BUDGET: usize = 20_000_000;

/// What one pass along the row may cost. A long row is edited at only a few places.
const PASS_BUDGET: usize = 200_000;

/// Each gives a stone's new size from its present one. The sign is kept.
const RESIZES: [fn(i32) -> i32; 6] = [
    |_| 0,
    |_| 1,
    |size| (size - 1) % 3 + 1,
    |size| size / 10,
    |size| size / 2,
    |size| size - size % 10_i32.pow(size.max(1).ilog10()),
];

pub(super) fn shrink<Seen>(
    suite: &Suite,
    seed: u64,
    failure: Failure<Seen>,
    attempt: Attempt<Seen>,
) -> Failure<Seen> {
    let weight = weight(&failure.row);
    let mut shrinker = Shrinker { suite, attempt, best: failure, weight, budget: BUDGET };
    shrinker.rebuild(&mut Random::new(seed));
    loop {
        let before = shrinker.weight;
        shrinker.at_every_scale(Shrinker::delete);
        shrinker.simplify(0..shrinker.length());
        shrinker.at_every_scale(Shrinker::simplify);
        if shrinker.weight == before {
            return shrinker.best;
        }
    }
}

struct Shrinker<'a, Seen> {
    suite: &'a Suite,
    attempt: Attempt<'a, Seen>,
    best: Failure<Seen>,
    /// Of `best`. Every step lowers it, so shrinking ends.
    weight: (usize, u64),
    budget: usize,
}

impl<Seen> Shrinker<'_, Seen> {
    fn length(&self) -> usize {
        self.best.row.len()
    }

    /// Deleting stones upsets a row that is built to a tie, so first the shapes are built shorter.
    fn rebuild(&mut self, random: &mut Random) {
        let mut length = SHORTEST_SHAPE;
        while length < self.length() {
            self.suite.shaped_rows(length, random, &mut |row| _ = self.adopt(row));
            length = next_rung(length);
        }
    }

    /// Edits ever narrower windows of the row, each for as long as that helps.
    fn at_every_scale(&mut self, edit: fn(&mut Self, Range<usize>) -> bool) {
        let mut width = self.length().next_power_of_two();
        while width > 1 {
            width = if width > 8 { width / 2 } else { width - 1 };
            let places = (PASS_BUDGET / self.length()).max(2);
            let stride = (self.length() / places).max(if width < 8 { 1 } else { width });
            let mut start = 0;
            while start < self.length() && self.budget > 0 {
                if !edit(self, start..self.length().min(start + width)) {
                    start += stride;
                }
            }
        }
    }

    fn delete(&mut self, window: Range<usize>) -> bool {
        let mut row = self.best.row[..window.start].to_vec();
        row.extend_from_slice(&self.best.row[window.end..]);
        !row.is_empty() && self.adopt_or_rebalance(row)
    }

    fn simplify(&mut self, window: Range<usize>) -> bool {
        // A stone by itself is also tried as 2, 3, … 9, 10, 20, … 9,000.
        let round_sizes = (1..if window.len() == 1 { 36 } else { 0 })
            .map(|rank| (rank % 9 + 1) * 10_i32.pow(rank as u32 / 9));
        RESIZES.iter().any(|resize| self.resize(window.clone(), resize))
            || round_sizes.into_iter().any(|size| self.resize(window.clone(), &|_| size))
    }

    fn resize(&mut self, window: Range<usize>, resize: &dyn Fn(i32) -> i32) -> bool {
        let limits = self.suite.limits;
        let mut row = self.best.row.clone();
        let mut is_simpler = false;
        for stone in &mut row[window] {
            let resized = stone.signum() * resize(stone.abs());
            let resized = resized.max(limits.min_value).min(limits.max_value);
            if complexity(resized) < complexity(*stone) {
                (*stone, is_simpler) = (resized, true);
            }
        }
        is_simpler && self.adopt_or_rebalance(row)
    }

    fn adopt_or_rebalance(&mut self, mut row: Row) -> bool {
        self.adopt(&row) || (self.suite.rebalance)(&mut row) && self.adopt(&row)
    }

    /// Keeps `row` if it is lighter and the solution fails on it in the same way.
    fn adopt(&mut self, row: &[i32]) -> bool {
        let weight = weight(row);
        if self.budget == 0 || weight >= self.weight {
            return false;
        }
        self.budget = self.budget.saturating_sub(row.len() + CALL_COST);
        match (self.attempt)(row, self.suite.winner(row)) {
            Some(fault) if discriminant(&fault) == discriminant(&self.best.fault) => {
                (self.best, self.weight) = (Failure { row: row.to_vec(), fault }, weight);
                true
            }
            _ => false,
        }
    }
}

fn weight(row: &[i32]) -> (usize, u64) {
    (row.len(), row.iter().map(|&stone| u64::from(complexity(stone))).sum())
}

/// A stone's size times its digits other than 0, so 1,000 is simpler than 999.
fn complexity(stone: i32) -> u32 {
    let (mut rest, mut digits) = (stone.unsigned_abs(), 0);
    while rest > 0 {
        digits += u32::from(!rest.is_multiple_of(10));
        rest /= 10;
    }
    stone.unsigned_abs() * digits
}
