//! The parser's fast path, which knows no grammar.
//!
//! A line's *skeleton* is its text with each number cut down to one `0`, and without padding. The
//! grammar cares about neither, so a line with the skeleton of an accepted one is a particle too.
//! Vector instructions compare the skeleton and convert all the numbers, 64 bytes at a time.
//! Anything else, a number out of range included, is left to the grammar.

use fearless_simd::prelude::*;
use fearless_simd::{i8x64, i16x32, i32x16, mask8x64, u8x64, u16x32};

use crate::particles::Particle;
use crate::simd::low_bits;

const WINDOW: usize = 64;

pub(super) struct Template {
    /// The skeleton, and room to load a whole window from any place in it.
    skeleton: [u8; 3 * WINDOW],
    /// Whether its line looked padded. Other lines need not pay for the search for padding.
    is_padded: bool,
}

/// A window of text, up to the end of its line or of its last whole number.
struct Piece<S: Simd> {
    skeleton: u8x64<S>,
    skeleton_length: u32,
    numbers: i32x16<S>,
    count: u32,
    length: usize,
    ends_line: bool,
}

impl Template {
    /// The shape of the first `length` bytes of `text`, which the grammar has read as `sample`.
    #[inline(always)]
    pub(super) fn learn<S: Simd>(
        simd: S,
        text: &[u8],
        length: usize,
        sample: &Particle,
    ) -> Option<Self> {
        let line = text.get(..length)?;
        let is_padded = line.array_windows().any(|pair| matches!(pair, [b' ' | b'<', b' ']));
        let mut skeleton = [0; 3 * WINDOW];
        let mut rest = text;
        let mut particle = Particle::default();
        read_line(
            simd,
            is_padded,
            &mut rest,
            &mut particle,
            #[inline(always)]
            |at, piece| {
                piece.skeleton.store_array(skeleton.get_mut(at..)?.first_chunk_mut()?);
                Some(())
            },
        )?;
        // A sign that is not ASCII, which starts with this byte, would pass for part of the skeleton.
        let is_plain = !line.contains(&0xe2) && text.len().wrapping_sub(rest.len()) == length;
        (is_plain && particle == *sample).then_some(Self { skeleton, is_padded })
    }

    /// Takes lines of this shape off `text`, into `room`. Returns how many.
    #[inline(always)]
    pub(super) fn read<S: Simd>(&self, simd: S, text: &mut &[u8], room: &mut [Particle]) -> usize {
        let mut rest = *text;
        let mut count = 0_usize;
        for particle in room {
            let read = read_line(
                simd,
                self.is_padded,
                &mut rest,
                particle,
                #[inline(always)]
                |at, piece| {
                    let wanted =
                        u8x64::load_array_ref(simd, self.skeleton.get(at..)?.first_chunk()?);
                    let differs = piece.skeleton.simd_ne(wanted).to_bitmask();
                    (differs.trailing_zeros() >= piece.skeleton_length).then_some(())
                },
            );
            if read.is_none() {
                break;
            }
            count = count.wrapping_add(1);
        }
        *text = rest;
        count
    }
}

/// Takes a line of nine numbers off `text`, if `approve` passes each piece of its skeleton.
#[inline(always)]
fn read_line<S: Simd>(
    simd: S,
    is_padded: bool,
    text: &mut &[u8],
    particle: &mut Particle,
    mut approve: impl FnMut(usize, &Piece<S>) -> Option<()>,
) -> Option<()> {
    let (mut rest, mut at, mut count) = (*text, 0_usize, 0_usize);
    let mut numbers = [0; 9 + 16];
    loop {
        let piece = Piece::scan(simd, rest.first_chunk()?, is_padded, rest.len() == text.len())?;
        approve(at, &piece)?;
        // A line in one piece goes straight from the register: a load behind a wide store would stall.
        if piece.ends_line && piece.count == 9 && count == 0 {
            *particle = bytemuck::cast::<[i32; 9], _>(*piece.numbers.to_array().first_chunk()?);
            *text = rest.get(piece.length..)?;
            return Some(());
        }
        piece.numbers.store_array(numbers.get_mut(count..)?.first_chunk_mut()?);
        at = at.wrapping_add(piece.skeleton_length as usize);
        count = count.wrapping_add(piece.count as usize);
        rest = rest.get(piece.length..)?;
        if piece.ends_line {
            *particle =
                bytemuck::cast::<[i32; 9], _>(*numbers.first_chunk().filter(|_| count == 9)?);
            *text = rest;
            return Some(());
        }
    }
}

impl<S: Simd> Piece<S> {
    #[inline(always)]
    fn scan(simd: S, window: &[u8; WINDOW], is_padded: bool, starts_line: bool) -> Option<Self> {
        let bytes = u8x64::load_array_ref(simd, window);
        let mask = |bits| mask8x64::from_bitmask(simd, bits);
        let digits = (bytes - b'0').simd_lt(10).to_bitmask();
        let signs = (bytes.simd_eq(b'-') | bytes.simd_eq(b'+')).to_bitmask();
        let breaks = bytes.simd_eq(b'\n').to_bitmask();

        let length = if breaks == 0 {
            (!(digits | signs)).checked_ilog2()?.wrapping_add(1)
        } else {
            breaks.trailing_zeros() + 1
        };
        let inside = low_bits(length);
        let (signs, tokens) = (signs & inside, (digits | signs) & inside);
        let (starts, ends) = (tokens & !(tokens << 1), tokens & !(tokens >> 1));
        let mut kept = inside & !tokens | ends;
        if is_padded {
            let spaces = bytes.simd_eq(b' ').to_bitmask();
            let before = spaces | (bytes.simd_eq(b',') | bytes.simd_eq(b'<')).to_bitmask();
            kept &= !(spaces & (before << 1 | u64::from(starts_line)));
        }
        let runs_of_2 = tokens & tokens >> 1;
        let runs_of_4 = runs_of_2 & runs_of_2 >> 2;
        let runs_of_8 = runs_of_4 & runs_of_4 >> 4;
        // A sign must start its number and not end it.
        if signs & (ends | !starts) != 0 {
            return None;
        }

        // Each number gets four bytes of a vector, and is converted four digits at a time.
        let index = u8x64::from_fn(simd, |index| index as u8);
        let edges = index.compress(mask(tokens ^ tokens << 1));
        let first = edges.swizzle_dyn(u8x64::from_fn(simd, |byte| (byte / 4 * 2) as u8));
        let past =
            edges.swizzle_dyn(u8x64::from_fn(simd, |byte| (byte / 4 * 2 + 1) as u8)) + (index & 3);
        let values = bytes.saturating_sub(b'0');
        let mut numbers =
            four_digits(values, first, past - 4) + four_digits(values, first, past - 8) * 10_000;
        if runs_of_8 & tokens >> 8 != 0 {
            let top = four_digits(values, first, past - 12);
            numbers += top * 100_000_000;
            // With a top of 21 at most, a number past `i32::MAX` wraps to a negative one.
            let too_large = (top.simd_gt(21) | numbers.simd_lt(0)).to_bitmask();
            if too_large & low_bits(ends.count_ones()) != 0 || runs_of_8 & runs_of_4 >> 8 != 0 {
                return None;
            }
        }
        let leading: i32x16<S> = bytes.swizzle_dyn(first).bitcast();
        let negative = leading.simd_eq(i32::from_ne_bytes([b'-'; 4]));
        Some(Self {
            skeleton: mask(ends).select(u8x64::splat(simd, b'0'), bytes).compress(mask(kept)),
            skeleton_length: kept.count_ones(),
            numbers: negative.select(-numbers, numbers),
            count: ends.count_ones(),
            length: length as usize,
            ends_line: breaks != 0,
        })
    }
}

/// The value of each four digits at `places`. A place before its number's `first` counts as 0.
#[inline(always)]
fn four_digits<S: Simd>(values: u8x64<S>, first: u8x64<S>, places: u8x64<S>) -> i32x16<S> {
    let simd = values.simd;
    let inside = places.bitcast::<i8x64<S>>().simd_ge(first.bitcast::<i8x64<S>>());
    let digits: u16x32<S> =
        inside.select(values.swizzle_dyn(places), u8x64::splat(simd, 0)).bitcast();
    let pairs: i16x32<S> = ((digits * 0x0a01) >> 8).bitcast();
    pairs.pairwise_dot_product(i16x32::from_fn(simd, |lane| if lane % 2 == 0 { 100 } else { 1 }))
}
