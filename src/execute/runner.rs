//! A built program, with what has been learnt about how to run it.

use std::sync::{Once, OnceLock};

use super::host::HostAnswer;
use super::process::{self, Run};
use super::stand_ins::LocalFileMode;
use super::{RunOptions, RunSettings, local_files, warm};
use crate::build::{self, BuildError, Program};
use crate::language::BuildMode;
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::results::LocalFiles;
use crate::model::value::Input;

/// Runs one program. It remembers whether the program uses local files, such as `input.txt`, in
/// place of its standard streams, and if so gives every later run stand-ins for them.
pub struct Runner {
    pub program: Program,
    /// Unset until [`Self::look_for_local_files`] has been called.
    local_files: OnceLock<Option<LocalFiles>>,
    /// A reduction asks for a host hundreds of times, and the log needs the refusal only once.
    refusal_logged: Once,
}

impl Runner {
    /// A runner that has not yet looked for local files.
    pub fn new(program: Program) -> Self {
        Self {
            program,
            local_files: OnceLock::new(),
            refusal_logged: Once::new(),
        }
    }

    /// The program's own limits, with this many seconds in place of its time.
    pub fn limits_with_time(&self, time: f64) -> Limits {
        Limits {
            time,
            ..self.program.limits
        }
    }

    /// The same file in another kind of build, if its language has that kind and it compiles.
    pub fn rebuilt(&self, mode: BuildMode) -> Option<Self> {
        Some(self.with_program(build::rebuild(&self.program, mode)?))
    }

    /// Builds `text` in place of the file's own. Where `is_final` is true of the compiler's errors,
    /// no other language standard or repair is tried.
    pub fn edited(
        &self,
        text: &str,
        mode: BuildMode,
        is_final: &dyn Fn(&str) -> bool,
    ) -> Result<Self, BuildError> {
        Ok(self.with_program(build::build_edited(&self.program, text, mode, is_final)?))
    }

    fn with_program(&self, program: Program) -> Self {
        Self {
            local_files: self.local_files.clone(),
            ..Self::new(program)
        }
    }

    /// Runs one input in a process of its own. An `Err` is the judge's failure, not the program's.
    pub fn run(&self, input: &Input, options: RunOptions) -> Result<Run> {
        let mode = match self.local_files() {
            Some(_) => LocalFileMode::StoodIn,
            None => LocalFileMode::Missing,
        };
        process::run(&self.program, input, options, mode)
    }

    /// For each input, what a warm host found, or `None` if the input needs a process of its own.
    pub fn run_warm(
        &self,
        inputs: &[&Input],
        settings: RunSettings,
        options: RunOptions,
    ) -> Vec<Option<HostAnswer>> {
        let mut answers = Vec::new();
        while answers.len() < inputs.len() {
            answers.extend(self.run_hosts_once(&inputs[answers.len()..], settings, options));
        }
        answers
    }

    /// As [`Self::run_warm`], for as many of the first inputs as hosts get through before their time
    /// is up. That is at least one, and the caller may then find that it needs no more.
    pub fn run_hosts_once(
        &self,
        inputs: &[&Input],
        settings: RunSettings,
        options: RunOptions,
    ) -> Vec<Option<HostAnswer>> {
        let refusal = if settings.isolate {
            Some("every case is to be isolated")
        } else if self.local_files().is_some() {
            Some("only a process of its own can have stand-ins for local files")
        } else {
            warm::refusal(&self.program, inputs.len())
        };
        let Some(reason) = refusal else {
            return warm::run(&self.program, inputs, settings.jobs, options);
        };
        let name = &self.program.source.name;
        self.refusal_logged
            .call_once(|| log::debug!("{name} gets no warm host: {reason}"));
        vec![None; inputs.len()]
    }

    /// The local files that the program relies on. `None` too if nobody has looked yet.
    pub fn local_files(&self) -> Option<&LocalFiles> {
        self.local_files.get()?.as_ref()
    }

    /// Whether [`Self::look_for_local_files`] has settled the question.
    pub fn has_looked_for_local_files(&self) -> bool {
        self.local_files.get().is_some()
    }

    /// Whether a failed run could have lacked a local file.
    pub fn may_lack_files(&self, run: &Run) -> bool {
        local_files::may_be_missing(&self.program, &run.outcome)
    }

    /// Whether the program relies on local files. The first call decides, by runs on `input`.
    pub fn look_for_local_files(&self, input: &Input, options: RunOptions) -> bool {
        let look = || local_files::find(&self.program, input, options);
        self.program.reads_input() && self.local_files.get_or_init(look).is_some()
    }
}
