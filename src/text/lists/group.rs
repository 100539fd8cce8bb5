//! What one pair of brackets is, judged by its inside and its neighbours.

use super::*;

/// The text from an opening bracket to the next bracket of any kind.
#[derive(Default)]
pub struct Group<'a> {
    previous: &'a str,
    pub name: &'a str, // The function, type or variable that touches it. Often empty.
    pub opener: &'a str,
    is_body: bool, // Braces round code, as after `)`, `=>` or `else`.
    pub inside: &'a str,
    pub end: &'a str, // The bracket that ends it, or the end of the text.
    pub after: Tokens<'a>,
    numbers: usize,
    pub commas: usize,
    words: usize,
    joints: usize, // Signs of a date, a time or a share: `12:00`, `03-01`, `1/3`.
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    List,
    Size, // Or a type or an index: `[Int]`, `a[4]`, or the `(4)` that a console prints.
    Object,
    Array, // Square brackets round other brackets, where a stone has no place.
    #[default]
    Other, // Arguments, a block of code or an aside.
}

impl<'a> Group<'a> {
    pub fn scan(opener: &'a str, Tokens(rest): Tokens<'a>, now: &Statement<'a>) -> Self {
        let (previous, touches) = (now.previous, touch(now.previous, opener));
        let mut after = Tokens(skip(rest, |byte| !b"([{}])".contains(&byte)));
        let (inside, end) = (before(rest, after.0).trim_ascii(), after.advance());
        // `listOf<Int>(`, `Array[Int](` and `assert!(` have names too.
        let ends_name = matches!((previous, opener), (">" | "]", _) | ("!", "("));
        let is_named = (is_word(previous) || ends_name) && touches && !now.name.is_empty();
        let name = if is_named && opener != "{" { now.name } else { head(opener, 0) };
        let follows_code = matches!(previous, ")" | "=>" | "->") || is_word(previous) && !touches;
        let count = |wanted: fn(&str) -> bool| fields(inside).filter(|&it| wanted(it)).count();
        let is_joint = |two: &&[u8]| matches!(two, [b'0'..=b'9', b':' | b'/' | b'%' | b'-']);
        Self {
            numbers: count(|field| is_number(unquoted(field))),
            commas: count(|field| field == ","),
            words: count(is_wordy),
            joints: inside.as_bytes().windows(2).filter(is_joint).count(),
            is_body: opener == "{" && follows_code,
            ..Self { previous, name, opener, inside, end, after, ..Self::default() }
        }
    }

    fn is_one_number(&self) -> bool {
        self.numbers == 1 && self.words + self.commas + self.joints == 0
    }

    fn holds_brackets(&self) -> bool {
        matches!(self.end, "(" | "[" | "{")
    }

    pub fn is_computed(&self) -> bool {
        self.numbers > 0 && !self.holds_brackets() && (!self.name.is_empty() || self.opener == "[")
    }

    /// Whether square brackets are part of a type or an index: `a[4]`, `[]int` or `: [Int] =`.
    fn is_in_type(&self) -> bool {
        let next = self.after.peek()[0];
        let starts_type = is_word(next) || self.inside.is_empty() && next == "[";
        let ends_type = self.previous == "int" || is_word(self.inside) && next == "=";
        let in_type = !self.name.is_empty() || ends_type || starts_type && touch(self.end, next);
        // R prints `[1] 5 6 7`, and a Markdown task starts with `- [ ]`.
        let is_r_index = self.previous == "\n" && self.is_one_number() && is_number(next);
        let is_task = self.previous == "-" && self.inside.is_empty() && !matches!(next, "" | "\n");
        self.commas == 0 && self.numbers < 2 && (in_type || is_r_index || is_task)
    }

    fn role(&self) -> Role {
        let (is_empty, is_one) = (self.inside.is_empty(), self.is_one_number());
        // A list with a mistyped stone still looks like one, and so is refused and not passed over.
        let is_likely = self.numbers > self.words && (self.joints == 0 || self.commas > 1);
        let is_list = match self.opener {
            "{" if split_key(Tokens(self.inside)).is_some() => return Role::Object,
            "[" if self.holds_brackets() => return Role::Array,
            _ if self.holds_brackets() => false,
            "{" => is_likely || is_empty && !self.is_body,
            "(" if is_one && self.after.peek()[0] == "[" => return Role::Size,
            "(" if LIST_OF.has(self.name) => self.numbers > 0 || is_empty,
            // `Array(5)` has five empty places, and `(7 to 6)` is prose.
            "(" if is_one || self.words > 0 && self.commas < 2 => false,
            "(" => is_likely && gives_list_back(self.name),
            _ if self.is_in_type() => return Role::Size,
            _ if self.commas > 0 && self.joints < 2 => self.numbers > 0,
            _ => is_likely || is_empty || is_missing_value(self.inside),
        };
        if is_list { Role::List } else { Role::Other }
    }

    /// The scope inside it. A function is known only by its whole name.
    pub fn enter(&self, outer: Scope<'a>) -> Scope<'a> {
        let (opener, role, depth) = (self.opener, self.role(), outer.depth + 1);
        let in_object = outer.in_object || role == Role::Object;
        let scope = Scope { opener, role, depth, in_object, ..outer };
        // The body of a function is no argument of the call round it.
        let is_body = self.is_body && role == Role::Other;
        if is_body || CONSUMERS.has(self.name) || SOLVERS.has(self.name) {
            Scope { key: "", function: "", in_solver: SOLVERS.has(self.name), ..scope }
        } else if gives_list_back(self.name) {
            scope
        } else {
            let in_solver = outer.in_solver || !outer.function.is_empty();
            Scope { key: "", function: self.name, in_solver, ..scope }
        }
    }
}
