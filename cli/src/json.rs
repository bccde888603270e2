//! Particles from a JSON array of objects.

use std::fmt;

use headon_core::particles::{MAX_PARTICLES, Particle};
use headon_core::{Fault, Position};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::failure::Failure;
use crate::source::Source;

pub(crate) const HELP: &str = r#"JSON must be one array, [{"p": [1, 2, 3], "v": [4, 5, 6], "a": [7, 8, 9]}, ...], of whole numbers from -2147483648 to 2147483647"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Object {
    #[serde(alias = "P", alias = "pos", alias = "Position", alias = "position")]
    p: Vector,
    #[serde(alias = "V", alias = "vel", alias = "Velocity", alias = "velocity")]
    v: Vector,
    #[serde(alias = "A", alias = "acc", alias = "Acceleration", alias = "acceleration")]
    a: Vector,
}

/// An array of three numbers, or an object with these names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "three whole numbers")]
struct Vector {
    #[serde(alias = "X")]
    x: i32,
    #[serde(alias = "Y")]
    y: i32,
    #[serde(alias = "Z")]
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

/// The text's first bytes, without white space or the two bytes of a no-break space.
fn opening(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter()
        .take(4096)
        .filter(|byte| !byte.is_ascii_whitespace() && !matches!(byte, 0xc2 | 0xa0))
}

pub(crate) fn is_array_of_objects(text: &[u8]) -> bool {
    opening(text).take(3).eq(b"[{\"")
}

/// Whether the text starts as JSON of any shape does.
pub(crate) fn is_likely(text: &[u8]) -> bool {
    matches!(opening(text).next(), Some(b'[' | b'{'))
}

pub(crate) fn particles(source: &Source<'_>, text: &[u8]) -> Result<Vec<Particle>, Failure> {
    let spaced = str::from_utf8(text)
        .ok()
        .filter(|text| text.contains('\u{a0}'))
        .map(|text| text.replace('\u{a0}', " "));
    let mut json =
        serde_json::Deserializer::from_slice(spaced.as_ref().map_or(text, String::as_bytes));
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
