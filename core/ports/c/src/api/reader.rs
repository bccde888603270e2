//! Text to a puzzle, in chunks. Each puzzle has its own calls, so a program links one parser.

use core::ffi::{c_char, c_void};
use core::mem::{self, MaybeUninit};
use core::ptr::null_mut;

use headon_core::carts::Cart;
use headon_core::particles::Particle;
use headon_core::{MapReader, Notes, SwarmReader};

use super::carts::{headon_cart, headon_map};
use super::error::{Failure, call, headon_error, headon_status};
use super::particles::headon_particle;
use super::pointers::{addresses, lent, many, one, out, print};

/// Reads a puzzle from UTF-8 text, which it never stores. Open it, feed it, and finish it.
#[repr(C)]
pub struct headon_reader {
    pub opaque: [MaybeUninit<u64>; 48],
}

/// What a `headon_reader` holds. Its first word tells a reader that was never opened from the rest.
#[repr(u32)]
#[allow(clippy::large_enum_variant, reason = "C lends the room for the largest")]
enum State {
    Swarm(SwarmReader<'static, [Particle]>) = FIRST_TAG,
    Map(MapReader<'static, [Cart]>),
    Finished(Notes) = LAST_TAG,
}

/// cbindgen:ignore
const FIRST_TAG: u32 = u32::from_le_bytes(*b"read");
/// cbindgen:ignore
const LAST_TAG: u32 = FIRST_TAG + 2;

const _: () = assert!(size_of::<State>() <= size_of::<headon_reader>());
const _: () = assert!(align_of::<State>() <= align_of::<headon_reader>());

unsafe fn open(reader: *mut headon_reader, state: State) -> Result<(), Failure> {
    // SAFETY: the contract, and it fits.
    unsafe { out(reader)?.as_mut_ptr().cast::<State>().write(state) };
    Ok(())
}

/// The reader as a `State`, if it holds one.
unsafe fn state(reader: *const headon_reader) -> Result<*mut State, Failure> {
    // SAFETY: the contract.
    match unsafe { one(reader)?.opaque.as_ptr().cast::<u32>().read() } {
        FIRST_TAG..=LAST_TAG => Ok(reader.cast_mut().cast()),
        _ => Err(Failure::BadArgument),
    }
}

/// Starts to read particles into an array. For verbatim, see HEADON_AMBIGUOUS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_swarm_open(
    reader: *mut headon_reader,
    swarm: *mut headon_particle,
    capacity: usize,
    verbatim: bool,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(null_mut(), || {
            let opened = SwarmReader::new(lent(swarm.cast(), capacity, &[])?);
            open(reader, State::Swarm(if verbatim { opened.verbatim() } else { opened }))
        })
    }
}

/// Reads the next bytes of the text, of any number. After bad text, every call repeats its error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_swarm_feed(
    reader: *mut headon_reader,
    bytes: *const c_void,
    length: usize,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || match &mut *state(reader)? {
            State::Swarm(reader) => Ok(reader.feed(many(bytes.cast(), length)?)?),
            _ => Err(Failure::BadArgument),
        })
    }
}

/// Ends the text, closes the reader, and gives the number of particles. Show the user each
/// headon_note_text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_swarm_finish(
    reader: *mut headon_reader,
    count: *mut usize,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || {
            let (state, count) = (&mut *state(reader)?, out(count)?);
            let State::Swarm(reader) = close(state) else { return Err(Failure::BadArgument) };
            let (swarm, notes) = reader.finish()?;
            count.write(swarm.len());
            *state = State::Finished(notes);
            Ok(())
        })
    }
}

/// Starts to read a map into two arrays. HEADON_MAP_CELLS gives the size of the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_map_open(
    reader: *mut headon_reader,
    cells: *mut u8,
    cell_capacity: usize,
    carts: *mut headon_cart,
    cart_capacity: usize,
    verbatim: bool,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(null_mut(), || {
            let cells = lent(cells, cell_capacity, &[])?;
            let carts = lent(carts.cast(), cart_capacity, &[addresses(cells)])?;
            let opened = MapReader::new(cells, carts);
            open(reader, State::Map(if verbatim { opened.verbatim() } else { opened }))
        })
    }
}

/// As headon_swarm_feed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_map_feed(
    reader: *mut headon_reader,
    bytes: *const c_void,
    length: usize,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || match &mut *state(reader)? {
            State::Map(reader) => Ok(reader.feed(many(bytes.cast(), length)?)?),
            _ => Err(Failure::BadArgument),
        })
    }
}

/// As headon_swarm_finish. The map points into the two arrays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_map_finish(
    reader: *mut headon_reader,
    map: *mut headon_map,
    error: *mut headon_error,
) -> headon_status {
    // SAFETY: the contract.
    unsafe {
        call(error, || {
            let (state, map) = (&mut *state(reader)?, out(map)?);
            let State::Map(reader) = close(state) else { return Err(Failure::BadArgument) };
            let (track, notes) = reader.finish()?;
            map.write(headon_map::new(track));
            *state = State::Finished(notes);
            Ok(())
        })
    }
}

fn close(state: &mut State) -> State {
    mem::replace(state, State::Finished(Notes::new()))
}

/// As headon_error_text, for something that a finished reader passed over or repaired. Notes count
/// from 0, and past the last the text is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn headon_note_text(
    reader: *const headon_reader,
    index: usize,
    buffer: *mut c_char,
    size: usize,
) -> usize {
    // SAFETY: the contract.
    let note = match unsafe { state(reader).map(|state| &*state) } {
        Ok(State::Finished(notes)) => notes.get(index),
        _ => None,
    };
    let text = core::fmt::from_fn(|f| note.map_or(Ok(()), |note| write!(f, "{note}")));
    // SAFETY: the contract.
    unsafe { print(&text, buffer, size) }
}
