//! What the judge asks of git. Nothing here changes the checkout.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::sandbox::ScratchDir;
use crate::text;
use crate::workspace::settings::SETTINGS;

pub struct Git<'a>(pub &'a Path);

impl Git<'_> {
    /// Standard output, or git's own words.
    fn run(&self, arguments: &[&str], stdin: Stdio) -> Result<Vec<u8>> {
        let output = Command::new("git")
            .arg("--no-optional-locks")
            .args(arguments)
            .current_dir(self.0)
            .stdin(stdin)
            .output();
        let output =
            output.map_err(|error| Error::input(msg!(cannot_run_git, error), msg!(install_git)))?;
        let words = text::excerpt(
            &text::without_credentials(&String::from_utf8_lossy(&output.stderr)),
            5,
        );
        let failure = || {
            Error::input(
                msg!(git_failed, words, command = arguments[0]),
                msg!(run_in_repository),
            )
        };
        output
            .status
            .success()
            .then_some(output.stdout)
            .ok_or_else(failure)
    }

    pub(super) fn line(&self, arguments: &[&str]) -> Result<String> {
        Ok(
            String::from_utf8_lossy(&self.run(arguments, Stdio::null())?)
                .trim_end()
                .into(),
        )
    }

    /// `None` outside a repository. In one that git refuses, as under `safe.directory`, an `Err` with its reason.
    pub fn top_level(&self) -> Result<Option<PathBuf>> {
        let is_in_one = || {
            std::path::absolute(self.0)
                .is_ok_and(|it| it.ancestors().any(|it| it.join(".git").exists()))
        };
        match self.line(&["rev-parse", "--show-toplevel"]) {
            Err(error) if is_in_one() && which::which("git").is_err() => Err(error),
            Err(error) if is_in_one() => Err(Error {
                next_step: msg!(mend_git),
                ..error
            }),
            top => Ok(top.ok().map(PathBuf::from)),
        }
    }

    /// Clones into this folder, which is empty.
    pub fn clone_from(&self, url: &str) -> Result<()> {
        let cloned = self.run(
            &[
                "clone",
                "--quiet",
                "--config",
                "core.symlinks=false",
                "--",
                url,
                ".",
            ],
            Stdio::null(),
        );
        cloned.map(drop).map_err(|error| Error {
            next_step: msg!(clone_failed_fix),
            ..error
        })
    }

    /// Who added each file under this folder, by its whole path. Empty where the history does not say.
    pub fn authors(&self) -> HashMap<PathBuf, String> {
        let log = [
            "log",
            "--no-show-signature",
            "--format=%x01%aN",
            "--name-only",
            "-z",
            "--diff-filter=A",
            "--no-renames",
            "--relative",
            "--",
            ".",
        ];
        let (Ok(false), Ok(log), Ok(folder)) =
            (self.is_shallow(), self.line(&log), self.0.canonicalize())
        else {
            return HashMap::new();
        };
        let mut authors = HashMap::new();
        for (author, paths) in log
            .split('\x01')
            .filter_map(|commit| commit.split_once('\0'))
        {
            authors.extend(
                paths
                    .split('\0')
                    .map(|path| (folder.join(path.trim_start_matches('\n')), author.into())),
            );
        }
        authors
    }

    /// The untracked paths under this folder that git ignores. A folder that is ignored whole is one entry.
    /// Outside a repository there are none. A folder that the repository around it ignores whole is outside it.
    pub fn ignored(&self) -> Result<Vec<PathBuf>> {
        if self.top_level()?.is_none() {
            return Ok(Vec::new());
        }
        if !self.0.join(".git").exists() && self.line(&["check-ignore", "--quiet", "."]).is_ok() {
            return Ok(Vec::new());
        }
        let arguments = [
            "ls-files",
            "-z",
            "--others",
            "--ignored",
            "--exclude-standard",
            "--directory",
        ];
        let listing = self.run(&arguments, Stdio::null())?;
        let paths = listing
            .split(|&byte| byte == 0)
            .filter(|path| !path.is_empty());
        Ok(paths
            .map(|path| self.0.join(OsStr::from_bytes(path)))
            .collect())
    }

    pub(super) fn is_shallow(&self) -> Result<bool> {
        Ok(self.line(&["rev-parse", "--is-shallow-repository"])? == "true")
    }

    fn commit(&self, name: &str) -> Result<String> {
        let is_shallow = self.is_shallow()?;
        self.line(&[
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            &format!("{name}^{{commit}}"),
        ])
        .map_err(|_| {
            let branch = text::shell_word(name.trim_start_matches("origin/"));
            let fetch = format!("git fetch origin {branch}:refs/remotes/origin/{branch}");
            let next_step = msg!(no_such_commit_fix, fetch, branch);
            Error::input(
                msg!(no_such_commit, name),
                if is_shallow {
                    Message::join([msg!(fetch_history), next_step], "\n")
                } else {
                    next_step
                },
            )
        })
    }

    /// The paths that differ from the merge base of `HEAD` and `name`, committed or not.
    pub fn changed_since(&self, name: &str) -> Result<Vec<String>> {
        let Ok(base) = self.line(&["merge-base", &self.commit(name)?, "HEAD"]) else {
            let next_step = if self.is_shallow()? {
                msg!(fetch_history)
            } else {
                msg!(no_common_commit_fix)
            };
            return Err(Error::input(msg!(no_common_commit, name), next_step));
        };
        let edited = self.line(&[
            "diff",
            "--name-only",
            "-z",
            "--no-renames",
            "--relative",
            &base,
            "--",
        ])?;
        let added = self.line(&["ls-files", "-z", "--others", "--exclude-standard"])?;
        Ok(edited
            .split('\0')
            .chain(added.split('\0'))
            .map(String::from)
            .collect())
    }

    /// The settings and problems of a commit, exactly as committed: no filter or attribute applies.
    pub fn settings_at(&self, name: &str) -> Result<ScratchDir> {
        let folder = ScratchDir::new()?;
        let mut links = Vec::new();
        self.extract(
            &self.commit(name)?,
            &[SETTINGS, "problems"],
            folder.path(),
            &mut links,
        )?;
        // Last, so that nothing is written through one.
        links
            .iter()
            .try_for_each(|(target, path)| std::os::unix::fs::symlink(target, path))?;
        let mut broken = links
            .iter()
            .filter(|(_, path)| !path.exists())
            .filter_map(|(_, path)| path.strip_prefix(folder.path()).ok());
        // A deeper one is a problem's own file, whose absence that problem reports.
        match broken.find(|path| path.iter().count() <= 2) {
            Some(link) => Err(Error::input(
                msg!(link_leaves_problems, name, path = text::path(link)),
                msg!(link_leaves_problems_fix),
            )),
            None => Ok(folder),
        }
    }

    /// Writes the files of a commit into `to`, those of its submodules too, and lists its links.
    fn extract(
        &self,
        commit: &str,
        paths: &[&str],
        to: &Path,
        links: &mut Vec<(OsString, PathBuf)>,
    ) -> Result<()> {
        let listing = self.run(
            &[&["ls-tree", "-r", "-z", commit, "--"], paths].concat(),
            Stdio::null(),
        )?;
        let entries = listing
            .split(|&byte| byte == 0)
            .filter_map(TreeEntry::parse);
        let (submodules, blobs): (Vec<_>, Vec<_>) =
            entries.partition(|entry| entry.mode == SUBMODULE);
        let request = ScratchDir::new()?;
        let wanted = request.write(
            "wanted",
            blobs
                .iter()
                .flat_map(|blob| [blob.id, "\n"])
                .collect::<String>(),
        )?;
        let contents = self.run(
            &["cat-file", "--batch=%(objectsize)"],
            File::open(wanted)?.into(),
        )?;
        let mut rest = &contents[..];
        for blob in &blobs {
            let bytes = next_object(&mut rest).ok_or_else(|| {
                Error::input(
                    msg!(git_lacks_file, commit, path = text::path(blob.path)),
                    msg!(fetch_history),
                )
            })?;
            let path = to.join(blob.path);
            fs::create_dir_all(path.with_file_name(""))?;
            if blob.mode == LINK {
                links.push((OsStr::from_bytes(bytes).into(), path))
            } else {
                fs::write(path, bytes)?
            }
        }
        for TreeEntry { id, path, .. } in submodules {
            let checkout = self.0.join(path);
            // In an empty folder, git would answer for the repository around it.
            if !checkout.join(".git").exists() || Git(&checkout).commit(id).is_err() {
                return Err(Error::input(
                    msg!(
                        submodule_missing,
                        path = text::path(path),
                        id = format!("{id:.12}")
                    ),
                    msg!(submodule_missing_fix),
                ));
            }
            Git(&checkout).extract(id, &[], &to.join(path), links)?;
        }
        Ok(())
    }
}

/// The modes of a tree's entries.
const LINK: &str = "120000";
const SUBMODULE: &str = "160000";

struct TreeEntry<'a> {
    mode: &'a str,
    id: &'a str,
    path: &'a Path,
}

impl<'a> TreeEntry<'a> {
    /// `MODE TYPE ID<tab>PATH`.
    fn parse(entry: &'a [u8]) -> Option<Self> {
        let (header, path) = entry.split_at(entry.iter().position(|&byte| byte == b'\t')?);
        let [mode, _, id] = str::from_utf8(header).ok()?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let path = Path::new(OsStr::from_bytes(&path[1..]));
        path.components()
            .all(|part| matches!(part, Component::Normal(_)))
            .then_some(Self { mode, id, path })
    }
}

/// A line with the size, that many bytes, and a line break.
fn next_object<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (size, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
    let (bytes, after) = after.split_at_checked(str::from_utf8(size).ok()?.trim().parse().ok()?)?;
    *rest = after.get(1..)?;
    Some(bytes)
}
