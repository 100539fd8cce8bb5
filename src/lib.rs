//! Exact solvers for Stone Game III and Stone Game IX.

mod error;
mod note;
mod stones;

pub use error::{Error, ErrorCode};
pub use note::Note;
pub use stones::Stones;
