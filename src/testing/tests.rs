//! What holds for every game's suite. `tests/node/check-strength.test.js` shows what they catch.

use super::shrink::{BUDGET, CALL_COST};
use super::*;

const SUITES: [Suite; 2] = [iii::SUITE, ix::SUITE];

fn assert_legal(suite: &Suite, row: &[i32]) {
    let JudgeLimits { max_stones, min_value, max_value } = suite.limits;
    assert!((1..=max_stones).contains(&row.len()));
    assert!(row.iter().all(|stone| (min_value..=max_value).contains(stone)));
}

#[test]
fn every_shape_is_legal_at_every_length() {
    for suite in &SUITES {
        for length in (SHORTEST_SHAPE..100).chain([suite.limits.max_stones]) {
            suite.shaped_rows(length, &mut Random::new(1), &mut |row| assert_legal(suite, row));
        }
    }
}

#[test]
fn every_row_lists_each_row_once() {
    let mut rows = Vec::new();
    every_row(&[1, 2], 2, &mut |row| rows.push(row.to_vec()));
    assert_eq!(rows, [&[1][..], &[2], &[1, 1], &[1, 2], &[2, 1], &[2, 2]]);
}

#[test]
fn shrinking_tries_only_legal_rows_and_keeps_to_its_budget() {
    for suite in &SUITES {
        let longest = suite.limits.max_stones;
        let (mut has_failed, mut work) = (false, 0);
        let (_, failure) = suite.check(1, &mut |row, _| {
            assert_legal(suite, row);
            work += if has_failed { row.len() + CALL_COST } else { 0 };
            let fails = row.len() == longest && row.iter().any(|&stone| stone % 100 > 50);
            has_failed |= fails;
            fails.then_some(Fault::Answered(()))
        });
        assert_eq!(failure.unwrap().row.len(), longest);
        assert!(work <= BUDGET + longest + CALL_COST, "{work}");
    }
}

#[test]
fn a_failure_shrinks_to_the_fewest_and_roundest_stones_that_cause_it() {
    for suite in &SUITES {
        let mut attempt = |row: &[i32], _| {
            let large = row.iter().filter(|&&stone| stone > 150).count();
            (large >= 3).then_some(Fault::Answered(()))
        };
        let row = (1..1_000).collect();
        let failure = Failure { row, fault: Fault::Answered(()) };
        assert_eq!(shrink::shrink(suite, 1, failure, &mut attempt).row, [200; 3]);
    }
}

#[test]
fn shrinking_keeps_the_kind_of_fault() {
    let kinds: [fn(usize) -> Fault<usize>; 2] = [Fault::Answered, Fault::Threw];
    for (long, short) in [(kinds[0], kinds[1]), (kinds[1], kinds[0])] {
        let mut attempt =
            |row: &[i32], _| Some(if row.len() >= 30 { long } else { short }(row.len()));
        let failure = Failure { row: vec![5; 100], fault: long(100) };
        let Failure { row, fault } = shrink::shrink(&iii::SUITE, 1, failure, &mut attempt);
        assert_eq!(row, [0; 30]);
        assert!(matches!(fault, Fault::Answered(30) | Fault::Threw(30)));
    }
}
