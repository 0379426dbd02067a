//! `judge grade`: judges a study group's repository.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::events::Progress;
use super::pipeline::{CacheMiss, Pipeline};
use super::preflight::protection;
use super::rerun::Rerun;
use super::submission::{Origin, Submission};
use super::{Event, JudgingOptions, Observer};
use crate::build::{PendingBuild, compile_together};
use crate::execute::RunSettings;
use crate::language::{Languages, Source};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::results::{FileResult, Report, Shard, Ungraded};
use crate::model::text;
use crate::sandbox::parallel::in_parallel;
use crate::study::git::Git;
use crate::study::{self, MatchedFile, Selection};
use crate::workspace::{Workspace, from_here};

pub struct GradeRequest<'a> {
    /// Empty for the whole workspace.
    pub paths: &'a [PathBuf],
    pub changed_since: Option<&'a str>,
    /// The commit to take the problems and settings from.
    pub base: Option<&'a str>,
    pub shard: Option<Shard>,
    pub options: JudgingOptions,
}

/// By problem id, or why its files cannot be graded.
type Pipelines<'a> = BTreeMap<&'a str, Result<Pipeline<'a>, Message>>;

/// How far a file gets in the first pass.
enum FirstPass<'a> {
    Judged(Box<FileResult>),
    /// It builds sooner together with others, or after a background build.
    Waiting(Box<PendingBuild>, Box<Submission>, CacheMiss, &'a Pipeline<'a>),
}

pub fn grade(request: &GradeRequest, observer: Observer) -> Result<Report> {
    let &GradeRequest { paths, changed_since, base, shard, options } = request;
    let root = Workspace::root_for(paths.first().map(PathBuf::as_path))?;
    let base = base.map(|base| Git(&root).settings_at(base)).transpose()?;
    let workspace = Workspace::open(&root, base.as_ref().map_or(&root, |folder| folder.path()))?;
    let mut selection = study::select(&workspace, paths)?;
    // Of the files that are named, only an ungraded one can be about an invalid problem.
    let broken = workspace.broken.iter().filter(|_| paths.is_empty() || !selection.ungraded.is_empty());
    let mut errors: Vec<Error> = broken.map(|broken| broken.error.clone()).collect();
    match changed_since {
        Some(since) => selection.keep_changed(&Git(&root).changed_since(since)?, base.is_none()),
        None if selection.entries.is_empty() => errors.push(nothing_to_grade(&selection)),
        None => {}
    }
    warn_of_strays(&selection.strays, observer);
    let mut report = Report {
        changed: changed_since.is_some(),
        shard,
        ..Report::new(protection(options.requires_sandbox, observer)?)
    };
    if let Some(shard) = shard {
        report.selection = Some(selection.digest());
        selection.keep_shard(shard);
    }
    let mut pipelines = Pipelines::new();
    for problem in selection.entries.iter().map(|entry| entry.choice.problem) {
        pipelines.entry(&problem.id).or_insert_with(|| {
            let id = &problem.id;
            if problem.awaits_reference() {
                return Err(msg!(awaiting_reference, id));
            }
            Pipeline::new(problem, workspace.languages, None, options, observer).map_err(|error| {
                errors.push(error);
                msg!(invalid_problem, id)
            })
        });
    }
    report.errors = errors.into_iter().inspect(|error| observer(Event::Error(error))).map(Into::into).collect();
    report.ungraded = selection.ungraded;
    let outcomes = judge_all(&selection.entries, &pipelines, workspace.languages, options.jobs, observer);
    for (outcome, MatchedFile { relative, member, .. }) in outcomes.into_iter().zip(selection.entries) {
        match outcome {
            Ok(result) => report.results.push(result),
            Err(reason) => report.ungraded.push(Ungraded { path: relative, reason, member, guess: None }),
        }
    }
    report.sort();
    Ok(report.with_warnings())
}

/// Each file's result, or why it has none.
fn judge_all(
    files: &[MatchedFile],
    pipelines: &Pipelines,
    languages: Languages,
    jobs: usize,
    observer: Observer,
) -> Vec<Result<FileResult, Message>> {
    if files.is_empty() {
        return Vec::new();
    }
    let progress = Progress::start(observer, msg!(grading, count = files.len()), Some(files.len()));
    let settings = RunSettings::quiet((jobs / files.len()).max(1));
    let mut passes = in_parallel(files, jobs, |file| {
        let pass = first_pass(file, pipelines, languages, settings);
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
            Ok(result)
        }
    })
}

fn first_pass<'a>(
    file: &MatchedFile,
    pipelines: &'a Pipelines,
    languages: Languages,
    settings: RunSettings,
) -> Result<FirstPass<'a>, Message> {
    let pipeline = pipelines[&*file.choice.problem.id].as_ref().map_err(Message::clone)?;
    let origin = Origin {
        path: file.relative.clone(),
        member: file.member.clone(),
        chosen_by: file.choice.by.clone(),
        rerun: Rerun::run(&from_here(&file.path), None),
        was_discovered: true,
    };
    let submission = Submission { source: Source::read(&file.path, languages).map_err(|error| error.cause)?, origin };
    let miss = match pipeline.cached(&submission) {
        Ok(result) => return Ok(FirstPass::Judged(result.into())),
        Err(miss) => miss,
    };
    Ok(match pipeline.start_build(&submission) {
        Ok(build) if build.gains_by_waiting() => FirstPass::Waiting(build.into(), submission.into(), miss, pipeline),
        build => FirstPass::Judged(pipeline.judge(&submission, miss, build, settings).into()),
    })
}

/// Their authors would otherwise take silence for a pass.
fn warn_of_strays(strays: &[String], observer: Observer) {
    let Some((first, others)) = strays.split_first() else { return };
    let first = text::safe_line(first);
    let files = if others.is_empty() { first.into() } else { msg!(file_and_others, first, count = others.len()) };
    observer(Event::Warning(msg!(stray_files, files)));
}

fn nothing_to_grade(selection: &Selection) -> Error {
    match selection.ungraded.len() {
        0 => Error::input(msg!(no_submission), msg!(no_submission_fix)),
        files => Error::input(msg!(nothing_gradable, files), msg!(nothing_gradable_fix)),
    }
}
