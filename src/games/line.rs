//! Playing a game out and grading its moves, for any game.

use super::{Player, Winner};

/// A solved game that is stepped through move by move, each step in constant time on average.
pub(super) trait Walk {
    /// `None` once the game is over.
    fn best_move(&self) -> Option<usize>;

    /// How well the game ends for Alice with perfect play from here: above zero she wins, below
    /// zero Bob does. She wants it large and he wants it small.
    fn value(&self) -> i64;

    /// The final margin, in a game that keeps scores.
    fn margin(&self) -> Option<i64> {
        None
    }

    /// Plays a move that is known to be legal.
    fn advance(&mut self, legal_move: usize);
}

/// How a played move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Grade {
    /// As good as the best move.
    Best,
    /// The same result, with a worse margin (III) or length (IX).
    Inaccuracy,
    /// A worse result for the mover.
    Blunder,
}

/// One played move, graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    #[cfg_attr(feature = "wasm", serde(rename = "move"))]
    pub played: usize,
    /// Who made it.
    pub player: Player,
    /// How it compares with `best_move`.
    pub grade: Grade,
    /// The best move there was.
    pub best_move: usize,
    /// The result of perfect play before the move.
    pub before: Winner,
    /// The result of perfect play after it.
    pub after: Winner,
    /// In III, Alice's final score less Bob's with perfect play after the move.
    #[cfg_attr(feature = "wasm", serde(skip_serializing_if = "Option::is_none"))]
    pub margin: Option<i64>,
}

pub(super) fn play_out(mut walk: impl Walk) -> Vec<usize> {
    let mut line = Vec::new();
    while let Some(best) = walk.best_move() {
        walk.advance(best);
        line.push(best);
    }
    line
}

/// Grades `moves[from..]`, on a walk that stands at the opening.
pub(super) fn review<'a>(
    mut walk: impl Walk + 'a,
    moves: &'a [usize],
    from: usize,
) -> impl Iterator<Item = ReviewedMove> + 'a {
    for &earlier in &moves[..from] {
        walk.advance(earlier);
    }
    (from..moves.len()).map_while(move |turn| {
        let (best_move, value_before) = (walk.best_move()?, walk.value());
        walk.advance(moves[turn]);
        let value_after = walk.value();
        let [before, after] = [value_before, value_after].map(Winner::by_alices_lead);
        let grade = if before != after {
            Grade::Blunder
        } else if value_before != value_after {
            Grade::Inaccuracy
        } else {
            Grade::Best
        };
        let (played, player) = (moves[turn], Player::after(turn));
        Some(ReviewedMove {
            played,
            player,
            grade,
            best_move,
            before,
            after,
            margin: walk.margin(),
        })
    })
}
