//! Finds the lists in code, JSON or prose, by recursive descent. A sequence is statements, a
//! statement is words, numbers, marks and groups, and a group is a list or a sequence in brackets.

mod choose;
mod group;
mod prose;

use super::prelude::*;
use choose::{Found, List};
use group::{Group, Role};

const COMPUTED: &str = "would change the list, and code is not run: write out each stone";

/// The cases in a text's lists. If there are none, perhaps also why its brackets hold none.
pub fn read<'a>(
    text: &'a str,
    notes: &mut Notes<'a>,
) -> Read<'a, (Drafts<'a>, Option<Refusal<'a>>)> {
    let mut parser = Parser { text, tokens: Tokens::new(text), notes, found: Found::default() };
    let (_, end) = parser.sequence(Scope::default())?;
    parser.check_closed(Token::default(), end)?;
    let cause = parser.found.computed;
    Ok((parser.found.into_drafts(parser.notes)?, cause))
}

struct Parser<'a, 'n> {
    text: &'a str,
    tokens: Tokens<'a>,
    notes: &'n mut Notes<'a>,
    found: Found<'a>,
}

/// What surrounds the part of the text that is being read.
#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    opener: Token<'a>,
    depth: usize,
    is_object: bool,
    in_object: bool,
    /// The innermost square bracket that holds other brackets.
    array: Option<&'a str>,
    /// The key, variable or label that a list here is given to. Often empty.
    key: &'a str,
    /// The function that a list here is given to, unless it is known to be harmless.
    function: &'a str,
    /// A function further out may be the solver, and so `function` is none.
    in_solver: bool,
}

/// What has been read of one statement.
#[derive(Default)]
struct Statement<'a> {
    scope: Scope<'a>,
    previous: Token<'a>,
    /// The last word, not counting type arguments: `listOf` in `listOf<Int>`.
    name: &'a str,
    /// The operator before the name that is being read, as in `2 * np.array`.
    operator: Option<&'a str>,
    /// The length that was declared for the next list.
    size: Option<&'a str>,
    /// A word such as `reversed`, where it is no function.
    changing_word: Option<&'a str>,
    answers: Answers,
    has_list: bool,
}

impl<'a> Parser<'a, '_> {
    /// Returns the answers in it, and the closing bracket or the end of the text.
    fn sequence(&mut self, scope: Scope<'a>) -> Read<'a, (Answers, Token<'a>)> {
        let mut answers = Answers::default();
        loop {
            let (mut now, first) =
                (Statement { scope, ..Statement::default() }, self.found.count());
            let end = self.statement(&mut now)?;
            if let Some(word) = now.changing_word.filter(|_| self.found.count() > first) {
                self.found.doubt_selected(word);
            }
            // `Output: Bob` answers the list above it.
            let is_output = OUTPUT_LABELS.has(now.scope.key) && scope.depth == 0;
            self.found.add_answers(first.saturating_sub(is_output.into()), now.answers);
            // Each line of a block of code has its own answer.
            answers = if end.is(b"\n") { Answers::default() } else { answers.and(now.answers) };
            if !end.is(b"\n,") {
                return Ok((answers, end));
            }
        }
    }

    /// Reads a line, an object's entry or all the arguments of a call. Returns what ends it.
    fn statement(&mut self, now: &mut Statement<'a>) -> Read<'a, Token<'a>> {
        let outer = now.scope;
        if outer.is_object {
            self.entry(now)?;
        }
        loop {
            // Elsewhere a quote may be an apostrophe, or may enclose a list.
            let mut token = if outer.is_object { self.tokens.solid() } else { self.tokens.next() };
            if token.spaced && !now.previous.is(b"+*/%^~") || token.is(b",;\n") {
                now.operator = None;
            }
            match token.kind {
                // `1)` numbers a line.
                Mark(b')') if outer.depth == 0 => {}
                End | Mark(b')' | b']' | b'}') => return Ok(token),
                Mark(b',') if outer.is_object => return Ok(token),
                Mark(b'\n') if now.previous.is(b":=") => continue,
                Mark(b'\n') if !outer.opener.is(b"([") => return Ok(token),
                Mark(b'(' | b'[' | b'{') => token = self.group(token, now)?,
                Word | Quoted => self.word(token, now)?,
                Number => self.loose_number(token, now)?,
                Mark(_) => self.mark(token, now, outer.key),
            }
            now.previous = token;
        }
    }

    /// Reads an object's key, and its value if that has no brackets round it.
    fn entry(&mut self, now: &mut Statement<'a>) -> Read<'a, ()> {
        let Some((key, mut ahead)) = group::split_key(self.tokens) else { return Ok(()) };
        (now.scope.key, self.tokens) = (key, ahead);
        let value = ahead.solid();
        let (cell, next) = (Cell::quoted(value.content()), { ahead }.solid());
        if value.is(b"([{") || value.kind == Word && !next.is(b",}+-*/") || value.kind == End {
            return Ok(());
        }
        now.answers.add(&value);
        self.tokens = ahead;
        if cell.is_row() && (STONES.names(key) || INPUTS.names(key) || cell.list().is_some()) {
            self.found.add(List::new(cell.text, cell.row(self.notes), now.scope, self.notes))
        } else if STONES.names(key) {
            let is_whole =
                next.is(b",}").then_some(()).ok_or(Refusal::syntax(value.text, COMPUTED));
            self.found.add_record(
                is_whole.and_then(|()| cell.stone(Setting::Quoted, self.notes)),
                now.scope,
            )
        } else {
            self.notes.add(guess::KEY_SKIPPED, key);
            Ok(())
        }
    }

    /// Reads from an opening bracket through its closing bracket, which it returns.
    fn group(&mut self, opener: Token<'a>, now: &mut Statement<'a>) -> Read<'a, Token<'a>> {
        if now.scope.depth == 32 {
            let problem = "is too deep: the limit is 32 brackets inside each other";
            return Err(Refusal::new(ErrorCode::TooLarge, opener.text, problem));
        }
        let group = Group::scan(opener, self.tokens, now.previous, now.name);
        let (scope, first) = (group.enter(now.scope), self.found.count());
        self.found.objects += usize::from(scope.is_object && now.scope.opener.is(b"["));
        let (mut answers, mut end) = (Answers::default(), group.end);
        match group.role() {
            Role::Other => (answers, end) = self.sequence(scope)?,
            Role::Size => (self.tokens, now.size) = (group.after, group.only_number()),
            Role::List => self.list(&group, scope, now)?,
        }
        // An aside in a sentence may be left open.
        if end.kind != End || self.found.count() > first || !group.is_aside() {
            self.check_closed(opener, end)?;
        }
        if self.found.count() == first {
            self.check_not_computed(&group, now.scope)?;
        } else if gives_list_back(group.name) {
            self.check_neighbours(now.operator)?;
        }
        // `assertFalse(…)` is an answer too.
        answers = answers.and(Answers::in_text(group.name));
        self.found.add_answers(first, answers);
        now.answers = now.answers.and(answers);
        Ok(end)
    }

    fn check_closed(&self, opener: Token<'a>, end: Token<'a>) -> Read<'a, ()> {
        match (opener.kind, end.kind) {
            (Mark(b'('), Mark(b')')) | (Mark(b'['), Mark(b']')) | (Mark(b'{'), Mark(b'}')) => {
                Ok(())
            }
            (Mark(b'\n'), End) => Ok(()),
            (_, End) => {
                let problem = "is not closed: add the rest of the list and its bracket";
                Err(Refusal::syntax(span(self.text, opener.text, end.text), problem)
                    .unfinished_if(true))
            }
            _ => {
                Err(Refusal::syntax(end.text, "matches no opening bracket: check the list's start"))
            }
        }
    }

    fn list(
        &mut self,
        group: &Group<'a>,
        scope: Scope<'a>,
        now: &mut Statement<'a>,
    ) -> Read<'a, ()> {
        self.tokens = group.after;
        let values = group.stones(self.notes);
        if group.end.kind == End && group.commas > 0 {
            // A bad stone comes before the missing bracket, and no more typing can mend it.
            return values.map(drop);
        }
        let place = span(self.text, group.opener.text, group.end.text);
        let mut list = List::new(place, values, scope, self.notes);
        list.size = now.size.take().filter(|_| group.opener.is(b"{") || now.previous.is(b")"));
        list.is_assigned = now.previous.is(b"=");
        let follows_word = now.previous.kind == Word && !leads_to_stones(now.previous.text);
        list.is_in_sentence = scope.depth == 1 && follows_word && group.opener.spaced;
        if list.is_in_sentence && group.opener.is(b"(") {
            self.notes.add(guess::CODE, now.previous.text);
        }
        list.shares_line = std::mem::replace(&mut now.has_list, true);
        self.found.add(list)
    }
}
