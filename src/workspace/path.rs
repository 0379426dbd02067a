//! Splits a path into words, and says of each what it is: the member's name, a remark, digits or part of a title.

use regex::{Captures, regex};

use super::words::{Piece, is_number, is_remark, pieces, words};
use crate::site::Site;

/// What follows a number that counts meetings, as in `1주차`.
const COUNTERS: [&str; 6] = ["주차", "주", "일차", "차", "회차", "week"];

/// A folder's name, or the file's without its extension.
pub struct Part {
    pub words: Vec<Word>,
    /// Whether it is a folder for a year or a month, such as `2023_10`. That date is not among its words.
    pub is_dated: bool,
}

/// One word of a [`Part`].
pub struct Word {
    /// In lower case.
    pub text: String,
    pub role: Role,
    /// Whether nothing parts it from the word before.
    pub is_joined: bool,
    /// The site that this word names.
    pub names_site: Option<&'static Site>,
    /// The site that the path names nearest to this word.
    pub site: Option<&'static Site>,
}

/// What a word is, going by the path alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Part of the member's name, even if it is digits.
    Member,
    /// A word such as `week`, `BOJ`, `풀이`, or the `1` of `1주차`.
    Remark,
    /// Digits, which may be a problem's number, a date or a count.
    Digits,
    /// Anything else, which may be part of a title.
    Telling,
}

/// The parts of a path, the file's name last. There is always one.
pub fn split(path: &str, member: &str) -> Vec<Part> {
    let member = words(member);
    let path = regex!(r"\.[a-zA-Z][a-zA-Z0-9+]*$").replace(path, "");
    let folders = path.matches('/').count();
    let mut outer_site = None;
    let mut parts = Vec::new();
    for (depth, name) in path.split('/').enumerate() {
        let mut name = without_years(name);
        let is_dated = depth < folders && month().is_match(&name);
        if depth < folders {
            name = without_ranges(&month().replace_all(&name, " "));
        }
        let mut words = with_roles(pieces(&name), &member);
        outer_site = spread_sites(&mut words, outer_site);
        parts.push(Part { words, is_dated });
    }
    parts
}

/// A range of years, such as `2017-2018` or `2017~18`, names no problem.
fn without_years(name: &str) -> String {
    let range = regex!(r"(?-u:\b)20([0-3][0-9])\s*년?\s*[-~–_]\s*(?:20)?([0-3][0-9])(?-u:\b)");
    let blank = |found: &Captures| {
        if found[1] < found[2] {
            " ".into()
        } else {
            found[0].to_owned()
        }
    };
    range.replace_all(name, blank).into_owned()
}

/// A year with its month or its half, or with the word for "year".
fn month() -> &'static regex::Regex {
    regex!(
        r"(?-u:\b)20[1-3][0-9](\s*(년도?|[상하]반기)($|[\s_-])|[-_. ][01]?[0-9]([-_.][0-3]?[0-9])?월?$)"
    )
}

/// Folders such as `1000-5000번` and `1000번대` hold many problems, and name none.
fn without_ranges(folder: &str) -> String {
    let range = regex!(r"([0-9]{3,6})\s*번?\s*[-~–_]\s*([0-9]{3,6})|[0-9]+00\s*(?:번\s*대|대|~)");
    let blank = |found: &Captures| {
        let bound = |group| {
            found
                .get(group)
                .and_then(|number| number.as_str().parse::<u32>().ok())
        };
        let is_round =
            |(low, high): (u32, u32)| low < high && low % 10 <= 1 && (high + 1) % 10 <= 1;
        if bound(1).zip(bound(2)).is_none_or(is_round) {
            " ".into()
        } else {
            found[0].to_owned()
        }
    };
    range.replace_all(folder, blank).into_owned()
}

fn with_roles(pieces: Vec<Piece>, member: &[String]) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for Piece { text, is_joined } in pieces {
        let names_site = Site::named(&text).or_else(|| Site::misspelt(&text));
        let role = if is_number(&text) {
            Role::Digits
        } else if member.contains(&text) {
            Role::Member
        } else if names_site.is_some() || is_remark(&text) {
            Role::Remark
        } else {
            Role::Telling
        };
        let mut word = Word {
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

/// `BaekJoon` is one site, and `1주차` is one remark.
fn read_as_a_pair(first: &mut Word, second: &mut Word) {
    if first.role == Role::Digits && COUNTERS.contains(&&*second.text) {
        first.role = Role::Remark;
    } else if let Some(site) = Site::named(&format!("{}{}", first.text, second.text)) {
        first.role = Role::Remark;
        second.role = Role::Remark;
        second.names_site = Some(site);
    }
}

/// Where the words so far end with a handle such as `kim1127`, its digits are the member's too.
fn mark_handle(words: &mut [Word], member: &[String]) {
    let Some(start) = words.len().checked_sub(member.len()) else {
        return;
    };
    let last_words = &mut words[start..];
    if member.len() > 1 && last_words.iter().map(|word| &word.text).eq(member) {
        last_words
            .iter_mut()
            .for_each(|word| word.role = Role::Member);
    }
}

/// Gives each word the last site named before it, and returns the site for the parts below.
fn spread_sites(words: &mut [Word], outer: Option<&'static Site>) -> Option<&'static Site> {
    // A site that ends a name is a label, as in `1000_boj`. One in the middle may be a word of the title.
    let label = words.last().and_then(|word| word.names_site);
    let mut site = label
        .or(outer)
        .or_else(|| words.iter().find_map(|word| word.names_site));
    for word in words {
        word.site = site;
        site = word.names_site.or(site);
    }
    site
}
