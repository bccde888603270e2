//! Particle Swarm: the generators and checks of the targets `solver` and `swarm`.

pub mod aim;
pub mod reach;
pub mod shapes;
pub mod solver;
pub mod swarm;

mod events;
mod exact;

pub use events::Event;
