//! Finds a program on `PATH`, and asks it about itself.
//!
//! What is on `PATH` is often a version manager's *shim*: a script that picks one installed
//! version, and cannot work in the sandbox. So most runtimes ask the program where the real tools
//! are, and use those.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

use super::toolchain::Toolchain;
use crate::cache::{self, Key};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::text;

/// How the names of the environment variables that steer version managers start.
const SHIM_VARIABLES: [&str; 12] = [
    "PATH", "HOME", "RUSTUP_", "PYENV_", "JAVA_", "JENV_", "NODE", "VOLTA_", "ASDF_", "MISE_",
    "CONDA_", "VIRTUAL_",
];

/// How much of a broken tool's output an error quotes: enough to show its complaint.
const QUOTED_LINES: usize = 5;

static BYPASSES_CACHE: AtomicBool = AtomicBool::new(false);

/// From this call on, each tool is asked afresh, whatever the cache has.
pub fn bypass_toolchain_cache() {
    BYPASSES_CACHE.store(true, Ordering::Relaxed);
}

/// A program to look for, and how to install it.
pub struct Tool<'a> {
    /// The names that the program may have, with the preferred one first.
    pub names: &'a [&'a str],
    /// The command that installs it on Linux.
    pub on_linux: &'a str,
    /// The command that installs it on macOS.
    pub on_macos: &'a str,
}

impl Tool<'_> {
    /// The program's path, by a search of `PATH`.
    pub fn find(&self) -> Result<PathBuf> {
        for name in self.names {
            for path in which::which_all(name).into_iter().flatten() {
                // ccache poses as a compiler, and wants a cache that the sandbox would deny it.
                let real = path.canonicalize();
                if real.is_ok_and(|real| !real.ends_with("ccache")) {
                    return Ok(path);
                }
            }
        }
        Err(self.unusable(msg!(not_on_path, name = self.names[0])))
    }

    /// What `program` prints to both streams. Starting a shim takes longer than judging an
    /// unchanged file, so the answer is cached.
    ///
    /// The program runs unconfined, and therefore in `/`: in a checkout, a version manager would
    /// obey files that anyone can commit.
    pub fn ask(&self, program: &Path, arguments: &[&str]) -> Result<String> {
        let path = program.to_string_lossy();
        let question = (path, cache::stamp(program), arguments, shim_settings());
        let key = Key::of("toolchain", &question);
        if !BYPASSES_CACHE.load(Ordering::Relaxed)
            && let Some(words) = key.load()
        {
            return Ok(words);
        }
        let broken = |words: &str| {
            let program = text::path(program);
            let words = text::excerpt(words, QUOTED_LINES);
            self.unusable(msg!(tool_does_not_work, program, words))
        };
        let output = Command::new(program)
            .args(arguments)
            .current_dir("/")
            .stdin(Stdio::null())
            .output()
            .map_err(|error| broken(&error.to_string()))?;
        let words = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if !output.status.success() {
            return Err(broken(&words));
        }
        key.store(&words);
        Ok(words)
    }

    /// Returns `toolchain`, or an error if it is older than `oldest`, which `requirement` says in
    /// words. The judge's own driver would fail under such a version, and the file would get the
    /// blame.
    pub fn require(
        &self,
        toolchain: Toolchain,
        oldest: &[u32],
        requirement: Message,
    ) -> Result<Toolchain> {
        if toolchain.is_older_than(oldest) {
            let version = toolchain.version;
            return Err(self.unusable(msg!(tool_too_old, requirement, version)));
        }
        Ok(toolchain)
    }

    /// An error whose next step is to install the program.
    pub fn unusable(&self, cause: impl Into<Message>) -> Error {
        let install = if cfg!(target_os = "macos") {
            self.on_macos
        } else {
            self.on_linux
        };
        Error::judge(cause, msg!(install_it, install))
    }
}

/// The variables and files that make a shim pick one version or another. The hour is included too,
/// so that a change which none of them shows is still noticed soon.
fn shim_settings() -> impl serde::Serialize {
    let mut variables = BTreeMap::new();
    for (name, value) in std::env::vars_os() {
        let name = name.to_string_lossy().into_owned();
        if SHIM_VARIABLES.iter().any(|start| name.starts_with(start)) {
            variables.insert(name, value.to_string_lossy().into_owned());
        }
    }
    let home = std::env::home_dir().unwrap_or_default();
    let folder = |variable, usual| std::env::var_os(variable).map_or(home.join(usual), Into::into);
    let files = [
        folder("RUSTUP_HOME", ".rustup").join("settings.toml"),
        folder("PYENV_ROOT", ".pyenv").join("version"),
        home.join(".jenv/version"),
        home.join(".tool-versions"),
        home.join(".config/mise/config.toml"),
    ];
    let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    let hour = now.as_secs() / 3600;
    (files.map(|file| cache::stamp(&file)), variables, hour)
}
