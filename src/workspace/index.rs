//! Finds problems by their names and addresses.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use regex::regex;

use super::guess::is_common_word;
use super::words::{nearest_site, site_name, site_of, words};
use crate::problem::Problem;

/// Every name of every problem, with its words run together.
pub struct Index {
    names: HashMap<String, Vec<Name>>,
    longest: usize,
    /// Each problem's sites, and its number on each.
    numbers: Vec<Vec<(String, String)>>,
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
        let numbers: Vec<_> = problems.iter().map(site_numbers).collect();
        for (index, (problem, numbers)) in problems.iter().zip(&numbers).enumerate() {
            let plain = [&problem.id, &problem.title]
                .into_iter()
                .chain(&problem.aliases)
                .map(|name| (words(name).concat(), None));
            // An id that is the bare number must not escape the rule about sites.
            let plain = plain.filter(|(name, _)| numbers.iter().all(|(_, number)| number != name));
            for (name, site) in plain.chain(numbers.iter().map(|(site, number)| (number.clone(), Some(site.clone())))) {
                names.entry(name).or_default().push(Name { problem: index, site });
            }
        }
        let urls = problems.iter().map(|problem| problem.url.as_deref().map(bare_url)).collect();
        Self { longest: names.keys().map(String::len).max().unwrap_or(0), names, numbers, urls }
    }

    /// The one problem that `name` as a whole stands for.
    pub fn named(&self, name: &str) -> Option<usize> {
        let found = self.names.get(&words(name).concat()).into_iter().flatten();
        let found: BTreeSet<usize> = found.map(|name| name.problem).chain(self.linked_from(name)).collect();
        found.first().copied().filter(|_| found.len() == 1)
    }

    /// The problems with the longest name in the last part of the path that has any.
    pub fn in_path(&self, path: &str) -> BTreeSet<usize> {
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
                        (_, None) => true,
                        (Some(own), Some(named)) => own == named,
                        (None, Some(named)) => !self.is_namesake(name.problem, named, part, start..=end),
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

    /// Whether the title at `place` has another problem's number beside it, as in `BOJ_2858_카펫`.
    fn is_namesake(&self, problem: usize, site: &str, part: &[String], place: RangeInclusive<usize>) -> bool {
        let own = &self.numbers[problem];
        // On its own site, a short number more likely counts the group's problems. A long one is a student's.
        let digits = if own.iter().any(|(own, _)| own == site) { 4..=6 } else { 3..=6 };
        let is_anothers = |word: &String| {
            word.bytes().all(|byte| byte.is_ascii_digit()) && digits.contains(&word.len()) && !may_be_a_date(word)
        };
        let before = match &part[..*place.start()] {
            // The end of a handle, as in `kim9876_카펫`.
            [.., name, _] if !is_common_word(name) => None,
            words => words.last(),
        };
        let mut beside = before.into_iter().chain(part.get(place.end() + 1));
        !own.is_empty() && !own.iter().any(|(_, number)| part.contains(number)) && beside.any(is_anothers)
    }

    pub fn linked_from(&self, text: &str) -> BTreeSet<usize> {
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

/// From aliases such as `programmers:17679`. An id such as `baekjoon-1000` says as much.
fn site_numbers(problem: &Problem) -> Vec<(String, String)> {
    let in_id = problem.id.rsplit_once(['-', '_']);
    let in_id = in_id.filter(|(site, number)| site_of(site).is_some() && number.parse::<u32>().is_ok());
    let numbered = problem.aliases.iter().filter_map(|alias| alias.split_once(':')).chain(in_id);
    numbered.map(|(site, number)| (site_name(site), words(number).concat())).collect()
}

/// A year, or a month and a day with or without one.
fn may_be_a_date(number: &str) -> bool {
    regex!(r"^(20[1-3]\d|((20)?[1-3]\d)?(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01]))$").is_match(number)
}

/// Programmers moved to a `school.` host, and older files link to the plain one.
fn bare_url(url: &str) -> String {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let url = url.split(['?', '#']).next().unwrap_or(url);
    url.trim_start_matches("www.").trim_start_matches("school.").trim_end_matches('/').into()
}
