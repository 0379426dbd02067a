//! Tells what could be a member's name from the words by which people sort their files.
//!
//! `kim1127` could be a name. `week3`, `BOJ`, `Gold`, `binary_search` and `스택큐` are labels, and
//! `10203` is a bare number, which a student may go by.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use super::words::{is_common_word, is_long_number, is_number, is_remark, is_topic, words};
use crate::site::Site;

/// The words that label a folder or a file, beside the common words, remarks and topics of
/// `words.rs`.
const LABELS: &str = "diamond ruby unrated basic advanced 다이아 레벨 단계 기초 기본 심화 초급 중급 고급 \
    csharp cplusplus dart scala php sql mysql oracle nodejs 자바 파이썬 코틀린 스위프트 자바스크립트 씨 언어 \
    math implementation implement simulation sorting search searching binary hash hashing heap \
    array list linked deque priority map set table recursion recursive dynamic programming brute \
    force back tracking two pointer sliding window prefix sum union find disjoint shortest path \
    floyd warshall bellman ford mst topological topology segment trie bit bitmask masking geometry \
    number theory combination permutation divide conquer data structure datastructure string and \
    binarysearch twopointer unionfind prefixsum linkedlist dynamicprogramming exhaustive \
    bruteforcing knapsack lis lcs \
    시뮬레이션 탐색 완전 완탐 이분 이진 깊이 너비 우선 순위 동적 계획법 다이나믹 프로그래밍 탐욕 탐욕법 자료 구조 \
    배열 리스트 연결 투 포인터 슬라이딩 윈도우 누적 합 최단 경로 거리 분할 정복 위상 비트 마스킹 마스크 기하 \
    정수론 이론 유니온 파인드 플로이드 워셜 최소 신장 세그먼트 해쉬 맵 알고리즘 와 과 \
    년 월 일 기 조 팀 반 team group season 시즌 part chapter step session live mock exam contest daily weekly practice \
    homework 과제 숙제 연습 모의 고사 대회 기출 코딩 테스트 코테 스터디 공통 개인 필수 선택 추가 삼성 samsung \
    common shared etc misc other extra temp tmp template sample example util tool script lib doc \
    note input output generator build out bin com org app source copy backup \
    기타 예제 예시 템플릿 샘플 정답 해설 참고 수정 최종 이름 복사본 \
    alumni archive former members good bye goodbye 졸업 탈퇴 멤버";

const COMMON_SURNAMES: &str =
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진";

/// A compound of labels is looked for only in a word of at most this many syllables, to bound the
/// search.
const LONGEST_COMPOUND: usize = 16;

/// A name in a path is made of at most this many runs of letters and digits, as `park-yeong-ki` is
/// of three.
pub const MOST_SEGMENTS: usize = 4;

/// Whether a name could be a member's: it is two capitals other than `DP` or a site's, or it has a
/// word that is no label, with no number of four to six digits before that word. `kim1127` could
/// be, unlike `week3`, `BOJ`, `p17679`, `Gold`, `src` and `1000. A+B`.
pub fn may_be_a_name(name: &str) -> bool {
    if is_initials(name) {
        return !names_a_problem(name);
    }
    for word in words(name) {
        if is_long_number(&word) {
            return false;
        }
        if !is_label(&word) {
            return true;
        }
    }
    false
}

/// Whether a name says nothing either way: it is a number, a letter with any digits, or initials
/// that are dotted or also a site's. `10203`, `K`, `a1`, `j.k` and `SW` are such names.
pub fn is_bare(name: &str) -> bool {
    if is_initials(name) {
        return names_a_problem(name);
    }
    let digits = name.strip_prefix(|first: char| first.is_ascii_alphabetic());
    let is_dotted = name.split('.').all(|letter| letter.len() == 1);
    !name.is_empty() && (is_dotted || is_number(digits.unwrap_or(name)))
}

/// Many groups go by two capitals, which may spell a label, as `JS` and `MY` do. `DP` is nobody's.
fn is_initials(name: &str) -> bool {
    name.len() == 2 && name != "DP" && name.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Whether a name is a common surname and two more syllables of Hangul: `김민수`, and not `토마토`.
pub fn is_full_korean_name(name: &str) -> bool {
    let is_hangul = name.chars().all(|letter| ('가'..='힣').contains(&letter));
    is_hangul
        && name.chars().count() == 3
        && name.starts_with(|first| COMMON_SURNAMES.contains(first))
}

/// Whether a name is the extension of the file at `path`, as in `JS/1000.js`.
pub fn is_extension_of(name: &str, path: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(name))
}

/// Whether a name says only which problem or site a file is for, as `P17679` and `BOJ` do.
pub fn names_a_problem(name: &str) -> bool {
    let words = words(name);
    let is_number_or_site = |word: &String| is_long_number(word) || Site::named(word).is_some();
    words.iter().all(|word| is_common_word(word)) && words.iter().any(is_number_or_site)
}

/// Where the runs of letters and digits lie in a text. `a_b1/c` has `a`, `b1` and `c`.
pub fn segments(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, character) in text.char_indices() {
        if !character.is_alphanumeric() {
            continue;
        }
        let end = start + character.len_utf8();
        match found.last_mut() {
            Some(last) if last.end == start => last.end = end,
            _ => found.push(start..end),
        }
    }
    found
}

fn is_label(word: &str) -> bool {
    is_known_label(word)
        || word
            .strip_suffix('s')
            .is_some_and(|one| one.len() > 2 && is_known_label(one))
        || Site::misspelt(word).is_some()
        || (!word.is_ascii() && is_compound_of_labels(word))
}

fn is_known_label(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| LABELS.split_whitespace().collect());
    WORDS.contains(word) || is_remark(word) || is_topic(word)
}

/// Hangul is often written without spaces, as in `깊이우선탐색`. A compound starts with a label of
/// several syllables, since `주` and `차` are also surnames.
fn is_compound_of_labels(word: &str) -> bool {
    let mut cuts: Vec<usize> = word.char_indices().map(|(start, _)| start).collect();
    if cuts.len() > LONGEST_COMPOUND {
        return false;
    }
    cuts.push(word.len());
    // These are the cuts up to which the word is all labels.
    let mut reached = vec![0];
    for &end in cuts.iter().skip(2) {
        let ends_a_label = |&start: &usize| is_known_label(&word[start..end]);
        if reached.iter().any(ends_a_label) {
            reached.push(end);
        }
    }
    reached.last() == Some(&word.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_topic_a_language_a_level_a_site_or_a_number_is_no_name() {
        let labels = "스택 스택큐 깊이우선탐색 Sorting binary_search TwoPointers Kotlin C++ 파이썬 Lv2 골드 \
            progarmmers 백준 1254 30주차 문제1 templates";
        for label in labels.split_whitespace() {
            assert!(!may_be_a_name(label), "{label}");
        }
        for name in "alice kim1127 김구현 차수정 주일 red_fox java_bob AL JS 3cats".split(' ')
        {
            assert!(may_be_a_name(name), "{name}");
        }
    }
}
