//! Reads a repository's paths by one candidate pattern, and scores how well that explains them.
//!
//! The evidence for a pattern is sharing: files that solve the same problem and that the pattern
//! gives to different members. By `{member}/**`, `alice/1000.py` and `bob/1000.py` share a problem.
//! The commits' authors are evidence too, where the pattern gives each author a name of their own.
//!
//! A file is written *at home* if it lies under the name that has the most of its author's files.
//! `told_apart` counts those files, less the largest name's: 5, 3 and 2 give 5. It is 0 unless the
//! pattern separates several authors.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;
use regex::regex;

use super::placing::{PlacedFile, place_all};
use super::tally::NameTally;
use crate::messages::Message;
use crate::study::authorship::AuthoredFile;
use crate::workspace::is_common_word;
use crate::workspace::layout::Layout;
use crate::workspace::member_names::{is_bare, is_full_korean_name, may_be_a_name};

/// A group is expected to share a problem at least once in this many files. With less sharing, a
/// repository needs other signs of a group. With fewer files, it is too small to tell.
pub const FILES_THAT_SHOW_SHARING: usize = 40;

/// Only names with enough files count towards sharing. This many are enough, however large the
/// repository is.
const FILES_OF_A_REGULAR: usize = 10;

/// Names follow the authors if at most one file in this many was not written at home.
const FILES_PER_EXCEPTION: usize = 4;

/// The weight of `{problem}/{member}.*` where the folders are named like people. `{member}/**`
/// explains such paths as well, and is the commoner layout.
const AMBIGUOUS_WEIGHT: f64 = 0.5;

/// This many files under names that are unlike a person's count as one. They do count, since a
/// handle may be anything.
const DISCOUNT_FOR_ODD_NAMES: usize = 4;

/// A pattern that is offered to the user comes with this many of its members, as a sample.
const MEMBERS_OFFERED: usize = 4;

/// A layout that some groups have.
pub struct KnownLayout {
    /// Finishes "the member is …".
    pub description: Message,
    pub patterns: &'static [&'static str],
    /// How likely the layout is before any path is read, from 0 to 1.
    pub prior: f64,
}

/// What one known layout makes of each file. A file is known by its position in the list of paths.
pub struct LayoutReading<'a> {
    pub layout: KnownLayout,
    /// `None` for a file that the patterns do not fit, or give to an unlikely member.
    pub files: Vec<Option<PlacedFile<'a>>>,
    /// The evidence for the layout among all files, weighed by how likely it is. The higher, the better.
    pub score: usize,
}

impl<'a> LayoutReading<'a> {
    /// Applies the layout to every file.
    pub fn of(layout: KnownLayout, sources: &'a [AuthoredFile]) -> Self {
        let compiled = Layout::new(layout.patterns, &[], &IndexMap::new());
        let compiled = compiled.expect("constant patterns");
        let mut files = place_all(&compiled, sources);
        let folders = files.iter().flatten().filter_map(untitled_folder);
        let folders_like_people = folders
            .filter(|name| may_be_a_name(name) && is_like_a_person(name))
            .count();
        drop_unlikely_names(&mut files);

        let placed: Vec<&PlacedFile> = files.iter().flatten().collect();
        let mut weight = layout.prior * placed.len() as f64 / sources.len().max(1) as f64;
        if 2 * folders_like_people > placed.len() {
            weight *= AMBIGUOUS_WEIGHT;
        }
        let score = (evidence(&placed) * weight).ceil() as usize;
        Self {
            layout,
            files,
            score,
        }
    }

    /// What the layout makes of those of `files` to which it gives a member.
    pub fn placed(&self, files: &[usize]) -> Vec<&PlacedFile<'a>> {
        files.iter().flat_map(|&file| &self.files[file]).collect()
    }

    /// What the layout makes of every file to which it gives a member.
    pub fn all_placed(&self) -> Vec<&PlacedFile<'a>> {
        self.files.iter().flatten().collect()
    }

    /// Whether several authors each wrote under a name of their own, and that explains most files.
    pub fn follows_authors(&self) -> bool {
        let (at_home, told_apart) = NameTally::of(&self.all_placed()).at_home_and_told_apart();
        told_apart > 0 && (self.files.len() - at_home) * FILES_PER_EXCEPTION <= self.files.len()
    }

    /// Whether at least half of the files get a problem, and a member whose name is not like a title.
    /// That name must be a whole folder's, or go with several problems.
    pub fn has_plain_names(&self) -> bool {
        let placed = self.all_placed();
        let tally = NameTally::of(&placed);
        let plain = placed.iter().filter(|file| {
            // A word in a file's name that goes with only one problem is that problem's title.
            let is_folder = file.placement.is_whole_name && !file.placement.is_named_for_member;
            let recurs = tally.names[&*file.member].problems.len() > 1;
            (is_folder || recurs) && !is_like_a_title(&file.member) && file.problem.is_some()
        });
        2 * plain.count() >= self.files.len()
    }

    /// Whether most of the placed `files` go to a `known` member, or to a name that is not like a title.
    pub fn has_names_among(&self, files: &[usize], known: &HashSet<&str>) -> bool {
        let placed = self.placed(files);
        let is_name = |name: &str| known.contains(name) || !is_like_a_title(name);
        2 * placed.iter().filter(|file| is_name(&file.member)).count() > placed.len()
    }

    /// The first pattern and the members with the most files, for the user to judge the layout by.
    pub fn offer(&self) -> (String, Vec<String>) {
        let counts = files_by_member(&self.all_placed());
        let mut members: Vec<String> = counts.keys().cloned().collect();
        members.sort_by_key(|member| Reverse(counts[member]));
        members.truncate(MEMBERS_OFFERED);
        (self.layout.patterns[0].into(), members)
    }
}

/// The folder in place of `{problem}`, if it does not look like a problem's title.
fn untitled_folder<'a>(file: &'a PlacedFile) -> Option<&'a str> {
    let folder = file.placement.problem.as_deref();
    folder.filter(|name| !is_like_a_title(name))
}

/// Sets to `None` each file whose member's name, judged among all the files, is unlike a person's.
fn drop_unlikely_names(files: &mut [Option<PlacedFile>]) {
    let placed: Vec<&PlacedFile> = files.iter().flatten().collect();
    let tally = NameTally::of(&placed);
    let (_, told_apart) = tally.at_home_and_told_apart();
    let mut is_unlikely = Vec::new();
    for file in &placed {
        let used = &tally.names[&*file.member];
        // By `{problem}/{member}.*`, `week1/maze.py` would be `maze`'s. No other file has that name.
        let is_lone_title = untitled_folder(file).is_some() && used.files == 1;
        // By `**/{member}/*`, `kim/drills/1000.py` would be `drills`'s, though `kim/1000.py` is `kim`'s.
        let mut outer_names = file
            .outer_folders()
            .filter_map(|name| tally.names.get(name));
        let is_subfolder =
            outer_names.any(|outer| outer.files >= used.files && !std::ptr::eq(outer, used));
        // A bare name, such as the student number `10203`, `K` or `a1`, is a member's only if the
        // names tell authors apart, all its files were written at home, and it holds several
        // problems.
        let is_students = told_apart > 0
            && used.problems.len() > 1
            && tally.written_at_home(&file.member) == used.files;
        let is_nobodys_bare_name = is_bare(&file.member) && !is_students;
        // By `*/{member}/**`, `week1/maze/Main.java` and `week1/coins/Main.java` would be two
        // members' files for one problem, but the folders are titles.
        let is_titles_folder = file.has_only_a_place()
            && !file.placement.is_named_for_member
            && used.problems.len() == 1
            && (told_apart == 0 || tally.written_at_home(&file.member) == 0)
            && !used.is_signed;
        is_unlikely.push(is_lone_title || is_titles_folder || is_subfolder || is_nobodys_bare_name);
    }
    let slots = files.iter_mut().filter(|slot| slot.is_some());
    for (slot, is_unlikely) in slots.zip(is_unlikely) {
        slot.take_if(|_| is_unlikely);
    }
}

/// How strongly the files speak for the names that they were given: by sharing problems, and by
/// telling the authors apart.
pub fn evidence(files: &[&PlacedFile]) -> f64 {
    let (_, told_apart) = NameTally::of(files).at_home_and_told_apart();
    // The share is squared, since git's authors are better evidence than the paths are.
    (sharing(files) + told_apart) as f64 * share_of_main_authors(files).powi(2)
}

fn files_by_member(files: &[&PlacedFile]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for file in files {
        *counts.entry(file.member.clone()).or_default() += 1;
    }
    counts
}

/// How often a member solves a problem that another member has solved too. `two-sum/alice.py` reads
/// as well with `two-sum` for the member, so the count shrinks where names are unlike people's.
pub fn sharing(files: &[&PlacedFile]) -> usize {
    // Among many files a member's name comes again and again, as a title does not.
    let fewest_files = (1 + files.len() / FILES_THAT_SHOW_SHARING).min(FILES_OF_A_REGULAR);
    let mut regulars = files_by_member(files);
    regulars.retain(|_, count| *count >= fewest_files);
    let mut solvers: HashMap<&str, HashSet<&str>> = HashMap::new();
    let mut numbers: HashMap<&str, HashSet<&str>> = HashMap::new();
    for file in files {
        if let Some(problem) = &file.problem
            && regulars.contains_key(&file.member)
        {
            solvers.entry(problem).or_default().insert(&file.member);
            if file.has_number() && !file.placement.is_whole_name {
                numbers.entry(&file.member).or_default().insert(problem);
            }
        }
    }
    let shared: usize = solvers.values().map(|members| members.len() - 1).sum();
    // Each file earns full credit under a name like a person's, and less under any other.
    let mut credit = 0;
    let mut full_credit = 0;
    for (name, count) in regulars {
        let full = count * DISCOUNT_FOR_ODD_NAMES;
        // A title stands beside one problem's number, and a handle such as `red_fox` beside many.
        let is_handle = numbers.get(&*name).is_some_and(|numbers| numbers.len() > 1);
        credit += if is_handle || is_like_a_person(&name) {
            full
        } else {
            count
        };
        full_credit += full;
    }
    (shared * credit).div_ceil(full_credit.max(1))
}

/// The share of the files that were added in git by whoever added most of their member's files. It
/// is near 1 under the right pattern, and exactly 1 if no author is known.
fn share_of_main_authors(files: &[&PlacedFile]) -> f64 {
    let mut added: HashMap<&str, HashMap<&str, usize>> = HashMap::new();
    let mut total = 0;
    for file in files {
        if let Some(author) = &file.source.author {
            let by_author = added.entry(&file.member).or_default();
            *by_author.entry(author).or_default() += 1;
            total += 1;
        }
    }
    let by_main_authors: usize = added
        .values()
        .filter_map(|counts| counts.values().max())
        .sum();
    (by_main_authors + 1) as f64 / (total + 1) as f64
}

/// A name in Hangul must be two syllables, after at most a common surname: `민수` or `김민수`, and not
/// `토마토`. Any other name only has to be unlike a title.
fn is_like_a_person(name: &str) -> bool {
    let is_hangul = name.chars().all(|letter| ('가'..='힣').contains(&letter));
    let is_korean_name = name.chars().count() == 2 || is_full_korean_name(name);
    !is_like_a_title(name) && (!is_hangul || is_korean_name)
}

/// A title has several words of its own, five syllables of Hangul in a row, or a problem's number.
/// `two-sum`, `프렌즈블록게임` and `dp_1000` are like titles, and `member-a` and `kim1127` are not.
fn is_like_a_title(name: &str) -> bool {
    let is_own_word = |word: &&str| !word.is_empty() && !is_common_word(&word.to_lowercase());
    name.split([' ', '-', '_', '.']).filter(is_own_word).count() > 1
        || regex!(r"[가-힣]{5}|(^|[ _.-])[A-Za-z]?[0-9]{4,6}($|[ _.-])").is_match(name)
}
