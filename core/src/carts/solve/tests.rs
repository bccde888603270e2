use bytemuck::Zeroable;

use super::agenda::Agenda;
use super::mishap::Mishap;
use super::window::{self, Window};
use crate::carts::motion::Runner;
use crate::carts::{self, Method, Run, Track};
use crate::halt::Abort;
use crate::pace::Pace;
use crate::{Error, Fault, Host, Input, Part, Puzzle, Word};

fn read<'a>(text: &str, memory: &'a mut [Word]) -> (Track<'a>, &'a mut [Word]) {
    match crate::read(text.as_bytes(), memory) {
        Ok(Input { puzzle: Puzzle::Carts(track), spare, .. }) => (track, spare),
        _ => unreachable!("the text is a map"),
    }
}

/// Searches a window in what `window::scratch` asks for, less `short` words.
fn search_window(short: usize) -> Result<usize, Abort> {
    let mut memory = [0; 256];
    let (track, spare) = read("->--<-", &mut memory);
    let mut runners = [0, 1]
        .map(|id| track.carts().get(id).map_or(Runner::zeroed(), |&it| Runner::new(it, &track)));
    let mut slots = [Mishap::zeroed(); 4];
    let scratch = spare.get_mut(..window::scratch(2, 8) - short).unwrap_or_default();
    let window = Window { track: &track, tracer: None, base: 0, span: 8 };
    window.search(
        &mut runners,
        &mut Agenda::new(&mut slots),
        scratch,
        &mut Pace::new(&mut |_, _, _| false, "", 0),
    )
}

#[test]
fn a_window_fits_the_scratch_that_it_asks_for() {
    assert_eq!(search_window(0), Ok(2));
}

/// This is what an off-by-one in `window::scratch` would do.
#[test]
#[cfg_attr(debug_assertions, should_panic = "a case that cannot happen")]
fn a_window_with_one_word_too_few_fails_an_assertion_or_is_an_error() {
    assert_eq!(search_window(1), Err(Abort::Internal));
}

#[test]
#[expect(clippy::large_stack_arrays, reason = "the core has no heap")]
fn a_cart_that_leaves_the_map_derails_whatever_the_scratch_holds() -> Result<(), Error> {
    for (text, byte) in (0..=u8::MAX).flat_map(|byte| [("^\n|", byte), ("|\nv", byte)]) {
        let mut memory = [0; 8];
        let (track, _) = read(text, &mut memory);
        let mut scratch = [Word::from_ne_bytes([byte; 8]); carts::full_scratch_for(1, 1, 2)];
        let error = Run::new(track, Method::Windows, &mut scratch)?.next(&mut ()).err();
        let fault = error.map(|error| error.fault);
        assert!(matches!(fault, Some(Fault::Derailed { tick: 1, .. })), "{text:?}, {byte}");
    }
    Ok(())
}

/// Stops the work when it has been asked this many times.
struct Stopper(u32);

impl Host for Stopper {
    fn should_stop(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }
}

#[test]
fn a_host_that_stops_gets_an_error_and_never_an_answer() -> Result<(), Error> {
    let mut memory = [0; 2048];
    let (track, scratch) = read("/>\\/>\\/>\\\n\\-/\\-/\\-/", &mut memory);
    let stopped = Error::from(Fault::Stopped);
    for (method, asks) in [(Method::Windows, 1), (Method::Auto, 100), (Method::Laps, 1)] {
        let mut run = Run::new(track, method, scratch)?;
        assert_eq!(run.answer(Part::Two, &mut Stopper(asks)), Err(stopped));
        assert_eq!(run.next(&mut ()), Err(stopped));
        assert_eq!(carts::solve(track, method, scratch, &mut Stopper(asks)).err(), Some(stopped));
    }
    assert_eq!(carts::answers(track, scratch, &mut Stopper(1)), [Err(stopped); 2]);
    let mut outcome = carts::solve(track, Method::Auto, scratch, &mut ())?;
    assert_eq!(outcome.state(1000, &mut Stopper(1)).err(), Some(stopped));
    assert_eq!(outcome.state(600, &mut ())?.carts(), track.carts());
    Ok(())
}

#[test]
fn the_last_cart_is_the_same_after_the_run_has_gone_past_it() -> Result<(), Error> {
    let mut memory = [0; 2048];
    let (track, scratch) = read("/>-<->\\\n\\-----/", &mut memory);
    let [_, expected] = carts::answers(track, scratch, &mut ());
    let mut run = Run::new(track, Method::Auto, scratch)?;
    while run.next_until(10_000, &mut ())?.is_some() {}
    assert_eq!(run.answer(Part::Two, &mut ()), expected);
    Ok(())
}
