//! All that decides a game of IX, and its result by arithmetic alone. `docs/games.md` has the proof.

use super::counts::Counts;
use crate::Player;
use crate::stones::MAX_STONES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub counts: Counts,
    /// The remainder of the removed stones' sum.
    pub sum_remainder: usize,
    pub played: usize,
}

/// How perfect play ends.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub winner: Player,
    /// In moves, from the opening.
    pub length: usize,
    /// The stones run out, as opposed to a player making a multiple of 3.
    pub runs_out: bool,
}

impl Ending {
    /// From Alice's side: any win beats any loss, a win is better soon and a loss late.
    pub fn value(self) -> i64 {
        self.winner.orient((MAX_STONES + 1 - self.length) as i64)
    }
}

impl State {
    pub fn opening(counts: Counts) -> Self {
        Self { counts, sum_remainder: 0, played: 0 }
    }

    pub fn mover(self) -> Player {
        Player::after(self.played)
    }

    pub fn stones_left(self) -> usize {
        self.counts[0] + self.counts[1] + self.counts[2]
    }

    pub fn has_made_multiple_of_3(self) -> bool {
        self.played > 0 && self.sum_remainder == 0
    }

    pub fn is_over(self) -> bool {
        self.has_made_multiple_of_3() || self.stones_left() == 0
    }

    pub fn after(mut self, remainder: usize) -> Self {
        self.counts[remainder] -= 1;
        Self {
            sum_remainder: (self.sum_remainder + remainder) % 3,
            played: self.played + 1,
            ..self
        }
    }

    /// The state from which taking `remainder` led to this one.
    pub fn before(mut self, remainder: usize) -> Self {
        self.counts[remainder] += 1;
        Self {
            sum_remainder: (self.sum_remainder + 3 - remainder) % 3,
            played: self.played - 1,
            ..self
        }
    }

    /// The remainders that the mover can take, ascending.
    pub fn choices(self) -> impl Iterator<Item = usize> {
        (0..3).filter(move |&remainder| !self.is_over() && self.counts[remainder] > 0)
    }

    /// The mover's best choice; among equals, the lowest.
    pub fn best_choice(self) -> Option<usize> {
        self.choices()
            .min_by_key(|&choice| -self.mover().orient(self.after(choice).ending().value()))
    }

    /// How many more non-multiples of 3 can be taken safely. Each must have the sum's own
    /// remainder, and so flips it: they alternate until the kind that is due has run out.
    pub fn chain_length(self) -> usize {
        let (due, other) = (self.counts[self.sum_remainder], self.counts[3 - self.sum_remainder]);
        if due > other { 2 * other + 1 } else { 2 * due }
    }

    pub fn ending(self) -> Ending {
        if self.has_made_multiple_of_3() {
            return Ending { winner: self.mover(), length: self.played, runs_out: false };
        }
        if self.played == 0 {
            let no_stones = Ending { winner: Player::Bob, length: 0, runs_out: true };
            return self.best_choice().map_or(no_stones, |first| self.after(first).ending());
        }
        // A multiple of 3 is always safe now, and only passes the turn.
        let safe_moves = self.counts[0] + self.chain_length();
        let length = self.played + safe_moves;
        if safe_moves == self.stones_left() {
            Ending { winner: Player::Bob, length, runs_out: true }
        } else {
            Ending { winner: Player::after(length).opponent(), length: length + 1, runs_out: false }
        }
    }
}
