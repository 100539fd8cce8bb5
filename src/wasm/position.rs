//! The exports that take a position. Each gets the caller's object, and copies of its two arrays.

use super::arguments::{self, check_keys, check_object, describe, field, invalid, not_an_array};
use super::games::{self, GAMES, Opened};
use super::to_js;
use crate::games::illegal_move;
use crate::ix::counts::remainder;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

type Copied = Option<Vec<i32>>;

fn open(position: &JsValue, stones: Copied, moves: Copied) -> Opened {
    check_object("position", position)?;
    let game = games::find(&field(position, "game")?)?;
    check_keys(position, game.keys)?;
    let stones = arguments::stones(&field(position, "stones")?, stones)?;
    let mut opened = (game.open)(stones, position)?;
    let original = field(position, "moves")?;
    if moves.is_none() && !original.is_undefined() {
        return Err(not_an_array("moves", &original).into());
    }
    for (index, next) in moves.into_iter().flatten().enumerate() {
        let Ok(next) = usize::try_from(next) else {
            let value = describe(&Reflect::get_u32(&original, index as u32)?);
            return Err(illegal_move(index, &format!("{value} is not a legal move")).into());
        };
        opened.play(next)?;
    }
    Ok(opened)
}

#[wasm_bindgen]
pub fn solve(position: &JsValue, stones: Copied, moves: Copied) -> Result<JsValue, JsValue> {
    Ok(open(position, stones, moves)?.solve())
}

#[wasm_bindgen(js_name = bestLine)]
pub fn best_line(position: &JsValue, stones: Copied, moves: Copied) -> Result<Vec<usize>, JsValue> {
    Ok(open(position, stones, moves)?.best_line())
}

/// Grades the last `count` moves, or all if there are fewer.
#[wasm_bindgen]
pub fn review(
    position: &JsValue,
    stones: Copied,
    moves: Copied,
    count: usize,
) -> Result<Array, JsValue> {
    let first = moves.as_ref().map_or(0, Vec::len).saturating_sub(count);
    Ok(open(position, stones, moves)?.review_from(first).map(|entry| to_js(&entry)).collect())
}

#[wasm_bindgen]
pub fn explain(position: &JsValue, stones: Copied, moves: Copied) -> Result<JsValue, JsValue> {
    Ok(to_js(&open(position, stones, moves)?.explain()))
}

#[wasm_bindgen(js_name = marginTable)]
pub fn margin_table(
    position: &JsValue,
    stones: Copied,
    moves: Copied,
) -> Result<Vec<f64>, JsValue> {
    let leads = open(position, stones, moves)?.margin_table();
    let leads = leads.ok_or_else(|| invalid("game", "only \"III\" has a margin table"))?;
    Ok(leads.into_iter().map(|lead| lead as f64).collect())
}

#[wasm_bindgen]
pub fn remainders(original: &JsValue, stones: Copied) -> Result<Vec<u8>, JsValue> {
    let stones = arguments::stones(original, stones)?;
    Ok(stones.as_slice().iter().map(|&stone| remainder(stone) as u8).collect())
}

#[wasm_bindgen(js_name = judgeLimits)]
pub fn judge_limits() -> Result<Object, JsValue> {
    let limits = Object::new();
    for game in &GAMES {
        let frozen = Object::freeze(to_js(&game.judge_limits).unchecked_ref::<Object>());
        Reflect::set(&limits, &game.name.into(), &frozen)?;
    }
    Ok(Object::freeze(&limits))
}
