//! The characters that a list allows: `알파벳 소문자와 공백`, `'(' 또는 ')'`, `숫자 0, 2, 5`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::import::programmers::pattern;

/// A class, a character, or a class that introduces a character. Then the word that joins it to the next.
static ITEM: LazyLock<Regex> = LazyLock::new(|| {
    let class = r#"(?:영어|영문|영)?(?:알파벳)?(?:대소문자|소문자|대문자)(?:알파벳)?|(?:영어|영문)?알파벳|영문자|숫자|공백(?:문자)?"#;
    let character = r#"["'‘“]([!-~])["'’”]|([0-9])"#;
    pattern(&format!(r#"^(?:({class})(?:\(""\))?|문자)?(?:{character})?(?:,?(?:와|과|또는|혹은|그리고|및)|,|$)"#))
});

pub fn read(mut list: &str) -> Option<BTreeSet<char>> {
    let mut chars = BTreeSet::new();
    while !list.is_empty() {
        let item = ITEM.captures(list)?;
        match item.get(2).or(item.get(3)) {
            Some(character) => chars.extend(character.as_str().chars()),
            None => chars.extend(class(item.get(1)?.as_str())),
        }
        list = &list[item.get_match().end()..];
    }
    Some(chars).filter(|chars| !chars.is_empty())
}

fn class(name: &str) -> Vec<char> {
    match name {
        "숫자" => ('0'..='9').collect(),
        _ if name.starts_with("공백") => vec![' '],
        _ if name.contains("대문자") => ('A'..='Z').collect(),
        _ if name.contains("소문자") && !name.contains("대소") => ('a'..='z').collect(),
        _ => ('A'..='Z').chain('a'..='z').collect(),
    }
}
