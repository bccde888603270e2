//! `headon watch`: the simulator, in the terminal.

use headon_core::Tick;
use ratatui::crossterm::event;
use ratatui::widgets::Paragraph;

use crate::args::Input;
use crate::failure::Failure;
use crate::source::Source;
use crate::state;

/// Shows what is left after `tick`, until a key is pressed.
pub(crate) fn run(input: &Input, tick: Tick) -> Result<(), Failure> {
    let mut text = Vec::new();
    Source::open(input)?.with_puzzle(|job| state::run(job, tick, false, &mut text))?;
    let picture = Paragraph::new(String::from_utf8_lossy(&text));
    ratatui::run(|terminal| {
        loop {
            terminal.draw(|frame| frame.render_widget(&picture, frame.area()))?;
            if event::read()?.is_key_press() {
                return Ok(());
            }
        }
    })
}
