//! The cases of the target `carts`: a kind of map, and the loops, carts and flaws on it.

use arbitrary::Arbitrary;
use headon_core::carts::{Recipe, generate};

use super::Setup;
use super::drawing::{Map, Shading};
use super::hard::Family;
use crate::case::{one_of, weighted};
use crate::{Dice, Plan};

/// The kind and the size of a map.
#[derive(Arbitrary, Clone, Debug)]
pub struct Maps {
    /// How its track is laid.
    #[arbitrary(with = weighted(&KINDS))]
    pub kind: Kind,
    /// About the most columns and rows.
    #[arbitrary(with = one_of(&[5, 8, 12, 24]))]
    pub side: usize,
    /// The columns and rows that it takes of those.
    size: [u16; 2],
    #[arbitrary(with = one_of(&[&b"+"[..], b"+", b"+/+\\+", b"/\\/", b"////+"]))]
    junctions: &'static [u8],
    /// Whether its flaws count, so that carts can derail.
    #[arbitrary(with = weighted(&[(2, false), (1, true)]))]
    pub is_open: bool,
    /// The tiny loops below it, each with a cart that meets no other.
    #[arbitrary(with = one_of(&[0, 0, 0, 1, 2, 3]))]
    idlers: usize,
    /// Whether its carts are made an odd number, as part 2 needs.
    is_odd: bool,
    is_transposed: bool,
}

/// How track is laid.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Loops that overlap.
    Tangle,
    /// Rings that each touch the next at a corner. Their carts meet only when laps of different
    /// lengths fall into step, which is late or never.
    Rings,
    /// The same, each with many carts that go one way.
    Trains,
    /// One row, with open ends.
    Line,
    /// Carts that follow each other to the end of a row.
    Convoy,
    /// One of the hard families, at a small size.
    Hard,
}

const KINDS: [(u8, Kind); 6] = [
    (18, Kind::Tangle),
    (6, Kind::Rings),
    (4, Kind::Trains),
    (3, Kind::Line),
    (1, Kind::Convoy),
    (2, Kind::Hard),
];

/// One thing on a map.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Feature {
    #[arbitrary(with = weighted(&[(5, Role::Loop), (10, Role::Cart), (1, Role::Flaw)]))]
    role: Role,
    /// Where it is. A cart or a flaw goes by the first number alone: so far through the track.
    at: [u16; 2],
    /// A loop's columns and rows.
    size: [u16; 2],
    /// A cart's way, or a flaw's piece.
    look: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Loop,
    Cart,
    /// A cell that is spoilt.
    Flaw,
}

/// A share of `whole`, from 0 to just below it.
fn share(part: u16, whole: usize) -> usize {
    (usize::from(part) * whole) >> 16
}

impl Maps {
    /// The map with these features, of which there is at least one.
    pub(crate) fn draw(&self, features: &[Feature]) -> String {
        let (mut map, features) = match self.kind {
            Kind::Tangle => (self.tangle(features), features),
            Kind::Rings | Kind::Trains => self.rings(features),
            Kind::Line => (Map::new(&"-".repeat(1 + share(self.size[0], 80))), features),
            Kind::Hard => {
                let Feature { at, size, look, .. } = features[0];
                let family = Family::ALL[share(at[0], Family::ALL.len())];
                let text =
                    family.map(16 + share(size[0], self.side), (look % 4).into(), at[1].into());
                (Map::new(&text), &features[1..features.len().min(4)])
            }
            Kind::Convoy => {
                let carts = features.iter().map(|it| [">-", ">--"][usize::from(it.look & 1)]);
                let rest = "-".repeat(share(self.size[0], 100));
                (Map::new(&(carts.collect::<String>() + &rest)), &[][..])
            }
        };
        let with = |role| features.iter().filter(move |feature| feature.role == role);
        if self.is_open {
            let track = map.cells(b"-|/\\+");
            for (flaw, _) in with(Role::Flaw).zip(&track) {
                map.set(track[share(flaw.at[0], track.len())], b" -|+"[usize::from(flaw.look & 3)]);
            }
        }
        let straights = map.cells(b"-|");
        for (cart, _) in with(Role::Cart).zip(&straights) {
            map.put_cart(straights[share(cart.at[0], straights.len())], cart.look & 1 == 1);
        }
        let count = map.cells(b"<>^v").len();
        if count == 0 || (self.is_odd && (count + self.idlers).is_multiple_of(2)) {
            map.put_cart(map.cells(b"-|").pop().unwrap_or([0, 0]), false);
        }
        let map = Map::new(&(map.text() + &"/>\\\n\\-/\n".repeat(self.idlers)));
        if self.is_transposed { map.transposed() } else { map }.text()
    }

    fn tangle(&self, features: &[Feature]) -> Map {
        let size = self.size.map(|part| 2 + share(part, self.side - 1));
        let mut shading = Shading::new(size[0], size[1]);
        let loops = features[1..].iter().filter(|feature| feature.role == Role::Loop);
        for feature in features[..1].iter().chain(loops) {
            let extent = [0, 1].map(|axis| 1 + share(feature.size[axis], size[axis]));
            let corner = [0, 1].map(|axis| share(feature.at[axis], size[axis] - extent[axis] + 1));
            shading.flip(corner, extent);
        }
        shading.outline(self.junctions)
    }

    /// A ring with a cart or a train for each of the first few features. Returns a few more features too.
    fn rings<'a>(&self, features: &'a [Feature]) -> (Map, &'a [Feature]) {
        let (rings, rest) = features.split_at(features.len().min(2 + share(self.size[0], 4)));
        let half = self.side / 2;
        let size = |ring: &Feature| [half + share(ring.size[0], half), 1 + share(ring.size[1], 3)];
        let [columns, rows] = [0, 1].map(|axis| rings.iter().map(|ring| size(ring)[axis]).sum());
        let (mut shading, mut corner, mut carts) =
            (Shading::new(columns, rows), [0, 0], Vec::new());
        let is_trains = matches!(self.kind, Kind::Trains);
        for (index, ring) in rings.iter().enumerate() {
            let [width, height] = size(ring);
            shading.flip(corner, [width, height]);
            let followers = if is_trains { rest } else { &[] }.iter().skip(index);
            for cart in followers.step_by(rings.len()).take(width / 2).chain([ring]) {
                let cell = [corner[0] + 1 + share(cart.at[0], width - 1), corner[1]];
                carts.push((cell, ring.look & 1 == 1));
            }
            corner = [corner[0] + width, corner[1] + height];
        }
        let mut map = shading.outline(if self.junctions == b"+" { b"/" } else { self.junctions });
        for (cell, way) in carts {
            map.put_cart(cell, way);
        }
        (map, &rest[..rest.len().min(share(self.size[1], 8))])
    }
}

impl Plan for Maps {
    const MOST: usize = 100;
    type Setup = Setup;
    type Part = Feature;
    type Puzzle = String;

    fn build(&self, features: &[Feature], _: &Setup) -> String {
        // A crowded map is over within a few ticks.
        self.draw(&features[..features.len().min(4 * self.side)])
    }

    fn print(text: &String) -> String {
        text.clone()
    }
}

/// A random map that may be larger than the fuzzer's, with `count` features.
pub fn large(kind: Kind, side: usize, count: usize, is_open: bool, dice: &mut Dice) -> String {
    let features: Vec<_> = (0..count).map(|_| dice.any()).collect();
    Maps { kind, side, is_open, ..dice.any() }.draw(&features)
}

/// A map from the core's own generator, if it has room for the carts.
pub fn puzzle(side: u16, carts: u16, seed: u64) -> Option<String> {
    let recipe = Recipe { side, carts, seed };
    generate(recipe, &mut vec![0; recipe.bytes()]).map(|it| String::from_utf8_lossy(it).into())
}
