//! The problem that a path seems to name, when it is none that the workspace has.

use super::numbers::{is_in_title, is_long_number, parts_of, unpadded};
use super::words::{nearest_site, site_of, words};

const COMMON: &str = "week 주차 주 day 일차 차 회차 round level lv src main solution solutions submissions code test \
    java python py cpp js javascript problem problems algorithm algo study kakao 카카오";

/// Whether a word says nothing of who wrote a file or what it solves.
pub fn is_common_word(word: &str) -> bool {
    let is_letter = word.len() == 1;
    is_letter
        || word.chars().all(char::is_numeric)
        || site_of(word).is_some()
        || COMMON.split_whitespace().any(|common| common == word)
}

/// `site:number`, a bare number, or else the telling words of the file's or its folder's name.
pub fn guess_problem(path: &str, member: Option<&str>) -> Option<String> {
    let (stem, member) = (path.rsplit_once('.').map_or(path, |(stem, _)| stem), member.unwrap_or_default());
    let (mut parts, member) = (parts_of(stem, member), words(member));
    parts.iter_mut().for_each(|part| part.retain(|word| word != "_" && !member.contains(word)));
    let last_two = || parts.iter().enumerate().rev().take(2);
    let numbered = last_two().find_map(|(depth, part)| {
        let position =
            part.iter().position(|word| is_long_number(word) && !parts.iter().any(|part| is_in_title(part, word)))?;
        let number = unpadded(&part[position]);
        let initial = position.checked_sub(1).filter(|&before| part[before] == "p").map(|_| "programmers");
        let site = nearest_site(&parts[..=depth], position).or(initial);
        Some(site.map_or(number.into(), |site| format!("{site}:{number}")))
    });
    numbered.or_else(|| {
        let telling =
            |part: &[String]| part.iter().skip_while(|word| is_common_word(word)).cloned().collect::<String>();
        last_two().map(|(_, part)| telling(part)).find(|title| !title.is_empty())
    })
}
