//! Collects the lists, and picks those that are cases.

use super::group::{Group, Role};
use super::{COMPUTED, Parser, Scope, Statement};
use crate::text::prelude::*;

const SEVERAL: &str = "is one of several that could hold the stones: name the right one \"stones\"";
const UNFIT: &str = "is not the length of the list after it: write out each stone";

#[derive(Default)]
pub struct List<'a> {
    pub draft: Draft<'a>,
    /// Why it cannot be read, which matters only if it is a case.
    refusal: Option<Refusal<'a>>,
    scope: Scope<'a>,
    /// The name before its `=`.
    pub variable: Option<&'a str>,
    /// It is the stones of `[{"value": 1}, {"value": 2}]`.
    is_records: bool,
}

impl<'a> List<'a> {
    pub fn refuse(&mut self, refusal: Refusal<'a>) {
        self.refusal.get_or_insert(refusal);
    }

    /// Only the lists of the highest rank are cases, and with them any that has no key.
    fn rank(&self) -> u8 {
        match self.scope.key {
            _ if self.is_records => 2,
            key if STONES.names(key) => 3,
            // `moves = [1, 3]` and `memo = {}`.
            key if names_other_fact(key)
                || self.variable.is_some() && self.draft.place.len() == 2 =>
            {
                0
            }
            _ => 1,
        }
    }
}

impl<'a> Parser<'a> {
    pub fn list(
        &mut self,
        group: &Group<'a>,
        scope: Scope<'a>,
        now: &mut Statement<'a>,
    ) -> Read<'a, ()> {
        self.tokens = group.after;
        // OCaml and F# write an array as `[|1; 2|]`.
        let inside = group.inside.strip_prefix('|').and_then(|inside| inside.strip_suffix('|'));
        // `(1,234)` is also an accountant's negative.
        let stones =
            read_list(inside.unwrap_or(group.inside), !group.opener.is(b"("), &mut self.notes);
        if group.end.kind == End && group.commas > 0 {
            // A bad stone comes before the missing bracket, and no more typing can mend it.
            return stones.map(drop);
        }
        let (place, number) =
            (span(self.text, group.opener.text, group.end.text), self.lists.len() + 1);
        let length = stones.as_ref().map_or(0, Vec::len);
        // After another list: `Alice takes [1, 2]`, `-> [3, 1]` and `[1234] stones: [1, 2]`.
        let follows_word = now.previous.kind == Word && !LEADS.has(now.previous.text);
        let is_rekeyed = self.lists.last().is_some_and(|last| last.scope.key.is_empty())
            && now.previous.is(b":");
        let is_second =
            number > now.first + 1 && (follows_word || is_rekeyed || now.previous.is(b">"));
        if scope.depth == 1 && (is_second || number > 1 && HEDGES.has(now.previous.text)) {
            self.notes.doubt(&guess::MAY_BE_PROSE, place);
        } else if follows_word && group.opener.is(b"(") && group.opener.spaced {
            self.notes.add(&guess::CODE, now.previous.text);
        }
        // C fills the rest with zeros. A smaller number, or the list's own, only numbers it.
        let size = now.size.take().filter(|_| group.opener.is(b"{") || now.previous.is(b")"));
        let unfit =
            size.filter(|&size| number::count(size).is_some_and(|n| n > length && n != number));
        let stones =
            stones.and_then(|ok| unfit.map_or(Ok(ok), |size| Err(Refusal::ambiguous(size, UNFIT))));
        self.add_list(place, stones, scope)?;
        self.lists[number - 1].variable = now.previous.is(b"=").then_some(scope.key);
        Ok(())
    }

    pub fn add_list(
        &mut self,
        place: &'a str,
        stones: Read<'a, Vec<i32>>,
        scope: Scope<'a>,
    ) -> Read<'a, ()> {
        check_case_count(self.lists.len(), place)?;
        refuse_if(CHANGING.has(scope.function), Refusal::syntax(scope.function, COMPUTED))?;
        let mut list = List { refusal: stones.as_ref().err().copied(), scope, ..List::default() };
        (list.draft.place, list.draft.values) = (place, stones.unwrap_or_default());
        list.draft.doubts.take_doubts(&mut self.notes);
        self.lists.push(list);
        Ok(())
    }

    /// The objects in one array make one case.
    pub fn add_record(&mut self, stone: Read<'a, i32>, scope: Scope<'a>) -> Read<'a, ()> {
        let is_open = |list: &List| list.is_records && list.scope.array == scope.array;
        let open = (0..self.lists.len()).rev().take(64).find(|&index| is_open(&self.lists[index]));
        let index = open.unwrap_or(self.lists.len());
        if open.is_none() {
            self.add_list(scope.key, Ok(Vec::new()), Scope { role: Role::List, ..scope })?;
        }
        let list = &mut self.lists[index];
        let other_key =
            (list.scope.key != scope.key).then_some(Refusal::ambiguous(scope.key, SEVERAL));
        (list.refusal, list.is_records) = (list.refusal.or(stone.err()).or(other_key), true);
        list.draft.values.push(stone.unwrap_or_default());
        self.empty_objects -= 1;
        check_length(&list.draft.values, scope.key)
    }

    /// Gives `answers` to the cases from list `first` on, if that is only one and it has none yet.
    pub fn answer(&mut self, first: usize, answers: u8) {
        let mut cases =
            self.lists[first..].iter_mut().filter(|list| answers != 0 && list.rank() > 0);
        if let (Some(List { draft, .. }), None) = (cases.next(), cases.next()) {
            draft.answers.0 |= if draft.answers.any() { 0 } else { answers };
        }
    }

    pub fn into_cases(self) -> Read<'a, (Drafts<'a>, Notes<'a>)> {
        let (mut drafts, mut notes, mut first_key) = (Vec::new(), self.notes, None);
        let best = self.lists.iter().map(List::rank).max().unwrap_or(0);
        let some_are_solved = self.lists.iter().any(|list| list.scope.in_solver);
        for (count, index) in self.counts {
            let fits = |list: &List| {
                [list.draft.values.len(), index + 1, self.lists.len()]
                    .map(Some)
                    .contains(&number::count(count))
            };
            let fits = self.lists.get(index).is_some_and(fits);
            notes.doubt_if(!fits, if fits { &guess::COUNT } else { &guess::NUMBER }, count);
        }
        for mut list in self.lists {
            let Scope { key, function, in_object, in_solver, .. } = list.scope;
            if list.rank() < best && !(key.is_empty() || INPUTS.names(key) || NUMBERED.names(key)) {
                notes.add(&guess::OTHER_KEY, key);
                continue;
            } else if list.is_records {
                let problem = "is missing from some objects: fill it in";
                refuse_if(self.empty_objects > 0, Refusal::syntax(key, problem))?;
                notes.add(&guess::RECORDS, key);
            } else if in_object && best < 2 && !key.is_empty() {
                let is_other = *first_key.get_or_insert_with(|| letters_of(key)) != letters_of(key);
                refuse_if(is_other, Refusal::ambiguous(key, SEVERAL))?;
                notes.add(&guess::KEY, key);
            }
            list.refusal.map_or(Ok(()), Err)?;
            let Draft { doubts, answers, place, .. } = &mut list.draft;
            match function {
                // Beside a call of the solver, `counts = [0, 0, 0]` is likely to be part of it.
                "" if some_are_solved && list.variable.is_some() && !in_solver && best < 2 => {
                    doubts.doubt(&guess::MAY_BE_PROSE, place)
                }
                "" => {}
                // An unknown function whose result is compared with an answer is the solver.
                _ if answers.any() && !in_solver => notes.add(&guess::CODE, function),
                _ => doubts.doubt(&guess::CODE, function),
            }
            drafts.push(list.draft);
        }
        Ok((drafts, notes))
    }
}
