//! The sites whose problems people solve. Everything that differs from site to site is in [`table`], and no other
//! module spells a site's name, address or limits.

mod problem;
mod rules;
mod table;

use crate::messages::{Message, Parts};

pub use problem::{SiteProblem, links_in};
pub use rules::{Extra, OutputRule, Rules};
pub use table::{BAEKJOON, BAEKJOON_MACRO, LEETCODE, PROGRAMMERS, SITES, SWEA};

/// One site, such as Baekjoon.
#[derive(Debug)]
pub struct Site {
    /// The start of its problems' ids and aliases: `baekjoon-1000`, `baekjoon:1000`.
    pub id: &'static str,
    english_name: &'static str,
    korean_name: &'static str,
    /// The other words by which a path may name it, in lower case and with spaces between.
    spellings: &'static str,
    /// A letter that may stand for it right before a number, as in `B1000`.
    pub initial: Option<&'static str>,
    /// The domain of its pages.
    pub domain: &'static str,
    /// A pattern for a link to one of its problems. The first group is the problem's key.
    link: Option<&'static str>,
    /// The address of a problem, with `{}` in place of its key.
    address: Option<&'static str>,
    pub rules: Rules,
}

impl Site {
    /// The site that a word in lower case stands for, such as `boj` or `백준`.
    pub fn named(word: &str) -> Option<&'static Self> {
        SITES.into_iter().find(|site| site.id == word || site.spellings.split(' ').any(|spelling| spelling == word))
    }

    /// Its name in the reader's language.
    pub fn name(&self) -> Message {
        Parts::Translated { en: self.english_name.into(), ko: self.korean_name.into() }.into()
    }
}

impl PartialEq for Site {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Site {}
