#![no_std]
#![no_main]
use headon_core::{SwarmReader, Tick, Word, particles};
use heapless::Vec;
use semihosting::{io::Read, io::stdin, println, process::exit};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut SWARM: Vec<particles::Particle, 1000> = Vec::new();
    static mut SCRATCH: [Word; particles::least_scratch(1000) + 500] = [0; _];
    let (mut reader, mut chunk, mut ids) = (SwarmReader::new(SWARM), [0; 64], [0; 1000]);
    while let length @ 1.. = stdin().unwrap().read(&mut chunk).unwrap() {
        reader.feed(&chunk[..length]).unwrap();
    }
    let (swarm, notes) = reader.finish().unwrap();
    let outcome = particles::solve(swarm, particles::Method::Auto, SCRATCH, &mut ()).unwrap();
    let ticks: Vec<Tick, 500> = outcome.collisions(&mut ids).unwrap().map(|it| it.tick).collect();
    notes.iter().for_each(|note| println!("note: {note}"));
    println!("{} left, after {} collisions at {ticks:?}", outcome.answer(), ticks.len());
    exit(0)
}
