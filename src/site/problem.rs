//! A problem as a site knows it, and the ways of writing that: a link, an id or an alias.

use std::sync::LazyLock;

use regex::Regex;

use super::{LEETCODE, SITES, Site, Titles};

/// A number with more digits may not fit a `u32`, and is no problem's.
const MOST_DIGITS: usize = 9;

/// A site, and one problem's key there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteProblem {
    pub site: &'static Site,
    /// A number with no leading zeros, or on LeetCode a slug such as `two-sum`.
    pub key: String,
}

impl SiteProblem {
    /// The site's problem with this number or slug. A number loses its leading zeros.
    pub fn new(site: &'static Site, key: &str) -> Self {
        let key = match key.parse::<u32>() {
            Ok(number) => number.to_string(),
            Err(_) => key.to_owned(),
        };
        Self { site, key }
    }

    /// Reads a link, an id such as `baekjoon-1000` or `leetcode-two-sum`, or any spelling of a site
    /// and a number, such as `BOJ 1000` or `pgs:120001`.
    pub fn parse(written: &str) -> Option<Self> {
        if let Some(linked) = links_in(written).into_iter().next() {
            return Some(linked);
        }
        let written = written.trim().to_lowercase();
        let before_digits = written.trim_end_matches(|last: char| last.is_ascii_digit());
        let digits = &written[before_digits.len()..];
        let site_name = before_digits.trim_end_matches(['-', '_', ':', '.', ' ']);
        if (1..=MOST_DIGITS).contains(&digits.len())
            && let Some(site) = Site::named(&site_name.replace(['-', '_', ' '], ""))
        {
            return Some(Self::new(site, digits));
        }
        let after_site = written.strip_prefix(LEETCODE.id)?;
        let slug = after_site.strip_prefix(['-', ':'])?;
        let is_of_slug = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        if slug.is_empty() || !slug.bytes().all(is_of_slug) {
            return None;
        }
        Some(Self::new(&LEETCODE, slug))
    }

    /// As [`Self::parse`], or else a bare number on the site that its size suggests.
    pub fn guess(written: &str) -> Option<Self> {
        match written.parse() {
            Ok(number) => Some(Self::new(Site::of_bare_number(number), written)),
            Err(_) => Self::parse(written),
        }
    }

    /// The name of the problem's folder once it is imported: `baekjoon-1000`.
    pub fn id(&self) -> String {
        format!("{}-{}", self.site.id, self.key)
    }

    /// The entry for `aliases` in `problem.toml`: `baekjoon:1000`.
    pub fn alias(&self) -> String {
        format!("{}:{}", self.site.id, self.key)
    }

    /// The key as a number. `None` where the key is a slug.
    pub fn number(&self) -> Option<u32> {
        self.key.parse().ok()
    }

    /// The problem's page. `None` where the key does not give it, as LeetCode's numbers do not.
    pub fn url(&self) -> Option<String> {
        if self.site.titles == Titles::Slugs && self.number().is_some() {
            return None;
        }
        Some(self.site.address?.replace("{}", &self.key))
    }
}

/// The problems that a text links to, in the order of the text.
pub fn links_in(text: &str) -> Vec<SiteProblem> {
    static PATTERNS: LazyLock<Vec<(&Site, Regex)>> = LazyLock::new(|| {
        let mut patterns = Vec::new();
        for site in SITES {
            if let Some(link) = site.link {
                patterns.push((site, Regex::new(link).expect("a tested pattern")));
            }
        }
        patterns
    });
    // Most names have no slash, and the patterns are slow to compile.
    if !text.contains('/') {
        return Vec::new();
    }
    let mut links = Vec::new();
    for (site, pattern) in PATTERNS.iter() {
        for key in pattern.captures_iter(text).filter_map(|found| found.get(1)) {
            links.push((key.start(), SiteProblem::new(site, key.as_str())));
        }
    }
    links.sort_by_key(|(start, _)| *start);
    links.into_iter().map(|(_, problem)| problem).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sites_problem_is_read_from_any_spelling() {
        for (written, id) in [
            ("https://www.acmicpc.net/problem/2638", "baekjoon-2638"),
            ("https://acmicpc.net/problem/2638", "baekjoon-2638"),
            ("boj.kr/02638", "baekjoon-2638"),
            ("백준 2638", "baekjoon-2638"),
            ("BaekJoon2638", "baekjoon-2638"),
            (
                "https://school.programmers.co.kr/learn/courses/30/lessons/120001?language=java",
                "programmers-120001",
            ),
            ("pgs:120001", "programmers-120001"),
            ("SWEA_1767", "swea-1767"),
            ("lc:1", "leetcode-1"),
            ("leetcode-two-sum-2", "leetcode-two-sum-2"),
            (
                "https://leetcode.com/problems/3sum/description/",
                "leetcode-3sum",
            ),
            (
                "https://leetcode.cn/contest/weekly-1/problems/3sum/",
                "leetcode-3sum",
            ),
        ] {
            assert_eq!(
                SiteProblem::parse(written)
                    .map(|problem| problem.id())
                    .as_deref(),
                Some(id),
                "{written}"
            );
        }
        for written in ["baekjon-2638", "2638", "week-1", "baekjoon", ""] {
            assert_eq!(SiteProblem::parse(written), None, "{written}");
        }
    }

    #[test]
    fn every_address_is_a_link_to_its_problem() {
        for site in SITES.into_iter().filter(|site| site.address.is_some()) {
            let problem = SiteProblem::new(
                site,
                if *site == LEETCODE {
                    "two-sum"
                } else {
                    "120001"
                },
            );
            assert_eq!(
                links_in(&format!("// {}\n", problem.url().unwrap())),
                [problem]
            );
        }
    }

    #[test]
    fn links_keep_the_order_of_the_text() {
        let text = "leetcode.com/problems/two-sum/ is like boj.kr/3273";
        let ids: Vec<String> = links_in(text).iter().map(SiteProblem::id).collect();
        assert_eq!(ids, ["leetcode-two-sum", "baekjoon-3273"]);
    }
}
