//! The command line.

use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Parser, Subcommand, ValueEnum, value_parser};
use headon_core::{Part, Tick, carts, particles};
use headon_std::words::parse_tick;

use crate::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  headon input.txt                       Both answers
  headon --part 2 < input.txt            One bare answer
  headon events input.txt                Every collision, in order
  headon state --tick 39 input.txt       What is left after tick 39
  headon explain 0 1 input.txt           Why 0 and 1 meet, or never do
  headon why 7,3 input.txt               Which mistake gives that wrong answer
  headon watch input.txt                 Play, pause and scrub the run
  headon generate carts | headon         No input of your own? Make one

Exit codes:
  0  Done
  1  The part has no answer, or --method step did not reach it; why, check: it is wrong
  2  Bad input or usage, or a cart derailed";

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

#[derive(clap::Args, Default)]
pub(crate) struct Input {
    /// The puzzle input. With none, or -, standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
    /// Take the text as it stands, even if it looks indented, ruled off, or like several ticks
    #[arg(long)]
    pub(crate) verbatim: bool,
}

/// The parser of an argument that is a tick.
pub(crate) fn tick(text: &str) -> Result<Tick, &'static str> {
    parse_tick(text).ok_or("give a whole number below 2^64, such as 250 or 1e14")
}

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// Print only this part's answer, as the puzzle site takes it
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    pub(crate) part: Option<u8>,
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
    pub(crate) fn is_plain(&self) -> bool {
        self.part.is_none()
            && !self.input.verbatim
            && !self.json
            && self.method == Method::Exact
            && self.ticks.is_none()
    }

    pub(crate) fn check(&self) -> Result<(), Failure> {
        if self.ticks.is_some() && self.method != Method::Step {
            return Err(Failure::new(
                "the exact method has no tick limit",
                "use --ticks with --method step",
            ));
        }
        Ok(())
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
        #[arg(long, value_name = "PERCENT", default_value_t = particles::Recipe::PUZZLE.planted * 100 / particles::Recipe::PUZZLE.count, value_parser = value_parser!(u32).range(..=100))]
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
}
