//! Which results may be kept in the cache, and under what name.

use super::{Exam, Graded};
use crate::cache::{self, Key};
use crate::language::{Source, Toolchain};
use crate::model::verdict::Verdict;
use crate::sandbox;

impl Exam<'_> {
    /// Covers the file, the tools, the sandbox and the judge itself. `settings` is all the rest.
    pub fn result_key(&self, source: &Source, settings: &impl serde::Serialize) -> Option<Key> {
        let own = Toolchain::of(source.language).ok()?;
        let checker = self.problem.checker.file.as_ref().and_then(|file| self.languages.of_file(file));
        let checker = checker.map(Toolchain::of).transpose().ok()?;
        let tools = (own.identity(), checker.as_ref().map(|toolchain| toolchain.identity()));
        let judge = cache::stamp(&std::env::current_exe().ok()?);
        Some(Key::of(
            "result",
            &(&source.name, &source.text, source.language.name(), tools, sandbox::protection(), judge, settings),
        ))
    }

    /// Whether the same file must get the same result again. A timeout depends on the machine's load,
    /// and a judge's error or a missing reference can be mended without touching any of the key.
    pub fn is_lasting(&self, Graded { result, compiler_was_stopped, .. }: &Graded) -> bool {
        let is_fleeting = |verdict: Verdict| verdict == Verdict::JudgeError || verdict.is_endless();
        let lacked_reference = self.reference.get().is_some_and(Result::is_err) && !self.problem.references.is_empty();
        let mut verdicts = result.cases.iter().map(|case| case.verdict).chain([result.verdict]);
        !(verdicts.any(is_fleeting) || lacked_reference || *compiler_was_stopped)
    }
}
