//! Runs the person's program, and ends it with all its children.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use headon_core::Host;
use headon_std::check::{End, GAP, Program, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::folder::{Folder, is_path};
use crate::args::Check;
use crate::failure::Failure;
use crate::machine::Machine;

/// The bytes that are kept from each end of each stream. More takes longer to search for answers.
const KEPT: usize = 512 << 10;

/// The shortest and the longest pause between two looks at a running program.
const PAUSES: [Duration; 2] = [Duration::from_micros(200), Duration::from_millis(20)];

/// How long the output may stay open after the program, as a build tool's daemon keeps it.
const LINGER: Duration = Duration::from_millis(250);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) struct Process {
    folder: Folder,
    program: OsString,
    arguments: Vec<OsString>,
    bar: Machine,
    /// What the bar shows.
    stage: (&'static str, u64, u64),
}

impl Process {
    pub(super) fn new(args: &Check) -> Result<Self, Failure> {
        // In a group of its own, the program does not hear Ctrl-C. This fails only if it is set already.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
        let folder = Folder::new(args.file.as_deref()).map_err(|error| {
            let help = "check --file, and that the system's temporary folder can be written";
            Failure::new(format_args!("cannot make a place for the input: {error}"), help)
        })?;
        let (first, rest) = args.command.split_first().expect("clap requires it");
        // Systems differ on which working directory a relative program is looked for in.
        let program = if is_path(first) {
            folder.working.join(folder.word(first)).into()
        } else {
            first.clone()
        };
        let arguments = rest.iter().map(|word| folder.word(word)).collect();
        Ok(Self { folder, program, arguments, bar: Machine::new(), stage: ("", 0, 1) })
    }

    fn start(&self, input: &[u8]) -> io::Result<Box<dyn ChildWrapper>> {
        let stdin = self.folder.serve(input)?;
        let mut command = CommandWrap::with_new(&self.program, |command| {
            command.args(&self.arguments).current_dir(&self.folder.working);
            command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    /// The pauses grow with the wait, so that a run is seen to end within about 3% of its time.
    fn wait(&mut self, child: &mut dyn ChildWrapper, limit: Duration) -> io::Result<End> {
        let started = Instant::now();
        while started.elapsed() < limit && !INTERRUPTED.load(Relaxed) {
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(End::Success),
                Some(status) => return Ok(End::Crash(status.to_string())),
                None => thread::sleep((started.elapsed() / 32).clamp(PAUSES[0], PAUSES[1])),
            }
            self.bar.progress(self.stage.0, self.stage.1, self.stage.2);
        }
        Ok(End::TimeOut)
    }
}

impl Program for Process {
    type Error = Failure;

    fn run(&mut self, input: &[u8], limit: Duration) -> Result<Run, Failure> {
        let program = self.program.clone();
        let failure = |error: io::Error| {
            let help = "give a command that runs here behind --, as in `-- python3 day13.py`";
            Failure::new(format_args!("cannot run {}: {error}", program.display()), help)
        };
        let (started, mut child) = (Instant::now(), self.start(input).map_err(failure)?);
        let (out, err) = (Capture::of(child.stdout().take()), Capture::of(child.stderr().take()));
        let (end, took) = (self.wait(&mut *child, limit), started.elapsed());
        // Also after a clean exit, for whatever it left running. It fails if nothing is.
        let _ = child.kill();
        if INTERRUPTED.load(Relaxed) {
            return Err(Failure::new("interrupted", "the program was ended, and is not judged"));
        }
        let [out, err] = [out, err].map(|capture| capture.map(Capture::finish).map_err(failure));
        Ok(Run { out: out?, err: err?, end: end.map_err(failure)?, took })
    }

    fn progress(&mut self, stage: &'static str, done: usize, total: usize) {
        self.stage = (stage, done as u64, total as u64);
    }
}

/// A stream that a thread drains, keeping its start and its end.
struct Capture {
    kept: Arc<Mutex<(Vec<u8>, VecDeque<u8>)>>,
    /// Nothing is sent: the thread drops the sender when the stream ends.
    closed: mpsc::Receiver<()>,
}

impl Capture {
    fn of(stream: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let (mut stream, (open, closed)) = (stream.expect("it is piped"), mpsc::channel());
        let capture = Self { kept: Arc::default(), closed };
        let kept = Arc::clone(&capture.kept);
        thread::Builder::new().spawn(move || {
            let (_open, mut buffer) = (open, [0; 8192]);
            while let Ok(count @ 1..) = stream.read(&mut buffer) {
                let (start, end) = &mut *kept.lock().expect("no holder panics");
                let (first, rest) = buffer[..count].split_at(count.min(KEPT - start.len()));
                start.extend(first);
                end.extend(rest);
                end.drain(..end.len().saturating_sub(KEPT));
            }
        })?;
        Ok(capture)
    }

    /// The text, without its colours.
    fn finish(self) -> String {
        let _ = self.closed.recv_timeout(LINGER);
        let (mut start, end) = std::mem::take(&mut *self.kept.lock().expect("no holder panics"));
        start.extend(if end.len() == KEPT { GAP.as_bytes() } else { &[] });
        start.extend(end);
        anstream::adapter::strip_str(&String::from_utf8_lossy(&start)).to_string()
    }
}
