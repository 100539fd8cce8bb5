//! Checking somebody's own solution: running it on a suite, and saying what is wrong with it.
//!
//! | Job | Modules |
//! |---|---|
//! | The rows to try | `suite`, `rows`, and each game's own folder |
//! | Calling the solution | `runner` |
//! | The order of a check | `check` |
//! | After a failure | `shrink`, then a hint from `stale`, `mistakes` or `timing` |

mod check;
pub mod iii;
pub mod ix;
mod mistakes;
mod rows;
mod runner;
mod shrink;
mod stale;
mod suite;
#[cfg(test)]
mod tests;
mod timing;

pub use check::{Check, Reason, Report, Step};
pub use runner::{Behaviour, Reply, Request, Settings};
pub use suite::Suite;

type Row = Vec<i32>;
