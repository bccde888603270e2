//! C's pointers as references, once they have passed the checks that can be made of them.
//!
//! The rest is the contract at the top of the header, which every function here relies on: a
//! pointer leads to as many values as the call says, and nothing else uses them meanwhile.

use core::ffi::c_char;
use core::fmt::{self, Display, Write};
use core::mem::MaybeUninit;
use core::ops::Range;
use core::slice;

use super::error::Failure;

/// The addresses of `count` values.
fn span<T>(start: *const T, count: usize) -> Result<Range<usize>, Failure> {
    let bytes = count.checked_mul(size_of::<T>()).filter(|&bytes| isize::try_from(bytes).is_ok());
    match bytes.and_then(|bytes| start.addr().checked_add(bytes)) {
        Some(end) if !start.is_null() && start.is_aligned() => Ok(start.addr()..end),
        _ => Err(Failure::BadArgument),
    }
}

pub(super) unsafe fn one<'a, T>(value: *const T) -> Result<&'a T, Failure> {
    // SAFETY: the check, and the contract.
    span(value, 1).map(|_| unsafe { &*value })
}

/// A place for a result, which may hold anything so far.
pub(super) unsafe fn out<'a, T>(value: *mut T) -> Result<&'a mut MaybeUninit<T>, Failure> {
    // SAFETY: the check, and the contract.
    span(value, 1).map(|_| unsafe { &mut *value.cast() })
}

pub(super) unsafe fn many<'a, T>(start: *const T, count: usize) -> Result<&'a [T], Failure> {
    if count == 0 {
        return Ok(&[]);
    }
    // SAFETY: the check, and the contract.
    span(start, count).map(|_| unsafe { slice::from_raw_parts(start, count) })
}

/// Values to write to, which must lie apart from each span of addresses in `inputs`.
pub(super) unsafe fn lent<'a, T>(
    start: *mut T,
    count: usize,
    inputs: &[Range<usize>],
) -> Result<&'a mut [T], Failure> {
    if count == 0 {
        return Ok(&mut []);
    }
    let span = span(start, count)?;
    if inputs.iter().any(|input| input.start < span.end && span.start < input.end) {
        return Err(Failure::BadArgument);
    }
    // SAFETY: the checks, and the contract.
    Ok(unsafe { slice::from_raw_parts_mut(start, count) })
}

pub(super) fn addresses<T>(values: &[T]) -> Range<usize> {
    let Range { start, end } = values.as_ptr_range();
    start.addr()..end.addr()
}

/// As `snprintf`: writes what fits and a NUL, and returns the length of the whole text.
pub(super) unsafe fn print(text: &dyn Display, buffer: *mut c_char, size: usize) -> usize {
    // SAFETY: the contract.
    let room = unsafe { lent(buffer.cast(), size, &[]) }.unwrap_or_default();
    let mut printer = Printer { room, length: 0 };
    // Neither the printer nor any message of the core can fail.
    let _ = write!(printer, "{text}");
    let end = printer.length.min(size.saturating_sub(1));
    if let Some(end) = printer.room.get_mut(end) {
        end.write(0);
    }
    printer.length
}

struct Printer<'a> {
    room: &'a mut [MaybeUninit<u8>],
    length: usize,
}

impl Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for (slot, byte) in self.room.iter_mut().skip(self.length).zip(text.bytes()) {
            slot.write(byte);
        }
        self.length = self.length.saturating_add(text.len());
        Ok(())
    }
}
