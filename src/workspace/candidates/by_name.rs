//! The rules for a problem whose title, id or alias is in a file's path, as in `week3/토마토.py`.
//!
//! Different problems share a title, one title may be part of another, and a title may be a topic.
//! So a name counts for less than a number, and other words or numbers in the path can undo it.
//!
//! An objection is a *doubt*, which lets the file run so that its results decide, or a *veto*,
//! which rules the problem out. A *sure* number is one that can hardly be a date or part of a
//! handle. A *depth* counts the parts of the path, from 0 for the outermost folder.

use super::check::ProblemCheck;
use super::{Clue, FileEvidence, ProblemCandidate, Severity, unrequested};
use crate::messages::msg;
use crate::site::Titles;
use crate::workspace::numbers::PathNumber;
use crate::workspace::titles::Mention;
use crate::workspace::words::folded;

/// A name of this many bytes, which is five syllables of Hangul, is not in a path by chance.
const UNMISTAKABLE_NAME_BYTES: usize = 15;

/// Checks the problem that `mention` names. `None` if the words are not that name after all.
pub fn candidate(file: FileEvidence, mention: &Mention) -> Option<ProblemCandidate> {
    let problem = &file.index.problems[mention.owner.problem];
    let sign = msg!(sign_name, name = mention.text, id = problem.id);
    let mut check = ProblemCheck::new(file, mention.owner.problem, sign);
    let is_title = mention.owner.is_title;
    // Programmers' titles are distinct, and so are the ids that a group gives its own problems.
    let name_may_be_shared =
        problem.titles() != Titles::Distinct && (is_title || !problem.keys.is_empty());
    let site = file.signs.parts[mention.depth].words[mention.span.start].site;
    let other_site = site.filter(|site| problem.is_on_another_site_than(site));
    let other_number = file
        .signs
        .sure_number()
        .filter(|number| !problem.has_key(&number.value) && !mention.text.contains(&number.value));

    if let Some(number) = other_number {
        // In `스택/9012.py` the name is a topic.
        if number.depth > mention.depth {
            check.log_dismissal("it is a folder above another problem's number");
            return None;
        }
        // `BOJ_2858_카펫.py` has nothing to do with Programmers' 카펫.
        if other_site.is_some() {
            check.log_dismissal("the path has another site and another number");
            return None;
        }
        reject_another_number(&mut check, mention, number);
    }
    // `스택 수열` and `숨바꼭질 3` are other problems than `스택` and `숨바꼭질`.
    if name_may_be_shared && !check.stands_alone(mention) {
        check.log_dismissal("more words make it another title");
        return None;
    }

    // `swea/토마토` is not Baekjoon's 토마토. `백준/카펫` may be Programmers' 카펫 in the wrong folder.
    if let Some(site) = other_site {
        let cause = msg!(but_site, sign = check.sign, site = site.name());
        check.object(Severity::veto_if(name_may_be_shared), cause);
    }
    // Where two sites have a `삼각형` and the path names neither, the form of the code chooses.
    let only_code_tells = site.is_none() && name_may_be_shared && !check.is_linked;
    check.reject_another_sites_code(Severity::veto_if(only_code_tells));
    if site.is_none() {
        if is_title {
            check.doubt_a_plain_program();
        }
        check.doubt_a_wrapped_function();
    }
    // A slug such as `two-sum` is as exact as a number. So in `two-sum.py`, a link to another
    // problem may be just a copied comment.
    check.reject_other_links(Severity::veto_if(problem.titles() != Titles::Slugs));
    // `네트워크 연결` may be another problem than `네트워크`, or only a note on it.
    if let Some(word) = check.extra_word(mention)
        && !is_unmistakable(&check, mention)
    {
        let cause = msg!(but_more_words, sign = check.sign, word = word.text);
        check.object(Severity::Doubt, cause);
    }

    let clue = if is_title { Clue::Title } else { Clue::Name };
    let stays = unrequested::screen(&mut check, clue);
    stays.then(|| check.finish_for_path(clue, mention.depth, mention.text.len()))
}

/// Another number beside the name, or in the folder right above it, marks another problem with the
/// same title, as in `2858_카펫`. A group's own problem has no number that could disagree.
fn reject_another_number(check: &mut ProblemCheck, mention: &Mention, number: &PathNumber) {
    let problem = check.problem;
    if problem.keys.is_empty() || number.depth + 1 < mention.depth {
        return;
    }
    // `1397-two-sum` may have the internal number that LeetHub puts before a slug.
    let is_elsewhere = number
        .site
        .is_some_and(|site| problem.is_on_another_site_than(site));
    let is_decisive = problem.titles() != Titles::Slugs || is_elsewhere;
    let cause = msg!(but_number, sign = check.sign, number = number.value);
    check.object(Severity::veto_if(is_decisive), cause);
}

/// Whether more words beside or below the name raise no doubt: the name is long, a link confirms
/// it, or a folder is named by exactly the problem's id, as in `carpet/drafts/brute_force.py`.
fn is_unmistakable(check: &ProblemCheck, mention: &Mention) -> bool {
    let parts = &check.file.signs.parts;
    let is_folder = mention.depth + 1 < parts.len();
    let is_whole_part = mention.span == (0..parts[mention.depth].words.len());
    mention.text.len() >= UNMISTAKABLE_NAME_BYTES
        || check.is_linked
        || (is_folder && is_whole_part && mention.text == folded(&check.problem.id))
}
