//! Stands in for the files that a program reads and writes on its author's machine.
//!
//! A solution may say `open("data/input.txt")` where it should read standard input. The kernel stops
//! the program at each `open`, and the supervisor either lets the call go on, under the sandbox's
//! rules as always, or answers it with a *stand-in*: the case's input for a file that is read, and a
//! file in the job's folder for a file that is written. So the language does not matter, and the
//! file that really lies at the path is never opened.

#[cfg_attr(not(target_os = "linux"), path = "no_listener.rs")]
pub mod listener;

use std::fs::{File, OpenOptions};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Job, MAX_FILES};

/// Where the kernel does not report `open`, a program finds its input only under this name.
pub const USUAL_INPUT: &str = "input.txt";
/// Where the kernel does not report `open`, an answer is found only under this name.
const USUAL_OUTPUT: &str = "output.txt";

/// Runtimes look for files of their own in these folders.
const SYSTEM_FOLDERS: [&str; 3] = ["/proc", "/sys", "/etc"];

/// The files that a program used in place of its standard streams, named as it names them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Redirected {
    /// The first file that was given the case's input.
    pub input: Option<String>,
    /// The files that the program wrote and never read back, oldest first.
    pub outputs: Vec<OutputFile>,
}

/// A file that a program wrote, which may hold its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OutputFile {
    /// The path as the program spelt it.
    pub name: String,
    /// Where the contents are, relative to the job's folder.
    pub stand_in: String,
}

/// One call of `open`.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct OpenCall {
    pub path: String,
    /// The folder that a relative `path` starts from.
    pub base: PathBuf,
    pub flags: i32,
}

impl OpenCall {
    fn creates(&self) -> bool {
        self.flags & libc::O_CREAT != 0
    }

    fn only_writes(&self) -> bool {
        self.flags & libc::O_ACCMODE == libc::O_WRONLY
    }
}

/// Decides what each `open` of one job gets, and remembers which files the program used.
pub struct Redirector<'a> {
    job: &'a Job,
    input: Option<String>,
    created: Vec<CreatedFile>,
}

struct CreatedFile {
    /// The absolute path that the program asked for.
    path: PathBuf,
    output: OutputFile,
    /// A file that is read back is the program's scratch space, and not its answer.
    is_read_back: bool,
}

impl<'a> Redirector<'a> {
    /// A redirector that has seen no call yet.
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            input: None,
            created: Vec::new(),
        }
    }

    /// The file that the call gets, or `None` to let the call go on.
    pub fn stand_in(&mut self, call: &OpenCall) -> Option<File> {
        let file = self.file_for(call)?;
        (!self.job.only_listens).then_some(file)
    }

    fn file_for(&mut self, call: &OpenCall) -> Option<File> {
        let path = self.authors_path(call)?;
        let own_name = self.name_in_own_folder(&path);
        let is_new = self.created.iter().all(|file| file.path != path);
        if is_new && call.creates() && self.created.len() < MAX_FILES {
            let stand_in = match own_name {
                Some(name) => name.to_string_lossy().into(),
                None => format!("file-{}", self.created.len()),
            };
            let name = self.shown_name(call);
            self.created.push(CreatedFile {
                path: path.clone(),
                output: OutputFile { name, stand_in },
                is_read_back: false,
            });
        }
        if let Some(file) = self.created.iter_mut().find(|file| file.path == path) {
            file.is_read_back |= !call.creates() && !call.only_writes();
            // A file in the job's folder needs no stand-in, since the program may open it itself.
            if own_name.is_some() {
                return None;
            }
            return open(&self.job.folder.join(&file.output.stand_in), call.flags);
        }
        // The judge puts other files in the job's folder, such as a function's arguments.
        let is_there = own_name.is_some_and(|name| name != USUAL_INPUT && path.exists());
        if call.only_writes() || is_there {
            return None;
        }
        if self.input.is_none() {
            self.input = Some(self.shown_name(call));
        }
        open(self.job.stdin.as_ref()?, libc::O_RDONLY)
    }

    /// `path` relative to the job's folder, if a file could really be made there.
    fn name_in_own_folder<'p>(&self, path: &'p Path) -> Option<&'p Path> {
        let name = path.strip_prefix(&self.job.folder).ok()?;
        path.parent()?.is_dir().then_some(name)
    }

    /// The call's absolute path, or `None` if the runtime is opening the file for itself.
    fn authors_path(&self, call: &OpenCall) -> Option<PathBuf> {
        let path = without_dots(&call.base.join(&call.path));
        let is_systems = SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
            || (path.starts_with("/dev") && path.symlink_metadata().is_ok());
        let is_folder = call.flags & libc::O_DIRECTORY != 0;
        if is_systems || is_folder || !self.is_named_in_source(&call.path) {
            return None;
        }
        let real = path.ancestors().find_map(|part| part.canonicalize().ok())?;
        let granted = &self.job.readable;
        let is_granted = granted.iter().any(|folder| real.starts_with(folder));
        // The build's folder is granted too, and a program may look there for a file that lay beside
        // its source. That folder and the job's have the same parent.
        let is_beside_source = real.starts_with(self.job.folder.parent()?) && !path.exists();
        (!is_granted || is_beside_source).then_some(path)
    }

    /// Whether the path's last word, such as `txt` in `data/1.txt`, is among the job's words.
    fn is_named_in_source(&self, path: &str) -> bool {
        // The program may have computed the number in `input1` or `input_1`.
        let unnumbered = path
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .trim_end_matches(['_', '-', '/']);
        let last_words =
            [path, unnumbered].map(|path| path.rsplit(|c: char| !c.is_alphanumeric()).next());
        let mut words = self.job.redirect.iter().flatten();
        words.any(|word| last_words.contains(&Some(word)))
    }

    /// The call's path without any temporary folder of the judge's, which the author never wrote.
    fn shown_name(&self, call: &OpenCall) -> String {
        if let Some(root) = self.job.folder.parent()
            && let Ok(in_root) = Path::new(&call.path).strip_prefix(root)
        {
            let mut parts: Vec<_> = in_root.iter().collect();
            // The first of several parts is the name of a job's or a build's folder.
            if parts.len() > 1 {
                parts.remove(0);
            }
            return PathBuf::from_iter(parts).to_string_lossy().into();
        }
        call.path.clone()
    }

    /// The files that the program used. If no listener could report them, a program whose source
    /// could name `input.txt` is taken to use the two usual files.
    pub fn finish(self, had_listener: bool) -> Redirected {
        if !had_listener && self.is_named_in_source(USUAL_INPUT) {
            let output = OutputFile {
                name: USUAL_OUTPUT.into(),
                stand_in: USUAL_OUTPUT.into(),
            };
            return Redirected {
                input: Some(USUAL_INPUT.into()),
                outputs: vec![output],
            };
        }
        let unread = self.created.into_iter().filter(|file| !file.is_read_back);
        Redirected {
            input: self.input,
            outputs: unread.map(|file| file.output).collect(),
        }
    }
}

/// Opens a stand-in as the program asked. The program could have put something else at `path`, so no
/// link is followed and no FIFO is waited for.
fn open(path: &Path, flags: i32) -> Option<File> {
    let access = flags & libc::O_ACCMODE;
    let kept_flags = flags & (libc::O_CREAT | libc::O_TRUNC | libc::O_APPEND);
    OpenOptions::new()
        .read(access != libc::O_WRONLY)
        .write(access != libc::O_RDONLY)
        .custom_flags(kept_flags | libc::O_NOFOLLOW | libc::O_NONBLOCK)
        .open(path)
        .ok()
}

/// Resolves each `..` without asking the disk, since the author's folders do not exist here.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
