//! What kind of machine the core is built for. `--cfg headon_scalar` makes any machine pass for a
//! microcontroller, so that a PC can test those paths.

/// A microcontroller has little flash, and room for only a small puzzle. Its build leaves out the
/// methods that only pay on a large one. What is left gives the same results.
pub(crate) const IS_MICROCONTROLLER: bool =
    cfg!(any(headon_scalar, all(target_os = "none", target_pointer_width = "32")));

/// A tuned size that only large puzzles get past, and that no result depends on. A fuzzer's puzzles
/// are small, so its build takes the second number, and reaches the code behind it.
pub(crate) const fn threshold(tuned: usize, when_fuzzing: usize) -> usize {
    if cfg!(fuzzing) { when_fuzzing } else { tuned }
}
