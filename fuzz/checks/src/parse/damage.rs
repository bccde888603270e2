//! What happens to a text on its way to the reader.

use arbitrary::Arbitrary;
use headon_core::carts::reference::Simulation;
use headon_core::{Puzzle, read_verbatim};

use super::texts::{Meaning, Text};
use crate::case::{one_of, weighted};

/// What an edit puts in: pieces of both grammars, the edges of their ranges, and lines of prose.
const SPLINTERS: [&str; 44] = [
    "0",
    "9",
    "-",
    "+",
    ".",
    "e",
    ",",
    " ",
    "\t",
    "\n",
    "\r",
    "\r\n",
    "\n\n",
    "<",
    ">",
    "^",
    "v",
    "|",
    "/",
    "\\",
    "p",
    "a",
    "x",
    ":",
    "\0",
    "−",
    "\u{a0}",
    "\u{feff}",
    "😀",
    "2147483647",
    "2147483648",
    "-2147483649",
    "4294967297",
    "9999999999",
    "000000000000",
    "1.5",
    "1e5",
    "(",
    "]",
    "7: ",
    "# ",
    "        ",
    "        \t        ",
    "p=<1,2,3>, v=<4,5,6>, a=<7,8,9>",
];

/// Lines that stand above a puzzle.
const TITLES: [&str; 10] = [
    "--- Day 20: Particle Swarm ---",
    "2017-12-20 06:00",
    "0,1,2,3,4,5,6,7,8",
    "vx,vy,vz,px,py,pz,ax,ay,az",
    "x_pos y_pos z_pos x_vel z_vel y_vel x_acc y_acc z_acc",
    "position velocity acceleration",
    "velocity position acceleration",
    "// input",
    "```",
    "...",
];

/// Damage to a whole text, and to a few places in it. A text in three has none.
#[derive(Arbitrary, Clone, Debug)]
pub(super) struct Damage {
    #[arbitrary(with = weighted(&[
        (23, Copying::Faithful), (1, Copying::IndentLost), (1, Copying::SpacesCollapsed),
        (1, Copying::BackslashesDoubled), (1, Copying::Indented), (1, Copying::RuleAbove),
        (2, Copying::Titled), (2, Copying::NextTickBelow)
    ]))]
    copying: Copying,
    #[arbitrary(with = one_of(&TITLES))]
    title: &'static str,
    #[arbitrary(with = one_of(&[0, 0, 0, 0, 1, 1, 1, 2, 4]))]
    count: usize,
    edits: [Edit; 4],
}

#[derive(Clone, Copy, Debug)]
enum Copying {
    Faithful,
    IndentLost,
    SpacesCollapsed,
    BackslashesDoubled,
    Indented,
    RuleAbove,
    Titled,
    NextTickBelow,
}

/// Some bytes that are replaced by others.
#[derive(Arbitrary, Clone, Debug)]
struct Edit {
    at: u16,
    #[arbitrary(with = weighted(&[(4, Spot::There), (1, Spot::Number), (1, Spot::Sign), (2, Spot::Label)]))]
    spot: Spot,
    #[arbitrary(with = one_of(&[0, 0, 1, 1, 2, 40]))]
    length: usize,
    #[arbitrary(with = one_of(&[Put::Nothing, Put::Byte, Put::Next, Put::Splinter, Put::Splinter]))]
    put: Put,
    byte: u8,
    #[arbitrary(with = one_of(&SPLINTERS))]
    splinter: &'static str,
}

/// Where an edit goes from its place. A reader decides the most at the start of a number.
#[derive(Clone, Copy, Debug)]
enum Spot {
    There,
    /// The first digit of the next number.
    Number,
    /// The byte before that.
    Sign,
    /// The last letter before that.
    Label,
}

#[derive(Clone, Copy, Debug)]
enum Put {
    Nothing,
    Byte,
    /// One byte becomes the next in ASCII, such as `y` for `x`. The line keeps its shape.
    Next,
    Splinter,
}

impl Edit {
    fn start(&self, text: &[u8]) -> usize {
        let at = usize::from(self.at) % (text.len() + 1);
        let is_edge = |pair: &[u8]| !pair[0].is_ascii_digit() && pair[1].is_ascii_digit();
        let Some(edge) = text[at..].windows(2).position(is_edge) else { return at };
        match self.spot {
            Spot::There => at,
            Spot::Number => at + edge + 1,
            Spot::Sign => at + edge,
            Spot::Label => {
                text[..=at + edge].iter().rposition(u8::is_ascii_alphabetic).unwrap_or(at)
            }
        }
    }
}

impl Damage {
    /// The lines as they are after copying, and what they mean then.
    pub(super) fn in_copying(&self, lines: String, meaning: Meaning) -> (String, Meaning) {
        let is_map = matches!(&meaning, Meaning::Puzzle(plain) if !plain.starts_with('p'));
        match self.copying {
            Copying::Faithful => (lines, meaning),
            Copying::IndentLost => (lines.trim_start().into(), Meaning::Unknown),
            Copying::SpacesCollapsed => (lines.replace("  ", " "), Meaning::Unknown),
            Copying::BackslashesDoubled => (lines.replace('\\', "\\\\"), Meaning::Unknown),
            Copying::Titled => (format!("{}\n{lines}", self.title), Meaning::Unknown),
            // These two would move the places on a map, and are nothing to a swarm.
            Copying::Indented | Copying::RuleAbove => {
                let lines = match self.copying {
                    Copying::Indented => {
                        lines.lines().flat_map(|row| ["    ", row, "\n"]).collect()
                    }
                    _ => format!("-----\n{lines}"),
                };
                (lines, if is_map { Meaning::Refused } else { meaning })
            }
            Copying::NextTickBelow => match next_tick(&meaning) {
                Some(next) => (format!("{lines}\n{next}"), Meaning::Refused),
                None => (lines, meaning),
            },
        }
    }

    /// The text after the edits.
    pub(super) fn in_places(&self, mut text: Text) -> Text {
        for edit in &self.edits[..self.count] {
            let start = edit.start(&text.bytes);
            let (length, put) = match edit.put {
                Put::Nothing => (edit.length, vec![]),
                Put::Byte => (edit.length, vec![edit.byte]),
                Put::Next => (1, vec![text.bytes.get(start).map_or(0, |it| it.wrapping_add(1))]),
                Put::Splinter => (edit.length, edit.splinter.into()),
            };
            text.bytes.splice(start..(start + length).min(text.bytes.len()), put);
            text.meaning = Meaning::Unknown;
        }
        text
    }
}

/// The puzzle a tick later, if it is one block of lines and still has a cart.
fn next_tick(meaning: &Meaning) -> Option<String> {
    let Meaning::Puzzle(plain) = meaning else { return None };
    let memory = &mut vec![0; super::needed(plain.as_bytes())];
    match read_verbatim(plain.as_bytes(), memory).ok()?.puzzle {
        Puzzle::Particles(swarm) => {
            swarm.iter().map(|particle| Some(particle.at(1)?.to_string() + "\n")).collect()
        }
        Puzzle::Carts(track) => {
            let mut carts = heapless::Vec::<_, 64>::new();
            let mut simulation = Simulation::new(track, &mut carts).ok()?;
            simulation.step(drop).ok()?;
            let is_one_block = !plain.trim().lines().any(|row| row.trim().is_empty());
            let has_cart = !simulation.carts().is_empty();
            (is_one_block && has_cart).then(|| track.drawing(simulation.carts()).to_string())
        }
    }
}
