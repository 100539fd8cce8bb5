//! The words, marks and numbers round the lists: passed over, unless they would change a list.

use super::group::Group;
use super::{COMPUTED, Parser, Scope, Statement};
use crate::text::prelude::*;

const OPERATORS: &[u8] = &[b'+', b'-', b'*', b'/', b'%', b'^', b'~', ELLIPSIS];
const OUTSIDE: &str = "stands outside the brackets: move it into the list or remove it";

impl<'a> Parser<'a, '_> {
    pub fn word(&mut self, token: Token<'a>, now: &mut Statement<'a>) -> Read<'a, ()> {
        let (word, next) = (token.text, self.tokens.peek());
        // `Bob:`, `Bob(` and `Bob's` are names.
        if next.spaced || !(next.is(b":(") || next.is(b"'") && now.previous.kind != next.kind) {
            now.answers.add(&token);
        }
        if now.scope.is_array() && is_missing_value(word) {
            return Err(Refusal::syntax(word, "stands where a list should: remove it"));
        } else if now.scope.is_array() && !now.answers.any() && (next.is(b",]") || word == "for") {
            self.notes.add(guess::DOUBTFUL_CODE, word);
        } else if !next.is(b":=") && self.found.select_variable(word) {
            self.variable(if now.previous.text == "del" {
                now.previous.text
            } else {
                now.scope.function
            });
        } else if CHANGING.has(word) && now.name.is_empty() && now.previous.is(b".") {
            // A chain of methods that goes on in the next line.
            self.check_function(word, true);
        } else if CHANGING.has(word) && !next.is(b"=") && (next.spaced || !next.is(b"(.")) {
            now.changing_word = Some(word);
        }
        if word == "log" && now.previous.is(b".") && NUMERIC_MODULES.has(now.name) {
            now.name = span(self.text, now.name, word);
        } else if !now.previous.is(b"<") {
            now.name = word;
        }
        Ok(())
    }

    pub fn mark(&mut self, token: Token<'a>, now: &mut Statement<'a>, outer_key: &'a str) {
        let (previous, next) = (now.previous, self.tokens.peek());
        let is_comparison = previous.is(b"!<=:") || next.is(b">") || next.kind == token.kind;
        match token.kind {
            // The first name counts in `stones: Vec<i32> =`, and the last in `Case 1: moves =`.
            Mark(b':' | b'=') if is_comparison || STONES.names(now.scope.key) && token.is(b"=") => {
            }
            Mark(b':' | b'=') if !previous.is(b")") => now.scope.key = now.name,
            Mark(b',' | b';') if previous.kind != Word => now.scope.key = outer_key,
            Mark(b'?' | b'!') if next.is(b"=") || previous.kind != Word || token.is(b"?") => {
                now.answers.hedge()
            }
            // A hyphen or an arrow.
            Mark(b'-') if previous.kind == Word && !token.spaced || previous.is(b"<-") => {}
            Mark(b'-' | b'*') if next.is(b">") || previous.is(b"\n") && next.spaced => {}
            _ if token.is(OPERATORS) => now.operator = Some(token.text),
            _ => {}
        }
    }

    /// A number outside the lists is prose, unless it stands as stones do.
    pub fn loose_number(&mut self, token: Token<'a>, now: &mut Statement<'a>) -> Read<'a, ()> {
        let (number, previous, mut ahead) = (token.text, now.previous, self.tokens);
        let (next, then) = (ahead.next(), ahead.next());
        let opens_line = previous.is(b"\n") && now.scope.depth == 0;
        let is_in_date = !token.spaced && (previous.kind == Number || previous.is(b":/"));
        let run = if is_in_date { 1 } else { self.tokens.run_length() };
        let repeats = next.is(b"[") && REPEATING.has(previous.text)
            || then.is(b"[") && REPEATING.has(next.text);
        let is_alone =
            opens_line && (next.ends_line() || next.is(b"[") || next.is(b",;\t") && then.is(b"["));
        // `[1, 2], 3`
        let ends_list =
            now.has_list && now.scope.depth == 0 && previous.is(b",") && next.ends_line();
        match (previous.kind, next.kind) {
            _ if repeats || now.scope.is_array() && previous.kind != Word => {
                return Err(Refusal::syntax(number, OUTSIDE));
            }
            _ if opens_line && (number.ends_with('.') && run == 1 || next.is(b"):")) => {}
            _ if is_alone && self.found.add_count(number) => {}
            _ if is_alone
                || ends_list
                || run > 2
                || run == 2 && (opens_line || now.scope.opener.is(b"{")) =>
            {
                self.notes.add(guess::DOUBTFUL_NUMBER, number);
                self.tokens.skip_run(if opens_line { WRAPPED } else { *b",,," });
            }
            // `Case 1:`, gdb's `$1 =` and `array<int, 4>`.
            (Word | Mark(b'#'), Mark(b':')) | (Mark(b'$'), Mark(b'=')) => {}
            (Mark(b',' | b'<'), Mark(b'>')) => now.size = Some(number),
            _ => self.notes.add(guess::NUMBER_SKIPPED, number),
        }
        Ok(())
    }

    /// Refuses what stands before and after a list, if it would change it.
    pub fn check_neighbours(&mut self, operator: Option<&'a str>) -> Read<'a, ()> {
        let mut ahead = self.after_methods();
        let (next, then) = (ahead.next(), ahead.next());
        let changes = match next.kind {
            Mark(b'[' | b'(' | SYMBOL) => !next.spaced,
            // `[1, 2] - Bob wins` has a dash, and `[1, 2] - n` a minus.
            Mark(b'-') => !(then.is(b">-\"") || then.kind == Word && then.text.len() > 2),
            Number if then.kind != Word => return Err(Refusal::syntax(next.text, OUTSIDE)),
            Word => REPEATING.has(next.text) && then.kind == Number,
            _ => next.is(OPERATORS),
        };
        let piece = if next.is(b"[(") { span(self.text, next.text, ahead.rest) } else { next.text };
        operator
            .or(changes.then_some(piece))
            .map_or(Ok(()), |piece| Err(Refusal::syntax(piece, COMPUTED)))
    }

    /// Checks the methods that are called on a list. Returns the tokens after those that keep it.
    fn after_methods(&mut self) -> Tokens<'a> {
        let mut kept = self.tokens;
        loop {
            let mut ahead = kept;
            let (dot, method) = (ahead.next(), ahead.next());
            if !dot.is(b".") || method.kind != Word || method.spaced || CONSUMERS.has(method.text) {
                return kept;
            } else if !gives_list_back(method.text) {
                self.check_function(method.text, ahead.next().is(b"("));
                return kept;
            }
            kept = Tokens::new(ahead.rest.strip_prefix("()").unwrap_or(ahead.rest));
        }
    }

    /// A later use of the name that a list was given to, as an argument of `function`.
    fn variable(&mut self, function: &'a str) {
        if !function.is_empty() {
            self.check_function(function, false);
        }
        let mut ahead = self.after_methods();
        let next = ahead.next();
        if next.is(b"[") && !next.spaced {
            let Group { inside, end, mut after, .. } = Group::scan(next, ahead, next, "");
            // `a[0] = 5`, `a[0] += 5` and `a[::-1]`, but not `a[0] == 5`.
            if after.next().is(b"=") != after.next().is(b"=") || has_byte(inside, b":") {
                self.found.refuse_selected(span(self.text, next.text, end.text));
            }
        } else if next.is(OPERATORS) && !ahead.next().is(b">") {
            self.found.doubt_selected(next.text);
        }
    }

    fn check_function(&mut self, name: &'a str, is_doubtful: bool) {
        match is_doubtful {
            _ if CHANGING.has(name) => self.found.refuse_selected(name),
            true => self.found.doubt_selected(name),
            false => self.notes.add(guess::CODE, name),
        }
    }

    /// Brackets such as `range(5)` are refused where stones are due. Elsewhere they are prose.
    pub fn check_not_computed(&mut self, group: &Group<'a>, scope: Scope) -> Read<'a, ()> {
        if group.numbers == 0
            || group.end.is(b"([{")
            || group.name.is_empty() && !group.opener.is(b"[")
        {
            return Ok(());
        }
        let whole = span(self.text, group.name, group.end.text);
        let refusal = Refusal::syntax(whole, "is a size, an index or a call: write out each stone");
        self.found.computed.get_or_insert(refusal);
        let is_index = group.opener.is(b"[") && group.name != "int";
        let is_due = !is_index && (scope.in_solver || STONES.has(scope.key));
        if is_due && group.after.peek().is(b"),;\n") { Err(refusal) } else { Ok(()) }
    }
}

impl Scope<'_> {
    /// Whether it is the inside of `[[1], [2]]`, where a stone has no place.
    fn is_array(&self) -> bool {
        self.array.is_some_and(|array| std::ptr::eq(array, self.opener.text))
    }
}
