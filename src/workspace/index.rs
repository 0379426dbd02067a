//! Finds problems by their names and addresses.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::path::Path;

use serde::Deserialize;

use super::guess::is_common_word;
use super::numbers::{
    ends_a_handle, is_anothers_number, is_in_title, is_long_number, is_number, is_ordinal, is_problems_number,
    linked_numbers, may_be_a_date, may_count_something_else, parts_of, unpadded,
};
use super::words::{nearest_site, site_in_code, site_name, site_of, words};
use crate::files;
use crate::model::limits::MAX_SETTINGS_BYTES;
use crate::problem::{Problem, manifest_in};

/// What people put beside a title to tell their attempts apart.
pub const REMARKS: &str = "sol solve solved re retry again review ver version final fix new old my answer \
    풀이 번 문제 복습 다시 재풀이 bfs dfs dp bronze silver gold platinum 브론즈 실버 골드 플래티넘 easy medium hard";

/// What a problem goes by.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Names {
    #[serde(skip)]
    pub id: String,
    pub title: String,
    pub aliases: Vec<String>,
    pub url: Option<String>,
    #[serde(skip)]
    pub is_function: bool,
}

impl Names {
    pub fn of(Problem { id, title, aliases, url, signature, .. }: &Problem) -> Self {
        let is_function = signature.is_some();
        Self { id: id.clone(), title: title.clone(), aliases: aliases.clone(), url: url.clone(), is_function }
    }

    /// As much as can be read of a broken problem.
    pub fn salvaged(folder: &Path) -> Self {
        let text =
            manifest_in(folder).and_then(|path| files::read_text(&path, MAX_SETTINGS_BYTES).ok()).unwrap_or_default();
        let (table, _) = toml::de::DeTable::parse_recoverable(&text);
        Self { id: files::name(folder), ..Self::deserialize(toml::de::Deserializer::from(table)).unwrap_or_default() }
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
    /// Whether other problems' titles are apt to hold it, as `스택 수열` holds `스택`.
    is_shared: bool,
    is_function: bool,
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
                // A title may have sequels, such as `숨바꼭질 3`. On Programmers that is rare, and an id or alias has none.
                let is_title = name == words(&problem.title).concat() && name != words(&problem.id).concat();
                let is_shared = site.is_none()
                    && numbers.iter().all(|(site, _)| site != "programmers")
                    && (is_title || !numbers.is_empty());
                names.entry(name).or_default().push(Name {
                    problem: index,
                    site,
                    is_shared,
                    is_function: problem.is_function,
                });
            }
        }
        let urls = problems.iter().map(|problem| problem.url.as_deref().map(bare_url)).collect();
        Self { longest: names.keys().map(String::len).max().unwrap_or(0), names, numbers, urls }
    }

    /// The problems that `name` as a whole stands for.
    pub fn all_named(&self, name: &str) -> BTreeSet<usize> {
        let found = self.names.get(&words(name).concat()).into_iter().flatten();
        found.map(|name| name.problem).chain(self.linked_from(name)).collect()
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        let found = self.all_named(name);
        found.first().copied().filter(|_| found.len() == 1)
    }

    /// The problems with the longest name in the last part of the path that has any.
    pub fn in_path(&self, path: &str, member: &str, text: &str) -> BTreeSet<usize> {
        let (parts, member) = (parts_of(path, member), words(member));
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
                        is_ordinal(part, end)
                            || parts[..=depth].iter().any(|outer| is_in_title(outer, &phrase))
                            || parts[depth + 1..].iter().any(|deeper| is_anothers_number(deeper, part, &phrase))
                    };
                    let names = self.names.get(&phrase).or_else(|| self.names.get(unpadded(&phrase)));
                    let names = names.filter(|_| !is_split_number && !is_overruled()).into_iter().flatten();
                    let fitting = names.filter(|name| {
                        let site = nearest_site(&parts[..=depth], start);
                        match &name.site {
                            Some(own) => {
                                // Sites share numbers, so where the path names none, the code may.
                                let in_code = || site_in_code(text).filter(|_| !name.is_function);
                                site.or_else(in_code).is_none_or(|named| own == named)
                                    && !(is_number(&phrase) && may_count_something_else(part, start, site.is_some()))
                            }
                            None => {
                                !(self.is_namesake(name.problem, site, part, start..=end)
                                    || self.is_numbered_otherwise(name, &parts, depth, &phrase, text)
                                    || (name.is_shared && is_in_another_title(&parts[depth..], start..=end, &member)))
                            }
                        }
                    });
                    found.extend(fitting.map(|name| (phrase.len(), name.problem)));
                }
            }
            if let Some(&(longest, _)) = found.iter().max() {
                let found = found.into_iter().filter(|(length, _)| *length == longest).map(|(_, problem)| problem);
                return found.flat_map(|problem| [Some(problem), self.mistyped_as(problem, part)]).flatten().collect();
            }
        }
        BTreeSet::new()
    }

    /// The problem whose title follows this one's number, if its own number is a slip of the finger away.
    fn mistyped_as(&self, problem: usize, part: &[String]) -> Option<usize> {
        let at = part.iter().position(|word| self.owns(problem, word))?;
        let phrases = (at + 1..part.len()).filter_map(|end| self.names.get(&part[at + 1..=end].concat()));
        let titled: Vec<usize> =
            phrases.flatten().filter(|name| name.site.is_none()).map(|name| name.problem).collect();
        let is_near =
            |other: &usize| self.numbers[*other].iter().any(|(_, it)| strsim::damerau_levenshtein(it, &part[at]) == 1);
        titled.iter().copied().find(is_near).filter(|_| !titled.contains(&problem))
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
    fn is_namesake(&self, problem: usize, site: Option<&str>, part: &[String], place: RangeInclusive<usize>) -> bool {
        let own = &self.numbers[problem];
        // On its own site, a short number more likely counts the group's problems. A long one is a student ID.
        let digits = if site.is_none_or(|site| own.iter().any(|(own, _)| own == site)) { 4..=6 } else { 3..=6 };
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

    /// Whether the file's own name, its folder or its links give the `title` at `depth` to another problem.
    fn is_numbered_otherwise(&self, name: &Name, parts: &[Vec<String>], depth: usize, title: &str, text: &str) -> bool {
        let own = &self.numbers[name.problem];
        let has_another = |part: &Vec<String>| self.has_anothers_number(name.problem, part);
        let folder = parts[..depth].last().filter(|folder| name.is_shared || folder.concat().contains(title));
        let links: Vec<&str> = linked_numbers(text).collect();
        let links_to_others = !links.is_empty() && !links.iter().any(|number| self.owns(name.problem, number));
        let other_site = nearest_site(&parts[..=depth], 0).filter(|site| own.iter().all(|(own, _)| own != site));
        parts[depth + 1..].iter().any(has_another)
            || (!own.is_empty()
                && (folder.is_some_and(has_another) || links_to_others || (name.is_shared && other_site.is_some())))
    }

    fn owns(&self, problem: usize, number: &str) -> bool {
        self.numbers[problem].iter().any(|(_, own)| own == unpadded(number))
    }

    fn has_anothers_number(&self, problem: usize, part: &[String]) -> bool {
        !part.iter().any(|word| self.owns(problem, word)) && (0..part.len()).any(|at| is_problems_number(part, at))
    }

    /// The problems that a file links to, unless its name or an earlier link shows that it only refers to them.
    pub fn in_text(&self, path: &str, member: &str, text: &str) -> BTreeSet<usize> {
        let linked = self.linked_from(text);
        if linked.is_empty() {
            return linked;
        }
        let parts = parts_of(path, member);
        let numbers = parts
            .iter()
            .rev()
            .take(2)
            .flat_map(|part| (0..part.len()).filter(|&at| is_problems_number(part, at)).map(|at| &*part[at]));
        let Some(number) = numbers.chain(linked_numbers(text)).next() else { return linked };
        let fits = |&problem: &usize| {
            let url = self.urls[problem].as_deref().unwrap_or_default();
            self.owns(problem, number) || words(url).iter().any(|word| word == unpadded(number))
        };
        linked.into_iter().filter(fits).collect()
    }

    fn linked_from(&self, text: &str) -> BTreeSet<usize> {
        // Only these words are searched, since a catalogue has thousands of addresses.
        let text = &text
            .lines()
            .filter(|line| line.contains('/'))
            .flat_map(str::split_whitespace)
            .filter(|word| word.contains('.') && word.contains('/'))
            .collect::<Vec<_>>()
            .join(" ");
        let is_in = |url: &String| {
            // `two-sum-ii` is another problem than `two-sum`.
            let goes_on = |rest: &str| rest.strip_prefix('-').unwrap_or(rest).starts_with(char::is_alphanumeric);
            text.match_indices(url).any(|(at, _)| !goes_on(&text[at + url.len()..]))
        };
        self.urls
            .iter()
            .enumerate()
            .filter(|(_, url)| url.as_ref().is_some_and(is_in))
            .map(|(index, _)| index)
            .collect()
    }
}

/// Whether the title at `place` in the first of `parts` has more with it than a member's name and remarks, and so is
/// the start of a sequel's, part of a longer one, or a topic's folder.
fn is_in_another_title(parts: &[Vec<String>], place: RangeInclusive<usize>, member: &[String]) -> bool {
    let (part, next) = (&parts[0], place.end() + 1);
    let is_sequel = part.get(next).is_some_and(|word| is_number(word) && word.len() < 3 && !is_ordinal(part, next));
    // Many of the sites' numbers look like dates, but none starts with a zero.
    let may_be_a_problems = |word: &str| is_long_number(word) && word.len() < 6 && !word.starts_with('0');
    let is_remark = |word: &String| {
        member.contains(word)
            || REMARKS.split_whitespace().any(|remark| remark == word)
            || (is_common_word(word) && !may_be_a_problems(word))
    };
    is_sequel || !part[..*place.start()].iter().chain(&part[next..]).chain(parts[1..].iter().flatten()).all(is_remark)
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

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "https://www.acmicpc.net/problem/";

    /// The title of the problem that kim's file solves.
    fn title(path: &str, text: &str) -> Option<&'static str> {
        titles("kim", path, text).first().copied()
    }

    fn titles(member: &str, path: &str, text: &str) -> Vec<&'static str> {
        let problems = [
            ("baekjoon-1000", "A+B", "baekjoon:1000"),
            ("baekjoon-10828", "스택", "stack"),
            ("baekjoon-1260", "DFS와 BFS", "baekjoon:1260"),
            ("baekjoon-1697", "숨바꼭질", "baekjoon:1697"),
            ("baekjoon-7576", "토마토", "baekjoon:7576"),
            ("baekjoon-1012", "유기농 배추", "baekjoon:1012"),
            ("baekjoon-1010", "다리 놓기", "baekjoon:1010"),
            ("two-sum", "Two Sum", "leetcode:1"),
            ("carpet", "카펫", "programmers:42842"),
        ];
        let index = Index::of(&problems.map(|(id, title, alias)| Names {
            id: id.into(),
            title: title.into(),
            aliases: vec![alias.into()],
            url: id.strip_prefix("baekjoon-").map(|number| format!("{LINK}{number}")),
            is_function: alias.starts_with("programmers"),
        }));
        let path = format!("{member}/{path}");
        let found = index.in_path(&path, member, text).into_iter().chain(index.in_text(&path, member, text));
        found.map(|problem| problems[problem].1).collect()
    }

    #[test]
    fn another_problems_file_matches_nothing() {
        let paths = "week1/foo|1주차/baz|week 1/bar|leetcode/week1/foo|leetcode 1주차/foo|day-1/1|\
            백준/Bronze/1001. A－B/A－B|백준/Bronze/10950. A＋B － 3/A＋B － 3|A×B|\
            스택/boj_9012|스택/1874|스택/1021|스택/괄호|DFS와 BFS/2606|카펫/2858|\
            7569_토마토|토마토/7569|7569/토마토|숨바꼭질_13549|2858_카펫|2858. 카펫/카펫|\
            숨바꼭질3|숨바꼭질 4|스택 수열|min_stack|leetcode/two_sum_ii|codeup/1012|코드업/1000|swea/토마토|C1260";
        paths.split('|').for_each(|path| assert_eq!(title(path, ""), None, "{path}"));
    }

    #[test]
    fn the_number_in_a_members_handle_is_no_problems() {
        assert_eq!(titles("kim1260", "week1/foo", ""), [""; 0]);
        assert_eq!(titles("kim1260", "week1/1260", ""), ["DFS와 BFS"]);
        assert_eq!(titles("8804kim", "two-sum/8804kim", ""), ["Two Sum"]);
        assert_eq!(titles("8804kim", "토마토_8804kim", ""), ["토마토"]);
        assert_eq!(titles("8804kim", "8804kim", &format!("# {LINK}7576")), ["토마토"]);
        assert_eq!(titles("kim1260", "kim1260_2858_카펫", ""), [""; 0]);
    }

    #[test]
    fn a_number_that_is_a_slip_from_the_titles_own_decides_nothing() {
        assert_eq!(titles("kim", "BOJ_1010_유기농_배추", ""), ["유기농 배추", "다리 놓기"]);
        assert_eq!(titles("kim", "BOJ_1010_스택", ""), ["다리 놓기"]);
    }

    #[test]
    fn a_name_may_have_remarks_beside_it() {
        for (expected, paths) in [
            ("A+B", "백준/Bronze/1000. A＋B/A＋B|a+b|APlusB"),
            (
                "토마토",
                "토마토_kim|토마토_sol2|G5_토마토|토마토_0312|토마토 2주차|토마토/Main|스택/토마토|7576_토마토2",
            ),
            ("Two Sum", "leetcode/1|LeetCode1|lc_1_mine|0001-two-sum/0001-two-sum|week1/twoSum|1. Two Sum"),
            ("카펫", "카펫2|카펫_완전탐색|카펫/brute"),
        ] {
            paths.split('|').for_each(|path| assert_eq!(title(path, ""), Some(expected), "{path}"));
        }
    }

    #[test]
    fn a_bare_number_is_not_baekjoons_where_the_code_is_another_sites() {
        let others =
            ["def solution(s):\n    return s", "print(f'#{tc} {n}')", "sb.append(\"#\" + tc);", "cout << '#' << t"];
        for code in others {
            assert_eq!([title("P1260", code), title("boj_1260", code)], [None, Some("DFS와 BFS")], "{code}");
        }
        for code in ["def solution():\n    n = input()", "print('#' + row)", "if (c == '#') t++;"] {
            assert_eq!(title("P1260", code), Some("DFS와 BFS"), "{code}");
        }
    }

    #[test]
    fn a_link_and_a_path_must_not_disagree() {
        let links = |numbers: &[u32]| numbers.iter().map(|number| format!("# {LINK}{number}\n")).collect::<String>();
        assert_eq!(title("BOJ_2606", &links(&[1260])), None);
        assert_eq!(title("토마토", &links(&[7569])), None);
        assert_eq!(title("virus", &links(&[2606, 1260])), None);
        assert_eq!(title("monday", &links(&[1260, 2606])), Some("DFS와 BFS"));
        assert_eq!(title("토마토", &links(&[7569, 7576])), Some("토마토"));
        assert_eq!(title("7576", &links(&[7569])), Some("토마토"));
    }
}
