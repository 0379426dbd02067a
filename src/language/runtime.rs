//! The half of a language that depends on installed tools: finding them, building a file with them,
//! and reading their reports of a crash.
//!
//! A language may have a second [`Runtime`], as Python has PyPy. A file gets the first, unless
//! `grading::runtimes` sets its `Source::runtime` to the other.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::crash::Crash;
use super::spec::{BuildMode, BuildRequest, BuildSpec};
use super::toolchain::Toolchain;
use crate::messages::Message;
use crate::model::error::Result;
use crate::model::limits::Limits;

/// One way to build and run the files of a language.
pub struct Runtime {
    /// The name by which problems and sites give it limits, as in `[limits.java]`.
    pub name: &'static str,
    /// What a result calls it, in a language that has several runtimes.
    pub implementation: Option<&'static str>,
    /// The runtime whose stated limits it gets from a problem that states none for this one.
    pub inherits_limits_of: Option<&'static str>,
    /// Names the oldest toolchain that will do. `None` for a language that `judge.toml` adds.
    pub requirement: Option<fn() -> Message>,
    /// The kinds of build that it can make.
    pub modes: &'static [BuildMode],
    /// What the compiler may use on one file.
    pub compile_limits: Limits,
    /// A multi-line regular expression for the start of its report of a crash. Only what comes
    /// before that on standard error is shown as a failed run's own prints. If it is empty, all of
    /// standard error is the report.
    pub crash_opening: &'static str,
    /// Reads a crash from standard error, given the name under which the tools know the user's
    /// file.
    pub(super) read_crash: fn(stderr: &str, file: &str) -> Crash,
    pub backend: &'static dyn Backend,
}

/// The code that knows a runtime's tools and their command lines.
pub trait Backend: Sync {
    /// Finds the tools. Callers use [`Runtime::toolchain`], which keeps the result until
    /// [`forget_toolchains`].
    fn locate(&self) -> Result<Toolchain>;

    /// The files and the commands that build and run what is requested.
    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec;

    /// Changes a spec that failed with these `errors`, if that may help. Says whether it did.
    fn repair(&self, _spec: &mut BuildSpec, _errors: &str) -> bool {
        false
    }

    /// Says plainly why a file failed to link, if that is what the `errors` are about.
    fn link_error(&self, _errors: &str) -> Option<Message> {
        None
    }

    /// The environment variable that turns off an optimiser which works while the program runs.
    /// Its own time, and the speed that it brings midway, hide how a short run's time grows.
    fn without_optimiser(&self) -> Option<(&'static str, &'static str)> {
        None
    }
}

/// What each runtime's search for its tools gave, by the runtime's name.
static LOCATED: Mutex<BTreeMap<&str, Result<Arc<Toolchain>>>> = Mutex::new(BTreeMap::new());

/// Makes each runtime look for its tools again, in case they have been installed or changed.
pub fn forget_toolchains() {
    let mut located = LOCATED.lock().unwrap_or_else(PoisonError::into_inner);
    located.clear();
}

impl Runtime {
    /// The tools on this machine, or an error that says how to install them.
    pub fn toolchain(&self) -> Result<Arc<Toolchain>> {
        let mut located = LOCATED.lock().unwrap_or_else(PoisonError::into_inner);
        let toolchain = located.entry(self.name).or_insert_with(|| {
            let found = self.backend.locate();
            match &found {
                Ok(tools) => log::debug!("{} runs on {}", self.name, tools.version),
                Err(error) => log::debug!("{} cannot run: {}", self.name, error.cause.english()),
            }
            found.map(Arc::new)
        });
        toolchain.clone()
    }

    /// Whether it can make this kind of build.
    pub fn has_mode(&self, mode: BuildMode) -> bool {
        self.modes.contains(&mode)
    }

    /// Reads a crash from a program's standard error. `file` is the spec's `source_file`.
    pub fn crash(&self, stderr: &str, file: &str) -> Crash {
        (self.read_crash)(stderr, file)
    }
}
