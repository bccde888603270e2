//! Where the program finds its input, and where it runs.
//!
//! With `--file`, it runs in a temporary copy of the working directory, in which the named file is
//! the input. So `python3 day13.py`, `java Main` and `cargo run` all find what they would at home,
//! and what they write changes nothing there.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use headon_std::words::listed;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::failure::note;
use crate::machine::with_spinner;

/// The most bytes that are copied. More leaves less out, and takes longer.
const MAX_COPIED: u64 = 256 << 20;

/// Each file and folder counts as this many bytes more, for the time that it takes to make.
const ENTRY_BYTES: u64 = 16 << 10;

/// The most paths that a note lists.
const MAX_LISTED: usize = 4;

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

        // For a name such as `../inputs/13.txt`, the copy starts that much higher up.
        let ups = name.components().filter(|&part| part == Component::ParentDir).count();
        let top = home.ancestors().nth(ups).ok_or(io::Error::other("it leads above the root"))?;
        let working = root.path().join(home.strip_prefix(top).unwrap_or(&home));
        let input = working.join(name);
        // These come first, so that no link in the copy can lead the input to the person's own.
        fs::create_dir_all(&working)?;
        fs::create_dir_all(input.parent().unwrap_or(&working))?;
        File::create_new(&input)?;
        let (from, to) = (top.canonicalize()?, root.path().canonicalize()?);
        let left_out = with_spinner("copying the working directory", || mirror(&from, &to));
        if !left_out.is_empty() {
            let largest_first = left_out.iter().rev().map(|path| path.display());
            note(format_args!(
                "too large to copy for --file, and left out: {}",
                listed(largest_first, MAX_LISTED)
            ));
        }
        Ok(Self { _root: root, home, working, input })
    }

    /// Puts an input in place, and opens it for reading.
    pub(super) fn serve(&self, input: &[u8]) -> io::Result<File> {
        // The program may have moved the last one, or left something else there.
        let _ = fs::remove_file(&self.input);
        File::create_new(&self.input)?.write_all(input)?;
        File::open(&self.input)
    }

    /// A word of the command, as the program is to get it. A path that the copy lacks, such as
    /// `target/release/day13`, leads to the original.
    pub(super) fn word(&self, word: &OsStr) -> OsString {
        if let Some(text) = word.to_str().filter(|text| text.contains("{}")) {
            return text.replace("{}", &self.input.to_string_lossy()).into();
        }
        let at_home = self.home.join(word);
        let is_left_behind = is_path(word) && at_home.exists() && !self.working.join(word).exists();
        if is_left_behind { at_home.into() } else { word.into() }
    }
}

/// A bare word may be no file, whatever is called so: in `cargo build`, `build` is not that folder.
pub(super) fn is_path(word: &OsStr) -> bool {
    Path::new(word).components().count() > 1
}

/// Fills `to` with what it lacks of `from`, the smallest things first, and returns those that do not
/// fit. A folder is copied whole or not at all, as half of a build's records would mislead it.
fn mirror(from: &Path, to: &Path) -> Vec<PathBuf> {
    let tree = |top: &Path| {
        let entries = WalkDir::new(top).follow_root_links(false).into_iter();
        entries.filter_entry(|entry| entry.path() != to).flatten()
    };
    let weigh = |top: PathBuf| {
        let mut sizes = tree(&top).map(|it| ENTRY_BYTES + it.metadata().map_or(0, |it| it.len()));
        let sum = sizes.try_fold(0, |sum, size| Some(sum + size).filter(|&sum| sum <= MAX_COPIED));
        (sum.unwrap_or(u64::MAX), top)
    };
    let mut tops: Vec<_> = lacking(from, to).into_iter().map(weigh).collect();
    tops.sort();

    let (mut room, mut left_out) = (MAX_COPIED, Vec::new());
    for (size, top) in tops {
        if size <= room {
            room -= size;
            // The program will say so if it needs something that cannot be read.
            tree(&top).for_each(|entry| drop(copy(&entry, from, to)));
        } else {
            left_out.push(top);
        }
    }
    left_out
}

/// What is in `from`, and missing from the folders that `to` already has.
fn lacking(from: &Path, to: &Path) -> Vec<PathBuf> {
    let each = fs::read_dir(from).into_iter().flatten().flatten().flat_map(|entry| {
        match to.join(entry.file_name()) {
            made if made.is_dir() => lacking(&entry.path(), &made),
            made if made.exists() => vec![],
            _ => vec![entry.path()],
        }
    });
    each.collect()
}

fn copy(entry: &DirEntry, from: &Path, to: &Path) -> io::Result<()> {
    let twin = |path: &Path| path.strip_prefix(from).map_or(path.into(), |inside| to.join(inside));
    let (source, target) = (entry.path(), twin(entry.path()));
    match entry.file_type() {
        kind if kind.is_dir() => fs::create_dir(target),
        // A link to something within `from` must lead to its copy.
        kind if kind.is_symlink() => {
            let end = source.canonicalize()?;
            link(&twin(&end), &target, end.is_dir())
        }
        // With its time, by which a build tells what is up to date.
        kind if kind.is_file() => {
            fs::copy(source, &target)?;
            File::options().write(true).open(target)?.set_modified(source.metadata()?.modified()?)
        }
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn link(end: &Path, name: &Path, _is_folder: bool) -> io::Result<()> {
    std::os::unix::fs::symlink(end, name)
}

#[cfg(windows)]
fn link(end: &Path, name: &Path, is_folder: bool) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if is_folder { symlink_dir(end, name) } else { symlink_file(end, name) }
}
