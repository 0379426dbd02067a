//! Completes a main layout with patterns for the files that it leaves over, and for the top folders
//! that it misreads.
//!
//! A *reading* is what one known layout makes of every file. Its *support* among some files counts
//! those that it gives to a member known from other files, and the problems that its members share.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::placing::{PlacedFile, is_authors_name};
use super::reading::{LayoutReading, evidence, sharing};
use crate::study::authorship::AuthoredFile;

/// The pattern by which each top folder is a member's.
pub const FIRST_FOLDER: &str = "{member}/**";

/// A further pattern needs the support of more than one in this many of its files, so that a chance
/// match adds none.
const FILES_PER_SUPPORTER: usize = 8;

/// One person solves a problem again in fewer than one file in this many. Several people share more.
const FILES_PER_REPEAT: usize = 3;

/// The patterns chosen so far. A file is known by its position in the list of paths.
pub struct LayoutPlan<'a> {
    pub patterns: Vec<String>,
    /// What the patterns make of each file.
    files: Vec<Option<&'a PlacedFile<'a>>>,
    /// Every reading but the main one, in the order that settles a tie.
    others: Vec<&'a LayoutReading<'a>>,
    /// The patterns of each known layout that is in use.
    used: Vec<&'static [&'static str]>,
}

impl<'a> LayoutPlan<'a> {
    /// The plan that starts from `main`, which is one of the `readings` of the `sources`.
    pub fn of(
        main: &'a LayoutReading,
        readings: &'a [LayoutReading],
        sources: &[AuthoredFile],
    ) -> Self {
        let patterns = main.layout.patterns;
        let others = readings
            .iter()
            .filter(|other| other.layout.patterns != patterns);
        let mut plan = Self {
            patterns: patterns.iter().map(|&pattern| pattern.into()).collect(),
            files: main.files.iter().map(Option::as_ref).collect(),
            others: others.collect(),
            used: vec![patterns],
        };
        plan.cover_leftover_files();
        let counts = plan.files_by_member(0..sources.len());
        for (folder, files) in top_folders(sources) {
            plan.overrule_in_folder(folder, &files, &counts);
        }
        plan
    }

    /// How strongly the files speak for the names that the plan gives them.
    pub fn evidence(&self) -> f64 {
        let placed: Vec<&PlacedFile> = self.files.iter().flatten().copied().collect();
        evidence(&placed)
    }

    /// Adds layouts for the files that have no member yet, for as long as one has enough support.
    fn cover_leftover_files(&mut self) {
        loop {
            let mut left: Vec<usize> = (0..self.files.len()).collect();
            left.retain(|&file| self.files[file].is_none());
            let known = self
                .files_by_member(0..self.files.len())
                .into_keys()
                .collect();
            let Some(next) = self.best_for(&left, &known, self.newcomers_test()) else {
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
    /// `counts` has the number of files of each member in the whole repository.
    fn overrule_in_folder(
        &mut self,
        folder: &str,
        files: &[usize],
        counts: &HashMap<&'a str, usize>,
    ) {
        let inside = self.files_by_member(files.iter().copied());
        // Only the names that some layout finds in this folder matter, which keeps the work linear.
        let mut known: HashSet<&str> = inside.keys().copied().collect();
        for other in &self.others {
            known.extend(other.placed(files).iter().map(|file| &*file.member));
        }
        // A name is known if it has files outside this folder too.
        known.retain(|name| counts.get(name) > inside.get(name));
        let Some(better) = self.best_for(files, &known, |_| false) else {
            return;
        };
        let patterns = better.layout.patterns;
        let as_planned: Vec<&PlacedFile> =
            files.iter().filter_map(|&file| self.files[file]).collect();
        let placed = better.placed(files);
        // Only a pattern that starts with a wildcard can be confined to one folder.
        if patterns[0].starts_with('*')
            && 2 * placed.len() > files.len()
            && !is_one_members(folder, &placed, &known)
            && support(&placed, &known) > 2 * support(&as_planned, &known) + 1
        {
            log::debug!(
                "the layout {patterns:?} is added for {folder}/, which it reads far better"
            );
            let confined = patterns.iter().map(|pattern| within(folder, pattern));
            self.patterns.splice(..0, confined);
            for &file in files {
                self.files[file] = better.files[file].as_ref().or(self.files[file]);
            }
            self.used.push(patterns);
        }
    }

    /// Whether `other` is not in use, and gives most files another member than the plan does.
    pub fn mostly_disagrees_with(&self, other: &LayoutReading) -> bool {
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
    /// A file for which `is_newcomers` holds counts as support too.
    fn best_for(
        &self,
        files: &[usize],
        known: &HashSet<&str>,
        is_newcomers: impl Fn(&PlacedFile) -> bool,
    ) -> Option<&'a LayoutReading<'a>> {
        let mut best = None;
        let mut most_support = 0;
        for &reading in &self.others {
            let placed = reading.placed(files);
            let support =
                support(&placed, known) + placed.iter().filter(|file| is_newcomers(file)).count();
            let files_per_supporter = if is_cut_from_titles(&placed, known) {
                FILES_PER_REPEAT
            } else {
                FILES_PER_SUPPORTER
            };
            if support > most_support
                && support > placed.len() / files_per_supporter
                && reading.has_names_among(files, known)
            {
                best = Some(reading);
                most_support = support;
            }
        }
        best
    }

    /// Tells whether a file is that of a member who keeps their folder elsewhere than the rest do:
    /// its author has no file in the plan, and it solves one of the plan's problems.
    fn newcomers_test(&self) -> impl Fn(&PlacedFile) -> bool + use<'a> {
        let planned = || self.files.iter().flatten().copied();
        let authors: HashSet<&String> = planned().flat_map(|file| &file.source.author).collect();
        let problems: HashSet<&String> = planned().flat_map(|file| &file.problem).collect();
        move |file| {
            let author = file.source.author.as_ref();
            file.placement.is_whole_name
                && author.is_some_and(|author| !authors.contains(author))
                && file
                    .problem
                    .as_ref()
                    .is_some_and(|problem| problems.contains(problem))
        }
    }

    /// How many of `files` the plan gives to each member.
    fn files_by_member(&self, files: impl Iterator<Item = usize>) -> HashMap<&'a str, usize> {
        let mut counts = HashMap::new();
        for placed in files.filter_map(|file| self.files[file]) {
            *counts.entry(placed.member.as_str()).or_default() += 1;
        }
        counts
    }
}

/// Whether a top folder is one member's after all, though another layout finds names in its `files`.
/// Those names are then the ends of titles, or folders in which the member solved some problems again.
fn is_one_members(folder: &str, files: &[&PlacedFile], known: &HashSet<&str>) -> bool {
    let authors: HashSet<&String> = files.iter().flat_map(|file| &file.source.author).collect();
    let is_signed = files
        .iter()
        .all(|file| is_authors_name(folder, file.source));
    let repeats_little = authors.len() == 1
        && new_names(files, known) > 1
        && sharing(files) * FILES_PER_REPEAT < files.len();
    is_cut_from_titles(files, known) || is_signed || repeats_little
}

/// Whether the names are parts of the files' names, and most files have a new one, as with titles.
fn is_cut_from_titles(files: &[&PlacedFile], known: &HashSet<&str>) -> bool {
    files.iter().all(|file| !file.placement.is_whole_name)
        && 2 * new_names(files, known) > files.len()
}

/// How many names the files have that are not `known`.
fn new_names(files: &[&PlacedFile], known: &HashSet<&str>) -> usize {
    let names: HashSet<&str> = files.iter().map(|file| &*file.member).collect();
    names.difference(known).count()
}

/// How many files speak for their layout: by sharing a problem, or by going to a `known` member.
fn support(files: &[&PlacedFile], known: &HashSet<&str>) -> usize {
    let of_known = files.iter().filter(|file| known.contains(&*file.member));
    of_known.count() + sharing(files)
}

/// By top folder, the positions of its files.
fn top_folders(sources: &[AuthoredFile]) -> BTreeMap<&str, Vec<usize>> {
    let mut folders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (file, source) in sources.iter().enumerate() {
        if let Some((folder, _)) = source.path.split_once('/') {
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
