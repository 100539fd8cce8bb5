//! What one pair of brackets is, judged by its inside and its neighbours.

use super::Scope;
use crate::text::prelude::*;

/// The text from an opening bracket to the next bracket of any kind.
#[derive(Default)]
pub struct Group<'a> {
    previous: Token<'a>,
    /// The function, type or variable that touches it. Often empty.
    pub name: &'a str,
    pub opener: Token<'a>,
    pub inside: &'a str,
    first: Token<'a>,
    /// The bracket that ends it, or the end of the text.
    pub end: Token<'a>,
    pub after: Tokens<'a>,
    /// A long run counts as a few.
    pub numbers: usize,
    pub commas: usize,
    words: usize,
    /// Signs of a date, a time or a share: `12:00`, `03-01`, `1/3`.
    joints: usize,
}

pub enum Role {
    List,
    /// A type, a size or an index: `[Int]`, `a[4]`, or the `(4)` that a console prints.
    Size,
    /// Other groups, arguments, an object, a block of code or an aside.
    Other,
}

impl<'a> Group<'a> {
    /// `after` stands just after the opening bracket, and `name` is the last word before it.
    pub fn scan(opener: Token<'a>, after: Tokens<'a>, previous: Token<'a>, name: &'a str) -> Self {
        let is_macro = previous.is(b"!") && opener.is(b"(");
        let touches = !opener.spaced && (previous.kind == Word || previous.is(b">]") || is_macro);
        let name = if touches && !opener.is(b"{") { name } else { start_of(opener.text) };
        let mut group =
            Self { previous, name, opener, after, first: { after }.solid(), ..Self::default() };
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
        let counts = (self.numbers, self.words, self.commas, self.joints);
        (counts == (1, 0, 0, 0)).then_some(self.first.text)
    }

    pub fn is_aside(&self) -> bool {
        self.first.kind == Word && self.opener.is(b"(")
    }

    fn is_object(&self) -> bool {
        self.opener.is(b"{") && split_key(Tokens::new(self.inside)).is_some()
    }

    pub fn role(&self) -> Role {
        let (name, next) = (self.name, self.after.peek());
        let (is_empty, is_one) = (self.first.kind == self.end.kind, self.only_number().is_some());
        // A list with a mistyped stone still looks like one, and so is refused and not passed over.
        let is_likely = self.numbers > self.words && (self.joints == 0 || self.commas > 1);
        let is_type = !name.is_empty()
            || self.previous.text == "int"
            || !next.spaced && (next.kind == Word || is_empty && next.is(b"["))
            || self.first.kind == Word && next.is(b"=");
        // R prints `[1] 5 6 7`.
        let is_r_index = self.previous.is(b"\n") && is_one && next.kind == Number;
        let is_list = match self.opener.kind {
            _ if self.end.is(b"([{") || self.is_object() => false,
            Mark(b'(') if is_one && next.is(b"[") => return Role::Size,
            Mark(b'(') if LIST_OF.has(name) => self.numbers > 0 || is_empty,
            // `Array(5)` has five empty places, and `(7 to 6)` is prose.
            Mark(b'(') if is_one || self.words > 0 && self.commas < 2 => false,
            Mark(b'(') => is_likely && gives_list_back(name),
            Mark(b'{') => is_likely || is_empty && !self.previous.is(b")"),
            _ if self.commas == 0 && self.numbers < 2 && (is_type || is_r_index) => {
                return Role::Size;
            }
            _ if self.commas > 0 && self.joints < 2 => self.numbers > 0,
            _ => is_likely || is_empty || is_missing_value(self.inside),
        };
        if is_list { Role::List } else { Role::Other }
    }

    /// The scope inside it. A function is known only by its whole name.
    pub(super) fn enter(&self, outer: Scope<'a>) -> Scope<'a> {
        let mut scope = Scope { opener: self.opener, is_object: self.is_object(), ..outer };
        scope.depth += 1;
        scope.in_object |= scope.is_object;
        if self.opener.is(b"[") && self.end.is(b"([{") {
            scope.array = Some(self.opener.text);
        }
        // The body of a function is no argument of the call round it.
        let is_body = self.opener.is(b"{") && self.opener.spaced && self.previous.is(b")>");
        if is_body || CONSUMERS.has(self.name) || SOLVERS.has(self.name) {
            (scope.key, scope.function, scope.in_solver) = ("", "", SOLVERS.has(self.name));
        } else if !gives_list_back(self.name) {
            (scope.key, scope.function) = ("", self.name);
            scope.in_solver |= !outer.function.is_empty();
        }
        scope
    }

    pub fn stones(&self, notes: &mut Notes<'a>) -> Read<'a, Vec<i32>> {
        // OCaml and F# write an array as `[|1; 2|]`.
        let inside = self.inside.strip_prefix('|').and_then(|inside| inside.strip_suffix('|'));
        // `(1,234)` is also an accountant's negative.
        Row::read_list(inside.unwrap_or(self.inside), !self.opener.is(b"("), notes)
    }
}

/// The key of `key:` or `key =>`, and the tokens after it.
pub fn split_key(mut tokens: Tokens<'_>) -> Option<(&str, Tokens<'_>)> {
    let key = Some(tokens.solid()).filter(|key| matches!(key.kind, Word | Quoted))?;
    let mark = tokens.solid();
    let is_key =
        mark.is(b":") && !tokens.peek().is(b":=") || mark.is(b"=") && tokens.next().is(b">");
    is_key.then(|| (key.content(), tokens))
}
