//! Finds the lists in code, JSON or prose, by recursive descent. A sequence is statements, a
//! statement is words, numbers, marks and groups, and a group is a list or a sequence in brackets.

mod choose;
mod group;
mod object;
mod prose;

use {super::*, choose::List, group::Group, group::Role, object::split_key};

pub fn read<'a>(text: &'a str, reader: Reader<'a>) -> Read<'a, Reader<'a>> {
    let mut parser = Parser { text, tokens: Tokens(text), reader, ..Parser::default() };
    let (_, end) = parser.sequence(Scope::default())?;
    refuse_if(!end.is_empty(), UNOPENED, end)?;
    parser.choose_cases()
}

#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    reader: Reader<'a>,
    lists: Vec<List<'a>>,
    counts: Vec<(&'a str, usize)>, // Each lone number, and how many lists came before it.
    records: Option<usize>,        // The list that takes a stone from each object of this array.
    objects_without_stone: isize,
}

/// What surrounds the token being read.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    opener: &'a str,
    depth: usize,
    role: Role,
    in_object: bool,
    /// The key, variable or label that a list here is given to. Often empty.
    key: &'a str,
    /// The function that a list here is given to, unless it is known to be harmless.
    function: &'a str,
    /// A function further out may be the solver, and then `function` is not.
    in_solver: bool,
}

/// What has been read of one statement.
#[derive(Default)]
pub struct Statement<'a> {
    scope: Scope<'a>,
    lists_before: usize,
    previous: &'a str,
    /// The last word, not counting type arguments: `listOf` in `listOf<Int>`.
    name: &'a str,
    /// The operator before the name that is being read, as in `2 * np.array`.
    operator: Option<&'a str>,
    declared_size: &'a str,
    answers: Answers,
}

impl<'a> Parser<'a> {
    /// Returns the answers in its last line, and the closing bracket or the end of the text.
    fn sequence(&mut self, scope: Scope<'a>) -> Read<'a, (Answers, &'a str)> {
        let mut answers = Answers::default();
        loop {
            let lists_before = self.lists.len();
            let mut now = Statement { scope, lists_before, previous: "\n", ..Statement::default() };
            let end = self.statement(&mut now)?;
            // `Output: Bob` answers the list above it.
            let is_output = scope.depth == 0 && OUTPUT_LABELS.has(now.scope.key);
            self.answer(lists_before.saturating_sub(is_output.into()), now.answers);
            answers.add(now.answers);
            match end {
                "\n" => answers = Answers::default(),
                "," => {}
                _ => return Ok((answers, end)),
            }
        }
    }

    /// Reads a line, an object's entry or all the arguments of a call. Returns what ends it.
    fn statement(&mut self, now: &mut Statement<'a>) -> Read<'a, &'a str> {
        let (outer, is_entry) = (now.scope, now.scope.role == Role::Object);
        if is_entry {
            self.key_and_plain_value(now)?;
        }
        loop {
            // Elsewhere a quote may be an apostrophe, or may enclose a list.
            let mut token = if is_entry { self.tokens.solid() } else { self.tokens.advance() };
            now.keep_operator_if_before(token);
            match token {
                // `1)` numbers a line.
                ")" if outer.depth == 0 => {}
                "" | ")" | "]" | "}" => return Ok(token),
                "," if is_entry => return Ok(token),
                "\n" if ends_in_colon(now.previous) => continue,
                "\n" if !matches!(outer.opener, "(" | "[") => return Ok(token),
                "(" | "[" | "{" => token = self.group(token, now)?,
                _ if is_number(token) => self.loose_number(token, now)?,
                _ if is_wordy(token) => self.word(token, now)?,
                _ => now.mark(token, self.tokens, outer.key),
            }
            now.previous = token;
        }
    }

    /// Reads from an opening bracket through its closing bracket, which it returns.
    fn group(&mut self, opener: &'a str, now: &mut Statement<'a>) -> Read<'a, &'a str> {
        refuse_if(now.scope.depth == 32, TOO_DEEP, opener)?;
        let group = Group::scan(opener, self.tokens, now);
        let (scope, lists_before) = (group.enter(now.scope), self.lists.len());
        let outer_records = (scope.role == Role::Array).then(|| self.records.take());
        let is_item = now.scope.role == Role::Array || now.scope.depth == 0 && group.end == "}";
        self.objects_without_stone += isize::from(is_item && scope.role == Role::Object);
        let (mut answers, mut end) = (Answers::default(), group.end);
        match scope.role {
            Role::Size => now.declared_size = group.inside,
            Role::List => self.list(&group, scope, now).map(|()| now.declared_size = "")?,
            _ => (answers, end) = self.sequence(scope)?,
        }
        self.tokens.0 = after(self.text, end);
        self.records = outer_records.unwrap_or(self.records);
        let (whole, has_list) = (span(self.text, group.name, end), self.lists.len() > lists_before);
        match (opener, end) {
            ("(", ")") | ("[", "]") | ("{", "}") => {}
            // An aside in a sentence may be left open.
            ("(", "") if !has_list && is_word(group.inside) => {}
            (_, "") => return Err(Refusal { unfinished: true, ..UNCLOSED.at(whole) }),
            _ => return Err(UNOPENED.at(end)),
        }
        if has_list && gives_list_back(group.name) {
            now.operator.map_or(Ok(()), |operator| Err(COMPUTED.at(operator)))?;
            self.check_changes(self.lists.len() - 1, None);
        } else if group.is_computed() && matches!(group.after.peek()[0], ")" | ";" | "\n") {
            // It is refused where stones are due, and is prose elsewhere.
            refuse_if(now.scope.in_solver || STONES.has(now.scope.key), NO_LIST, whole)?;
        }
        // `assertFalse(…)` is an answer too.
        answers.add(Answers::in_text(unless_long(group.name)));
        self.answer(lists_before, answers);
        now.answers.add(answers);
        Ok(end)
    }
}
