//! Finds the lists in code, JSON or prose, and refuses what would change them.

use super::candidates::{Candidates, List, is_other_key, note_skipped_key};
use super::fold::{ELLIPSIS, SYMBOL};
use super::group::{Group, Role};
use super::number::{self, Setting};
use super::piece::{end_of, span, start_of};
use super::report::{Fault, Guesses, Outcome};
use super::row::{Row, is_numeric};
use super::tokens::Kind::{self, End, Mark, Number, Quoted, Word};
use super::tokens::{Token, Tokens};
use super::words::{ends_with_any, is_among, is_missing_value, names_stones, starts_with_any};
use super::{Found, check_case_count};
use crate::ErrorCode;

const MAX_DEPTH: usize = 32;
const COMPUTED: &str = "would change the list, and code is not run: write out each stone";

/// Functions that are known to change a list, and to leave it as it is. Any other gets a note.
const CHANGING: &str = "sort sorted reverse reversed rev flip shuffle map filter slice splice \
                        concat push append pop repeat rep tile fill range zeros ones";
const HARMLESS: &str =
    "stonegame solution assert expect print log to_ tobe tolist from new tensor int";

/// An open bracket that holds more than stones, or the text itself.
#[derive(Clone, Copy)]
struct Frame<'a> {
    opener: Token<'a>,
    is_object: bool,
    /// The key of the entry or statement being read, if it has one of its own.
    key: Option<&'a str>,
    outer_key: &'a str,
}

struct Finder<'a, 'g> {
    text: &'a str,
    tokens: Tokens<'a>,
    guesses: &'g mut Guesses<'a>,
    frame: Frame<'a>,
    outer: Vec<Frame<'a>>,
    previous: Token<'a>,
    /// The last word, not counting type arguments: `listOf` in `listOf<Int>`.
    name: &'a str,
    /// Whether nothing but closing brackets has come since a list.
    after_list: bool,
    line_has_list: bool,
    size: Option<&'a str>,
    found: Candidates<'a>,
}

pub(super) fn read<'a>(text: &'a str, guesses: &mut Guesses<'a>) -> Outcome<'a, Vec<Found<'a>>> {
    let start = Token { kind: Mark(b'\n'), text: start_of(text), spaced: false };
    let mut finder = Finder {
        text,
        tokens: Tokens::new(text),
        guesses,
        frame: Frame { opener: start, is_object: false, key: None, outer_key: start.text },
        outer: Vec::new(),
        previous: start,
        name: start.text,
        after_list: false,
        line_has_list: false,
        size: None,
        found: Candidates::default(),
    };
    while finder.step()? {}
    finder.found.read(finder.guesses)
}

impl<'a> Finder<'a, '_> {
    fn key(&self) -> &'a str {
        self.frame.key.unwrap_or(self.frame.outer_key)
    }

    /// Reads a token or an innermost group. False at the end of the text.
    fn step(&mut self) -> Outcome<'a, bool> {
        let token = if self.frame.is_object { self.tokens.solid() } else { self.tokens.next() };
        let after_list = std::mem::take(&mut self.after_list);
        match token.kind {
            End if self.outer.is_empty() => return Ok(false),
            End => return Err(self.unclosed(self.frame.opener)),
            Mark(b'[' | b'(') if after_list && !token.spaced => {
                return Err(Fault::syntax(span(self.text, token.text, self.tokens.rest), COMPUTED));
            }
            Mark(opener @ (b'(' | b'[' | b'{')) => return self.open(token, opener).map(|()| true),
            Mark(b')' | b']' | b'}') => {
                check_pair(self.frame.opener.kind, token)?;
                self.frame = self.outer.pop().unwrap_or(self.frame);
                self.after_list = after_list;
            }
            Number | Word | Quoted if self.frame.is_object => self.entry(token)?,
            Number => self.loose_number(token)?,
            Word => self.word(token)?,
            Mark(b':' | b'=') if self.frame.key.is_none() || names_stones(self.name) => {
                self.frame.key = Some(self.name);
            }
            Mark(b'\n') if matches!(self.previous.kind, Mark(b':' | b'=' | b'\n')) => {}
            Mark(b'\n' | b';') => (self.frame.key, self.line_has_list) = (None, false),
            Mark(b',') if after_list || self.frame.is_object => self.frame.key = None,
            Mark(b'+' | b'-' | b'*' | b'/' | b'%' | b'^' | b'~' | ELLIPSIS) => {
                self.operator(token, after_list)?;
            }
            Mark(SYMBOL) if after_list && !token.spaced => self.operator(token, after_list)?,
            _ => {}
        }
        self.previous = token;
        Ok(true)
    }

    fn unclosed(&self, opener: Token<'a>) -> Fault<'a> {
        let piece = span(self.text, opener.text, end_of(self.text));
        Fault::syntax(piece, "is not closed: add the rest of the list and its bracket")
            .unfinished_if(true)
    }

    fn open(&mut self, token: Token<'a>, opener: u8) -> Outcome<'a, ()> {
        if self.outer.len() == MAX_DEPTH {
            let problem = "is too deep: the limit is 32 brackets inside each other";
            return Err(Fault::new(ErrorCode::TooLarge, token.text, problem));
        }
        let touches = !token.spaced && matches!(self.previous.kind, Word | Mark(b'>' | b']'));
        let name = if touches { self.name } else { start_of(token.text) };
        let mut ahead = self.tokens;
        let is_object = opener == b'{'
            && matches!(ahead.solid().kind, Word | Quoted)
            && starts_value(&mut ahead);
        let group = (!is_object).then(|| Group::scan(opener, self.tokens));
        let Some(group) = group.filter(Group::is_innermost) else {
            self.check_call(name)?;
            let frame = Frame { opener: token, is_object, key: None, outer_key: self.key() };
            self.outer.push(std::mem::replace(&mut self.frame, frame));
            self.previous = token;
            return Ok(());
        };
        // OCaml and F# write an array as `[|1; 2|]`.
        let inside = group.inside.strip_prefix('|').and_then(|inside| inside.strip_suffix('|'));
        let inside = inside.unwrap_or(group.inside);
        if group.end.kind == End {
            if Tokens::new(inside).solid().kind == Number && inside.as_bytes().contains(&b',') {
                Row::default().read_list(inside, self.guesses)?;
            }
            return Err(self.unclosed(token));
        }
        check_pair(token.kind, group.end)?;
        let whole = span(self.text, if touches { name } else { token.text }, group.end.text);
        match group.role(name, whole)? {
            Role::List => {
                let follows_word = opener == b'(' && !touches && self.previous.kind == Word;
                if follows_word || opener == b'[' && touches {
                    self.check_call(self.name)?;
                }
                self.add_list(span(self.text, token.text, group.end.text), inside)?;
            }
            Role::Size(size) => self.size = Some(size),
            Role::Words if self.found.lists.is_empty() => {}
            Role::Words => self.check_call(name)?,
        }
        (self.tokens, self.previous) = (group.after, group.end);
        Ok(())
    }

    fn add_list(&mut self, whole: &'a str, inside: &'a str) -> Outcome<'a, ()> {
        check_case_count(self.found.lists.len(), whole)?;
        let in_object = self.frame.is_object || self.outer.iter().any(|frame| frame.is_object);
        self.found.lists.push(List {
            whole,
            inside,
            key: self.key(),
            in_object,
            size: self.size.take(),
        });
        (self.after_list, self.line_has_list) = (true, true);
        Ok(())
    }

    fn check_call(&mut self, name: &'a str) -> Outcome<'a, ()> {
        if is_among(name, CHANGING) {
            return Err(Fault::syntax(name, COMPUTED));
        }
        if !(name.is_empty()
            || starts_with_any(name, HARMLESS)
            || ends_with_any(name, "array list of"))
        {
            self.note_code(name);
        }
        Ok(())
    }

    fn note_code(&mut self, piece: &'a str) {
        self.guesses.add("code-ignored", piece, "was ignored: the list was read as it is written.");
    }

    fn word(&mut self, token: Token<'a>) -> Outcome<'a, ()> {
        let next = self.tokens.peek().kind;
        if self.frame.opener.kind == Mark(b'[') && is_missing_value(token.text) {
            return Err(Fault::syntax(token.text, "stands where a list should: remove it"));
        }
        if self.previous.kind == Mark(b'.') && !self.previous.spaced && !token.spaced {
            if !self.found.lists.is_empty() {
                self.check_call(token.text)?;
            }
        } else if is_among(token.text, CHANGING) && next != Mark(b'=')
            || self.frame.opener.kind == Mark(b'[') && matches!(next, Word | Mark(b',' | b']'))
        {
            self.note_code(token.text);
        }
        if self.previous.kind != Mark(b'<') {
            self.name = token.text;
        }
        Ok(())
    }

    fn operator(&mut self, token: Token<'a>, after_list: bool) -> Outcome<'a, ()> {
        let next = self.tokens.peek();
        let is_arrow = token.kind == Mark(b'-') && next.kind == Mark(b'>');
        let is_bullet = self.previous.kind == Mark(b'\n') && next.spaced;
        let is_hyphen = self.previous.kind == Word && next.kind == Word && !token.spaced;
        if is_arrow || is_hyphen || is_bullet && matches!(token.kind, Mark(b'-' | b'*')) {
            return Ok(());
        }
        if after_list || matches!(next.kind, Mark(b'(' | b'[' | b'{')) {
            return Err(Fault::syntax(token.text, COMPUTED));
        }
        self.note_code(token.text);
        Ok(())
    }

    /// A number outside any list is harmless only as part of a heading, a type or another value.
    fn loose_number(&mut self, token: Token<'a>) -> Outcome<'a, ()> {
        let mut ahead = self.tokens;
        let next = ahead.next().kind;
        let opens_line = self.previous.kind == Mark(b'\n');
        match (self.previous.kind, next) {
            (Word | Mark(b'#'), Mark(b':')) | (Mark(b'$'), Mark(b'=')) => {}
            (Mark(b',' | b'<'), Mark(b'>')) => self.size = Some(token.text),
            (_, Word | Mark(b'[')) if opens_line && token.text.ends_with('.') => {}
            (Mark(b'=' | b':'), _)
                if self.size.is_none() && self.frame.key.is_some_and(is_other_key) =>
            {
                self.frame.key = None;
                self.note_number(token.text);
            }
            (Word | Mark(b'#'), Word | Mark(b'\n' | b';')) if !self.line_has_list => {
                self.note_number(token.text);
            }
            _ => {
                let problem = "stands outside the brackets: move it into the list or remove it";
                return Err(Fault::syntax(token.text, problem));
            }
        }
        Ok(())
    }

    fn note_number(&mut self, number: &'a str) {
        self.guesses.add("number-skipped", number, "stands outside the list and was skipped.");
    }

    /// A key of an object, or a value that has no brackets.
    fn entry(&mut self, token: Token<'a>) -> Outcome<'a, ()> {
        let content = token.content();
        let mut ahead = self.tokens;
        let Some(key) = self.frame.key else {
            if starts_value(&mut ahead) {
                (self.frame.key, self.tokens) = (Some(content), ahead);
            }
            return Ok(());
        };
        let bracketed = content.strip_prefix('[').and_then(|inside| inside.strip_suffix(']'));
        let is_whole_value = matches!(ahead.solid().kind, Mark(b',' | b'}') | End);
        if let Some(inside) = bracketed {
            self.add_list(content, inside)?;
        } else if token.kind == Word && !is_whole_value {
            self.word(token)?;
        } else if !names_stones(key) {
            note_skipped_key(key, self.guesses);
        } else if !is_whole_value || self.previous.kind != Quoted && self.previous.kind != Word {
            return Err(Fault::syntax(token.text, COMPUTED));
        } else {
            match number::read(content, Setting::Quoted, self.guesses) {
                Err(fault)
                    if fault.code == ErrorCode::Syntax
                        && token.kind == Quoted
                        && is_numeric(&token) =>
                {
                    self.add_list(content, content)?
                }
                stone => self.found.add_record(key, stone)?,
            }
        }
        Ok(())
    }
}

/// Takes the `:` or `=>` after a key.
fn starts_value(tokens: &mut Tokens) -> bool {
    match tokens.solid().kind {
        Mark(b':') => tokens.peek().kind != Mark(b':'),
        Mark(b'=') => tokens.next().kind == Mark(b'>'),
        _ => false,
    }
}

fn check_pair(opener: Kind, closer: Token<'_>) -> Outcome<'_, ()> {
    match (opener, closer.kind) {
        (Mark(b'('), Mark(b')')) | (Mark(b'['), Mark(b']')) | (Mark(b'{'), Mark(b'}')) => Ok(()),
        _ => Err(Fault::syntax(closer.text, "matches no opening bracket: check the list's start")),
    }
}
