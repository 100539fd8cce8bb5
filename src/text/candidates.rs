//! Of the lists in a text, picks those that hold stones, and reads them.

use super::Found;
use super::number::{self, Setting};
use super::report::{Fault, Guesses, Outcome};
use super::row::Row;
use super::words::names_stones;

pub(super) struct List<'a> {
    /// With its brackets.
    pub whole: &'a str,
    pub inside: &'a str,
    /// The key, variable or label that it is given to. Often empty.
    pub key: &'a str,
    pub in_object: bool,
    /// The length that was declared for it.
    pub size: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Candidates<'a> {
    pub lists: Vec<List<'a>>,
    /// The stones of `[{"value": 1}, {"value": 2}]`, their key, and the first fault among them.
    records: Row<'a>,
    records_key: Option<&'a str>,
    records_fault: Option<Fault<'a>>,
}

impl<'a> Candidates<'a> {
    pub fn add_record(&mut self, key: &'a str, stone: Outcome<'a, i32>) -> Outcome<'a, ()> {
        self.records_key.get_or_insert(key);
        self.records_fault = self.records_fault.or(stone.err());
        self.records.push(stone.unwrap_or_default(), key)
    }

    pub fn read(self, guesses: &mut Guesses<'a>) -> Outcome<'a, Vec<Found<'a>>> {
        let has_named = self.lists.iter().any(|list| names_stones(list.key));
        if let Some(key) = self.records_key {
            if !has_named {
                guesses.add("column", key, "was read from each object, as one stone.");
                let case = Found { place: key, values: self.records.values };
                return self.records_fault.map_or(Ok(vec![case]), Err);
            }
            guesses.add("key-skipped", key, "holds no list and was skipped.");
        }
        let mut found = Vec::new();
        let mut previous_key = None;
        for list in &self.lists {
            if has_named && is_other_key(list.key) {
                note_skipped_key(list.key, guesses);
                continue;
            }
            if !has_named && list.in_object {
                // By address first, as one long key can head many lists.
                let differs = |key: &str| !std::ptr::eq(key, list.key) && key != list.key;
                if previous_key.replace(list.key).is_some_and(differs) {
                    let problem = "is one of several lists: name the right one \"stones\"";
                    return Err(Fault::ambiguous(list.key, problem));
                }
                guesses.add("key", list.key, "was taken to hold the stones.");
            }
            found.push(Found { place: list.whole, values: list.stones(guesses)? });
        }
        Ok(found)
    }
}

impl<'a> List<'a> {
    fn stones(&self, guesses: &mut Guesses<'a>) -> Outcome<'a, Vec<i32>> {
        let mut row = Row::default();
        row.read_list(self.inside, guesses)?;
        // `(1,234)` is also an accountant's negative.
        if row.gaps.is_uneven() || self.whole.starts_with('(') {
            row.gaps.note(guesses);
        }
        if let Some(size) = self.size
            && number::read(size, Setting::Code, guesses)? != row.values.len() as i32
        {
            let problem = "is not the length of the list after it: write out each stone";
            return Err(Fault::ambiguous(size, problem));
        }
        Ok(row.values)
    }
}

pub(super) fn is_other_key(key: &str) -> bool {
    !key.is_empty() && !names_stones(key)
}

pub(super) fn note_skipped_key<'a>(key: &'a str, guesses: &mut Guesses<'a>) {
    guesses.add(
        "key-skipped",
        key,
        "does not name stones and was skipped, as is any other such key.",
    );
}
