//! Finds the lists in code, JSON or prose, by recursive descent. A sequence is statements, a
//! statement is words, numbers, marks and groups, and a group is a list or a sequence in brackets.

mod choose;
mod group;
mod prose;

use super::prelude::*;
use choose::List;
use group::{Group, Role, split_key};

const COMPUTED: &str = "would change the list, and code is not run: write out each stone";
const UNCLOSED: &str = "is not closed: add the rest of the list and its bracket";
const UNOPENED: &str = "matches no opening bracket: check the list's start";
const TOO_DEEP: &str = "is too deep: the limit is 32 brackets inside each other";

pub fn find(text: &str) -> Read<'_, Parser<'_>> {
    let mut parser = Parser { text, tokens: Tokens::new(text), ..Parser::default() };
    let (_, end) = parser.sequence(Scope::default())?;
    refuse_if(end.kind != End, Refusal::syntax(end.text, UNOPENED)).map(|()| parser)
}

#[derive(Default)]
pub struct Parser<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    notes: Notes<'a>,
    lists: Vec<List<'a>>,
    /// Each number that stands alone, and how many lists came before it.
    counts: Vec<(&'a str, usize)>,
    /// The objects in arrays or on lines of their own, less the stones that they hold.
    empty_objects: isize,
    /// The first brackets that hold numbers but no list, as `range(5)` does.
    pub computed: Option<Refusal<'a>>,
}

/// What surrounds the token being read.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    opener: Token<'a>,
    depth: usize,
    role: Role,
    in_object: bool,
    /// The innermost square bracket that holds other brackets.
    array: Option<*const u8>,
    /// The key, variable or label that a list here is given to. Often empty.
    key: &'a str,
    /// The function that a list here is given to, unless it is known to be harmless.
    function: &'a str,
    /// A function further out may be the solver, and so `function` is none.
    in_solver: bool,
}

/// What has been read of one statement.
#[derive(Default)]
pub struct Statement<'a> {
    scope: Scope<'a>,
    /// How many lists came before it.
    first: usize,
    previous: Token<'a>,
    /// The last word, not counting type arguments: `listOf` in `listOf<Int>`.
    name: &'a str,
    /// The operator before the name that is being read, as in `2 * np.array`.
    operator: Option<&'a str>,
    /// The length that was declared for the next list.
    size: Option<&'a str>,
    answers: u8,
}

impl<'a> Parser<'a> {
    /// Returns the answers in it, and the closing bracket or the end of the text.
    fn sequence(&mut self, scope: Scope<'a>) -> Read<'a, (u8, Token<'a>)> {
        let mut answers = 0;
        loop {
            let mut now = Statement { scope, first: self.lists.len(), ..Statement::default() };
            let end = self.statement(&mut now)?;
            // `Output: Bob` answers the list above it.
            let is_output = OUTPUT_LABELS.has(now.scope.key) && scope.depth == 0;
            self.answer(now.first.saturating_sub(is_output.into()), now.answers);
            // Each line of a block of code has its own answer.
            answers = if end.is(b"\n") { 0 } else { answers | now.answers };
            if !end.is(b"\n,") {
                return Ok((answers, end));
            }
        }
    }

    /// Reads a line, an object's entry or all the arguments of a call. Returns what ends it.
    fn statement(&mut self, now: &mut Statement<'a>) -> Read<'a, Token<'a>> {
        let (outer, is_entry) = (now.scope, now.scope.role == Role::Object);
        if let Some((key, value)) = is_entry.then(|| split_key(self.tokens)).flatten() {
            (now.scope.key, self.tokens) = (key, value);
            self.plain_value(now)?;
        }
        loop {
            // Elsewhere a quote may be an apostrophe, or may enclose a list.
            let mut token = if is_entry { self.tokens.solid() } else { self.tokens.next() };
            let ends_operand = token.spaced && !now.previous.is(b"+*/%^~") || token.is(b",;\n");
            now.operator = now.operator.filter(|_| !ends_operand);
            match token.kind {
                // `1)` numbers a line.
                Mark(b')') if outer.depth == 0 => {}
                End | Mark(b')' | b']' | b'}') => return Ok(token),
                Mark(b',') if is_entry => return Ok(token),
                Mark(b'\n') if now.previous.is(b":=") => continue,
                Mark(b'\n') if !outer.opener.is(b"([") => return Ok(token),
                Mark(b'(' | b'[' | b'{') => token = self.group(token, now)?,
                Word | Quoted => self.word(token.text, now)?,
                Number => self.loose_number(token, now)?,
                Mark(_) => now.mark(token, self.tokens.peek(), outer.key),
            }
            now.previous = token;
        }
    }

    /// Reads the value of an object's key, if it has no brackets round it.
    fn plain_value(&mut self, now: &mut Statement<'a>) -> Read<'a, ()> {
        let mut ahead = self.tokens;
        let (key, value, next) = (now.scope.key, ahead.solid(), { ahead }.solid());
        if value.is(b"([{") || value.kind == Word && !next.is(b",}+-*/") || value.kind == End {
            return Ok(());
        }
        let cell = Cell::of(value);
        (self.tokens, now.answers) =
            (ahead, Answers::in_text(if IDS.has(key) { "" } else { cell.text }).0);
        if cell.is_row() && (STONES.names(key) || cell.list().is_some()) {
            let stones = cell.row(&mut self.notes);
            return self.add_list(cell.text, stones, now.scope);
        } else if !STONES.names(key) {
            self.notes.add(&guess::OTHER_KEY, key);
            return Ok(());
        }
        let is_whole = refuse_if(!next.is(b",}"), Refusal::syntax(value.text, COMPUTED));
        let stone = is_whole.and_then(|()| cell.stone(Setting::Plain, &mut self.notes));
        self.add_record(stone, now.scope)
    }

    /// Reads from an opening bracket through its closing bracket, which it returns.
    fn group(&mut self, opener: Token<'a>, now: &mut Statement<'a>) -> Read<'a, Token<'a>> {
        refuse_if(now.scope.depth == 32, Refusal::new(ErrorCode::TooLarge, opener.text, TOO_DEEP))?;
        let group = Group::scan(opener, self.tokens, now);
        let (scope, first) = (group.enter(now.scope), self.lists.len());
        let is_item = now.scope.role == Role::Array || now.scope.depth == 0 && group.end.is(b"}");
        self.empty_objects += isize::from(is_item && scope.role == Role::Object);
        let (mut answers, mut end) = (0, group.end);
        match scope.role {
            Role::Size => (self.tokens, now.size) = (group.after, group.only_number()),
            Role::List => self.list(&group, scope, now)?,
            _ => (answers, end) = self.sequence(scope)?,
        }
        let whole = span(self.text, group.name, end.text);
        match (opener.kind, end.kind) {
            (Mark(b'('), Mark(b')')) | (Mark(b'['), Mark(b']')) | (Mark(b'{'), Mark(b'}')) => {}
            // An aside in a sentence may be left open.
            (Mark(b'('), End) if self.lists.len() == first && group.first.kind == Word => {}
            (_, End) => return Err(Refusal::syntax(whole, UNCLOSED).unfinished_if(true)),
            _ => return Err(Refusal::syntax(end.text, UNOPENED)),
        }
        if self.lists.len() > first && gives_list_back(group.name) {
            now.operator.map_or(Ok(()), |operator| Err(Refusal::syntax(operator, COMPUTED)))?;
            self.check_changes(self.lists.len() - 1, "", false);
        } else if group.is_computed() {
            let refusal = Refusal::syntax(whole, "is a size, an index or a call: write each stone");
            // It is refused where stones are due, and is prose elsewhere.
            let is_due = now.scope.in_solver || STONES.has(now.scope.key);
            refuse_if(is_due && group.after.peek().is(b");\n"), refusal)?;
            self.computed.get_or_insert(refusal);
        }
        // `assertFalse(…)` is an answer too.
        answers |= Answers::in_text(group.name).0;
        self.answer(first, answers);
        now.answers |= answers;
        Ok(end)
    }
}
