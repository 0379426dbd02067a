//! Judges many of a group's files at once, for `judge grade` and `judge week`.
//!
//! A first pass judges each file that is cached or quick to build alone. The other files are then
//! compiled together, and a second pass judges them.

use std::collections::BTreeMap;

use super::events::Progress;
use super::pipeline::{CacheMiss, Pipeline};
use super::submission::Submission;
use super::{Event, JudgingOptions, Observer};
use crate::build::{PendingBuild, compile_together};
use crate::execute::RunSettings;
use crate::messages::{Message, msg};
use crate::model::error::Error;
use crate::model::results::{FileResult, Report, Ungraded};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::study::sharing::SharedCases;
use crate::study::{MatchedFile, Selection};
use crate::workspace::Workspace;

/// By a problem's id, the pipeline that judges its files, or why its files cannot be graded.
type Pipelines<'a> = BTreeMap<&'a str, Result<Pipeline<'a>, Message>>;

/// How far a file gets in the first pass.
enum FirstPass<'a> {
    Judged(Box<FileResult>),
    Waiting(Box<WaitingFile<'a>>),
}

/// A file that builds sooner together with others, or after a build in the background.
struct WaitingFile<'a> {
    pipeline: &'a Pipeline<'a>,
    submission: Submission,
    miss: CacheMiss,
    build: PendingBuild,
}

/// Fills `report` with the selected files, with the `errors` so far, and with any errors of the
/// files' problems.
pub fn judge_all(
    mut report: Report,
    workspace: &Workspace,
    selection: Selection,
    mut errors: Vec<Error>,
    options: JudgingOptions,
    observer: Observer,
) -> Report {
    let mut pipelines = Pipelines::new();
    for file in &selection.entries {
        let problem = file.choice.problem;
        let id = &problem.id;
        pipelines.entry(id).or_insert_with(|| {
            if !problem.aliases.is_empty() {
                report.aliases.insert(id.clone(), problem.aliases.clone());
            }
            if problem.awaits_reference() {
                return Err(msg!(awaiting_reference, id));
            }
            Pipeline::new(problem, workspace.languages, None, options, observer).map_err(|error| {
                errors.push(error);
                msg!(invalid_problem, id)
            })
        });
    }
    for error in errors {
        observer(Event::Error(&error));
        report.errors.push(error.into());
    }
    report.ungraded = selection.ungraded;
    report.ungraded.extend(selection.unplaced);

    let files = selection.entries;
    let outcomes = judge_each(workspace, &files, &pipelines, options.jobs, observer);
    for (file, outcome) in files.into_iter().zip(outcomes) {
        match outcome.and_then(|result| gradable(&file, result)) {
            Ok(mut result) => {
                if !workspace.settings.weeks.is_empty() {
                    result.fails_an_example =
                        fails_an_example(workspace, &file, &result, &pipelines);
                }
                report.results.push(result);
            }
            Err(reason) => report.ungraded.push(Ungraded {
                path: file.relative,
                reason,
                member: file.member,
                guess: None,
                cannot_be_imported: false,
            }),
        }
    }
    report.set_date(jiff::Timestamp::now());
    report.sort();
    report.with_warnings()
}

/// The result, or why the file gets none. A verdict would be unfair to a file that solves another
/// problem, or that the judge cannot run.
fn gradable(file: &MatchedFile, result: FileResult) -> Result<FileResult, Message> {
    if let Some(reason) = file.choice.misfit(&result.cases) {
        return Err(reason);
    }
    if result.is_unsupported {
        return Err(result.message.unwrap_or_default());
    }
    Ok(result)
}

/// Whether a file that ran and was rejected fails an example, on which its fine may depend. An
/// example that the file skipped is run now.
fn fails_an_example(
    workspace: &Workspace,
    file: &MatchedFile,
    result: &FileResult,
    pipelines: &Pipelines,
) -> bool {
    let is_rejection = |verdict: Verdict| verdict.is_failure() && verdict != Verdict::JudgeError;
    let Ok(pipeline) = &pipelines[file.choice.problem.id.as_str()] else {
        return false;
    };
    if !is_rejection(result.verdict) || result.verdict == Verdict::CompileError {
        return false;
    }
    let cases = pipeline.cases.stored().iter().zip(result.cases.iter());
    for (example, outcome) in cases.filter(|(case, _)| case.is_example()) {
        let mut verdict = outcome.verdict;
        if verdict == Verdict::Skipped
            && let Ok(submission) = Submission::discovered(workspace, file)
            && let Some(again) = pipeline.retry(&submission, &example.name)
        {
            verdict = again.verdict;
        }
        if is_rejection(verdict) {
            return true;
        }
    }
    false
}

/// Each file's result, or why it has none.
fn judge_each(
    workspace: &Workspace,
    files: &[MatchedFile],
    pipelines: &Pipelines,
    jobs: usize,
    observer: Observer,
) -> Vec<Result<FileResult, Message>> {
    let count = files.len();
    if count == 0 {
        return Vec::new();
    }
    let progress = Progress::start(observer, msg!(grading, count), Some(count));
    // The files run side by side, so one file gets several jobs only if there are cores to spare.
    let settings = RunSettings::quiet((jobs / count).max(1));
    let shared = SharedCases::default();
    let finished = |result: FileResult| {
        progress.advance();
        shared.share(result)
    };

    let mut passes = in_parallel(files, jobs, |file| {
        match first_pass(workspace, file, pipelines, settings) {
            Ok(FirstPass::Judged(result)) => Ok(FirstPass::Judged(finished(*result).into())),
            other => other.inspect_err(|_| progress.advance()),
        }
    });
    let waiting = passes.iter_mut().filter_map(|pass| match pass {
        Ok(FirstPass::Waiting(file)) => Some(&mut file.build),
        _ => None,
    });
    compile_together(waiting, jobs);
    in_parallel(passes, jobs, |pass| match pass? {
        FirstPass::Judged(result) => Ok(*result),
        FirstPass::Waiting(file) => {
            let build = Ok(file.build);
            let result = file
                .pipeline
                .judge(&file.submission, file.miss, build, settings);
            Ok(finished(result))
        }
    })
}

fn first_pass<'a>(
    workspace: &Workspace,
    file: &MatchedFile,
    pipelines: &'a Pipelines,
    settings: RunSettings,
) -> Result<FirstPass<'a>, Message> {
    let pipeline = pipelines[file.choice.problem.id.as_str()].as_ref()?;
    let submission = Submission::discovered(workspace, file).map_err(|error| error.cause)?;
    let result = match pipeline.cached(&submission) {
        Ok(result) => result,
        Err(miss) => match pipeline.start_build(&submission) {
            Ok(build) if build.gains_by_waiting() => {
                return Ok(FirstPass::Waiting(Box::new(WaitingFile {
                    pipeline,
                    submission,
                    miss,
                    build,
                })));
            }
            build => pipeline.judge(&submission, miss, build, settings),
        },
    };
    Ok(FirstPass::Judged(result.into()))
}
