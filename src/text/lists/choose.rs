//! Of the lists in a text, picks those that are cases.

use super::{COMPUTED, Scope};
use crate::text::prelude::*;

const SEVERAL: &str = "is one of several that could hold the stones: name the right one \"stones\"";

#[derive(Default)]
pub struct List<'a> {
    draft: Draft<'a>,
    /// Why it could not be read, which matters only if it is a case.
    refusal: Option<Refusal<'a>>,
    scope: Scope<'a>,
    answers: Answers,
    /// The length that was declared for it.
    pub size: Option<&'a str>,
    pub is_assigned: bool,
    /// As in `Alice takes [1, 2]`, but not in `try [1, 2]`.
    pub is_in_sentence: bool,
    /// Another list stands before it in its statement.
    pub shares_line: bool,
}

impl<'a> List<'a> {
    pub(super) fn new(
        place: &'a str,
        stones: Read<'a, Vec<i32>>,
        scope: Scope<'a>,
        notes: &mut Notes<'a>,
    ) -> Self {
        let refusal = stones.as_ref().err().copied();
        let draft = Draft::new(place, stones.unwrap_or_default(), notes);
        Self { draft, refusal, scope, ..Self::default() }
    }

    /// Whether its key says that it is no case, as in `moves = [1, 3]` and `memo = {}`.
    fn is_spare(&self, has_named: bool) -> bool {
        let key = self.scope.key;
        let is_empty =
            self.is_assigned && self.draft.values.is_empty() && self.draft.place.len() == 2;
        let names_case =
            key.is_empty() || [STONES, INPUTS, NUMBERED].iter().any(|words| words.names(key));
        !names_case && (has_named || is_empty || names_other_fact(key))
    }
}

#[derive(Default)]
pub struct Found<'a> {
    lists: Vec<List<'a>>,
    /// The list that the code being read acts on: the latest, or the one whose name it uses.
    selected: usize,
    /// The stones of `[{"value": 1}, {"value": 2}]`, as a list for each array.
    records: Vec<List<'a>>,
    /// How many objects stand in arrays.
    pub objects: usize,
    /// Each number that is alone on a line or before a list, and how many lists came before it.
    counts: Vec<(&'a str, usize)>,
    /// The first brackets that hold numbers but no list.
    pub computed: Option<Refusal<'a>>,
}

impl<'a> Found<'a> {
    pub fn count(&self) -> usize {
        self.lists.len()
    }

    pub fn add(&mut self, list: List<'a>) -> Read<'a, ()> {
        check_case_count(self.count(), list.draft.place)?;
        // `[1234] DEBUG stones: [1, 2]`
        if let Some(last) = self.lists.last_mut().filter(|last| last.draft.values.len() == 1)
            && list.shares_line
            && last.scope.key != list.scope.key
            && list.draft.values.len() > 1
        {
            last.draft.doubts.add(guess::POSSIBLE_REMARK, last.draft.place);
        }
        let function = list.scope.function;
        self.selected = self.count();
        self.lists.push(list);
        if CHANGING.has(function) {
            self.refuse_selected(function);
        }
        Ok(())
    }

    pub(super) fn add_record(&mut self, stone: Read<'a, i32>, scope: Scope<'a>) -> Read<'a, ()> {
        let address = |scope: Scope| scope.array.map(str::as_ptr);
        if self.records.last().is_none_or(|list| address(list.scope) != address(scope)) {
            self.records.push(List::new(scope.key, Ok(Vec::new()), scope, &mut Notes::default()));
        }
        let last = self.records.len() - 1;
        let list = &mut self.records[last];
        let has_other_key =
            (list.scope.key != scope.key).then_some(Refusal::ambiguous(scope.key, SEVERAL));
        list.refusal = list.refusal.or(stone.err()).or(has_other_key);
        list.draft.values.push(stone.unwrap_or_default());
        check_length(&list.draft.values, scope.key)
    }

    /// False if there are more than a contest has: t, and an n for each list.
    pub fn add_count(&mut self, number: &'a str) -> bool {
        self.counts.push((number, self.count()));
        self.counts.len() <= self.count() + 2
    }

    /// Gives `answers` to the lists from `first` on, if that is only one and it has none yet.
    pub fn add_answers(&mut self, first: usize, answers: Answers) {
        let mut cases =
            self.lists[first..].iter_mut().filter(|list| !names_other_fact(list.scope.key));
        if let (Some(list), None) = (cases.next(), cases.next())
            && !list.answers.any()
        {
            list.answers = list.answers.and(answers);
        }
    }

    /// Whether one of the latest lists was given to this name.
    pub fn select_variable(&mut self, word: &str) -> bool {
        let is_named =
            |&index: &usize| self.lists[index].is_assigned && self.lists[index].scope.key == word;
        let found = (0..self.count()).rev().take(8).find(is_named);
        found.inspect(|&index| self.selected = index).is_some()
    }

    pub fn doubt_selected(&mut self, code: &'a str) {
        if let Some(list) = self.lists.get_mut(self.selected) {
            list.draft.doubts.add(guess::DOUBTFUL_CODE, code);
        }
    }

    pub fn refuse_selected(&mut self, code: &'a str) {
        if let Some(list) = self.lists.get_mut(self.selected) {
            list.refusal.get_or_insert(Refusal::syntax(code, COMPUTED));
        }
    }

    pub fn into_drafts(mut self, notes: &mut Notes<'a>) -> Read<'a, Drafts<'a>> {
        let mut has_named = self.lists.iter().any(|list| STONES.names(list.scope.key));
        if let Some(key) = self.records.first().map(|list| list.scope.key) {
            notes.add(if has_named { guess::KEY_SKIPPED } else { guess::RECORDS }, key);
            if !has_named
                && self.objects > self.records.iter().map(|list| list.draft.values.len()).sum()
            {
                return Err(Refusal::syntax(key, "is missing from some objects: fill it in"));
            } else if !has_named {
                (self.lists, has_named) = (std::mem::take(&mut self.records), true);
            }
        }
        for &(number, index) in &self.counts {
            let (count, list) = (number::count(number), self.lists.get(index));
            let fits = list.is_some_and(|list| {
                [list.draft.values.len(), index + 1].contains(&count.unwrap_or(usize::MAX))
            }) || index == 0 && count == Some(self.count());
            notes.add(if fits { guess::COUNT } else { guess::DOUBTFUL_NUMBER }, number);
        }
        let has_cases = self.lists.iter().any(|list| !list.is_spare(has_named));
        let some_are_solved = self.lists.iter().any(|list| list.scope.in_solver);
        let some_stand_alone = self.lists.iter().any(|list| !list.is_in_sentence);
        let (mut drafts, mut first_key) = (Vec::new(), None);
        for mut list in self.lists {
            let Scope { key, function, .. } = list.scope;
            if has_cases && list.is_spare(has_named) {
                notes.add(guess::KEY_SKIPPED, key);
                continue;
            } else if list.scope.in_object && !has_named && !key.is_empty() {
                if *first_key.get_or_insert_with(|| letters_of(key)) != letters_of(key) {
                    return Err(Refusal::ambiguous(key, SEVERAL));
                }
                notes.add(guess::KEY, key);
            }
            list.refusal.map_or(Ok(()), Err)?;
            // C fills the rest with zeros. A smaller number, or the case's own, only numbers it.
            let is_unfit = |size| size > list.draft.values.len() && size != drafts.len() + 1;
            if let Some(size) = list.size.filter(|size| number::count(size).is_some_and(is_unfit)) {
                let problem = "is not the length of the list after it: write out each stone";
                return Err(Refusal::ambiguous(size, problem));
            }
            // An unknown function whose result is compared with an answer is the solver.
            match list.answers.any() && !list.scope.in_solver {
                _ if function.is_empty() => {}
                true => notes.add(guess::CODE, function),
                false => list.draft.doubts.add(guess::DOUBTFUL_CODE, function),
            }
            // Beside a call of the solver, `counts = [0, 0, 0]` is likely to be part of it.
            let is_local =
                some_are_solved && list.is_assigned && !STONES.names(key) && !list.scope.in_solver;
            if is_local || list.is_in_sentence && (list.shares_line || some_stand_alone) {
                list.draft.doubts.add(guess::POSSIBLE_REMARK, list.draft.place);
            }
            drafts.push(Draft { claimed: list.answers.sole(), ..list.draft });
        }
        Ok(drafts)
    }
}
