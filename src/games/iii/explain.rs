//! A position of III, put in words.

use super::solution::{MoveOption, Scores, Solution, SolvedRow, sum};
use crate::note::Counted;
use crate::{Note, Player, Winner};

/// With more moves than this, the others are summed up instead of listed.
const MOST_LISTED: usize = 4;

pub(super) fn explain(solved: &SolvedRow) -> Vec<Note> {
    let solution = solved.solution();
    let (Some(mover), Some(best)) = (solution.to_move, solution.best_move) else {
        let (code, lead_in) = match solved.played() {
            0 => ("empty", "There are no stones, so"),
            _ => ("over", "All the stones are taken:"),
        };
        return vec![Note::new(code, format!("{lead_in} {}.", result_with_scores(&solution)))];
    };
    let mut notes =
        vec![Note::new("result", format!("With perfect play {}.", result_with_scores(&solution)))];
    if solved.played() > 0 {
        let Scores { alice, bob } = solution.scores_so_far;
        let played = Counted(solved.played(), "move");
        let left = Counted(solved.stones_left().len(), "stone");
        let message =
            format!("After {played} Alice has {alice} and Bob has {bob}, with {left} left.");
        notes.push(Note::new("scores-so-far", message));
    }
    let verb = if solution.options.len() == 1 { "must" } else { "does best to" };
    notes.push(best_move(solved, mover, verb, best));
    notes.extend(other_moves(&solution, mover, best));
    notes
}

fn result_with_scores(solution: &Solution) -> String {
    let Scores { alice, bob } = solution.scores;
    let (high, low) = (alice.max(bob), alice.min(bob));
    match solution.winner {
        Winner::Tie => format!("the result is a Tie, {high} to {low} (margin 0)"),
        winner => format!("{winner} wins by {}, {high} to {low}", high - low),
    }
}

fn result_of_move(option: &MoveOption) -> String {
    match option.winner {
        Winner::Tie => "a tie".into(),
        winner => format!("a win for {winner} by {}", option.margin.abs()),
    }
}

fn best_move(solved: &SolvedRow, mover: Player, verb: &str, take: usize) -> Note {
    let (taken, rest) = solved.stones_left().split_at(take);
    let (opponent, left) = (mover.opponent(), Counted(rest.len(), "stone"));
    let sequel = match solved.reply_lead(take) {
        _ if rest.is_empty() => ", which ends the game".into(),
        0 => format!("; from the {left} left, both then collect the same"),
        lead => {
            let side = if lead > 0 { "more" } else { "less" };
            format!(
                "; from the {left} left, {opponent} then collects {} {side} than {mover}",
                lead.abs()
            )
        }
    };
    let (count, worth) = (Counted(take, "stone"), sum(taken));
    Note::new("best-move", format!("{mover} {verb} take {count}, worth {worth}{sequel}."))
}

fn other_moves(solution: &Solution, mover: Player, best: usize) -> Option<Note> {
    let others = solution.options.iter().filter(|option| option.take != best);
    let worst = others.clone().min_by_key(|option| mover.orient(option.margin))?;
    let message = if solution.options.len() <= MOST_LISTED {
        let list: Vec<_> = others
            .map(|option| format!("{} ends in {}", option.take, result_of_move(option)))
            .collect();
        format!("Taking {}.", list.join("; taking "))
    } else {
        let count = solution.options.len() - 1;
        let changes = others.filter(|option| option.winner != solution.winner).count();
        let tally = match changes {
            0 => format!("None of the {count} other moves changes the result"),
            _ => format!("Of the {count} other moves, {changes} would change the result"),
        };
        format!("{tally}; the worst, taking {}, ends in {}.", worst.take, result_of_move(worst))
    };
    Some(Note::new("other-moves", message))
}
