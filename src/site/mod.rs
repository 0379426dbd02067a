//! The sites whose problems people solve. Everything that differs from site to site is in
//! [`table`], and no other module spells a site's name, address or limits.

mod problem;
mod rules;
mod table;

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::messages::{Message, Parts};

pub use problem::{SiteProblem, links_in};
pub use rules::{Extra, OutputRule, Rules};
pub use table::{BAEKJOON, BAEKJOON_MACRO, LEETCODE, PROGRAMMERS, SITES, SWEA};

/// One site, such as Baekjoon.
#[derive(Debug)]
pub struct Site {
    /// The start of the site's problems' ids and aliases: `baekjoon-1000`, `baekjoon:1000`.
    pub id: &'static str,
    english_name: &'static str,
    korean_name: &'static str,
    /// The other words by which a path may name the site, in lower case and with spaces between.
    spellings: &'static str,
    /// A letter that may stand for the site right before a number, as in `B1000`.
    pub initial: Option<&'static str>,
    /// The domain of the site's pages.
    pub domain: &'static str,
    /// A regex for a link to a problem. The first group is the problem's key.
    link: Option<&'static str>,
    /// The address of a problem, with `{}` in place of its key.
    address: Option<&'static str>,
    /// The numbers that the site's problems may have.
    numbers: &'static [RangeInclusive<u32>],
    /// The form of the solutions that the site takes.
    pub form: Form,
    pub titles: Titles,
    pub rules: Rules,
}

/// How a solution takes its input and gives its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A program that reads standard input and prints its answer.
    Program,
    /// A program that prints `#1`, `#2` and so on before its answers.
    NumberedAnswers,
    /// A function that is given arguments, and reads nothing.
    Function,
}

/// How well a title tells a site's problem from the site's others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Titles {
    /// Titles repeat, and have sequels such as `숨바꼭질 3`. The number is what counts.
    Repeated,
    /// A title is rarely another problem's, or part of another's.
    Distinct,
    /// The title, as a slug such as `two-sum`, is the problem's key. Titles have sequels, and a
    /// saved folder may carry an internal number that is not the problem's.
    Slugs,
}

/// A shorter name is one typo away from too many ordinary words.
const SHORTEST_MISSPELT_NAME: usize = 8;

impl Site {
    /// The site that a word in lower case stands for, such as `boj` or `백준`.
    pub fn named(word: &str) -> Option<&'static Self> {
        static BY_SPELLING: LazyLock<HashMap<&str, &Site>> = LazyLock::new(|| {
            let mut sites = HashMap::new();
            for site in SITES {
                sites.insert(site.id, site);
                sites.extend(site.spellings.split(' ').map(|spelling| (spelling, site)));
            }
            sites
        });
        BY_SPELLING.get(word).copied()
    }

    /// The site whose id is one typo away from a word in lower case, such as `progarmmers`.
    pub fn misspelt(word: &str) -> Option<&'static Self> {
        if word.len() < SHORTEST_MISSPELT_NAME {
            return None;
        }
        SITES.into_iter().find(|site| {
            word.starts_with(&site.id[..1])
                && site.id.len().abs_diff(word.len()) <= 1
                && strsim::osa_distance(site.id, word) == 1
        })
    }

    /// The site that a letter in lower case may stand for, right before a number.
    pub fn with_initial(letter: &str) -> Option<&'static Self> {
        SITES.into_iter().find(|site| site.initial == Some(letter))
    }

    /// The site whose domain comes first in a text.
    pub fn first_linked_in(text: &str) -> Option<&'static Self> {
        let linked = SITES
            .into_iter()
            .filter_map(|site| Some((text.find(site.domain)?, site)));
        linked.min_by_key(|(start, _)| *start).map(|(_, site)| site)
    }

    /// The site that a number most likely belongs to when nothing else is known. That is Baekjoon,
    /// unless only Programmers can have the number.
    pub fn of_bare_number(number: u32) -> &'static Self {
        if PROGRAMMERS.may_have(number) && !BAEKJOON.may_have(number) {
            &PROGRAMMERS
        } else {
            &BAEKJOON
        }
    }

    /// Whether one of the site's problems may have this number.
    pub fn may_have(&self, number: u32) -> bool {
        self.numbers.iter().any(|range| range.contains(&number))
    }

    /// The site's name in the reader's language.
    pub fn name(&self) -> Message {
        Parts::Translated {
            en: self.english_name.into(),
            ko: self.korean_name.into(),
        }
        .into()
    }
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Site {}
