//! Division, without the kilobyte and a half of routines that a CPU with no divider would link.

use super::bounds::Bounded;
use super::target::IS_MICROCONTROLLER;

/// The quotient and the remainder. `None` if the divisor is zero.
#[inline]
pub(crate) fn divide(number: u64, divisor: u64) -> Option<(u64, u64)> {
    if IS_MICROCONTROLLER {
        return (divisor != 0).then(|| long_division(number, divisor));
    }
    Some((number.checked_div(divisor)?, number.checked_rem(divisor)?))
}

/// A step for each bit of the quotient, which is mostly small.
#[inline(never)]
fn long_division(mut rest: u64, mut divisor: u64) -> (u64, u64) {
    let (mut quotient, mut steps) = (0_u64, 1_u32);
    while divisor <= rest >> 1 {
        (divisor, steps) = (divisor << 1, steps.plus(1));
    }
    for _ in 0..steps {
        quotient <<= 1;
        if rest >= divisor {
            (rest, quotient) = (rest - divisor, quotient | 1);
        }
        divisor >>= 1;
    }
    (quotient, rest)
}

#[cfg(test)]
mod tests {
    #[test]
    fn long_division_divides() {
        let edges = [1, 2, 3, 7, 1 << 31, 1 << 32, 1 << 63, u64::MAX - 1, u64::MAX];
        for (number, divisor) in edges.into_iter().flat_map(|it| edges.map(|other| (it, other))) {
            for number in [number - 1, number] {
                assert_eq!(
                    super::long_division(number, divisor),
                    (number / divisor, number % divisor)
                );
            }
        }
    }
}
