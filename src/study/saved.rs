//! Reads saved reports, and joins the shards of a run into what one run gives.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::results::{FORMAT, Report, Shard};
use crate::text;

const MAX_REPORT_BYTES: u64 = 1024 * MIB;

struct Part {
    /// Its path, for messages.
    name: String,
    report: Report,
}

/// `paths` is not empty.
pub fn merge(paths: &[PathBuf]) -> Result<Report> {
    merged(paths.iter().map(|path| read(path)).collect::<Result<_>>()?)
}

/// Checks `format` first, since a newer report's shape is not its real fault.
fn read(path: &Path) -> Result<Part> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Header {
        format: std::num::NonZeroU64,
    }
    let name = text::path(path);
    // As the judge wrote it, it is read without holding its text, which is many times larger.
    let file = Some(path)
        .filter(|path| path.is_file())
        .and_then(|path| File::open(path).ok());
    let streamed = file.and_then(|file| {
        serde_json::from_reader::<_, Report>(BufReader::new(file.take(MAX_REPORT_BYTES))).ok()
    });
    if let Some(report) = streamed.filter(|report| (1..=FORMAT).contains(&report.format)) {
        return Ok(Part {
            report: report.loaded(),
            name,
        });
    }
    let json = files::read_text(path, MAX_REPORT_BYTES)?;
    let no_report = |error: serde_json::Error| {
        let cause = msg!(
            not_a_report,
            name,
            error = text::clip(&error.to_string(), 200)
        );
        Error::input(cause, msg!(not_a_report_fix))
    };
    let Header { format } = serde_json::from_str(&json).map_err(no_report)?;
    if format.get() > FORMAT.into() {
        let cause = msg!(report_too_new, name, found = format, format = FORMAT);
        return Err(Error::input(cause, msg!(install_newer)));
    }
    Ok(Part {
        report: serde_json::from_str::<Report>(&json)
            .map_err(no_report)?
            .loaded(),
        name,
    })
}

fn merged(parts: Vec<Part>) -> Result<Report> {
    check_alike(&parts)?;
    check_complete(&parts)?;
    check_disjoint(&parts)?;
    let first = &parts[0].report;
    let is_in_pieces = parts.len() > 1 || first.shard.is_some();
    let mut whole = Report {
        changed: first.changed,
        ..Report::new(first.sandbox)
    };
    for Part { report, .. } in parts {
        whole.sandbox = whole.sandbox.max(report.sandbox);
        whole.named |= report.named;
        whole.results.extend(report.results);
        whole.ungraded.extend(report.ungraded);
        whole.errors.extend(report.errors);
        whole.sources.extend(report.sources);
        whole.source_hashes.extend(report.source_hashes);
        whole.members.extend(report.members);
        whole.schedule = whole
            .schedule
            .or(report.schedule.filter(|it| !it.weeks.is_empty()));
    }
    whole.members.sort();
    whole.members.dedup();
    if is_in_pieces {
        whole.sort();
    }
    if whole.results.is_empty() && whole.ungraded.is_empty() && !whole.changed {
        let next_step = msg!(empty_results_fix);
        return Err(Error::input(msg!(empty_results), next_step));
    }
    Ok(whole.with_warnings())
}

fn check_alike(parts: &[Part]) -> Result<()> {
    let split = |part: &Part| match part.report.shard {
        Some(shard) => msg!(one_of_shards, count = shard.count),
        None => msg!(whole_run),
    };
    let first = &parts[0];
    for part in parts {
        let cause = if split(part) != split(first) {
            msg!(
                splits_differ,
                first = first.name,
                first_split = split(first),
                second = part.name,
                second_split = split(part)
            )
        } else if part.report.changed != first.report.changed {
            msg!(only_one_changed, first = first.name, second = part.name)
        } else if part.report.selection != first.report.selection {
            msg!(different_runs, first = first.name, second = part.name)
        } else {
            continue;
        };
        return Err(Error::input(cause, msg!(give_one_run)));
    }
    Ok(())
}

fn check_complete(parts: &[Part]) -> Result<()> {
    let Some(Shard { count, .. }) = parts[0].report.shard else {
        return Ok(());
    };
    let mut seen = BTreeMap::new();
    for (name, Shard { index, .. }) in parts
        .iter()
        .filter_map(|part| Some((&part.name, part.report.shard?)))
    {
        if !(1..=count).contains(&index) {
            return Err(Error::input(
                msg!(impossible_shard, name, index, count),
                msg!(give_one_run),
            ));
        }
        if let Some(other) = seen.insert(index, name) {
            let cause = msg!(shard_repeated, index, count, other, name);
            return Err(Error::input(cause, msg!(shard_repeated_fix)));
        }
    }
    let Some(index) = (1..=count).find(|index| !seen.contains_key(index)) else {
        return Ok(());
    };
    let cause = match count - seen.len() - 1 {
        0 => msg!(shard_missing, index, count),
        others => msg!(shards_missing, index, count, others),
    };
    Err(Error::input(cause, msg!(shard_missing_fix, index, count)))
}

fn check_disjoint(parts: &[Part]) -> Result<()> {
    let mut holders = HashMap::new();
    for (index, Part { name, report }) in parts.iter().enumerate() {
        let graded = report.results.iter().map(|result| &result.path);
        for path in graded.chain(report.ungraded.iter().map(|file| &file.path)) {
            if let Some(other) = holders.insert(path, index).filter(|&other| other != index) {
                let cause = msg!(
                    file_repeated,
                    name,
                    path = text::safe_line(path),
                    other = parts[other].name
                );
                return Err(Error::input(cause, msg!(file_repeated_fix)));
            }
        }
    }
    Ok(())
}
