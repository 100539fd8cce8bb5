//! Every piece of the text is a slice of it, so its address is its place.
//!
//! These stand in for indexing, whose panic message would bring Unicode tables into the wasm.

pub fn head(text: &str, length: usize) -> &str {
    text.get(..length).expect("pieces are cut between characters")
}

#[inline]
pub fn tail(text: &str, start: usize) -> &str {
    text.get(start..).expect("pieces are cut between characters")
}

pub fn start_of(text: &str) -> &str {
    head(text, 0)
}

pub fn end_of(text: &str) -> &str {
    tail(text, text.len())
}

/// Whether `text` has any of these ASCII characters.
pub fn has_byte(text: &str, bytes: &[u8]) -> bool {
    text.bytes().any(|byte| bytes.contains(&byte))
}

/// Where `piece` starts in `text`.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

pub fn before<'a>(text: &'a str, piece: &str) -> &'a str {
    head(text, offset(text, piece))
}

pub fn after<'a>(text: &'a str, piece: &str) -> &'a str {
    tail(text, offset(text, piece) + piece.len())
}

/// The part of `text` from the start of `first` to the end of `last`.
pub fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    tail(before(text, end_of(last)), offset(text, first))
}
