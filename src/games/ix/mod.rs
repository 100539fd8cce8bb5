//! Stone Game IX: remove any stone, but never make the removed stones' sum a multiple of 3.
//!
//! ```
//! use stone_games::{Player, Stones, ix::Position};
//!
//! let mut position = Position::new(Stones::new([1, 1, 1, 3])?);
//! assert_eq!(position.solve().winner, Player::Alice);
//!
//! position.play(3)?; // the 3, which makes a multiple of 3 at once
//! assert_eq!(position.solve().winner, Player::Bob);
//! assert_eq!(position.solve().to_move, None);
//! # Ok::<(), stone_games::Error>(())
//! ```

pub(crate) mod counts;
mod explain;
mod rule;
mod solution;
mod state;

pub use solution::{MoveOption, Solution};

use super::line::{self, ReviewedMove, Walk};
use super::{GAME_OVER, illegal_move};
use crate::{Error, Note, Stones};
use solution::{Pile, Progress};

#[cfg(feature = "wasm")]
pub(crate) const JUDGE_LIMITS: super::JudgeLimits =
    super::JudgeLimits { max_stones: 100_000, min_value: 1, max_value: 10_000 };

/// A set of stones and the legal moves played on it. A move is a stone's index, from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    stones: Stones,
    moves: Vec<usize>,
    pile: Pile,
}

impl Position {
    /// The opening of a game.
    pub fn new(stones: Stones) -> Self {
        Self { pile: Pile::new(stones.as_slice()), stones, moves: Vec::new() }
    }

    /// Removes the stone at `index`. An illegal move changes nothing.
    pub fn play(&mut self, index: usize) -> Result<(), Error> {
        let stones = self.stones.as_slice();
        let problem = if self.pile.state.is_over() {
            GAME_OVER.into()
        } else if index >= stones.len() {
            format!("there is no stone {index}: they run from 0 to {}", stones.len() - 1)
        } else if self.pile.is_removed(index) {
            format!("stone {index} was already removed")
        } else {
            self.pile.remove(stones, index);
            self.moves.push(index);
            return Ok(());
        };
        Err(illegal_move(self.moves.len(), &problem))
    }

    /// How the game ends if both play perfectly from here.
    pub fn solve(&self) -> Solution {
        self.pile.solution()
    }

    /// The rest of the game, best move after best move.
    pub fn best_line(&self) -> Vec<usize> {
        line::play_out(self.walk(self.pile.clone()))
    }

    /// A grade for each move played.
    pub fn review(&self) -> Vec<ReviewedMove> {
        self.review_from(0).collect()
    }

    /// Why this result, in a few sentences.
    pub fn explain(&self) -> Vec<Note> {
        explain::explain(self.pile.state, self.pile.sum)
    }

    pub(crate) fn review_from(&self, first: usize) -> impl Iterator<Item = ReviewedMove> {
        line::review(self.walk(Pile::new(self.stones.as_slice())), &self.moves, first)
    }

    fn walk(&self, pile: Pile) -> impl Walk {
        Progress { stones: self.stones.as_slice(), pile }
    }
}

/// The judge's question alone, for stones that are already counted.
#[cfg(feature = "wasm")]
pub(crate) fn winner(counts: counts::Counts) -> crate::Player {
    if rule::Branch::of(counts).alice_wins() { crate::Player::Alice } else { crate::Player::Bob }
}
