//! `judge week`: who has handed in what, and setting the next week.

use std::collections::HashSet;
use std::path::PathBuf;

use jiff::Timestamp;
use regex::regex;

use super::batch::judge_all;
use super::preflight::protection;
use super::{Event, JudgingOptions, Observer};
use crate::files;
use crate::files::document::Document;
use crate::messages::msg;
use crate::model::error::{Error, Result, suggest};
use crate::model::results::Report;
use crate::model::text;
use crate::model::week::Deadline;
use crate::study::schedule::schedule;
use crate::study::{self, settings_text};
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
    schedule.weeks.drain(..if schedule.fine.is_some() { 0 } else { index });

    study::stray_warning(&selection.strays).into_iter().for_each(warn);
    let handed_in: HashSet<&String> = schedule.weeks.iter().flat_map(|week| &week.files).map(|it| &it.path).collect();
    selection.entries.retain(|entry| handed_in.contains(&entry.relative));
    let is_set = |id: &str| schedule.weeks.iter().flat_map(|week| &week.problems).any(|problem| problem.id == id);
    let errors = workspace.broken.iter().filter(|it| is_set(&it.id)).map(|it| it.error.clone()).collect();
    let report = Report { schedule: Some(schedule), ..Report::new(protection(options.requires_sandbox, observer)?) };
    let report = judge_all(report, selection, errors, workspace.languages, options, observer);
    Ok(JudgedWeek { report, root: workspace.root.clone() })
}

/// Appends a week to the settings, and gives its name. The name and the deadline follow on from the last week's.
pub fn add(name: Option<&str>, due: Option<&str>, problems: &[String], observer: Observer) -> Result<String> {
    let workspace = Workspace::find(None)?;
    let (weeks, path) = (&workspace.settings.weeks, from_here(&workspace.root.join(SETTINGS)));
    let name = name.map(str::trim).filter(|name| !name.is_empty());
    let name = name.map_or_else(|| name_after(weeks.last().map(|week| &*week.name), weeks.len()), text::composed);
    if weeks.iter().any(|week| week.name == name) {
        return Err(Error::input(msg!(week_repeated, name), msg!(week_repeated_fix)));
    }
    let following = || weeks.last()?.due.next(Timestamp::now());
    let due = due.map(Deadline::parse).transpose()?.or_else(following);
    let due = due.ok_or_else(|| Error::input(msg!(first_week_needs_due), msg!(bad_deadline_fix)))?;
    let id = |name: &str| {
        workspace.id_of(name).ok_or_else(|| Error::input(msg!(not_a_problem, name), msg!(not_a_problem_fix)))
    };
    let mut written: Vec<&str> = problems.iter().flat_map(|it| it.split(',')).map(str::trim).collect();
    written.retain(|it| !it.is_empty());
    if written.is_empty() {
        return Err(Error::input(msg!(not_a_problem, name = problems.concat()), msg!(not_a_problem_fix)));
    }
    let mut ids: Vec<String> = written.iter().copied().map(id).collect::<Result<_>>()?;
    let is_guessed =
        |(number, id): &(&str, &String)| **id == format!("baekjoon-{number}") && workspace.problem(id).is_err();
    let guessed: Vec<&str> = written.into_iter().zip(&ids).filter(is_guessed).map(|(number, _)| number).collect();
    let mut seen = HashSet::new();
    ids.retain(|id| seen.insert(id.clone()));
    files::edit(&path, |settings| {
        let text = settings_text::with_week(settings, &name, &due, &ids);
        let document = Document { path: path.clone(), text };
        // As when the weeks are written as one inline array.
        document.parse::<toml::Table>().map_err(|error| Error { next_step: msg!(add_week_by_hand), ..error })?;
        Ok(document.text)
    })?;
    if let Some(first) = guessed.first() {
        observer(Event::Warning(msg!(taken_for_baekjoon, first, numbers = guessed.join(", "))));
    }
    for id in &ids {
        let is_it = |written: &String| workspace.id_of(written).as_ref() == Some(id);
        if let Some(earlier) = weeks.iter().find(|week| week.problems.iter().any(is_it)) {
            observer(Event::Warning(msg!(set_before, id, week = earlier.name)));
        }
    }
    Ok(name)
}

/// The last number in the name, one higher: `Week_09` is followed by `Week_10`.
fn name_after(last: Option<&str>, weeks: usize) -> String {
    let counted = || {
        let (_, [before, digits, after]) = regex!(r"^(.*?)([0-9]{1,9})([^0-9]*)$").captures(last?)?.extract();
        Some(format!("{before}{:0width$}{after}", digits.parse::<u32>().ok()? + 1, width = digits.len()))
    };
    counted().unwrap_or_else(|| (weeks + 1).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_follows_on_from_the_last() {
        let names = [Some("Week_09"), Some("2기 9주차"), Some("warm-up"), None].map(|last| name_after(last, 4));
        assert_eq!(names, ["Week_10", "2기 10주차", "5", "5"]);
    }
}
