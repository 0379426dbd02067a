//! Reads saved reports, and joins the shards of a run into what one run gives.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::model::error::{Error, Result};
use crate::model::limits::MIB;
use crate::model::results::{FORMAT, Report, Shard};
use crate::model::{file, text};

const MAX_REPORT_BYTES: u64 = 1024 * MIB;
const ONE_RUN: &str = "Give the reports of one run: the same commit and options, and every shard once.";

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
    let (name, json) = (text::path(path), file::read_text(path, MAX_REPORT_BYTES)?);
    let no_report = |error: serde_json::Error| {
        let cause = format!("{name} is not a report: {}", text::clip(&error.to_string(), 200));
        Error::input(cause, "Give a file that `judge grade --json PATH` wrote.")
    };
    let Header { format } = serde_json::from_str(&json).map_err(no_report)?;
    if format.get() > FORMAT.into() {
        let cause = format!("{name} has format {format}, and this judge reads up to format {FORMAT}");
        return Err(Error::input(cause, "Install a newer judge."));
    }
    Ok(Part { report: serde_json::from_str(&json).map_err(no_report)?, name })
}

fn merged(parts: Vec<Part>) -> Result<Report> {
    check_alike(&parts)?;
    check_complete(&parts)?;
    check_disjoint(&parts)?;
    let first = &parts[0].report;
    let is_in_pieces = parts.len() > 1 || first.shard.is_some();
    let mut whole = Report { changed: first.changed, ..Report::new(first.sandbox) };
    for Part { report, .. } in parts {
        whole.sandbox = whole.sandbox.max(report.sandbox);
        whole.named |= report.named;
        whole.results.extend(report.results);
        whole.ungraded.extend(report.ungraded);
        whole.errors.extend(report.errors);
    }
    if is_in_pieces {
        whole.sort();
    }
    if whole.results.is_empty() && whole.ungraded.is_empty() && !whole.changed {
        let next_step = "Check `paths` under [submissions] in judge.toml, and grade again.";
        return Err(Error::input("these results hold no files", next_step));
    }
    Ok(whole)
}

fn check_alike(parts: &[Part]) -> Result<()> {
    let split = |part: &Part| match part.report.shard {
        Some(shard) => format!("one of {}", text::count(shard.count, "shard")),
        None => "a whole run".into(),
    };
    let first = &parts[0];
    for part in parts {
        let cause = if split(part) != split(first) {
            format!("{} is {}, but {} is {}", first.name, split(first), part.name, split(part))
        } else if part.report.changed != first.report.changed {
            format!("only one of {} and {} was graded with --changed", first.name, part.name)
        } else if part.report.selection != first.report.selection {
            format!("{} and {} are shards of different runs", first.name, part.name)
        } else {
            continue;
        };
        return Err(Error::input(cause, ONE_RUN));
    }
    Ok(())
}

fn check_complete(parts: &[Part]) -> Result<()> {
    let Some(Shard { count, .. }) = parts[0].report.shard else { return Ok(()) };
    let mut seen = BTreeMap::new();
    for (name, Shard { index, .. }) in parts.iter().filter_map(|part| Some((&part.name, part.report.shard?))) {
        if !(1..=count).contains(&index) {
            return Err(Error::input(format!("{name} is shard {index}/{count}, which cannot exist"), ONE_RUN));
        }
        if let Some(other) = seen.insert(index, name) {
            let cause = format!("shard {index}/{count} is repeated, in {other} and {name}");
            return Err(Error::input(cause, "Give each shard once."));
        }
    }
    let Some(index) = (1..=count).find(|index| !seen.contains_key(index)) else { return Ok(()) };
    let cause = match count - seen.len() - 1 {
        0 => format!("shard {index}/{count} is missing"),
        others => format!("shard {index}/{count} is missing, and {}", text::count(others, "other")),
    };
    Err(Error::input(cause, format!("Add the report that `judge grade --shard {index}/{count} --json PATH` writes.")))
}

fn check_disjoint(parts: &[Part]) -> Result<()> {
    let mut holders = HashMap::new();
    for (index, Part { name, report }) in parts.iter().enumerate() {
        let graded = report.results.iter().map(|result| &result.path);
        for path in graded.chain(report.ungraded.iter().map(|file| &file.path)) {
            if let Some(other) = holders.insert(path, index).filter(|&other| other != index) {
                let cause = format!("{} is in both {} and {name}", text::safe_line(path), parts[other].name);
                return Err(Error::input(cause, "Give each file's result once."));
            }
        }
    }
    Ok(())
}
