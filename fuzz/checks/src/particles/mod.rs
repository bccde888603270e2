//! Particle Swarm: the generators and checks of the targets `solver` and `swarm`.

pub mod few;
pub mod hard;
pub mod reach;
pub mod shapes;
pub mod solver;
pub mod swarm;

mod aim;
mod events;
mod exact;
mod stepping;

pub use events::{Event, Trial};
