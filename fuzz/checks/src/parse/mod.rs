//! The readers: the cases and checks of the target `parse`.
//!
//! A chunk of one byte is too short for any fast path, so that reading is the reference.

pub mod texts;

mod damage;
mod readers;

use arbitrary::Arbitrary;
use headon_core::carts::{Cart, Heading, Place, Turn};
use headon_core::particles::Particle;
use headon_core::{Error, Fault, line_of, read, read_verbatim};

use crate::case::{Size, one_of};
use crate::failure::Blame;
use crate::{Dice, Plan};
use readers::{Feed, Model};
use texts::{Meaning, Text, Texts};

/// How to check a text.
#[derive(Arbitrary, Clone, Debug)]
pub struct Setup {
    is_verbatim: bool,
    /// The sizes of chunks, each below `chunk_limit`.
    chunks: [u16; 4],
    #[arbitrary(with = one_of(&[4, 100, 400]))]
    chunk_limit: usize,
    /// The words that a reader gets beyond its need, and those that another lacks.
    #[arbitrary(with = one_of(&[0, 1, 8, 64]))]
    spare: usize,
    lack: Size,
    /// The seed of what is in the memory at first.
    garbage: u8,
}

/// Checks that a text reads as what it was written from, whatever the reader, chunks and memory.
pub fn check(case: &Text, setup: &Setup) {
    let _blame = Blame(std::fmt::from_fn(|f| writeln!(f, "{}", Texts::print(case))));
    let (text, dice) = (&case.bytes[..], &mut Dice::seeded(setup.garbage.into()));
    let mut chunks = setup.chunks.map(|size| usize::from(size) % setup.chunk_limit);
    chunks[0] += 1;
    let whole = Feed { text, chunks: &[usize::MAX], is_verbatim: setup.is_verbatim };
    let chunked = Feed { chunks: &chunks, ..whole };
    let needed = needed(text);
    let words = needed + setup.spare;

    let expected = Feed { chunks: &[1], ..whole }.either(&mut dice.memory(words));
    for feed in [whole, chunked] {
        let how = format_args!("in chunks of {:?} against byte by byte", feed.chunks);
        assert_eq!(feed.either(&mut dice.memory(words)), expected, "{how}, in {words} words");
    }
    if needed > 0 {
        let words = needed - setup.lack.up_to(needed);
        let short = whole.either(&mut dice.memory(words));
        assert_eq!(short, Err(Fault::Memory(needed).into()), "in {words} words");
    }
    let expected = expected.map(|(model, took)| {
        assert_eq!(took, needed, "the words that it took, and those that it asked for");
        model
    });

    let [by_default, verbatim] = [read, read_verbatim].map(|read| {
        read(text, &mut dice.memory(words)).map(|input| Model::new(input.puzzle, &input.notes))
    });
    assert_eq!(if setup.is_verbatim { &verbatim } else { &by_default }, &expected, "in one call");
    against_the_writer(&case.meaning, &by_default, &verbatim);
    one_puzzle(&expected, chunked, setup);
    match expected {
        Ok(Model { printed, .. }) => {
            let again = Feed { text: printed.as_bytes(), is_verbatim: true, ..whole };
            let again =
                again.either(&mut dice.memory(needed)).map(|(it, _)| (it.printed, it.notes));
            assert_eq!(again, Ok((printed.clone(), vec![])), "printed and read again");
        }
        Err(error) => is_sound(error, text),
    }
}

/// The words that a reader with no memory asks for.
pub(crate) fn needed(text: &[u8]) -> usize {
    match read_verbatim(text, &mut []) {
        Err(Error { fault: Fault::Memory(words), .. }) => words,
        _ => 0,
    }
}

type Reading = Result<Model, Error>;

fn against_the_writer(meaning: &Meaning, by_default: &Reading, verbatim: &Reading) {
    let is_ambiguous = |reading: &Reading| matches!(reading, Err(it) if it.fault.is_ambiguous());
    assert!(!is_ambiguous(verbatim), "as it stands, it is {verbatim:?}");
    if !is_ambiguous(by_default) {
        assert_eq!(by_default, verbatim, "by default against as it stands");
    }
    match meaning {
        Meaning::Puzzle(plain) => {
            let printed = verbatim.as_ref().map(|model| &model.printed);
            assert_eq!(printed, Ok(plain), "the reader against the writer");
        }
        Meaning::Refused => assert!(by_default.is_err(), "it must be refused: {by_default:?}"),
        Meaning::Unknown => {}
    }
}

/// The reader of one puzzle agrees with the reader of either, in just enough room and in too little.
/// It may name another fault in a bad text, but the same one in any chunks.
fn one_puzzle(expected: &Reading, feed: Feed<'_>, setup: &Setup) {
    let is_short = |reading| matches!(reading, Err(Error { fault: Fault::Memory(_), .. }));
    let swarm = |feed: Feed<'_>, count| feed.swarm(&mut vec![Particle::default(); count][..]);
    let map = |feed: Feed<'_>, cells, carts| {
        let old = Cart::new(7, Place::default(), Heading::Left, Turn::Right);
        feed.map(&mut vec![setup.garbage; cells], &mut vec![old; carts])
    };
    match expected {
        Ok(Model { map: Some((cells, carts, _)), .. }) => {
            let (cells, carts) = (cells.len(), carts.len());
            assert_eq!(&map(feed, cells, carts), expected, "`MapReader` in {feed:?}");
            assert!(is_short(map(feed, cells - setup.lack.up_to(cells), carts)), "too few cells");
            assert!(is_short(map(feed, cells, carts - 1)), "too few carts");
        }
        Ok(Model { printed, .. }) => {
            let count = printed.lines().count();
            assert_eq!(&swarm(feed, count), expected, "`SwarmReader` in {feed:?}");
            let mut few = heapless::Vec::<_, 8>::from_array([Particle::default(); 3]);
            let reading = feed.swarm(&mut few);
            if count <= few.capacity() {
                assert_eq!((&reading, few.len()), (expected, count), "into a `Vec`, in {feed:?}");
            } else {
                assert!(is_short(reading) && few.is_empty(), "into a full `Vec`, in {feed:?}");
            }
        }
        Err(_) => {
            let bytes = Feed { chunks: &[1], ..feed };
            assert_eq!(swarm(feed, 64), swarm(bytes, 64), "`SwarmReader` in {feed:?}");
            assert_eq!(map(feed, 4096, 64), map(bytes, 4096, 64), "`MapReader` in {feed:?}");
        }
    }
}

/// An error is about the text, and lies within it.
fn is_sound(Error { fault, at }: Error, text: &[u8]) {
    assert!(!matches!(fault, Fault::Memory(_) | Fault::Internal), "{fault:?}, in enough memory");
    if let Some(at) = at {
        // One more for the line's end, and one for a character that the text ends within.
        let columns = 1..=line_of(text, at.line).count() + 2;
        assert!(columns.contains(&(at.column as usize)), "{fault:?} at {at:?}");
    }
}
