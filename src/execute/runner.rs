//! A program, with what has been learnt about how to run it.

use std::sync::OnceLock;

use super::local_files::{self, Files};
use super::{HostAnswer, Prints, Run, RunOptions, RunSettings, prints, process, warm};
use crate::build::{self, BuildError, Program};
use crate::language::BuildMode;
use crate::model::error::Result;
use crate::model::results::LocalFiles;
use crate::model::value::Input;

pub struct Runner {
    pub program: Program,
    /// Unset until [`Self::look_for_local_files`] has been called.
    local_files: OnceLock<Option<LocalFiles>>,
}

impl Runner {
    pub fn new(program: Program) -> Self {
        Self {
            program,
            local_files: OnceLock::new(),
        }
    }

    /// The same file in another kind of build, if there can be one.
    pub fn rebuilt(&self, mode: BuildMode) -> Option<Self> {
        Some(Self {
            program: build::rebuild(&self.program, mode)?,
            local_files: self.local_files.clone(),
        })
    }

    /// Another text of the same file. No other setting is tried for errors that `is_final` says so of.
    pub fn edited(
        &self,
        text: &str,
        mode: BuildMode,
        is_final: &dyn Fn(&str) -> bool,
    ) -> Result<Self, BuildError> {
        Ok(Self {
            program: build::build_edited(&self.program, text, mode, is_final)?,
            local_files: self.local_files.clone(),
        })
    }

    /// In a process of its own.
    pub fn run(&self, input: &Input, options: RunOptions) -> Result<Run> {
        process::run(
            &self.program,
            input,
            options,
            if self.local_files().is_some() {
                Files::StoodIn
            } else {
                Files::Missing
            },
        )
    }

    /// For each input, its answer if a host found one.
    pub fn run_warm(
        &self,
        inputs: &[&Input],
        settings: RunSettings,
        options: RunOptions,
    ) -> Vec<Option<HostAnswer>> {
        let isolate = settings.isolate || self.local_files().is_some();
        warm::run(
            &self.program,
            inputs,
            RunSettings {
                isolate,
                ..settings
            },
            options,
        )
    }

    pub fn prints(&self, run: &Run, options: RunOptions) -> Prints {
        prints::of(&self.program, &run.outcome, options)
    }

    pub fn local_files(&self) -> Option<&LocalFiles> {
        self.local_files.get()?.as_ref()
    }

    pub fn has_looked_for_local_files(&self) -> bool {
        self.local_files.get().is_some()
    }

    /// Whether this run could have failed for want of a file.
    pub fn may_lack_files(&self, run: &Run) -> bool {
        local_files::may_be_missing(&self.program, &run.outcome)
    }

    /// Decides, once and for every later run, whether the program has its files stood in for.
    pub fn look_for_local_files(&self, input: &Input, options: RunOptions) -> bool {
        let look = || local_files::find(&self.program, input, options);
        self.program.reads_input() && self.local_files.get_or_init(look).is_some()
    }
}
