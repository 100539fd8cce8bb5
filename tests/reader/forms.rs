//! Each form in `tests/fixtures/` gives its cases or its error.

use base64::prelude::*;
use serde_json::{Value, json};
use stone_games::{Case, Claim, parse_cases};

fn input(form: &Value) -> Vec<u8> {
    match form["text"].as_str() {
        Some(text) => text.into(),
        None if form["file"].is_string() => {
            let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/libreoffice");
            std::fs::read(format!("{folder}/{}", form["file"].as_str().unwrap())).unwrap()
        }
        None => BASE64_STANDARD.decode(form["base64"].as_str().unwrap()).unwrap(),
    }
}

fn is_read_right(form: &Value) -> bool {
    match parse_cases(input(form)) {
        Ok(cases) => {
            let rows: Vec<_> = cases.iter().map(|case| case.stones.as_slice()).collect();
            let codes = |case: &Case| case.notes.iter().map(|note| note.code).collect::<Vec<_>>();
            let notes: Vec<_> = cases.iter().map(codes).collect();
            let no_notes = json!(vec![[0; 0]; cases.len()]);
            json!(rows) == form["cases"] && json!(notes) == *form.get("notes").unwrap_or(&no_notes)
        }
        Err(error) => form["error"].as_str().is_some_and(|code| {
            code.replace('_', "").eq_ignore_ascii_case(&format!("{:?}", error.code()))
        }),
    }
}

/// Whether the text is read as a person means it, or else is not read with confidence.
fn is_read_as_meant(form: &Value) -> bool {
    let is_lenient = form["lenient"] == true;
    let Ok(cases) = parse_cases(input(form)) else {
        return form["error"] == "ANY" || is_lenient && form["doubtful"].is_null();
    };
    let has_doubt = |&index: &usize| cases[index].notes.iter().any(|note| note.doubt);
    let doubtful: Vec<_> = (0..cases.len()).filter(has_doubt).collect();
    let gives = |key: &str, field: fn(&Case) -> Value| {
        let nothing = json!(vec![(); cases.len()]);
        Value::from_iter(cases.iter().map(field)) == *form.get(key).unwrap_or(&nothing)
    };
    let has_stones = gives("cases", |case| json!(case.stones.as_slice()));
    if is_lenient {
        let is_placed = form.get("doubtful").is_none_or(|cases| *cases == json!(doubtful));
        return is_placed && (has_stones || !doubtful.is_empty());
    }
    has_stones
        && doubtful.is_empty()
        && gives("game", |case| json!(case.game))
        && gives("maxTake", |case| json!(case.max_take))
        && gives("claimed", |case| match case.claimed {
            Some(Claim::Winner(winner)) => json!(winner.to_string()),
            Some(Claim::AliceWins(wins)) => json!(wins),
            _ => Value::Null,
        })
}

fn check(file: &str, is_right: fn(&Value) -> bool) {
    let file: Value = serde_json::from_str(file).unwrap();
    let misread: Vec<_> = (file["forms"].as_array().unwrap().iter())
        .filter(|form| !is_right(form))
        .map(|form| format!("{form}\n    {:?}", parse_cases(input(form))))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn every_form_of_the_contract_is_read_right() {
    check(include_str!("../fixtures/input-forms.json"), is_read_right);
}

#[test]
fn every_further_form_is_read_right() {
    check(include_str!("../fixtures/more-forms.json"), is_read_right);
}

#[test]
fn every_ordinary_text_is_read_as_it_is_meant_or_not_with_confidence() {
    check(include_str!("../fixtures/meant-forms.json"), is_read_as_meant);
}

#[test]
fn every_sheet_that_libreoffice_saved_is_read_as_it_is_meant() {
    check(include_str!("../fixtures/libreoffice/cases.json"), is_read_as_meant);
}
