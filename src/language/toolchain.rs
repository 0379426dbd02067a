//! Finds a language's real tools behind the shims on `PATH`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::Language;
use crate::cache::{self, Key};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::sandbox::Job;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Compiler,
    Runtime,
    Linker,
    /// The standard library, to link statically.
    StaticLibrary,
    /// The folder of a language's own libraries or tools.
    Library,
}

#[derive(Clone, Debug, Default)]
pub struct Toolchain {
    /// Absolute paths.
    tools: BTreeMap<Role, String>,
    pub version: String,
    /// What the tools must be able to read.
    pub readable: Vec<PathBuf>,
    /// Folders of installed packages, which they may read too.
    pub libraries: Vec<PathBuf>,
    pub env: Vec<(String, String)>,
}

static FOUND: Mutex<BTreeMap<String, Result<Arc<Toolchain>>>> = Mutex::new(BTreeMap::new());

/// Has each language locate its tools again.
pub fn forget_toolchains() {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).clear();
}

static BYPASSES_CACHE: AtomicBool = AtomicBool::new(false);

/// From now on, takes nothing about the tools from the cache.
pub fn bypass_toolchain_cache() {
    BYPASSES_CACHE.store(true, Ordering::Relaxed);
}

/// A program to look for, and how to get it.
pub struct Tool<'a> {
    /// The first that is on `PATH` is taken.
    pub names: &'a [&'a str],
    pub on_linux: &'a str,
    pub on_macos: &'a str,
}

impl Toolchain {
    /// Compares the numbers in its version with those of another. A version with no number is not older.
    pub fn is_older_than(&self, other: &[u32]) -> bool {
        let numbers = self
            .version
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|word| word.parse().ok());
        let version: Vec<u32> = numbers.collect();
        !version.is_empty() && *version < *other
    }

    pub fn of(language: &dyn Language) -> Result<Arc<Self>> {
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        found
            .entry(language.name().into())
            .or_insert_with(|| language.locate().map(Arc::new))
            .clone()
    }

    /// Grants each tool's installation, and puts its folder on the sandbox's `PATH`.
    pub fn new(roles: &[(Role, &Path)], version: &str) -> Self {
        let tools: Vec<&Path> = roles.iter().map(|(_, tool)| *tool).collect();
        let mut path: Vec<String> = tools
            .iter()
            .filter_map(|tool| Some(tool.parent()?.to_string_lossy().into()))
            .collect();
        path.extend(["/usr/bin".into(), "/bin".into()]);
        let real = tools.iter().filter_map(|tool| tool.canonicalize().ok());
        Self {
            tools: roles
                .iter()
                .map(|(role, tool)| (*role, tool.to_string_lossy().into()))
                .collect(),
            version: version.lines().next().unwrap_or("").trim().into(),
            readable: tools
                .iter()
                .map(PathBuf::from)
                .chain(real)
                .flat_map(|tool| installation(&tool))
                .collect(),
            libraries: Vec::new(),
            env: vec![("PATH".into(), path.join(":"))],
        }
    }

    pub fn find(&self, role: Role) -> Option<&str> {
        self.tools.get(&role).map(String::as_str)
    }

    /// One that the language's `locate` always finds.
    pub fn tool(&self, role: Role) -> &str {
        self.find(role).unwrap_or_default()
    }

    pub fn with_tool(mut self, role: Role, path: Option<&str>) -> Self {
        self.tools.extend(path.map(|path| (role, path.into())));
        self
    }

    /// Changes when any of the tools does, and when a package is installed or removed.
    pub fn identity(&self) -> impl serde::Serialize + use<> {
        let paths = self
            .tools
            .values()
            .map(Path::new)
            .chain(self.libraries.iter().map(PathBuf::as_path));
        (
            self.version.clone(),
            paths
                .map(|path| (text::path(path), cache::stamp(path)))
                .collect::<Vec<_>>(),
        )
    }

    /// Lets a job use the tools.
    pub fn equip(&self, mut job: Job) -> Job {
        job.env.extend(self.env.iter().cloned());
        job.readable
            .extend(self.readable.iter().chain(&self.libraries).cloned());
        job
    }

    pub fn with_env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }
}

/// What makes a shim pick one version or another. Asking a shim takes longer than judging an
/// unchanged file, so its answer is kept until one of these changes, and at most for the hour.
fn version_choices() -> impl serde::Serialize {
    const PREFIXES: [&str; 12] = [
        "PATH", "HOME", "RUSTUP_", "PYENV_", "JAVA_", "JENV_", "NODE", "VOLTA_", "ASDF_", "MISE_",
        "CONDA_", "VIRTUAL_",
    ];
    let variables = std::env::vars_os().map(|(name, value)| {
        (
            name.to_string_lossy().into_owned(),
            value.to_string_lossy().into_owned(),
        )
    });
    let variables: BTreeMap<String, String> = variables
        .filter(|(name, _)| PREFIXES.iter().any(|prefix| name.starts_with(prefix)))
        .collect();
    let home = std::env::home_dir().unwrap_or_default();
    let folder = |variable: &str, usual: &str| {
        variables
            .get(variable)
            .map_or(home.join(usual), PathBuf::from)
    };
    let files = [
        folder("RUSTUP_HOME", ".rustup").join("settings.toml"),
        folder("PYENV_ROOT", ".pyenv").join("version"),
        home.join(".jenv/version"),
        home.join(".tool-versions"),
        home.join(".config/mise/config.toml"),
    ];
    let hour = std::time::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs()
        / 3600;
    (files.map(|file| cache::stamp(&file)), variables, hour)
}

/// The parts of `PREFIX` that belong to `PREFIX/bin/tool`. The prefix may be a home folder.
fn installation(tool: &Path) -> Vec<PathBuf> {
    let prefix = tool
        .parent()
        .filter(|folder| folder.ends_with("bin"))
        .and_then(Path::parent);
    let Some(prefix) = prefix.filter(|prefix| !["/", "/usr"].iter().any(|system| prefix == system))
    else {
        return vec![tool.into()];
    };
    let belongs = |name: &str| {
        [
            "bin",
            "lib",
            "lib64",
            "libexec",
            "include",
            "ssl",
            "pyvenv.cfg",
        ]
        .contains(&name)
            || name.contains("-linux-")
    };
    let entries = prefix.read_dir().into_iter().flatten().flatten();
    entries
        .filter(|entry| belongs(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect()
}

impl Tool<'_> {
    pub fn find(&self) -> Result<PathBuf> {
        // ccache wants a cache of its own, which the sandbox would deny it.
        let is_real = |path: &PathBuf| {
            path.canonicalize()
                .is_ok_and(|real| !real.ends_with("ccache"))
        };
        let mut found = self
            .names
            .iter()
            .flat_map(|name| which::which_all(name).into_iter().flatten());
        found
            .find(is_real)
            .ok_or_else(|| self.unusable(msg!(not_on_path, name = self.names[0])))
    }

    /// What `program` prints to both streams. It runs unconfined, and so in `/`: in a checkout, a
    /// version manager would obey files that anyone can commit.
    pub fn ask(&self, program: &Path, arguments: &[&str]) -> Result<String> {
        let key = Key::of(
            "toolchain",
            &(
                program.to_string_lossy(),
                cache::stamp(program),
                arguments,
                version_choices(),
            ),
        );
        if let Some(words) = key
            .load()
            .filter(|_| !BYPASSES_CACHE.load(Ordering::Relaxed))
        {
            return Ok(words);
        }
        let output = Command::new(program)
            .args(arguments)
            .current_dir("/")
            .stdin(Stdio::null())
            .output();
        let broken = |words: &str| {
            self.unusable(msg!(
                tool_does_not_work,
                program = text::path(program),
                words = text::excerpt(words, 5)
            ))
        };
        let output = output.map_err(|error| broken(&error.to_string()))?;
        let words = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if !output.status.success() {
            return Err(broken(&words));
        }
        key.store(&words);
        Ok(words)
    }

    /// Refuses a version before `oldest`, in which the judge's own driver would fail as if the file had.
    pub fn require(
        &self,
        toolchain: &Toolchain,
        oldest: &[u32],
        requirement: Message,
    ) -> Result<()> {
        if toolchain.is_older_than(oldest) {
            return Err(self.unusable(msg!(
                tool_too_old,
                requirement,
                version = toolchain.version
            )));
        }
        Ok(())
    }

    pub fn unusable(&self, cause: impl Into<Message>) -> Error {
        let install = if cfg!(target_os = "macos") {
            self.on_macos
        } else {
            self.on_linux
        };
        Error::judge(cause, msg!(install_it, install))
    }
}
