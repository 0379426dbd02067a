//! Finds problems by their names and addresses.

use std::collections::{BTreeSet, HashMap};

use super::words::{nearest_site, site_name, site_of, words};
use crate::problem::Problem;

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

/// Programmers moved to a `school.` host, and older files link to the plain one.
fn bare_url(url: &str) -> String {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let url = url.split(['?', '#']).next().unwrap_or(url);
    url.trim_start_matches("www.").trim_start_matches("school.").trim_end_matches('/').into()
}
