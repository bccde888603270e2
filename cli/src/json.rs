//! Particles from a JSON array of objects.

use std::fmt;

use headon_core::particles::{MAX_PARTICLES, Particle};
use headon_core::{Fault, Position};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::failure::Failure;
use crate::source::Source;

const HELP: &str = r#"write each particle as {"p": [1, 2, 3], "v": [4, 5, 6], "a": [7, 8, 9]}, in whole numbers from -2147483648 to 2147483647"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Object {
    #[serde(alias = "P", alias = "position")]
    p: Vector,
    #[serde(alias = "V", alias = "velocity")]
    v: Vector,
    #[serde(alias = "A", alias = "acceleration")]
    a: Vector,
}

/// An array of three numbers, or an object with these names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "three whole numbers")]
struct Vector {
    x: i32,
    y: i32,
    z: i32,
}

/// Reads the array, and stops at the limit.
struct Swarm;

impl<'de> Visitor<'de> for Swarm {
    type Value = Vec<Particle>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of particles")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut objects: A) -> Result<Self::Value, A::Error> {
        let mut swarm = Vec::new();
        while let Some(Object { p, v, a }) = objects.next_element()? {
            if swarm.len() == MAX_PARTICLES {
                return Err(A::Error::custom(Fault::TooManyParticles));
            }
            let [p, v, a] = [p, v, a].map(|Vector { x, y, z }| [x, y, z]);
            swarm.push(Particle { p, v, a });
        }
        Ok(swarm)
    }
}

pub(crate) fn is_array_of_objects(text: &[u8]) -> bool {
    text.iter().take(4096).filter(|byte| !byte.is_ascii_whitespace()).take(3).eq(b"[{\"")
}

pub(crate) fn particles(source: &Source<'_>, text: &[u8]) -> Result<Vec<Particle>, Failure> {
    let mut json = serde_json::Deserializer::from_slice(text);
    let swarm = json.deserialize_seq(Swarm).and_then(|swarm| json.end().map(|()| swarm));
    swarm.map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let at =
            Position { line: error.line().max(1) as u32, column: error.column().max(1) as u32 };
        // The cause can quote the input, at any length.
        source.failure(Some(at), format_args!("in JSON: {cause:.200}"), HELP)
    })
}
