//! The characters that a list allows: `알파벳 소문자와 공백`, `'(' 또는 ')'`, `숫자 0, 2, 5`.

use std::collections::BTreeSet;

use regex::regex;

pub fn read(mut list: &str) -> Option<BTreeSet<char>> {
    // A class, a character, or a class that introduces a character. Then the word that joins it to the next.
    let pattern = regex!(
        r#"(?x)^(?:
            (?:[대소]문자)?(?<from>[0-9a-zA-Z])(?:~|-|부터|에서|(?<and>과))(?<to>[0-9a-zA-Z])(?<until>(?:까지|사이)의?(?:숫자|자연수|정수|알파벳)?)?
          | (?:(?<class>(?:영어|영문|영)?(?:알파벳)?(?:대소문자|소문자|대문자)(?:알파벳)?|(?:영어|영문)?알파벳|영문자|(?:아라비아)?숫자|공백(?:문자)?|[대중소]괄호)(?:\(""\))?|문자)?
            (?:["'](?<quoted>[!-~])["']|(?<bare>[0-9A-Za-z.\#*]))?
          | [가-힣]+\(["'](?<named>[!-~])["']\)
        )(?:,?(?:와|과|또는|혹은|그리고|및)|,|$)"#
    );
    let mut chars = BTreeSet::new();
    while !list.is_empty() {
        let item = pattern.captures(list)?;
        let char_at = |name: &str| item.name(name)?.as_str().chars().next();
        match (
            char_at("from").zip(char_at("to")),
            char_at("quoted").or(char_at("bare")).or(char_at("named")),
        ) {
            (Some((from, to)), _) if char_at("and").is_some() && char_at("until").is_none() => {
                chars.extend([from, to])
            }
            (Some((from, to)), _) => chars.extend(from..=to),
            (_, Some(character)) => chars.extend([character]),
            _ => chars.extend(class(item.name("class")?.as_str())),
        }
        list = &list[item.get_match().end()..];
    }
    Some(chars).filter(|chars| !chars.is_empty())
}

fn class(name: &str) -> Vec<char> {
    match name {
        _ if name.ends_with("숫자") => ('0'..='9').collect(),
        "대괄호" => vec!['[', ']'],
        "중괄호" => vec!['{', '}'],
        "소괄호" => vec!['(', ')'],
        _ if name.starts_with("공백") => vec![' '],
        _ if name.contains("대문자") => ('A'..='Z').collect(),
        _ if name.contains("소문자") && !name.contains("대소") => ('a'..='z').collect(),
        _ => ('A'..='Z').chain('a'..='z').collect(),
    }
}
