//! Where the program finds its input, and where it runs.
//!
//! With `--file`, that is a temporary stand-in for the working directory, in which the named file is
//! the input. Small files are copied there and the rest is linked, so that `python3 day13.py`,
//! `java Main` and `cargo run` all find what they would at home.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

/// The largest file that is copied, and the most bytes in all. A program can write to a copy without
/// harm, and a script that is one looks for its input beside the copy.
const MAX_COPY: u64 = 1 << 20;
const MAX_COPIED: u64 = 64 << 20;

pub(super) struct Folder {
    /// Removed when this is dropped. Links in it are not followed.
    _root: TempDir,
    home: PathBuf,
    pub(super) working: PathBuf,
    input: PathBuf,
}

impl Folder {
    /// `name` is relative, and ends in a file's name.
    pub(super) fn new(name: Option<&Path>) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let (root, home) = (builder.prefix("headon-").tempdir()?, std::env::current_dir()?);
        let Some(name) = name else {
            let (working, input) = (home.clone(), root.path().join("input.txt"));
            return Ok(Self { _root: root, home, working, input });
        };

        // For a name such as `../inputs/13.txt`, the stand-in starts that much higher up.
        let ups = name.components().filter(|&part| part == Component::ParentDir).count();
        let top = home.ancestors().nth(ups).ok_or(io::Error::other("it leads above the root"))?;
        let working = root.path().join(home.strip_prefix(top).unwrap_or(&home));
        let input = working.join(name);
        // These come first, so that none of them can be a link to the person's own.
        fs::create_dir_all(&working)?;
        fs::create_dir_all(input.parent().unwrap_or(&working))?;
        File::create_new(&input)?;
        mirror(top, root.path(), &mut { MAX_COPIED });
        Ok(Self { _root: root, home, working, input })
    }

    /// Puts an input in place, and opens it for reading.
    pub(super) fn serve(&self, input: &[u8]) -> io::Result<File> {
        // The program may have moved the last one, or left something else there.
        let _ = fs::remove_file(&self.input);
        File::create_new(&self.input)?.write_all(input)?;
        File::open(&self.input)
    }

    /// A word of the command, as the program is to get it.
    pub(super) fn word(&self, word: &OsStr) -> OsString {
        if let Some(text) = word.to_str().filter(|text| text.contains("{}")) {
            return text.replace("{}", &self.input.to_string_lossy()).into();
        }
        let at_home = self.home.join(word);
        let is_left_behind = at_home.exists() && !self.working.join(word).exists();
        if is_left_behind { at_home.into() } else { word.into() }
    }
}

/// Fills the folders that `to` already has with what they hold in `from`. What cannot be read,
/// copied or linked is left out: the program will say so if it needs it.
fn mirror(from: &Path, to: &Path, room: &mut u64) {
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        let size = entry.metadata().ok().filter(fs::Metadata::is_file).map(|it| it.len());
        match (fs::symlink_metadata(&target), size) {
            (Ok(made), _) if made.is_dir() => mirror(&source, &target, room),
            (Ok(_), _) => {}
            (Err(_), Some(size)) if size <= MAX_COPY.min(*room) => {
                *room -= fs::copy(&source, &target).unwrap_or(0).min(*room);
            }
            (Err(_), _) => drop(link(&source, &target)),
        }
    }
}

#[cfg(unix)]
fn link(source: &Path, target: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(source, target)
}

#[cfg(windows)]
fn link(source: &Path, target: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if source.is_dir() { symlink_dir(source, target) } else { symlink_file(source, target) }
}
