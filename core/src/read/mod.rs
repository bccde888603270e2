//! Bytes to a puzzle, in chunks of any size.
//!
//! `text` turns bytes into characters, and `particles` and `carts` each parse one puzzle. The
//! readers give them memory: those in `single` to one parser, and the one in `either` to both.

mod carts;
mod either;
mod particles;
mod room;
mod single;
mod sniff;
mod text;

pub use carts::map_cells;
pub use either::{Input, Reader, read, read_verbatim};
pub use room::Room;
pub use single::{MapReader, SwarmReader};
pub use text::line_of;
