//! Reads a repository's paths by one candidate pattern, and scores how well that explains them.
//!
//! The evidence for a pattern is sharing: files that solve the same problem and that the pattern
//! gives to different members. By `{member}/**`, `alice/1000.py` and `bob/1000.py` share a problem.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;
use regex::regex;

use crate::messages::Message;
use crate::workspace::layout::{Layout, may_be_a_name};
use crate::workspace::{guess_problem, is_common_word};

/// A group is expected to share a problem at least once in this many files. A repository with less
/// sharing is one person's, and a repository with fewer files is too small to tell.
pub const FILES_THAT_SHOW_SHARING: usize = 40;

/// A name with this many files counts as a member's, however large the repository is.
const FILES_OF_A_REGULAR: usize = 10;

/// The weight of a pattern that counts folders upwards from the file. Such a pattern loses a member
/// who adds a folder, so it has to explain the paths far better than any other.
const BRITTLE_WEIGHT: f64 = 0.25;

/// The weight of `{problem}/{member}.*` where the folders are named like people. `{member}/**`
/// explains such paths as well, and is the commoner layout.
const AMBIGUOUS_WEIGHT: f64 = 0.5;

/// This many files under names that are unlike a person's count as one. They do count, since a
/// handle may be anything.
const DISCOUNT_FOR_ODD_NAMES: usize = 4;

/// A pattern that is offered to the user comes with this many of its members, as a sample.
const MEMBERS_OFFERED: usize = 4;

const COMMON_SURNAMES: &str =
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진";

/// A layout that some groups have.
pub struct KnownLayout {
    /// Finishes "the member is …".
    pub description: Message,
    pub patterns: &'static [&'static str],
}

/// What one known layout makes of each file. A file is known by its position in the list of paths.
pub struct LayoutReading {
    pub layout: KnownLayout,
    /// `None` for a file that the patterns do not fit, or give to an unlikely member.
    pub files: Vec<Option<PlacedFile>>,
    /// How likely the layout is before any sharing is counted, from 0 to 1.
    weight: f64,
}

/// A file's member by some pattern, and the problem that the rest of its path then suggests.
pub struct PlacedFile {
    pub member: String,
    problem: Option<String>,
    /// The folder in place of `{problem}`, if it does not look like a problem's title.
    untitled_folder: Option<String>,
}

impl LayoutReading {
    /// Applies the layout to every path. `authors` has, by path, who added the file in git.
    pub fn of(layout: KnownLayout, paths: &[&str], authors: &HashMap<&str, &str>) -> Self {
        let patterns: Vec<String> = layout
            .patterns
            .iter()
            .map(|&pattern| pattern.into())
            .collect();
        let compiled = Layout::new(&patterns, &[], &IndexMap::new()).expect("constant patterns");
        let mut files: Vec<_> = paths.iter().map(|path| place(&compiled, path)).collect();
        let folders = files
            .iter()
            .flatten()
            .flat_map(|file| &file.untitled_folder);
        let folders_like_people = folders
            .filter(|name| may_be_a_name(name) && is_like_a_person(name))
            .count();

        // By `{problem}/{member}.*`, `week1/maze.py` would be `maze`'s. No other file has that name.
        let placed: Vec<&PlacedFile> = files.iter().flatten().collect();
        let counts = files_by_member(&placed);
        for slot in &mut files {
            slot.take_if(|file| file.untitled_folder.is_some() && counts[&file.member] == 1);
        }

        let placed = files.iter().flatten().count();
        let prior = if layout.patterns[0].starts_with("**/{member}/") {
            BRITTLE_WEIGHT
        } else if 2 * folders_like_people > placed {
            AMBIGUOUS_WEIGHT
        } else {
            1.0
        };
        let coverage = placed as f64 / paths.len().max(1) as f64;
        // The share is squared, since git's authors are better evidence than the paths are.
        let weight = prior * coverage * share_of_main_authors(&files, paths, authors).powi(2);
        Self {
            layout,
            files,
            weight,
        }
    }

    /// The `files` to which the layout gives a member.
    pub fn placed(&self, files: &[usize]) -> Vec<&PlacedFile> {
        files.iter().flat_map(|&file| &self.files[file]).collect()
    }

    /// The sharing among `files`, weighed by how likely the layout is. The higher, the better.
    pub fn score(&self, files: &[usize]) -> usize {
        (sharing(&self.placed(files)) as f64 * self.weight).ceil() as usize
    }

    /// Whether at least half of `files` get a problem, and a member whose name is not like a title.
    pub fn has_plain_names(&self, files: &[usize]) -> bool {
        let placed = self.placed(files);
        // If each file is named for its problem, there are nearly as many "members" as files.
        let member_is_file_name = self.layout.patterns[0].ends_with("/{member}.*");
        if member_is_file_name && 2 * files_by_member(&placed).len() > files.len() {
            return false;
        }
        let plain = placed
            .iter()
            .filter(|file| !is_like_a_title(&file.member) && file.problem.is_some());
        2 * plain.count() >= files.len()
    }

    /// Whether most of the placed `files` go to a `known` member, or to a name that is not like a title.
    pub fn has_names_among(&self, files: &[usize], known: &HashSet<&str>) -> bool {
        let placed = self.placed(files);
        let is_name = |name: &str| known.contains(name) || !is_like_a_title(name);
        2 * placed.iter().filter(|file| is_name(&file.member)).count() > placed.len()
    }

    /// The first pattern and the members with the most files, for the user to judge the layout by.
    pub fn offer(&self, files: &[usize]) -> (String, Vec<String>) {
        let counts = files_by_member(&self.placed(files));
        let mut members: Vec<String> = counts.keys().cloned().collect();
        members.sort_by_key(|member| Reverse(counts[member]));
        members.truncate(MEMBERS_OFFERED);
        (self.layout.patterns[0].into(), members)
    }
}

fn place(layout: &Layout, path: &str) -> Option<PlacedFile> {
    let placement = layout.place(path)?;
    let member = placement.member.filter(|name| may_be_a_name(name))?;
    // One member writes `BOJ_1000` where another writes `1000`, so the site is left off.
    let guess = guess_problem(path, Some(&member));
    let problem = guess.as_deref().and_then(|guess| guess.rsplit(':').next());
    Some(PlacedFile {
        member,
        problem: problem.map(String::from),
        untitled_folder: placement.problem.filter(|name| !is_like_a_title(name)),
    })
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
    for file in files {
        if let Some(problem) = &file.problem
            && regulars.contains_key(&file.member)
        {
            solvers.entry(problem).or_default().insert(&file.member);
        }
    }
    let shared: usize = solvers.values().map(|members| members.len() - 1).sum();
    let mut credit = 0;
    let mut full_credit = 0;
    for (name, count) in regulars {
        let full = count * DISCOUNT_FOR_ODD_NAMES;
        credit += if is_like_a_person(&name) { full } else { count };
        full_credit += full;
    }
    (shared * credit).div_ceil(full_credit.max(1))
}

/// The share of the files that were added in git by whoever added most of their member's files. It
/// is near 1 under the right pattern, and exactly 1 if no author is known.
fn share_of_main_authors(
    files: &[Option<PlacedFile>],
    paths: &[&str],
    authors: &HashMap<&str, &str>,
) -> f64 {
    let mut added: HashMap<&str, HashMap<&str, usize>> = HashMap::new();
    let mut total = 0;
    for (file, path) in files.iter().zip(paths) {
        if let (Some(file), Some(author)) = (file, authors.get(path)) {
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
    let letters: Vec<char> = name.chars().collect();
    let is_hangul = letters.iter().all(|letter| ('가'..='힣').contains(letter));
    let is_korean_name = match letters[..] {
        [_, _] => true,
        [surname, _, _] => COMMON_SURNAMES.contains(surname),
        _ => false,
    };
    !is_like_a_title(name) && (!is_hangul || is_korean_name)
}

/// A title has several words of its own, five syllables of Hangul in a row, or a problem's number.
/// `two-sum`, `프렌즈블록게임` and `dp_1000` are like titles, and `member-a` and `kim1127` are not.
fn is_like_a_title(name: &str) -> bool {
    let is_own_word = |word: &&str| !word.is_empty() && !is_common_word(&word.to_lowercase());
    name.split([' ', '-', '_', '.']).filter(is_own_word).count() > 1
        || regex!(r"[가-힣]{5}|(^|[ _.-])[A-Za-z]?[0-9]{4,6}($|[ _.-])").is_match(name)
}
