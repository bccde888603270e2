//! A swarm, as the page draws it.

use headon_core::Tick;
use headon_std::story::Story;

use crate::boundary::attach;

/// A frame has no more particles than this: a screen could not tell them apart.
const MAX_DRAWN: usize = 100_000;

/// Of one collision, the paths of more particles than this would hide each other.
const MAX_ARRIVALS: usize = 100;

/// What sets a particle apart. `page/particles.js` has a colour for each.
enum Role {
    Survives,
    Collides,
    Closest,
    Ghost,
}

/// One particle in this many is drawn.
fn stride(story: &Story<'_>) -> usize {
    story.swarm().len().div_ceil(MAX_DRAWN)
}

/// The note that not every particle is drawn.
pub(crate) fn thinning(story: &Story<'_>) -> Option<String> {
    let stride = stride(story);
    (stride > 1).then(|| format!("1 particle in {stride} is drawn; all of them are solved"))
}

/// Attaches the particles that are left, and where those of [`Story::cast`] were a tick before.
/// Returns how many are left.
pub(crate) fn frame(story: &Story<'_>) -> usize {
    let (tick, stride) = (story.moment().tick, stride(story));
    let before = |id| body(story, id, [tick.saturating_sub(1), tick], Role::Collides);
    let arrivals = story.cast().into_iter().take(MAX_ARRIVALS).filter_map(before);
    attach("arrivals", &arrivals.collect::<Vec<_>>());

    let closest = story.closest();
    let now = |id, role| body(story, id, [tick, tick + 1], role);
    let (mut bodies, mut left) = (Vec::new(), 0);
    for (id, _) in story.particles() {
        left += 1;
        if (id as usize).is_multiple_of(stride) && closest != Some((id, false)) {
            bodies.extend(now(id, story.removed_at(id).map_or(Role::Survives, |_| Role::Collides)));
        }
    }
    if let Some((id, is_ghost)) = closest {
        bodies.extend(now(id, if is_ghost { Role::Ghost } else { Role::Closest }));
    }
    attach("bodies", &bodies);
    left
}

/// Its places at two ticks, its id and its role.
fn body(story: &Story<'_>, id: u32, ticks: [Tick; 2], role: Role) -> Option<[f64; 8]> {
    let from = story.place(id, ticks[0])?;
    let (from, to) = (drawn(from), drawn(story.place(id, ticks[1]).unwrap_or(from)));
    Some([from[0], from[1], from[2], to[0], to[1], to[2], id.into(), f64::from(role as u8)])
}

pub(crate) fn drawn(place: [i128; 3]) -> [f64; 3] {
    // WebAssembly converts 64 bits in one instruction, and 128 by a library call.
    place.map(|axis| i64::try_from(axis).map_or_else(|_| axis as f64, |small| small as f64))
}
