//! Sentences for people, and the wording that they share.

use std::fmt;

/// A sentence about a position or a text, with a stable name for what it states.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Note {
    /// Names the rule, step or assumption, in lower case with hyphens.
    pub code: &'static str,
    /// The sentence. Its wording may change between releases.
    pub message: String,
}

impl Note {
    pub(crate) fn new(code: &'static str, message: String) -> Self {
        Self { code, message }
    }
}

/// A number with its noun: `Counted(1, "stone")` is "1 stone", `Counted(2, "stone")` "2 stones".
pub(crate) struct Counted(pub usize, pub &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
