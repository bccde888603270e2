//! Fits the firmware to the board that `HEADON_BOARD` names, and compiles `HEADON_INPUT` in if that
//! board has no UART to read it from.

mod board;
mod embed;

use std::path::PathBuf;
use std::{env, fs};

use board::Board;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let board = Board::named(&setting("HEADON_BOARD").ok_or("set HEADON_BOARD: see boards.tsv")?)?;

    fs::write(out.join("memory.x"), board.linker_script())?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");

    fs::write(out.join("board.rs"), board.constants())?;
    println!("cargo::rustc-check-cfg=cfg(uart, mpu)");
    if env::var("TARGET")?.starts_with("thumbv7") {
        println!("cargo::rustc-cfg=mpu");
    }
    if board.uart.is_some() {
        println!("cargo::rustc-cfg=uart");
        return Ok(());
    }
    let path = setting("HEADON_INPUT").ok_or("set HEADON_INPUT to the puzzle input's path")?;
    println!("cargo::rerun-if-changed={path}");
    embed::embed(&path, board.room_for_input(), &out)
}

/// An environment variable that the build depends on.
fn setting(name: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).ok()
}
