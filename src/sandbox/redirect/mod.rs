//! Stands in for the files that a program reads and writes on its author's machine.
//!
//! The kernel stops the program at each `open`, and the supervisor either lets the call go on, under
//! the sandbox's rules as always, or answers it with a file of the program's own folder. So the
//! language does not matter, and nothing outside that folder is ever opened.

#[cfg_attr(not(target_os = "linux"), path = "no_listener.rs")]
pub mod listener;

use std::fs::{File, OpenOptions};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Job, MAX_FILES};

/// The only files that can be stood in for where the kernel does not report `open`.
pub const USUAL_INPUT: &str = "input.txt";
const USUAL_OUTPUT: &str = "output.txt";

const KERNEL_FOLDERS: [&str; 3] = ["/proc", "/sys", "/etc"];

/// The files that a program used in place of its standard streams, named as it names them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Redirected {
    pub input: Option<String>,
    /// What it wrote and never read back, oldest first.
    pub outputs: Vec<OutputFile>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OutputFile {
    pub name: String,
    /// Where the contents are, relative to the job's folder.
    pub stand_in: String,
}

/// One call of `open`.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct OpenCall {
    pub path: String,
    /// What a relative `path` starts from.
    pub base: PathBuf,
    pub flags: i32,
}

pub struct Redirector<'a> {
    job: &'a Job,
    input: Option<String>,
    /// By full path, with whether each has been read since.
    written: Vec<(PathBuf, OutputFile, bool)>,
}

impl<'a> Redirector<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            input: None,
            written: Vec::new(),
        }
    }

    /// The file that the call gets, or `None` to let it go on.
    pub fn stand_in(&mut self, call: &OpenCall) -> Option<File> {
        self.file_for(call).filter(|_| !self.job.only_listens)
    }

    fn file_for(&mut self, call: &OpenCall) -> Option<File> {
        let path = self.authors_file(call)?;
        let own = path
            .strip_prefix(&self.job.folder)
            .ok()
            .filter(|_| path.parent().is_some_and(Path::is_dir));
        let only_writes = call.flags & libc::O_ACCMODE == libc::O_WRONLY;
        let index = match self.written.iter().position(|(known, ..)| *known == path) {
            Some(index) => index,
            None if call.flags & libc::O_CREAT != 0 && self.written.len() < MAX_FILES => {
                let stand_in = own.map_or(format!("file-{}", self.written.len()), |own| {
                    own.to_string_lossy().into()
                });
                self.written.push((
                    path.clone(),
                    OutputFile {
                        name: self.shown(call),
                        stand_in,
                    },
                    false,
                ));
                self.written.len() - 1
            }
            None if only_writes || own.is_some_and(|own| own != USUAL_INPUT && path.exists()) => {
                return None;
            }
            None => {
                self.input = self.input.take().or_else(|| Some(self.shown(call)));
                return open(self.job.stdin.as_ref()?, libc::O_RDONLY);
            }
        };
        let (_, file, is_read_back) = &mut self.written[index];
        *is_read_back |= call.flags & libc::O_CREAT == 0 && !only_writes;
        own.is_none()
            .then(|| open(&self.job.folder.join(&file.stand_in), call.flags))?
    }

    /// The full path, unless it is one that the runtime opens for itself.
    fn authors_file(&self, call: &OpenCall) -> Option<PathBuf> {
        let path = without_dots(&call.base.join(&call.path));
        let is_kernels = KERNEL_FOLDERS.iter().any(|folder| path.starts_with(folder))
            || (path.starts_with("/dev") && path.symlink_metadata().is_ok());
        if !self.spells(&call.path) || is_kernels || call.flags & libc::O_DIRECTORY != 0 {
            return None;
        }
        let real = path.ancestors().find_map(|part| part.canonicalize().ok())?;
        let is_readable = self
            .job
            .readable
            .iter()
            .any(|folder| real.starts_with(folder));
        // The build is readable too, and a file "beside the source" is looked for in it.
        let is_beside_source = real.starts_with(self.job.folder.parent()?) && !path.exists();
        (!is_readable || is_beside_source).then_some(path)
    }

    fn spells(&self, path: &str) -> bool {
        // The program may have put the number of `input1` there itself.
        let paths = [
            path,
            path.trim_end_matches(|c: char| c.is_ascii_digit())
                .trim_end_matches(['_', '-', '/']),
        ];
        let last_words = paths.map(|path| path.rsplit(|c: char| !c.is_alphanumeric()).next());
        self.job
            .redirect
            .iter()
            .flatten()
            .any(|word| last_words.contains(&Some(word)))
    }

    /// Without the temporary folder, which its author never wrote.
    fn shown(&self, call: &OpenCall) -> String {
        let inside = self
            .job
            .folder
            .parent()
            .and_then(|root| Path::new(&call.path).strip_prefix(root).ok());
        let shown = inside.map(|inside| {
            inside
                .iter()
                .skip(usize::from(inside.iter().count() > 1))
                .collect::<PathBuf>()
        });
        shown.map_or(call.path.clone(), |shown| shown.to_string_lossy().into())
    }

    pub fn finish(self, has_listened: bool) -> Redirected {
        if !has_listened && self.spells(USUAL_INPUT) {
            let output = OutputFile {
                name: USUAL_OUTPUT.into(),
                stand_in: USUAL_OUTPUT.into(),
            };
            return Redirected {
                input: Some(USUAL_INPUT.into()),
                outputs: vec![output],
            };
        }
        let outputs = self
            .written
            .into_iter()
            .filter(|(.., is_read_back)| !is_read_back);
        Redirected {
            input: self.input,
            outputs: outputs.map(|(_, file, _)| file).collect(),
        }
    }
}

/// The program could have put something else at `path`, so no link is followed and no FIFO waited for.
fn open(path: &Path, flags: i32) -> Option<File> {
    let (access, kept) = (
        flags & libc::O_ACCMODE,
        flags & (libc::O_CREAT | libc::O_TRUNC | libc::O_APPEND),
    );
    let mut options = OpenOptions::new();
    options
        .read(access != libc::O_WRONLY)
        .write(access != libc::O_RDONLY);
    options
        .custom_flags(kept | libc::O_NOFOLLOW | libc::O_NONBLOCK)
        .open(path)
        .ok()
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
    }
    plain
}
