//! Works out where a repository's paths name the member, for `judge init`.
//!
//! Members solve the same problems. So each known layout is tried on every path, and the main layout
//! is the one under which most problems are shared between members; `reading` has the scoring. If no
//! layout shows any sharing, the repository is one person's. Otherwise further patterns are added for
//! the files that the main layout leaves over, and for top folders that it misreads.

mod reading;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use crate::messages::{Message, msg};
use crate::workspace::settings::USUAL_PATHS;
use reading::{FILES_THAT_SHOW_SHARING, KnownLayout, LayoutReading, PlacedFile, sharing};

/// The pattern of one person's repository, whose settings then name an `owner`.
const EVERY_FILE: &str = "**";
const FIRST_FOLDER: &str = "{member}/**";

/// A further pattern needs the support of more than one in this many of its files, so that a chance
/// match adds none.
const FILES_PER_WITNESS: usize = 8;

/// `submissions/` decides if it holds one file in this many. The rest may be the group's scripts.
const FILES_PER_SUBMISSION: usize = 4;

/// Another layout is offered if the main one scores at most this many times as much.
const CLOSE_SCORE_RATIO: usize = 3;

/// The commonest layout comes first, which settles a tie.
fn known_layouts() -> [KnownLayout; 12] {
    let layout = |description, patterns| KnownLayout {
        description,
        patterns,
    };
    [
        layout(msg!(member_under_submissions), &USUAL_PATHS),
        layout(msg!(member_first_folder), &[FIRST_FOLDER]),
        layout(msg!(member_second_folder), &["*/{member}/**"]),
        layout(msg!(member_name_start), &["**/{member}_*"]),
        layout(msg!(member_name_end), &["**/*_{member}.*"]),
        layout(msg!(member_name_start), &["**/{member}-*"]),
        layout(msg!(member_name_end), &["**/*-{member}.*"]),
        layout(msg!(member_whole_name), &["{problem}/{member}.*"]),
        layout(msg!(member_whole_name), &["**/{problem}/{member}.*"]),
        layout(msg!(member_third_folder), &["*/*/{member}/**"]),
        layout(msg!(member_last_folder), &["**/{member}/*"]),
        layout(msg!(member_folder_above), &["**/{member}/*/*"]),
    ]
}

/// The layout that a repository seems to have.
pub struct Detected {
    /// Finishes "the member is …". `None` for one person's repository.
    pub description: Option<Message>,
    /// The `paths` to write into the settings, in order.
    pub patterns: Vec<String>,
    /// A pattern that does nearly as well, and some of the members that it gives.
    pub runner_up: Option<(String, Vec<String>)>,
}

/// Detects the layout from the `paths` of all source files. With no paths it is the usual layout.
/// `authors` has, by path, who added the file in git.
pub fn detect(paths: &[&str], authors: &HashMap<&str, &str>) -> Detected {
    let readings = known_layouts().map(|layout| LayoutReading::of(layout, paths, authors));
    let all: Vec<usize> = (0..paths.len()).collect();
    let is_usual = |reading: &LayoutReading| {
        let placed = reading.placed(&all).len();
        reading.layout.patterns == USUAL_PATHS && FILES_PER_SUBMISSION * placed >= all.len()
    };
    let mut ranked: Vec<&LayoutReading> = readings.iter().collect();
    ranked.sort_by_cached_key(|reading| {
        let score = reading.score(&all);
        let placed = reading.placed(&all).len();
        log::debug!(
            "the layout {:?} places {placed} files and scores {score}",
            reading.layout.patterns
        );
        Reverse((is_usual(reading), score, placed))
    });

    let main = ranked[0];
    let reason = if is_usual(main) {
        "enough files are under submissions/"
    } else if sharing(&main.placed(&all)) > all.len() / FILES_THAT_SHOW_SHARING {
        "it scores best, and its members share problems"
    } else if all.len() < FILES_THAT_SHOW_SHARING && main.has_plain_names(&all) {
        "it gives plain names, and there are too few files to expect sharing"
    } else {
        log::debug!(
            "the repository is one person's, since no layout shows members sharing problems"
        );
        let runner_up = ranked.iter().find(|reading| reading.has_plain_names(&all));
        return Detected {
            description: None,
            patterns: vec![EVERY_FILE.into()],
            runner_up: runner_up.map(|reading| reading.offer(&all)),
        };
    };
    log::debug!(
        "the main layout is {:?}, since {reason}",
        main.layout.patterns
    );

    let mut plan = LayoutPlan::new(main, &readings);
    plan.cover_leftover_files();
    for (folder, files) in top_folders(paths) {
        plan.overrule_in_folder(folder, &files);
    }
    let is_close = |other: &LayoutReading| {
        CLOSE_SCORE_RATIO * other.score(&all) >= main.score(&all)
            && plan.mostly_disagrees_with(other)
    };
    let runner_up = ranked
        .iter()
        .find(|other| !is_usual(main) && is_close(other));
    Detected {
        description: Some(main.layout.description.clone()),
        runner_up: runner_up.map(|reading| reading.offer(&all)),
        patterns: plan.patterns,
    }
}

/// The patterns chosen so far. A file is known by its position in the list of paths.
struct LayoutPlan<'a> {
    patterns: Vec<String>,
    /// What the main layout, or else one for leftover files, makes of each file.
    files: Vec<Option<&'a PlacedFile>>,
    /// Every reading but the main one, the commonest layout first.
    others: Vec<&'a LayoutReading>,
    /// The patterns of each known layout that is in use.
    used: Vec<&'static [&'static str]>,
}

impl<'a> LayoutPlan<'a> {
    fn new(main: &'a LayoutReading, readings: &'a [LayoutReading]) -> Self {
        let patterns = main.layout.patterns;
        let others = readings
            .iter()
            .filter(|other| other.layout.patterns != patterns);
        Self {
            patterns: patterns.iter().map(|&pattern| pattern.into()).collect(),
            files: main.files.iter().map(Option::as_ref).collect(),
            others: others.collect(),
            used: vec![patterns],
        }
    }

    /// Adds layouts for the files that have no member yet, for as long as one has enough support.
    fn cover_leftover_files(&mut self) {
        loop {
            let mut left: Vec<usize> = (0..self.files.len()).collect();
            left.retain(|&file| self.files[file].is_none());
            let Some(next) = self.best_for(&left, &self.members_outside(&left)) else {
                return;
            };
            let patterns = next.layout.patterns;
            log::debug!("the layout {patterns:?} is added for files that had no member");
            // The first folder is the surest place, so its pattern leads if it takes no other's files.
            let fits_only_leftovers =
                next.placed(&left).len() == next.files.iter().flatten().count();
            if patterns == [FIRST_FOLDER] && fits_only_leftovers {
                self.patterns.insert(0, FIRST_FOLDER.into());
            } else {
                self.patterns
                    .extend(patterns.iter().map(|&pattern| pattern.into()));
            }
            for file in left {
                self.files[file] = next.files[file].as_ref();
            }
            self.used.push(patterns);
        }
    }

    /// Gives a top folder a pattern of its own, ahead of the rest, if another layout reads most of its
    /// `files` more than twice as well. By `{member}/**`, `resting/dave/1000.py` would be `resting`'s.
    fn overrule_in_folder(&mut self, folder: &str, files: &[usize]) {
        let known = self.members_outside(files);
        let Some(better) = self.best_for(files, &known) else {
            return;
        };
        let patterns = better.layout.patterns;
        let as_planned: Vec<&PlacedFile> =
            files.iter().filter_map(|&file| self.files[file]).collect();
        let placed = better.placed(files);
        // Only a pattern that starts with a wildcard can be confined to one folder.
        if patterns[0].starts_with('*')
            && 2 * placed.len() > files.len()
            && support(&placed, &known) > 2 * support(&as_planned, &known) + 1
        {
            log::debug!(
                "the layout {patterns:?} is added for {folder}/, which it reads far better"
            );
            let confined = patterns.iter().map(|pattern| within(folder, pattern));
            self.patterns.splice(..0, confined);
            self.used.push(patterns);
        }
    }

    /// Whether a layout that is not in use gives most files another member than the plan does.
    fn mostly_disagrees_with(&self, other: &LayoutReading) -> bool {
        let mut differing = 0;
        for (theirs, ours) in other.files.iter().zip(&self.files) {
            if let Some(theirs) = theirs
                && ours.is_none_or(|ours| ours.member != theirs.member)
            {
                differing += 1;
            }
        }
        !self.used.contains(&other.layout.patterns) && 2 * differing > self.files.len()
    }

    /// Of the other layouts that have enough support among `files`, the first that has the most.
    fn best_for(&self, files: &[usize], known: &HashSet<&str>) -> Option<&'a LayoutReading> {
        let mut best = None;
        let mut most_support = 0;
        for &reading in &self.others {
            let placed = reading.placed(files);
            let support = support(&placed, known);
            if support > most_support
                && support > placed.len() / FILES_PER_WITNESS
                && reading.has_names_among(files, known)
            {
                best = Some(reading);
                most_support = support;
            }
        }
        best
    }

    /// The members of all files but `files`, which must be in order.
    fn members_outside(&self, files: &[usize]) -> HashSet<&'a str> {
        let mut members = HashSet::new();
        for (position, placed) in self.files.iter().enumerate() {
            if files.binary_search(&position).is_err() {
                members.extend(placed.map(|placed| placed.member.as_str()));
            }
        }
        members
    }
}

/// How many files speak for their layout: by sharing a problem, or by going to a `known` member.
fn support(files: &[&PlacedFile], known: &HashSet<&str>) -> usize {
    let of_known = files.iter().filter(|file| known.contains(&*file.member));
    of_known.count() + sharing(files)
}

/// By top folder, the positions of its files.
fn top_folders<'a>(paths: &[&'a str]) -> BTreeMap<&'a str, Vec<usize>> {
    let mut folders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (file, path) in paths.iter().enumerate() {
        if let Some((folder, _)) = path.split_once('/') {
            folders.entry(folder).or_default().push(file);
        }
    }
    folders
}

/// Confines a pattern to one top folder: `*/{member}/**` becomes `resting/{member}/**`.
fn within(folder: &str, pattern: &str) -> String {
    let rest = pattern.strip_prefix("*/").unwrap_or(pattern);
    format!("{}/{rest}", globset::escape(folder))
}

#[cfg(test)]
mod tests;
