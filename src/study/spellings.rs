//! Names in paths that seem to be one member's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// For each member, the other names that seem to be theirs. `members` has how many files each name has.
pub fn misspellings(members: &BTreeMap<String, usize>) -> BTreeMap<&str, Vec<&str>> {
    let mut by_files: Vec<(&String, usize)> =
        members.iter().map(|(name, files)| (name, *files)).collect();
    by_files.sort_by_key(|(_, files)| Reverse(*files));
    let mut slips: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut kept: Vec<(&String, usize)> = Vec::new();
    for (rare, files) in by_files {
        match kept
            .iter()
            .find(|(name, more)| seem_alike(name, rare, *more >= 10 * files))
        {
            Some((name, _)) => slips.entry(name).or_default().push(rare),
            None => kept.push((rare, files)),
        }
    }
    slips
}

/// `민수` and `김민수`, `Jiwoo` and `jiwoo`, or if one is far rarer, two names that are one slip apart.
fn seem_alike(left: &str, right: &str, is_far_rarer: bool) -> bool {
    let [left, right] = [left, right].map(str::to_lowercase);
    // Bytes, so that two syllables of Hangul are enough, and two letters are not.
    let holds = |whole: &str, part: &str| part.len() >= 4 && whole.contains(part);
    left == right
        || holds(&left, &right)
        || holds(&right, &left)
        || (is_far_rarer && strsim::osa_distance(&left, &right) <= 1)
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
