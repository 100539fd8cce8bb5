//! The words, marks and numbers round the lists: passed over, unless they would change a list.

use super::group::Role;
use super::{COMPUTED, Parser, Statement};
use crate::text::prelude::*;

const OPERATORS: &[u8] = &[b'+', b'-', b'*', b'/', b'%', b'^', b'~', ELLIPSIS];
const OUTSIDE: &str = "stands outside the brackets: move it into the list or remove it";

impl<'a> Statement<'a> {
    pub fn mark(&mut self, mark: Token<'a>, next: Token, outer_key: &'a str) {
        let previous = self.previous;
        match mark.kind {
            Mark(b'>') if previous.is(b"=-") => self.name = "",
            Mark(b':' | b'=')
                if previous.is(b"!<=:)") || next.is(b">") || next.kind == mark.kind => {}
            // The first name counts in `stones: Vec<i32> =`, and the last in `Case 1: moves =`.
            Mark(b'=') if STONES.names(self.scope.key) => {}
            Mark(b':' | b'=') => self.scope.key = self.name,
            Mark(b',' | b';') if previous.kind != Word => self.scope.key = outer_key,
            Mark(b'!') if previous.kind == Word && !next.is(b"=") => {}
            Mark(b'?' | b'!') => self.answers |= Answers::HEDGE,
            // A hyphen, an arrow or a bullet.
            Mark(b'-') if previous.kind == Word && !mark.spaced || previous.is(b"<-") => {}
            Mark(b'-' | b'*') if next.is(b">") || previous.is(b"\n") && next.spaced => {}
            _ => self.operator = mark.is(OPERATORS).then_some(mark.text).or(self.operator),
        }
    }
}

impl<'a> Parser<'a> {
    pub fn word(&mut self, word: &'a str, now: &mut Statement<'a>) -> Read<'a, ()> {
        let (previous, next, in_array) =
            (now.previous, self.tokens.peek(), now.scope.role == Role::Array);
        // `Bob:`, `Bob(` and `Bob's` are names.
        let is_name =
            !next.spaced && (next.is(b":(") || next.is(b"'") && previous.kind != next.kind);
        now.answers |= if is_name { 0 } else { Answers::in_text(word).0 };
        let problem = "stands where a list should: remove it";
        refuse_if(in_array && is_missing_value(word), Refusal::syntax(word, problem))?;
        let mut latest = (0..self.lists.len()).rev().take(8).filter(|_| !next.is(b":="));
        if let Some(index) = latest.find(|&index| self.lists[index].variable == Some(word)) {
            self.check_changes(index, now.scope.function, true);
        }
        // `[-x for x in [1, 2]]`, and `reversed` in a sentence or in a chain of methods.
        let is_in_list = in_array && now.answers == 0 && (next.is(b",]") || word == "for");
        let is_near = self.lists.len() > now.first
            || next.is(b"[")
            || now.name.is_empty() && previous.is(b".");
        if is_in_list || CHANGING.has(word) && (is_near || word == "del") && now.scope.depth == 0 {
            self.notes.doubt(&guess::CODE, word);
        }
        now.name = match now.name {
            // `np.log` is not `console.log`.
            "np" | "numpy" if word == "log" => span(self.text, now.name, word),
            name if previous.is(b"<") => name,
            _ => word,
        };
        Ok(())
    }

    /// A number outside the lists is prose, unless it stands as stones do.
    pub fn loose_number(&mut self, token: Token<'a>, now: &mut Statement<'a>) -> Read<'a, ()> {
        let (number, previous, mut ahead) = (token.text, now.previous, self.tokens);
        let (next, then) = (ahead.next(), ahead.next());
        let repeats = next.is(b"[") && REPEATING.has(previous.text)
            || then.is(b"[") && REPEATING.has(next.text);
        let is_stone = now.scope.role == Role::Array && previous.kind != Word;
        refuse_if(repeats || is_stone, Refusal::syntax(number, OUTSIDE))?;

        let opens_line = previous.is(b"\n") && now.scope.depth == 0;
        let is_in_date = !token.spaced && (previous.kind == Number || previous.is(b":/"));
        let run = if is_in_date { 1 } else { self.tokens.run_length() };
        let is_alone =
            now.scope.depth == 0 && previous.is(b"\n,") && (next.kind == End || next.is(b"\n[,"));
        match (previous.kind, next.kind) {
            // A numbered line, `Case 1:`, gdb's `$1 =`, and `array<int, 4>`.
            _ if opens_line && (number.ends_with('.') && run == 1 || next.is(b"):")) => {}
            (Word | Mark(b'#'), Mark(b':')) | (Mark(b'$'), Mark(b'=')) => {}
            (Mark(b',' | b'<'), Mark(b'>')) => now.size = Some(number),
            // A contest has t, and an n for each list.
            _ if is_alone && run == 1 && self.counts.len() < self.lists.len() + 2 => {
                self.counts.push((number, self.lists.len()))
            }
            _ if is_alone || run > 2 || run == 2 && (opens_line || now.scope.opener.is(b"{")) => {
                self.notes.doubt(&guess::NUMBER, number);
                self.tokens.skip_run(if opens_line { WRAPPED } else { *b",,," });
            }
            _ => self.notes.add(&guess::NUMBER, number),
        }
        Ok(())
    }

    /// Looks at what follows a list, or a later use of its variable as an argument of `function`.
    pub fn check_changes(&mut self, index: usize, mut function: &'a str, is_variable: bool) {
        let mut ahead = self.tokens;
        let (mut next, mut then) = (ahead.next(), ahead.next());
        while next.is(b".") && then.kind == Word && gives_list_back(then.text) {
            ahead = Tokens::new(ahead.rest.strip_prefix("()").unwrap_or(ahead.rest));
            (next, then) = (ahead.next(), ahead.next());
        }
        let is_method =
            next.is(b".") && then.kind == Word && !then.spaced && !CONSUMERS.has(then.text);
        function = if is_method { then.text } else { function };
        let changes = match next.kind {
            Mark(b'[' | b'(' | SYMBOL) => !next.spaced,
            // `[1, 2] - Bob wins` has a dash, and `[1, 2] - n` a minus.
            Mark(b'-') => !(then.is(b">-\"") || then.kind == Word && then.text.len() > 2),
            Number => then.kind != Word,
            Word => REPEATING.has(next.text) && then.kind == Number,
            _ => next.is(OPERATORS),
        };
        let piece = if next.is(b"[(") { span(self.text, next.text, ahead.rest) } else { next.text };
        let list = &mut self.lists[index];
        match changes {
            _ if CHANGING.has(function) => list.refuse(Refusal::syntax(function, COMPUTED)),
            true if is_variable && !next.is(b"[") => list.draft.doubts.doubt(&guess::CODE, piece),
            true => list.refuse(Refusal::syntax(
                piece,
                if next.kind == Number { OUTSIDE } else { COMPUTED },
            )),
            false if is_method && ahead.next().is(b"(") => {
                list.draft.doubts.doubt(&guess::CODE, function)
            }
            false if !function.is_empty() => self.notes.add(&guess::CODE, function),
            false => {}
        }
    }
}
