//! The known mistakes. A row, with its slips, is all that `why`, the traps and `check` need.

use headon_core::Part;
use headon_core::carts::CrashKind::{self, FromBehind, FromTheSide, HeadOn};

use super::Slip::{Carts, Particles};
use super::carts::Slip as Cart;
use super::particles::{Root, Size, Slip as Particle, TieBreak};
use super::{Mistake, Slip};

const BOTH: &[Part] = &Part::BOTH;
const FIRST: &[Part] = &[Part::One];
const SECOND: &[Part] = &[Part::Two];

const ORDER: &str = "Sort the carts at the start of every tick: top row first, then left to right.";
const EACH_MOVE: &str = "After each single move, look for any other cart in the cell just entered.";
const AT_ONCE: &str = "Both carts vanish the instant that they crash. All others go on as usual.";
const LAST_CART: &str = "Finish the tick of the last crash, and read the last cart's place then.";
const TURNS: &str = "Each cart keeps its own count: left, straight, right, then left again.";
const PLACES: &str = "X is the column and Y the row, and the top left corner is 0,0.";
const MOTION: &str = "Add a to v, then the new v to p. After t ticks that is p + v·t + a·t(t+1)/2.";
const LONG_RUN: &str = "Compare |x| + |y| + |z| once no particle can overtake another any more.";
const AFRESH: &str = "Start part 2 from the input again, or from a deep copy of it.";
const ALL_GO: &str = "All the particles that share a place after a tick are removed, for good.";

const fn misses(kinds: &'static [CrashKind], had_moved: Option<bool>) -> Slip {
    Carts(Cart::Misses { kinds, had_moved })
}

pub(super) const CARTS: &[Mistake] = &[
    Mistake {
        name: "never-sorted",
        words: "The carts keep the order of moves that they started with.",
        rule: ORDER,
        parts: BOTH,
        forms: &[Carts(Cart::NeverSorted)],
    },
    Mistake {
        name: "sorted-by-column",
        words: "The carts move column by column, as if sorted by (x, y).",
        rule: ORDER,
        parts: BOTH,
        forms: &[Carts(Cart::ByColumn)],
    },
    Mistake {
        name: "checked-at-end-of-tick",
        words: "Crashes are looked for only when every cart has moved, so carts can pass through \
                each other.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[Carts(Cart::EndOfTick)],
    },
    Mistake {
        name: "all-move-at-once",
        words: "All carts move at once, and crash only if they share a cell or swap cells.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[Carts(Cart::AllAtOnce)],
    },
    Mistake {
        name: "misses-head-on",
        words: "Crashes head on go unnoticed.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[
            misses(&[HeadOn], Some(false)),
            misses(&[HeadOn], Some(true)),
            misses(&[HeadOn], None),
        ],
    },
    Mistake {
        name: "misses-from-behind",
        words: "Crashes from behind go unnoticed.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[misses(&[FromBehind], None)],
    },
    Mistake {
        name: "misses-from-the-side",
        words: "Crashes from the side go unnoticed.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[
            misses(&[FromTheSide], None),
            misses(&[FromTheSide], Some(false)),
            misses(&[FromTheSide], Some(true)),
        ],
    },
    Mistake {
        name: "misses-unmoved-cart",
        words: "A crash goes unnoticed if the cart that is hit has yet to move in that tick.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[
            misses(&[HeadOn, FromBehind, FromTheSide], Some(false)),
            misses(&[FromBehind, FromTheSide], Some(false)),
            misses(&[HeadOn, FromTheSide], Some(false)),
            misses(&[HeadOn, FromBehind], Some(false)),
        ],
    },
    Mistake {
        name: "misses-moved-cart",
        words: "A crash goes unnoticed if the cart that is hit has already moved in that tick.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[misses(&[HeadOn, FromBehind, FromTheSide], Some(true))],
    },
    Mistake {
        name: "sees-only-head-on",
        words: "Only crashes head on are noticed.",
        rule: EACH_MOVE,
        parts: BOTH,
        forms: &[misses(&[FromBehind, FromTheSide], None)],
    },
    Mistake {
        name: "struck-cart-moves",
        words: "A cart that is hit before its turn still makes its move.",
        rule: AT_ONCE,
        parts: SECOND,
        forms: &[
            Carts(Cart::StruckMoves { survives: true }),
            Carts(Cart::StruckMoves { survives: false }),
        ],
    },
    Mistake {
        name: "wreck-stays",
        words: "Crashed carts stay on the track, where others run into them.",
        rule: AT_ONCE,
        parts: SECOND,
        forms: &[
            Carts(Cart::WreckStays { for_ever: true }),
            Carts(Cart::WreckStays { for_ever: false }),
        ],
    },
    Mistake {
        name: "removal-skips-a-cart",
        words: "Carts are removed from the list that is being walked, so the next one misses its \
                move.",
        rule: AT_ONCE,
        parts: SECOND,
        forms: &[
            Carts(Cart::Skips { if_moved: 2, if_unmoved: 1 }),
            Carts(Cart::Skips { if_moved: 1, if_unmoved: 0 }),
            Carts(Cart::Skips { if_moved: 1, if_unmoved: 1 }),
        ],
    },
    Mistake {
        name: "moves-twice",
        words: "Carts are looked up by their place, so one that drives into the cell of a crash \
                takes the turn of the cart that was hit there.",
        rule: "Each cart moves once in a tick.",
        parts: SECOND,
        forms: &[Carts(Cart::TurnsByPlace)],
    },
    Mistake {
        name: "not-reset",
        words: "Part 2 goes on from where part 1 stopped, in the middle of a tick, so the carts \
                that had yet to move lose that move.",
        rule: AFRESH,
        parts: SECOND,
        forms: &[Carts(Cart::NotReset)],
    },
    Mistake {
        name: "last-cart-early",
        words: "The last cart is read at the last crash, before it has made that tick's move.",
        rule: LAST_CART,
        parts: SECOND,
        forms: &[Carts(Cart::ReadEarly)],
    },
    Mistake {
        name: "last-cart-late",
        words: "The last cart is read a tick late.",
        rule: LAST_CART,
        parts: SECOND,
        forms: &[Carts(Cart::ReadLate)],
    },
    Mistake {
        name: "shared-turn-counter",
        words: "The carts share their count of turns.",
        rule: TURNS,
        parts: BOTH,
        forms: &[
            Carts(Cart::SharedTurns { per_crossing: false }),
            Carts(Cart::SharedTurns { per_crossing: true }),
        ],
    },
    Mistake {
        name: "left-and-right-swapped",
        words: "At crossings, carts turn right for left and left for right, as if Y grew upwards.",
        rule: TURNS,
        parts: BOTH,
        forms: &[Carts(Cart::RightFirst)],
    },
    Mistake {
        name: "indent-stripped",
        words: "The input is trimmed, which shifts the first row of the map to the left.",
        rule: "The spaces in front of the first row are part of the map. Trim only line ends.",
        parts: BOTH,
        forms: &[Carts(Cart::IndentStripped)],
    },
    Mistake {
        name: "y-before-x",
        words: "The place is given as Y,X.",
        rule: PLACES,
        parts: BOTH,
        forms: &[Carts(Cart::Swapped)],
    },
    Mistake {
        name: "counts-from-1",
        words: "Rows and columns are counted from 1.",
        rule: PLACES,
        parts: BOTH,
        forms: &[Carts(Cart::FromOne)],
    },
];

pub(super) const PARTICLES: &[Mistake] = &[
    // These two leave part 1 alone: they shift the velocities of equal accelerations equally.
    Mistake {
        name: "position-first",
        words: "The position moves before the velocity changes.",
        rule: MOTION,
        parts: SECOND,
        forms: &[Particles(Particle::PositionFirst)],
    },
    Mistake {
        name: "half-t-squared",
        words: "Positions come from the formula for smooth motion, p + v·t + a·t²/2.",
        rule: MOTION,
        parts: SECOND,
        forms: &[Particles(Particle::Smooth)],
    },
    Mistake {
        name: "smallest-acceleration",
        words: "The particle with the smallest acceleration is taken, and a tie is broken wrongly.",
        rule: "Among equal accelerations velocity decides, by its sign too: a particle that must \
               first brake stays closer.",
        parts: FIRST,
        forms: &[
            Particles(Particle::ByAcceleration(Size::Manhattan, TieBreak::First)),
            Particles(Particle::ByAcceleration(Size::Manhattan, TieBreak::Slowest)),
            Particles(Particle::ByAcceleration(Size::Manhattan, TieBreak::Nearest)),
            Particles(Particle::ByAcceleration(Size::Manhattan, TieBreak::Last)),
            Particles(Particle::ByAcceleration(Size::Manhattan, TieBreak::Any)),
        ],
    },
    Mistake {
        name: "euclidean-distance",
        words: "Distance, or the size of the acceleration, is measured along a straight line.",
        rule: "The puzzle asks for the Manhattan distance, |x| + |y| + |z|.",
        parts: FIRST,
        forms: &[
            Particles(Particle::Euclidean),
            Particles(Particle::ByAcceleration(Size::Euclidean, TieBreak::Any)),
        ],
    },
    Mistake {
        name: "closest-after-collisions",
        words: "The closest particle is looked for only among those that never collide.",
        rule: "Part 1 has no collisions: every particle counts.",
        parts: FIRST,
        forms: &[Particles(Particle::AmongSurvivors)],
    },
    Mistake {
        name: "ids-from-1",
        words: "Particles are counted from 1, like the lines of a file.",
        rule: "The first line is particle 0.",
        parts: FIRST,
        forms: &[Particles(Particle::FromOne)],
    },
    Mistake {
        name: "closest-too-soon",
        words: "The closest particle is picked after too few ticks.",
        rule: LONG_RUN,
        parts: FIRST,
        forms: &[Particles(Particle::ClosestAt(300))],
    },
    Mistake {
        name: "stops-too-soon",
        words: "The run stops after too few ticks, before the last collision.",
        rule: "Go on until no two particles can meet any more.",
        parts: SECOND,
        forms: &[Particles(Particle::StopsAt(38))],
    },
    Mistake {
        name: "stops-when-quiet",
        words: "The run stops once nothing has collided for a while.",
        rule: "A quiet spell proves nothing. Go on until no two particles can meet any more.",
        parts: SECOND,
        forms: &[Particles(Particle::StopsWhenQuiet(20))],
    },
    Mistake {
        name: "not-reset",
        words: "Part 2 goes on from where part 1 stopped, when all the collisions are past.",
        rule: AFRESH,
        parts: SECOND,
        forms: &[Particles(Particle::NotReset)],
    },
    Mistake {
        name: "removes-only-pairs",
        words: "Particles are removed in pairs, so of three in one place only two go.",
        rule: ALL_GO,
        parts: SECOND,
        forms: &[
            Particles(Particle::Pairs { once: false }),
            Particles(Particle::Pairs { once: true }),
        ],
    },
    Mistake {
        name: "one-survives",
        words: "One particle of each collision is kept, as when duplicates are dropped from a set.",
        rule: ALL_GO,
        parts: SECOND,
        forms: &[Particles(Particle::OneSurvives)],
    },
    Mistake {
        name: "removed-collide-again",
        words: "Removed particles fly on, and take others with them.",
        rule: ALL_GO,
        parts: SECOND,
        forms: &[Particles(Particle::Ghosts)],
    },
    Mistake {
        name: "zero-axis-means-never",
        words: "An axis whose equation is 0 = 0 is taken to have no solution.",
        rule: "Two particles with the same p, v and a on an axis agree on it at every tick.",
        parts: SECOND,
        forms: &[Particles(Particle::ZeroAxis)],
    },
    Mistake {
        name: "linear-axis-means-never",
        words: "An axis with equal accelerations is taken to have no solution.",
        rule: "With equal accelerations the equation is linear, and can still have a root.",
        parts: SECOND,
        forms: &[Particles(Particle::LinearAxis)],
    },
    Mistake {
        name: "one-root-only",
        words: "Only one root of a pair's quadratic is tried.",
        rule: "An axis can agree at two ticks, and the other axes may agree at either.",
        parts: SECOND,
        forms: &[
            Particles(Particle::OneRoot { root: Root::FirstTick, axes: 3 }),
            Particles(Particle::OneRoot { root: Root::FirstTick, axes: 1 }),
            Particles(Particle::OneRoot { root: Root::Larger, axes: 3 }),
            Particles(Particle::OneRoot { root: Root::Larger, axes: 1 }),
            Particles(Particle::OneRoot { root: Root::Plus, axes: 3 }),
            Particles(Particle::OneRoot { root: Root::Plus, axes: 1 }),
            Particles(Particle::OneRoot { root: Root::Minus, axes: 3 }),
            Particles(Particle::OneRoot { root: Root::Minus, axes: 1 }),
        ],
    },
    Mistake {
        name: "counts-the-removed",
        words: "The particles that were removed are counted.",
        rule: "Part 2 asks how many are left.",
        parts: SECOND,
        forms: &[Particles(Particle::CountsRemoved)],
    },
];
