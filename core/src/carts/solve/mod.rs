//! Finds the crashes of a map.
//!
//! Each cart goes on as if it were alone. Where two paths touch, or one leaves the track, there is
//! a *mishap*, and it happens if its carts are still running by then. A [`Run`] takes mishaps in
//! order from an `agenda`, which one of two searches fills: a `window` traces the next few ticks,
//! and the carts' `laps` cover all time.

mod agenda;
mod index;
mod laps;
mod mishap;
mod run;
mod search;
mod sizes;
#[cfg(test)]
mod tests;
mod walk;
mod window;

pub(super) use laps::{NEAR, advance, leap};
pub use run::Run;
pub use search::Method;
pub(super) use sizes::ample_scratch;
pub use sizes::{least_scratch, least_scratch_for};
pub(super) use walk::paced_lap;
pub use walk::{Lap, lap};
