//! The words, marks and numbers round the lists: passed over, unless they would change a list.

use super::*;

impl<'a> Statement<'a> {
    /// An operator reaches over one space, and then over the name that follows it.
    pub fn keep_operator_if_before(&mut self, token: &str) {
        let is_operand = self.operator == Some(self.previous) && self.previous != "-";
        let goes_on = (is_operand || touch(self.previous, token)) && !has_byte(token, b",;\n");
        self.operator = self.operator.filter(|_| goes_on);
    }

    pub fn mark(&mut self, mark: &'a str, Tokens(rest): Tokens, outer_key: &'a str) {
        let ends_word = is_word(self.previous) && touch(self.previous, mark);
        match mark {
            // The first name counts in `stones: Vec<i32> =`, and the last in `Case 1: moves =`.
            "=" if STONES.names(self.scope.key) => {}
            ":" | "=" | ":=" if self.previous != ")" => self.scope.key = self.name,
            "," | ";" if !is_word(self.previous) => self.scope.key = outer_key,
            // A hyphen, a macro's name or a bullet.
            "-" | "!" if ends_word => {}
            "-" | "*" if self.previous == "\n" && rest.starts_with(' ') => {}
            "?" | "!" | "!=" | "!==" => self.answers.is_unclear = true,
            _ if OPERATORS.has(mark) => self.operator = Some(mark),
            _ => {}
        }
    }
}

impl<'a> Parser<'a> {
    pub fn word(&mut self, word: &'a str, now: &mut Statement<'a>) -> Read<'a> {
        let (next, in_array) = (self.tokens.peek()[0], now.scope.role == Role::Array);
        // `Bob:` and `Bob(` are names.
        if strip(self.tokens.0, b":(").is_none() {
            now.answers.add(Answers::in_text(word));
        }
        refuse_if(in_array && is_missing_value(word), MISSING_VALUE, word)?;
        // Only the latest variables are looked at, so that a long text takes linear time.
        let mut latest = (0..self.lists.len()).rev().take(if ends_in_colon(next) { 0 } else { 8 });
        if let Some(index) = latest.find(|&index| self.lists[index].variable == Some(word)) {
            self.check_changes(index, Some(now.scope.function));
        }
        // `[-x for x in [1, 2]]`, and `reversed` in a sentence or in a chain of methods.
        let is_item = matches!(next, "," | "]") || word == "for";
        let is_in_list = in_array && is_item && !now.answers.any();
        let is_chained = now.name.is_empty() && now.previous == ".";
        let is_near = self.lists.len() > now.lists_before || next == "[" || is_chained;
        if is_in_list || now.scope.depth == 0 && (is_near || word == "del") && CHANGING.has(word) {
            self.reader.notes.add(guess::CODE, word, true);
        }
        now.name = match (now.name, now.previous) {
            (name, "<") => name,
            // `np.log` is not `console.log`, and C++'s `vector<int> stones(3, 7)` is three sevens.
            ("np" | "numpy", _) if word == "log" => span(self.text, now.name, word),
            (_, ">") if next == "(" && STONES.has(word) => span(self.text, now.previous, word),
            _ => word,
        };
        Ok(())
    }

    /// A number outside the lists is prose, unless it stands as stones do.
    pub fn loose_number(&mut self, number: &'a str, now: &mut Statement<'a>) -> Read<'a> {
        let (previous, [next, then]) = (now.previous, self.tokens.peek());
        let repeats = next == "[" && REPEATING.has(previous) || then == "[" && REPEATING.has(next);
        let is_stone = now.scope.role == Role::Array && !is_word(previous);
        refuse_if(repeats || is_stone, OUTSIDE, number)?;
        // The last part of a time or a date starts no run.
        let in_date = touch(previous, number) && (is_number(previous) || has_byte(previous, b":/"));
        let rest = if in_date { number } else { span(self.text, number, self.tokens.0) };
        let (run, length) = leading_run(rest);
        let starts_item = now.scope.depth == 0 && matches!(previous, "\n" | ",");
        let starts_line = starts_item && previous == "\n";
        let is_alone = starts_item && matches!(next, "" | "\n" | "[" | ",");
        let is_pair = length == 2 && (starts_line || now.scope.opener == "{");
        // A contest has t, and an n for each list.
        let may_count = starts_line && self.counts.len() < self.lists.len() + 2;
        match (previous, next) {
            // A numbered line, `Case 1:`, gdb's `$1 =`, and `array<int, 4>`.
            (_, ")" | ":") if starts_line => {}
            _ if starts_line && number.ends_with('.') && length == 1 => {}
            (_, ":") if is_word(previous) || previous == "#" => {}
            ("$", "=") => {}
            ("," | "<", ">") => now.declared_size = number,
            ("\n", "\n" | "[") if may_count => self.counts.push((number, self.lists.len())),
            _ => self.reader.notes.add(guess::NUMBER, number, is_alone || is_pair || length > 2),
        }
        self.tokens.0 = after(self.text, if length > 2 { run } else { number });
        Ok(())
    }

    /// Looks at what follows a list, or else a use of its variable, which may be in a `call`.
    pub fn check_changes(&mut self, index: usize, call: Option<&'a str>) {
        let mut ahead = self.tokens;
        let (next, then) = (ahead.advance(), ahead.advance());
        let is_harmless = || CONSUMERS.has(then) || gives_list_back(then);
        let is_method = next == "." && is_word(then) && touch(next, then) && !is_harmless();
        let function = if is_method { then } else { call.unwrap_or("") };
        let changes = match next {
            "[" | "(" | "$" => !before(self.text, next).ends_with(' '),
            // `[1, 2] - Bob wins` has a dash, and `[1, 2] - n` a minus.
            "-" => !(matches!(then, "-" | "->" | "\"") || is_word(then) && then.len() > 2),
            _ if is_number(next) => !is_word(then),
            _ => OPERATORS.has(next) || REPEATING.has(next) && is_number(then),
        };
        let last = if matches!(next, "[" | "(") { ahead.peek()[0] } else { next };
        let (piece, list) = (span(self.text, next, last), &mut self.lists[index]);
        if CHANGING.has(function) {
            list.refusal.get_or_insert(COMPUTED.at(function));
        } else if changes && call.is_some() && next != "[" {
            list.draft.doubts.add(guess::CODE, piece, true);
        } else if changes {
            list.refusal.get_or_insert(if is_number(next) { OUTSIDE } else { COMPUTED }.at(piece));
        } else if is_method && ahead.advance() == "(" {
            list.draft.doubts.add(guess::CODE, function, true);
        } else if !function.is_empty() {
            self.reader.notes.add(guess::CODE, function, false);
        }
    }
}
