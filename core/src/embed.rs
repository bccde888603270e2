//! A puzzle as Rust source, with which a build script puts it in flash.

use core::fmt::{self, Formatter};

use crate::Puzzle;
use crate::carts::{Cart, Place, Track};
use crate::particles::Particle;

impl Puzzle<'_> {
    /// The puzzle as a constant Rust expression, of the type `Puzzle<'static>`.
    ///
    /// A build script reads the input and writes this to a file. The firmware then has the puzzle in
    /// flash, and links neither a parser nor the other puzzle's solver:
    ///
    /// ```text
    /// static PUZZLE: Puzzle = include!(concat!(env!("OUT_DIR"), "/puzzle.rs"));
    /// ```
    ///
    /// The source suits only the release of this crate that wrote it. In `build.rs`:
    ///
    /// ```
    /// # let text = b"p=<1,2,3>, v=<4,5,6>, a=<7,8,-9>";
    /// let mut memory = vec![0; 1 << 16];
    /// let source = headon_core::read(text, &mut memory)?.puzzle.to_rust().to_string();
    /// assert!(source.contains("Particle { p: [1, 2, 3], v: [4, 5, 6], a: [7, 8, -9] }"));
    /// # Ok::<(), headon_core::Error>(())
    /// ```
    pub fn to_rust(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Particles(swarm) => write_swarm(f, swarm),
            Self::Carts(track) => write_track(f, track),
        })
    }
}

fn write_swarm(f: &mut Formatter<'_>, swarm: &[Particle]) -> fmt::Result {
    f.write_str(
        "{\nuse ::headon_core::particles::Particle;\n::headon_core::Puzzle::Particles(&[\n",
    )?;
    for Particle { p: [px, py, pz], v: [vx, vy, vz], a: [ax, ay, az] } in swarm {
        writeln!(
            f,
            "Particle {{ p: [{px}, {py}, {pz}], v: [{vx}, {vy}, {vz}], a: [{ax}, {ay}, {az}] }},"
        )?;
    }
    f.write_str("])\n}\n")
}

fn write_track(f: &mut Formatter<'_>, track: Track<'_>) -> fmt::Result {
    let (cells, width, carts, first_line) = track.parts();
    f.write_str("{\nuse ::headon_core::carts::{Cart, Heading, Place, Track, Turn};\nconst CARTS: &[Cart] = &[\n")?;
    for cart @ Cart { id, at: Place { y, x }, .. } in carts {
        let (heading, turn) = (cart.heading(), cart.turn());
        writeln!(
            f,
            "Cart::new({id}, Place {{ y: {y}, x: {x} }}, Heading::{heading:?}, Turn::{turn:?}),"
        )?;
    }
    // A byte string, as the compiler is slow on a long list of numbers.
    f.write_str("];\nlet cells = b\"")?;
    cells.iter().try_for_each(|cell| write!(f, "\\x{cell:02x}"))?;
    write!(
        f,
        "\";\n::headon_core::Puzzle::Carts(Track::from_parts(cells, {width}, CARTS, {first_line}))\n}}\n"
    )
}
