//! Which results may be kept in the cache, and under what key.

use super::submission::Submission;
use crate::cache::{self, Key};
use crate::grading::Grader;
use crate::model::results::FileResult;
use crate::model::verdict::Verdict;
use crate::sandbox;

/// Covers the file, every tool that may run, the sandbox and the judge itself. `settings` is all the rest.
pub fn key(
    grader: &Grader,
    Submission { source, origin }: &Submission,
    settings: &impl serde::Serialize,
) -> Option<Key> {
    let problem = grader.problem;
    let own_files = problem
        .references
        .iter()
        .chain(&problem.checker.file)
        .chain(&problem.validator);
    let languages = own_files
        .map(|file| grader.languages.of_file(file))
        .chain([Some(source.language)]);
    let tools: Vec<_> = languages
        .map(|language| Some(language?.runtime().toolchain().ok()?.identity()))
        .collect();
    let judge = cache::judge_stamp()?;
    let file = (
        origin,
        &source.name,
        source.text.as_ref().ok()?,
        source.language.name,
    );
    Some(Key::of(
        "result",
        &(file, tools, sandbox::protection(), judge, settings),
    ))
}

pub fn load(key: Key) -> Option<FileResult> {
    key.load().map(FileResult::loaded)
}

/// Only AC and WA depend on the key alone. A file that does not build, crashes or meets a limit
/// may do better with a library installed, or on a machine with more to spare, so it is not kept.
pub fn store(key: Key, grader: &Grader, result: &FileResult) {
    let is_answer = |verdict| matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer);
    if result
        .cases
        .iter()
        .map(|case| case.verdict)
        .chain([result.verdict])
        .all(is_answer)
        && !grader.reference.failed_to_build()
    {
        key.store(&result.clone().ready_to_save());
    }
}
