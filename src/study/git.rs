//! Runs git, and asks it the small questions. Nothing here changes the user's checkout.

use std::ffi::OsStr;
use std::io::{BufRead, Seek, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::text;

/// An error quotes this many lines of what git said, which is enough for its reason and its advice.
const QUOTED_LINES: usize = 5;

/// A hook's environment has these. They would turn a command in a clone or a submodule on the user's
/// own repository.
const REDIRECTING_VARIABLES: [&str; 5] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
];

/// Git, as it runs in this folder.
pub struct Git<'a>(pub &'a Path);

impl Git<'_> {
    /// Runs `git COMMAND OPERANDS` on `input`, and gives its standard output. `command` is fixed text
    /// that is split at whitespace, so a name or a path must go in `operands`. An `Err` quotes git.
    pub(super) fn run(
        &self,
        command: &'static str,
        operands: &[&str],
        input: &str,
    ) -> Result<Vec<u8>> {
        let mut stdin = Stdio::null();
        // The input goes through a file, since a pipe would fill while git waits for its output to be read.
        if !input.is_empty() {
            let mut file = tempfile::tempfile()?;
            file.write_all(input.as_bytes())?;
            file.rewind()?;
            stdin = file.into();
        }
        let mut git = Command::new("git");
        for name in REDIRECTING_VARIABLES {
            git.env_remove(name);
        }
        let output = git
            .arg("--no-optional-locks")
            .args(["-c", "i18n.logOutputEncoding=UTF-8"])
            .args(command.split_whitespace())
            .args(operands)
            .current_dir(self.0)
            .stdin(stdin)
            .output()
            .map_err(|error| Error::input(msg!(cannot_run_git, error), msg!(install_git)))?;
        if output.status.success() {
            return Ok(output.stdout);
        }
        let said = text::without_credentials(&String::from_utf8_lossy(&output.stderr));
        let words = text::excerpt(&said, QUOTED_LINES);
        let command = command.split(' ').next().unwrap_or_default();
        let cause = msg!(git_failed, words, command);
        Err(Error::input(cause, msg!(run_in_repository)))
    }

    /// As [`Self::run`], with no input, and with the output as text that has no final line break.
    pub(super) fn ask(&self, command: &'static str, operands: &[&str]) -> Result<String> {
        let output = self.run(command, operands, "")?;
        Ok(String::from_utf8_lossy(&output).trim_end().into())
    }

    /// The contents of the files with these ids, in order. `None` for a file that the clone lacks.
    pub(super) fn blobs(&self, ids: &[&str]) -> Result<Vec<Option<Vec<u8>>>> {
        let output = self.run(
            "cat-file --buffer --batch=%(objectsize)",
            &[],
            &ids.join("\n"),
        )?;
        let mut unread = &output[..];
        Ok(ids.iter().map(|_| next_blob(&mut unread)).collect())
    }

    /// The repository's top folder, or `None` outside a repository. In a repository that git
    /// refuses, as under `safe.directory`, it is an `Err` with git's reason.
    pub fn top_level(&self) -> Result<Option<PathBuf>> {
        let mut error = match self.ask("rev-parse --show-toplevel", &[]) {
            Ok(top) => return Ok(Some(top.into())),
            Err(error) => error,
        };
        let Ok(folder) = std::path::absolute(self.0) else {
            return Ok(None);
        };
        if !folder.ancestors().any(|outer| outer.join(".git").exists()) {
            return Ok(None);
        }
        if which::which("git").is_ok() {
            error.next_step = msg!(mend_git);
        }
        Err(error)
    }

    /// Fetches what is new at `url` into this folder, which is a clone of the judge's own or is
    /// empty. The URL may hold a token, so it is not stored. A link becomes a plain file, so that none
    /// can lead out of the clone.
    pub fn fetch_clone(&self, url: &str) -> Result<()> {
        self.ask("init --quiet", &[])?;
        // With its folder named, git never takes a repository around this one for a damaged clone.
        self.ask("--git-dir=.git config core.symlinks false", &[])?;
        let fetched = self.ask("fetch --quiet --no-tags --", &[url, "+HEAD:refs/fetched"]);
        fetched.map_err(|error| Error::input(error.cause, msg!(clone_failed_fix)))?;
        Ok(())
    }

    /// Makes this folder's files those that [`Self::fetch_clone`] last fetched.
    pub fn check_out_clone(&self) -> Result<()> {
        self.ask(
            "--git-dir=.git --work-tree=. reset --quiet --hard refs/fetched",
            &[],
        )?;
        Ok(())
    }

    /// The untracked paths under this folder that git ignores. A folder that is ignored whole is
    /// one entry. Outside a repository there are none.
    pub fn ignored(&self) -> Result<Vec<PathBuf>> {
        if self.top_level()?.is_none() {
            return Ok(Vec::new());
        }
        // A workspace that the repository around it ignores whole is no part of that repository.
        if !self.0.join(".git").exists() && self.ask("check-ignore --quiet .", &[]).is_ok() {
            return Ok(Vec::new());
        }
        let command = "ls-files -z --others --ignored --exclude-standard --directory";
        let listing = self.run(command, &[], "")?;
        let paths = listing
            .split(|&byte| byte == 0)
            .filter(|path| !path.is_empty());
        Ok(paths
            .map(|path| self.0.join(OsStr::from_bytes(path)))
            .collect())
    }

    /// Whether the clone lacks older commits, as CI's does by default.
    pub(super) fn is_shallow(&self) -> Result<bool> {
        Ok(self.ask("rev-parse --is-shallow-repository", &[])? == "true")
    }

    /// The id of the commit that a branch, a tag or an id names. An `Err` says how to fetch it.
    pub(super) fn commit_id(&self, name: &str) -> Result<String> {
        let is_shallow = self.is_shallow()?;
        let commit = format!("{name}^{{commit}}");
        if let Ok(id) = self.ask("rev-parse --verify --quiet --end-of-options", &[&commit]) {
            return Ok(id);
        }
        let branch = text::shell_word(name.trim_start_matches("origin/"));
        let fetch = format!("git fetch origin {branch}:refs/remotes/origin/{branch}");
        let mut next_step = msg!(no_such_commit_fix, fetch, branch);
        if is_shallow {
            next_step = Message::join([msg!(fetch_history), next_step], "\n");
        }
        Err(Error::input(msg!(no_such_commit, name), next_step))
    }

    /// The paths, from this folder, that have changed since `HEAD` parted from the commit `name`,
    /// committed or not. The list also has empty strings.
    pub fn changed_since(&self, name: &str) -> Result<Vec<String>> {
        let Ok(base) = self.ask("merge-base", &[&self.commit_id(name)?, "HEAD"]) else {
            let next_step = if self.is_shallow()? {
                msg!(fetch_history)
            } else {
                msg!(no_common_commit_fix)
            };
            return Err(Error::input(msg!(no_common_commit, name), next_step));
        };
        let edited = self.ask(
            "diff --name-only -z --no-renames --relative",
            &[&base, "--"],
        )?;
        let untracked = self.ask("ls-files -z --others --exclude-standard", &[])?;
        let paths = edited.split('\0').chain(untracked.split('\0'));
        Ok(paths.map(String::from).collect())
    }
}

/// Takes one file off the front of `unread`: a line with its size, its bytes, and a line break. For a
/// file that it lacks, git writes only a line that says so.
fn next_blob(unread: &mut &[u8]) -> Option<Vec<u8>> {
    let mut line = String::new();
    unread.read_line(&mut line).ok()?;
    let (bytes, after) = unread.split_at_checked(line.trim().parse().ok()?)?;
    *unread = after.get(1..)?;
    Some(bytes.into())
}
