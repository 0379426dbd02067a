//! A source file, built in a temporary folder.

use std::sync::Arc;

use super::shared;
use crate::language::{BUILD, BuildSpec, Invocation, Source, Toolchain};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::sandbox::{Job, ScratchDir};
use crate::schema::signature::Signature;
use crate::site::Rules;

pub struct Program {
    pub source: Source,
    pub invocation: Invocation,
    /// The problem's, whether the file is called or run as a program.
    pub signature: Option<Signature>,
    pub limits: Limits,
    pub rules: Rules,
    pub spec: BuildSpec,
    pub folder: ScratchDir,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) uses_cache: bool,
}

impl Program {
    /// A job that can use the toolchain, the build, and the shared artifacts that its command names.
    pub fn job(&self, command: &[String], folder: &ScratchDir, limits: Limits) -> Result<Job> {
        let mut places = vec![(BUILD, Some(self.folder.path().to_owned()))];
        for artifact in self.spec.shared_artifacts.iter().filter(|artifact| {
            command
                .iter()
                .any(|word| word.contains(artifact.placeholder))
        }) {
            places.push((
                artifact.placeholder,
                shared::locate(artifact, &self.toolchain, self.source.text())?,
            ));
        }
        let fill = |word: &String| {
            let mut named = places.iter().filter(|(place, _)| word.contains(place));
            named.try_fold(word.clone(), |word, (place, path)| {
                Some(word.replace(place, &path.as_ref()?.to_string_lossy()))
            })
        };
        let mut job = self.toolchain.equip(Job::new(
            command.iter().filter_map(fill).collect(),
            folder,
            limits,
        ));
        job.readable
            .extend(places.into_iter().filter_map(|(_, path)| path));
        Ok(job)
    }

    pub fn reads_input(&self) -> bool {
        self.invocation != Invocation::Function { reads_input: false }
    }

    /// A tool's output, naming the file as its author does.
    pub fn with_authors_names(&self, words: &str) -> String {
        let is_about_wrapper = |line: &&str| {
            line.contains(" from judge_main.")
                || line.contains(" from <command-line>")
                || line.contains("(node:internal/")
        };
        let words: Vec<&str> = words
            .lines()
            .filter(|line| !is_about_wrapper(line))
            .collect();
        words
            .join("\n")
            .replace(&self.folder.arg(""), "")
            .replace(&self.spec.source_file, &self.source.name)
    }
}
