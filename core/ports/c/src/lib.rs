//! headon's core for C. `headon.h` is generated from `api`, and from `cbindgen.toml`.

#![no_std]

pub mod api;

/// Never reached: `core/ports/proof` links `api` with no panic handler to call.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
