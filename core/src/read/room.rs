//! Where a reader of one puzzle keeps it.

use bytemuck::Zeroable;
use heapless::LenType;
use heapless::vec::{VecInner, VecStorage};

/// Storage that the caller owns: a `heapless::Vec`, or a slice whose size only run time tells.
pub trait Room<T> {
    /// The items, after making their number `length` if it can change, or as near as will fit.
    #[doc(hidden)]
    fn resized(&mut self, length: usize) -> &mut [T];
}

impl<T> Room<T> for [T] {
    fn resized(&mut self, _: usize) -> &mut [T] {
        self
    }
}

impl<T: Zeroable, L: LenType, S: VecStorage<T> + ?Sized> Room<T> for VecInner<T, L, S> {
    fn resized(&mut self, length: usize) -> &mut [T] {
        self.truncate(length);
        while self.len() < length && self.push(T::zeroed()).is_ok() {}
        self
    }
}
