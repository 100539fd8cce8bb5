//! Bytes to tokens.

pub mod decode;
pub mod fold;
mod markup;
pub mod piece;
pub mod skip;
mod tokens;

pub use tokens::{Kind, Token, Tokens, is_letter, skip};
