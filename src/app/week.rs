//! `judge week`: who has handed in what, and setting the next week.

use std::collections::HashSet;
use std::path::PathBuf;

use jiff::Timestamp;
use regex::regex;

use super::batch::judge_all;
use super::preflight::{protection, require_confinement};
use super::{Event, JudgingOptions, Observer};
use crate::files::{self, toml_splice};
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result, suggest};
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::model::results::Report;
use crate::model::week::Deadline;
use crate::site::{BAEKJOON, SiteProblem};
use crate::study::schedule::schedule;
use crate::study::{self, settings_text};
use crate::text;
use crate::workspace::settings::SETTINGS;
use crate::workspace::{Workspace, from_here};

pub struct JudgedWeek {
    /// Its schedule ends with the week that was asked for.
    pub report: Report,
    pub root: PathBuf,
}

/// By default the next one due, or else the last. Earlier weeks are judged too if there are fines to add up.
pub fn week(name: Option<&str>, options: JudgingOptions, observer: Observer) -> Result<JudgedWeek> {
    let workspace = Workspace::find(None)?;
    let mut selection = study::select(&workspace, &[])?;
    let warn = |warning| observer(Event::Warning(warning));
    let schedule = schedule(&workspace, &selection, &warn)?;
    let mut schedule = schedule.ok_or_else(|| Error::input(msg!(no_week), msg!(no_week_fix)))?;
    let names = || schedule.weeks.iter().map(|week| &week.name);
    let position = |name: &str| {
        let unknown = || Error::input(msg!(no_such_week, name), suggest(name, names()));
        // As the heading has it.
        let bare = regex!(r"(?i)^week ?|주차$").replace(name, "");
        [name, &bare]
            .into_iter()
            .find_map(|name| names().position(|it| *it == text::composed(name)))
            .ok_or_else(unknown)
    };
    let index = name.map_or(Ok(schedule.current()), position)?;
    schedule.weeks.truncate(index + 1);
    schedule
        .weeks
        .drain(..if schedule.fine.is_some() { 0 } else { index });

    study::stray_warning(&selection.strays)
        .into_iter()
        .for_each(warn);
    let handed_in: HashSet<&String> = schedule
        .weeks
        .iter()
        .flat_map(|week| &week.files)
        .map(|it| &it.path)
        .collect();
    selection
        .entries
        .retain(|entry| handed_in.contains(&entry.relative));
    let is_set = |id: &str| {
        schedule
            .weeks
            .iter()
            .flat_map(|week| &week.problems)
            .any(|problem| problem.id == id)
    };
    let errors = workspace
        .broken
        .iter()
        .filter(|it| is_set(&it.id))
        .map(|it| it.error.clone())
        .collect();
    if !selection.entries.is_empty() {
        require_confinement()?;
    }
    let report = Report {
        schedule: Some(schedule),
        ..Report::new(protection(options.requires_sandbox, observer)?)
    };
    let report = judge_all(
        report,
        selection,
        errors,
        workspace.languages,
        options,
        observer,
    );
    Ok(JudgedWeek {
        report,
        root: workspace.root.clone(),
    })
}

/// Appends a week to the settings, and gives its name. The name and the deadline follow on from the last week's.
pub fn add(
    name: Option<&str>,
    due: Option<&str>,
    problems: &[String],
    observer: Observer,
) -> Result<String> {
    let path = from_here(&Workspace::root_for(None)?.join(SETTINGS));
    let mut added = NewWeek::default();
    files::edit(&path, MAX_SETTINGS_BYTES, |settings| {
        // The weeks are read under the edit's lock, so that two judges never choose the same name.
        added = next_week(&Workspace::find(None)?, name, due, problems)?;
        Ok(vec![toml_splice::at_end(settings, &path, &added.table)?])
    })?;
    added
        .warnings
        .into_iter()
        .map(Event::Warning)
        .for_each(observer);
    Ok(added.name)
}

#[derive(Default)]
struct NewWeek {
    name: String,
    /// Its text in `judge.toml`.
    table: String,
    warnings: Vec<Message>,
}

fn next_week(
    workspace: &Workspace,
    name: Option<&str>,
    due: Option<&str>,
    problems: &[String],
) -> Result<NewWeek> {
    let weeks = &workspace.settings.weeks;
    let name = name.map(str::trim).filter(|name| !name.is_empty());
    let name = name.map_or_else(
        || name_after(weeks.last().map(|week| &*week.name), weeks.len()),
        text::composed,
    );
    if weeks.iter().any(|week| week.name == name) {
        return Err(Error::input(
            msg!(week_repeated, name),
            msg!(week_repeated_fix),
        ));
    }
    let following = || weeks.last()?.due.next(Timestamp::now());
    let due = due.map(Deadline::parse).transpose()?.or_else(following);
    let due =
        due.ok_or_else(|| Error::input(msg!(first_week_needs_due), msg!(bad_deadline_fix)))?;
    let id = |name: &str| {
        workspace
            .id_of(name)
            .ok_or_else(|| Error::input(msg!(not_a_problem, name), msg!(not_a_problem_fix)))
    };
    let mut written: Vec<&str> = problems
        .iter()
        .flat_map(|it| it.split(','))
        .map(str::trim)
        .collect();
    written.retain(|it| !it.is_empty());
    if written.is_empty() {
        return Err(Error::input(
            msg!(not_a_problem, name = problems.concat()),
            msg!(not_a_problem_fix),
        ));
    }
    let mut ids: Vec<String> = written.iter().copied().map(id).collect::<Result<_>>()?;
    let is_guessed = |(number, id): &(&str, &String)| {
        let is_bare = number.parse::<u32>().is_ok();
        is_bare
            && **id == SiteProblem::new(&BAEKJOON, number).id()
            && workspace.problem(id).is_err()
    };
    let guessed: Vec<&str> = written
        .into_iter()
        .zip(&ids)
        .filter(is_guessed)
        .map(|(number, _)| number)
        .collect();
    let mut seen = HashSet::new();
    ids.retain(|id| seen.insert(id.clone()));
    let mut warnings = Vec::new();
    if let Some(first) = guessed.first() {
        warnings.push(msg!(
            taken_for_baekjoon,
            first,
            numbers = guessed.join(", ")
        ));
    }
    for week in weeks {
        for id in week
            .problems
            .iter()
            .filter_map(|written| workspace.id_of(written))
        {
            if seen.remove(&id) {
                warnings.push(msg!(set_before, id, week = week.name));
            }
        }
    }
    Ok(NewWeek {
        table: settings_text::week(&name, &due, &ids),
        name,
        warnings,
    })
}

/// The last number in the name, one higher: `Week_09` is followed by `Week_10`.
fn name_after(last: Option<&str>, weeks: usize) -> String {
    let counted = || {
        let (_, [before, digits, after]) = regex!(r"^(.*?)([0-9]{1,9})([^0-9]*)$")
            .captures(last?)?
            .extract();
        Some(format!(
            "{before}{:0width$}{after}",
            digits.parse::<u32>().ok()? + 1,
            width = digits.len()
        ))
    };
    counted().unwrap_or_else(|| (weeks + 1).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_follows_on_from_the_last() {
        let names = [Some("Week_09"), Some("2기 9주차"), Some("warm-up"), None]
            .map(|last| name_after(last, 4));
        assert_eq!(names, ["Week_10", "2기 10주차", "5", "5"]);
    }
}
