//! The problems that weeks set, which need not be in the workspace.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use regex::regex;

use super::Workspace;
use super::guess::is_common_word;
use super::index::{Index, Names, REMARKS};
use super::words::{site_of, words};
use crate::model::results::Ungraded;
use crate::model::text;
use crate::model::week::Assignment;
use crate::problem::Problem;

/// Baekjoon's numbers stop short of this, and most of Programmers' are past it.
const PAST_BAEKJOON: u32 = 40_000;

pub struct AssignedProblems<'a> {
    workspace: &'a Workspace,
    /// By id, each with the workspace's problem if it has one.
    problems: IndexMap<String, (Assignment, Option<&'a Problem>)>,
    index: Index,
    /// Each with its words run together.
    titles: Vec<String>,
}

impl Workspace {
    /// The id of a problem that is given by its number, its URL, `SITE-NUMBER` or any name that it has here.
    pub fn id_of(&self, written: &str) -> Option<String> {
        let own = || self.problem(written).ok().map(|problem| problem.id.clone());
        let is_bare_number = written.parse::<u32>().is_ok();
        if is_bare_number { own().or(id_on_a_site(written)) } else { id_on_a_site(written).or_else(own) }
    }

    fn own_problem(&self, id: &str) -> Option<&Problem> {
        self.problem(id).ok().or_else(|| self.problem(&url_of(id)?).ok())
    }
}

impl<'a> AssignedProblems<'a> {
    /// The `ungraded` files may tell the title of a problem that the workspace lacks.
    pub fn of(workspace: &'a Workspace, ungraded: &[Ungraded]) -> Self {
        let mut problems = IndexMap::new();
        let titles: Vec<_> = workspace.settings.weeks.iter().flat_map(|week| &week.titles).collect();
        for week in &workspace.settings.weeks {
            for written in &week.problems {
                let id = workspace.id_of(written).unwrap_or_else(|| written.clone());
                let own = workspace.own_problem(&id);
                let is_its = |key: &String| {
                    key == written || id.ends_with(&format!("-{key}")) || workspace.id_of(key).as_ref() == Some(&id)
                };
                let title = titles.iter().find(|(key, _)| is_its(key)).map(|&(_, title)| title.clone());
                let title = title.or(own.map(|it| it.title.clone())).or_else(|| agreed_title(&id, ungraded));
                let url = own.and_then(|it| it.url.clone()).or_else(|| url_of(&id));
                problems.entry(id.clone()).or_insert((Assignment { id, title, url }, own));
            }
        }
        let names = |(Assignment { id, title, url }, own): &(Assignment, Option<&Problem>)| {
            // LeetCode's id is its title.
            let slug = id.strip_prefix("leetcode-").filter(|it| it.parse::<u32>().is_err()).map(String::from);
            let names = own.map_or_else(|| Names { id: id.clone(), url: url.clone(), ..Names::default() }, Names::of);
            Names {
                title: slug.or(title.clone()).unwrap_or(id.clone()),
                is_function: names.is_function || id.starts_with("programmers-"),
                ..names
            }
        };
        let index = Index::of(&problems.values().map(names).collect::<Vec<_>>());
        let titles = problems.values().filter_map(|(it, _)| Some(words(it.title.as_ref()?).concat()));
        let titles = titles.filter(|title| !title.is_empty()).collect();
        Self { workspace, problems, index, titles }
    }

    /// For a problem as a week has it.
    pub fn named(&self, written: &str) -> &Assignment {
        &self.problems[&self.workspace.id_of(written).unwrap_or_else(|| written.into())].0
    }

    /// The ids under which the workspace's `problem` is set.
    pub fn ids_of(&self, problem: &Problem) -> Vec<&str> {
        let same = self.problems.iter().filter(|(_, (_, own))| own.is_some_and(|own| own.id == problem.id));
        same.map(|(id, _)| &**id).collect()
    }

    pub fn has_title_in(&self, path: &str) -> bool {
        let path = words(path).concat();
        self.titles.iter().any(|title| path.contains(title))
    }

    /// The ids of those that a file solves which nothing can judge.
    pub fn solved_by(&self, path: &str, text: &str) -> Vec<&str> {
        let placement = self.workspace.settings.layout.place(path).unwrap_or_default();
        self.index.solved_by(path, &placement, text).0.into_iter().map(|index| &*self.problems[index].0.id).collect()
    }
}

/// As [`site_id`], and from a bare number by its size.
pub fn id_on_a_site(written: &str) -> Option<String> {
    match written.parse::<u32>() {
        Ok(number @ ..PAST_BAEKJOON) => Some(format!("baekjoon-{number}")),
        Ok(number) => Some(format!("programmers-{number}")),
        Err(_) => site_id(written),
    }
}

/// From a site's URL, or from such a spelling as `BOJ 1000` or `pgs:1844`.
fn site_id(written: &str) -> Option<String> {
    for (site, address) in [
        ("baekjoon", regex!(r"(?:acmicpc\.net/problem|boj\.kr)/0*([0-9]+)")),
        ("programmers", regex!(r"programmers\.co\.kr/learn/courses/[0-9]+/lessons/([0-9]+)")),
        ("leetcode", regex!(r"(?:leetcode\.com/problems/|^leetcode-)([a-z0-9-]+)")),
    ] {
        if let Some(found) = address.captures(written) {
            return Some(format!("{site}-{}", &found[1]));
        }
    }
    let words = words(written);
    let (number, site) = words.split_last()?;
    Some(format!("{}-{}", site_of(&site.concat())?, number.parse::<u32>().ok()?))
}

fn url_of(id: &str) -> Option<String> {
    let (site, name) = id.split_once('-').filter(|_| site_id(id).as_deref() == Some(id))?;
    match site {
        "baekjoon" => Some(format!("https://www.acmicpc.net/problem/{name}")),
        "programmers" => Some(format!("https://school.programmers.co.kr/learn/courses/30/lessons/{name}")),
        "leetcode" if name.parse::<u32>().is_err() => Some(format!("https://leetcode.com/problems/{name}/")),
        _ => None,
    }
}

/// The words that at least two members put after the problem's number, as in `BOJ_2638_치즈.py`.
fn agreed_title(id: &str, ungraded: &[Ungraded]) -> Option<String> {
    let (site, number) = id.split_once('-')?;
    let is_of_it = |guess: &str| guess == number || guess.split_once(':') == Some((site, number));
    let mut titles: BTreeMap<String, (BTreeSet<&str>, String)> = BTreeMap::new();
    for file in ungraded.iter().filter(|file| file.guess.as_deref().is_some_and(is_of_it)) {
        let (Some(member), Some((stem, _))) = (&file.member, file.path.rsplit_once('.')) else { continue };
        let Some((_, after)) = stem.rsplit('/').find_map(|part| part.split_once(number)) else { continue };
        let title = text::composed(after).replace(&**member, "").replace('_', " ");
        let title = title.trim_start_matches('번').trim_matches([' ', '.', '-', ']']).to_owned();
        if words(&title).iter().any(|word| !is_common_word(word) && !REMARKS.split_whitespace().any(|it| it == word)) {
            let (members, spelt) = titles.entry(words(&title).concat()).or_default();
            members.insert(member);
            // The one with its spaces.
            *spelt = std::cmp::max_by_key(spelt.clone(), title, String::len);
        }
    }
    titles
        .into_values()
        .filter(|(members, _)| members.len() > 1)
        .max_by_key(|(members, _)| members.len())
        .map(|it| it.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sites_problem_is_read_from_any_spelling() {
        for (written, id) in [
            ("https://www.acmicpc.net/problem/2638", "baekjoon-2638"),
            ("boj.kr/2638", "baekjoon-2638"),
            ("백준 2638", "baekjoon-2638"),
            ("https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java", "programmers-1844"),
            ("pgs:1844", "programmers-1844"),
            ("SWEA_1767", "swea-1767"),
            ("https://leetcode.com/problems/3sum/description/", "leetcode-3sum"),
        ] {
            assert_eq!(site_id(written).as_deref(), Some(id));
        }
        assert_eq!(site_id("baekjon-2638"), None);
    }
}
