//! Which numbers in a path are problems' numbers.

use regex::{Captures, regex};

use super::guess::is_common_word;
use super::words::{site_of, words};

/// Of the length that the sites' numbers have.
pub fn is_long_number(word: &str) -> bool {
    (4..=6).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A year, or a month and a day with or without one.
pub fn may_be_a_date(number: &str) -> bool {
    regex!(r"^(20[1-3]\d|((20)?[1-3]\d)?(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01]))$").is_match(number)
}

/// Without the zeros that keep a folder in order, as in `BJ01000`.
pub fn unpadded(word: &str) -> &str {
    if word.starts_with('0') && is_long_number(word) && !may_be_a_date(word) {
        word.trim_start_matches('0')
    } else {
        word
    }
}

/// The words of each part of a path. A number in the member's handle, as in `kim1127`, is left as `_`.
pub fn parts_of(path: &str, member: &str) -> Vec<Vec<String>> {
    let member = words(member);
    let masked = |mut part: Vec<String>| {
        for start in 0..part.len() {
            if member.len() > 1 && part[start..].starts_with(&member) {
                part[start..][..member.len()].iter_mut().filter(|it| is_number(it)).for_each(|it| *it = "_".into());
            }
        }
        part
    };
    without_ranges(path).split('/').map(words).map(masked).collect()
}

/// Folders such as `1000-5000번` and `1000번대` hold many problems, and name none.
fn without_ranges(path: &str) -> String {
    let (folders, file) = path.split_at(path.rfind('/').unwrap_or(0));
    let range = regex!(r"([0-9]{3,6})\s*번?\s*[-~–_]\s*([0-9]{3,6})|[0-9]+00\s*(?:번\s*대|대|~)");
    let blank = |found: &Captures| {
        let [low, high] = [1, 2].map(|group| found.get(group).and_then(|number| number.as_str().parse::<u32>().ok()));
        let is_range = low.zip(high).is_none_or(|(low, high)| low < high && low % 10 <= 1 && (high + 1) % 10 <= 1);
        if is_range { " ".into() } else { found[0].to_owned() }
    };
    range.replace_all(folders, blank).into_owned() + file
}

/// Whether `number` comes after another, and so is part of a title, as in `12100. 2048 (Easy)`.
pub fn is_in_title(part: &[String], number: &str) -> bool {
    let is_problems = |index: usize| {
        is_long_number(&part[index])
            && part[index].len() < 6
            && !may_be_a_date(&part[index])
            && !ends_a_handle(part, index)
    };
    is_long_number(number)
        && part.iter().position(|word| word == number).is_some_and(|position| (0..position).any(is_problems))
}

/// As in `kim9876`.
pub fn ends_a_handle(part: &[String], index: usize) -> bool {
    index > 0 && !is_common_word(&part[index - 1])
}

/// Whether `part` of a path has a problem's number other than `outer`, the number in a `folder` above it.
/// Under a round number, which may stand for all that begin so, even one that looks like a date counts.
pub fn is_anothers_number(part: &[String], folder: &[String], outer: &str) -> bool {
    let is_round = outer.ends_with("00");
    let counts = |index: usize| is_round || !(ends_a_handle(part, index) || may_be_a_date(&part[index]));
    is_long_number(outer)
        && (0..part.len()).any(|index| {
            is_long_number(&part[index])
                && !folder.contains(&part[index])
                && unpadded(&part[index]) != unpadded(outer)
                && counts(index)
        })
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the word at `index` is surely some problem's number, and not a date or part of a handle.
pub fn is_problems_number(part: &[String], index: usize) -> bool {
    is_long_number(&part[index]) && !may_be_a_date(&part[index]) && !ends_a_handle(part, index)
}

/// As in `1주차`.
pub fn is_ordinal(part: &[String], index: usize) -> bool {
    is_number(&part[index])
        && part.get(index + 1).is_some_and(|next| ["주차", "주", "일차", "차", "회차", "week"].contains(&&**next))
}

/// A number as short as that of `week1` names a problem only right after its site, or alone in the site's folder.
pub fn may_count_something_else(part: &[String], index: usize, has_site: bool) -> bool {
    let follows_site = (0..index).any(|start| site_of(&part[start..index].concat()).is_some());
    let is_alone = part.iter().filter(|word| *word != "번").count() == 1;
    part[index].len() < 3 && !(follows_site || (has_site && is_alone))
}

/// The numbers of the problems that a file links to, in order.
pub fn linked_numbers(text: &str) -> impl Iterator<Item = &str> {
    let links = regex!(r"(?:acmicpc\.net/problem|boj\.kr|programmers\.co\.kr/learn/courses/30/lessons)/([0-9]+)\b");
    links.captures_iter(text).map(|found| found.extract::<1>().1[0])
}
