//! A source file, built in a temporary folder.

use std::sync::{Arc, OnceLock};

use super::support;
use crate::language::{BUILD, Form, Recipe, Source, Toolchain};
use crate::model::error::Result;
use crate::model::limits::Limits;
use crate::model::results::LocalFiles;
use crate::model::signature::Signature;
use crate::sandbox::{Folder, Job};

pub struct Program {
    pub source: Source,
    pub form: Form,
    /// The problem's, whether the file is called or run as a program.
    pub(super) signature: Option<Signature>,
    pub limits: Limits,
    pub(super) recipe: Recipe,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) folder: Folder,
    /// Whether its builds may come from the cache.
    pub(super) reuse: bool,
    /// Unset until [`Self::look_for_local_files`] has been called.
    pub(super) local_files: OnceLock<Option<LocalFiles>>,
}

impl Program {
    /// A job that can use the toolchain, the build, and the supports that its command names.
    pub(super) fn job(&self, command: &[String], folder: &Folder, limits: Limits) -> Result<Job> {
        let mut places = vec![(BUILD, Some(self.folder.path().to_owned()))];
        for support in
            self.recipe.supports.iter().filter(|support| command.iter().any(|word| word.contains(support.place)))
        {
            places.push((support.place, support::locate(support, &self.toolchain, self.source.text())?));
        }
        let fill = |word: &String| {
            let mut named = places.iter().filter(|(place, _)| word.contains(place));
            named.try_fold(word.clone(), |word, (place, path)| {
                Some(word.replace(place, &path.as_ref()?.to_string_lossy()))
            })
        };
        let mut job = self.toolchain.equip(Job::new(command.iter().filter_map(fill).collect(), folder, limits));
        job.readable.extend(places.into_iter().filter_map(|(_, path)| path));
        Ok(job)
    }

    /// A tool's output, naming the file as its author does.
    pub(super) fn in_own_words(&self, words: &str) -> String {
        let is_about_wrapper = |line: &&str| {
            line.contains(" from judge_main.")
                || line.contains(" from <command-line>")
                || line.contains("(node:internal/")
        };
        let words: Vec<&str> = words.lines().filter(|line| !is_about_wrapper(line)).collect();
        words.join("\n").replace(&self.folder.arg(""), "").replace(&self.recipe.source_file, &self.source.name)
    }
}
