//! How well one pattern reads a repository's paths.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;
use regex::regex;

use crate::messages::Message;
use crate::workspace::layout::{Layout, Placement, may_be_a_name};
use crate::workspace::{guess_problem, is_common_word};

/// In a repository of this size, members share problems. If under one file in so many does, it is one person's.
pub const FILES_THAT_SHOW_SHARING: usize = 40;
const FILES_OF_A_REGULAR: usize = 10;

/// What one candidate makes of each file.
pub struct Reading {
    pub description: Message,
    pub patterns: &'static [&'static str],
    pub files: Vec<Option<Solution>>,
    /// From 0 to 1, how likely it is before any sharing of problems is counted.
    weight: f64,
}

pub struct Solution {
    pub member: String,
    problem: Option<String>,
}

impl Reading {
    pub fn of(
        (description, patterns): (Message, &'static [&'static str]),
        paths: &[&str],
        authors: &HashMap<&str, &str>,
    ) -> Self {
        let owned: Vec<String> = patterns.iter().map(|&pattern| pattern.into()).collect();
        let layout = Layout::new(&owned, &[], &IndexMap::new()).expect("constant patterns");
        let (mut folders, mut stems, mut doubted) =
            (Vec::new(), HashMap::<String, usize>::new(), HashSet::new());
        let read = |path: &&str| {
            let Placement {
                member,
                problem: folder,
                ..
            } = layout.place(path)?;
            let member = member.filter(|name| may_be_a_name(name))?;
            // Members spell a site differently, or not at all.
            let problem = guess_problem(path, Some(&member))
                .and_then(|it| it.rsplit(':').next().map(String::from));
            if let Some(folder) = folder.filter(|it| !is_like_a_title(it)) {
                folders.push(may_be_a_name(&folder) && is_like_a_person(&folder));
                doubted.insert(member.clone());
            }
            *stems.entry(member.clone()).or_default() += 1;
            Some(Solution { member, problem })
        };
        let mut files: Vec<Option<Solution>> = paths.iter().map(read).collect();
        // In `week1/maze.py` the file is named for its problem, and so no other has that name.
        files.iter_mut().for_each(|file| {
            _ = file.take_if(|it| doubted.contains(&it.member) && stems[&it.member] == 1)
        });
        // Where the folders could as well be members' as problems', that is the commoner layout.
        let has_named_folders =
            2 * folders.into_iter().filter(|&it| it).count() > files.iter().flatten().count();
        // A pattern that counts folders upwards loses a member as soon as they add one.
        let is_brittle = patterns[0].starts_with("**/{member}/");
        let odds = if is_brittle {
            0.25
        } else if has_named_folders {
            0.5
        } else {
            1.0
        };
        let added = files
            .iter()
            .zip(paths)
            .filter_map(|(it, path)| Some((&*it.as_ref()?.member, *authors.get(path)?)));
        let coverage = files.iter().flatten().count() as f64 / paths.len().max(1) as f64;
        Self {
            description,
            patterns,
            weight: odds * coverage * own_share(added).powi(2),
            files,
        }
    }

    pub fn placed(&self, files: &[usize]) -> impl Iterator<Item = &Solution> + Clone {
        files.iter().filter_map(|&file| self.files[file].as_ref())
    }

    pub fn score(&self, files: &[usize]) -> usize {
        (told_apart(self.placed(files)) as f64 * self.weight).ceil() as usize
    }

    /// Whether it gives most files a member whose name is not like a problem's.
    pub fn has_plain_names(&self, files: &[usize]) -> bool {
        let is_plain = |it: &&Solution| !is_like_a_title(&it.member) && it.problem.is_some();
        let names: HashSet<&str> = self.placed(files).map(|it| &*it.member).collect();
        // A repository that names each file for its problem has as many such "members" as files.
        let is_of_files =
            self.patterns[0].ends_with("/{member}.*") && 2 * names.len() > files.len();
        !is_of_files && 2 * self.placed(files).filter(is_plain).count() >= files.len()
    }

    /// Whether most of the members that it gives `files` are known, or have names that are not like titles.
    pub fn has_names_among(&self, files: &[usize], known: &HashSet<&str>) -> bool {
        let is_named = |it: &&Solution| known.contains(&*it.member) || !is_like_a_title(&it.member);
        2 * self.placed(files).filter(is_named).count() > self.placed(files).count()
    }

    pub fn offer(&self, files: &[usize]) -> (String, Vec<String>) {
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        self.placed(files)
            .for_each(|it| *counts.entry(&it.member).or_default() += 1);
        let mut members: Vec<&String> = counts.keys().copied().collect();
        members.sort_by_key(|member| std::cmp::Reverse(counts[member]));
        (
            self.patterns[0].into(),
            members.into_iter().take(4).cloned().collect(),
        )
    }
}

/// How many solutions are not the first to their problem. `two-sum/alice.py` reads as well with the problem for the
/// member, so a file counts in full only if its member's name is like a person's.
pub fn told_apart<'a>(solutions: impl Iterator<Item = &'a Solution> + Clone) -> usize {
    let (mut solvers, mut files) = (
        HashMap::<&str, HashSet<&str>>::new(),
        HashMap::<&str, usize>::new(),
    );
    solutions
        .clone()
        .for_each(|it| *files.entry(&it.member).or_default() += 1);
    // Among many files a member's name comes again and again, as a title does not.
    let fewest =
        (1 + files.values().sum::<usize>() / FILES_THAT_SHOW_SHARING).min(FILES_OF_A_REGULAR);
    files.retain(|_, files| *files >= fewest);
    for Solution { member, problem } in solutions.filter(|it| files.contains_key(&*it.member)) {
        problem
            .iter()
            .for_each(|problem| _ = solvers.entry(problem).or_default().insert(member));
    }
    let plain: usize = files
        .iter()
        .filter(|(name, _)| is_like_a_person(name))
        .map(|(_, files)| files)
        .sum();
    let all: usize = files.values().sum();
    // A handle may be anything, so the others still count a quarter.
    let quarters = 4 * plain + (all - plain);
    (solvers
        .values()
        .map(|solvers| solvers.len() - 1)
        .sum::<usize>()
        * quarters)
        .div_ceil(4 * all.max(1))
}

/// Of files given as their member and the author of their commit, the share that each member's main author added.
fn own_share<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> f64 {
    let mut added: HashMap<&str, HashMap<&str, usize>> = HashMap::new();
    files.for_each(|(member, author)| {
        *added.entry(member).or_default().entry(author).or_default() += 1
    });
    let own: usize = added
        .values()
        .filter_map(|authors| authors.values().max())
        .sum();
    (own + 1) as f64 / (added.values().flat_map(HashMap::values).sum::<usize>() + 1) as f64
}

/// In Hangul, that is two syllables after at most a common surname.
fn is_like_a_person(name: &str) -> bool {
    let is_korean_name = regex!(
        "^[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진]?[가-힣]{2}$"
    );
    !is_like_a_title(name)
        && (!regex!("^[가-힣]+$").is_match(name) || is_korean_name.is_match(name))
}

/// `two-sum`, `dp_1000` or `프렌즈블록게임`, and not `member-a` or `kim1127`.
fn is_like_a_title(name: &str) -> bool {
    let parts = name
        .split([' ', '-', '_', '.'])
        .filter(|part| !part.is_empty());
    parts
        .filter(|part| !is_common_word(&part.to_lowercase()))
        .count()
        > 1
        || regex!(r"[가-힣]{5}|(^|[ _.-])[A-Za-z]?[0-9]{4,6}($|[ _.-])").is_match(name)
}
