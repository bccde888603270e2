//! Arithmetic that rests on a bound which the compiler cannot see.
//!
//! Debug and fuzz builds assert the bound. Release builds get the bare instruction, so no panic is
//! left for the link proof to find. `wrapping_*` and `saturating_*` are for what does so on purpose.

/// `+`, `-` and `*` on numbers that are known not to overflow, and shifts by less than their width.
pub(crate) trait Bounded: Sized {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn shifted_up(self, bits: u32) -> Self;
    fn shifted_down(self, bits: u32) -> Self;
}

macro_rules! operation {
    ($name:ident, $other:ty, $overflowing:ident) => {
        #[inline(always)]
        #[cfg_attr(debug_assertions, track_caller)]
        fn $name(self, other: $other) -> Self {
            let (result, overflows) = self.$overflowing(other);
            debug_assert!(!overflows, "a bound is broken: {self} {} {other}", stringify!($name));
            result
        }
    };
}

macro_rules! bounded {
    ($($number:ty),*) => {$(
        impl Bounded for $number {
            operation!(plus, Self, overflowing_add);
            operation!(minus, Self, overflowing_sub);
            operation!(times, Self, overflowing_mul);
            operation!(shifted_up, u32, overflowing_shl);
            operation!(shifted_down, u32, overflowing_shr);
        }
    )*};
}

bounded!(u8, u16, u32, u64, usize, i32, i64, i128);
