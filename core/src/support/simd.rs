//! Which vector instructions to use.

use fearless_simd::Level;

/// The best that the CPU has, or without `std` the best that the target guarantees.
#[inline]
pub(crate) fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// Whether the target has vector instructions. It is known at compile time.
/// `--cfg headon_scalar` denies them, so that a PC can test the paths that small CPUs take.
#[inline(always)]
pub(crate) const fn has_vectors() -> bool {
    cfg!(all(
        not(headon_scalar),
        any(
            target_feature = "sse2",
            all(target_arch = "aarch64", target_feature = "neon"),
            target_feature = "simd128"
        )
    ))
}

/// Runs a block compiled for the CPU's vector instructions, so that its loops can use them.
/// Functions that it calls gain from that only if they are `#[inline(always)]`.
macro_rules! vectorized {
    ($body:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), _ => $body)
    };
}
pub(crate) use vectorized;

/// A mask of the lowest `count` bits, for `count` from 0 to 64.
#[inline(always)]
pub(crate) fn low_bits(count: u32) -> u64 {
    !u64::MAX.unbounded_shl(count)
}

/// The places of a mask's set bits, ascending.
#[inline(always)]
pub(crate) fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask.wrapping_sub(1);
        Some(place)
    })
}
