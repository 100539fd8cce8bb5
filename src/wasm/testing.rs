//! The exports that test somebody's own solution.

use super::arguments::{check_keys, check_object, describe, field, invalid};
use super::games::{self, GameEntry};
use crate::testing::{Failure, Fault};
use js_sys::{Array, Function, Int32Array, Number};
use wasm_bindgen::prelude::*;

const DEFAULT_SEED: u64 = 0;

/// One `[stones, expected]` for each case.
#[wasm_bindgen(js_name = testCases)]
pub fn test_cases(game: &JsValue, options: &JsValue) -> Result<Array, JsValue> {
    let game = games::find(game)?;
    Ok(game.suite.rows(seed(options)?).iter().map(|row| case(game, row)).collect())
}

/// Gives `[tests]`, or `[tests, [stones, expected], threw, seen]` for a failure, where `seen` is
/// what was returned or thrown. `run` calls `solution`, which is only checked here.
#[wasm_bindgen(js_name = checkSolution)]
pub fn check_solution(
    game: &JsValue,
    solution: &JsValue,
    options: &JsValue,
    run: &Function,
) -> Result<Array, JsValue> {
    let game = games::find(game)?;
    if !solution.is_function() {
        let problem = format!("expected a function, not {}", describe(solution));
        return Err(invalid("solution", &problem).into());
    }
    let (tests, failure) = game.suite.check(seed(options)?, &mut |row, winner| match run
        .call1(&JsValue::UNDEFINED, &Int32Array::from(row))
    {
        Ok(actual) if actual == (game.answer)(winner) => None,
        Ok(actual) => Some(Fault::Answered(actual)),
        Err(thrown) => Some(Fault::Threw(thrown)),
    });
    let report = Array::of1(&tests.into());
    if let Some(Failure { row, fault }) = failure {
        let threw = matches!(fault, Fault::Threw(_));
        let (Fault::Answered(seen) | Fault::Threw(seen)) = fault;
        for item in [case(game, &row), threw.into(), seen] {
            report.push(&item);
        }
    }
    Ok(report)
}

fn case(game: &GameEntry, row: &[i32]) -> JsValue {
    Array::of2(&Int32Array::from(row), &(game.answer)(game.suite.winner(row))).into()
}

fn seed(options: &JsValue) -> Result<u64, JsValue> {
    if options.is_undefined() {
        return Ok(DEFAULT_SEED);
    }
    check_object("options", options)?;
    check_keys(options, &["seed"])?;
    let seed = field(options, "seed")?;
    match seed.as_f64() {
        Some(number) if number >= 0.0 && Number::is_safe_integer(&seed) => Ok(number as u64),
        _ if seed.is_undefined() => Ok(DEFAULT_SEED),
        _ => {
            let problem = format!("{} is not a whole number from 0 to 2^53 - 1", describe(&seed));
            Err(invalid("seed", &problem).into())
        }
    }
}
