//! Which results may be kept in the cache, and under what name.

use super::Exam;
use crate::cache::{self, Key};
use crate::language::{Source, Toolchain};
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;
use crate::sandbox;

impl Exam<'_> {
    /// Covers the file, every tool that may run, the sandbox and the judge itself. `settings` is all the rest.
    pub fn result_key(&self, source: &Source, settings: &impl serde::Serialize) -> Option<Key> {
        let problem = self.problem;
        let own_files = problem.references.iter().chain(&problem.checker.file).chain(&problem.validator);
        let languages = own_files.map(|file| self.languages.of_file(file)).chain([Some(source.language)]);
        let tools: Vec<_> = languages.map(|language| Some(Toolchain::of(language?).ok()?.identity())).collect();
        let judge = cache::stamp(&std::env::current_exe().ok()?);
        Some(Key::of(
            "result",
            &(&source.name, &source.text, source.language.name(), tools, sandbox::protection(), judge, settings),
        ))
    }

    /// Only answers depend on nothing but the key. A file that does not build, crashes or meets a limit
    /// may do better with a library installed, or on a machine with more to spare.
    pub fn is_lasting(&self, result: &FileResult) -> bool {
        let is_answer = |verdict| matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let lacked_reference = self.reference.get().is_some_and(Result::is_err) && !self.problem.references.is_empty();
        result.cases.iter().map(|case| case.verdict).chain([result.verdict]).all(is_answer) && !lacked_reference
    }
}
