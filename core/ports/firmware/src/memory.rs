//! The linker's memory map: what is free to lend, and what was used.
//!
//! From the bottom, RAM holds the stack, the statics, and the words that the core is lent.

#![expect(unsafe_code, reason = "memory that only the linker script describes")]

use headon_core::Word;

unsafe extern "C" {
    static mut _stack_end: u32;
    static mut _stack_start: u32;
    static mut __sheap: u8;
    static mut _ram_end: u8;
    static _image_start: u8;
    static _image_end: u8;
}

/// What a word of the stack holds until it is first used.
const PAINT: u32 = 0x5afe_57ac;

/// Paints the stack below the caller's frame, and returns the RAM that is left to lend.
///
/// # Safety
/// Call it once, before any interrupt is enabled.
#[inline(never)]
pub(crate) unsafe fn claim() -> &'static mut [Word] {
    let mut word = stack_bottom();
    while word.addr() < crate::cpu::stack_pointer() {
        // SAFETY: the word is in the stack and below every frame, this one included.
        unsafe { word.write_volatile(PAINT) };
        word = word.wrapping_add(1);
    }

    let start = (&raw mut __sheap).addr().next_multiple_of(size_of::<Word>());
    let words = (&raw mut _ram_end).addr().saturating_sub(start) / size_of::<Word>();
    let start = core::ptr::with_exposed_provenance_mut(start);
    // SAFETY: the words are aligned RAM above the last static, any bits are a valid `Word`, and the
    // caller takes them only once.
    unsafe { core::slice::from_raw_parts_mut(start, words) }
}

/// The lowest word of the stack, and of RAM.
pub(crate) fn stack_bottom() -> *mut u32 {
    core::ptr::with_exposed_provenance_mut((&raw mut _stack_end).addr())
}

/// The peak of the stack so far, in bytes.
pub(crate) fn stack_used() -> usize {
    let (mut word, top) = (stack_bottom(), &raw mut _stack_start);
    // SAFETY: the word is in the stack.
    while word < top && unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    top.addr() - word.addr()
}

/// Whether the stack has reached its last word, and so may have run past it.
pub(crate) fn stack_is_spent() -> bool {
    // SAFETY: the word is in the stack.
    unsafe { stack_bottom().read_volatile() != PAINT }
}

/// The statics, the lent words and the peak of the stack, in bytes.
pub(crate) fn ram_used() -> usize {
    (&raw mut _ram_end).addr() - (&raw mut _stack_start).addr() + stack_used()
}

/// Everything in flash, in bytes.
pub(crate) fn image_size() -> usize {
    (&raw const _image_end).addr() - (&raw const _image_start).addr()
}
