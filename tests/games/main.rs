//! Both games, through the public API, against exhaustive search.

mod conformance;
mod iii;
mod ix;
mod oracle;
