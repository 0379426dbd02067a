//! Splits a path into words, and gives each word a role and a site, knowing no problem.
//!
//! For the member `kim`, `백준/1주차/1260_미로_kim.py` has three parts. `백준`, `1` and `주차` are
//! remarks, `1260` is digits, `미로` may be a title and `kim` is the member. Every word has the
//! site Baekjoon. Ranges of years name no problem, and nor do a folder's dates and ranges of
//! numbers, so they are dropped first. A bare `2023` or `1012` stays.

use regex::{Captures, regex};

use super::words::{Piece, is_number, is_remark, pieces, words};
use crate::site::Site;

/// The words that follow a number which counts meetings, as in `1주차`.
const COUNTERS: [&str; 6] = ["주차", "주", "일차", "차", "회차", "week"];

/// A folder's name, or the file's name without its extension.
pub struct PathPart {
    pub words: Vec<PathWord>,
    /// Whether this is a folder for a year or a month, such as `2023년` or `2023_10` but not a bare
    /// `2023`. The date is not in `words`.
    pub is_dated: bool,
}

/// One word of a [`PathPart`].
pub struct PathWord {
    /// The word in lower case.
    pub text: String,
    pub role: WordRole,
    /// Whether no separator lies between this word and the one before, as in `kim9876`.
    pub is_joined: bool,
    /// The site that this very word names, as `boj` does.
    pub names_site: Option<&'static Site>,
    /// The site that this word falls under, as `1260` falls under Baekjoon in `boj/1260`.
    pub site: Option<&'static Site>,
}

/// What a word is, going by the path alone.
#[derive(Clone, Copy, PartialEq)]
pub enum WordRole {
    /// Part of the member's name, even if it is digits.
    Member,
    /// A word that names no problem, such as `week`, `BOJ`, `풀이` or the `1` of `1주차`.
    Remark,
    /// Digits, which may be a problem's number, a date or a count.
    Digits,
    /// Any other word, which may be part of a title.
    Title,
}

/// The parts of a path, the file's name last. `member` is the member's name as the path spells it,
/// or is empty.
pub fn split(path: &str, member: &str) -> Vec<PathPart> {
    // A dated folder is like `2023년`, `2023 하반기`, `2023_10` or `2023-10-12`.
    let date = regex!(
        r"(?-u:\b)20[1-3][0-9](\s*(년도?|[상하]반기)($|[\s_-])|[-_. ][01]?[0-9]([-_.][0-3]?[0-9])?월?$)"
    );
    let member = words(member);
    let path = without_extension(path);
    let folders = path.matches('/').count();
    let mut outer_site = None;
    let mut parts = Vec::new();
    for (depth, name) in path.split('/').enumerate() {
        let mut name = without_year_ranges(name);
        let mut is_dated = false;
        if depth < folders {
            is_dated = date.is_match(&name);
            name = without_number_ranges(&date.replace_all(&name, " "));
        }
        let mut words = with_roles(pieces(&name), &member);
        outer_site = spread_sites(&mut words, outer_site);
        parts.push(PathPart { words, is_dated });
    }
    parts
}

/// A path without an extension such as `.py` or `.c++`. The name `1000. A+B` has no extension.
pub fn without_extension(path: &str) -> &str {
    if let Some((stem, extension)) = path.rsplit_once('.')
        && extension.starts_with(|first: char| first.is_ascii_alphabetic())
        && extension
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'+')
    {
        return stem;
    }
    path
}

/// The words run together, which is the form in which names are compared.
pub fn joined(words: &[PathWord]) -> String {
    words.iter().map(|word| &*word.text).collect()
}

/// Blanks out `2017-2018` and `2017~18`. In `2023_10` the second number is smaller, and no year.
fn without_year_ranges(name: &str) -> String {
    let range = regex!(r"(?-u:\b)20([0-3][0-9])\s*년?\s*[-~–_]\s*(?:20)?([0-3][0-9])(?-u:\b)");
    let blank = |found: &Captures| {
        let is_range = found[1] < found[2];
        if is_range { " " } else { &found[0] }.to_owned()
    };
    range.replace_all(name, blank).into_owned()
}

/// Blanks out `1000-5000번`, `1001~1999` and `1000번대`, since such a folder holds many problems.
/// Two numbers that are not round, as in `12100_2048`, are no range.
fn without_number_ranges(folder: &str) -> String {
    let range = regex!(r"([0-9]{3,6})\s*번?\s*[-~–_]\s*([0-9]{3,6})|[0-9]+00\s*(?:번\s*대|대|~)");
    let blank = |found: &Captures| {
        let bound = |group| found.get(group)?.as_str().parse::<u32>().ok();
        let is_range = match (bound(1), bound(2)) {
            (Some(low), Some(high)) => {
                low < high && matches!((low % 10, high % 10), (0 | 1, 0 | 9))
            }
            _ => true,
        };
        if is_range { " " } else { &found[0] }.to_owned()
    };
    range.replace_all(folder, blank).into_owned()
}

/// Gives each word of one name its role, and no site yet. `member` has the words of the member's
/// name.
fn with_roles(pieces: Vec<Piece>, member: &[String]) -> Vec<PathWord> {
    let mut words: Vec<PathWord> = Vec::new();
    for Piece { text, is_joined } in pieces {
        let names_site = Site::named(&text).or_else(|| Site::misspelt(&text));
        let role = if is_number(&text) {
            WordRole::Digits
        } else if member.contains(&text) {
            WordRole::Member
        } else if names_site.is_some() || is_remark(&text) {
            WordRole::Remark
        } else {
            WordRole::Title
        };
        let mut word = PathWord {
            text,
            role,
            is_joined,
            names_site,
            site: None,
        };
        if let Some(previous) = words.last_mut() {
            read_as_a_pair(previous, &mut word);
        }
        words.push(word);
        mark_handle(&mut words, member);
    }
    words
}

/// Two words may mean one thing: `1주차` is one remark, and `BaekJoon` is one site.
fn read_as_a_pair(first: &mut PathWord, second: &mut PathWord) {
    if first.role == WordRole::Digits && COUNTERS.contains(&&*second.text) {
        first.role = WordRole::Remark;
    } else if let Some(site) = Site::named(&format!("{}{}", first.text, second.text)) {
        first.role = WordRole::Remark;
        second.role = WordRole::Remark;
        second.names_site = Some(site);
    }
}

/// If the words so far end with the member's whole handle, such as `kim1260`, then its digits are
/// the member's too, and no problem's number.
fn mark_handle(words: &mut [PathWord], member: &[String]) {
    let start = words.len().saturating_sub(member.len());
    let last_words = &mut words[start..];
    if member.len() > 1 && last_words.iter().map(|word| &word.text).eq(member) {
        for word in last_words {
            word.role = WordRole::Member;
        }
    }
}

/// Gives each word the last site that was named before it, and returns the site for the parts
/// below. `outer` is the site of the folders above.
fn spread_sites(words: &mut [PathWord], outer: Option<&'static Site>) -> Option<&'static Site> {
    // A site at the end labels the whole name, as in `1000_boj`. A site in the middle may be a word
    // of the title, so it reaches back only if no folder names a site.
    let label = words.last().and_then(|word| word.names_site);
    let first_named = words.iter().find_map(|word| word.names_site);
    let mut site = label.or(outer).or(first_named);
    for word in words {
        word.site = site;
        site = word.names_site.or(site);
    }
    site
}
