//! Particles from a JSON array of objects.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use headon_core::Fault;
use headon_core::particles::{MAX_PARTICLES, Particle};
use memchr::memmem;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::lines;
use super::refusal::Refusal;

pub(super) const HELP: &str = r#"JSON must be one array, [{"p": [1, 2, 3], "v": [4, 5, 6], "a": [7, 8, 9]}, ...], of whole numbers from -2147483648 to 2147483647"#;

const NOT_WHOLE: &str = " is not a whole number within the range";

/// The most bytes in a string. The longest key has 12 letters, and an escaped letter takes six.
const LONGEST_STRING: usize = 100;

/// The first `[{"` must come within this many bytes.
const OPENING: usize = 4096;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with p, v and a")]
struct Object<N> {
    #[serde(alias = "P", alias = "pos", alias = "Position", alias = "position")]
    p: Vector<N>,
    #[serde(alias = "V", alias = "vel", alias = "Velocity", alias = "velocity")]
    v: Vector<N>,
    #[serde(alias = "A", alias = "acc", alias = "Acceleration", alias = "acceleration")]
    a: Vector<N>,
}

/// An array of three numbers, or an object with these names.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "three whole numbers")]
struct Vector<N> {
    #[serde(alias = "X")]
    x: N,
    #[serde(alias = "Y")]
    y: N,
    #[serde(alias = "Z")]
    z: N,
}

/// A number that is read from its own text. `serde_json`'s `i32` is much faster, but it takes `-0`
/// for a decimal, and does not quote a bad number as it was written.
struct Whole(i32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(json)?.get();
        let refuse = |_| format!("{text:.40}{NOT_WHOLE}");
        text.parse().map(Self).map_err(refuse).map_err(D::Error::custom)
    }
}

impl From<Whole> for i32 {
    fn from(Whole(number): Whole) -> Self {
        number
    }
}

/// Reads the array, with each number as an `N`, and stops at the limit.
struct Swarm<N>(PhantomData<N>);

impl<N: DeserializeOwned + Into<i32>> Swarm<N> {
    fn read(text: &[u8]) -> serde_json::Result<Vec<Particle>> {
        let mut json = serde_json::Deserializer::from_slice(text);
        let swarm = json.deserialize_seq(Self(PhantomData))?;
        json.end().map(|()| swarm)
    }
}

impl<'de, N: Deserialize<'de> + Into<i32>> Visitor<'de> for Swarm<N> {
    type Value = Vec<Particle>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of particles")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut objects: A) -> Result<Self::Value, A::Error> {
        let mut swarm = Vec::new();
        while let Some(Object { p, v, a }) = objects.next_element::<Object<N>>()? {
            if swarm.len() == MAX_PARTICLES {
                return Err(A::Error::custom(Fault::TooManyParticles));
            }
            let [p, v, a] = [p, v, a].map(|Vector { x, y, z }| [x, y, z].map(N::into));
            swarm.push(Particle { p, v, a });
        }
        Ok(swarm)
    }
}

/// Whether the text starts with `start`, apart from white space and no-break spaces.
pub(super) fn opens_with(text: &[u8], start: &str) -> bool {
    let is_space = |byte: &u8| byte.is_ascii_whitespace() || matches!(byte, 0xc2 | 0xa0);
    let opening = text.iter().take(OPENING).filter(|byte| !is_space(byte));
    opening.take(start.len()).eq(start.as_bytes())
}

pub(super) fn is_array_of_objects(text: &[u8]) -> bool {
    opens_with(text, "[{\"")
}

/// The opening quote of the first string that cannot be a key. The parser would copy all of it
/// into its message, several times.
fn first_long_string(text: &[u8]) -> Option<usize> {
    let mut quotes = memchr::memchr_iter(b'"', text);
    while let Some(open) = quotes.next() {
        let close = quotes.next().unwrap_or(text.len());
        if close - open > LONGEST_STRING || text[..close].ends_with(b"\\") {
            return Some(open);
        }
    }
    None
}

pub(super) fn particles(whole_text: &[u8]) -> Result<Vec<Particle>, Refusal> {
    let cut = first_long_string(whole_text);
    let text = &whole_text[..cut.map_or(whole_text.len(), |open| open + 1)];
    let text: Cow<'_, [u8]> = match str::from_utf8(text) {
        Ok(text) if text.contains('\u{a0}') => text.replace('\u{a0}', " ").into_bytes().into(),
        _ => text.into(),
    };
    // The slow reading is only for a text that the fast one refuses.
    let swarm = Swarm::<i32>::read(&text).or_else(|_| Swarm::<Whole>::read(&text));
    swarm.map_err(|error| {
        let message = error.to_string();
        let cause = match cut {
            Some(_) if error.is_eof() => "this string is no key of a particle",
            _ => message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause),
        };
        // The parser's columns count bytes, and only LF ends its lines.
        let line_ends = memchr::memchr_iter(b'\n', &text).take(error.line().saturating_sub(1));
        let offset = line_ends.last().map_or(0, |end| end + 1) + error.column().saturating_sub(1);
        // By the time that a number is refused, it has moved on to the next token.
        let read = text.get(..=offset).unwrap_or(&text);
        let number =
            cause.strip_suffix(NOT_WHOLE).and_then(|it| memmem::rfind(read, it.as_bytes()));
        let at = lines::position_of(&text, number.unwrap_or(offset));
        Refusal::new(whole_text, Some(at), format_args!("in JSON: {cause}"), HELP)
    })
}
