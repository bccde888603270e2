//! The terminal: taking it over, the loop of keys and frames, and giving it back on every way out.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

use super::player::Player;
use super::{screen, theme};
use crate::failure::Failure;

/// A little under a sixtieth of a second.
const FRAME: Duration = Duration::from_millis(16);

enum Message {
    Input(io::Result<Event>),
    #[cfg(unix)]
    Signal(i32),
}

pub(super) fn check() -> Result<(), Failure> {
    let cause = if !io::stdout().is_terminal() {
        "watch needs a terminal, and standard output is not one"
    } else if env::var_os("TERM").is_some_and(|name| name == "dumb") {
        "watch needs a terminal that can move its cursor, and TERM is dumb"
    } else {
        return Ok(());
    };
    Err(Failure::new(cause, "for plain text, use `headon events` or `headon state --tick N`"))
}

/// Runs the player until the user quits.
pub(super) fn show(player: &mut Player<'_>) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    // A release build aborts on a panic, so no destructor could do this.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        leave();
        report(info);
    }));
    let result = enter().and_then(|()| {
        forward_input(sender);
        play(player, &messages)
    });
    leave();
    result
}

fn play(player: &mut Player<'_>, messages: &Receiver<Message>) -> io::Result<()> {
    let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, output()?));
    let mut terminal = ratatui::Terminal::new(backend)?;
    let (mut clock, mut due, mut is_stale) = (Instant::now(), Instant::now(), true);
    loop {
        if is_stale {
            terminal.draw(|frame| {
                screen::draw(player, frame.buffer_mut());
                if !has_colour {
                    theme::remove_colour(frame.buffer_mut());
                }
            })?;
        }
        let wait =
            if player.is_playing { due.duration_since(Instant::now()) } else { Duration::MAX };
        let first = messages.recv_timeout(wait).ok();
        let since = std::mem::replace(&mut clock, Instant::now());
        is_stale = player.elapse(clock - since);
        // Frames keep to a beat, so that one late wake-up does not delay all that follow.
        if due <= clock {
            due = (due + FRAME).max(clock);
        }

        // All keys that are waiting share one frame, so a held key never builds up a queue.
        for message in first.into_iter().chain(messages.try_iter()) {
            is_stale = true;
            let key = match message {
                Message::Input(event) => match event? {
                    Event::Key(key) if key.kind != KeyEventKind::Release => key,
                    _ => continue,
                },
                #[cfg(unix)]
                Message::Signal(signal) => {
                    obey(signal)?;
                    terminal.resize(terminal.size()?.into())?;
                    continue;
                }
            };
            match (key.code, key.modifiers == KeyModifiers::CONTROL) {
                (KeyCode::Char('q'), _) | (KeyCode::Char('c'), true) => return Ok(()),
                (KeyCode::Char('l'), true) => terminal.resize(terminal.size()?.into())?,
                #[cfg(unix)]
                (KeyCode::Char('z'), true) => signal_hook::low_level::raise(SIGTSTP)?,
                (code, false) => player.press(code),
                _ => {}
            }
        }
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(output()?, EnterAlternateScreen)
}

/// Does what it can: the terminal may be gone.
fn leave() {
    let _ = terminal::disable_raw_mode();
    let _ = output().and_then(|mut out| execute!(out, LeaveAlternateScreen, cursor::Show));
}

/// Standard output without its lock, for which a panic on another thread would wait for ever.
#[cfg(unix)]
fn output() -> io::Result<impl Write> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from)
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
fn output() -> io::Result<impl Write> {
    Ok(io::stdout())
}

/// Keys come from the terminal itself, also when standard input is a pipe. They have a thread of
/// their own because a read from a terminal that has hung up may never return.
fn forward_input(sender: Sender<Message>) {
    thread::spawn(move || while sender.send(Message::Input(event::read())).is_ok() {});
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || signals.forever().try_for_each(|it| sender.send(Message::Signal(it))));
    Ok(())
}

/// Gives the terminal back, and lets a signal do what it would have done. Only a stop returns.
#[cfg(unix)]
fn obey(signal: i32) -> io::Result<()> {
    leave();
    signal_hook::low_level::emulate_default_handler(signal)?;
    enter()
}
