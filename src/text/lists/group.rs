//! What one pair of brackets is, judged by its inside and its neighbours.

use super::{Scope, Statement};
use crate::text::prelude::*;

/// The text from an opening bracket to the next bracket of any kind.
#[derive(Default)]
pub struct Group<'a> {
    previous: Token<'a>,
    /// The function, type or variable that touches it. Often empty.
    pub name: &'a str,
    pub opener: Token<'a>,
    /// Braces round code, as after `)`, `=>` or `else`.
    is_body: bool,
    pub inside: &'a str,
    pub first: Token<'a>,
    /// The bracket that ends it, or the end of the text.
    pub end: Token<'a>,
    pub after: Tokens<'a>,
    /// A long run counts as a few.
    numbers: usize,
    pub commas: usize,
    words: usize,
    /// Signs of a date, a time or a share: `12:00`, `03-01`, `1/3`.
    joints: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    List,
    /// A type, a size or an index: `[Int]`, `a[4]`, or the `(4)` that a console prints.
    Size,
    Object,
    /// Square brackets round other brackets, where a stone has no place.
    Array,
    /// Arguments, a block of code or an aside.
    #[default]
    Other,
}

impl<'a> Group<'a> {
    /// `after` stands just after the opening bracket.
    pub fn scan(opener: Token<'a>, after: Tokens<'a>, now: &Statement<'a>) -> Self {
        let (previous, first) = (now.previous, { after }.solid());
        let follows_name =
            previous.kind == Word || previous.is(if opener.is(b"(") { b">]!" } else { b">]" });
        let touches = follows_name && !opener.spaced && !opener.is(b"{") && !now.name.is_empty();
        let name = if touches { now.name } else { start_of(opener.text) };
        let follows_code = previous.is(b")") || previous.is(b">") && now.name.is_empty();
        let is_body = opener.is(b"{") && (follows_code || previous.kind == Word && opener.spaced);
        let mut group = Self { previous, name, opener, is_body, after, first, ..Self::default() };
        while !(group.end.kind == End || group.end.is(b"([{)]}")) {
            let follows_number = group.end.kind == Number;
            (group.inside, group.end) = (before(after.rest, group.after.rest), group.after.next());
            match group.end.kind {
                Number if group.numbers > 8 => group.after.skip_run(WRAPPED),
                Number if follows_number && !group.end.spaced => group.joints += 1,
                Number => group.numbers += 1,
                Word => group.words += 1,
                Mark(b',') => group.commas += 1,
                Mark(b':' | b'/' | b'%') => group.joints += 1,
                _ => {}
            }
        }
        group
    }

    pub fn only_number(&self) -> Option<&'a str> {
        (self.numbers == 1 && self.words + self.commas + self.joints == 0)
            .then_some(self.first.text)
    }

    pub fn is_computed(&self) -> bool {
        self.numbers > 0 && !self.end.is(b"([{") && (!self.name.is_empty() || self.opener.is(b"["))
    }

    fn role(&self) -> Role {
        let (name, next) = (self.name, self.after.peek());
        let (is_empty, is_one) = (self.first.kind == self.end.kind, self.only_number().is_some());
        // A list with a mistyped stone still looks like one, and so is refused and not passed over.
        let is_likely = self.numbers > self.words && (self.joints == 0 || self.commas > 1);
        let is_type = !name.is_empty()
            || self.previous.text == "int"
            || !next.spaced && (next.kind == Word || is_empty && next.is(b"["))
            || self.first.kind == Word && next.is(b"=");
        // R prints `[1] 5 6 7`.
        let is_index = is_type || self.previous.is(b"\n") && is_one && next.kind == Number;
        let is_list = match self.opener.kind {
            Mark(b'{') if split_key(Tokens::new(self.inside)).is_some() => return Role::Object,
            Mark(b'[') if self.end.is(b"([{") => return Role::Array,
            _ if self.end.is(b"([{") => false,
            Mark(b'(') if is_one && next.is(b"[") => return Role::Size,
            Mark(b'(') if LIST_OF.has(name) => self.numbers > 0 || is_empty,
            // `Array(5)` has five empty places, and `(7 to 6)` is prose.
            Mark(b'(') if is_one || self.words > 0 && self.commas < 2 => false,
            Mark(b'(') => is_likely && gives_list_back(name),
            Mark(b'{') => is_likely || is_empty && !self.is_body,
            _ if self.commas == 0 && self.numbers < 2 && is_index => return Role::Size,
            _ if self.commas > 0 && self.joints < 2 => self.numbers > 0,
            _ => is_likely || is_empty || is_missing_value(self.inside),
        };
        if is_list { Role::List } else { Role::Other }
    }

    /// The scope inside it. A function is known only by its whole name.
    pub fn enter(&self, outer: Scope<'a>) -> Scope<'a> {
        let (opener, role, depth) = (self.opener, self.role(), outer.depth + 1);
        let mut scope = Scope { opener, role, depth, ..outer };
        scope.in_object |= role == Role::Object;
        scope.array = (role == Role::Array).then_some(opener.text.as_ptr()).or(outer.array);
        // The body of a function is no argument of the call round it.
        let is_body = self.is_body && role == Role::Other;
        if is_body || CONSUMERS.has(self.name) || SOLVERS.has(self.name) {
            (scope.key, scope.function, scope.in_solver) = ("", "", SOLVERS.has(self.name));
        } else if !gives_list_back(self.name) {
            (scope.key, scope.function) = ("", self.name);
            scope.in_solver |= !outer.function.is_empty();
        }
        scope
    }
}

/// The key of `key:` or `key =>`, and the tokens after it.
pub fn split_key(mut tokens: Tokens<'_>) -> Option<(&str, Tokens<'_>)> {
    let (key, mark) = (tokens.solid(), tokens.solid());
    let is_key =
        mark.is(b":") && !tokens.peek().is(b":=") || mark.is(b"=") && tokens.next().is(b">");
    (is_key && matches!(key.kind, Word | Quoted)).then(|| (key.content(), tokens))
}
