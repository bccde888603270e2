//! What the command, the terminal and the web page share beyond `headon-core`. It needs `std`, but
//! no files, threads or clock, so it also builds for WebAssembly.

pub mod check;
pub mod explain;
pub mod input;
pub mod mistakes;
mod prose;
pub mod reply;
pub mod story;
pub mod traps;
pub mod why;
pub mod words;
