//! What the student prints.

mod carts;
mod particles;

/// The output for `text`, in one of the styles that people print their answers in.
pub(crate) fn respond(puzzle: &str, mistake: &str, style: &str, text: &str) -> String {
    let count = text.lines().count();
    assert!(mistake != "needs-real-size" || count >= 140, "index out of range");
    let solve = if puzzle == "carts" { carts::solve } else { particles::solve };
    let (log, [one, two]) = solve(text, mistake);
    let spaced = |answer: &str| answer.replace(',', ", ");
    match style {
        "labelled" => format!("Part 1: {one}\nPart 2: {two}\n"),
        "bare" => format!("{one}\n{two}\n"),
        "reversed" => format!("{two}\n{one}\n"),
        "one-line" => format!("{one} {two}"),
        "tuples" => format!("({})\n({})\n", spaced(&one), spaced(&two)),
        "sentence" => format!("Solution to day 12 part 1: {one}\nSolution to day 12 part 2: {two}"),
        "chatty" => {
            format!("read {count} lines\n{log}first {one}\n{log}=> {two}\ntook 12 ms, 3 MB")
        }
        "coloured" => format!("\x1b[1;32m{one}\x1b[0m\r\n\x1b[1;31m{two}\x1b[0m\r\n"),
        "flood" => format!("{one}\n{}{two}\n", "still working...\n".repeat(5000)),
        "logged" => {
            format!("2018/12/13 06:00:01 part one {one}\n2018/12/13 06:00:01 part two {two}")
        }
        "first" => one,
        "second" => two,
        _ => panic!("there is no style {style}"),
    }
}
