//! The entries of an object that have no brackets round their values, as in `{"value": 5}`.

use super::*;

/// The key of `key:` or `key =>`, and the tokens after it.
pub fn split_key(mut tokens: Tokens<'_>) -> Option<(&str, Tokens<'_>)> {
    let (key, mark) = (tokens.solid(), tokens.solid());
    let is_key = matches!(mark, ":" | "=>") && (is_word(key) || unquoted(key) != key);
    is_key.then_some((unquoted(key), tokens))
}

impl<'a> Parser<'a> {
    pub fn key_and_plain_value(&mut self, now: &mut Statement<'a>) -> Read<'a> {
        let Some((key, mut ahead)) = split_key(self.tokens) else { return Ok(()) };
        (now.scope.key, now.previous, self.tokens) = (key, "", ahead);
        let (value, next) = (ahead.solid(), { ahead }.solid());
        let is_alone = matches!(next, "," | "}");
        // `new int[]{1, 2}` and the like are read as any other code is.
        let starts_call = is_word(value) && !is_alone && !OPERATORS.has(next);
        if starts_call || matches!(value, "" | "(" | "[" | "{" | ",") {
            return Ok(());
        }
        self.tokens = ahead;
        now.answers = Answers::in_text(if IDS.has(key) { "" } else { value });
        if is_row(value) && (STONES.names(key) || list_in(value).is_some()) {
            let stones = self.reader.row_in(value);
            self.add_list(value, stones, now.scope)
        } else if STONES.names(key) {
            let is_plain = refuse_if(!is_alone, COMPUTED, value);
            let stone = is_plain.and_then(|()| self.reader.stone(value, false));
            self.add_record(stone, now.scope)
        } else {
            self.reader.notes.add(guess::OTHER_KEY, key, false);
            Ok(())
        }
    }

    /// The objects in one array make one case.
    fn add_record(&mut self, stone: Read<'a, i32>, scope: Scope<'a>) -> Read<'a> {
        let index = *self.records.get_or_insert(self.lists.len());
        if index == self.lists.len() {
            self.add_list(scope.key, Ok(Vec::new()), scope)?;
        }
        let list = &mut self.lists[index];
        let other_key = refuse_if(list.scope.key != scope.key, SEVERAL_KEYS, scope.key);
        (list.refusal, list.is_records) = (list.refusal.or(stone.err()).or(other_key.err()), true);
        list.draft.values.extend(stone);
        self.objects_without_stone -= 1;
        check_length(&list.draft.values, scope.key)
    }
}
