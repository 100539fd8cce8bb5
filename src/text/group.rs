//! What one pair of brackets is, judged by its inside and its neighbours.

use super::piece::before;
use super::report::{Fault, Outcome};
use super::tokens::Kind::{self, End, Mark, Number, Word};
use super::tokens::{Token, Tokens};
use super::words::{ends_with_any, is_among, is_missing_value};

/// The text from an opening bracket to the next bracket of any kind.
pub(super) struct Group<'a> {
    pub opener: u8,
    pub inside: &'a str,
    /// The bracket that ends it, or the end of the text.
    pub end: Token<'a>,
    pub after: Tokens<'a>,
    numbers: usize,
    words: usize,
    commas: usize,
    first: Token<'a>,
}

pub(super) enum Role<'a> {
    List,
    /// The length of the list that follows, as in `int a[4] = {…}`.
    Size(&'a str),
    /// A type, an argument list or an aside.
    Words,
}

impl<'a> Group<'a> {
    /// `tokens` stands just after the opening bracket.
    pub fn scan(opener: u8, mut tokens: Tokens<'a>) -> Self {
        let start = tokens.rest;
        let first = { tokens }.solid();
        let (mut numbers, mut words, mut commas) = (0, 0, 0);
        loop {
            let inside = tokens.rest;
            let end = tokens.next();
            match end.kind {
                Number => numbers += 1,
                Word => words += 1,
                Mark(b',') => commas += 1,
                End | Mark(b'(' | b'[' | b'{' | b')' | b']' | b'}') => {
                    let inside = before(start, inside);
                    return Self {
                        opener,
                        inside,
                        end,
                        after: tokens,
                        numbers,
                        words,
                        commas,
                        first,
                    };
                }
                _ => {}
            }
        }
    }

    pub fn is_innermost(&self) -> bool {
        !matches!(self.end.kind, Mark(b'(' | b'[' | b'{'))
    }

    fn is_one_number(&self) -> bool {
        (self.numbers, self.words, self.commas) == (1, 0, 0)
    }

    /// `name` is the word that touches the opening bracket, or is empty.
    pub fn role(&self, name: &str, whole: &'a str) -> Outcome<'a, Role<'a>> {
        let is_empty = self.first.kind == self.end.kind;
        let next = self.after.peek();
        let computed =
            || Err(Fault::syntax(whole, "is a size, an index or a call: write out each stone"));
        if self.opener == b'[' && self.precedes_value() {
            if self.is_one_number() && (next.kind != Word || !next.spaced) {
                return Ok(Role::Size(self.first.text));
            } else if self.first.kind != Number {
                return Ok(Role::Words);
            }
        }
        match self.opener {
            b'(' if self.is_one_number() && next.kind == Mark(b'[') => {
                Ok(Role::Size(self.first.text))
            }
            b'(' if self.numbers == 0 && !(is_empty && lists_its_arguments(name)) => {
                Ok(Role::Words)
            }
            b'(' if lists_its_arguments(name) => Ok(Role::List),
            // `Array(5)` has five empty places, and R's `seq(1, 5)` and C++'s `vector(5, 1)` count.
            b'(' if self.is_one_number() => computed(),
            b'(' if name.is_empty() || ends_with_any(name, "array list") => Ok(Role::List),
            b'(' if matches!(name, "Seq" | "Vector" | "ArrayBuffer") => Ok(Role::List),
            b'(' => computed(),
            b'[' if !name.is_empty() && self.is_one_number() => computed(),
            b'[' if !name.is_empty() && self.numbers == 0 => Ok(Role::Words),
            _ if self.is_aside() => Ok(Role::Words),
            _ => Ok(Role::List),
        }
    }

    /// Words only, as in `[Int]`, `[see below]` or a block of code, but not `[a, b]` or `[null]`.
    fn is_aside(&self) -> bool {
        self.numbers == 0
            && self.first.kind == Word
            && (self.commas == 0 || self.opener == b'{')
            && !is_missing_value(self.first.text)
    }

    /// Whether `=` or `{` follows, with at most the rest of a type and a name between.
    fn precedes_value(&self) -> bool {
        let mut tokens = self.after;
        for _ in 0..6 {
            let token = tokens.next();
            match token.kind {
                Mark(b'{') => return true,
                Mark(b'=') => return !matches!(tokens.peek().kind, Mark(b'=' | b'>')),
                Word | Mark(b'>') => {}
                // A further dimension.
                Mark(b'[') if !token.spaced => tokens = Group::scan(b'[', tokens).after,
                _ => break,
            }
        }
        false
    }
}

/// Whether a function of this name makes a list of even one argument.
fn lists_its_arguments(name: &str) -> bool {
    ends_with_any(name, "of aslist") || is_among(name, "c qw")
}

/// Whether the text has brackets that hold stones, and not only `(kg)`, `(5)` or R's `[1] 5 6`.
pub(super) fn has_list(text: &str) -> bool {
    // Spares most tables a pass. A bracket may also be an entity or a wide form.
    if !text.bytes().any(|byte| matches!(byte, b'(' | b'[' | b'{' | b'&' | 0x80..)) {
        return false;
    }
    let mut tokens = Tokens::new(text);
    let mut previous: Kind = Mark(b'\n');
    loop {
        let token = tokens.next();
        match token.kind {
            End => return false,
            Mark(opener @ (b'(' | b'[' | b'{')) => {
                let group = Group::scan(opener, tokens);
                let is_call = matches!(previous, Word | Mark(b'>' | b']')) && !token.spaced;
                let is_list = if opener == b'(' {
                    group.words == 0 && (is_call || !group.is_one_number() || group.end.kind == End)
                } else {
                    let next = group.after.peek();
                    let is_r_index = previous == Mark(b'\n') && next.kind == Number && next.spaced;
                    !(group.is_one_number() && is_r_index
                        || group.is_aside() && group.end.kind != End)
                };
                if is_list {
                    return true;
                }
            }
            _ => {}
        }
        previous = token.kind;
    }
}
