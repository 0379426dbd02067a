//! Finds names in paths that seem to be one member's, such as `민수` and `김민수`. Unless they
//! differ only in case, likeness alone never merges them, since two people may have names that
//! close.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A name that is one letter off another is a typo only if the other has this many times its files.
/// Otherwise the two may well be two people, as `김민수` and `김민지` are.
pub const FILES_PER_TYPO: usize = 10;

/// A name within another must have at least this many bytes: two syllables of Hangul, or four
/// letters.
const SHORTEST_NICKNAME_BYTES: usize = 4;

/// Groups the names that seem to be one member's, each group under its name with the most files. A
/// name that is like no other is left out. `members` has the number of files under each name.
pub fn misspellings(members: &BTreeMap<String, usize>) -> BTreeMap<&str, Vec<&str>> {
    let mut names: Vec<&str> = members.keys().map(String::as_str).collect();
    names.sort_by_key(|&name| Reverse(members[name]));
    let mut variants: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut main_names: Vec<&str> = Vec::new();
    for name in names {
        let is_same_member = |main: &str| {
            let is_far_rarer = members[main] >= FILES_PER_TYPO * members[name];
            seem_alike(name, main, is_far_rarer)
        };
        match main_names.iter().find(|main| is_same_member(main)) {
            Some(main) => variants.entry(main).or_default().push(name),
            None => main_names.push(name),
        }
    }
    variants
}

/// Whether two names differ only in case, or one is within the other and is not too short. If
/// `name` has far fewer files than `main`, as `is_far_rarer` says, it may also be one letter off.
pub fn seem_alike(name: &str, main: &str, is_far_rarer: bool) -> bool {
    let main = main.to_lowercase();
    let name = name.to_lowercase();
    main == name
        || is_nickname(&name, &main)
        || is_nickname(&main, &name)
        || (is_far_rarer && strsim::osa_distance(&main, &name) <= 1)
}

fn is_nickname(short: &str, full: &str) -> bool {
    short.len() >= SHORTEST_NICKNAME_BYTES && full.contains(short)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_seem_to_be_one_members_are_offered() {
        let members = [
            ("Jiwoo", 1),
            ("jiwoo", 2),
            ("민수", 1),
            ("김민수", 3),
            ("김민지", 2),
            ("al", 1),
            ("alice", 1),
        ];
        let members = members.map(|(name, files)| (name.into(), files)).into();
        assert_eq!(
            misspellings(&members),
            [("jiwoo", vec!["Jiwoo"]), ("김민수", vec!["민수"])].into()
        );
    }
}
