//! Splits a name into words, and knows the common words, remarks and topics that paths have beside
//! a title.
//!
//! `BOJ1260_twoSum풀이` has the words `boj`, `1260`, `two`, `sum` and `풀이`. Titles and paths are
//! split alike, so spacing, brackets, case and Unicode's forms never keep them from matching.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::{UnicodeNormalization, is_nfkc};

use crate::site::Site;

/// No site's problems have longer numbers.
pub const MOST_NUMBER_DIGITS: usize = 6;

/// What any group's folders and files may be called.
const COMMON: &str = "week 주차 주 day 일차 차 회차 round level lv src main solution solutions \
    submissions code test java python py cpp js javascript problem problems algorithm algo study \
    kakao 카카오";

/// What people put beside a title to tell attempts apart, or to give the level and the method.
const REMARKS: &str = "sol solve solved re retry again review ver version final fix new old my \
    answer fail failed wrong slow fast refactor 풀이 번 문제 복습 다시 재풀이 실패 성공 오답 시간초과 \
    kotlin kt swift rust go golang typescript ts node pypy \
    bronze silver gold platinum 브론즈 실버 골드 플래티넘 easy medium hard \
    bfs dfs dp greedy bruteforce backtracking dijkstra \
    그리디 구현 완전탐색 브루트포스 백트래킹 이분탐색 다익스트라";

/// Topics that are also some problem's whole title.
const TOPICS: &str = "스택 큐 덱 힙 트리 그래프 문자열 정렬 수학 해시 재귀 조합 순열 집합 \
    stack queue tree graph sort";

/// One word of a name.
pub struct Piece {
    /// The word in lower case.
    pub text: String,
    /// Whether no separator lies between this word and the one before, as in `kim9876`.
    pub is_joined: bool,
}

/// Splits a name at anything but letters and digits, and wherever the kind of character changes.
pub fn pieces(name: &str) -> Vec<Piece> {
    // NFKC composes the Hangul of macOS, and turns BaekjoonHub's full-width signs into plain ones.
    let name: Cow<str> = if is_nfkc(name) {
        name.into()
    } else {
        name.nfkc().collect()
    };
    let mut pieces: Vec<Piece> = Vec::new();
    let mut previous: Option<char> = None;
    for character in with_operators_spelt(&name).chars() {
        if !character.is_alphanumeric() {
            previous = None;
            continue;
        }
        let goes_on = previous.is_some_and(|previous| are_one_word(previous, character));
        match pieces.last_mut() {
            Some(piece) if goes_on => piece.text.extend(character.to_lowercase()),
            _ => pieces.push(Piece {
                text: character.to_lowercase().collect(),
                is_joined: previous.is_some(),
            }),
        }
        previous = Some(character);
    }
    pieces
}

/// A word ends between digits and letters, between Latin and Hangul, and at a hump of `camelCase`.
fn are_one_word(left: char, right: char) -> bool {
    left.is_numeric() == right.is_numeric()
        && left.is_ascii() == right.is_ascii()
        && !(left.is_lowercase() && right.is_uppercase())
}

/// The text of each of a name's [`pieces`].
pub fn words(name: &str) -> Vec<String> {
    pieces(name).into_iter().map(|piece| piece.text).collect()
}

/// A name's words run together, which is how names are compared: `Two Sum` becomes `twosum`.
pub fn folded(name: &str) -> String {
    words(name).concat()
}

/// Turns `A+B` into `A plus B`, since only the operator tells that title from `A-B` and `A×B`.
/// A minus stays as it is, since it cannot be told from a hyphen between words.
fn with_operators_spelt(text: &str) -> Cow<'_, str> {
    let mut spelt = String::new();
    let mut copied_to = 0;
    for (start, operator) in text.match_indices(['+', '×', '*', '/']) {
        let end = start + operator.len();
        if !are_operands(&text[..start], &text[end..]) {
            continue;
        }
        spelt += &text[copied_to..start];
        spelt += match operator {
            "+" => " plus ",
            "/" => " over ",
            _ => " times ",
        };
        copied_to = end;
    }
    if spelt.is_empty() {
        return text.into();
    }
    (spelt + &text[copied_to..]).into()
}

/// Whether `before` ends with a lone Latin letter and `after` starts with a Latin letter, each at
/// most one space away. That is so around the sign of `A + B`, and not in `C++` or `bfs+dfs`.
fn are_operands(before: &str, after: &str) -> bool {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let before = before.strip_suffix(' ').unwrap_or(before);
    let after = after.strip_prefix(' ').unwrap_or(after);
    let before_letter = before.strip_suffix(is_letter);
    before_letter.is_some_and(|rest| !rest.ends_with(is_letter)) && after.starts_with(is_letter)
}

/// Whether a word in lower case says little by itself: a Latin letter, a number, a site, or a word
/// such as `week` or `main`.
pub fn is_common_word(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| COMMON.split_whitespace().collect());
    word.len() == 1
        || word.chars().all(char::is_numeric)
        || Site::named(word).is_some()
        || WORDS.contains(word)
}

/// Whether a word may stand beside a title without making it another title, as in `토마토_bfs`.
/// Every common word may.
pub fn is_remark(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| REMARKS.split_whitespace().collect());
    is_common_word(word) || WORDS.contains(word)
}

/// Whether a word is as likely to be a topic as a title, as `스택` is.
pub fn is_topic(word: &str) -> bool {
    TOPICS.split_whitespace().any(|topic| topic == word)
}

/// Whether a word has nothing but ASCII digits, which an empty one does too.
pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word has four to six digits, as the numbers of Baekjoon and Programmers do.
pub fn is_long_number(word: &str) -> bool {
    (4..=MOST_NUMBER_DIGITS).contains(&word.len()) && is_number(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_operator_between_letters_is_spelt() {
        for (name, expected) in [
            ("A+B+C", "aplusbplusc"),
            ("A+B-C", "aplusbc"),
            ("A × B / C * D", "atimesboverctimesd"),
            ("C++", "c"),
            ("bfs+dfs", "bfsdfs"),
        ] {
            assert_eq!(folded(name), expected, "{name}");
        }
    }
}
