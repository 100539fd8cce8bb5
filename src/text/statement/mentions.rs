//! Which game a text says that it is for. This reads the original, since a title may be a comment.

use crate::text::*;

pub struct Mentions {
    games: Vec<(usize, &'static str)>, // Where the text starts to speak of each game.
    pub max_take: Option<usize>,       // Unless the text gives several.
}

impl Mentions {
    pub fn find(text: &str) -> Self {
        let (mut games, mut max_takes) = (Vec::new(), Vec::new());
        let ends_word = |after: &str| !matches!(after.as_bytes(), [b'0'..=b'9' | b'a'..=b'z', ..]);
        // Every phrase starts with one of these.
        let may_start = |&index: &usize| b"cglmpsCGLMPS".contains(&text.as_bytes()[index]);
        for index in source::fast::unusual_bytes(text.as_bytes()).filter(may_start) {
            let rest = tail(text, index);
            let is_here = |phrase: &&str| after_phrase(rest, phrase).is_some_and(ends_word);
            games.extend(NAMES_OF_III.iter().any(is_here).then_some((index, "III")));
            games.extend(NAMES_OF_IX.iter().any(is_here).then_some((index, "IX")));
            max_takes.extend(after_phrase(rest, "max take:").and_then(as_max_take));
        }
        games.dedup_by_key(|(_, game)| *game);
        let max_take = max_takes.pop().filter(|last| max_takes.iter().all(|other| other == last));
        Self { games, max_take }
    }

    /// The game last named before `offset`, or else the only one that is named.
    pub fn game_at(&self, offset: usize) -> Option<&'static str> {
        let named_before = self.games.partition_point(|&(start, _)| start < offset);
        let only = (self.games.len() == 1).then_some(0);
        Some(self.games[named_before.checked_sub(1).or(only)?].1)
    }
}

/// The text after `phrase`, in any letter case. A space in the phrase stands for what may join
/// words, or for nothing, and a colon also for what may join a key to its value.
fn after_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    phrase.bytes().try_fold(text, |text, wanted| match wanted {
        b' ' => Some(skip(text, |byte| b" _-#".contains(&byte))),
        b':' => Some(skip(text, |byte| b" _-:=\"',;\t".contains(&byte))),
        _ => text.bytes().next()?.eq_ignore_ascii_case(&wanted).then(|| tail(text, 1)),
    })
}
