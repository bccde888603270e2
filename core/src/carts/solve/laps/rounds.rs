//! The number theory: Euclid's algorithm, twice.

use crate::bounds::Bounded;

/// What one run of Euclid's algorithm counts for, in moves.
pub(super) const GCD_COST: usize = 32;

pub(super) fn gcd(mut a: u32, mut b: u32) -> u32 {
    while let Some(rest) = a.checked_rem(b) {
        (a, b) = (b, rest);
    }
    a
}

/// The least `round` for which `(gap - round * shift) mod length` is at most `width`, and that
/// value. For a width of 0 this is the Chinese remainder theorem.
///
/// It goes from each lowest gap so far to the next. Euclid's algorithm lists the numbers of rounds
/// that lower a gap by less than all smaller numbers do, and only those can lead there.
pub(super) fn first_round(mut gap: u32, shift: u32, length: u32, width: u32) -> Option<(u32, u32)> {
    // So many rounds lower a gap by `fall`, and so many raise it by `rise`. None is over `length`.
    let (mut fall, mut falling, mut rise, mut rising) = (shift, 1_u32, length, 0_u32);
    let mut round: u32 = 0;
    while gap > width {
        if fall <= gap {
            // If nothing lowers it, it is never in range.
            let times = gap.checked_div(fall)?.min((gap.minus(width).minus(1) / fall).plus(1));
            (gap, round) = (gap.minus(times.times(fall)), round.plus(times.times(falling)));
        } else if rise > fall {
            let times = rise.minus(1) / fall;
            (rise, rising) = (rise.minus(times.times(fall)), rising.plus(times.times(falling)));
        } else {
            let times = fall.checked_div(rise)?.min((fall.minus(gap).minus(1) / rise).plus(1));
            (fall, falling) = (fall.minus(times.times(rise)), falling.plus(times.times(rising)));
        }
    }
    Some((round, gap))
}

#[cfg(test)]
mod tests {
    use super::first_round;

    #[test]
    fn the_first_round_is_the_one_that_counting_finds() {
        for length in 1..40 {
            for [gap, shift] in (0..length * length).map(|both| [both / length, both % length]) {
                for width in [0, 1, 2, 5, 17] {
                    let mut gaps =
                        (0..length).map(|round| (round, (gap + round * (length - shift)) % length));
                    assert_eq!(
                        first_round(gap, shift, length, width),
                        gaps.find(|it| it.1 <= width)
                    );
                }
            }
        }
    }
}
