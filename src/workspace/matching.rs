//! Which problem a file solves.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::Workspace;
use crate::model::error::{Error, Result};
use crate::problem::Problem;

/// The words by which paths name each site. Sites share numbers.
const SITES: [(&str, &str); 8] = [
    ("programmers", "programmers programmer 프로그래머스 프그 pgs pgm pg prg prgms pro prog"),
    ("baekjoon", "baekjoon 백준 boj bj backjoon baekjun beakjoon bakjoon acmicpc"),
    ("swea", "swea swexpert sw"),
    ("leetcode", "leetcode leet 리트코드 lc ltc"),
    ("softeer", "softeer 소프티어"),
    ("jungol", "jungol 정올 jol"),
    ("codetree", "codetree 코드트리"),
    ("codeforces", "codeforces cf"),
];

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)(?://|#|/\*|^\s*\*|--|;)[^\n]*?\bjudge:\s*problem\s*=\s*([^\s*]+)").expect("a constant pattern")
});

pub struct Choice<'a> {
    pub problem: &'a Problem,
    /// Finishes "chosen by …".
    pub by: &'static str,
}

/// Every name of every problem, with its words run together.
pub struct Index {
    names: HashMap<String, Vec<Name>>,
    longest: usize,
    /// Each problem's URL without its scheme and query.
    urls: Vec<Option<String>>,
}

struct Name {
    problem: usize,
    /// For the number in an alias such as `programmers:17679`.
    site: Option<String>,
}

impl Index {
    pub fn of(problems: &[Problem]) -> Self {
        let mut names: HashMap<String, Vec<Name>> = HashMap::new();
        for (index, problem) in problems.iter().enumerate() {
            // An id such as `baekjoon-1000` says as much as the alias would.
            let in_id = problem
                .id
                .rsplit_once(['-', '_'])
                .filter(|(site, number)| site_of(site).is_some() && number.parse::<u32>().is_ok());
            let numbered = problem.aliases.iter().filter_map(|alias| alias.split_once(':')).chain(in_id);
            let numbers: Vec<_> =
                numbered.map(|(site, number)| (words(number).concat(), Some(site_name(site)))).collect();
            let plain = [&problem.id, &problem.title]
                .into_iter()
                .chain(&problem.aliases)
                .map(|name| (words(name).concat(), None));
            // An id that is the bare number must not escape the rule about sites.
            let plain = plain.filter(|(name, _)| numbers.iter().all(|(number, _)| number != name));
            for (name, site) in plain.chain(numbers.iter().cloned()) {
                names.entry(name).or_default().push(Name { problem: index, site });
            }
        }
        let urls = problems.iter().map(|problem| problem.url.as_deref().map(bare_url)).collect();
        Self { longest: names.keys().map(String::len).max().unwrap_or(0), names, urls }
    }

    /// The one problem that `name` as a whole stands for.
    pub fn named(&self, name: &str) -> Option<usize> {
        let found = self.names.get(&words(name).concat()).into_iter().flatten();
        let found: BTreeSet<usize> = found.map(|name| name.problem).chain(self.linked_from(name)).collect();
        found.first().copied().filter(|_| found.len() == 1)
    }

    /// The problems with the longest name in the last part of the path that has any.
    fn in_path(&self, path: &str) -> BTreeSet<usize> {
        let parts: Vec<Vec<String>> = path.split('/').map(words).collect();
        for (depth, part) in parts.iter().enumerate().rev() {
            let mut found = Vec::new();
            for start in 0..part.len() {
                let mut phrase = String::new();
                for (end, word) in part.iter().enumerate().skip(start) {
                    phrase += word;
                    if phrase.len() > self.longest {
                        break;
                    }
                    // `176_79` is not the number 17679.
                    let is_split_number = end > start && phrase.bytes().all(|byte| byte.is_ascii_digit());
                    let names = self.names.get(&phrase).filter(|_| !is_split_number).into_iter().flatten();
                    let fitting = names.filter(|name| match (&name.site, nearest_site(&parts[..=depth], start)) {
                        (Some(own), Some(named)) => own == named,
                        _ => true,
                    });
                    found.extend(fitting.map(|name| (phrase.len(), name.problem)));
                }
            }
            if let Some(&(longest, _)) = found.iter().max() {
                return found
                    .into_iter()
                    .filter(|(length, _)| *length == longest)
                    .map(|(_, problem)| problem)
                    .collect();
            }
        }
        BTreeSet::new()
    }

    fn linked_from(&self, text: &str) -> BTreeSet<usize> {
        let is_in = |url: &String| {
            text.match_indices(url).any(|(at, _)| !text[at + url.len()..].starts_with(char::is_alphanumeric))
        };
        self.urls
            .iter()
            .enumerate()
            .filter(|(_, url)| url.as_ref().is_some_and(is_in))
            .map(|(index, _)| index)
            .collect()
    }
}

impl Workspace {
    /// What a file's comment, its path in the workspace, or a URL in it says, in that order.
    pub fn recognise(&self, path: &str, text: &str) -> Result<Option<Choice<'_>>> {
        if let Some(name) = text.contains("judge:").then(|| DIRECTIVE.captures(text)).flatten() {
            let problem =
                self.problem(&name[1]).map_err(|error| error.within(format!("the `judge:` comment in {path}")))?;
            return Ok(Some(Choice { problem, by: "its `judge:` comment" }));
        }
        let named = self.settings.layout.place(path).and_then(|placement| placement.problem);
        if let Some(problem) = named.and_then(|name| self.problems.iter().find(|problem| problem.id == name)) {
            return Ok(Some(Choice { problem, by: "its path" }));
        }
        let without_extension = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let (found, by) = match self.index.in_path(without_extension) {
            none if none.is_empty() => (self.index.linked_from(text), "the URL in it"),
            found => (found, "its path"),
        };
        let problems: Vec<&Problem> = found.into_iter().map(|index| &self.problems[index]).collect();
        match problems[..] {
            [] => Ok(None),
            [problem] => Ok(Some(Choice { problem, by })),
            [first, second, ..] => Err(Error::input(
                format!("{path} could solve `{}` or `{}`, going by {by}", first.id, second.id),
                "Say which with --problem, or with a comment `judge: problem=ID` in the file.",
            )),
        }
    }

    /// The problem of a file that names none.
    pub fn usual_problem(&self) -> Option<Choice<'_>> {
        let (problem, by) = match (&self.settings.default_problem, self.local_problems()) {
            (Some(name), _) => (self.problem(name).ok()?, "default_problem"),
            (None, _) if !self.broken.is_empty() => return None,
            (None, [only]) => (only, "being the only one"),
            (None, []) => (self.problems.last()?, "being built in"),
            (None, _) => return None,
        };
        Some(Choice { problem, by })
    }
}

/// Splits at anything but letters and digits, and wherever the kind of character changes.
pub fn words(text: &str) -> Vec<String> {
    let kind = |c: char| (c.is_numeric(), c.is_ascii());
    let mut words: Vec<String> = Vec::new();
    let mut previous: Option<char> = None;
    for c in text.nfkc() {
        match (words.last_mut(), previous) {
            _ if !c.is_alphanumeric() => {}
            (Some(word), Some(last)) if kind(last) == kind(c) && !(last.is_lowercase() && c.is_uppercase()) => {
                word.extend(c.to_lowercase())
            }
            _ => words.push(c.to_lowercase().collect()),
        }
        previous = c.is_alphanumeric().then_some(c);
    }
    words
}

pub fn site_of(word: &str) -> Option<&'static str> {
    SITES.iter().find(|(_, spellings)| spellings.split(' ').any(|spelling| spelling == word)).map(|(site, _)| *site)
}

fn site_name(spelling: &str) -> String {
    let spelling = words(spelling).concat();
    site_of(&spelling).map_or(spelling, String::from)
}

/// The site that the path names nearest to the word at `position` in its last part.
pub fn nearest_site(parts: &[Vec<String>], position: usize) -> Option<&'static str> {
    let (last, folders) = parts.split_last()?;
    let (before, after) = last.split_at(position);
    let in_words = |words: &[String]| {
        // `BaekJoon` is two words.
        let pairs = words.windows(2).rev().find_map(|pair| site_of(&pair.concat()));
        words.iter().rev().find_map(|word| site_of(word)).or(pairs)
    };
    let initial = before.last().and_then(|word| (word == "b").then_some("baekjoon"));
    in_words(before)
        .or(in_words(after))
        .or_else(|| folders.iter().rev().find_map(|folder| in_words(folder)))
        .or(initial)
}

/// Programmers moved to a `school.` host, and older files link to the plain one.
fn bare_url(url: &str) -> String {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let url = url.split(['?', '#']).next().unwrap_or(url);
    url.trim_start_matches("www.").trim_start_matches("school.").trim_end_matches('/').into()
}
