//! Two particles: which stays closer in part 1, and why they meet in part 2, or never do.

use std::fmt::{self, Write};

use headon_core::particles::{
    self, Collision, Method, Particle, Quadratic, Roots, closest, first_meeting,
};
use headon_core::{Error, Host, Tick, Word};

use super::race::Race;
use crate::prose::{block, paragraph};
use crate::words::{joined, listed};

/// The most ids that a sentence lists.
const MAX_LISTED: usize = 12;

pub(super) fn explain(
    swarm: &[Particle],
    ids: [u32; 2],
    scratch: &mut [Word],
    host: &mut dyn Host,
) -> Result<String, Error> {
    let mut room = vec![0; swarm.len()];
    let mut fates = [None; 2];
    for collision in particles::solve(swarm, Method::Auto, scratch, host)?.collisions(&mut room)? {
        for (fate, id) in fates.iter_mut().zip(ids) {
            *fate = fate.or(collision.ids.binary_search(&id).is_ok().then_some(collision));
        }
    }
    let text = fmt::from_fn(|out| {
        for id in ids {
            writeln!(out, "Particle {id}: {}", swarm[id as usize])?;
        }
        part_one(swarm, ids, out)?;
        let meeting = part_two(swarm, ids, out)?;
        in_the_swarm(ids, fates, meeting, out)
    });
    Ok(text.to_string())
}

fn part_one(swarm: &[Particle], ids: [u32; 2], out: &mut dyn Write) -> fmt::Result {
    let Race { story, table, .. } = Race::new(swarm, ids.map(|id| id as usize));
    writeln!(out, "\nPart 1, in which nothing collides")?;
    let answer = closest(swarm).next().unwrap_or_default();
    paragraph(out, "", &format!("{story} Of the whole swarm, particle {answer} stays closest."))?;
    block(out, "   ", &table)
}

/// Writes the working, and returns the tick at which their paths first meet.
fn part_two(
    swarm: &[Particle],
    ids @ [i, j]: [u32; 2],
    out: &mut dyn Write,
) -> Result<Option<Tick>, fmt::Error> {
    let [first, second] = ids.map(|id| &swarm[id as usize]);
    writeln!(out, "\nPart 2, with collisions")?;
    let method = format!(
        "After t ticks a particle is at p + v·t + a·t(t+1)/2. Take {j} from {i}, and double it to \
         clear the fraction. They agree on an axis when Δa·t² + (2Δv + Δa)·t + 2Δp = 0."
    );
    paragraph(out, "", &method)?;
    for (name, axis) in ['x', 'y', 'z'].into_iter().zip(Quadratic::between(first, second)) {
        working(name, &axis, out)?;
    }

    let meeting = first_meeting(first, second);
    match meeting.and_then(|tick| Some((tick, first.at(tick)?.p))) {
        Some((tick, at)) => {
            let at = joined(&at, ",");
            writeln!(
                out,
                "\nAll three axes first agree at tick {tick}: their paths meet at {at}."
            )?;
        }
        None => writeln!(out, "\nNo tick suits all three axes, so they never meet.")?,
    }
    Ok(meeting)
}

fn working(name: char, axis: &Quadratic, out: &mut dyn Write) -> fmt::Result {
    let ([p, v, a], coefficients) = (axis.differences(), axis.coefficients());
    writeln!(out, "\n{name}: Δp = {p}, Δv = {v}, Δa = {a}, so {} = 0", polynomial(coefficients))?;
    let discriminant = axis.discriminant();
    let opening = format!("The discriminant, b² - 4ac, is {discriminant}");
    let roots = match (coefficients, discriminant, axis.fractions()) {
        ([0, 0, 0], ..) => "That holds whatever t is".into(),
        ([0, 0, _], ..) => "The gap never changes".into(),
        ([0, ..], _, Some(([root, _], denominator))) => {
            format!("That is linear: t = {}", fraction(root, denominator))
        }
        (_, ..0, _) => format!("{opening}. It is negative: the gap never closes"),
        (.., None) => format!("{opening}. It is no square: the roots are irrational"),
        (_, 0, Some(([root, _], denominator))) => {
            format!("{opening}: a double root, t = {}", fraction(root, denominator))
        }
        (.., Some((roots, denominator))) => {
            let [early, late] = roots.map(|root| fraction(root, denominator));
            format!("{opening} = {}².\n   So t = {early} or t = {late}", (roots[1] - roots[0]) / 2)
        }
    };
    writeln!(out, "   {roots}.")?;
    match axis.roots() {
        Roots::Always => writeln!(out, "   {name} agrees at every tick."),
        Roots::At(ticks) if ticks.is_empty() => writeln!(out, "   {name} agrees at no tick."),
        Roots::At(ticks) => {
            writeln!(out, "   {name} agrees at tick {}.", joined(&ticks, " and at tick "))
        }
    }
}

fn polynomial(coefficients: [i64; 3]) -> String {
    let mut text = String::new();
    for (coefficient, power) in
        coefficients.into_iter().zip(["t²", "t", ""]).filter(|&(it, _)| it != 0)
    {
        text += match (text.is_empty(), coefficient < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if coefficient.abs() != 1 || power.is_empty() {
            let _ = write!(text, "{}", coefficient.abs());
        }
        text += power;
    }
    if text.is_empty() { "0".into() } else { text }
}

/// A root, and why it is no tick if it is not.
fn fraction(numerator: i64, denominator: i64) -> String {
    match (numerator % denominator == 0, numerator < 0) {
        (true, false) => format!("{}", numerator / denominator),
        (true, true) => format!("{} (before the start)", numerator / denominator),
        (false, true) => format!("{numerator}/{denominator} (before the start)"),
        (false, false) => format!("{numerator}/{denominator} (between ticks)"),
    }
}

fn in_the_swarm(
    ids: [u32; 2],
    fates: [Option<Collision<'_>>; 2],
    meeting: Option<Tick>,
    out: &mut dyn Write,
) -> fmt::Result {
    if let [Some(collision), Some(other)] = fates
        && collision == other
    {
        let others = others(&collision, &ids).map(|others| format!(", together with {others}"));
        return writeln!(
            out,
            "Nothing removes either one first, so they collide there{}.",
            others.unwrap_or_default()
        );
    }
    if meeting.is_some() {
        writeln!(out, "But they do not collide, because one is gone by then.")?;
    }
    for (id, fate) in ids.into_iter().zip(fates) {
        match fate {
            Some(collision) => {
                let (others, at) =
                    (others(&collision, &[id]).unwrap_or_default(), joined(&collision.at, ","));
                let fate = format!("removed at tick {}, at {at}, with {others}", collision.tick);
                paragraph(out, "", &format!("In part 2, particle {id} is {fate}."))?;
            }
            None => writeln!(out, "Particle {id} is never removed.")?,
        }
    }
    Ok(())
}

/// The rest of a collision, if there is any.
fn others(collision: &Collision<'_>, known: &[u32]) -> Option<String> {
    let others = collision.ids.iter().copied().filter(|id| !known.contains(id));
    (collision.ids.len() > known.len()).then(|| listed(others, MAX_LISTED))
}
