//! Snapshots of the screen, and what each key does. `UPDATE_SNAPSHOTS=1` rewrites the snapshots.

use std::path::Path;
use std::time::Duration;
use std::{env, fs, io};

use headon_core::Tick;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::{Offscreen, offscreen, theme};

const CARTS: &str = include_str!("../../../tests/samples/carts.txt");
const PARTICLES: &str = include_str!("../../../tests/samples/particles.txt");

/// Five carts on two loops that cross.
const SMALL: &str = r"/->--<-\
|   /--+-<\
v   |  |  |
\-<-+--/  |
    \-----/";

/// Carts 0 and 1 crash in tick 1, just before cart 2 runs off its end.
const DERAILS: &str = "->-<-\n--->\n->---";

/// Particle 0 answers part 1, and collides with particle 1 in tick 2.
const FEW: &str = "5 0 0 0 0 0 0 0 0\n7 0 0 -1 0 0 0 0 0\n9 9 0 1 0 0 0 0 0\n-9 -2 0 0 1 0 0 0 0";

const STANDARD: [u16; 2] = [80, 24];

fn text(view: &mut Offscreen<'_>) -> String {
    view.draw(io::sink()).unwrap();
    let rows = view.buffer.content.chunks(view.buffer.area.width.max(1).into());
    rows.map(|row| row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}

/// The screen after some keys, with a frame before each as at a terminal.
fn after(input: &str, size: [u16; 2], keys: &str) -> String {
    let session = |view: &mut Offscreen<'_>| {
        for key in keys.chars() {
            view.draw(io::sink()).unwrap();
            view.press(&key.to_string());
        }
        text(view)
    };
    offscreen(input.as_bytes(), size, session).unwrap()
}

#[track_caller]
fn shows(input: &str, keys: &str, expected: &str) {
    let screen = after(input, STANDARD, keys);
    assert!(screen.contains(expected), "no {expected:?} after {keys:?} in\n{screen}");
}

#[test]
fn screens_match_their_snapshots() {
    for (name, input, size, keys) in [
        ("carts-start", CARTS, STANDARD, ""),
        ("carts-crash", CARTS, STANDARD, "nn"),
        ("carts-overview", CARTS, [120, 46], "xnnn"),
        ("carts-panned", CARTS, STANDARD, "nhhj"),
        ("carts-moves", SMALL, STANDARD, ".mm"),
        ("carts-derailed", DERAILS, STANDARD, "G"),
        ("carts-help", SMALL, STANDARD, "?"),
        ("carts-narrow", CARTS, [40, 12], "n"),
        ("particles-start", PARTICLES, STANDARD, ""),
        ("particles-collision", PARTICLES, STANDARD, "nn"),
        ("particles-few", FEW, STANDARD, "g3\n"),
        ("particles-zoomed", PARTICLES, [120, 36], "g20\nnzzzzv"),
        ("particles-far", PARTICLES, STANDARD, "g1e14\ng12"),
    ] {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/watch/snapshots/{name}.txt"));
        let screen = after(input, size, keys);
        if env::var_os("UPDATE_SNAPSHOTS").is_some() {
            fs::write(&path, &screen).unwrap();
        }
        let expected = fs::read_to_string(path).unwrap();
        assert!(screen.lines().eq(expected.lines()), "{name} was\n{expected}and is\n{screen}");
    }
}

/// The map is small enough to be shown whole, so every cart is compared.
#[test]
fn a_tick_looks_the_same_however_it_is_reached() {
    let map = |keys: &str| {
        let session = |view: &mut Offscreen<'_>| {
            for keys in keys.split_inclusive(['\n', ',', '.', 'm', 'M']) {
                view.press(keys);
                view.draw(io::sink()).unwrap();
            }
            text(view).lines().skip(2).take(150).collect::<Vec<_>>().join("\n")
        };
        offscreen(CARTS.as_bytes(), [180, 156], session).unwrap()
    };
    let direct = map("g500\n");
    for way in ["g200\ng499\n.", "g1e14\ng502\n,,", "g9000\ng501\n,", "g499\nmm.", "g500\nmmM,"] {
        assert!(map(way) == direct, "{way:?}");
    }
    assert!(map("g501\n") != direct);
    assert!(map("g1e14\n,.") == map("g1e14\n"));
}

#[test]
fn moves_go_in_reading_order_and_back() {
    shows(SMALL, "m", "Move 1 of 5: cart 0 enters 3,0");
    shows(SMALL, "mmmmm", "Move 5 of 5: cart 4 enters 1,3");
    shows(SMALL, "mmmmmm", "Move 1 of 3: cart 0 enters 4,0 and hits cart 1");
    shows(SMALL, "mmmmmmM", "Move 5 of 5: cart 4 enters 1,3");
    shows(SMALL, "mM", " tick 0 ");
    shows(PARTICLES, "m", "Particles all move at once");
}

#[test]
fn collisions_are_visited_one_by_one() {
    let twice = "->-<-\n->-<-\n->-----<-";
    shows(twice, "n", "Collision 1 of 3 at 2,0: cart 1 hits cart 0");
    shows(twice, "nn", "Collision 2 of 3 at 2,1");
    shows(twice, "nnnp", "Collision 2 of 3");
    shows(twice, "g9\np", "Collision 3 of 3");
    shows(twice, "np", "No earlier collision");
    shows(twice, "Gnn", "No later collision");
    // Those of the present tick are not skipped, in either direction.
    shows(twice, ".n", "Collision 1 of 3");
    shows(twice, ".p", "Collision 2 of 3");
    shows(twice, "mmn", "Collision 2 of 3");
}

#[test]
fn a_swarm_is_fitted_again_after_a_close_up_and_says_when_it_is_out_of_view() {
    shows(PARTICLES, "n,,", "close up");
    shows(PARTICLES, "n,,,", "fitted");
    shows(PARTICLES, "zg1e6\n", "empty, f fits");
    shows("1 1 1 0 0 0 0 0 0\n1 1 1 1 0 0 0 0 0", "n", "Collision 1 of 1 at 1,1,1");
}

#[test]
fn the_prompt_takes_ticks_up_to_the_limit() {
    shows(CARTS, "g100000000000000\n", " tick 100000000000000 ");
    shows(CARTS, "g18446744073709551615\n.m", " tick 18446744073709551615 ");
    shows(PARTICLES, "g1e15\n", "The last tick that can be shown is 281474976710655");
    for wrong in ["1e99", "e", "-5", "1.5"] {
        shows(SMALL, &format!("g{wrong}\n"), &format!("{wrong} is not a tick"));
    }
}

#[test]
fn a_run_can_be_watched_up_to_its_derailment() {
    shows(">--", "", "Ahead: cart 0 derails in tick 3, as it leaves 2,0");
    shows("--<", "G", "#!──");
    shows(">|-", "G", "!#─");
    shows(DERAILS, "mm", "Move 2 of 2: cart 1 enters 2,0 and hits cart 0");
    shows(DERAILS, "mmm", "The run ends here: cart 2 derails");
    shows(DERAILS, "mmmM", "Move 2 of 2");
    shows(DERAILS, "g50\n", " tick 1 ");
    // The answers are settled long before the last cart reaches the end of its track.
    shows("->-<-\n->------", "", "Part 2: 2,1");
    shows("->-<-\n->------", "nn", "The run ends here: cart 2 derails in tick 7");
}

#[test]
fn play_keeps_its_speed_and_rests_at_the_last_collision() {
    let session = |view: &mut Offscreen<'_>| {
        let play = |view: &mut Offscreen<'_>, keys, sixteenths| -> (Tick, bool) {
            view.press(keys);
            for _ in 0..sixteenths {
                view.elapse(Duration::from_secs(1) / 16);
            }
            (view.player.story.moment().tick, view.player.is_playing)
        };
        assert_eq!(play(view, " ", 16), (20, true));
        assert_eq!(play(view, "-", 16), (30, true));
        assert_eq!(play(view, " ", 16), (30, false));
        let end = view.end();
        assert_eq!(play(view, "++++++++++ ", 64), (end, false));
        assert_eq!(play(view, " ", 16), (end + 1_000_000, true));
    };
    offscreen(CARTS.as_bytes(), STANDARD, session).unwrap();
}

#[test]
fn without_colour_the_selection_still_shows() {
    let session = |view: &mut Offscreen<'_>| {
        view.press("n");
        view.draw(io::sink()).unwrap();
        theme::remove_colour(&mut view.buffer);
        let cells = &view.buffer.content;
        assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        assert!(
            cells.iter().any(|it| it.symbol() == "X" && it.modifier.contains(Modifier::REVERSED))
        );
    };
    for input in [CARTS, PARTICLES] {
        offscreen(input.as_bytes(), STANDARD, session).unwrap();
    }
}

#[test]
fn any_size_of_terminal_and_any_place_can_be_drawn() {
    let extremes = "p=<0,0,0>, v=<0,0,0>, a=<2147483647,-2147483648,0>\n\
                    p=<1,0,0>, v=<0,0,0>, a=<-2147483648,2147483647,0>";
    let twins = "p=<1,1,1>, v=<0,0,0>, a=<0,0,0>\n".repeat(20);
    for input in [SMALL, DERAILS, extremes, &twins] {
        for size in [[0, 0], [1, 1], [2, 30], [90, 2], [5, 7], [20, 16]] {
            let screen = after(input, size, "?nmmxxxxxhjzfvMp.g1e18\nxxxxlkfzG");
            assert_eq!(screen.lines().count(), usize::from(size[1]));
        }
    }
    shows(&twins, "n", "particles 0, 1, 2");
    shows(extremes, "g1e18\n", "2 of 2 particles");
}
