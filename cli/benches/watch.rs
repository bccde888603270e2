//! The simulator's jumps and frames, up to the bytes that a terminal would be sent.
//!
//! `HEADON_INPUT` may name one more input file.

use std::fmt;
use std::time::Duration;

use divan::Bencher;
use headon::watch::{Offscreen, offscreen};

/// Columns and rows: a large terminal.
const SIZE: [u16; 2] = [200, 60];

fn main() {
    divan::main();
}

#[derive(Clone, Copy)]
enum Input {
    Sample(&'static str, &'static str),
    /// What follows `headon generate`.
    Generated(&'static str),
    Named,
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sample(name, _) | Self::Generated(name) => name,
            Self::Named => "HEADON_INPUT",
        })
    }
}

fn inputs() -> impl Iterator<Item = Input> {
    [
        Input::Sample("sample carts", include_str!("../../tests/samples/carts.txt")),
        Input::Sample("sample particles", include_str!("../../tests/samples/particles.txt")),
        Input::Generated("carts --size 2000"),
        Input::Generated("particles --count 100000"),
    ]
    .into_iter()
    .chain(std::env::var_os("HEADON_INPUT").map(|_| Input::Named))
}

impl Input {
    fn bytes(self) -> Vec<u8> {
        match self {
            Self::Sample(_, text) => text.into(),
            Self::Generated(recipe) => {
                let mut bytes = Vec::new();
                let args = ["headon", "generate"].into_iter().chain(recipe.split(' '));
                assert_eq!(headon::run(args, &mut bytes), 0);
                bytes
            }
            Self::Named => {
                std::fs::read(std::env::var_os("HEADON_INPUT").unwrap()).expect("HEADON_INPUT")
            }
        }
    }

    /// Times `step` and the frame that follows it.
    fn bench(self, bencher: Bencher, first: &str, mut step: impl FnMut(&mut Offscreen<'_>)) {
        let mut out = Vec::new();
        let session = |view: &mut Offscreen<'_>| {
            view.press(first);
            view.draw(&mut out).unwrap();
            bencher.bench_local(|| {
                step(view);
                out.clear();
                view.draw(&mut out).unwrap();
            });
        };
        offscreen(&self.bytes(), SIZE, session).expect("a valid input");
    }
}

/// To ticks all over the run, in both directions. Every fourth is near 10^14.
#[divan::bench(args = inputs(), sample_count = 200, sample_size = 1)]
fn jump(bencher: Bencher, input: Input) {
    let mut count = 0_u64;
    input.bench(bencher, "", |view| {
        count += 1;
        let scattered = count.wrapping_mul(0x9e37_79b9_7f4a_7c15) % (view.end() + 1);
        let far = if count.is_multiple_of(4) { 100_000_000_000_000 } else { 0 };
        view.press(&format!("g{}\n", far + scattered));
    });
}

/// One tick back, from the last collision.
#[divan::bench(args = inputs(), sample_count = 30, sample_size = 1)]
fn step_back(bencher: Bencher, input: Input) {
    input.bench(bencher, "G", |view| view.press(","));
}

/// A sixtieth of a second of play at 1,000 ticks a second, which begins again at the run's end.
#[divan::bench(args = inputs(), sample_count = 600, sample_size = 1)]
fn frame(bencher: Bencher, input: Input) {
    input.bench(bencher, "++++++++++++--- ", |view| {
        if !view.elapse(Duration::from_secs(1) / 60) {
            view.press("0 ");
        }
    });
}
