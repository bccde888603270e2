//! Every command and every form of input, on small and large generated puzzles.

use std::io::{self, Write};

use divan::Bencher;
use headon_fuzz::Dice;
use headon_std::input::{Options, Text};

fn main() {
    divan::main();
}

const PARTICLES: &str = "particles";
const MANY_PARTICLES: &str = "particles --count 100000 --planted 20 --last-tick 3000";
const CARTS: &str = "carts";
const MANY_CARTS: &str = "carts --size 2000 --count 10001";
const RECIPES: [&str; 4] = [PARTICLES, MANY_PARTICLES, CARTS, MANY_CARTS];

fn headon(line: &str, file: Option<&str>, out: &mut dyn Write) {
    let args = ["headon"].into_iter().chain(line.split_whitespace()).chain(file);
    assert_eq!(headon::run(args, out), 0, "headon {line}");
}

fn generated(recipe: &str) -> String {
    let mut text = Vec::new();
    headon(&format!("generate {recipe}"), None, &mut text);
    String::from_utf8(text).expect("it is ASCII")
}

/// From the arguments to the last byte of output, with the input in a file.
fn command(bencher: Bencher, line: &str, input: impl AsRef<[u8]>) {
    let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
    file.write_all(input.as_ref()).expect("room for it");
    bencher.bench(|| headon(line, file.path().to_str(), &mut io::sink()));
}

macro_rules! commands {
    ($($name:ident: $line:literal,)*) => {$(
        #[divan::bench(args = RECIPES, max_time = 1)]
        fn $name(bencher: Bencher, recipe: &str) {
            command(bencher, $line, generated(recipe));
        }
    )*};
}

commands! {
    both_parts: "",
    part_1: "--part 1",
    part_2: "--part 2",
    json: "--json",
    events: "events",
    state_early: "state --tick 100",
    state_late: "state --tick 100000000000000",
    explain: "explain 0 1",
}

#[divan::bench(args = RECIPES, max_time = 1)]
fn generate(recipe: &str) {
    headon(&format!("generate {recipe}"), None, &mut io::sink());
}

#[divan::bench(args = [PARTICLES, CARTS], sample_count = 3)]
fn step(bencher: Bencher, recipe: &str) {
    command(bencher, "--method step", generated(recipe));
}

/// Two carts on long laps that share one cell. Stepping would take billions of ticks, or for ever.
#[divan::bench(args = [100, 400, 2000], max_time = 1)]
fn laps(bencher: Bencher, side: usize) {
    let map = headon_fuzz::carts::late::combs(side, &mut Dice::seeded(0));
    bencher.bench(|| headon::solve_bytes(map.as_bytes()).expect("a good map"));
}

fn in_form(form: &str, text: &str) -> Vec<u8> {
    let lines = |edit: fn(&str) -> String, between| {
        text.lines().map(edit).collect::<Vec<_>>().join(between)
    };
    match form {
        "clean" => text.into(),
        "crlf" => text.replace('\n', "\r\n"),
        "utf-16" => {
            return format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        }
        "no-break spaces" => text.replace(' ', "\u{a0}"),
        "trimmed" => text.trim().into(),
        "blank lines" => text.replace('\n', "\n\n"),
        "csv" => text.replace(['p', 'v', 'a', '=', '<', '>', ' '], ""),
        "padded" => lines(
            |line| line.split(',').map(|cell| format!("{cell:>9}")).collect::<Vec<_>>().join(","),
            "\n",
        ),
        "unicode minus" => text.replace('-', "\u{2212}"),
        "json" => {
            let object = |line: &str| {
                format!("{{\"{}}}", line.replace("=<", "\":[").replace('>', "]").replace(' ', "\""))
            };
            format!("[{}]", lines(object, ",\n"))
        }
        _ => unreachable!("no form {form}"),
    }
    .into_bytes()
}

macro_rules! forms {
    ($($name:ident: $recipe:expr, $forms:expr;)*) => {$(
        /// From bytes in memory to the puzzle.
        #[divan::bench(args = $forms, max_time = 0.5)]
        fn $name(bencher: Bencher, form: &str) {
            let bytes = in_form(form, &generated($recipe));
            bencher.bench(|| Text::decode(&bytes).read(Options::default()).expect("a good form"));
        }
    )*};
}

const SWARM_FORMS: [&str; 9] = [
    "clean",
    "crlf",
    "utf-16",
    "no-break spaces",
    "blank lines",
    "csv",
    "padded",
    "unicode minus",
    "json",
];
const MAP_FORMS: [&str; 5] = ["clean", "crlf", "utf-16", "no-break spaces", "trimmed"];

forms! {
    forms_of_particles: PARTICLES, SWARM_FORMS;
    forms_of_many_particles: MANY_PARTICLES, SWARM_FORMS;
    forms_of_carts: CARTS, MAP_FORMS;
    forms_of_many_carts: MANY_CARTS, MAP_FORMS;
}
