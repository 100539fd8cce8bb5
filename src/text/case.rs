//! What the reader returns.

use crate::{Note, Stones, Winner};

/// One row of stones found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Case {
    /// The stones, in order.
    pub stones: Stones,
    /// The line on which the case starts, from 1.
    pub line: usize,
    /// What was assumed or skipped. Show these to the person who gave the text. A note about the
    /// whole text is on every case, and a doubt about one case is on that case alone.
    pub notes: Vec<Note>,
    /// The answer that the text itself gives for this case. It may be wrong.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub claimed: Option<Claim>,
    /// The game that the text says this case is for: `"III"` or `"IX"`.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub game: Option<&'static str>,
    /// The most stones that a move of III may take, if the text says so: from 1 to 1,000.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub max_take: Option<usize>,
}

/// An answer, as a text writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum Claim {
    /// `Alice`, `Bob` or `Tie`.
    Winner(Winner),
    /// `true` or `false`, as Stone Game IX is answered.
    AliceWins(bool),
}

impl Case {
    pub(super) fn new(values: Vec<i32>, line: usize) -> Self {
        let stones = Stones::new(values).unwrap_or_else(|_| unreachable!("the reader checks them"));
        Self { stones, line, notes: Vec::new(), claimed: None, game: None, max_take: None }
    }
}
