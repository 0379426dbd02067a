//! Judges many of a group's files at once.

use std::collections::BTreeMap;

use super::events::Progress;
use super::pipeline::{CacheMiss, Pipeline};
use super::rerun::Rerun;
use super::submission::{Origin, Submission};
use super::{Event, JudgingOptions, Observer};
use crate::build::{PendingBuild, compile_together};
use crate::execute::RunSettings;
use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::Error;
use crate::model::results::{FileResult, Report, Ungraded};
use crate::parallel::in_parallel;
use crate::study::sharing::SharedCases;
use crate::study::{MatchedFile, Selection};
use crate::workspace::from_here;

/// By problem id, or why its files cannot be graded.
type Pipelines<'a> = BTreeMap<&'a str, Result<Pipeline<'a>, Message>>;

/// How far a file gets in the first pass.
enum FirstPass<'a> {
    Judged(Box<FileResult>),
    /// It builds sooner together with others, or after a background build.
    Waiting(
        Box<PendingBuild>,
        Box<Submission>,
        CacheMiss,
        &'a Pipeline<'a>,
    ),
}

/// Fills `report` with the selected files, and with the `errors` so far and those of their problems.
pub fn judge_all(
    mut report: Report,
    selection: Selection,
    mut errors: Vec<Error>,
    languages: Languages,
    options: JudgingOptions,
    observer: Observer,
) -> Report {
    let mut pipelines = Pipelines::new();
    for problem in selection.entries.iter().map(|entry| entry.choice.problem) {
        pipelines.entry(&problem.id).or_insert_with(|| {
            let id = &problem.id;
            if problem.awaits_reference() {
                return Err(msg!(awaiting_reference, id));
            }
            Pipeline::new(problem, languages, None, options, observer).map_err(|error| {
                errors.push(error);
                msg!(invalid_problem, id)
            })
        });
    }
    report.errors = errors
        .into_iter()
        .inspect(|error| observer(Event::Error(error)))
        .map(Into::into)
        .collect();
    report.ungraded = selection.ungraded;
    report.ungraded.extend(selection.unplaced);
    let outcomes = judge_each(
        &selection.entries,
        &pipelines,
        languages,
        options.jobs,
        observer,
    );
    for (
        outcome,
        MatchedFile {
            relative,
            member,
            choice,
            ..
        },
    ) in outcomes.into_iter().zip(selection.entries)
    {
        match outcome.and_then(|result| choice.misfit(&result.cases).map_or(Ok(result), Err)) {
            Ok(FileResult {
                is_unsupported: true,
                message: Some(reason),
                ..
            })
            | Err(reason) => {
                report.ungraded.push(Ungraded {
                    path: relative,
                    reason,
                    member,
                    guess: None,
                });
            }
            Ok(result) => report.results.push(result),
        }
    }
    report.sort();
    report.with_warnings()
}

/// Each file's result, or why it has none.
fn judge_each(
    files: &[MatchedFile],
    pipelines: &Pipelines,
    languages: Languages,
    jobs: usize,
    observer: Observer,
) -> Vec<Result<FileResult, Message>> {
    if files.is_empty() {
        return Vec::new();
    }
    let progress = Progress::start(
        observer,
        msg!(grading, count = files.len()),
        Some(files.len()),
    );
    let settings = RunSettings::quiet((jobs / files.len()).max(1));
    let shared = SharedCases::default();
    let mut passes = in_parallel(files, jobs, |file| {
        let pass = first_pass(file, pipelines, languages, settings, &shared);
        if !matches!(pass, Ok(FirstPass::Waiting(..))) {
            progress.advance();
        }
        pass
    });
    let waiting = passes.iter_mut().flatten().filter_map(|pass| match pass {
        FirstPass::Waiting(build, ..) => Some(&mut **build),
        FirstPass::Judged(_) => None,
    });
    compile_together(waiting, jobs);
    in_parallel(passes, jobs, |pass| match pass? {
        FirstPass::Judged(result) => Ok(*result),
        FirstPass::Waiting(build, submission, miss, pipeline) => {
            let result = pipeline.judge(&submission, miss, Ok(*build), settings);
            progress.advance();
            Ok(shared.share(result))
        }
    })
}

fn first_pass<'a>(
    file: &MatchedFile,
    pipelines: &'a Pipelines,
    languages: Languages,
    settings: RunSettings,
    shared: &SharedCases,
) -> Result<FirstPass<'a>, Message> {
    let pipeline = pipelines[&*file.choice.problem.id]
        .as_ref()
        .map_err(Message::clone)?;
    let origin = Origin {
        path: file.relative.clone(),
        member: file.member.clone(),
        chosen_by: file.choice.by.clone(),
        rerun: Rerun::run(&from_here(&file.path), None),
        was_discovered: true,
        is_assumed: false,
        doubt: file.choice.doubt.clone(),
    };
    let submission = Submission {
        source: Source::read(&file.path, languages).map_err(|error| error.cause)?,
        origin,
    };
    let miss = match pipeline.cached(&submission) {
        Ok(result) => return Ok(FirstPass::Judged(shared.share(result).into())),
        Err(miss) => miss,
    };
    Ok(match pipeline.start_build(&submission) {
        Ok(build) if build.gains_by_waiting() => {
            FirstPass::Waiting(build.into(), submission.into(), miss, pipeline)
        }
        build => FirstPass::Judged(
            shared
                .share(pipeline.judge(&submission, miss, build, settings))
                .into(),
        ),
    })
}
