//! The rules for a problem that a file, or its folder's README, links to.
//!
//! People start a file from a copy of the last one, with its comments. So another number in the
//! path, or another problem's name, speaks against the link.
//!
//! An objection is a *doubt*, which lets the file run so that its results decide, or a *veto*,
//! which rules the problem out.

use super::check::ProblemCheck;
use super::{Clue, FileEvidence, ProblemCandidate, Severity};
use crate::messages::msg;
use crate::site::Titles;

/// Checks the linked problem, which is at `position` of the index.
pub fn candidate(file: FileEvidence, position: usize) -> ProblemCandidate {
    let problem = &file.index.problems[position];
    let mut check = ProblemCheck::new(file, position, msg!(sign_link, id = problem.id));

    // `2606.py` and `2606/Main.java` are not for 1260, whatever they link to. A number is sure,
    // with or without a site's name, if it can hardly be a date or part of a handle.
    if let Some(number) = file.signs.sure_number()
        && file.signs.is_near_the_file(number)
        && !problem.has_key(&number.value)
    {
        // `leetcode/1397.py` may have LeetCode's internal number for the linked problem.
        let may_be_internal = problem.titles() == Titles::Slugs && number.site == problem.site;
        let cause = msg!(but_number, sign = check.sign, number = number.value);
        check.object(Severity::veto_if(!may_be_internal), cause);
    }

    // `토마토.py` with a link to 1260 may be for either problem. A name stands alone if no word
    // around it could make it another title.
    let mut names: Vec<_> = file.mentions.iter().collect();
    names.retain(|name| check.stands_alone(name));
    if let Some(nearest) = names.last()
        && !names.iter().any(|name| check.is_own_name(name))
    {
        check.object(Severity::Doubt, check.but_named_for(nearest));
    }

    // `week1/maze.py` may be for a problem that the week's README names without a link.
    if file.signs.says_more_than_readme {
        let cause = msg!(but_named_otherwise, id = problem.id);
        check.object(Severity::Doubt, cause);
    }

    let clue = match file.signs.readme {
        Some(_) => Clue::Readme,
        None => Clue::Link,
    };
    check.finish_for_link(clue)
}
