use std::collections::BTreeSet;

use headon_core::particles::{
    MAX_PARTICLES, Method, Modulus, Particle, Recipe, full_scratch, generate, least_scratch, solve,
};
use headon_core::{Fault, Host};
use headon_fuzz::particles::few::Few;
use headon_fuzz::particles::reach::Tally;
use headon_fuzz::particles::shapes::{Family, Shapes, Space};
use headon_fuzz::particles::{solver, swarm};
use headon_fuzz::{Dice, Plan};

use crate::{cases, seeds, share};

#[test]
fn a_few_agree_with_every_oracle_and_reach_every_hard_case() {
    let mut tally = Tally::default();
    cases::<Few>(4000, |swarm, setup| tally.add(swarm, &solver::check(swarm, setup)));
    assert!(tally.is_thorough(), "too few hard cases were {tally}");
}

#[test]
fn any_shape_agrees_with_all_pairs() {
    cases::<Shapes>(700, |swarm, setup| swarm::check(swarm, setup));
    seeds(1, |dice| swarm::check(&[], &dice.any()));
}

/// A swarm of the given size.
fn build(plan: &Shapes, count: usize, dice: &mut Dice) -> Vec<Particle> {
    let members: Vec<_> = (0..count).map(|_| dice.any()).collect();
    plan.build(&members, &dice.any())
}

#[test]
fn ends_of_the_range_agree_with_every_oracle() {
    let ends = [[i32::MAX, i32::MIN], [0, i32::MIN], [1, -1], [1, 0]];
    let ends: Vec<_> =
        ends.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).chain([[0; 2]]).collect();
    let dice = &mut Dice::seeded(0);
    for choice in 0..ends.len().pow(3) {
        let numbers = [0, 1, 2].map(|digit| ends[choice / ends.len().pow(digit) % ends.len()]);
        let pair = [0, 1].map(|which| {
            let [p, v, a] = numbers.map(|number| [number[which], 0, 0]);
            Particle { p, v, a }
        });
        solver::check(&pair, &dice.any());
    }
}

#[test]
fn every_size_of_scratch_agrees_with_all_pairs() {
    seeds(4, |dice| {
        let swarm = build(&dice.any(), 110, dice);
        let methods = [Method::Auto, Method::Sieve(Modulus::at_most(5)), Method::Pairs];
        let sizes = least_scratch(swarm.len())..=full_scratch(swarm.len());
        let runs = methods.into_iter().cycle().zip(sizes);
        swarm::check_each(&swarm, runs.map(|(method, words)| (method, words, dice.any())));
    });
}

#[test]
fn moduli_are_the_odd_primes() {
    let is_prime = |m: &u8| (2..*m).all(|divisor| !m.is_multiple_of(divisor));
    for bound in 0..=u8::MAX {
        assert_eq!(Modulus::at_most(bound).get(), (3..=bound).rfind(is_prime).unwrap_or(3));
    }
}

#[test]
fn only_a_swarm_past_the_limit_is_too_many() {
    let swarm = vec![Particle::default(); MAX_PARTICLES + 1];
    let refusal = |swarm| solve(swarm, Method::Auto, &mut [], &mut ()).err().map(|it| it.fault);
    assert_eq!(refusal(&swarm), Some(Fault::TooManyParticles));
    assert_eq!(refusal(&swarm[1..]), Some(Fault::Memory(least_scratch(MAX_PARTICLES))));
}

#[test]
fn places_end_with_the_last_48_bit_tick() {
    let particle = Particle::default();
    assert_eq!([(1 << 48) - 1, 1 << 48].map(|tick| particle.at(tick).is_some()), [true, false]);
}

/// A sieve that spreads nothing is still exact, so only its work can show it.
#[test]
fn swarms_like_the_puzzle_are_only_sieved() {
    struct Stages(BTreeSet<&'static str>);
    impl Host for Stages {
        fn progress(&mut self, stage: &'static str, _: u64, _: u64) {
            self.0.insert(stage);
        }
    }
    let swarm: Vec<_> = generate(Recipe::PUZZLE).collect();
    let mut stages = Stages(BTreeSet::new());
    solve(&swarm, Method::Auto, &mut vec![0; full_scratch(swarm.len())], &mut stages).unwrap();
    assert_eq!(stages.0, ["sieving"].into());
}

/// Only thousands of particles make `Auto` try its largest moduli.
#[test]
fn thousands_agree_with_all_pairs_in_every_family_and_space() {
    let (dice, count) = (&mut Dice::seeded(0), 2100);
    let (least, full) = (least_scratch(count), full_scratch(count));
    let kinds = Space::ALL.into_iter().flat_map(|space| Family::ALL.map(|family| (family, space)));
    for (family, space) in kinds.clone().take(share(kinds.count() as u64) as usize) {
        let mut plan: Shapes = dice.any();
        (plan.groups[0].family, plan.shares, plan.space) = (family, [0, 0], space);
        let swarm = build(&plan, count, dice);
        let runs = [(Method::Auto, full), (Method::Auto, least.midpoint(full))];
        let sieve = matches!(space, Space::Open).then_some(Method::Sieve(Modulus::at_most(19)));
        let runs = runs.into_iter().chain(sieve.map(|it| (it, full)));
        swarm::check_each(&swarm, runs.map(|(method, words)| (method, words, dice.any())));
    }
}
