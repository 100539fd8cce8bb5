//! The reader, through the public API.
#![cfg(not(target_arch = "wasm32"))]

mod fast;
mod forms;
mod limits;
mod messages;
mod properties;

/// The stones of each case.
fn rows(input: impl AsRef<[u8]>) -> Vec<Vec<i32>> {
    let cases = stone_games::parse_cases(input).unwrap();
    cases.iter().map(|case| case.stones.as_slice().to_vec()).collect()
}
