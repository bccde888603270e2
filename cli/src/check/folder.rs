//! Where the program finds its input, and where it runs.
//!
//! With `--file`, that is a temporary stand-in for the working directory, in which the named file
//! is the input. The rest is copied there, as far as that is quick, and else linked. So `python3
//! day13.py`, `java Main` and `cargo run` all find what they would at home, and what they write
//! stays behind.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// The most files and folders that are made anew, and the most bytes that are copied. More leaves
/// fewer links for a program to write through, and takes longer.
const MAX_ENTRIES: usize = 5000;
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
        mirror(top, root.path());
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

/// Fills `to` with what it lacks of `from`, the smallest things first. What cannot be read, copied or
/// linked is left out: the program will say so if it needs it.
fn mirror(from: &Path, to: &Path) {
    let twin = |source: &Path| to.join(source.strip_prefix(from).expect("it was found there"));
    let tree = |top: &Path| WalkDir::new(top).follow_root_links(false).into_iter().flatten();
    let mut tops = lacking(from, to);
    tops.sort_by_cached_key(|top| tree(top).take(MAX_ENTRIES).count());

    // A folder is made anew whole or not at all, as half of a build's records would mislead it.
    let mut entries = Vec::new();
    for top in tops {
        let room = MAX_ENTRIES - entries.len();
        let inside: Vec<_> = tree(&top).take(room + 1).collect();
        if inside.len() <= room {
            entries.extend(inside);
        } else if !top.join("CACHEDIR.TAG").exists() {
            // Not a build's cache: through a link, that could be left with our input compiled in.
            let _ = link(&top, &twin(&top));
        }
    }

    let size =
        |entry: &DirEntry| entry.metadata().ok().filter(Metadata::is_file).map(|it| it.len());
    entries.sort_by_cached_key(size);
    let mut room = MAX_COPIED;
    for entry in entries {
        let (source, target) = (entry.path(), twin(entry.path()));
        let _ = match size(&entry) {
            Some(size) if size <= room => {
                room -= size;
                copy(source, &target)
            }
            _ if entry.file_type().is_dir() => fs::create_dir(target),
            _ => link(source, &target),
        };
    }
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

/// With its time, by which a build tells what is up to date.
fn copy(source: &Path, target: &Path) -> io::Result<()> {
    fs::copy(source, target)?;
    File::options().write(true).open(target)?.set_modified(source.metadata()?.modified()?)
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
