//! Well-formed inputs in many forms, and small changes to them.
//!
//! Lines of one shape must follow each other, with 64 bytes to spare, before a vector path runs.
//! Random bytes never get that far.

use headon_core::Puzzle;
use headon_core::particles::Particle;

use crate::Dice;
use crate::carts::maps;

/// Lines, with `#` for each number.
const LINES: [&str; 12] = [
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
    "p=⟨#,#,#⟩,\u{a0}v=⟨#,#,#⟩,\u{a0}a=⟨#,#,#⟩",
    "p=<#,#,#>, v=<#,#,#>, a=<#,#,#>    -2 -1 0 (1)",
];

/// What a change puts in: pieces of both grammars, and the edges of their ranges.
const SPLINTERS: &str = "0~9~-~+~.~e~,~ ~\t~\n~\r~\r\n~<~>~^~v~|~/~\\~p~a~x~:~\0~−~\u{a0}~\u{feff}~\
    2147483647~2147483648~-2147483649~4294967297~9999999999~000000000000";

/// A text, and the puzzle in it as that prints.
pub(super) fn any(dice: &mut Dice) -> (String, String) {
    let (lines, plain) = if dice.one_in(3) { map(dice) } else { swarm(dice) };
    let end = dice.pick(&["\n", "\n", "\r\n", "\r"]);
    let start = dice.pick(&["", "", "\u{feff}", end]);
    (format!("{start}{}{}", lines.join(end), end.repeat(dice.below(3))), plain)
}

fn swarm(dice: &mut Dice) -> (Vec<String>, String) {
    let (mut form, bits) = (dice.pick(&LINES), dice.between(0, 31));
    let (style, width) = (dice.below(8), dice.size(14));
    let (mut lines, mut swarm) = (Vec::new(), Vec::new());
    if dice.one_in(8) {
        lines.push(dice.pick(&["Day 20", "px,py,pz,vx,vy,vz,ax,ay,az"]).into());
    }
    for _ in 0..dice.between(1, 12) {
        if dice.one_in(16) {
            form = dice.pick(&LINES);
        }
        let [p, v, a] = [[(); 3]; 3].map(|vector| {
            vector.map(|()| match dice.below(32) {
                0 => dice.pick(&[i32::MAX, i32::MIN, 0, 99_999_999, -100_000_000]),
                _ => dice.within(1 << bits) as i32,
            })
        });
        let numbers = [p, v, a].into_iter().flatten().map(|number| match style {
            0 => format!("{number:+}"),
            1 => format!("{number:width$}"),
            2 => format!("{number:0width$}"),
            3 => number.to_string().replace('-', "−"),
            _ => number.to_string(),
        });
        let pieces = form.split('#').zip(numbers.chain([String::new()]));
        lines.push(pieces.flat_map(|(text, number)| [text.into(), number]).collect());
        swarm.push(Particle { p, v, a });
    }
    (lines, Puzzle::Particles(&swarm).to_string())
}

fn map(dice: &mut Dice) -> (Vec<String>, String) {
    let map = if dice.one_in(3) { maps::rings(60, dice) } else { maps::any(dice) };
    // A row of spaces is a row, so trimming leaves one.
    let is_trimmed = dice.one_in(2);
    let length = |row: &str| if is_trimmed { row.trim_end().len().max(1) } else { row.len() };
    let width = map.lines().map(length).max().unwrap_or(0);
    let plain = map.lines().flat_map(|row| [&row[..width], "\n"]).collect();
    let space = dice.pick(&[" ", " ", " ", "\u{a0}"]);
    (map.lines().map(|row| row[..length(row)].replace(' ', space)).collect(), plain)
}

/// Changes a few places in a text, or damages it as copying does.
pub(super) fn mutate(text: &str, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = Vec::from(match dice.below(16) {
        0 => text.trim_start().into(),
        1 => text.replace("  ", " "),
        2 => text.replace('\\', "\\\\"),
        _ => String::from(text),
    });
    let splinters: Vec<_> = SPLINTERS.split('~').collect();
    for _ in 0..dice.pick(&[1, 1, 1, 0, 2, 4]) {
        let start = dice.below(bytes.len() + 1);
        let end = (start + dice.pick(&[0, 0, 1, 1, 2, 40])).min(bytes.len());
        let splinter = match dice.below(4) {
            0 => vec![],
            1 => vec![dice.any()],
            _ => dice.pick(&splinters).into(),
        };
        bytes.splice(start..end, splinter);
    }
    bytes
}
