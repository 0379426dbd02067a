//! Finds a language's real tools behind the shims on `PATH`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::Language;
use crate::model::error::{Error, Result};
use crate::model::text;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Toolchain {
    /// Absolute paths, in an order that the language knows.
    pub tools: Vec<String>,
    pub version: String,
    /// What the tools must be able to read.
    pub readable: Vec<PathBuf>,
    pub env: Vec<(String, String)>,
}

/// A program to look for, and how to get it.
pub struct Tool<'a> {
    /// The first that is on `PATH` is taken.
    pub names: &'a [&'a str],
    pub on_linux: &'a str,
    pub on_macos: &'a str,
}

impl Toolchain {
    pub fn of(language: &dyn Language) -> Result<Arc<Self>> {
        static FOUND: Mutex<BTreeMap<String, Result<Arc<Toolchain>>>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        found.entry(language.name().into()).or_insert_with(|| language.locate().map(Arc::new)).clone()
    }

    /// Grants each tool's installation, and puts its folder on the sandbox's `PATH`.
    pub fn new(tools: &[&Path], version: &str) -> Self {
        let mut path: Vec<String> =
            tools.iter().filter_map(|tool| Some(tool.parent()?.to_string_lossy().into())).collect();
        path.extend(["/usr/bin".into(), "/bin".into()]);
        let real = tools.iter().filter_map(|tool| tool.canonicalize().ok());
        Self {
            tools: tools.iter().map(|tool| tool.to_string_lossy().into()).collect(),
            version: version.lines().next().unwrap_or("").trim().into(),
            readable: tools.iter().map(PathBuf::from).chain(real).flat_map(|tool| installation(&tool)).collect(),
            env: vec![("PATH".into(), path.join(":"))],
        }
    }

    pub fn with_env(mut self, name: &str, value: &str) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }
}

/// The parts of `PREFIX` that belong to `PREFIX/bin/tool`. The prefix may be a home folder.
fn installation(tool: &Path) -> Vec<PathBuf> {
    let prefix = tool.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
    let Some(prefix) = prefix.filter(|prefix| !["/", "/usr"].iter().any(|system| prefix == system)) else {
        return vec![tool.into()];
    };
    let belongs = |name: &str| {
        ["bin", "lib", "lib64", "libexec", "include", "ssl", "pyvenv.cfg"].contains(&name) || name.contains("-linux-")
    };
    let entries = prefix.read_dir().into_iter().flatten().flatten();
    entries.filter(|entry| belongs(&entry.file_name().to_string_lossy())).map(|entry| entry.path()).collect()
}

impl Tool<'_> {
    pub fn find(&self) -> Result<PathBuf> {
        // ccache wants a cache of its own, which the sandbox would deny it.
        let is_real = |path: &PathBuf| path.canonicalize().is_ok_and(|real| !real.ends_with("ccache"));
        let mut found = self.names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
        found.find(is_real).ok_or_else(|| self.unusable(&format!("`{}` is not on PATH", self.names[0])))
    }

    /// What `program` prints to both streams. It runs unconfined, and so in `/`: in a checkout, a
    /// version manager would obey files that anyone can commit.
    pub fn ask(&self, program: &Path, arguments: &[&str]) -> Result<String> {
        let output = Command::new(program).args(arguments).current_dir("/").stdin(Stdio::null()).output();
        let broken =
            |words: &str| self.unusable(&format!("{} does not work: {}", text::path(program), text::excerpt(words, 5)));
        let output = output.map_err(|error| broken(&error.to_string()))?;
        let words = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(words) } else { Err(broken(&words)) }
    }

    pub fn unusable(&self, cause: &str) -> Error {
        let install = if cfg!(target_os = "macos") { self.on_macos } else { self.on_linux };
        Error::judge(cause, format!("Install it: {install}"))
    }
}
