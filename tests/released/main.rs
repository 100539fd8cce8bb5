//! Programs as users wrote them against a release. They must compile and pass for good, so add to
//! this file and never edit what is here.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use stone_games::{
    Case, Error, ErrorCode, Grade, Note, Player, ReviewedMove, Stones, Winner, iii, ix,
    parse_cases, parse_stones,
};

fn is_data<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn is_small_data<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
fn is_name<T: Copy + Debug + Display + Eq + Hash>() {}

// The traits that each type has. The compiler is the check.
const _: [fn(); 18] = [
    is_data::<Case>,
    is_data::<Error>,
    is_data::<Note>,
    is_data::<Stones>,
    is_data::<iii::Position>,
    is_data::<iii::Solution>,
    is_data::<ix::Position>,
    is_data::<ix::Solution>,
    is_small_data::<ErrorCode>,
    is_small_data::<Grade>,
    is_small_data::<ReviewedMove>,
    is_small_data::<iii::MoveOption>,
    is_small_data::<iii::Scores>,
    is_small_data::<ix::MoveOption>,
    is_small_data::<Player>,
    is_small_data::<Winner>,
    is_name::<Player>,
    is_name::<Winner>,
];

fn codes(notes: &[Note]) -> Vec<&'static str> {
    notes.iter().map(|note| note.code).collect()
}

#[test]
fn stones_are_made_from_arrays_slices_and_vectors() {
    let all = [Stones::new([1, 2]), Stones::new(&[1, 2][..]), Stones::new(vec![1, 2])];
    assert!(all.iter().all(|stones| stones.as_ref().unwrap().as_slice() == [1, 2]));
    assert!(Stones::default().as_slice().is_empty());
}

#[test]
fn players_and_winners_are_matched_printed_and_hashed() {
    let short = |winner| match winner {
        Winner::Alice => 'A',
        Winner::Bob => 'B',
        Winner::Tie => 'T',
    };
    let other = |player| match player {
        Player::Alice => Player::Bob,
        Player::Bob => Player::Alice,
    };
    assert_eq!(short(other(Player::Alice).into()), 'B');
    assert_eq!(format!("{} {:>4}", Player::Alice, Winner::Tie), "Alice  Tie");
    assert_eq!(HashSet::from([Winner::Bob, Player::Bob.into()]).len(), 1);
}

#[test]
fn a_game_of_iii_is_played_with_no_trait_in_scope() -> Result<(), Error> {
    let stones = Stones::new([1, 2, 3, 7])?;
    assert_eq!(iii::Position::new(stones.clone()).margin_table(), vec![-1_i64, 12, 10, 7, 0]);
    let mut position = iii::Position::with_max_take(stones, 2)?;
    position.play(1)?;

    let iii::Solution {
        winner, to_move, best_move, scores_so_far, scores, margin, options, ..
    } = position.solve();
    assert_eq!((winner, to_move, best_move), (Winner::Alice, Some(Player::Bob), Some(2_usize)));
    assert_eq!(scores_so_far, iii::Scores { alice: 1, ..Default::default() });
    assert_eq!((scores, margin), (iii::Scores { alice: 8, bob: 5 }, 3_i64));
    let iii::MoveOption { take, winner, margin, .. } = options[0];
    assert_eq!((take, winner, margin), (1_usize, Winner::Alice, 9_i64));

    assert_eq!(position.best_line(), vec![2_usize, 1]);
    let ReviewedMove { played, player, grade, best_move, before, after, margin, .. } =
        position.review()[0];
    assert_eq!((played, player, grade, best_move), (1_usize, Player::Alice, Grade::Best, 1_usize));
    assert_eq!((before, after, margin), (Winner::Alice, Winner::Alice, Some(3_i64)));
    assert_eq!(codes(&position.explain()), ["result", "scores-so-far", "best-move", "other-moves"]);
    Ok(())
}

#[test]
fn a_game_of_ix_is_played_with_no_trait_in_scope() -> Result<(), Error> {
    let mut position = ix::Position::new(Stones::new([-1, 3, 4])?);
    position.play(0)?;

    let ix::Solution { winner, to_move, best_move, moves_left, sum, remaining, options, .. } =
        position.solve();
    assert_eq!((winner, to_move, best_move), (Player::Bob, Some(Player::Bob), Some(1_usize)));
    assert_eq!((moves_left, sum, remaining), (2_usize, -1_i64, [1_usize, 1, 0]));
    let ix::MoveOption { index, remainder, winner, moves_left, .. } = options[1];
    assert_eq!((index, remainder, winner, moves_left), (2_usize, 1_usize, Player::Alice, 1_usize));

    assert_eq!(position.best_line(), vec![1_usize, 2]);
    assert_eq!(position.review()[0].margin, None);
    assert_eq!(codes(&position.explain()), ["result", "counts", "sum", "forced-order", "breaks"]);
    Ok(())
}

#[test]
fn each_grade_is_given() -> Result<(), Error> {
    let mut position = iii::Position::new(Stones::new([1, 2, 3, 7])?);
    [1, 1, 2].into_iter().try_for_each(|take| position.play(take))?;
    let grades: Vec<_> = position.review().iter().map(|entry| entry.grade).collect();
    assert_eq!(grades, [Grade::Inaccuracy, Grade::Blunder, Grade::Best]);
    Ok(())
}

#[test]
fn text_is_read_from_strings_and_bytes() -> Result<(), Error> {
    let Case { stones, line, notes, .. } = parse_cases("\n2\n5 6")?.remove(0);
    assert_eq!((stones.as_slice(), line), (&[5, 6][..], 3_usize));
    let Note { code, message, .. } = &notes[0];
    assert_eq!((*code, message.contains('2')), ("count-first", true));
    assert_eq!(parse_stones(b"[5, 6]")?, stones);
    assert_eq!(parse_stones(String::from("5 6"))?, stones);
    Ok(())
}

#[test]
fn each_error_code_is_given() {
    let text = |text: &str| parse_stones(text).unwrap_err().code();
    let no_take = iii::Position::with_max_take(Stones::default(), 0).unwrap_err();
    assert_eq!(no_take.code(), ErrorCode::InvalidArgument);
    let no_stone = ix::Position::new(Stones::default()).play(0).unwrap_err();
    assert_eq!(no_stone.code(), ErrorCode::IllegalMove);
    assert_eq!(text("2.5"), ErrorCode::NotAnInteger);
    assert_eq!(text("1e10"), ErrorCode::OutOfRange);
    assert_eq!(text(&"[".repeat(33)), ErrorCode::TooLarge);
    assert_eq!(text(""), ErrorCode::EmptyInput);
    assert_eq!(text("1,,3"), ErrorCode::Syntax);
    assert_eq!(text("1,000"), ErrorCode::Ambiguous);
    assert_eq!(text("[1] [2]"), ErrorCode::SeveralCases);
}

#[test]
fn an_error_gives_its_place() {
    let error = Stones::new([1, i32::MAX]).unwrap_err();
    assert_eq!((error.argument(), error.index(), error.line()), (Some("stones"), Some(1), None));
    let error = parse_stones("\n[1, 2").unwrap_err();
    assert_eq!((error.line(), error.column(), error.is_unfinished()), (Some(2), Some(1), true));
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(boxed.to_string().starts_with("line 2, column 1"));
}
