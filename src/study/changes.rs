//! What git says was added, edited and renamed, and when.

use std::collections::HashMap;

use jiff::Timestamp;

use super::git::Git;
use crate::model::error::Result;

/// These list changes in one form, and find any number of renames, whatever the user's settings are.
const LISTING: [&str; 5] = ["--raw", "-z", "--no-abbrev", "--find-renames", "-l0"];

pub struct Change {
    /// The committer's.
    pub date: Timestamp,
    pub path: String,
    /// Git's id for what the file now holds.
    pub contents: String,
    pub renamed_from: Option<String>,
}

/// Those of each commit, the oldest first, and then those that are staged.
pub fn so_far(git: &Git, now: Timestamp) -> Result<Vec<Change>> {
    if git
        .line(&["rev-parse", "--verify", "--quiet", "HEAD"])
        .is_err()
    {
        return Ok(Vec::new());
    }
    let log = [
        "log",
        "--reverse",
        "--date-order",
        "--root",
        "-c",
        "--no-show-signature",
        "--format=%ct",
    ];
    let mut changes = parse(&git.line(&[&log[..], &LISTING].concat())?, now);
    changes.extend(parse(
        &git.line(&[&["diff", "--cached"][..], &LISTING].concat())?,
        now,
    ));
    Ok(changes)
}

/// As if the files were added `now`.
pub fn untracked(git: &Git, paths: &[String], now: Timestamp) -> Result<Vec<Change>> {
    let mut changes = Vec::new();
    for paths in paths.chunks(200) {
        let ids = git.line(
            &["hash-object", "--"]
                .into_iter()
                .chain(paths.iter().map(String::as_str))
                .collect::<Vec<_>>(),
        )?;
        let added = |(path, id): (&String, &str)| Change {
            date: now,
            path: path.clone(),
            contents: id.into(),
            renamed_from: None,
        };
        changes.extend(paths.iter().zip(ids.lines()).map(added));
    }
    Ok(changes)
}

/// Reads commits' dates, each followed by changes of the form `:MODES IDS STATUS`, and one path or two.
fn parse(listing: &str, mut date: Timestamp) -> Vec<Change> {
    let (mut changes, mut commit_start) = (Vec::new(), 0);
    let mut fields = listing
        .split('\0')
        .map(|field| field.trim_start_matches('\n'));
    while let Some(field) = fields.next() {
        let mut words = field.rsplit(' ');
        let (Some(status), Some(contents)) = (words.next(), words.next()) else {
            date = field
                .parse()
                .ok()
                .and_then(|second| Timestamp::from_second(second).ok())
                .unwrap_or(date);
            pair_by_path(&mut changes[commit_start..]);
            commit_start = changes.len();
            continue;
        };
        // A merge's changes have a colon for each parent, and only the new path.
        let old = if status.starts_with('R') && !field.starts_with("::") {
            fields.next()
        } else {
            None
        };
        if let Some(path) = fields.next().filter(|_| !status.starts_with('D')) {
            changes.push(Change {
                date,
                path: path.into(),
                contents: contents.into(),
                renamed_from: old.map(String::from),
            });
        }
    }
    pair_by_path(&mut changes[commit_start..]);
    changes
}

/// Git pairs equal files as they come, and so may give one member's date to another. The nearest paths go together.
fn pair_by_path(commit: &mut [Change]) {
    let mut equal: HashMap<&str, Vec<(&str, &mut Option<String>)>> = HashMap::new();
    for Change {
        path,
        contents,
        renamed_from,
        ..
    } in commit.iter_mut().filter(|it| it.renamed_from.is_some())
    {
        equal
            .entry(contents)
            .or_default()
            .push((path, renamed_from));
    }
    for mut renames in equal
        .into_values()
        .filter(|renames| (2..=100).contains(&renames.len()))
    {
        let mut old: Vec<Option<String>> =
            renames.iter_mut().map(|(_, from)| from.take()).collect();
        let mut pairs: Vec<(usize, usize)> = (0..old.len())
            .flat_map(|new| (0..renames.len()).map(move |from| (new, from)))
            .collect();
        pairs.sort_by_cached_key(|&(new, from)| {
            strsim::levenshtein(renames[new].0, old[from].as_deref().unwrap_or_default())
        });
        for (new, from) in pairs {
            *renames[new].1 = renames[new].1.take().or_else(|| old[from].take());
        }
    }
}
