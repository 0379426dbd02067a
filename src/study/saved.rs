//! Reads saved JSON reports, and merges the shards of a run, which are the parts that `--shard`
//! splits it into, into the report of the whole run.
//!
//! A missing shard would make its members look as if they had handed in nothing. So shards are
//! merged only if they select the same paths and every one is there. Reports of runs that were not
//! split can be merged with each other too. No file may be in two reports.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufReader, Read};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::results::{FORMAT, Report, Shard};
use crate::{files, text};

/// A larger file is refused, so that a wrong path cannot use up the machine's memory.
const MAX_REPORT_BYTES: u64 = 1024 * MIB;

struct SavedReport {
    /// The file's path, for messages.
    name: String,
    report: Report,
}

/// The one key that a report of any release has.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct ReportHeader {
    format: NonZeroU64,
}

/// Reads the reports at `paths`, of which there must be at least one, and merges them.
pub fn merge(paths: &[PathBuf]) -> Result<Report> {
    let mut parts = Vec::new();
    for path in paths {
        let report = match read_streaming(path) {
            Some(report) => report,
            None => read_whole(path)?,
        };
        parts.push(SavedReport {
            name: text::path(path),
            report: report.loaded(),
        });
    }
    check_same_run(&parts)?;
    check_no_shard_is_missing(&parts)?;
    check_no_file_is_repeated(&parts)?;
    let whole = joined(parts);
    if whole.results.is_empty() && whole.ungraded.is_empty() && !whole.changed {
        return Err(Error::input(msg!(empty_results), msg!(empty_results_fix)));
    }
    Ok(whole.with_warnings())
}

/// Reads a sound report in UTF-8 without holding its text, which is many times the report's size.
/// `None` for any other file, which [`read_whole`] then reads or explains.
fn read_streaming(path: &Path) -> Option<Report> {
    // Opening a FIFO would wait for a writer.
    if !path.is_file() {
        return None;
    }
    let file = File::open(path).ok()?.take(MAX_REPORT_BYTES);
    let report: Report = serde_json::from_reader(BufReader::new(file)).ok()?;
    (1..=FORMAT).contains(&report.format).then_some(report)
}

/// Reads a report in any encoding, or says what is wrong with it. `format` is checked first, since
/// a newer report's unknown shape is not its real fault.
fn read_whole(path: &Path) -> Result<Report> {
    let name = text::path(path);
    let json = files::read_text(path, MAX_REPORT_BYTES)?;
    let not_a_report = |error: serde_json::Error| {
        let error = text::clip(&error.to_string(), 200);
        Error::input(msg!(not_a_report, name, error), msg!(not_a_report_fix))
    };
    let ReportHeader { format } = serde_json::from_str(&json).map_err(not_a_report)?;
    if format.get() > FORMAT.into() {
        let cause = msg!(report_too_new, name, found = format, format = FORMAT);
        return Err(Error::input(cause, msg!(install_newer)));
    }
    serde_json::from_str(&json).map_err(not_a_report)
}

fn joined(parts: Vec<SavedReport>) -> Report {
    let first = &parts[0].report;
    // A whole report keeps its own order, which for `judge run` is that of the arguments.
    let needs_sorting = parts.len() > 1 || first.shard.is_some();
    let mut whole = Report::new(first.sandbox);
    whole.changed = first.changed;
    for SavedReport { report, .. } in parts {
        // The greatest level is the weakest protection.
        whole.sandbox = whole.sandbox.max(report.sandbox);
        whole.graded_on = whole.graded_on.max(report.graded_on);
        whole.named |= report.named;
        whole.results.extend(report.results);
        whole.ungraded.extend(report.ungraded);
        whole.errors.extend(report.errors);
        whole.aliases.extend(report.aliases);
        whole.sources.extend(report.sources);
        whole.source_hashes.extend(report.source_hashes);
        whole.long_sources.extend(report.long_sources);
        whole.members.extend(report.members);
        // Every shard has the whole schedule, but for the earlier versions that other shards judged.
        if !report.week_warnings.is_empty() {
            whole.week_warnings = report.week_warnings;
        }
        match (&mut whole.schedule, report.schedule) {
            (Some(schedule), Some(part)) => schedule.absorb(part),
            (None, part) => whole.schedule = part.filter(|schedule| !schedule.weeks.is_empty()),
            (Some(_), None) => {}
        }
    }
    whole.members.sort();
    whole.members.dedup();
    if needs_sorting {
        whole.sort();
    }
    whole
}

fn check_same_run(parts: &[SavedReport]) -> Result<()> {
    let split_of = |report: &Report| match report.shard {
        Some(shard) => msg!(one_of_shards, count = shard.count),
        None => msg!(whole_run),
    };
    let first = &parts[0].name;
    let expected = &parts[0].report;
    let first_split = split_of(expected);
    for SavedReport {
        name: second,
        report,
    } in parts
    {
        let second_split = split_of(report);
        let cause = if second_split != first_split {
            msg!(splits_differ, first, first_split, second, second_split)
        } else if report.changed != expected.changed {
            msg!(only_one_changed, first, second)
        } else if report.selection != expected.selection {
            msg!(different_runs, first, second)
        } else {
            continue;
        };
        return Err(Error::input(cause, msg!(give_one_run)));
    }
    Ok(())
}

/// Each of the run's shards must be given exactly once.
fn check_no_shard_is_missing(parts: &[SavedReport]) -> Result<()> {
    let Some(Shard { count, .. }) = parts[0].report.shard else {
        return Ok(());
    };
    let mut name_by_index = BTreeMap::new();
    for SavedReport { name, report } in parts {
        let index = report.shard.map_or(0, |shard| shard.index);
        if !(1..=count).contains(&index) {
            let cause = msg!(impossible_shard, name, index, count);
            return Err(Error::input(cause, msg!(give_one_run)));
        }
        if let Some(other) = name_by_index.insert(index, name) {
            let cause = msg!(shard_repeated, index, count, other, name);
            return Err(Error::input(cause, msg!(shard_repeated_fix)));
        }
    }
    let Some(index) = (1..=count).find(|index| !name_by_index.contains_key(index)) else {
        return Ok(());
    };
    let cause = match count - name_by_index.len() - 1 {
        0 => msg!(shard_missing, index, count),
        others => msg!(shards_missing, index, count, others),
    };
    Err(Error::input(cause, msg!(shard_missing_fix, index, count)))
}

fn check_no_file_is_repeated(parts: &[SavedReport]) -> Result<()> {
    let mut part_by_path = HashMap::new();
    for (position, SavedReport { name, report }) in parts.iter().enumerate() {
        let graded = report.results.iter().map(|result| &result.path);
        for path in graded.chain(report.ungraded.iter().map(|file| &file.path)) {
            if let Some(earlier) = part_by_path.insert(path, position)
                && earlier != position
            {
                let other = &parts[earlier].name;
                let cause = msg!(file_repeated, name, other, path = text::safe_line(path));
                return Err(Error::input(cause, msg!(file_repeated_fix)));
            }
        }
    }
    Ok(())
}
