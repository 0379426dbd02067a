//! Works out where a repository's paths name the member.
//!
//! Members solve the same problems, so the right pattern is the one that best tells apart the files
//! that share a problem.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use crate::messages::{Locale, Message, msg};
use crate::model::results::FORMAT;
use crate::model::text;
use crate::workspace::layout::Layout;
use crate::workspace::settings::USUAL_PATHS;
use crate::workspace::{guess_problem, is_common_word, words};

/// The commonest first, which settles a tie.
fn candidates() -> [(Message, &'static [&'static str]); 7] {
    [
        (msg!(member_under_submissions), &USUAL_PATHS),
        (msg!(member_first_folder), &["{member}/**"]),
        (msg!(member_second_folder), &["*/{member}/**"]),
        (msg!(member_name_start), &["**/{member}_*"]),
        (msg!(member_name_end), &["**/*_{member}.*"]),
        (msg!(member_name_start), &["**/{member}-*"]),
        (msg!(member_name_end), &["**/*-{member}.*"]),
    ]
}

pub struct Detected {
    /// Finishes "the member is …".
    pub description: Message,
    pub patterns: Vec<String>,
    /// How many files each has.
    pub members: BTreeMap<String, usize>,
}

impl Detected {
    /// For each member, the other names that seem to be theirs.
    pub fn misspellings(&self) -> BTreeMap<&str, Vec<&str>> {
        let mut by_files: Vec<(&String, usize)> = self.members.iter().map(|(name, files)| (name, *files)).collect();
        by_files.sort_by_key(|(_, files)| Reverse(*files));
        let mut slips: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let mut kept: Vec<(&String, usize)> = Vec::new();
        for (rare, files) in by_files {
            match kept.iter().find(|(name, more)| seem_alike(name, rare, *more >= 10 * files)) {
                Some((name, _)) => slips.entry(name).or_default().push(rare),
                None => kept.push((rare, files)),
            }
        }
        slips
    }

    /// The text of `judge.toml`.
    pub fn settings(&self, locale: Locale) -> String {
        let Self { description, patterns, .. } = self;
        let mut spellings = self.misspellings();
        if spellings.is_empty() {
            spellings.insert("alice", vec!["앨리스", "AL"]);
        }
        // Only suggested, since two members may have names that close.
        let members = text::commented(&toml::to_string(&spellings).expect("lists of strings are TOML"));
        let comment = |words: Message| text::commented(&words.render(locale));
        let layout = comment(msg!(layout_comment, description));
        let spellings = comment(msg!(members_comment));
        // CI has no locale of its own to go by.
        let locale =
            if locale == Locale::English { String::new() } else { format!("locale = \"{}\"\n", locale.code()) };
        format!(
            "format = {FORMAT}\n{locale}\n[submissions]\n{layout}paths = {patterns:?}\n\
             # exclude = [\"templates/**\"]\n\n[members]\n{spellings}{members}"
        )
    }
}

/// `paths` are those of every source file. With none that fits, the layout is the usual one.
pub fn detect(paths: &[&str]) -> Detected {
    let scored = candidates().into_iter().rev().map(|(description, patterns)| {
        let is_usual = patterns == USUAL_PATHS;
        let patterns: Vec<String> = patterns.iter().map(|&pattern| pattern.into()).collect();
        let layout = Layout::new(&patterns, &[], &IndexMap::new()).expect("constant patterns");
        let mut members: BTreeMap<String, usize> = BTreeMap::new();
        let mut solvers: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for path in paths {
            let Some(member) =
                layout.place(path).and_then(|placement| placement.member).filter(|name| may_be_a_name(name))
            else {
                continue;
            };
            // Members spell a site differently, or not at all.
            if let Some(problem) =
                guess_problem(path, Some(&member)).and_then(|guess| guess.rsplit(':').next().map(String::from))
            {
                solvers.entry(problem).or_default().insert(member.clone());
            }
            *members.entry(member).or_default() += 1;
        }
        let told_apart: usize = solvers.values().map(|solvers| solvers.len() - 1).sum();
        // Files under submissions/ outweigh any number of scripts beside it.
        let score = (told_apart, is_usual && !members.is_empty(), members.values().sum::<usize>());
        (score, Detected { description, patterns, members })
    });
    scored.max_by_key(|(score, _)| *score).map(|(_, detected)| detected).expect("there are candidates")
}

/// `민수` and `김민수`, `Jiwoo` and `jiwoo`, or if one is far rarer, two names that are one slip apart.
fn seem_alike(left: &str, right: &str, is_far_rarer: bool) -> bool {
    let [left, right] = [left, right].map(str::to_lowercase);
    // Bytes, so that two syllables of Hangul are enough, and two letters are not.
    let holds = |whole: &str, part: &str| part.len() >= 4 && whole.contains(part);
    left == right
        || holds(&left, &right)
        || holds(&right, &left)
        || (is_far_rarer && strsim::osa_distance(&left, &right) <= 1)
}

/// Not `week3`, `BOJ`, `p17679` or `src`.
fn may_be_a_name(name: &str) -> bool {
    words(name).iter().any(|word| !is_common_word(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_seem_to_be_one_members_are_offered() {
        let members = [("Jiwoo", 1), ("jiwoo", 2), ("민수", 1), ("김민수", 3), ("김민지", 2), ("al", 1), ("alice", 1)];
        let members = members.map(|(name, files)| (name.into(), files)).into();
        let detected = Detected { description: "".into(), patterns: Vec::new(), members };
        assert_eq!(detected.misspellings(), [("jiwoo", vec!["Jiwoo"]), ("김민수", vec!["민수"])].into());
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
            (&["submissions/alice.rs", "submissions/bob/p17679.py"], "submissions/{member}.*"),
            (&["submissions/alice.rs", "tools/table.py", "tools/fines.py"], "submissions/{member}.*"),
            (&[], "submissions/{member}.*"),
        ] {
            assert_eq!(detect(paths).patterns[0], pattern, "{paths:?}");
        }
    }
}
