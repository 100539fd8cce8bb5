//! What every game offers, so that one piece of code can play any of them.

use super::replay::{Replay, Replayable};
use super::review::{ReviewedMove, review_from};
use crate::{Error, Note, Player, Stones, Winner};

/// A row of stones and the legal moves played on it, in either game.
///
/// A move is a number: how many stones are taken in III, and a stone's index in IX. Only this crate
/// can implement the trait, so it may gain methods.
///
/// ```
/// use stone_games::{Game, Stones, Winner, iii, ix};
///
/// /// Who wins if Alice opens with her last legal move, and both then play perfectly.
/// fn winner_after_rash_start(mut game: impl Game) -> Result<Winner, stone_games::Error> {
///     let mut next = game.legal_moves().pop();
///     while let Some(chosen) = next {
///         game.play(chosen)?;
///         next = game.best_move();
///     }
///     assert_eq!(game.to_move(), None);
///     Ok(game.winner())
/// }
///
/// let stones = Stones::new([1, 1, 1, 3])?;
/// assert_eq!(winner_after_rash_start(iii::Position::new(stones.clone()))?, Winner::Tie);
/// assert_eq!(winner_after_rash_start(ix::Position::new(stones))?, Winner::Bob);
/// # Ok::<(), stone_games::Error>(())
/// ```
pub trait Game: Clone + Replayable {
    /// The whole row, with the stones that are already taken.
    fn stones(&self) -> &Stones;

    /// The moves played so far, in order.
    fn moves(&self) -> &[usize];

    /// Every move that [`play`](Game::play) accepts, ascending. In IX these include the moves that
    /// lose at once.
    fn legal_moves(&self) -> Vec<usize>;

    /// Plays a move. An illegal move changes nothing.
    fn play(&mut self, next: usize) -> Result<(), Error>;

    /// Takes back the last move and returns it, or returns `None` if no move has been played.
    fn undo(&mut self) -> Option<usize>;

    /// Whose turn it is, or `None` once the game is over.
    fn to_move(&self) -> Option<Player> {
        (!self.is_over()).then(|| Player::after(self.moves().len()))
    }

    /// Who wins if both play perfectly from here.
    fn winner(&self) -> Winner {
        Winner::by_alices_lead(self.replay_from_here().value())
    }

    /// The move of perfect play, or `None` once the game is over.
    fn best_move(&self) -> Option<usize> {
        self.replay_from_here().best_move()
    }

    /// The rest of the game, best move after best move.
    fn best_line(&self) -> Vec<usize> {
        let (mut replay, mut line) = (self.replay_from_here(), Vec::new());
        while let Some(best) = replay.best_move() {
            replay.advance(best);
            line.push(best);
        }
        line
    }

    /// A grade for each move played.
    fn review(&self) -> Vec<ReviewedMove> {
        review_from(self, 0).collect()
    }

    /// Why this result, in a few sentences.
    fn explain(&self) -> Vec<Note>;
}
