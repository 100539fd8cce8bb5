//! One suite that plays every game against the oracle.

use crate::oracle::{Oracle, Outcome, Rules};
use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use stone_games::{Error, ErrorCode, Game, Grade, Note};

pub trait Subject: Rules + Debug {
    const KEEPS_SCORES: bool;
    /// The library's position after the same moves.
    fn position(&self) -> Result<impl Game + Debug + Eq + Hash, Error>;
    fn assert_solution(&self, oracle: &mut Oracle);
    fn assert_explanation(&self, oracle: &mut Oracle, notes: &[Note]);
    /// A move that no position of these stones allows.
    fn past_last_move(&self) -> usize;
}

/// Checks each position that can be reached and that the rules can tell apart.
pub fn check_every_position<S: Subject>(opening: &S) {
    let (mut oracle, mut seen) = (Oracle::default(), HashSet::new());
    let mut waiting = vec![opening.clone()];
    while let Some(game) = waiting.pop() {
        if seen.insert(game.key()) {
            check(&mut oracle, opening, &game);
            waiting.extend(game.legal_moves().into_iter().map(|next| game.after(next)));
        }
    }
}

pub fn check_random_game<S: Subject>(opening: &S, random: &mut fastrand::Rng) {
    let (mut oracle, mut game) = (Oracle::default(), Some(opening.clone()));
    while let Some(current) = game {
        check(&mut oracle, opening, &current);
        check_illegal_moves(&current);
        check_undo(current.position().unwrap());
        game = random.choice(current.legal_moves()).map(|next| current.after(next));
    }
}

fn check<S: Subject>(oracle: &mut Oracle, opening: &S, game: &S) {
    let position = game.position().unwrap();
    let (best_line, review, explanation) =
        (position.best_line(), position.review(), position.explain());
    let best_move = oracle.best(game).map(|(best, _)| best);
    assert_eq!(
        (position.moves(), position.winner(), position.best_move(), position.to_move()),
        (game.played(), oracle.outcome(game).winner, best_move, best_move.map(|_| game.mover())),
        "{game:?}"
    );
    let mut legal = game.legal_moves();
    legal.sort();
    assert_eq!(position.legal_moves(), legal, "{game:?}");
    game.assert_solution(oracle);

    let mut end = game.clone();
    while let Some((best, _)) = oracle.best(&end) {
        end = end.after(best);
    }
    assert_eq!(best_line, end.played()[game.played().len()..], "{game:?}");

    assert_eq!(review.len(), game.played().len());
    let mut before = opening.clone();
    for (entry, &played) in review.iter().zip(game.played()) {
        let (best_move, best) = oracle.best(&before).unwrap();
        let actual = oracle.outcome_of(&before, played);
        assert_eq!(
            (entry.played, entry.player, entry.best_move, entry.before, entry.after),
            (played, before.mover(), best_move, best.winner, actual.winner),
            "{game:?}"
        );
        assert_eq!(entry.grade, grade::<S>(best, actual), "{game:?}");
        assert_eq!(entry.margin, S::KEEPS_SCORES.then_some(actual.margin));
        before = before.after(played);
    }

    let winner = oracle.outcome(game).winner;
    let claim =
        if winner == stone_games::Winner::Tie { "Tie".into() } else { format!("{winner} wins") };
    assert!(explanation[0].message.contains(&claim), "{game:?}: {explanation:?}");
    game.assert_explanation(oracle, &explanation);
}

fn grade<S: Subject>(best: Outcome, actual: Outcome) -> Grade {
    match (best.winner == actual.winner, S::appeal(best) == S::appeal(actual)) {
        (false, _) => Grade::Blunder,
        (true, false) => Grade::Inaccuracy,
        (true, true) => Grade::Best,
    }
}

fn check_illegal_moves<S: Subject>(game: &S) {
    let legal = game.legal_moves();
    for illegal in
        (0..=game.past_last_move()).chain([usize::MAX]).filter(|next| !legal.contains(next))
    {
        let error =
            game.after(illegal).position().map(drop).expect_err("an illegal move is refused");
        assert_eq!(
            (error.code(), error.argument(), error.index()),
            (ErrorCode::IllegalMove, Some("moves"), Some(game.played().len()))
        );
    }
}

/// Undoing any move, or all of them, gives back a position that is equal and hashes alike.
fn check_undo(mut position: impl Game + Debug + Eq + Hash) {
    let (before, played) = (position.clone(), position.moves().to_vec());
    for next in before.legal_moves() {
        position.play(next).unwrap();
        assert_ne!(position, before);
        assert_eq!(position.undo(), Some(next));
        assert_eq!(position, before);
    }
    let undone: Vec<_> = std::iter::from_fn(|| position.undo()).collect();
    assert!(undone.iter().rev().eq(&played));
    assert_eq!(position.legal_moves().is_empty(), position.stones().as_slice().is_empty());
    played.iter().for_each(|&next| position.play(next).unwrap());
    assert_eq!(HashSet::from([position, before]).len(), 1);
}

#[track_caller]
pub fn assert_says(notes: &[Note], code: &str, piece: &str) {
    let is_said = notes.iter().any(|note| note.code == code && note.message.contains(piece));
    assert!(is_said, "no {code} note says {piece:?}: {notes:#?}");
}

/// Every row of up to `longest` stones from the alphabet.
pub fn all_rows(alphabet: &[i32], longest: u32) -> impl Iterator<Item = Vec<i32>> {
    let base = alphabet.len();
    (0..=longest).flat_map(move |length| {
        (0..base.pow(length)).map(move |number| {
            (0..length).map(|place| alphabet[number / base.pow(place) % base]).collect()
        })
    })
}
