//! The games, a module each, and what is written once for all of them.

mod game;
pub mod iii;
pub mod ix;
mod player;
mod replay;
mod review;

pub use game::Game;
pub use player::{Player, Winner};
#[cfg(feature = "wasm")]
pub(crate) use review::review_from;
pub use review::{Grade, ReviewedMove};

use crate::{Error, ErrorCode};

/// The rows that LeetCode's judge may ask about. They hold at least one stone.
#[cfg(feature = "wasm")]
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JudgeLimits {
    pub max_stones: usize,
    pub min_value: i32,
    pub max_value: i32,
}

/// `played` is how many moves came before the illegal one.
pub(crate) fn illegal_move(played: usize, problem: &str) -> Error {
    Error::in_entry(ErrorCode::IllegalMove, "moves", played, problem)
}

const GAME_OVER: &str = "the game is already over";
