//! The words of a path, and the sites that they name.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, regex};
use unicode_normalization::{UnicodeNormalization, is_nfkc};

/// The words by which paths name each site. Sites share numbers.
const SITES: [(&str, &str); 9] = [
    ("programmers", "programmers programmer 프로그래머스 프그 pgs pgm pg prg prgms pro prog"),
    ("baekjoon", "baekjoon 백준 boj bj backjoon baekjun beakjoon bakjoon acmicpc"),
    ("swea", "swea swexpert sw"),
    ("leetcode", "leetcode leet 리트코드 lc ltc"),
    ("softeer", "softeer 소프티어"),
    ("jungol", "jungol 정올 jol"),
    ("codetree", "codetree 코드트리"),
    ("codeup", "codeup 코드업"),
    ("codeforces", "codeforces cf"),
];

/// As in `B1000`. `P` and `S` are as often for "problem" and "solution".
const INITIALS: [(&str, &str); 2] = [("b", "baekjoon"), ("c", "codetree")];

/// Splits at anything but letters and digits, and wherever the kind of character changes.
pub fn words(text: &str) -> Vec<String> {
    let kind = |c: char| (c.is_numeric(), c.is_ascii());
    let mut words: Vec<String> = Vec::new();
    let mut previous: Option<char> = None;
    let text: Cow<str> = if is_nfkc(text) { text.into() } else { text.nfkc().collect() };
    for c in with_signs_spelt(&text).chars() {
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

/// Only the sign tells `A+B` from `A-B`.
fn with_signs_spelt(text: &str) -> Cow<'_, str> {
    regex!(r"(?i)((?:^|[^a-z])[a-z]) ?([+×*/]) ?([a-z])").replace_all(text, |found: &Captures| {
        let (_, [left, sign, right]) = found.extract();
        let sign = match sign {
            "+" => "plus",
            "/" => "over",
            _ => "times",
        };
        format!("{left} {sign} {right}")
    })
}

pub fn site_of(word: &str) -> Option<&'static str> {
    static BY_SPELLING: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        SITES.iter().flat_map(|&(site, spellings)| spellings.split(' ').map(move |spelling| (spelling, site))).collect()
    });
    BY_SPELLING.get(word).copied()
}

pub fn site_name(spelling: &str) -> String {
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
    let initial =
        before.last().and_then(|word| INITIALS.iter().find(|(initial, _)| initial == word)).map(|(_, site)| *site);
    in_words(before)
        .or(in_words(after))
        .or_else(|| folders.iter().rev().find_map(|folder| in_words(folder)))
        .or(initial)
}

/// The site whose way of answering the code follows: a function that reads nothing, or `#1` before each answer.
pub fn site_in_code(text: &str) -> Option<&'static str> {
    let reads = regex!(r"\b(input|stdin|cin|scanf|getchar|readline|readFileSync|open)\b|System\s*\.\s*in\b");
    if regex!(r"\bsolution\s*\(").is_match(text) && !reads.is_match(text) {
        return Some("programmers");
    }
    let prints_number = regex!(
        r#"(?i)(print\w*|append|write|cout\s*<<)\s*\(?\s*f?["']#(\{|%d|["']\s*(\+|<<|\)\s*\.append\s*\()\s*\(?\s*(str\()?(t\b|tc|test))"#
    );
    prints_number.is_match(text).then_some("swea")
}
