//! What `--changed` and `--base` ask of git. Nothing here changes the checkout.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use crate::model::error::{Error, Result};
use crate::model::text;
use crate::sandbox::Folder;
use crate::workspace::settings::SETTINGS;

const UNSHALLOW: &str = "Fetch the history with `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.";

pub struct Git<'a>(pub &'a Path);

impl Git<'_> {
    /// Standard output, or git's own words.
    fn run(&self, arguments: &[&str], stdin: Stdio) -> Result<Vec<u8>> {
        let output =
            Command::new("git").arg("--no-optional-locks").args(arguments).current_dir(self.0).stdin(stdin).output();
        let output = output.map_err(|error| Error::input(format!("cannot run git: {error}"), "Install git."))?;
        let words = text::excerpt(&String::from_utf8_lossy(&output.stderr), 5);
        let failure = || {
            Error::input(format!("git {} failed: {words}", arguments[0]), "Run this inside the group's git repository.")
        };
        output.status.success().then_some(output.stdout).ok_or_else(failure)
    }

    fn line(&self, arguments: &[&str]) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.run(arguments, Stdio::null())?).trim_end().into())
    }

    pub fn top_level(&self) -> Option<PathBuf> {
        self.line(&["rev-parse", "--show-toplevel"]).ok().map(PathBuf::from)
    }

    fn is_shallow(&self) -> Result<bool> {
        Ok(self.line(&["rev-parse", "--is-shallow-repository"])? == "true")
    }

    fn commit(&self, name: &str) -> Result<String> {
        let is_shallow = self.is_shallow()?;
        self.line(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{name}^{{commit}}")]).map_err(
            |_| {
                let branch = text::shell_word(name.trim_start_matches("origin/"));
                let fetch = format!("git fetch origin {branch}:refs/remotes/origin/{branch}");
                let next_step = format!("Check its spelling. For a branch, run `{fetch}` and name it origin/{branch}.");
                Error::input(
                    format!("git knows no commit `{name}`"),
                    if is_shallow { format!("{UNSHALLOW}\n{next_step}") } else { next_step },
                )
            },
        )
    }

    /// The paths that differ from the merge base of `HEAD` and `name`, committed or not.
    pub fn changed_since(&self, name: &str) -> Result<Vec<String>> {
        let Ok(base) = self.line(&["merge-base", &self.commit(name)?, "HEAD"]) else {
            let next_step = if self.is_shallow()? { UNSHALLOW } else { "Name a commit that this branch grew from." };
            return Err(Error::input(format!("`{name}` and HEAD have no commit in common here"), next_step));
        };
        let edited = self.line(&["diff", "--name-only", "-z", "--no-renames", "--relative", &base, "--"])?;
        let added = self.line(&["ls-files", "-z", "--others", "--exclude-standard"])?;
        Ok(edited.split('\0').chain(added.split('\0')).map(String::from).collect())
    }

    /// The settings and problems of a commit, exactly as committed: no filter or attribute applies.
    pub fn settings_at(&self, name: &str) -> Result<Folder> {
        let listing =
            self.run(&["ls-tree", "-r", "-z", &self.commit(name)?, "--", SETTINGS, "problems"], Stdio::null())?;
        let blobs: Vec<Blob> = listing.split(|&byte| byte == 0).filter_map(Blob::parse).collect();
        let folder = Folder::new()?;
        let wanted = folder.write("wanted", blobs.iter().flat_map(|blob| [blob.id, "\n"]).collect::<String>())?;
        let contents = self.run(&["cat-file", "--batch=%(objectsize)"], File::open(wanted)?.into())?;
        let mut rest = &contents[..];
        let mut links = Vec::new();
        for blob in &blobs {
            let bytes = next_object(&mut rest)
                .ok_or_else(|| Error::input(format!("git lacks {} of `{name}`", text::path(blob.path)), UNSHALLOW))?;
            let path = folder.path().join(blob.path);
            fs::create_dir_all(path.with_file_name(""))?;
            if blob.is_link { links.push((OsStr::from_bytes(bytes), path)) } else { fs::write(path, bytes)? }
        }
        // Last, so that nothing is written through one.
        links.into_iter().try_for_each(|(target, path)| std::os::unix::fs::symlink(target, path))?;
        Ok(folder)
    }
}

struct Blob<'a> {
    id: &'a str,
    path: &'a Path,
    is_link: bool,
}

impl<'a> Blob<'a> {
    /// `MODE blob ID<tab>PATH`.
    fn parse(entry: &'a [u8]) -> Option<Self> {
        let (header, path) = entry.split_at(entry.iter().position(|&byte| byte == b'\t')?);
        let (mode, id) = str::from_utf8(header).ok()?.split_once(" blob ")?;
        let path = Path::new(OsStr::from_bytes(&path[1..]));
        path.components().all(|part| matches!(part, Component::Normal(_))).then_some(Self {
            id,
            path,
            is_link: mode == "120000",
        })
    }
}

/// A line with the size, that many bytes, and a line break.
fn next_object<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (size, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
    let (bytes, after) = after.split_at_checked(str::from_utf8(size).ok()?.trim().parse().ok()?)?;
    *rest = after.get(1..)?;
    Some(bytes)
}
