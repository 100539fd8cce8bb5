//! Each form in `tests/fixtures/` gives its cases or its error.

use base64::prelude::*;
use serde_json::{Value, json};
use stone_games::{Case, parse_cases};

fn input(form: &Value) -> Vec<u8> {
    match form["text"].as_str() {
        Some(text) => text.into(),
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

fn check(file: &str) {
    let file: Value = serde_json::from_str(file).unwrap();
    let misread: Vec<_> = (file["forms"].as_array().unwrap().iter())
        .filter(|form| !is_read_right(form))
        .map(|form| format!("{form}\n    {:?}", parse_cases(input(form))))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn every_form_of_the_contract_is_read_right() {
    check(include_str!("../fixtures/input-forms.json"));
}

#[test]
fn every_further_form_is_read_right() {
    check(include_str!("../fixtures/more-forms.json"));
}
