//! A solution to Mine Cart Madness with one bug, for the README's example. It reads standard input.

struct Cart {
    x: isize,
    y: isize,
    way: (isize, isize),
    turns: usize,
    crashed: bool,
}

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let mut carts = Vec::new();
    for (y, row) in (0..).zip(&rows) {
        for (x, glyph) in (0..).zip(row.chars()) {
            if let Some(index) = "^>v<".find(glyph) {
                let way = [(0, -1), (1, 0), (0, 1), (-1, 0)][index];
                carts.push(Cart { x, y, way, turns: 0, crashed: false });
            }
        }
    }

    let mut crashes = Vec::new();
    carts.sort_by_key(|cart| (cart.y, cart.x));
    while carts.len() > 1 {
        for i in 0..carts.len() {
            let cart = &mut carts[i];
            if cart.crashed {
                continue;
            }
            let (dx, dy) = cart.way;
            let (x, y) = (cart.x + dx, cart.y + dy);
            (cart.x, cart.y) = (x, y);
            cart.way = match rows[y as usize].as_bytes()[x as usize] {
                b'/' => (-dy, -dx),
                b'\\' => (dy, dx),
                b'+' => {
                    cart.turns += 1;
                    [(-dy, dx), (dy, -dx), (dx, dy)][cart.turns % 3]
                }
                _ => (dx, dy),
            };
            let is_hit =
                |&j: &usize| j != i && !carts[j].crashed && (carts[j].x, carts[j].y) == (x, y);
            if let Some(j) = (0..carts.len()).find(is_hit) {
                (carts[i].crashed, carts[j].crashed) = (true, true);
                crashes.push((x, y));
            }
        }
        carts.retain(|cart| !cart.crashed);
    }
    println!("Part 1: {},{}", crashes[0].0, crashes[0].1);
    println!("Part 2: {},{}", carts[0].x, carts[0].y);
}
