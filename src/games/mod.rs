//! The games, a module each, and what is written once for all of them.

pub mod iii;
pub mod ix;
mod line;
mod player;

pub use line::{Grade, ReviewedMove};
pub use player::{Player, Winner};

use crate::{Error, ErrorCode};

/// The rows that the online judge may ask about. They hold at least one stone.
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
