//! Gathers the problems that a file's signs point to, and keeps the best.

use std::cmp::Reverse;

use super::fit::{Fit, Pairing};
use super::index::{Index, Known};
use super::signs::Signs;
use super::titles::mentions_in;
use super::words::{is_common_word, words};

/// A problem that one of a file's signs points to.
pub struct Candidate {
    /// Its position in the index.
    pub problem: usize,
    pub clue: Clue,
    pub fit: Fit,
    /// Which part of the path holds the sign. `None` for a link, which ranks below any part.
    depth: Option<usize>,
    /// The length of the sign, in bytes.
    length: usize,
}

/// The kind of sign that points to a problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Number,
    /// Its id or an alias.
    Name,
    Title,
    Readme,
    Link,
}

/// The best of the file's [`candidates`]. There are several only if different problems tie.
pub fn best_candidates(index: &Index, signs: &Signs) -> Vec<Candidate> {
    best_of(candidates(index, signs))
}

/// Keeps those that rank first, one for each problem.
pub fn best_of(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let best = candidates.iter().map(Candidate::rank).max();
    candidates.retain(|candidate| Some(candidate.rank()) == best);
    candidates.sort_by_key(|candidate| candidate.problem);
    candidates.dedup_by_key(|candidate| candidate.problem);
    candidates
}

impl Candidate {
    /// Whether the file may be judged on this problem.
    pub fn is_usable(&self) -> bool {
        matches!(self.fit, Fit::Good | Fit::Doubtful(_))
    }

    /// A usable candidate comes first, then the one named nearest to the file, the better fit, and the longer sign.
    fn rank(&self) -> impl Ord + use<> {
        let is_torn = matches!(self.fit, Fit::Torn { .. });
        (
            self.is_usable(),
            is_torn,
            self.depth,
            Reverse(self.fit.badness()),
            self.length,
        )
    }
}

/// Each problem that a number, a name or a link points to, with its fit.
pub fn candidates(index: &Index, signs: &Signs) -> Vec<Candidate> {
    let mentions = mentions_in(&signs.parts, index);
    let pairing = |problem: usize| Pairing {
        index,
        signs,
        mentions: &mentions,
        problem: &index.problems[problem],
    };
    let mut found = Vec::new();
    for number in &signs.numbers {
        for problem in index.with_key(&number.value) {
            let Some(fit) = pairing(problem).by_number(number) else {
                continue;
            };
            let length = number.value.len();
            found.push(Candidate {
                problem,
                clue: Clue::Number,
                fit,
                depth: Some(number.depth),
                length,
            });
        }
    }
    for mention in &mentions {
        let problem = mention.name.problem;
        let Some(fit) = pairing(problem).by_name(mention) else {
            continue;
        };
        let clue = if mention.name.is_title {
            Clue::Title
        } else {
            Clue::Name
        };
        found.push(Candidate {
            problem,
            clue,
            fit,
            depth: Some(mention.depth),
            length: mention.text.len(),
        });
    }
    if let Some(placeholder) = &signs.placeholder {
        found.retain(|candidate| can_be_called(&index.problems[candidate.problem], placeholder));
    }
    let clue = if signs.saved.is_some() {
        Clue::Readme
    } else {
        Clue::Link
    };
    for problem in linked_problems(index, signs) {
        found.push(Candidate {
            problem,
            clue,
            fit: pairing(problem).by_link(),
            depth: None,
            length: 0,
        });
    }
    found
}

/// Only the first link to a site counts, since the later ones are to problems that the file refers to.
fn linked_problems(index: &Index, signs: &Signs) -> Vec<usize> {
    let mut problems: Vec<usize> = match signs.all_links().next() {
        Some(link) => index.on_site(link).collect(),
        None => signs
            .addresses
            .iter()
            .flat_map(|address| index.at_address(address))
            .collect(),
    };
    problems.sort_unstable();
    problems.dedup();
    problems
}

/// Whether `name`, which is meant to name a problem and nothing else, can be this one's. `two-sum-ii` holds the name
/// `two-sum`, and is another problem.
fn can_be_called(problem: &Known, name: &str) -> bool {
    let words = words(name);
    words
        .iter()
        .any(|word| problem.has_key(word.trim_start_matches('0')))
        || words
            .iter()
            .all(|word| is_common_word(word) || problem.names.iter().any(|own| own.contains(word)))
}

#[cfg(test)]
mod tests;
