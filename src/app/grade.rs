//! `judge grade`: judges a study group's repository.

use std::path::{Path, PathBuf};

use super::batch::judge_all;
use super::preflight::{protection, require_confinement};
use super::{Event, JudgingOptions, Observer};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::results::{Report, Shard};
use crate::study::git::Git;
use crate::study::schedule::{roster, schedule};
use crate::study::{self, Selection, code};
use crate::workspace::Workspace;

pub struct GradeRequest<'a> {
    /// Empty for the whole workspace.
    pub paths: &'a [PathBuf],
    pub changed_since: Option<&'a str>,
    /// The commit to take the problems and settings from.
    pub base: Option<&'a str>,
    pub shard: Option<Shard>,
    pub options: JudgingOptions,
}

pub fn grade(request: &GradeRequest, observer: Observer) -> Result<Report> {
    let &GradeRequest {
        paths,
        changed_since,
        base,
        shard,
        options,
    } = request;
    let root = Workspace::root_for(paths.first().map(PathBuf::as_path))?;
    let base = base.map(|base| Git(&root).settings_at(base)).transpose()?;
    let workspace = Workspace::open(&root, base.as_ref().map_or(&root, |folder| folder.path()))?;
    let mut selection = study::select(&workspace, paths)?;
    // Of the files that are named, only an ungraded one can be about an invalid problem.
    let broken = workspace
        .broken
        .iter()
        .filter(|_| paths.is_empty() || !selection.ungraded.is_empty());
    let mut errors: Vec<Error> = broken.map(|broken| broken.error.clone()).collect();
    match changed_since {
        Some(since) => selection.keep_changed(&Git(&root).changed_since(since)?, base.is_none()),
        None if selection.entries.is_empty() => errors.push(nothing_to_grade(&selection)),
        None => {}
    }
    let warn = |warning| observer(Event::Warning(warning));
    study::stray_warning(&selection.strays)
        .into_iter()
        .for_each(warn);
    if !selection.entries.is_empty() {
        require_confinement()?;
    }
    let mut report = Report {
        changed: changed_since.is_some(),
        shard,
        ..Report::new(protection(options.requires_sandbox, observer)?)
    };
    if changed_since.is_none() && paths.is_empty() {
        report.members = roster(&workspace, &selection);
        // The verdicts stand without the weeks.
        report.schedule = schedule(&workspace, &selection, &warn)
            .inspect_err(|it| warn(it.message()))
            .unwrap_or(None);
    } else if changed_since.is_none() && paths.iter().any(|path| is_everyones(&workspace, path)) {
        report.members = roster(&workspace, &study::select(&workspace, &[])?);
    }
    if let Some(shard) = shard {
        report.selection = Some(selection.digest());
        selection.keep_shard(shard);
    }
    for file in &selection.entries {
        code::keep(&mut report, &file.relative, &file.path);
    }
    Ok(judge_all(
        report,
        selection,
        errors,
        workspace.languages,
        options,
        observer,
    ))
}

/// Whether a path is a folder such as `week2`, and not one member's.
fn is_everyones(workspace: &Workspace, path: &Path) -> bool {
    let placement = workspace
        .settings
        .layout
        .place(&format!("{}/", workspace.relative(path)));
    path.is_dir() && placement.is_none_or(|placement| placement.member.is_none())
}

fn nothing_to_grade(selection: &Selection) -> Error {
    match selection.ungraded.len() {
        0 => Error::input(msg!(no_submission), msg!(no_submission_fix)),
        files => Error::input(msg!(nothing_gradable, files), msg!(nothing_gradable_fix)),
    }
}
