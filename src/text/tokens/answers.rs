//! The answers that a stretch of text gives.

use crate::{Winner, text::*};

const CLAIMS: [(Words, Claim); 5] = [
    (Words("alice"), Claim::Winner(Winner::Alice)),
    (Words("bob"), Claim::Winner(Winner::Bob)),
    (Words("tie draw"), Claim::Winner(Winner::Tie)),
    (TRUE, Claim::AliceWins(true)),
    (FALSE, Claim::AliceWins(false)),
];

#[derive(Clone, Copy, Default)]
pub struct Answers {
    pub first: Option<Claim>,
    pub is_unclear: bool, // Another answer stands there too, or a word such as `not`.
}

impl Answers {
    pub fn in_text(text: &str) -> Self {
        let (mut answers, mut tokens) = (Self::default(), Tokens(text));
        while !tokens.0.is_empty() {
            let word = tokens.advance();
            let first = CLAIMS.iter().find(|(words, _)| words.has(word)).map(|(_, claim)| *claim);
            answers.add(Self { first, is_unclear: HEDGES.has(word) });
        }
        answers
    }

    pub fn add(&mut self, later: Self) {
        self.first = self.first.or(later.first);
        self.is_unclear |= later.is_unclear || later.first.is_some() && later.first != self.first;
    }

    pub fn any(self) -> bool {
        self.first.is_some()
    }
}
