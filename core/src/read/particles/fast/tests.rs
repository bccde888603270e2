//! The fast path against the grammar, on texts of several batches. The fuzzer's are shorter.

extern crate std;

use std::prelude::rust_2024::*;
use std::{format, vec};

use fearless_simd::dispatch;

use crate::particles::Particle;
use crate::random::Random;
use crate::{Error, Position, Puzzle, SwarmReader, simd};

/// Lines, with `#` for each number.
const FORMS: [&str; 6] = [
    "p=<#,#,#>, v=<#,#,#>, a=<#,#,#>\n",
    "# # # # # # # # #\n",
    "\r\n#,#,#,#,#,#,#,#,#\r\n",
    "  x # y # z # | x # y # z # | x # y # z #\n",
    "p=⟨#,#,#⟩,\u{a0}v=⟨#,#,#⟩,\u{a0}a=⟨#,#,#⟩ -- a\n",
    "position=(x=#, y=#, z=#) velocity=(x=#, y=#, z=#) acceleration=(x=#, y=#, z=#)\n",
];

const STYLES: [fn(i32) -> String; 4] = [
    |number| format!("{number}"),
    |number| format!("{number:+}"),
    |number| format!("{number:8}"),
    |number| format!("{number}").replace('-', "−"),
];

/// The largest number, and the width to which the text between two commas is padded.
const SIZES: [(usize, usize); 4] = [(9, 0), (99_999, 0), (99_999, 14), (999_999_999, 0)];

/// Each form in each style and size.
fn swarms(random: &mut Random) -> Vec<(Vec<String>, Vec<Particle>)> {
    let mut swarms = Vec::new();
    for form in FORMS {
        for style in STYLES {
            for (size, width) in SIZES {
                let mut number = || (random.below(2 * size + 1) as i32).wrapping_sub(size as i32);
                let rows: Vec<[i32; 9]> = (0..250).map(|_| [(); 9].map(|()| number())).collect();
                let line = |row: &[i32; 9]| {
                    let fill = |line: String, &number: &i32| line.replacen('#', &style(number), 1);
                    let line = row.iter().fold(form.into(), fill);
                    let cells = line.split(',').map(|cell| format!("{cell:>width$}"));
                    cells.collect::<Vec<_>>().join(",")
                };
                let swarm = rows.iter().map(|&row| bytemuck::cast(row)).collect();
                swarms.push((rows.iter().map(line).collect(), swarm));
            }
        }
    }
    swarms
}

fn in_chunks(text: &[u8], size: usize) -> Result<Vec<Particle>, Error> {
    let mut room = vec![Particle::default(); 300];
    let mut reader = SwarmReader::new(room.as_mut_slice());
    text.chunks(size).try_for_each(|chunk| reader.feed(chunk))?;
    Ok(reader.finish()?.0.to_vec())
}

#[test]
fn it_takes_all_of_every_ordinary_form() {
    for (lines, swarm) in swarms(&mut Random::new(1)) {
        // A typographic minus before nine digits makes 12 bytes, which is past a slot.
        if lines.concat().contains("−") && swarm.iter().any(|it| it.p[0] > 99_999) {
            continue;
        }
        let (text, mut room) = (lines.concat(), vec![Particle::default(); swarm.len()]);
        let mut found = super::Swarm { room: &mut room, count: 0 };
        let (sample, mut rest) = (lines[0].as_bytes(), text.as_bytes());
        dispatch!(simd::level(), simd => super::read(simd, sample, &mut rest, &mut found));
        assert!(found.count == swarm.len() && room == swarm && rest.is_empty(), "{}", lines[0]);
    }
}

#[test]
fn the_served_form_is_read_without_a_sample() {
    let mut memory = vec![0; 2000];
    for (lines, swarm) in swarms(&mut Random::new(3)).into_iter().take(STYLES.len() * SIZES.len()) {
        let puzzle = crate::read(lines.concat().as_bytes(), &mut memory).map(|it| it.puzzle);
        assert!(matches!(puzzle, Ok(Puzzle::Particles(found)) if found == swarm), "{}", lines[0]);
        let cut = lines.concat() + "p=<1,2";
        let error = crate::read(cut.as_bytes(), &mut memory).err();
        assert_eq!(error.and_then(|error| error.at), Some(Position { line: 251, column: 7 }));
    }
}

#[test]
fn no_change_to_a_text_reads_otherwise_than_by_the_grammar() {
    let splinters = "~0~-~+~ ~,~.~x~\n~\r~>~−~–~\u{feff}~2147483648~99999999~\n\n".split('~');
    let (splinters, random) = (splinters.collect::<Vec<_>>(), &mut Random::new(2));
    for (lines, _) in swarms(random) {
        for _ in 0..CHANGES {
            let mut text = lines.concat().into_bytes();
            let start = random.below(text.len());
            let splinter = splinters[random.below(splinters.len())];
            text.splice(start..start + random.below(2), splinter.bytes());
            let around = text.iter().skip(start.saturating_sub(60)).take(120).copied();
            let around = String::from_utf8_lossy(&around.collect::<Vec<_>>()).into_owned();
            assert_eq!(in_chunks(&text, text.len()), in_chunks(&text, 1), "{around}");
        }
    }
}

/// How many changed copies of each text are read.
const CHANGES: usize = 15;
