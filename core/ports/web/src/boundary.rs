//! All that crosses to the JavaScript of `page/worker.js`, and the memory that the browser lends.

#![expect(unsafe_code, reason = "this is the foreign boundary")]

use core::arch::wasm32;
use core::mem::MaybeUninit;
use core::{ptr, slice};

use headon_core::{Host, Tick};

use crate::Scene;
use crate::input::Refusal;

const PAGE_BYTES: usize = 1 << 16;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Writes the input, whose length `solve` was given.
    fn input(to: *mut u8);
    /// Adds bytes to the reply's field of that name.
    safe fn append(kind: u32, name: *const u8, name_len: usize, bytes: *const u8, len: usize);
    safe fn progress(stage: *const u8, stage_len: usize, share: f64);
}

/// Solves an input of `len` bytes. Returns what `frame` takes, or null if the input is refused.
#[unsafe(no_mangle)]
extern "C" fn solve(len: usize) -> Option<&'static mut Scene> {
    let text = filled(len, 0).inspect_err(|refusal| refusal.report(&[])).ok()?;
    // SAFETY: the worker writes `len` bytes, and `text` has that many.
    unsafe { input(text.as_mut_ptr()) };
    let kept = Scene::solve(text).and_then(|scene| Ok(fresh(1)?[0].write(scene)));
    kept.inspect_err(|refusal| refusal.report(text)).ok()
}

#[unsafe(no_mangle)]
extern "C" fn frame(scene: &mut Scene, tick: Tick, moved: usize) {
    scene.frame(tick, moved);
}

pub(crate) fn send(kind: u32, name: &str, bytes: &[u8]) {
    append(kind, name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

/// The page's progress bar.
pub(crate) struct Progress;

impl Host for Progress {
    fn progress(&mut self, stage: &'static str, done: u64, total: u64) {
        progress(stage.as_ptr(), stage.len(), done as f64 / total.max(1) as f64);
    }
}

/// `count` copies of `value`, which last as long as the instance.
pub(crate) fn filled<T: Copy>(count: usize, value: T) -> Result<&'static mut [T], Refusal> {
    let slots = fresh(count)?;
    slots.fill(MaybeUninit::new(value));
    // SAFETY: every slot has just been written.
    Ok(unsafe { slots.assume_init_mut() })
}

fn fresh<T>(count: usize) -> Result<&'static mut [MaybeUninit<T>], Refusal> {
    let bytes = core::alloc::Layout::array::<T>(count).map_err(|_| Refusal::Memory)?.size();
    let first_page = wasm32::memory_grow::<0>(bytes.div_ceil(PAGE_BYTES));
    // A failure is `usize::MAX`, which overflows here.
    let start = first_page.checked_mul(PAGE_BYTES).ok_or(Refusal::Memory)?;
    // SAFETY: the pages are new, so nothing else refers to them, and memory never shrinks. They lie
    // above the stack, are aligned for any type, and hold `bytes`, which fits an `isize`.
    Ok(unsafe { slice::from_raw_parts_mut(ptr::with_exposed_provenance_mut(start), count) })
}

/// The trap reaches the page as an error of the worker.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    wasm32::unreachable()
}
