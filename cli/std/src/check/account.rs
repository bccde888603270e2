//! What happens in a small input, in plain words.

use std::fmt::{self, Write};

use headon_core::carts::Ending;
use headon_core::{Error, Part};

use crate::explain::carts::told;
use crate::explain::picture::{Panel, picture};
use crate::explain::race::Race;
use crate::mistakes::Truth;
use crate::mistakes::carts::Map;
use crate::mistakes::particles::Swarm;
use crate::prose::{block, paragraph};
use crate::reply::Reply;
use crate::why::facts;
use crate::words::{counted, joined, listed};

/// The most crashes or collisions that are told, and the most particles in one.
const MAX_TOLD: usize = 8;

/// The most crashes that are drawn.
const MAX_DRAWN: usize = 3;

/// The true run, as far as it bears on a part.
pub(super) struct Account {
    sentences: Vec<String>,
    pictures: Vec<String>,
}

impl Account {
    /// The bare events. That is enough beside a mistake, which shows its own moment.
    pub(super) fn brief(truth: &mut Truth<'_>, part: Part) -> Result<Self, Error> {
        Ok(Self { pictures: Vec::new(), ..Self::of(truth, part)? })
    }

    /// All that may help to find a bug that is not known, and what is known of the answer it `gave`.
    pub(super) fn full(
        truth: &mut Truth<'_>,
        part: Part,
        gave: Option<Reply>,
    ) -> Result<Self, Error> {
        let mut account = Self::of(truth, part)?;
        let Some(gave) = gave else { return Ok(account) };
        account.sentences.extend(facts(truth, part, gave, &mut ())?);
        if let (Truth::Particles(swarm), Part::One) = (truth, part)
            && let Some(id) = gave.id(swarm.particles.len())
        {
            account.pictures.push(Race::new(swarm.particles, [swarm.closest(), id]).table);
        }
        Ok(account)
    }

    fn of(truth: &mut Truth<'_>, part: Part) -> Result<Self, Error> {
        match truth {
            Truth::Particles(swarm) => Ok(Self::of_swarm(swarm, part)),
            Truth::Carts(map) => Self::of_map(map),
        }
    }

    fn of_swarm(swarm: &Swarm<'_>, part: Part) -> Self {
        let mut sentences = Vec::new();
        if part == Part::One {
            sentences.push(format!("Particle {} stays closest in the long run.", swarm.closest()));
        } else {
            sentences.extend(swarm.collisions.iter().take(MAX_TOLD).map(|pile| {
                let at = swarm.particles[pile.ids[0] as usize].at(pile.tick).unwrap_or_default().p;
                let ids = listed(pile.ids.iter(), MAX_TOLD);
                format!("Tick {}: particles {ids} collide at {}.", pile.tick, joined(&at, ","))
            }));
            sentences.extend(untold(swarm.collisions.len()));
            let left = counted(swarm.survivors(), "particle");
            let other = if swarm.collisions.is_empty() { "" } else { " other" };
            sentences.push(format!("No{other} collision ever comes, which leaves {left}."));
        }
        Self { sentences, pictures: Vec::new() }
    }

    fn of_map(map: &mut Map<'_>) -> Result<Self, Error> {
        let (track, mut sentences, mut pictures) = (map.history.track(), Vec::new(), Vec::new());
        let crashes: Vec<_> = map.history.crashes().collect();
        for crash in crashes.iter().take(MAX_TOLD) {
            sentences.push(format!("Tick {}: {}.", crash.tick, told(crash)));
            let moves = map.history.moves(crash.tick, &mut ())?;
            let later = moves.iter().skip_while(|step| step.crash != Some(*crash)).skip(1);
            for step in later.filter(|step| step.cart.at == crash.at && step.crash.is_none()) {
                let id = step.cart.id;
                sentences
                    .push(format!("Later in that tick, cart {id} enters the same cell, unharmed."));
            }
            if crashes.len() <= MAX_DRAWN {
                let carts = |made| moves.partway(made).map(|it| it.cart);
                let panels = [
                    Panel::after(crash.tick - 1, [], carts(0)),
                    Panel::after(crash.tick, [crash.at], carts(moves.len())),
                ];
                pictures.push(picture(track, crash.at, &panels));
            }
        }
        sentences.extend(untold(crashes.len()));
        if let Ending::LastCart { id, at, tick } = map.history.ending() {
            sentences.push(format!("Cart {id} is the last, and ends tick {tick} at {at}."));
        }
        Ok(Self { sentences, pictures })
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> fmt::Result {
        writeln!(out, "\nWhat happens in it:")?;
        self.sentences.iter().try_for_each(|sentence| paragraph(out, "  ", sentence))?;
        self.pictures.iter().try_for_each(|picture| block(out, "    ", picture))
    }
}

fn untold(count: usize) -> Option<String> {
    (count > MAX_TOLD).then(|| format!("{} more follow.", count - MAX_TOLD))
}
