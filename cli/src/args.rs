//! The command line.

use std::ffi::OsString;
use std::path::{Component, PathBuf};
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueEnum, value_parser};
use headon_core::{Part, Tick, carts, particles};
use headon_std::reply::Kind;
use headon_std::words::parse_tick;

const PLANTED_PERCENT: u32 =
    particles::Recipe::PUZZLE.planted * 100 / particles::Recipe::PUZZLE.count;

const EXAMPLES: &str = "\
Examples:
  headon input.txt                       Both answers
  headon --part 2 < input.txt            One bare answer
  headon events input.txt                Every collision, in order
  headon state --tick 39 input.txt       What is left after tick 39
  headon explain 0 1 input.txt           Why 0 and 1 meet, or never do
  headon why 7,3 input.txt               Which mistake gives that wrong answer
  headon check carts -- python3 13.py    A tiny input that your program gets wrong
  headon watch input.txt                 Play, pause and scrub the run
  headon generate carts | headon         No input of your own? Make one
  headon generate traps traps/           A tiny input for each known mistake

Exit codes:
  0  Done
  1  The part has no answer, or --method step did not reach it; why, check: it is wrong
  2  Bad input or usage, or a cart derailed";

const CHECK_EXAMPLES: &str = "\
Examples:
  headon check carts -- python3 day13.py                     It reads standard input
  headon check carts -- python3 day13.py {}                  It takes a path
  headon check carts --file input.txt -- python3 day13.py    It opens a fixed name
  headon check particles --part 2 mine.txt -- ./day20        One part, and your input too

Exit codes:
  0  It passed
  1  It gave a wrong answer, crashed or timed out
  2  It could not be judged";

/// Solves Particle Swarm (Advent of Code 2017, day 20) and Mine Cart Madness (2018, day 13),
/// exactly and for all time. It detects which one it is given.
#[derive(Parser)]
#[command(name = "headon", version, after_help = EXAMPLES)]
#[command(override_usage = "headon [OPTIONS] [FILE]\n       headon <COMMAND> [OPTIONS] [FILE]")]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) solve: Solve,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(clap::Args)]
pub(crate) struct Input {
    /// The puzzle input. With none, or -, standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
    /// Take the text as it stands, even if it looks indented, ruled off, or like several ticks
    #[arg(long)]
    pub(crate) verbatim: bool,
}

/// The parser of an argument that is a tick.
fn tick(text: &str) -> Result<Tick, &'static str> {
    parse_tick(text).ok_or("give a whole number below 2^64, such as 250 or 1e14")
}

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// Print only this part's answer, as the puzzle site takes it
    #[arg(long, value_name = "1|2", value_parser = part())]
    pub(crate) part: Option<Part>,
    /// Print both parts with their ticks and counts, as one object
    #[arg(long, conflicts_with = "part")]
    pub(crate) json: bool,
    /// How to solve it
    #[arg(long, value_enum, default_value_t)]
    pub(crate) method: Method,
    /// How far --method step looks [default: 1000 for particles, 1000000 for carts]
    #[arg(long, value_name = "N", value_parser = tick)]
    pub(crate) ticks: Option<Tick>,
    #[command(flatten)]
    pub(crate) input: Input,
}

impl Solve {
    /// Whether no option is given.
    pub(crate) fn is_plain(&self) -> bool {
        self.part.is_none()
            && !self.input.verbatim
            && !self.json
            && self.method == Method::Exact
            && self.ticks.is_none()
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(crate) enum Method {
    /// For all time
    #[default]
    Exact,
    /// The plain tick-by-tick reference, up to --ticks
    Step,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// List every collision, in order
    Events {
        /// Print JSON Lines, with tick, at and ids
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        input: Input,
    },
    /// Show what is left after a tick, to read or to diff
    State {
        /// The tick. The input is tick 0
        #[arg(long, value_name = "N", value_parser = tick)]
        tick: Tick,
        /// Print JSON, which also has ids and each cart's next turn
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        input: Input,
    },
    /// Show why two particles, or two carts, meet or never do
    #[command(override_usage = "headon explain <I> <J> [FILE]\n       headon explain <I,J> [FILE]")]
    Explain(Explain),
    /// Say whether an answer is right and, if not, which known mistakes give it
    Why(Why),
    /// Test your own program, and shrink the first input that it gets wrong
    #[command(after_help = CHECK_EXAMPLES)]
    Check(Check),
    /// Play, pause and scrub the run, in the terminal
    #[cfg(feature = "watch")]
    Watch {
        /// The tick to start at
        #[arg(long, value_name = "N", default_value_t = 0, value_parser = tick)]
        tick: Tick,
        #[command(flatten)]
        input: Input,
    },
    /// Make a seeded input like the puzzle's, of any size
    #[command(subcommand)]
    Generate(Generate),
    /// Time each file: microseconds from bytes in memory to both answers, on one thread
    Bench {
        /// Take each text as it stands
        #[arg(long)]
        verbatim: bool,
        /// The puzzle inputs
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// An id: particles count from 0 in file order, and carts in reading order
    #[arg(value_name = "I")]
    pub(crate) first: String,
    /// Another id
    #[arg(value_name = "J")]
    pub(crate) second: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) input: Input,
}

#[derive(clap::Args)]
pub(crate) struct Why {
    /// What your program gave, such as 344 or 7,3
    #[arg(allow_negative_numbers = true)]
    pub(crate) answer: String,
    /// The part that it is meant for [default: either]
    #[arg(long, value_name = "1|2", value_parser = part())]
    pub(crate) part: Option<Part>,
    /// Print one object, with right, part, expected and mistakes
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) input: Input,
}

#[derive(clap::Args)]
pub(crate) struct Check {
    /// The puzzle that your program solves
    #[arg(value_parser = puzzle())]
    pub(crate) puzzle: Kind,
    /// Judge only this part [default: whichever it prints]
    #[arg(long, value_name = "1|2", value_parser = part())]
    pub(crate) part: Option<Part>,
    /// Put the input under this name, in a temporary copy of the working directory
    #[arg(long, value_name = "NAME", value_parser = PathBufValueParser::new().try_map(file_name))]
    pub(crate) file: Option<PathBuf>,
    /// Also try what no real input holds: late collisions, late overtaking, huge numbers
    #[arg(long)]
    pub(crate) strict: bool,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    pub(crate) timeout: Duration,
    /// How many random inputs [default: 100, or fewer after 10 s]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=100_000))]
    pub(crate) runs: Option<u32>,
    /// The same seed gives the same random inputs
    #[arg(long, default_value_t = 0)]
    pub(crate) seed: u64,
    /// Print one object, with passed, tried and failure, and save no file
    #[arg(long)]
    pub(crate) json: bool,
    /// Take each INPUT as it stands
    #[arg(long)]
    pub(crate) verbatim: bool,
    /// Your own puzzle inputs, which are tried last
    #[arg(value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,
    /// What runs your program. The input is on its standard input, and {} stands for its path
    #[arg(last = true, required = true, value_name = "COMMAND")]
    pub(crate) command: Vec<OsString>,
}

fn puzzle() -> impl TypedValueParser<Value = Kind> {
    let kind = |name: String| if name == "carts" { Kind::Carts } else { Kind::Particles };
    PossibleValuesParser::new(["particles", "carts"]).map(kind)
}

fn file_name(name: PathBuf) -> Result<PathBuf, &'static str> {
    let mut parts =
        name.components().skip_while(|it| matches!(it, Component::CurDir | Component::ParentDir));
    let is_inside =
        parts.all(|part| matches!(part, Component::Normal(_))) && name.file_name().is_some();
    is_inside.then_some(name).ok_or("give a relative path, such as input.txt or ../inputs/13.txt")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}

fn part() -> impl TypedValueParser<Value = Part> {
    value_parser!(u8).range(1..=2).map(|number| if number == 1 { Part::One } else { Part::Two })
}

#[derive(Subcommand)]
pub(crate) enum Generate {
    /// A swarm, in which groups of 2 to 10 are aimed to collide
    Particles {
        /// How many particles
        #[arg(long, default_value_t = particles::Recipe::PUZZLE.count)]
        #[arg(value_parser = value_parser!(u32).range(1..=particles::MAX_PARTICLES as i64))]
        count: u32,
        /// The percentage of them that is aimed to collide
        #[arg(long, value_name = "PERCENT", default_value_t = PLANTED_PERCENT)]
        #[arg(value_parser = value_parser!(u32).range(..=100))]
        planted: u32,
        /// The last tick of a planted collision
        #[arg(long, value_name = "TICK", default_value_t = particles::Recipe::PUZZLE.last_tick)]
        #[arg(value_parser = value_parser!(u16).range(..=i64::from(particles::Recipe::MAX_LAST_TICK)))]
        last_tick: u16,
        /// The same seed gives the same swarm
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// A square map of crossing loops, on which an odd number of carts comes down to one
    Carts {
        /// The map's width and height
        #[arg(long, default_value_t = carts::Recipe::PUZZLE.side)]
        #[arg(value_parser = value_parser!(u16).range(3..=carts::MAX_SIDE as i64))]
        size: u16,
        /// How many carts
        #[arg(long, default_value_t = carts::Recipe::PUZZLE.carts, value_parser = value_parser!(u16).range(1..))]
        count: u16,
        /// The same seed gives the same map
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// For each known mistake, a tiny fair input that exposes it, with the answers
    Traps {
        /// The folder to write them to
        #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
        folder: PathBuf,
    },
}
