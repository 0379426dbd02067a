//! `judge grade`: judges a study group's repository, or some of the files in it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::batch::judge_all;
use super::earlier::judge_earlier;
use super::identify::identify_all;
use super::preflight::{protection, require_confinement};
use super::{Event, JudgingOptions, Observer};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::results::{Report, Shard};
use crate::study::git::Git;
use crate::study::schedule::plan;
use crate::study::{self, PendingCell, Selection, code, roster};
use crate::workspace::Workspace;

/// The arguments of `judge grade`.
pub struct GradeRequest<'a> {
    /// The files and folders to grade. With none, the whole workspace is graded.
    pub paths: &'a [PathBuf],
    /// A commit. Only the files that have changed since then are graded.
    pub changed_since: Option<&'a str>,
    /// The commit to take the problems and settings from, so that a pull request cannot alter them.
    pub base: Option<&'a str>,
    /// The part of the files to grade, where a run is split between machines.
    pub shard: Option<Shard>,
    pub options: JudgingOptions,
}

/// Judges the files. An invalid problem is an error in the report, and the other problems' files are still graded.
pub fn grade(request: &GradeRequest, observer: Observer) -> Result<Report> {
    let GradeRequest { paths, options, .. } = *request;
    let root = Workspace::root_for(paths.first().map(PathBuf::as_path))?;
    let base = request.base.map(|commit| Git(&root).settings_at(commit));
    let base = base.transpose()?;
    let workspace = Workspace::open(&root, base.as_ref().map_or(&root, |folder| folder.path()))?;
    let mut selection = study::select(&workspace, paths)?;

    let mut errors = Vec::new();
    // Of the files that are named, only an ungraded one can be about an invalid problem.
    if paths.is_empty() || !selection.ungraded.is_empty() {
        errors.extend(workspace.broken.iter().map(|broken| broken.error.clone()));
    }
    if let Some(commit) = request.changed_since {
        selection.keep_changed(&Git(&root).changed_since(commit)?, base.is_none());
    }
    identify_all(&workspace, &mut selection, options.jobs, observer)?;
    if request.changed_since.is_none() && selection.entries.is_empty() {
        errors.push(nothing_to_grade(&selection));
    }
    let warn = |warning| observer(Event::Warning(warning));
    let strays = study::stray_warning(&selection.strays);
    if let Some(warning) = strays.clone() {
        warn(warning);
    }
    if !selection.entries.is_empty() {
        require_confinement()?;
    }

    let mut report = Report::new(protection(options.requires_sandbox, observer)?);
    report.changed = request.changed_since.is_some();
    report.shard = request.shard;
    let mut pending = Vec::new();
    // A member without a file gets a row only where everyone's files were looked for.
    if !report.changed && paths.is_empty() {
        report.members = roster(&workspace, &selection);
        match plan(&workspace, &selection) {
            Ok(None) => {}
            Ok(Some(plan)) => {
                report.schedule = Some(plan.schedule);
                report.week_warnings = plan.warnings;
                pending = plan.pending;
            }
            // The verdicts stand without the weeks.
            Err(error) => report.week_warnings.push(error.message()),
        }
        report.week_warnings.iter().cloned().for_each(warn);
        if report.schedule.is_some() {
            report.week_warnings.extend(strays);
        }
    } else if !report.changed && paths.iter().any(|path| is_everyones(&workspace, path)) {
        report.members = roster(&workspace, &study::select(&workspace, &[])?);
    }
    if let Some(shard) = request.shard {
        report.selection = Some(selection.digest());
        keep_shard(&mut selection, &mut pending, shard);
    }
    for file in &selection.entries {
        code::keep(&mut report, &file.relative, &file.path);
    }
    let mut report = judge_all(report, &workspace, selection, errors, options, observer);
    judge_earlier(&mut report, &workspace, pending, options, observer)?;
    Ok(report)
}

/// Keeps one shard's files. A cell's earlier versions go to the shard that judges the cell's files
/// of today, or to the first shard if none does.
fn keep_shard(selection: &mut Selection, pending: &mut Vec<PendingCell>, shard: Shard) {
    let paths_of = |selection: &Selection| -> HashSet<String> {
        selection
            .entries
            .iter()
            .map(|file| file.relative.clone())
            .collect()
    };
    let all = paths_of(selection);
    selection.keep_shard(shard);
    let own = paths_of(selection);
    pending.retain(
        |cell| match cell.paths_today.iter().find(|path| all.contains(*path)) {
            Some(path) => own.contains(path),
            None => shard.index == 1,
        },
    );
}

/// Whether a path is a folder such as `week2`, and not one member's.
fn is_everyones(workspace: &Workspace, path: &Path) -> bool {
    let folder = format!("{}/", workspace.relative(path));
    let placement = workspace.settings.layout.place(&folder);
    path.is_dir() && placement.is_none_or(|placement| placement.member.is_none())
}

fn nothing_to_grade(selection: &Selection) -> Error {
    match selection.ungraded.len() {
        0 => Error::input(msg!(no_submission), msg!(no_submission_fix)),
        files => Error::input(msg!(nothing_gradable, files), msg!(nothing_gradable_fix)),
    }
}
