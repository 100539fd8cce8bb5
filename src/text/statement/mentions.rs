//! Which game a text says that it is for. Comments count, since a title is often one.

use crate::text::prelude::*;

#[derive(Default)]
pub struct Mentions {
    /// Where the text starts to speak of each game.
    games: Vec<(usize, &'static str)>,
    /// `Some(None)` if the text gives several.
    pub max_take: Option<Option<usize>>,
    /// Spares most long texts a search for a label: `input`, `stdin` or one outside ASCII.
    pub may_have_label: bool,
}

impl Mentions {
    pub fn find(text: &str) -> Self {
        let mut found = Self::default();
        let ends_word = |after: &[u8]| !matches!(after, [b'0'..=b'9' | b'a'..=b'z', ..]);
        for index in unusual_bytes(text.as_bytes()) {
            let rest = &text.as_bytes()[index..];
            let has = |phrase: &&str| after_phrase(rest, phrase).is_some_and(ends_word);
            match rest[0].to_ascii_lowercase() {
                b'i' => found.may_have_label |= after_phrase(rest, "input").is_some(),
                0x80.. => found.may_have_label = true,
                b'm' => {
                    let Some(value) = after_phrase(rest, "max take:").and_then(as_max_take) else {
                        continue;
                    };
                    found.max_take =
                        Some(found.max_take.unwrap_or(Some(value)).filter(|&v| v == value));
                }
                b'c' | b'g' | b'l' | b'p' | b's' => {
                    found.may_have_label |= has(&"stdin");
                    let game = GAME_NAMES.iter().find(|(_, phrases)| phrases.iter().any(has));
                    let is_new =
                        |game: &&str| found.games.last().is_none_or(|last| last.1 != *game);
                    found
                        .games
                        .extend(game.map(|game| game.0).filter(is_new).map(|game| (index, game)));
                }
                _ => {}
            }
        }
        found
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
fn after_phrase<'a>(mut text: &'a [u8], phrase: &str) -> Option<&'a [u8]> {
    for byte in phrase.bytes() {
        let joiners: &[u8] = if byte == b':' { b" _-:=\"',;\t" } else { b" _-#" };
        let length = match byte {
            b' ' | b':' => text.iter().take_while(|byte| joiners.contains(byte)).count(),
            _ => text.first().filter(|first| first.to_ascii_lowercase() == byte).map(|_| 1)?,
        };
        text = &text[length..];
    }
    Some(text)
}
