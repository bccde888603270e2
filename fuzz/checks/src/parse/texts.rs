//! The cases of the target `parse`: well-formed inputs in many forms, damaged ones, and noise.
//!
//! Lines of one shape must follow each other, with bytes to spare, before a fast path runs.
//! Random bytes never get that far.

use arbitrary::Arbitrary;
use headon_core::Puzzle;
use headon_core::particles::Particle;

use super::Setup;
use super::damage::Damage;
use crate::Plan;
use crate::carts::maps::{Feature, Maps};
use crate::case::{Size, one_of, weighted, within};

/// Lines, with `#` for each number.
const LINES: [&str; 15] = [
    "p=<#,#,#>, v=<#,#,#>, a=<#,#,#>",
    "p=<#,#,#>, v=<#,#,#>, a=<#,#,#>",
    "p=<#,#,#>, v=<#,#,#>, a=<#,#,#>",
    "P = <#, #, #>; V = <#, #, #>; A = <#, #, #>",
    "  p=< #, #, #>, v=< #, #, #>, a=< #, #, #>  ",
    "#,#,#,#,#,#,#,#,#",
    "# # # # # # # # #",
    "#\t#\t#\t#\t#\t#\t#\t#\t#",
    "#,#,#|#,#,#|#,#,#",
    "p # # # v # # # a # # #",
    "{\"p\": [#, #, #], \"v\": [#, #, #], \"a\": [#, #, #]},",
    "position=(x=#, y=#, z=#) velocity=(x=#, y=#, z=#) acceleration=(x=#, y=#, z=#)",
    r#"{"position": {"x": #, "y": #, "z": #}, "velocity": {"x": #, "y": #, "z": #}, "acceleration": {"x": #, "y": #, "z": #}},"#,
    "p=⟨#,#,#⟩,\u{a0}v=⟨#,#,#⟩,\u{a0}a=⟨#,#,#⟩",
    "p=<#,#,#>, v=<#,#,#>, a=<#,#,#>    -2 -1 0 (1)",
];

/// What noise is drawn from. The empty one stands for any byte.
const ALPHABETS: [&[u8]; 4] =
    [b"", b"-|/\\+<>^v .\n", b"01-, \r\npva=<>", b"\xef\xbb\xbf\xc2\xa0\xe2\x88\x92>1\r\n"];

/// A text, and what reading it must give.
pub struct Text {
    /// The input file.
    pub bytes: Vec<u8>,
    /// What its writer knows.
    pub meaning: Meaning,
}

/// What a text is known to be.
#[derive(Debug, PartialEq)]
pub enum Meaning {
    /// The puzzle that prints like this, if it is read as it stands.
    Puzzle(String),
    /// Something that the default reading must refuse.
    Refused,
    /// Anything.
    Unknown,
}

/// The form of a text.
#[derive(Arbitrary, Clone, Debug)]
pub struct Texts {
    #[arbitrary(with = weighted(&[(9, Kind::Swarm), (5, Kind::Map), (2, Kind::Noise)]))]
    kind: Kind,
    swarm: SwarmForm,
    map: Maps,
    is_trimmed: bool,
    #[arbitrary(with = one_of(&[" ", " ", " ", "\u{a0}", "."]))]
    blank: &'static str,
    #[arbitrary(with = one_of(&ALPHABETS))]
    alphabet: &'static [u8],
    #[arbitrary(with = one_of(&["", "", "\u{feff}", "\n"]))]
    start: &'static str,
    #[arbitrary(with = one_of(&["\n", "\n", "\r\n", "\r"]))]
    line_end: &'static str,
    #[arbitrary(with = within(0..=2))]
    last_ends: usize,
    damage: Damage,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Swarm,
    Map,
    Noise,
}

/// How a swarm is written.
#[derive(Arbitrary, Clone, Debug)]
struct SwarmForm {
    #[arbitrary(with = weighted(&[(14, ""), (1, "Day 20\n"), (1, "px,py,pz,vx,vy,vz,ax,ay,az\n")]))]
    title: &'static str,
    #[arbitrary(with = one_of(&LINES))]
    line: &'static str,
    #[arbitrary(with = weighted(&[(4, Style::Plain), (1, Style::Signed), (2, Style::Padded), (1, Style::Zeros)]))]
    style: Style,
    #[arbitrary(with = weighted(&[(5, "-"), (1, "−")]))]
    minus: &'static str,
    width: Size,
    /// The most bits in a number.
    #[arbitrary(with = within(1..=32))]
    bits: u32,
    /// Whether it may have the odd line of another form, and the odd number of another size.
    is_mixed: bool,
    outlier: Outlier,
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Plain,
    Signed,
    Padded,
    Zeros,
}

/// One number, in one swarm in four, that may be out of range.
#[derive(Arbitrary, Clone, Debug)]
struct Outlier {
    #[arbitrary(with = weighted(&[(3, false), (1, true)]))]
    is_there: bool,
    /// Which number of the swarm it replaces.
    place: u16,
    /// It lies near a number at which some arithmetic wraps, or at which it gains a digit.
    #[arbitrary(with = one_of(&[
        1 << 31, 1 << 31, 1 << 32, 1 << 32, 3 << 31, 1 << 33, 1 << 63, 1 << 64,
        10_000_000_000, 1_000_000_000_000, 10_000_000_000_000_000
    ]))]
    near: i128,
    distance: Size,
    is_below: bool,
    is_negative: bool,
}

/// A line of a swarm, a feature of a map, or some noise.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Piece {
    numbers: [i32; 9],
    /// If it is below 9, which number is at an edge of the range. If it is 9, the line has its own form.
    #[arbitrary(with = within(0..=31))]
    oddity: usize,
    #[arbitrary(with = one_of(&LINES))]
    line: &'static str,
    feature: Feature,
    noise: [u8; 16],
    #[arbitrary(with = within(1..=16))]
    length: usize,
}

impl SwarmForm {
    /// The lines, and the swarm unless a number is out of range.
    fn write(&self, pieces: &[Piece]) -> (String, Option<Vec<Particle>>) {
        let numbers = |piece: &Piece| {
            let mut numbers = piece.numbers.map(|number| number >> (32 - self.bits));
            if self.is_mixed && piece.oddity < 9 {
                let edges = [i32::MAX, i32::MIN, 0, 99_999_999, -100_000_000, -9_999_999];
                numbers[piece.oddity] = edges[piece.numbers[piece.oddity] as usize % edges.len()];
            }
            numbers.map(i128::from)
        };
        let mut rows: Vec<_> = pieces.iter().map(numbers).collect();
        if let Outlier { is_there: true, place, near, distance, is_below, is_negative } =
            self.outlier
        {
            let sign = |is_negative| if is_negative { -1 } else { 1 };
            let number = near + sign(is_below) * (distance.up_to(1 << 31) as i128 - 1);
            rows.as_flattened_mut()[usize::from(place) % (9 * pieces.len())] =
                sign(is_negative) * number;
        }

        let (mut text, width) = (String::from(self.title), self.width.up_to(14));
        for (piece, row) in pieces.iter().zip(&rows) {
            let line = if self.is_mixed && piece.oddity == 9 { piece.line } else { self.line };
            let mut numbers = row.iter().map(|number| match self.style {
                Style::Plain => number.to_string(),
                Style::Signed => format!("{number:+}"),
                Style::Padded => format!("{number:width$}"),
                Style::Zeros => format!("{number:0width$}"),
            });
            for between in line.split('#') {
                text += between;
                text += &numbers.next().map_or("\n".into(), |it| it.replace('-', self.minus));
            }
        }
        let particle = |row: &[i128; 9]| {
            let [p, v, a] = [0, 3, 6].map(|at| [0, 1, 2].map(|axis| row[at + axis] as i32));
            row.iter().all(|&number| i32::try_from(number).is_ok()).then_some(Particle { p, v, a })
        };
        (text, rows.iter().map(particle).collect())
    }
}

impl Texts {
    /// The rows of a map, and the map as it prints.
    fn map(&self, pieces: &[Piece]) -> (String, String) {
        let map = self.map.draw(&pieces.iter().map(|piece| piece.feature).collect::<Vec<_>>());
        // A row of spaces is a row, so trimming leaves one.
        let length =
            |row: &str| if self.is_trimmed { row.trim_end().len().max(1) } else { row.len() };
        let width = map.lines().map(length).max().unwrap_or(0);
        let plain = map.lines().flat_map(|row| [&row[..width], "\n"]).collect();
        let rows: String = map.lines().flat_map(|row| [&row[..length(row)], "\n"]).collect();
        (rows.replace(' ', self.blank), plain)
    }

    fn noise(&self, pieces: &[Piece]) -> Vec<u8> {
        let bytes = pieces.iter().flat_map(|piece| &piece.noise[..piece.length]);
        let letter = |byte: u8| usize::from(byte).checked_rem(self.alphabet.len());
        bytes.map(|&byte| letter(byte).map_or(byte, |letter| self.alphabet[letter])).collect()
    }
}

impl Plan for Texts {
    const MOST: usize = 24;
    type Setup = Setup;
    type Part = Piece;
    type Puzzle = Text;

    fn build(&self, pieces: &[Piece], _: &Setup) -> Text {
        let (lines, meaning) = match self.kind {
            Kind::Swarm => match self.swarm.write(pieces) {
                (lines, Some(swarm)) => {
                    (lines, Meaning::Puzzle(Puzzle::Particles(&swarm).to_string()))
                }
                (lines, None) => (lines, Meaning::Refused),
            },
            Kind::Map => {
                let (rows, plain) = self.map(pieces);
                (rows, Meaning::Puzzle(plain))
            }
            Kind::Noise => return Text { bytes: self.noise(pieces), meaning: Meaning::Unknown },
        };
        let (lines, meaning) = self.damage.in_copying(lines, meaning);
        let text =
            [self.start, lines.trim_end_matches('\n'), &"\n".repeat(self.last_ends)].concat();
        self.damage.in_places(Text { bytes: text.replace('\n', self.line_end).into(), meaning })
    }

    /// Bytes that a terminal would hide or act on are escaped.
    fn print(text: &Text) -> String {
        let line = |line: &[u8]| match str::from_utf8(line) {
            Ok(line) if !line.contains(char::is_control) => line.into(),
            _ => line.escape_ascii().to_string(),
        };
        text.bytes.split(|&byte| byte == b'\n').map(line).collect::<Vec<_>>().join("\n")
    }
}
