//! Which game a text says that it is for. Comments count, since a title is often one.

use crate::text::prelude::*;

#[derive(Default)]
pub struct Mentions {
    /// Where the text starts to speak of each game.
    games: Vec<(usize, &'static str)>,
    /// The lowest and the highest that is given.
    max_takes: Option<(usize, usize)>,
    /// Spares most long texts a search for a label: `input`, `stdin` or one outside ASCII.
    pub may_have_label: bool,
}

impl Mentions {
    pub fn find(text: &str) -> Self {
        let mut found = Self::default();
        for index in unusual_bytes(text.as_bytes()) {
            let rest = &text.as_bytes()[index..];
            found.may_have_label |= matches!(
                rest,
                [b'n' | b'N', b'p' | b'P', ..] | [b'd' | b'D', b'i' | b'I', ..] | [0x80..=0xFF, ..]
            );
            // Every phrase starts with one of these letters.
            if !b"glmps".contains(&rest[0].to_ascii_lowercase()) {
                continue;
            }
            for (game, phrases) in GAME_NAMES {
                let ends_word = |after: &[u8]| !matches!(after, [b'0'..=b'9' | b'a'..=b'z', ..]);
                let is_whole =
                    phrases.iter().any(|name| after_phrase(rest, name).is_some_and(ends_word));
                if is_whole && found.games.last().is_none_or(|last| last.1 != game) {
                    found.games.push((index, game));
                }
            }
            if let Some(value) = after_phrase(rest, "max take:").and_then(as_max_take) {
                let (lowest, highest) = found.max_takes.unwrap_or((value, value));
                found.max_takes = Some((lowest.min(value), highest.max(value)));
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

    pub fn max_take(&self) -> Option<usize> {
        self.max_takes.and_then(|(lowest, highest)| (lowest == highest).then_some(lowest))
    }
}

/// The text after `phrase`, in any letter case. A space in the phrase stands for what may join
/// words, or for nothing, and a colon also for what may join a key to its value.
fn after_phrase<'a>(mut text: &'a [u8], phrase: &str) -> Option<&'a [u8]> {
    for byte in phrase.bytes() {
        let joiners: &[u8] = match byte {
            b' ' => b" _-#",
            b':' => b" _-:=\"'",
            _ => {
                text =
                    text.split_first().filter(|(first, _)| first.to_ascii_lowercase() == byte)?.1;
                continue;
            }
        };
        text = &text[text.iter().take_while(|byte| joiners.contains(byte)).count()..];
    }
    Some(text)
}
