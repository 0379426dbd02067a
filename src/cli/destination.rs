//! Writes a report to wherever its path leads, and never over a file of the user's.
//!
//! An existing file is replaced only if it is empty or holds one of the judge's own reports.

use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, BufWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};

use super::console;
use crate::language::Languages;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::report::recognise::is_a_report;
use crate::{files, sandbox, text};

/// What a report's path leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    /// `-`, or any other name for standard output. The report takes the place of the text report.
    StandardOutput,
    /// `/dev/null`, which any number of reports may share.
    Nowhere,
    /// A pipe, a terminal or an open descriptor, which is added to and never replaced.
    Stream,
    /// A file, which may not exist yet.
    File,
}

impl Destination {
    /// Looks at what lies at the path now.
    fn of(path: &Path) -> Self {
        if path == "-" {
            return Self::StandardOutput;
        }
        let Ok(found) = fs::metadata(path) else {
            return Self::File;
        };
        let kind = found.file_type();
        if path == "/dev/null" {
            Self::Nowhere
        } else if is_open_as(&found, io::stdout()) {
            Self::StandardOutput
        } else if kind.is_fifo()
            || kind.is_char_device()
            || is_open_as(&found, io::stderr())
            || path.starts_with("/dev/fd")
            || path.starts_with("/proc/self/fd")
        {
            Self::Stream
        } else {
            Self::File
        }
    }
}

/// Whether `stream` is open on this very file, as after the shell's `> file`.
fn is_open_as(file: &Metadata, stream: impl AsFd) -> bool {
    let Ok(descriptor) = stream.as_fd().try_clone_to_owned() else {
        return false;
    };
    let open = File::from(descriptor).metadata();
    open.is_ok_and(|open| open.dev() == file.dev() && open.ino() == file.ino())
}

/// Whether a report at this path goes to standard output, and so takes the place of the text report.
pub fn is_stdout(path: &Path) -> bool {
    Destination::of(path) == Destination::StandardOutput
}

/// Refuses a path that holds something of the user's, or that is given twice.
pub fn check(paths: &[&Path]) -> Result<()> {
    for path in paths {
        if Destination::of(path) == Destination::File {
            refuse_code_and_settings(path)?;
            require_replaceable(path)?;
        }
    }
    require_distinct(paths)
}

/// Refuses two paths that lead to one place, however they are spelt.
pub fn require_distinct(paths: &[&Path]) -> Result<()> {
    let mut taken: Vec<PathBuf> = Vec::new();
    for path in paths {
        let place = match Destination::of(path) {
            Destination::Nowhere => continue,
            Destination::StandardOutput => "-".into(),
            Destination::Stream | Destination::File => files::target_of(path),
        };
        if taken.contains(&place) {
            let cause = msg!(reports_collide, path = text::path(path));
            return Err(Error::input(cause, msg!(reports_collide_fix)));
        }
        taken.push(place);
    }
    Ok(())
}

/// Refuses a name such as `a.py` or `a.toml` even for a new file, which would be taken for a solution or for settings.
pub fn refuse_code_and_settings(path: &Path) -> Result<()> {
    for name in [path, &files::target_of(path)] {
        let is_code = Languages::default().of_file(name).is_some();
        if is_code || name.extension() == Some("toml".as_ref()) {
            let cause = msg!(report_over_source, path = text::path(path));
            return Err(Error::input(cause, msg!(report_over_source_fix)));
        }
    }
    Ok(())
}

fn require_replaceable(path: &Path) -> Result<()> {
    let target = files::target_of(path);
    let Ok(found) = fs::metadata(&target) else {
        return Ok(());
    };
    let shown = text::path(path);
    if found.is_dir() {
        let cause = msg!(is_a_folder, path = shown);
        return Err(Error::input(cause, msg!(name_a_file)));
    }
    if found.is_file() {
        let file = File::open(&target).map_err(|error| Error::reading(path, error))?;
        if found.len() == 0 || is_a_report(BufReader::new(file)) {
            log::debug!("The file {shown} may be replaced, since it is empty or holds a report.");
            return Ok(());
        }
    }
    let cause = msg!(report_over_users_file, path = shown);
    Err(Error::input(cause, msg!(report_over_users_file_fix)))
}

/// Lets `fill` write a report to wherever `path` leads. A file is replaced whole or not at all.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match Destination::of(path) {
        Destination::Nowhere => Ok(()),
        Destination::StandardOutput => {
            console::print_with(fill);
            Ok(())
        }
        Destination::Stream => append(path, fill).map_err(|error| Error::writing(path, error)),
        Destination::File => {
            // The user may have saved something there while the files were being judged.
            require_replaceable(path)?;
            sandbox::uninterrupted(|| files::replace_with(path, fill))
        }
    }
}

fn append(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut stream = BufWriter::new(File::options().append(true).open(path)?);
    fill(&mut stream)?;
    stream.flush()
}
