//! Stone Game III: take the next few stones from the front; the higher score wins.
//!
//! ```
//! use stone_games::{Grade, Stones, Winner, iii::Position};
//!
//! let mut position = Position::new(Stones::new([-1, -2, -3])?);
//! assert_eq!(position.solve().winner, Winner::Tie);
//! assert_eq!(position.best_line(), [2, 1]);
//!
//! position.play(1)?;
//! assert_eq!(position.solve().winner, Winner::Bob);
//! assert_eq!(position.review()[0].grade, Grade::Blunder);
//! # Ok::<(), stone_games::Error>(())
//! ```

mod explain;
mod solution;
#[cfg(any(test, feature = "wasm"))]
pub(crate) mod sweep;
mod table;

pub use solution::{MoveOption, Scores, Solution};

use super::line::{self, ReviewedMove, Walk};
use super::{GAME_OVER, illegal_move};
use crate::{Error, ErrorCode, Note, Stones};
use solution::Progress;
use std::fmt::Display;

const DEFAULT_MAX_TAKE: usize = 3;
const MAX_TAKE_LIMIT: usize = 1_000;

#[cfg(feature = "wasm")]
pub(crate) const JUDGE_LIMITS: super::JudgeLimits =
    super::JudgeLimits { max_stones: 50_000, min_value: -1_000, max_value: 1_000 };

/// A row and the legal moves played on it. A move is how many stones are taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    stones: Stones,
    max_take: usize,
    moves: Vec<usize>,
    taken: usize,
}

impl Position {
    /// The opening of a game in which a move takes 1 to 3 stones.
    pub fn new(stones: Stones) -> Self {
        Self { stones, max_take: DEFAULT_MAX_TAKE, moves: Vec::new(), taken: 0 }
    }

    /// The opening of a game in which a move takes 1 to `max_take` stones, at most 1,000.
    pub fn with_max_take(stones: Stones, max_take: usize) -> Result<Self, Error> {
        if (1..=MAX_TAKE_LIMIT).contains(&max_take) {
            Ok(Self { max_take, ..Self::new(stones) })
        } else {
            Err(bad_max_take(&max_take))
        }
    }

    /// Takes the next `count` stones. An illegal move changes nothing.
    pub fn play(&mut self, count: usize) -> Result<(), Error> {
        let most = self.max_take.min(self.stones.as_slice().len() - self.taken);
        if (1..=most).contains(&count) {
            self.moves.push(count);
            self.taken += count;
            return Ok(());
        }
        let problem = match most {
            0 => GAME_OVER.into(),
            1 => format!("this move must take 1 stone, not {count}"),
            _ => format!("this move must take 1 to {most} stones, not {count}"),
        };
        Err(illegal_move(self.moves.len(), &problem))
    }

    /// How the game ends if both play perfectly from here.
    pub fn solve(&self) -> Solution {
        self.progress().solution()
    }

    /// The rest of the game, best move after best move.
    pub fn best_line(&self) -> Vec<usize> {
        line::play_out(self.progress())
    }

    /// A grade for each move played.
    pub fn review(&self) -> Vec<ReviewedMove> {
        self.review_from(0).collect()
    }

    /// Why this result, in a few sentences.
    pub fn explain(&self) -> Vec<Note> {
        explain::explain(&self.progress())
    }

    /// `d[0..=n]`: the lead that the player to move gains from each stone of the whole row on.
    pub fn margin_table(&self) -> Vec<i64> {
        table::Table::new(self.stones.as_slice(), self.max_take).into_leads()
    }

    pub(crate) fn review_from(&self, first: usize) -> impl Iterator<Item = ReviewedMove> {
        line::review(self.opening(), &self.moves, first)
    }

    fn opening(&self) -> Progress<'_> {
        Progress::new(self.stones.as_slice(), self.max_take)
    }

    fn progress(&self) -> Progress<'_> {
        let mut progress = self.opening();
        self.moves.iter().for_each(|&count| progress.advance(count));
        progress
    }
}

pub(crate) fn bad_max_take(value: &dyn Display) -> Error {
    let problem = format!("{value} is not a whole number from 1 to {MAX_TAKE_LIMIT}");
    Error::in_argument(ErrorCode::InvalidArgument, "maxTake", &problem)
}
