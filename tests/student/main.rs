//! A solution such as people write, for `headon check` to test. It shares no code with headon.
//!
//! `student particles|carts MISTAKE [STYLE [FILE]]`. A mistake that it does not know, such as
//! `none`, makes it sound. Without a file it reads standard input.

mod solution;

use std::{env, fs, io};

fn main() -> io::Result<()> {
    let args: Vec<_> = env::args().skip(1).collect();
    let text = match args.get(3) {
        Some(path) => fs::read_to_string(path)?,
        None => io::read_to_string(io::stdin())?,
    };
    let style = args.get(2).map_or("labelled", String::as_str);
    print!("{}", solution::respond(&args[0], &args[1], style, &text));
    Ok(())
}
