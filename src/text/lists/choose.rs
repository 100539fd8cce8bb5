//! Collects the lists, and picks those that are cases.

use super::*;

#[derive(Default)]
pub struct List<'a> {
    pub draft: Draft<'a>,
    pub scope: Scope<'a>,
    pub refusal: Option<Refusal<'a>>, // This matters only if the list is a case.
    pub variable: Option<&'a str>,    // The name before its `=`.
    pub is_records: bool,             // It is the stones of `[{"value": 1}, {"value": 2}]`.
}

impl List<'_> {
    /// `moves = [1, 3]` and `memo = {}` are not meant as stones.
    fn is_other_fact(&self) -> bool {
        let is_empty_variable = self.variable.is_some() && self.draft.place.len() == "[]".len();
        !STONES.names(self.scope.key) && (names_other_fact(self.scope.key) || is_empty_variable)
    }

    /// The reasons to take it for a case, strongest first.
    fn rank(&self) -> [bool; 3] {
        [STONES.names(self.scope.key) && !self.is_records, self.is_records, !self.is_other_fact()]
    }
}

impl<'a> Parser<'a> {
    pub fn list(&mut self, group: &Group<'a>, scope: Scope<'a>, now: &Statement<'a>) -> Read<'a> {
        let (index, previous) = (self.lists.len(), now.previous);
        // OCaml and F# write an array as `[|1; 2|]`.
        let inside = strip(group.inside, b"|").and_then(|inside| inside.strip_suffix('|'));
        // `(1,234)` is also an accountant's negative.
        let mut stones = self.reader.list(inside.unwrap_or(group.inside), group.opener != "(");
        // A bad stone or a limit comes before a missing bracket, since no more typing can mend it.
        let is_open = group.end.is_empty() && group.commas > 0;
        if stones.as_ref().is_err_and(|it| is_open || it.problem.0 == ErrorCode::TooLarge) {
            return stones.map(drop);
        }
        // C fills the rest with zeros. A smaller number, or the list's own, only numbers it.
        let size = if group.opener == "{" || previous == ")" { now.declared_size } else { "" };
        let is_short = |it: &Vec<_>| size.parse().is_ok_and(|n| it.len() < n && n != index + 1);
        if stones.as_ref().is_ok_and(is_short) {
            stones = Err(WRONG_SIZE.at(size));
        }
        // After another list: `Alice takes [1, 2]`, `-> [3, 1]` and `[1234] stones: [1, 2]`.
        let follows_word = is_word(previous) && !LEADS.has(previous);
        let follows_keyless = self.lists.last().is_some_and(|last| last.scope.key.is_empty());
        let is_led = follows_word || previous.ends_with('>') || previous == ":" && follows_keyless;
        let is_aside = is_led && (index > now.lists_before || index > 0 && HEDGES.has(previous));
        let place = span(self.text, group.opener, group.end);
        if scope.depth == 1 && is_aside {
            self.reader.note(guess::MAY_BE_PROSE, place, true);
        } else if follows_word && group.opener == "(" && group.name.is_empty() {
            self.reader.notes.add(guess::CODE, previous, false);
        }
        self.add_list(place, stones, scope)?;
        self.lists[index].variable = matches!(previous, "=" | ":=").then_some(scope.key);
        Ok(())
    }

    pub fn add_list(&mut self, place: &'a str, stones: Values<'a>, scope: Scope<'a>) -> Read<'a> {
        refuse_if(self.lists.len() == MAX_CASES, TOO_MANY_CASES, head(place, 0))?;
        refuse_if(CHANGING.has(scope.function), COMPUTED, scope.function)?;
        let refusal = stones.as_ref().err().copied();
        let draft = self.reader.draft(place, stones.unwrap_or_default());
        self.lists.push(List { draft, refusal, scope, ..List::default() });
        Ok(())
    }

    /// Gives `answers` to the cases from list `first` on, if that is only one and it has none yet.
    pub fn answer(&mut self, first: usize, answers: Answers) {
        let has_any = answers.any() || answers.is_unclear;
        let mut cases = self.lists[first..].iter_mut().filter(|it| has_any && !it.is_other_fact());
        if let (Some(List { draft, .. }), None) = (cases.next(), cases.next()) {
            draft.answers.add(if draft.answers.any() { Answers::default() } else { answers });
        }
    }

    /// The lists of the highest rank are cases, and with them any that has no key.
    pub fn choose_cases(mut self) -> Read<'a, Reader<'a>> {
        let Reader { drafts, notes, .. } = &mut self.reader;
        for (count, index) in self.counts {
            // It may count the stones of the next list, number that list, or count the lists.
            let may_be = |list: &List| [list.draft.values.len(), index + 1, self.lists.len()];
            let fits = |n| self.lists.get(index).is_some_and(|list| may_be(list).contains(&n));
            notes.add(guess::COUNT, count, !count.parse().is_ok_and(fits));
        }
        let best = self.lists.iter().map(List::rank).max().unwrap_or_default();
        let are_unnamed = !self.lists.iter().any(|list| STONES.names(list.scope.key));
        let some_are_solved = self.lists.iter().any(|list| list.scope.in_solver);
        let mut first_key = None;
        for mut list in self.lists {
            let Scope { key, function, in_object, in_solver, .. } = list.scope;
            if list.rank() < best && !(key.is_empty() || INPUTS.names(key) || NUMBERED.names(key)) {
                notes.add(guess::OTHER_KEY, key, false);
                continue;
            } else if list.is_records {
                refuse_if(self.objects_without_stone > 0, MISSING_KEY, key)?;
                notes.add(guess::RECORDS, key, false);
            } else if in_object && are_unnamed && !key.is_empty() {
                let is_other = *first_key.get_or_insert_with(|| letters_of(key)) != letters_of(key);
                refuse_if(is_other, SEVERAL_KEYS, key)?;
                notes.add(guess::KEY, key, false);
            }
            list.refusal.map_or(Ok(()), Err)?;
            let Draft { doubts, answers, place, .. } = &mut list.draft;
            let is_local = list.variable.is_some() && !in_solver && are_unnamed;
            match function {
                // Beside a call of the solver, `counts = [0, 0, 0]` is likely to be part of it.
                "" if some_are_solved && is_local => doubts.add(guess::MAY_BE_PROSE, place, true),
                "" => {}
                // An unknown function whose result is compared with an answer is the solver.
                _ if answers.any() && !in_solver => notes.add(guess::CODE, function, false),
                _ => doubts.add(guess::CODE, function, true),
            }
            drafts.push(list.draft);
        }
        Ok(self.reader)
    }
}
