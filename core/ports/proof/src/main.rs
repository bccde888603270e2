//! A program that links only if no call into the core, or into the C library, can panic.
//!
//! Its panic handler calls a function that does not exist, so the linker fails unless the optimiser
//! has shown every panic to be unreachable. Every argument passes through `black_box`, so that
//! holds for all inputs. The program is never run.

#![no_std]
#![no_main]

#[path = "../../c/src/api/mod.rs"]
pub mod c;

use core::fmt::{self, Display, Write};
use core::hint::black_box;

use headon_core::{Error, MapReader, Puzzle, Reader, SwarmReader, carts, particles};
use heapless::VecView;

unsafe extern "C" {
    safe fn a_panic_is_reachable_in_headon_core() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    a_panic_is_reachable_in_headon_core()
}

/// A value about which the optimiser knows nothing.
fn any<T>() -> T {
    loop {
        if let Some(value) = black_box(None) {
            return value;
        }
    }
}

/// Output that may fail.
struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        any()
    }
}

fn show(value: &dyn Display) {
    let _ = black_box(write!(Sink, "{value}"));
}

fn keep<T>(value: T) {
    black_box(value);
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        readers();
        messages();
        answers(any());
        swarms();
        maps(any());
        histories();
        c_library();
    }
}

fn readers() {
    keep(headon_core::read(any(), any()));
    keep(Reader::new(any()));
    keep(any::<&mut Reader<'_>>().feed(any()));
    keep(any::<Reader<'_>>().finish());
    keep((headon_core::read_verbatim(any(), any()), any::<Reader<'_>>().verbatim()));
    // The C library has these readers on slices.
    keep(SwarmReader::<VecView<_>>::new(any()).verbatim());
    keep(MapReader::<VecView<_>>::new(any::<&mut VecView<_>>(), any()).verbatim());
    keep(any::<&mut SwarmReader<'_, VecView<_>>>().feed(any()));
    keep(any::<SwarmReader<'_, VecView<_>>>().finish());
    keep(any::<&mut MapReader<'_, VecView<_>>>().feed(any()));
    keep((any::<MapReader<'_, VecView<_>>>().finish(), headon_core::map_cells(any(), any())));
    headon_core::line_of(any(), any()).for_each(keep);
}

fn messages() {
    show(&any::<Error>());
    keep(any::<Error>().fault.help());
    show(&any::<headon_core::Note>());
    show(&any::<headon_core::Answer>());
    show(&any::<headon_core::Answer>().meaning(any()));
    show(&any::<carts::Crash>());
    show(&any::<carts::CrashKind>());
    show(&any::<carts::Derailment>());
    show(&any::<particles::State>());
    show(&any::<Puzzle<'_>>());
    show(&any::<Puzzle<'_>>().to_rust());
}

fn answers(puzzle: Puzzle<'_>) {
    keep((puzzle.least_scratch(), puzzle.full_scratch()));
    keep(puzzle.answer(any(), any(), any()));
    keep(puzzle.solve(any(), &mut ()));
}

fn swarms() {
    keep(particles::solve(any(), any(), any(), any()));
    keep(any::<particles::Search<'_>>().run(any(), any(), any()));
    keep(particles::Modulus::at_most(any()));
    particles::closest(any()).for_each(keep);
    keep(particles::first_meeting(any(), any()));
    let axis: particles::Quadratic = any();
    keep((axis.discriminant(), axis.fractions(), axis.roots()));
    let outcome: particles::Outcome<'_> = any();
    outcome.state(any()).into_iter().flatten().for_each(keep);
    outcome.collisions(any()).into_iter().flatten().for_each(keep);
    particles::generate(any()).for_each(keep);
    if let Ok(simulation) = particles::reference::Simulation::new(any(), any(), any()) {
        simulation.state().for_each(keep);
        keep(simulation.answers(any(), keep));
    }
}

fn maps(track: carts::Track<'_>) {
    keep(carts::Run::new(track, any(), any()));
    keep((carts::least_scratch_for(any()), carts::full_scratch_for(any(), any(), any())));
    let run: &mut carts::Run<'_> = any();
    keep((run.next(any()), run.next_until(any(), any()), run.answer(any(), any())));
    keep((carts::state(&track, any(), any(), any()), carts::lap(&track, any())));
    carts::moves(&track, any(), any(), any()).for_each(keep);
    track.exits(any()).for_each(keep);
    keep(carts::generate(any(), any()));
    if let Ok(simulation) = carts::reference::Simulation::new(track, any()) {
        keep(simulation.answer(any(), any(), keep));
    }
}

fn histories() {
    keep((carts::solve(any(), any(), any(), any()), carts::state_at(any(), any(), any(), any())));
    let outcome: &mut carts::Outcome<'_> = any();
    keep((outcome.answers(), outcome.crash(any()), outcome.crash_of(any())));
    keep((outcome.ending(), outcome.derailment(), carts::history_scratch(any())));
    outcome.crashes().for_each(keep);
    outcome.crashes().rev().for_each(keep);
    keep(outcome.state(any(), any()));
    keep(outcome.moves(any(), any()));

    let state: carts::State<'_> = any();
    keep((state.carts(), state.cart(any())));
    state.by_id().for_each(keep);
    show(&state.drawing());

    let moves: carts::Moves<'_> = any();
    keep((moves.len(), moves.get(any()), moves.crashes_after(any()), moves.derailment()));
    moves.iter().for_each(keep);
    moves.partway(any()).for_each(keep);
}

/// With its address taken, a function is linked whole. `run` checks that none is left out.
fn c_library() {
    keep([
        c::carts::headon_map_least_scratch as *const (),
        c::carts::headon_map_full_scratch as *const (),
        c::carts::headon_find_first_crash as *const (),
        c::carts::headon_find_last_cart as *const (),
        c::error::headon_error_text as *const (),
        c::error::headon_error_help as *const (),
        c::particles::headon_swarm_least_scratch as *const (),
        c::particles::headon_swarm_full_scratch as *const (),
        c::particles::headon_find_closest as *const (),
        c::particles::headon_count_survivors as *const (),
        c::particles::headon_first_meeting as *const (),
        c::reader::headon_swarm_open as *const (),
        c::reader::headon_swarm_feed as *const (),
        c::reader::headon_swarm_finish as *const (),
        c::reader::headon_map_open as *const (),
        c::reader::headon_map_feed as *const (),
        c::reader::headon_map_finish as *const (),
        c::reader::headon_note_text as *const (),
    ]);
}
