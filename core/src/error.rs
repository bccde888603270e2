//! What can go wrong, where, and what to do about it.

use core::fmt;

use crate::carts::{self, Place};
use crate::{Tick, Word, particles};

/// A place in the input. Both counts start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// The line. LF, CRLF and a lone CR each end one.
    pub line: u32,
    /// The column. A byte-order mark takes none.
    pub column: u32,
}

/// A fault, and its place in the input if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Error {
    /// What is wrong.
    pub fault: Fault,
    /// Where it is.
    pub at: Option<Position>,
}

/// What is wrong. `Display` gives the cause, and [`Fault::help`] the remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fault {
    /// The input has nothing but white space.
    Empty,
    /// The input has a control character that no text has.
    Binary,
    /// The input is text, but neither puzzle.
    Unrecognised,
    /// A reader of particles alone was given other text, such as a map.
    NoParticles,
    /// A particle's line ends after this many numbers.
    TooFewNumbers(u8),
    /// A particle's line has a tenth number.
    TooManyNumbers,
    /// A number stands before the label `p`.
    IdColumn,
    /// A second particle starts on a line.
    SecondParticle,
    /// A bracket is left open, or splits a group of three numbers.
    Bracket,
    /// A number has a fraction or an exponent.
    Decimal,
    /// A number does not fit an `i32`.
    OutOfRange,
    /// A sign does not stand right before a number.
    LooseSign,
    /// A label or a header names another value than the one in its place.
    LabelOrder,
    /// A character has no meaning in a particle.
    NotParticle(char),
    /// A character has no meaning in a map.
    NotTrack(char),
    /// A map has a tab.
    Tab,
    /// A curve does not join two neighbours.
    LooseCurve,
    /// Every row of a map starts with this many empty columns, which is two or more.
    Indented(u16),
    /// A map's first row has nothing but dashes.
    RuleAbove,
    /// A map has one row, but the curves of a loop.
    OneRow,
    /// The block behind an empty line is the first block, one tick later.
    Frames,
    /// A map has no carts.
    NoCarts,
    /// A cart left the track, or entered a straight piece from its side.
    Derailed {
        /// The cart's id.
        cart: u16,
        /// The tick of its last move.
        tick: Tick,
        /// The cell that it left.
        from: Place,
    },
    /// There are more than [`particles::MAX_PARTICLES`].
    TooManyParticles,
    /// There are more than [`carts::MAX_CARTS`].
    TooManyCarts,
    /// The map is wider or taller than [`carts::MAX_SIDE`].
    MapTooLarge,
    /// The slice that was lent to this call is too small. One of this length would do. Its items
    /// are [`Word`]s, but for the ids of [`collisions`](particles::Outcome::collisions).
    Memory(usize),
    /// The [`Host`](crate::Host) asked the solver to stop, or left a search unfinished.
    Stopped,
    /// The solver found that something it relies on is untrue. This is a bug in headon.
    Internal,
}

impl Fault {
    pub(crate) const fn at(self, at: Position) -> Error {
        Error { fault: self, at: Some(at) }
    }

    /// Whether the text is a puzzle as it stands, but probably not the one that was meant.
    /// [`read_verbatim`](crate::read_verbatim) reads it all the same.
    pub const fn is_ambiguous(self) -> bool {
        matches!(self, Self::Indented(_) | Self::RuleAbove | Self::OneRow | Self::Frames)
    }

    /// What the user can do about it.
    pub const fn help(self) -> &'static str {
        match self {
            Self::Empty | Self::Unrecognised => {
                "give the puzzle input of 2017 day 20 (particles) or 2018 day 13 (a map of carts)"
            }
            Self::Binary => "save the puzzle input as plain UTF-8 text",
            Self::NoParticles | Self::TooFewNumbers(_) | Self::Bracket | Self::NotParticle(_) => {
                "write a particle as p=<1,2,3>, v=<4,5,6>, a=<7,8,9>; remove a line that is none"
            }
            Self::TooManyNumbers | Self::IdColumn => {
                "remove any id column, and give each particle its own line"
            }
            Self::SecondParticle => "put the line break back",
            Self::Decimal => "write it with no point or exponent",
            Self::OutOfRange => "check the number against the original input",
            Self::LooseSign => "write a sign right before its digits, after a separator",
            Self::LabelOrder => {
                "give p, v, a in that order, each as x, y, z; remove a line that is no particle"
            }
            Self::NotTrack(_) => {
                "a map has only - | / \\ + ^ > v < and spaces; remove any title or fence"
            }
            Self::Tab => "replace it with the spaces that it stands for",
            Self::LooseCurve | Self::OneRow | Self::Derailed { .. } => {
                "mend the track, or save the input again as a file, without copying it from a page"
            }
            Self::Indented(_) => "remove the indent from every row",
            Self::RuleAbove => "remove this line",
            Self::Frames => "keep only the first block",
            Self::NoCarts => "draw carts as ^ > v < on straight track",
            Self::TooManyParticles | Self::TooManyCarts | Self::MapTooLarge => {
                "use a smaller input"
            }
            Self::Memory(_) => "lend more memory, or use a smaller input",
            Self::Stopped => "solve it again, and let that finish",
            Self::Internal => "report it, with the input",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Empty => "the input is empty",
            Self::Binary => "the input is binary, not text",
            Self::Unrecognised => "found neither particles nor a map",
            Self::NoParticles => "found no particles",
            Self::TooFewNumbers(found) => {
                return write!(f, "a particle has nine numbers, and this line has {}", wide(found));
            }
            Self::TooManyNumbers => "a particle has nine numbers, and this line has more",
            Self::IdColumn => "a number stands before the particle",
            Self::SecondParticle => "two particles on one line",
            Self::Bracket => "a bracket is not closed around three numbers",
            Self::Decimal => "a decimal, where a whole number belongs",
            Self::OutOfRange => "the number is outside the range -2147483648 to 2147483647",
            Self::LooseSign => "a sign that does not start a number",
            Self::LabelOrder => "a label is out of order",
            Self::NotParticle(c) => return write!(f, "{} is not part of a particle", Shown(c)),
            Self::NotTrack(c) => return write!(f, "{} is not a piece of track", Shown(c)),
            Self::Tab => "a tab in a map has no known width",
            Self::LooseCurve => "the map is damaged: this curve does not join two neighbours",
            Self::Indented(columns) => {
                return write!(f, "an indent on every row would add {} to every X", wide(columns));
            }
            Self::RuleAbove => "a line of dashes above the map would add 1 to every Y",
            Self::OneRow => "the map is all on one line: its line breaks look lost",
            Self::Frames => "this block is the first block, one tick later",
            Self::NoCarts => "the map has no carts",
            Self::Stopped => "the host stopped the solver",
            Self::Internal => "a bug in headon: an internal check failed",
            Self::Derailed { cart, tick, from } => {
                return write!(
                    f,
                    "cart {} derails in tick {tick}, as it leaves {from}",
                    wide(cart)
                );
            }
            Self::TooManyParticles => {
                return write!(
                    f,
                    "over the limit of {} particles",
                    particles::MAX_PARTICLES as u64
                );
            }
            Self::TooManyCarts => {
                return write!(f, "over the limit of {} carts", carts::MAX_CARTS as u64);
            }
            Self::MapTooLarge => {
                return write!(
                    f,
                    "the map is over the limit of {0} by {0}",
                    carts::MAX_SIDE as u64
                );
            }
            Self::Memory(words) => {
                let bytes = words.saturating_mul(size_of::<Word>()) as u64;
                return write!(f, "too little memory: {bytes} bytes would do");
            }
        })
    }
}

/// Messages print every number as a `u64`, so that firmware links one formatter and not four.
pub(crate) fn wide(number: impl Into<u64>) -> u64 {
    number.into()
}

/// A character from the input, in a form that is safe to print anywhere.
struct Shown(char);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            c @ '!'..='~' => {
                ['`', c, '`'].into_iter().try_for_each(|c| fmt::Write::write_char(f, c))
            }
            char::REPLACEMENT_CHARACTER => f.write_str("a byte that is not UTF-8"),
            c => write!(f, "U+{:04X}", u32::from(c)),
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { fault, at: None }
    }
}

/// `LINE:COLUMN: cause`, or the cause alone.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.at {
            write!(f, "{}:{}: ", wide(line), wide(column))?;
        }
        self.fault.fmt(f)
    }
}

impl core::error::Error for Error {}

/// Something that the reader passed over or repaired, which the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Note {
    /// A title or header above the particles, from this line on, was passed over.
    Header(u32),
    /// This line is just 0 to 8. It may be a header, but was read as the first particle.
    Numbered(u32),
    /// Text behind a particle's closing bracket was passed over, first on this line.
    Trailer(u32),
    /// The map's first row had lost its indent, and got this many spaces back.
    Indent(u16),
}

/// All the notes on one input.
pub type Notes = heapless::Vec<Note, 2>;

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Header(line) => {
                write!(f, "passed over the text above the first particle, from line {}", wide(line))
            }
            Self::Numbered(line) => write!(
                f,
                "read line {} as a particle: remove it if it heads the columns",
                wide(line)
            ),
            Self::Trailer(line) => {
                write!(f, "passed over the text behind a particle, first on line {}", wide(line))
            }
            Self::Indent(spaces) => {
                write!(
                    f,
                    "the first row lost its indent: only an indent of {} joins the track",
                    wide(spaces)
                )
            }
        }
    }
}
