//! Works out where a repository's paths name the member.
//!
//! Members solve the same problems, so the right pattern is the one that best tells apart the files that share a
//! problem. Further patterns take the folders that it misreads, and the files that it leaves over.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;
use regex::regex;

use crate::messages::{Message, msg};
use crate::workspace::layout::{Layout, Placement, may_be_a_name};
use crate::workspace::settings::USUAL_PATHS;
use crate::workspace::{guess_problem, is_common_word};

/// With one owner.
pub const EVERY_FILE: &str = "**";

/// In a repository of this size, members share problems. If under one file in so many does, it is one person's.
const FILES_THAT_SHOW_SHARING: usize = 40;
const FILES_OF_A_REGULAR: usize = 10;
/// A further pattern needs one file in so many to speak for it.
const FILES_PER_WITNESS: usize = 8;

/// The commonest first, which settles a tie.
fn candidates() -> [(Message, &'static [&'static str]); 12] {
    [
        (msg!(member_under_submissions), &USUAL_PATHS),
        (msg!(member_first_folder), &["{member}/**"]),
        (msg!(member_second_folder), &["*/{member}/**"]),
        (msg!(member_name_start), &["**/{member}_*"]),
        (msg!(member_name_end), &["**/*_{member}.*"]),
        (msg!(member_name_start), &["**/{member}-*"]),
        (msg!(member_name_end), &["**/*-{member}.*"]),
        (msg!(member_whole_name), &["{problem}/{member}.*"]),
        (msg!(member_whole_name), &["**/{problem}/{member}.*"]),
        (msg!(member_third_folder), &["*/*/{member}/**"]),
        (msg!(member_last_folder), &["**/{member}/*"]),
        (msg!(member_folder_above), &["**/{member}/*/*"]),
    ]
}

pub struct Detected {
    /// Finishes "the member is …". `None` for one person's repository.
    pub description: Option<Message>,
    pub patterns: Vec<String>,
    /// A pattern that does nearly as well, and some of the members that it gives.
    pub runner_up: Option<(String, Vec<String>)>,
}

/// What one candidate makes of each file.
struct Reading {
    description: Message,
    patterns: &'static [&'static str],
    files: Vec<Option<Solution>>,
    /// Whether it takes for problems the folders that could as well be members', which is the commoner layout.
    is_far_fetched: bool,
}

struct Solution {
    member: String,
    problem: Option<String>,
}

/// `paths` are those of every source file. With none, the layout is the usual one.
pub fn detect(paths: &[&str]) -> Detected {
    let mut readings: Vec<Reading> = candidates().into_iter().map(|it| Reading::of(it, paths)).collect();
    let all: Vec<usize> = (0..paths.len()).collect();
    // Files under submissions/ outweigh the scripts beside it.
    let is_usual = |it: &Reading| it.patterns == USUAL_PATHS && 4 * it.placed(&all).count() >= paths.len();
    readings.sort_by_cached_key(|it| std::cmp::Reverse((is_usual(it), it.score(&all), it.placed(&all).count())));
    let (main, others) = (&readings[0], &readings[1..]);
    let is_shared = main.score(&all) > paths.len() / FILES_THAT_SHOW_SHARING;
    let is_too_small_to_tell = paths.len() < FILES_THAT_SHOW_SHARING && main.has_plain_names(&all);
    if !is_usual(main) && !is_shared && !is_too_small_to_tell {
        let runner_up = readings.iter().find(|it| it.has_plain_names(&all)).map(|it| it.offer(&all));
        return Detected { description: None, patterns: vec![EVERY_FILE.into()], runner_up };
    }

    let mut chosen: Vec<Option<&Solution>> = main.files.iter().map(Option::as_ref).collect();
    let mut patterns: Vec<String> = main.patterns.iter().map(|&it| it.into()).collect();
    let mut taken = vec![main.patterns];
    loop {
        let left: Vec<usize> = all.iter().copied().filter(|&file| chosen[file].is_none()).collect();
        let Some(next) = best_for(&left, others, &members_outside(&left, &chosen)) else { break };
        left.iter().for_each(|&file| chosen[file] = next.files[file].as_ref());
        patterns.extend(next.patterns.iter().map(|&it| it.into()));
        taken.push(next.patterns);
    }
    for (folder, files) in top_folders(paths) {
        let known = members_outside(&files, &chosen);
        let as_it_is = support(files.iter().filter_map(|&file| chosen[file]), &known);
        let is_better = |it: &&Reading| {
            it.patterns[0].starts_with('*')
                && 2 * it.placed(&files).count() > files.len()
                && support(it.placed(&files), &known) > 2 * as_it_is + 1
        };
        let Some(better) = best_for(&files, others, &known).filter(is_better) else { continue };
        patterns.splice(..0, better.patterns.iter().map(|pattern| within(folder, pattern)));
        taken.push(better.patterns);
    }
    let is_close = |it: &&Reading| {
        let disagrees = |&file: &usize| {
            it.files[file].as_ref().is_some_and(|own| chosen[file].is_none_or(|it| it.member != own.member))
        };
        !taken.contains(&it.patterns)
            && 2 * it.score(&all) >= main.score(&all)
            && 2 * all.iter().filter(|file| disagrees(file)).count() > paths.len()
    };
    let runner_up = others.iter().find(is_close).filter(|_| !is_usual(main)).map(|it| it.offer(&all));
    Detected { description: Some(main.description.clone()), patterns, runner_up }
}

impl Reading {
    fn of((description, patterns): (Message, &'static [&'static str]), paths: &[&str]) -> Self {
        let owned: Vec<String> = patterns.iter().map(|&pattern| pattern.into()).collect();
        let layout = Layout::new(&owned, &[], &IndexMap::new()).expect("constant patterns");
        let (mut folders, mut stems) = (Vec::new(), HashMap::<String, usize>::new());
        let read = |path: &&str| {
            let Placement { member, problem: folder, .. } = layout.place(path)?;
            let member = member.filter(|name| may_be_a_name(name))?;
            // Members spell a site differently, or not at all.
            let problem = guess_problem(path, Some(&member)).and_then(|it| it.rsplit(':').next().map(String::from));
            if let Some(folder) = folder.filter(|it| !is_like_a_title(it)) {
                folders.push(may_be_a_name(&folder));
                *stems.entry(member.clone()).or_default() += 1;
            }
            Some(Solution { member, problem })
        };
        let mut files: Vec<Option<Solution>> = paths.iter().map(read).collect();
        // In `week1/maze.py` the file is named for its problem, and so no other has that name.
        files.iter_mut().for_each(|file| _ = file.take_if(|it| stems.get(&it.member) == Some(&1)));
        let is_far_fetched =
            2 * folders.into_iter().filter(|&is_name| is_name).count() > files.iter().flatten().count();
        Self { description, patterns, files, is_far_fetched }
    }

    fn placed(&self, files: &[usize]) -> impl Iterator<Item = &Solution> + Clone {
        files.iter().filter_map(|&file| self.files[file].as_ref())
    }

    fn score(&self, files: &[usize]) -> usize {
        told_apart(self.placed(files)) / if self.is_far_fetched { 2 } else { 1 }
    }

    /// Whether it gives most files a member whose name is not like a problem's.
    fn has_plain_names(&self, files: &[usize]) -> bool {
        let is_plain = |it: &&Solution| !is_like_a_title(&it.member) && it.problem.is_some();
        let names: HashSet<&str> = self.placed(files).map(|it| &*it.member).collect();
        // A repository that names each file for its problem has as many such "members" as files.
        let is_of_files = self.patterns[0].ends_with("/{member}.*") && 2 * names.len() > files.len();
        !is_of_files && 2 * self.placed(files).filter(is_plain).count() >= files.len()
    }

    /// Whether most of the members that it gives `files` are known, or have names that are not like titles.
    fn has_names_among(&self, files: &[usize], known: &HashSet<&str>) -> bool {
        let is_named = |it: &&Solution| known.contains(&*it.member) || !is_like_a_title(&it.member);
        2 * self.placed(files).filter(is_named).count() > self.placed(files).count()
    }

    fn offer(&self, files: &[usize]) -> (String, Vec<String>) {
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        self.placed(files).for_each(|it| *counts.entry(&it.member).or_default() += 1);
        let mut members: Vec<&String> = counts.keys().copied().collect();
        members.sort_by_key(|member| std::cmp::Reverse(counts[member]));
        (self.patterns[0].into(), members.into_iter().take(4).cloned().collect())
    }
}

/// How many solutions are not the first to their problem. `two-sum/alice.py` reads as well with the problem for the
/// member, so it counts only in the measure that the names are not like titles.
fn told_apart<'a>(solutions: impl Iterator<Item = &'a Solution> + Clone) -> usize {
    let (mut solvers, mut files) = (HashMap::<&str, HashSet<&str>>::new(), HashMap::<&str, usize>::new());
    solutions.clone().for_each(|it| *files.entry(&it.member).or_default() += 1);
    // Among many files a member's name comes again and again, as a title does not.
    let fewest = (1 + files.values().sum::<usize>() / FILES_THAT_SHOW_SHARING).min(FILES_OF_A_REGULAR);
    files.retain(|_, files| *files >= fewest);
    for Solution { member, problem } in solutions.filter(|it| files.contains_key(&*it.member)) {
        problem.iter().for_each(|problem| _ = solvers.entry(problem).or_default().insert(member));
    }
    let plain: usize = files.iter().filter(|(name, _)| !is_like_a_title(name)).map(|(_, files)| files).sum();
    let all: usize = files.values().sum();
    // Handles may have hyphens too, so even names that are all like titles keep a quarter.
    (solvers.values().map(|solvers| solvers.len() - 1).sum::<usize>() * (all + 3 * plain)).div_ceil(4 * all.max(1))
}

/// `two-sum`, `dp_1000` or `프렌즈블록게임`, and not `member-a` or `kim1127`.
fn is_like_a_title(name: &str) -> bool {
    let parts = name.split([' ', '-', '_', '.']).filter(|part| !part.is_empty());
    parts.filter(|part| !is_common_word(&part.to_lowercase())).count() > 1
        || regex!(r"[가-힣]{5}|(^|[ _.-])[A-Za-z]?[0-9]{4,6}($|[ _.-])").is_match(name)
}

/// How many of the solutions speak for their reading: by sharing a problem, or by being a `known` member's.
fn support<'a>(solutions: impl Iterator<Item = &'a Solution> + Clone, known: &HashSet<&str>) -> usize {
    solutions.clone().filter(|it| known.contains(&*it.member)).count() + told_apart(solutions)
}

/// The reading that has the most support among `files`, if it has enough.
fn best_for<'a>(files: &[usize], readings: &'a [Reading], known: &HashSet<&str>) -> Option<&'a Reading> {
    let mut ranked: Vec<(usize, &Reading)> = readings.iter().map(|it| (support(it.placed(files), known), it)).collect();
    let order = |reading: &Reading| candidates().iter().position(|(_, patterns)| *patterns == reading.patterns);
    ranked.sort_by_key(|(support, it)| (std::cmp::Reverse(*support), order(it)));
    let is_enough = |(support, it): &(usize, &Reading)| {
        *support > it.placed(files).count() / FILES_PER_WITNESS && it.has_names_among(files, known)
    };
    ranked.into_iter().find(is_enough).map(|(_, reading)| reading)
}

/// `files` is in order.
fn members_outside<'a>(files: &[usize], chosen: &[Option<&'a Solution>]) -> HashSet<&'a str> {
    let outside = chosen.iter().enumerate().filter(|(file, _)| files.binary_search(file).is_err());
    outside.filter_map(|(_, solution)| Some(&*(*solution)?.member)).collect()
}

fn top_folders<'a>(paths: &[&'a str]) -> BTreeMap<&'a str, Vec<usize>> {
    let mut folders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (file, path) in paths.iter().enumerate() {
        path.split_once('/').iter().for_each(|(folder, _)| folders.entry(folder).or_default().push(file));
    }
    folders
}

/// The part of a pattern that is about one top folder.
fn within(folder: &str, pattern: &str) -> String {
    let folder = globset::escape(folder);
    match pattern.split_once('/') {
        Some(("*", rest)) => format!("{folder}/{rest}"),
        _ => format!("{folder}/{pattern}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `WHO` stands for each of `members`, and `N` for each of three problems' numbers.
    fn paths(template: &str, members: &str) -> Vec<String> {
        let of = |who| [1000, 2638, 17679].map(|number| template.replace('N', &number.to_string()).replace("WHO", who));
        members.split(' ').flat_map(of).collect()
    }

    fn detected(paths: &[Vec<String>]) -> Detected {
        detect(&paths.iter().flatten().map(String::as_str).collect::<Vec<_>>())
    }

    #[test]
    fn each_common_layout_is_recognised() {
        for (paths, pattern) in [
            (&["alice/Week_05/BOJ_1234.java", "bob/5week/p1234.py", "bob/dfs/17679_friends.py"][..], "{member}/**"),
            (
                &["week8/alice/BJ1234_title.java", "week8/bob/BJ1234_제목.java", "week9/bob/BJ77_x.java"],
                "*/{member}/**",
            ),
            (&["site/range/JY_17679.java", "site/range/AL_17679.java", "site/other/AL_1234.java"], "**/{member}_*"),
            (&["topic/P17679_alice.py", "topic/P17679_bob.py", "week7/p1234_java_bob.java"], "**/*_{member}.*"),
            (&["two-sum/alice.py", "two-sum/bob.py", "add-up/alice.py", "add-up/bob.py"], "{problem}/{member}.*"),
            (&["백준/Gold/1001. 가/가.cc", "백준/Silver/1002. 나/나.cc", "백준/Gold/1003. 다/다.py"], "**"),
            (&["alice/1000.py", "bob/1001.py"], "{member}/**"),
            (&["alice/maze.py", "alice/coins.py", "alice/sum.py", "bob/maze.py", "bob/coins.py"], "{member}/**"),
            (&["1000/alice.py", "1000/bob.py"], "{problem}/{member}.*"),
            (&["week1/maze.py", "week1/coins.py", "week2/sum.py"], "**"),
            (&["submissions/alice.rs", "submissions/bob/p17679.py"], "submissions/{member}.*"),
            (&["submissions/alice.rs", "tools/table.py", "tools/fines.py"], "submissions/{member}.*"),
            (&[], "submissions/{member}.*"),
        ] {
            assert_eq!(detect(paths).patterns[0], pattern, "{paths:?}");
        }
    }

    #[test]
    fn a_repository_may_have_several() {
        let top = || paths("WHO/week1/N.py", "alice bob carol");
        for (more, expected) in [
            (paths("alumni/WHO/N.py", "dave erin"), ["{member}/**", "*/{member}/**"]),
            (paths("resting/WHO/N.py", "dave erin"), ["resting/{member}/**", "{member}/**"]),
            (paths("2025/N_WHO.py", "alice bob"), ["{member}/**", "**/*_{member}.*"]),
            (paths("second/N_WHO.py", "alice bob"), ["second/**/*_{member}.*", "{member}/**"]),
        ] {
            assert_eq!(detected(&[top(), more]).patterns, expected);
        }
        let mixed = detected(&[paths("dp/WHO_N.py", "alice bob"), vec!["dp/P17679_alice.py".into()]]);
        assert_eq!(mixed.patterns, ["**/{member}_*", "**/*_{member}.*"]);
    }

    #[test]
    fn a_close_second_is_named() {
        assert_eq!(detected(&[paths("WHO/week1/N.py", "alice bob")]).runner_up, None);
        let (pattern, members) =
            detect(&["maze/alice.py", "maze/bob.py", "coins/alice.py", "coins/bob.py"]).runner_up.unwrap();
        assert_eq!((&*pattern, members), ("{problem}/{member}.*", vec!["alice".into(), "bob".into()]));
    }
}
