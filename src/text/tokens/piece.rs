//! Every piece of the text is a slice of it, so a piece's address is its place.
//! These stand in for indexing, whose panic message would bring Unicode tables into the wasm.

pub fn head(text: &str, length: usize) -> &str {
    text.get(..length).expect("pieces are cut between characters")
}

pub fn tail(text: &str, start: usize) -> &str {
    text.get(start..).expect("pieces are cut between characters")
}

pub fn end_of(text: &str) -> &str {
    tail(text, text.len())
}

/// The text from the first byte that is not `skipped`.
pub fn skip(text: &str, skipped: impl Fn(u8) -> bool) -> &str {
    tail(text, text.bytes().take_while(|&byte| skipped(byte)).count())
}

/// The text after its first character, if that is one of these ASCII characters.
pub fn strip<'a>(text: &'a str, bytes: &[u8]) -> Option<&'a str> {
    has_byte(text.get(..1)?, bytes).then(|| tail(text, 1))
}

/// Whether `text` has any of these ASCII characters.
pub fn has_byte(text: &str, bytes: &[u8]) -> bool {
    bytes.iter().any(|wanted| text.as_bytes().contains(wanted))
}

pub fn has_pair(text: &str, pair: &[u8; 2]) -> bool {
    text.as_bytes().windows(2).any(|window| window == pair)
}

pub fn split_digits(text: &str) -> (&str, &str) {
    let rest = skip(text, |byte| byte.is_ascii_digit());
    (before(text, rest), rest)
}

/// Where `piece` starts in `text`.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether `right` starts just where `left` ends.
pub fn touch(left: &str, right: &str) -> bool {
    end_of(left).as_ptr() == right.as_ptr()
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
