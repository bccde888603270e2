//! The swarms that would make a naive sieve slow: their answers, their growth, and their hosts.

use headon_core::particles::{self, Meeting, Method, Modulus, Particle, Search};
use headon_core::{Fault, Host, Word};
use headon_fuzz::particles::hard::Family;
use headon_fuzz::particles::swarm;
use headon_fuzz::{Dice, Meter};

fn solve(swarm: &[Particle], words: usize, host: &mut dyn Host) -> Result<(), Fault> {
    let mut scratch = vec![0; words];
    particles::solve(swarm, Method::Auto, &mut scratch, host).map(drop).map_err(|it| it.fault)
}

/// The calls that a family takes, or `limit` if it would take more.
fn work(family: Family, count: usize, limit: u64) -> u64 {
    let mut meter = Meter { calls: 0, limit };
    let end = solve(&family.swarm(count, 0), particles::full_scratch(count), &mut meter);
    assert_eq!(end.err(), (meter.calls >= limit).then_some(Fault::Stopped));
    meter.calls
}

#[test]
fn every_family_agrees_with_all_pairs() {
    let dice = &mut Dice::seeded(0);
    for (family, count) in Family::ALL.into_iter().flat_map(|it| [(it, 150), (it, 500)]) {
        let (least, full) = (particles::least_scratch(count), particles::full_scratch(count));
        let split = Method::Split(Modulus::at_most(3));
        let runs = [(Method::Auto, full), (split, full), (Method::Auto, least + 2 * count)];
        let runs = runs.map(|(method, words)| (method, words, dice.any()));
        swarm::check_each(&family.swarm(count, 1), runs);
    }
}

fn sieved_families() -> impl Iterator<Item = Family> {
    Family::ALL.into_iter().filter(|it| !it.is_quadratic())
}

/// For ten times the particles, n^1.5 is 32 times the work, and all pairs are 100 times.
#[test]
#[cfg_attr(headon_scalar, ignore = "a microcontroller's build is not made for large swarms")]
fn no_other_family_grows_like_all_pairs() {
    const COUNT: usize = 1600;
    // A small pile has so few strays that it skips its sieve. That must not count against it.
    let floor = 8 * work(Family::Random, COUNT, u64::MAX);
    for family in sieved_families() {
        let limit = 32 * work(family, COUNT, u64::MAX).max(floor);
        assert!(work(family, 10 * COUNT, limit) < limit, "{family:?}");
    }
}

#[test]
#[cfg_attr(headon_scalar, ignore = "a microcontroller's build is not made for large swarms")]
fn no_other_family_costs_many_times_a_random_swarm() {
    const COUNT: usize = 40_000;
    let random = work(Family::Random, COUNT, u64::MAX);
    for family in sieved_families() {
        let times = match family {
            // Each particle meets twenty others.
            Family::Jousts => 32,
            // These fill a few large buckets at every residue.
            Family::Copies | Family::Procession => 16,
            _ => 8,
        };
        assert!(work(family, COUNT, times * random) < times * random, "{family:?}");
    }
}

/// A solve counts as 32 steps, so these fail if more than a few of their pairs are solved.
#[test]
#[cfg_attr(headon_scalar, ignore = "a microcontroller's build is not made for large swarms")]
fn swarms_on_a_line_take_a_few_steps_a_pair() {
    const STEPS_A_CALL: usize = 2048;
    for (family, steps) in [(Family::Line, 4), (Family::Trains, 150)] {
        for count in [300, 3000] {
            let limit = (count * count / 2 * steps / STEPS_A_CALL) as u64;
            assert!(work(family, count, limit) < limit, "{count} of {family:?}");
        }
    }
}

/// On this lattice, a sieve by 251 leaves the whole swarm in one crowd at every residue.
#[test]
#[cfg_attr(headon_scalar, ignore = "a microcontroller's build has no sieve")]
fn a_sieve_that_spreads_nothing_gives_way_to_all_pairs() {
    let on_lattice =
        |Particle { p, v, a }| Particle { p: p.map(|p| p * 251), v: v.map(|v| v * 251), a };
    let swarm: Vec<_> = Family::Trains.swarm(200, 0).into_iter().map(on_lattice).collect();
    let (sieve, words) = (Method::Sieve(Modulus::at_most(251)), particles::full_scratch(200));
    swarm::check_each(&swarm, [(sieve, words, Dice::seeded(0).any())]);
    let [sieved, paired] = [sieve, Method::Pairs].map(|method| {
        let mut meter = Meter { calls: 0, limit: u64::MAX };
        particles::solve(&swarm, method, &mut vec![0; words], &mut meter).unwrap();
        meter.calls
    });
    assert!(sieved < 8 * paired, "{sieved} calls against {paired}");
}

#[test]
fn a_host_can_stop_at_any_call() {
    for family in [Family::Random, Family::Knocked, Family::Chain, Family::Line] {
        let swarm = family.swarm(200, 0);
        for words in [particles::least_scratch(200), particles::full_scratch(200)] {
            let mut whole = Meter { calls: 0, limit: u64::MAX };
            assert_eq!(solve(&swarm, words, &mut whole), Ok(()));
            for limit in (1..=whole.calls).rev().step_by(whole.calls as usize / 20 + 1) {
                let mut meter = Meter { calls: 0, limit };
                assert_eq!(solve(&swarm, words, &mut meter), Err(Fault::Stopped), "{family:?}");
                assert_eq!(meter.calls, limit, "it went on after it was stopped");
            }
        }
    }
}

#[test]
fn a_host_that_gives_up_gets_an_error() {
    struct Quitter;
    impl Host for Quitter {
        fn share(
            &mut self,
            _: &Search<'_>,
            _: &mut [Word],
            _: &mut (dyn FnMut(&[Meeting]) + Send),
        ) -> bool {
            false
        }
    }
    let swarm = Family::PileUp.swarm(100, 0);
    assert_eq!(solve(&swarm, particles::full_scratch(100), &mut Quitter), Err(Fault::Stopped));
}

#[test]
fn collisions_ask_for_a_number_of_ids_that_is_enough() {
    let swarm = [Particle::default(); 7];
    let mut scratch = vec![0; particles::least_scratch(swarm.len())];
    let outcome = particles::solve(&swarm, Method::Auto, &mut scratch, &mut ()).unwrap();
    let Some(Fault::Memory(count)) = outcome.collisions(&mut []).err().map(|it| it.fault) else {
        panic!("no ids were enough")
    };
    assert_eq!(outcome.collisions(&mut vec![0; count]).map(Iterator::count), Ok(1));
}
