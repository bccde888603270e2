//! What kind of machine the core is built for. `--cfg headon_scalar` makes any machine pass for a
//! microcontroller, so that a PC can test those paths.

/// A microcontroller has little flash, and room for only a small puzzle. Its build leaves out the
/// methods that only pay on a large one. What is left gives the same results.
pub(crate) const IS_MICROCONTROLLER: bool =
    cfg!(any(headon_scalar, all(target_os = "none", target_pointer_width = "32")));
