//! Mine Cart Madness, with one mistake.

use std::fmt::Write;

type Pair = (i32, i32);

#[derive(Clone, Copy)]
struct Cart {
    at: Pair,
    way: Pair,
    came_from: Pair,
    turns: usize,
    is_dead: bool,
}

/// A line for each crash, and both answers.
pub(crate) fn solve(text: &str, mistake: &str) -> (String, [String; 2]) {
    let text = if mistake == "indent-stripped" { text.trim_start() } else { text };
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let (mut carts, mut crashes, mut all_turns) = (read(&rows), Vec::new(), 0);
    let mut roll = |cart: &mut Cart| {
        let (dx, dy) = cart.way;
        (cart.came_from, cart.at) = (cart.at, (cart.at.0 + dx, cart.at.1 + dy));
        let turns = if mistake == "shared-turn-counter" { &mut all_turns } else { &mut cart.turns };
        let sign = if mistake == "left-and-right-swapped" { -1 } else { 1 };
        cart.way = match rows[cart.at.1 as usize][cart.at.0 as usize] {
            b'/' => (-dy, -dx),
            b'\\' => (dy, dx),
            b'+' => {
                *turns += 1;
                [(-dy * sign, dx * sign), (dy * sign, -dx * sign), (dx, dy)][*turns % 3]
            }
            _ => (dx, dy),
        };
    };
    let mut early = None;
    while carts.len() > 1 {
        match mistake {
            "never-sorted" => {}
            "sorted-by-column" => carts.sort_by_key(|cart| cart.at),
            _ => carts.sort_by_key(|cart| (cart.at.1, cart.at.0)),
        }
        let mut next = 0;
        while let Some(&Cart { at, is_dead, .. }) = carts.get(next) {
            let taker = match mistake {
                "moves-twice" if is_dead => carts.iter().position(|it| it.at == at && !it.is_dead),
                _ => (!is_dead).then_some(next),
            };
            next += 1;
            let Some(turn) = taker else { continue };
            roll(&mut carts[turn]);
            let at = carts[turn].at;
            let is_there = |&it: &usize| it != turn && carts[it].at == at && !carts[it].is_dead;
            let other = (0..carts.len()).find(is_there);
            if mistake == "wreck-stays" && crashes.contains(&at) {
                carts[turn].is_dead = true;
            } else if let Some(other) = other
                && notices(mistake, carts[turn], carts[other], other < turn)
            {
                crashes.push(at);
                carts[turn].is_dead = true;
                carts[other].is_dead = mistake != "struck-cart-moves" || other < turn;
                early = carts.iter().find(|cart| !cart.is_dead).map(|cart| cart.at);
                if mistake == "removal-skips-a-cart" {
                    carts.retain(|cart| !cart.is_dead);
                } else if mistake == "not-reset" && crashes.len() == 1 {
                    break;
                }
            }
        }
        carts.retain(|cart| !cart.is_dead);
        if matches!(mistake, "checked-at-end-of-tick" | "all-move-at-once") {
            let places: Vec<_> = carts.iter().map(|cart| cart.at).collect();
            let is_shared = |at: &Pair| places.iter().filter(|&other| other == at).count() > 1;
            crashes.extend(places.iter().copied().filter(is_shared));
            carts.retain(|cart| !is_shared(&cart.at));
        }
    }
    if mistake == "last-cart-late" {
        roll(&mut carts[0]);
    }
    let last = early.filter(|_| mistake == "last-cart-early").unwrap_or(carts[0].at);
    let told = |(x, y): Pair| match mistake {
        "y-before-x" => format!("{y},{x}"),
        "counts-from-1" => format!("{},{}", x + 1, y + 1),
        _ => format!("{x},{y}"),
    };
    let mut log = String::new();
    for &at in &crashes {
        writeln!(log, "crash at {}", told(at)).unwrap();
    }
    (log, [told(crashes[0]), told(last)])
}

fn read(rows: &[&[u8]]) -> Vec<Cart> {
    let mut carts = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (x, glyph) in (0..).zip(*row) {
            if let Some(index) = b"^>v<".iter().position(|it| it == glyph) {
                let way = [(0, -1), (1, 0), (0, 1), (-1, 0)][index];
                let came_from = (x - way.0, y - way.1);
                carts.push(Cart { at: (x, y), way, came_from, turns: 0, is_dead: false });
            }
        }
    }
    carts
}

fn notices(mistake: &str, mover: Cart, struck: Cart, has_moved: bool) -> bool {
    let is_head_on = mover.came_from == (struck.at.0 + struck.way.0, struck.at.1 + struck.way.1);
    let is_from_behind = !is_head_on && mover.came_from == struck.came_from;
    match mistake {
        "checked-at-end-of-tick" => false,
        "all-move-at-once" => is_head_on && !has_moved,
        "misses-head-on" => !is_head_on,
        "misses-from-behind" => !is_from_behind,
        "misses-from-the-side" => is_head_on || is_from_behind,
        "misses-unmoved-cart" => has_moved,
        "misses-moved-cart" => !has_moved,
        "sees-only-head-on" => is_head_on,
        // These are not in headon's table.
        "blind-on-top" => mover.at.1 > 0,
        "blind-far-right" => mover.at.0 < 20,
        "panics-from-behind" if is_from_behind => panic!("two carts in one cell"),
        "hangs-from-behind" if is_from_behind => loop {
            std::thread::park();
        },
        _ => true,
    }
}
