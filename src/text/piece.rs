//! Every piece of the text is a slice of it, so its address is its place.
//!
//! These stand in for indexing, whose panic message would bring Unicode tables into the wasm.

const BOUNDARY: &str = "pieces are cut between characters";

pub(super) fn head(text: &str, length: usize) -> &str {
    text.get(..length).expect(BOUNDARY)
}

#[inline]
pub(super) fn tail(text: &str, start: usize) -> &str {
    text.get(start..).expect(BOUNDARY)
}

/// The empty piece at the start of `text`.
pub(super) fn start_of(text: &str) -> &str {
    head(text, 0)
}

/// The empty piece at the end of `text`.
pub(super) fn end_of(text: &str) -> &str {
    tail(text, text.len())
}

/// Where `piece` starts in `text`.
pub(super) fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// The part of `text` before `piece`.
pub(super) fn before<'a>(text: &'a str, piece: &str) -> &'a str {
    head(text, offset(text, piece))
}

/// The part of `text` from the start of `first` to the end of `last`.
pub(super) fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    tail(before(text, end_of(last)), offset(text, first))
}
