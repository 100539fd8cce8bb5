//! The reader, through the public API.
#![cfg(not(target_arch = "wasm32"))]

mod forms;
