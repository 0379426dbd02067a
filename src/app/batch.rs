//! Judges many of a group's files at once, for `judge grade` and `judge week`.
//!
//! Every file is first looked up in the cache. The others are compiled together and then judged,
//! and those of the current week go through both steps ahead of the rest.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::events::Progress;
use super::pipeline::Pipeline;
use super::submission::Submission;
use super::{Event, JudgingOptions, Observer};
use crate::build::compile_together;
use crate::execute::RunSettings;
use crate::messages::{Message, msg};
use crate::model::error::Error;
use crate::model::results::{CaseResult, FileResult, Report, SharedCases, Ungraded};
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::study::{MatchedFile, Selection};
use crate::workspace::Workspace;

/// For each job, this many problems are open at a time. With fewer, jobs would wait for each other
/// to draw one problem's cases. Each holds its cases and its generator's processes while it is open.
const OPEN_PROBLEMS_PER_JOB: usize = 3;

/// A file, and the pipeline that it shares with its problem's other files. A pipeline ends with the
/// last of them.
struct QueuedFile<'a> {
    file: &'a MatchedFile<'a>,
    pipeline: Arc<Pipeline<'a>>,
    submission: Submission,
}

/// How far a file has got.
enum FileState<'a> {
    Judged(Box<FileResult>),
    /// The file gets no verdict, for this reason. The error is its problem's, if that is at fault.
    Ungraded(&'a MatchedFile<'a>, Message, Option<Error>),
    Queued(Box<QueuedFile<'a>>),
}

struct GroupRun<'a> {
    workspace: &'a Workspace,
    jobs: usize,
    shared: SharedCases,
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
    let files = &selection.entries;
    let mut pipelines = BTreeMap::new();
    for problem in files.iter().map(|file| file.choice.problem) {
        let id = &problem.id;
        pipelines.entry(id).or_insert_with(|| {
            if !problem.aliases.is_empty() {
                report.aliases.insert(id.clone(), problem.aliases.clone());
            }
            if problem.awaits_reference() {
                return Err(msg!(awaiting_reference, id));
            }
            let pipeline = Pipeline::new(problem, workspace.languages, None, options, observer);
            pipeline.map(Arc::new).map_err(|error| {
                errors.push(error);
                msg!(invalid_problem, id)
            })
        });
    }
    let run = GroupRun {
        workspace,
        jobs: options.jobs,
        shared: SharedCases::default(),
    };
    let states = in_parallel(files, run.jobs, |file| {
        run.look_up(file, &pipelines[&file.choice.problem.id])
    });
    drop(pipelines);

    let states = run.judge_queued(states, &this_weeks_paths(&report), observer);
    report.ungraded = selection.ungraded;
    report.ungraded.extend(selection.unplaced);
    for state in states {
        match state {
            FileState::Judged(result) => report.results.push(*result),
            FileState::Ungraded(file, reason, error) => {
                errors.extend(error);
                let ungraded = Ungraded::new(file.relative.clone(), file.member.clone(), reason);
                report.ungraded.push(ungraded);
            }
            FileState::Queued(_) => {}
        }
    }
    let mut shown = HashSet::new();
    for error in errors {
        if shown.insert(error.message().english()) {
            observer(Event::Error(&error));
            report.errors.push(error.into());
        }
    }
    report.set_date(jiff::Timestamp::now());
    report.sort();
    report.with_warnings()
}

fn this_weeks_paths(report: &Report) -> HashSet<&String> {
    let schedule = report.schedule.as_ref();
    let week = schedule.and_then(|schedule| schedule.weeks.get(schedule.current()));
    let files = week.into_iter().flat_map(|week| &week.files);
    files.map(|file| &file.path).collect()
}

impl<'a> GroupRun<'a> {
    fn look_up(
        &self,
        file: &'a MatchedFile,
        pipeline: &Result<Arc<Pipeline<'a>>, Message>,
    ) -> FileState<'a> {
        let queued = match (pipeline, Submission::discovered(self.workspace, file)) {
            (Err(reason), _) => return FileState::Ungraded(file, reason.clone(), None),
            (_, Err(error)) => return FileState::Ungraded(file, error.cause, None),
            (Ok(pipeline), Ok(submission)) => QueuedFile {
                file,
                pipeline: pipeline.clone(),
                submission,
            },
        };
        match queued.pipeline.cached(&queued.submission) {
            Some(result) => self.conclude(&queued, result),
            None => FileState::Queued(queued.into()),
        }
    }

    /// The states once no file is queued, in any order.
    fn judge_queued(
        &self,
        states: Vec<FileState<'a>>,
        this_week: &HashSet<&String>,
        observer: Observer,
    ) -> Vec<FileState<'a>> {
        let mut done = Vec::new();
        let mut queue = Vec::new();
        for state in states {
            match state {
                FileState::Queued(queued) => queue.push(*queued),
                state => done.push(state),
            }
        }
        let is_urgent = |queued: &QueuedFile| this_week.contains(&queued.file.relative);
        let (urgent, others): (Vec<_>, Vec<_>) = queue.into_iter().partition(is_urgent);
        let urgent = (msg!(grading_this_week, count = urgent.len()), urgent);
        let others = (msg!(grading, count = others.len()), others);
        for (task, queue) in [urgent, others] {
            let count = queue.len();
            if count > 0 {
                done.extend(self.judge_each(queue, &Progress::start(observer, task, Some(count))));
            }
        }
        done
    }

    fn judge_each(&self, queue: Vec<QueuedFile<'a>>, progress: &Progress) -> Vec<FileState<'a>> {
        let jobs = self.jobs;
        // The files run side by side, so one file gets several jobs only if there are cores to spare.
        let settings = RunSettings::quiet((jobs / queue.len()).max(1));
        let queue = by_problem(queue, jobs * OPEN_PROBLEMS_PER_JOB);
        progress.now_doing(msg!(compiling));
        let mut builds = in_parallel(&queue, jobs, |queued| {
            queued.pipeline.start_build(&queued.submission)
        });
        compile_together(builds.iter_mut().flatten(), jobs);
        in_parallel(queue.into_iter().zip(builds), jobs, |(queued, build)| {
            let QueuedFile {
                file,
                pipeline,
                submission,
            } = &queued;
            progress.now_doing(file.relative.as_str().into());
            // A copy of the file may have been judged since the file was looked up.
            let copy = pipeline.cached(submission).map(Ok);
            let state = match copy.unwrap_or_else(|| pipeline.judge(submission, build, settings)) {
                Ok(result) => self.conclude(&queued, result),
                Err(error) => {
                    let reason = msg!(invalid_problem, id = file.choice.problem.id);
                    FileState::Ungraded(file, reason, Some(error))
                }
            };
            progress.advance();
            state
        })
    }

    /// A verdict would be unfair to a file that solves another problem, or that the judge cannot run.
    fn conclude(&self, queued: &QueuedFile<'a>, mut result: FileResult) -> FileState<'a> {
        if let Some(reason) = queued
            .pipeline
            .confirmed_doubt(&queued.submission, &result.cases)
        {
            let reason = msg!(reason_and_fix, reason, fix = msg!(name_its_problem_fix));
            return FileState::Ungraded(queued.file, reason, None);
        }
        if result.is_unsupported {
            return FileState::Ungraded(queued.file, result.message.unwrap_or_default(), None);
        }
        if !self.workspace.settings.weeks.is_empty() {
            result.fails_an_example = fails_an_example(queued, &result);
        }
        FileState::Judged(self.shared.share(result).into())
    }
}

/// Takes the problems `open` at a time. Their files take turns, and all come before those of the next problems.
fn by_problem(queue: Vec<QueuedFile>, open: usize) -> Vec<QueuedFile> {
    let mut problems: BTreeMap<&str, Vec<QueuedFile>> = BTreeMap::new();
    for queued in queue {
        let id = &queued.file.choice.problem.id;
        problems.entry(id).or_default().push(queued);
    }
    let mut ordered = Vec::new();
    for (index, files) in problems.into_values().enumerate() {
        for (turn, queued) in files.into_iter().enumerate() {
            ordered.push(((index / open, turn), queued));
        }
    }
    ordered.sort_by_key(|(place, _)| *place);
    ordered.into_iter().map(|(_, queued)| queued).collect()
}

/// Whether a file that ran and was rejected fails an example, on which its fine may depend. An
/// example that the file skipped is run now.
fn fails_an_example(queued: &QueuedFile, result: &FileResult) -> bool {
    let is_rejection = |verdict: Verdict| verdict.is_failure() && verdict != Verdict::JudgeError;
    if !is_rejection(result.verdict) || result.verdict == Verdict::CompileError {
        return false;
    }
    let examples = queued.file.choice.problem.examples().unwrap_or_default();
    let is_example =
        |case: &&CaseResult| examples.iter().any(|example| *example.name == *case.name);
    let mut cases = result.cases.iter().filter(is_example);
    cases.any(|case| is_rejection(queued.pipeline.verdict_on(&queued.submission, case)))
}
