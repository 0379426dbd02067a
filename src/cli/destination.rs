//! Where one report goes. It never replaces a file of the user's.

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
use crate::text;
use crate::{files, sandbox};

/// What a report's path leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    /// `-`, or any other name for it. The report takes the place of the text report.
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
    pub fn of(path: &Path) -> Self {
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

fn is_open_as(file: &Metadata, stream: impl AsFd) -> bool {
    let open = stream
        .as_fd()
        .try_clone_to_owned()
        .and_then(|descriptor| File::from(descriptor).metadata());
    open.is_ok_and(|open| open.dev() == file.dev() && open.ino() == file.ino())
}

/// Refuses, before any work is done, a path that holds something of the user's or that is given twice.
pub fn check(paths: &[&Path]) -> Result<()> {
    for path in paths
        .iter()
        .filter(|path| Destination::of(path) == Destination::File)
    {
        refuse_code_and_settings(path)?;
        require_replaceable(path)?;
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
            return Err(Error::input(
                msg!(reports_collide, path = text::path(path)),
                msg!(reports_collide_fix),
            ));
        }
        taken.push(place);
    }
    Ok(())
}

/// A report under such a name would be taken for a solution or for settings, so even a new file is refused.
pub fn refuse_code_and_settings(path: &Path) -> Result<()> {
    for name in [path, &files::target_of(path)] {
        if Languages::default().of_file(name).is_some() || name.extension() == Some("toml".as_ref())
        {
            return Err(Error::input(
                msg!(report_over_source, path = text::path(path)),
                msg!(report_over_source_fix),
            ));
        }
    }
    Ok(())
}

fn require_replaceable(path: &Path) -> Result<()> {
    let Ok(found) = fs::metadata(files::target_of(path)) else {
        return Ok(());
    };
    if found.is_dir() {
        return Err(Error::input(
            msg!(is_a_folder, path = text::path(path)),
            msg!(name_a_file),
        ));
    }
    if found.is_file() {
        let file =
            File::open(files::target_of(path)).map_err(|error| Error::reading(path, error))?;
        if found.len() == 0 || is_a_report(BufReader::new(file)) {
            return Ok(());
        }
    }
    Err(Error::input(
        msg!(report_over_users_file, path = text::path(path)),
        msg!(report_over_users_file_fix),
    ))
}

/// Writes a report to wherever `path` leads.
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
