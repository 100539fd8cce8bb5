//! What a game supplies, so that playing it out and grading its moves are written only once.
//!
//! These traits are `pub` only because `Game` builds on them. No other crate can name them, which
//! is what keeps other crates from implementing `Game`.

/// A solved game that is stepped through move by move, each step in constant time on average.
pub trait Replay {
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

pub trait Replayable {
    /// How perfect play ends, in this game's own terms.
    type Solution;

    fn solution(&self) -> Self::Solution;

    fn is_over(&self) -> bool;

    fn replay_from_start(&self) -> impl Replay;

    fn replay_from_here(&self) -> impl Replay;
}
