//! The lead and the best move from every stone on, in O(n) whatever `max_take` is.
//!
//! The players share all that is left, so collecting the most means leaving the least:
//!
//! ```text
//! total[i] = suffix[i] - min(total[i+1], …, total[i+max_take])      d[i] = 2·total[i] - suffix[i]
//! ```
//!
//! The row is filled from the right in blocks of `max_take`. A window then covers the filled part
//! of this block and the near end of the block before, and both minima are at hand:
//!
//! ```text
//!      this block       the block before
//!   [ . . i # # # ]   [ # # # . . . ]
//!           nearby      behind[3]
//! ```

use super::MAX_TAKE_LIMIT;
use crate::stones::MAX_SUM;

/// A candidate is `total << TAKE_BITS | (take - 1)`, so one `min` finds the least total and, among
/// equals, the shortest move.
const TAKE_BITS: u32 = 10;
const _: () = assert!(MAX_TAKE_LIMIT <= 1 << TAKE_BITS && MAX_SUM < i64::MAX >> TAKE_BITS);

/// Worse than every candidate, with room to count a block's stones on top.
const NO_CANDIDATE: i64 = i64::MAX - MAX_TAKE_LIMIT as i64;

pub(super) struct Table {
    /// One longer than the row.
    leads: Vec<i64>,
    best_takes: Vec<u16>,
}

impl Table {
    pub fn new(stones: &[i32], max_take: usize) -> Self {
        let mut leads = vec![0; stones.len() + 1];
        let mut best_takes = vec![0; stones.len()];
        // At first the block before is the end of the row, one move away, with nothing to collect.
        let mut behind = vec![0; max_take];
        let mut suffix = 0;
        let blocks = stones
            .rchunks(max_take)
            .zip(leads[..stones.len()].rchunks_mut(max_take))
            .zip(best_takes.rchunks_mut(max_take));
        for ((stones, leads), best_takes) in blocks {
            let mut nearby = NO_CANDIDATE;
            let cells = stones.iter().zip(leads).zip(best_takes).rev();
            for (filled, (((&stone, lead), best_take), slot)) in cells.zip(&mut behind).enumerate()
            {
                let best = nearby.min(*slot + filled as i64);
                suffix += i64::from(stone);
                let total = suffix - (best >> TAKE_BITS);
                *lead = 2 * total - suffix;
                *best_take = (best & ((1 << TAKE_BITS) - 1)) as u16 + 1;
                *slot = total << TAKE_BITS;
                nearby = (nearby + 1).min(*slot);
            }
            let mut least = NO_CANDIDATE;
            for (distance, slot) in behind.iter_mut().rev().enumerate() {
                least = least.min(*slot + distance as i64);
                *slot = least;
            }
        }
        Self { leads, best_takes }
    }

    /// `d[front]`.
    pub fn lead(&self, front: usize) -> i64 {
        self.leads[front]
    }

    pub fn best_take(&self, front: usize) -> Option<usize> {
        self.best_takes.get(front).map(|&take| take.into())
    }

    pub fn into_leads(self) -> Vec<i64> {
        self.leads
    }
}
