//! Greedy play, the first idea that most people try: always take the most points on offer now.

use super::{DEFAULT_MAX_TAKE, sum};
use crate::Player;

/// Alice's final margin when both play greedily. Among equal moves they take the fewest stones, or
/// the most if `prefers_longer`.
pub(crate) fn greedy_margin(mut row: &[i32], prefers_longer: bool) -> i64 {
    let (mut margin, mut mover) = (0, Player::Alice);
    let appeal = |row: &[i32], take: usize| {
        (sum(&row[..take]), if prefers_longer { take } else { DEFAULT_MAX_TAKE - take })
    };
    while let Some(take) =
        (1..=row.len().min(DEFAULT_MAX_TAKE)).max_by_key(|&take| appeal(row, take))
    {
        margin += mover.orient(sum(&row[..take]));
        (row, mover) = (&row[take..], mover.opponent());
    }
    margin
}
