//! The `headon` command.

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(headon::run(std::env::args_os(), &mut io::stdout().lock()))
}
