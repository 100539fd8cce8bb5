//! A minimax that knows only the rules. It shares no code with the solvers.

use std::collections::HashMap;
use stone_games::{Player, Winner};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub winner: Winner,
    /// Alice's score less Bob's; 0 in a game without scores.
    pub margin: i64,
    pub moves_left: usize,
}

pub trait Rules: Clone {
    fn played(&self) -> &[usize];
    /// Ascending, in the order that breaks ties. None once the game is over.
    fn legal_moves(&self) -> Vec<usize>;
    fn after(&self, next: usize) -> Self;
    /// The winner and margin of a finished game.
    fn result(&self) -> (Winner, i64);
    /// How much Alice likes an outcome; Bob likes the opposite.
    fn appeal(outcome: Outcome) -> i64;
    /// Equal for positions that the rules cannot tell apart.
    fn key(&self) -> Vec<i64>;

    fn mover(&self) -> Player {
        [Player::Alice, Player::Bob][self.played().len() % 2]
    }
}

#[derive(Default)]
pub struct Oracle(HashMap<Vec<i64>, Outcome>);

impl Oracle {
    pub fn outcome<R: Rules>(&mut self, game: &R) -> Outcome {
        if let Some(&known) = self.0.get(&game.key()) {
            return known;
        }
        let outcome = self.best(game).map(|(_, outcome)| outcome).unwrap_or_else(|| {
            let (winner, margin) = game.result();
            Outcome { winner, margin, moves_left: 0 }
        });
        self.0.insert(game.key(), outcome);
        outcome
    }

    pub fn outcome_of<R: Rules>(&mut self, game: &R, next: usize) -> Outcome {
        let outcome = self.outcome(&game.after(next));
        Outcome { moves_left: outcome.moves_left + 1, ..outcome }
    }

    pub fn best<R: Rules>(&mut self, game: &R) -> Option<(usize, Outcome)> {
        let sign = if game.mover() == Player::Alice { -1 } else { 1 };
        let options =
            game.legal_moves().into_iter().map(|next| (next, self.outcome_of(game, next)));
        options.min_by_key(|&(_, outcome)| sign * R::appeal(outcome))
    }
}

#[derive(Clone, Debug)]
pub struct RulesIii {
    pub stones: Vec<i32>,
    pub max_take: usize,
    pub moves: Vec<usize>,
}

impl RulesIii {
    pub fn scores(&self) -> [i64; 2] {
        let (mut scores, mut stones) = ([0, 0], self.stones.iter());
        for (turn, &take) in self.moves.iter().enumerate() {
            scores[turn % 2] +=
                stones.by_ref().take(take).map(|&stone| i64::from(stone)).sum::<i64>();
        }
        scores
    }

    fn left(&self) -> usize {
        self.stones.len() - self.moves.iter().sum::<usize>()
    }
}

impl Rules for RulesIii {
    fn played(&self) -> &[usize] {
        &self.moves
    }

    fn legal_moves(&self) -> Vec<usize> {
        (1..=self.max_take.min(self.left())).collect()
    }

    fn after(&self, next: usize) -> Self {
        Self { moves: [&self.moves[..], &[next]].concat(), ..self.clone() }
    }

    fn result(&self) -> (Winner, i64) {
        let [alice, bob] = self.scores();
        let winner =
            [Winner::Bob, Winner::Tie, Winner::Alice][((alice - bob).signum() + 1) as usize];
        (winner, alice - bob)
    }

    fn appeal(outcome: Outcome) -> i64 {
        outcome.margin
    }

    fn key(&self) -> Vec<i64> {
        vec![self.left() as i64, self.mover() as i64, self.result().1]
    }
}

#[derive(Clone, Debug)]
pub struct RulesIx {
    pub stones: Vec<i32>,
    pub moves: Vec<usize>,
}

impl RulesIx {
    pub fn sum(&self) -> i64 {
        self.moves.iter().map(|&index| i64::from(self.stones[index])).sum()
    }

    /// The indices still in play with this remainder.
    pub fn left(&self, remainder: usize) -> Vec<usize> {
        let matches = |&index: &usize| (self.stones[index] - remainder as i32) % 3 == 0;
        (0..self.stones.len()).filter(matches).filter(|index| !self.moves.contains(index)).collect()
    }

    pub fn is_lost(&self) -> bool {
        !self.moves.is_empty() && self.sum() % 3 == 0
    }
}

impl Rules for RulesIx {
    fn played(&self) -> &[usize] {
        &self.moves
    }

    fn legal_moves(&self) -> Vec<usize> {
        if self.is_lost() { vec![] } else { (0..3).flat_map(|kind| self.left(kind)).collect() }
    }

    fn after(&self, next: usize) -> Self {
        Self { moves: [&self.moves[..], &[next]].concat(), ..self.clone() }
    }

    fn result(&self) -> (Winner, i64) {
        (if self.is_lost() { self.mover().into() } else { Winner::Bob }, 0)
    }

    fn appeal(outcome: Outcome) -> i64 {
        let quickness = 1_000 - outcome.moves_left as i64;
        if outcome.winner == Winner::Alice { quickness } else { -quickness }
    }

    fn key(&self) -> Vec<i64> {
        let counts = (0..3).map(|kind| self.left(kind).len() as i64);
        counts
            .chain([self.sum().rem_euclid(3), self.mover() as i64, self.is_lost().into()])
            .collect()
    }
}
