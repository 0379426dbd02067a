//! Judges the versions that stood at a deadline and have been changed or deleted since.
//!
//! A cell is one member's work on one problem. Most cells need none of this, since today's file was
//! there in time and is good enough. For the others, one version of each cell is judged in a round,
//! until one spares the fine or none is left.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use super::batch::judge_all;
use super::preflight::require_confinement;
use super::{Event, JudgingOptions, Observer};
use crate::files;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::merit::Merit;
use crate::model::results::{FileResult, Protection, Report};
use crate::model::week::{CellDoubt, DoubtKind, EarlierVersion, Schedule};
use crate::study::{MatchedFile, PendingCell, PendingVersion, Selection};
use crate::workspace::{ProblemMatch, Recognition, Workspace};

/// Completes the report's schedule with what the `pending` versions show.
pub fn judge_earlier(
    report: &mut Report,
    workspace: &Workspace,
    mut pending: Vec<PendingCell>,
    options: JudgingOptions,
    observer: Observer,
) -> Result<()> {
    let Some(schedule) = &mut report.schedule else {
        return Ok(());
    };
    drop_settled(&mut pending, schedule, &report.results);
    while !pending.is_empty() {
        let results = judge_last_versions(&pending, workspace, report.sandbox, options, observer)?;
        for (cell, result) in pending.iter_mut().zip(results) {
            record(cell, result.as_ref(), schedule);
        }
        pending.retain(|cell| !cell.versions.is_empty());
    }
    schedule.sort();
    Ok(())
}

/// Drops the cells that a file of today settles, and those of weeks that the schedule lacks.
fn drop_settled(pending: &mut Vec<PendingCell>, schedule: &Schedule, results: &[FileResult]) {
    let results: HashMap<_, _> = results.iter().map(|file| (&file.path, file)).collect();
    let mut names = HashSet::new();
    let mut settled = HashSet::new();
    for week in &schedule.weeks {
        names.insert(&week.name);
        for file in &week.files {
            let merit = Merit::of(results.get(&file.path).copied());
            if !file.late && !file.is_empty && schedule.fine_rejected.spares(merit) {
                settled.insert((&week.name, &file.member, &file.problem));
            }
        }
    }
    pending.retain(|cell| {
        names.contains(&cell.week) && !settled.contains(&(&cell.week, &cell.member, &cell.problem))
    });
}

/// Takes the cell's last version off, and enters its `result` in the schedule. The other versions
/// are dropped too once the fine is lifted. No result means that nothing can judge the version.
fn record(cell: &mut PendingCell, result: Option<&FileResult>, schedule: &mut Schedule) {
    let week = schedule
        .weeks
        .iter_mut()
        .find(|week| week.name == cell.week);
    let (Some(week), Some(version)) = (week, cell.versions.pop()) else {
        return;
    };
    let member = cell.member.clone();
    let problem = cell.problem.clone();
    let merit = Merit::of(result);
    log::debug!(
        "{} as it may have been in time for week {} is {merit:?} for {problem}",
        version.path,
        week.name
    );
    let Some(kind) = version.doubt else {
        week.earlier.push(EarlierVersion {
            member,
            problem,
            merit,
        });
        if schedule.fine_rejected.spares(merit) {
            cell.versions.clear();
        }
        return;
    };
    // A problem may have no example, and then failing none of them shows nothing.
    let passes_a_case = result.is_some_and(|result| result.passed > 0);
    let is_good_enough = match kind {
        DoubtKind::Mistyped => {
            merit == Merit::Sound || (merit > Merit::FailsExamples && passes_a_case)
        }
        _ => schedule.fine_rejected.spares(merit),
    };
    if is_good_enough {
        week.doubts.push(CellDoubt {
            member,
            problem: Some(problem),
            kind,
            path: version.path,
            is_judged: true,
        });
        cell.versions.clear();
    }
}

/// The result of each cell's last version, or `None` where nothing can judge it.
fn judge_last_versions(
    cells: &[PendingCell],
    workspace: &Workspace,
    sandbox: Protection,
    options: JudgingOptions,
    observer: Observer,
) -> Result<Vec<Option<FileResult>>> {
    let scratch = tempfile::tempdir()?;
    let mut selection = Selection::default();
    for (index, cell) in cells.iter().enumerate() {
        if let Some(version) = cell.versions.last()
            && let Some(text) = &version.text
            && let Some(choice) = choice_for(cell, version, workspace)
        {
            let folder = scratch.path().join(index.to_string());
            let path = folder.join(files::name(Path::new(&version.path)));
            fs::create_dir(folder)?;
            fs::write(&path, text.as_bytes())?;
            selection.entries.push(MatchedFile {
                path,
                relative: index.to_string(),
                member: None,
                choice,
            });
        }
    }
    if !selection.entries.is_empty() {
        require_confinement()?;
    }
    let options = JudgingOptions {
        explains: false,
        needs_only_verdicts: true,
        ..options
    };
    // The problems' errors and warnings have been shown for today's files.
    let show_progress = |event: Event| match event {
        Event::Started { total, .. } => {
            let task = msg!(grading_earlier);
            observer(Event::Started { task, total })
        }
        Event::Advanced | Event::Finished => observer(event),
        _ => {}
    };
    let report = judge_all(
        Report::new(sandbox),
        workspace,
        selection,
        Vec::new(),
        options,
        &show_progress,
    );
    let mut by_index: HashMap<String, FileResult> = HashMap::new();
    for result in report.results {
        by_index.insert(result.path.clone(), result);
    }
    Ok((0..cells.len())
        .map(|index| by_index.remove(&index.to_string()))
        .collect())
}

/// The problem to judge a version on. The version gets the same benefit of a doubt about its
/// problem that it got while it was in the checkout. `None` if the workspace lacks the problem or the
/// language, or if the version may as well be for another problem.
fn choice_for<'a>(
    cell: &PendingCell,
    version: &PendingVersion,
    workspace: &'a Workspace,
) -> Option<ProblemMatch<'a>> {
    let problem = workspace.problem(cell.judged_as.as_ref()?).ok()?;
    let file = workspace.root.join(&version.path);
    workspace.languages.of_file(&file)?;
    match workspace.recognise(&file, &version.path, version.text.as_ref()?) {
        Ok(Recognition::Found(choice)) if choice.problem.id == problem.id => Some(choice),
        Ok(Recognition::Torn(_)) if version.doubt != Some(DoubtKind::Mistyped) => None,
        _ => Some(ProblemMatch::sure(problem, msg!(by_path))),
    }
}
