//! Works out where a repository's paths name the member.
//!
//! Members solve the same problems, so the right pattern is the one that best tells apart the files that share a
//! problem. Further patterns take the folders that it misreads, and the files that it leaves over.

mod reading;

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::messages::{Message, msg};
use crate::workspace::settings::USUAL_PATHS;
use reading::{FILES_THAT_SHOW_SHARING, Reading, Solution, told_apart};

/// With one owner.
const EVERY_FILE: &str = "**";
const FIRST_FOLDER: &str = "{member}/**";

/// A further pattern needs one file in so many to speak for it.
const FILES_PER_WITNESS: usize = 8;

/// The commonest first, which settles a tie.
fn candidates() -> [(Message, &'static [&'static str]); 12] {
    [
        (msg!(member_under_submissions), &USUAL_PATHS),
        (msg!(member_first_folder), &[FIRST_FOLDER]),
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

/// `paths` are those of every source file. With none, the layout is the usual one. `authors` has who added each.
pub fn detect(paths: &[&str], authors: &HashMap<&str, &str>) -> Detected {
    let mut readings: Vec<Reading> = candidates()
        .into_iter()
        .map(|it| Reading::of(it, paths, authors))
        .collect();
    let all: Vec<usize> = (0..paths.len()).collect();
    // Files under submissions/ outweigh the scripts beside it.
    let is_usual =
        |it: &Reading| it.patterns == USUAL_PATHS && 4 * it.placed(&all).count() >= paths.len();
    readings.sort_by_cached_key(|it| {
        std::cmp::Reverse((is_usual(it), it.score(&all), it.placed(&all).count()))
    });
    let (main, others) = (&readings[0], &readings[1..]);
    let is_shared = told_apart(main.placed(&all)) > paths.len() / FILES_THAT_SHOW_SHARING;
    let is_too_small_to_tell = paths.len() < FILES_THAT_SHOW_SHARING && main.has_plain_names(&all);
    if !is_usual(main) && !is_shared && !is_too_small_to_tell {
        let runner_up = readings
            .iter()
            .find(|it| it.has_plain_names(&all))
            .map(|it| it.offer(&all));
        return Detected {
            description: None,
            patterns: vec![EVERY_FILE.into()],
            runner_up,
        };
    }

    let mut chosen: Vec<Option<&Solution>> = main.files.iter().map(Option::as_ref).collect();
    let mut patterns: Vec<String> = main.patterns.iter().map(|&it| it.into()).collect();
    let mut taken = vec![main.patterns];
    loop {
        let left: Vec<usize> = all
            .iter()
            .copied()
            .filter(|&file| chosen[file].is_none())
            .collect();
        let Some(next) = best_for(&left, others, &members_outside(&left, &chosen)) else {
            break;
        };
        // The first folder is the surest place, so that pattern goes first if it takes no other's files.
        let takes_none = next
            .files
            .iter()
            .zip(&chosen)
            .all(|(own, chosen)| own.is_none() || chosen.is_none());
        let place = if next.patterns == [FIRST_FOLDER] && takes_none {
            0
        } else {
            patterns.len()
        };
        patterns.splice(place..place, next.patterns.iter().map(|&it| it.into()));
        left.iter()
            .for_each(|&file| chosen[file] = next.files[file].as_ref());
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
        let Some(better) = best_for(&files, others, &known).filter(is_better) else {
            continue;
        };
        patterns.splice(
            ..0,
            better
                .patterns
                .iter()
                .map(|pattern| within(folder, pattern)),
        );
        taken.push(better.patterns);
    }
    let is_close = |it: &&Reading| {
        let disagrees = |&file: &usize| {
            it.files[file]
                .as_ref()
                .is_some_and(|own| chosen[file].is_none_or(|it| it.member != own.member))
        };
        !taken.contains(&it.patterns)
            && 3 * it.score(&all) >= main.score(&all)
            && 2 * all.iter().filter(|file| disagrees(file)).count() > paths.len()
    };
    let runner_up = others
        .iter()
        .find(is_close)
        .filter(|_| !is_usual(main))
        .map(|it| it.offer(&all));
    Detected {
        description: Some(main.description.clone()),
        patterns,
        runner_up,
    }
}

/// How many of the solutions speak for their reading: by sharing a problem, or by being a `known` member's.
fn support<'a>(
    solutions: impl Iterator<Item = &'a Solution> + Clone,
    known: &HashSet<&str>,
) -> usize {
    solutions
        .clone()
        .filter(|it| known.contains(&*it.member))
        .count()
        + told_apart(solutions)
}

/// The reading that has the most support among `files`, if it has enough.
fn best_for<'a>(
    files: &[usize],
    readings: &'a [Reading],
    known: &HashSet<&str>,
) -> Option<&'a Reading> {
    let mut ranked: Vec<(usize, &Reading)> = readings
        .iter()
        .map(|it| (support(it.placed(files), known), it))
        .collect();
    let order = |reading: &Reading| {
        candidates()
            .iter()
            .position(|(_, patterns)| *patterns == reading.patterns)
    };
    ranked.sort_by_key(|(support, it)| (std::cmp::Reverse(*support), order(it)));
    let is_enough = |(support, it): &(usize, &Reading)| {
        *support > it.placed(files).count() / FILES_PER_WITNESS && it.has_names_among(files, known)
    };
    ranked
        .into_iter()
        .find(is_enough)
        .map(|(_, reading)| reading)
}

/// `files` is in order.
fn members_outside<'a>(files: &[usize], chosen: &[Option<&'a Solution>]) -> HashSet<&'a str> {
    let outside = chosen
        .iter()
        .enumerate()
        .filter(|(file, _)| files.binary_search(file).is_err());
    outside
        .filter_map(|(_, solution)| Some(&*(*solution)?.member))
        .collect()
}

fn top_folders<'a>(paths: &[&'a str]) -> BTreeMap<&'a str, Vec<usize>> {
    let mut folders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (file, path) in paths.iter().enumerate() {
        path.split_once('/')
            .iter()
            .for_each(|(folder, _)| folders.entry(folder).or_default().push(file));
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

    fn detect(paths: &[&str]) -> Detected {
        super::detect(paths, &HashMap::new())
    }

    /// `WHO` stands for each of `members`, and `N` for each of three problems' numbers.
    fn paths(template: &str, members: &str) -> Vec<String> {
        let of = |who| {
            [1000, 2638, 17679].map(|number| {
                template
                    .replace('N', &number.to_string())
                    .replace("WHO", who)
            })
        };
        members.split(' ').flat_map(of).collect()
    }

    fn detected(paths: &[Vec<String>]) -> Detected {
        detect(
            &paths
                .iter()
                .flatten()
                .map(String::as_str)
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn each_common_layout_is_recognised() {
        for (paths, pattern) in [
            (
                &[
                    "alice/Week_05/BOJ_1234.java",
                    "bob/5week/p1234.py",
                    "bob/dfs/17679_friends.py",
                ][..],
                "{member}/**",
            ),
            (
                &[
                    "week8/alice/BJ1234_title.java",
                    "week8/bob/BJ1234_제목.java",
                    "week9/bob/BJ77_x.java",
                ],
                "*/{member}/**",
            ),
            (
                &[
                    "site/range/JY_17679.java",
                    "site/range/AL_17679.java",
                    "site/other/AL_1234.java",
                ],
                "**/{member}_*",
            ),
            (
                &[
                    "topic/P17679_alice.py",
                    "topic/P17679_bob.py",
                    "week7/p1234_java_bob.java",
                ],
                "**/*_{member}.*",
            ),
            (
                &[
                    "two-sum/alice.py",
                    "two-sum/bob.py",
                    "add-up/alice.py",
                    "add-up/bob.py",
                ],
                "{problem}/{member}.*",
            ),
            (
                &[
                    "백준/Gold/1001. 가/가.cc",
                    "백준/Silver/1002. 나/나.cc",
                    "백준/Gold/1003. 다/다.py",
                ],
                "**",
            ),
            (&["alice/1000.py", "bob/1001.py"], "{member}/**"),
            (
                &[
                    "alice/maze.py",
                    "alice/coins.py",
                    "alice/sum.py",
                    "bob/maze.py",
                    "bob/coins.py",
                ],
                "{member}/**",
            ),
            (&["1000/alice.py", "1000/bob.py"], "{problem}/{member}.*"),
            (&["week1/maze.py", "week1/coins.py", "week2/sum.py"], "**"),
            (
                &["submissions/alice.rs", "submissions/bob/p17679.py"],
                "submissions/{member}.*",
            ),
            (
                &["submissions/alice.rs", "tools/table.py", "tools/fines.py"],
                "submissions/{member}.*",
            ),
            (&[], "submissions/{member}.*"),
        ] {
            assert_eq!(detect(paths).patterns[0], pattern, "{paths:?}");
        }
    }

    #[test]
    fn a_repository_may_have_several() {
        let top = || paths("WHO/week1/N.py", "alice bob carol");
        for (more, expected) in [
            (
                paths("alumni/WHO/N.py", "dave erin"),
                ["{member}/**", "*/{member}/**"],
            ),
            (
                paths("alumni/WHO/week1/N.py", "dave erin frank gina hana"),
                ["{member}/**", "*/{member}/**"],
            ),
            (
                paths("resting/WHO/N.py", "dave erin"),
                ["resting/{member}/**", "{member}/**"],
            ),
            (
                paths("2025/N_WHO.py", "alice bob"),
                ["{member}/**", "**/*_{member}.*"],
            ),
            (
                paths("second/N_WHO.py", "alice bob"),
                ["second/**/*_{member}.*", "{member}/**"],
            ),
        ] {
            assert_eq!(detected(&[top(), more]).patterns, expected);
        }
        let mixed = detected(&[
            paths("dp/WHO_N.py", "alice bob"),
            vec!["dp/P17679_alice.py".into()],
        ]);
        assert_eq!(mixed.patterns, ["**/{member}_*", "**/*_{member}.*"]);
    }

    #[test]
    fn where_titles_and_names_look_alike_their_form_or_their_authors_decide() {
        let grid = |titles: &str, members: &str| -> Vec<String> {
            titles
                .split(' ')
                .flat_map(|title| {
                    members
                        .split(' ')
                        .map(move |who| format!("{title}/{who}.py"))
                })
                .collect()
        };
        let korean = grid(
            "치즈 토마토 네트워크 뱀 구명보트 기능개발",
            "민수 김지영 철수",
        );
        assert_eq!(detected(&[korean]).patterns, ["{problem}/{member}.*"]);
        let english = grid("maze coins snake", "alice bob carol");
        let english: Vec<&str> = english.iter().map(String::as_str).collect();
        let authors = english
            .iter()
            .map(|&path| (path, path.split_once('/').unwrap().1))
            .collect();
        assert_eq!(
            super::detect(&english, &authors).patterns,
            ["{problem}/{member}.*"]
        );
    }

    #[test]
    fn one_folder_that_is_unlike_a_title_costs_nobody_their_other_files() {
        let titles = ["3sum", "two-sum", "coin-change", "word-break", "jump-game"];
        let paths = titles.map(|title| {
            ["alice", "bob", "carol"]
                .map(|who| format!("{title}/{who}.py"))
                .into()
        });
        assert_eq!(detected(&paths).patterns, ["{problem}/{member}.*"]);
    }

    #[test]
    fn a_close_second_is_named() {
        assert_eq!(
            detected(&[paths("WHO/week1/N.py", "alice bob")]).runner_up,
            None
        );
        let (pattern, members) = detect(&[
            "maze/alice.py",
            "maze/bob.py",
            "coins/alice.py",
            "coins/bob.py",
        ])
        .runner_up
        .unwrap();
        assert_eq!(
            (&*pattern, members),
            ("{problem}/{member}.*", vec!["alice".into(), "bob".into()])
        );
    }
}
