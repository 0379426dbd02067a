//! Finds problems by their names and addresses.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::path::Path;

use serde::Deserialize;

use super::guess::is_common_word;
use super::numbers::{ends_a_handle, is_anothers_number, is_in_title, may_be_a_date, unpadded, without_ranges};
use super::words::{nearest_site, site_name, site_of, words};
use crate::model::file;
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::problem::{Problem, manifest_in};

/// What a problem goes by.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Names {
    #[serde(skip)]
    id: String,
    title: String,
    aliases: Vec<String>,
    url: Option<String>,
}

impl Names {
    pub fn of(Problem { id, title, aliases, url, .. }: &Problem) -> Self {
        Self { id: id.clone(), title: title.clone(), aliases: aliases.clone(), url: url.clone() }
    }

    /// As much as can be read of a broken problem.
    pub fn salvaged(folder: &Path) -> Self {
        let text =
            manifest_in(folder).and_then(|path| file::read_text(&path, MAX_SETTINGS_BYTES).ok()).unwrap_or_default();
        let (table, _) = toml::de::DeTable::parse_recoverable(&text);
        Self { id: file::name(folder), ..Self::deserialize(toml::de::Deserializer::from(table)).unwrap_or_default() }
    }
}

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
    pub fn of(problems: &[Names]) -> Self {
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
        let parts: Vec<Vec<String>> = without_ranges(path).split('/').map(words).collect();
        for (depth, part) in parts.iter().enumerate().rev() {
            let mut found = Vec::new();
            for start in 0..part.len() {
                let mut phrase = String::new();
                for (end, word) in part.iter().enumerate().skip(start) {
                    phrase += word;
                    if unpadded(&phrase).len() > self.longest {
                        break;
                    }
                    // `176_79` is not the number 17679.
                    let is_split_number = end > start && phrase.bytes().all(|byte| byte.is_ascii_digit());
                    let is_overruled = || {
                        parts[..=depth].iter().any(|outer| is_in_title(outer, &phrase))
                            || parts[depth + 1..].iter().any(|deeper| is_anothers_number(deeper, part, &phrase))
                    };
                    let names = self.names.get(&phrase).or_else(|| self.names.get(unpadded(&phrase)));
                    let names = names.filter(|_| !is_split_number && !is_overruled()).into_iter().flatten();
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

    /// Whether `name`, which is meant to name a problem and nothing else, can be this one's. `two-sum-ii`
    /// holds the name `two-sum`, and is another problem.
    pub fn accounts_for(&self, problem: usize, name: &str) -> bool {
        let own = || self.names.iter().filter(|(_, names)| names.iter().any(|name| name.problem == problem));
        let words = words(name);
        words.iter().any(|word| self.numbers[problem].iter().any(|(_, number)| number == unpadded(word)))
            || words.iter().all(|word| is_common_word(word) || own().any(|(name, _)| name.contains(word)))
    }

    /// Whether the title at `place` has another problem's number beside it, as in `BOJ_2858_카펫`.
    fn is_namesake(&self, problem: usize, site: &str, part: &[String], place: RangeInclusive<usize>) -> bool {
        let own = &self.numbers[problem];
        // On its own site, a short number more likely counts the group's problems. A long one is a student's.
        let digits = if own.iter().any(|(own, _)| own == site) { 4..=6 } else { 3..=6 };
        let is_anothers = |word: &String| {
            word.bytes().all(|byte| byte.is_ascii_digit()) && digits.contains(&word.len()) && !may_be_a_date(word)
        };
        let before =
            place.start().checked_sub(1).filter(|&index| !ends_a_handle(part, index)).map(|index| &part[index]);
        let mut beside = before.into_iter().chain(part.get(place.end() + 1));
        !own.is_empty()
            && !own.iter().any(|(_, number)| part.iter().any(|word| unpadded(word) == number))
            && beside.any(is_anothers)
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
fn site_numbers(problem: &Names) -> Vec<(String, String)> {
    let in_id = problem.id.rsplit_once(['-', '_']);
    let in_id = in_id.filter(|(site, number)| site_of(site).is_some() && number.parse::<u32>().is_ok());
    let numbered = problem.aliases.iter().filter_map(|alias| alias.split_once(':')).chain(in_id);
    numbered.map(|(site, number)| (site_name(site), words(number).concat())).collect()
}

/// Programmers moved to a `school.` host, and older files link to the plain one.
fn bare_url(url: &str) -> String {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let url = url.split(['?', '#']).next().unwrap_or(url);
    url.trim_start_matches("www.").trim_start_matches("school.").trim_end_matches('/').into()
}
