//! Finds the problems that a file's signs point to, and checks each against the file's other signs.
//!
//! A number in the path, a name in the path or a link makes a problem a *candidate*. Any other sign
//! that speaks against the candidate is an *objection*. In `BOJ_17679.py` the number makes
//! Programmers' 17679 a candidate, and `BOJ` is an objection to it.
//!
//! `by_number`, `by_name` and `by_link` have the rules for each kind of sign, and `check` has the
//! rules that they share. `unrequested` adds those for the many built-in problems.
//! `ranking/tests.rs` tests all of these rules on example paths.

mod by_link;
mod by_name;
mod by_number;
mod check;
mod unrequested;

use std::collections::BTreeSet;

use super::index::{Index, IndexedProblem};
use super::signs::Signs;
use super::titles::{Mention, mentions_in};
use super::words::{is_common_word, words};
use crate::messages::Message;

/// A problem that one of a file's signs points to.
pub struct ProblemCandidate {
    /// The problem's position in the index.
    pub problem: usize,
    pub clue: Clue,
    /// The sign in words, such as "1000 is the number of `baekjoon-1000`".
    pub sign: Message,
    /// Which part of the path holds the sign, from 0 for the outermost folder. A link has none.
    pub depth: Option<usize>,
    /// How many bytes the sign has once its words are run together. It is 0 for a link.
    pub length: usize,
    /// Whether the file's `solution` has the problem's parameters.
    pub has_function: bool,
    /// The gravest objection, and of equally grave ones the first.
    pub objection: Option<CandidateObjection>,
}

/// The kind of sign that points to a problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Number,
    /// The problem's id, an alias or a slug.
    Name,
    Title,
    /// The statement that was saved beside the file, or the only link in its folder's README.
    Readme,
    /// A link in the file.
    Link,
}

/// A sign that speaks against a candidate.
pub struct CandidateObjection {
    pub severity: Severity,
    /// Names both the sign for the candidate and the sign against it.
    pub cause: Message,
    /// In a [`Severity::Conflict`], the position of the problem whose title the path has.
    pub rival: Option<usize>,
}

/// What an objection does to a candidate, from the mildest to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The sign may be harmless, as a translated title is. The file is run, and its results decide.
    Doubt,
    /// The path has this problem's number and another's title, so the file may solve either.
    Conflict,
    /// The file solves some other problem.
    Veto,
}

/// All that the rules know of one file.
#[derive(Clone, Copy)]
struct FileEvidence<'a> {
    index: &'a Index,
    signs: &'a Signs,
    /// Every name of any problem that is in the file's path.
    mentions: &'a [Mention],
}

impl ProblemCandidate {
    /// The severity of the objection. `None`, for no objection, sorts before every severity.
    pub fn severity(&self) -> Option<Severity> {
        self.objection.as_ref().map(|objection| objection.severity)
    }
}

impl CandidateObjection {
    fn new(severity: Severity, cause: Message) -> Self {
        Self {
            severity,
            cause,
            rival: None,
        }
    }
}

impl Severity {
    /// A veto if the sign `is_decisive`, and otherwise a doubt.
    fn veto_if(is_decisive: bool) -> Self {
        if is_decisive { Self::Veto } else { Self::Doubt }
    }
}

/// A candidate for each number, name and link that points to a problem, unless the rules dismiss
/// the sign. Only the first link to a known site counts. A problem that several signs point to is
/// in the list several times.
pub fn candidates(index: &Index, signs: &Signs) -> Vec<ProblemCandidate> {
    let mentions = &mentions_in(&signs.parts, index);
    let file = FileEvidence {
        index,
        signs,
        mentions,
    };
    let mut found = Vec::new();
    for number in &signs.numbers {
        for problem in index.with_key(&number.value) {
            found.extend(by_number::candidate(file, problem, number));
        }
    }
    for mention in mentions {
        found.extend(by_name::candidate(file, mention));
    }
    if let Some(name) = &signs.placeholder {
        found.retain(|candidate| {
            let problem = &index.problems[candidate.problem];
            let is_kept = can_be_called(problem, name);
            if !is_kept {
                log::debug!(
                    "{}: `{name}` says more than a name of `{}`",
                    signs.path,
                    problem.id
                );
            }
            is_kept
        });
    }
    for problem in linked_problems(index, signs) {
        found.push(by_link::candidate(file, problem));
    }
    found
}

/// The positions of the problems that the file links to. Only the first link to a known site
/// counts, with a README's before the file's own, since later ones are to problems that the file
/// merely refers to. Other addresses count only in a file that has no such link.
fn linked_problems(index: &Index, signs: &Signs) -> BTreeSet<usize> {
    if let Some(link) = signs.all_links().next() {
        return index.on_site(link).collect();
    }
    let addresses = signs.addresses.iter();
    addresses
        .flat_map(|address| index.at_address(address))
        .collect()
}

/// Whether `name`, which stands in place of `{problem}` and so names a problem and nothing else,
/// can be this problem's. `week1-two-sum` can be `two-sum`, and `two-sum-ii` cannot.
fn can_be_called(problem: &IndexedProblem, name: &str) -> bool {
    let words = words(name);
    let is_key = |word: &String| problem.has_key(word.trim_start_matches('0'));
    let is_explained = |word: &String| {
        is_common_word(word) || problem.folded_names.iter().any(|own| own.contains(word))
    };
    words.iter().any(is_key) || words.iter().all(is_explained)
}
