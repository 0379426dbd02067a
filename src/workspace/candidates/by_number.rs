//! The rules for a problem whose number is in a file's path, as in `BOJ_1260.py`.
//!
//! Sites share numbers, people mistype them, and digits may be a date. So the site in the path, the
//! form of the code, the links and the title beside the number may each speak against the problem.
//!
//! An objection is a *doubt*, which lets the file run so that its results decide, or a *veto*,
//! which rules the problem out. Between them is a *conflict*: the file may solve either of two
//! problems, and is not run.

use super::check::ProblemCheck;
use super::{CandidateObjection, Clue, FileEvidence, ProblemCandidate, Severity, unrequested};
use crate::messages::msg;
use crate::site::{Form, PROGRAMMERS};
use crate::workspace::numbers::{Certainty, PathNumber};
use crate::workspace::titles::{Mention, WrittenTitle, written_titles};
use crate::workspace::words::is_topic;

/// Checks the problem that `number` points to, which is at `position` of the index. `None` if the digits are a
/// date after all.
pub fn candidate(
    file: FileEvidence,
    position: usize,
    number: &PathNumber,
) -> Option<ProblemCandidate> {
    let id = &file.index.problems[position].id;
    let sign = msg!(sign_number, number = number.value, id);
    let mut check = ProblemCheck::new(file, position, sign);
    let wrong_title = title_objection(&check, number);
    let may_be_a_date = number.certainty == Certainty::Unlikely && !check.is_linked;
    // `2023_10/1012/괄호.py` was written on 12 October.
    if may_be_a_date && wrong_title.is_some() {
        check.log_dismissal("it stands where a date would, beside another title");
        return None;
    }

    reject_another_site(&mut check, number);
    // `boj_1260.py` says where it belongs, so code in another site's form only raises a doubt.
    let is_bare = number.site.is_none() && !check.is_linked;
    check.reject_another_sites_code(Severity::veto_if(is_bare));
    if number.site.is_none() && number.site_by_initial.is_none() {
        // Nothing in the path says which site the number is on, so the code has to.
        check.doubt_a_plain_program();
        if number
            .value
            .parse()
            .is_ok_and(|value| PROGRAMMERS.may_have(value))
        {
            check.doubt_a_wrapped_function();
        }
    }
    // In `7576.py`, a link to 7569 may be a comment that was copied from another file.
    check.reject_other_links(Severity::veto_if(number.certainty != Certainty::Sure));
    if let Some(objection) = wrong_title {
        check.add(objection);
    }
    if may_be_a_date {
        check.object(Severity::Doubt, msg!(but_may_be_a_date, sign = check.sign));
    }
    let stays = unrequested::screen(&mut check, Clue::Number);
    stays.then(|| check.finish_for_path(Clue::Number, number.depth, number.value.len()))
}

/// `BOJ_17679` and `b17679` are not Programmers' 17679.
fn reject_another_site(check: &mut ProblemCheck, number: &PathNumber) {
    let Some(site) = number.site.or(number.site_by_initial) else {
        return;
    };
    if check.problem.has_key_on(site, &number.value) {
        return;
    }
    let sign = &check.sign;
    if number.site.is_some() {
        check.object(Severity::Veto, msg!(but_site, sign, site = site.name()));
    } else if !check.is_linked {
        let letter = site.initial.unwrap_or_default();
        let cause = msg!(but_initial, sign, letter, site = site.name());
        // `p` also stands for "problem", so `p12912.py` that reads its input may be Baekjoon's.
        let code_disagrees =
            site.form == Form::Function && check.file.signs.form == Some(Form::Program);
        check.object(Severity::veto_if(!code_disagrees), cause);
    }
}

/// The words beside a number should be the problem's title. People shorten, misspell and translate
/// a title, or write a topic, so most other words only raise a doubt. `None` if the words fit, if
/// there are none, or if they name no other problem and this one has no name to compare them with.
fn title_objection(check: &ProblemCheck, number: &PathNumber) -> Option<CandidateObjection> {
    let titles = written_titles(&check.file.signs.parts, number);
    let mentions = check.file.mentions.iter();
    let own_names: Vec<&Mention> = mentions.filter(|name| check.is_own_name(name)).collect();

    // `7576_토마토` has the problem's own title.
    let is_own = |title: &WrittenTitle| own_names.iter().any(|name| title.is_exactly(name));
    if titles.iter().any(is_own) {
        return None;
    }
    // `11660_구간합` has a short form of `구간 합 구하기 5`.
    let resembles_own = titles.iter().any(|title| title.resembles(check.problem));

    // `BOJ_1010_유기농_배추` has the whole title of 1012, so its author may have meant either.
    if let Some(rival) = rival_among(&titles, check.file, number) {
        let cause = check.but_named_for(rival);
        let rival_site = check.file.index.problems[rival.owner.problem].site;
        // `BOJ_1010_스택` may only say how 1010 was solved, though some problem is titled 스택.
        let may_be_harmless = is_topic(&rival.text)
            || resembles_own
            || own_names.iter().any(|name| name.depth >= number.depth)
            || rival_site != check.problem.site
            || check.is_linked;
        if may_be_harmless {
            return Some(CandidateObjection::new(Severity::Doubt, cause));
        }
        return Some(CandidateObjection {
            severity: Severity::Conflict,
            cause,
            rival: Some(rival.owner.problem),
        });
    }

    // `7576_토마토_큐로_풀기` has the problem's own title, and then a note.
    let adds_to_own = |title: &WrittenTitle| own_names.iter().any(|name| title.adds_to(name));
    let has_no_known_title = check.problem.folded_names.is_empty();
    if resembles_own || titles.iter().any(adds_to_own) || has_no_known_title {
        return None;
    }

    // `11660_prefix_sum` may have a translation, or the title of a problem that is not here.
    let written = titles.first()?.text();
    let title = &check.problem.title;
    let cause = msg!(but_unlike_title, sign = check.sign, written, title);
    Some(CandidateObjection::new(Severity::Doubt, cause))
}

/// The first of the `titles` that is exactly the name of a problem which may be on the number's
/// site.
fn rival_among<'a>(
    titles: &[WrittenTitle],
    file: FileEvidence<'a>,
    number: &PathNumber,
) -> Option<&'a Mention> {
    for title in titles {
        for mention in file.mentions {
            let problem = &file.index.problems[mention.owner.problem];
            let is_elsewhere = number
                .site
                .is_some_and(|site| problem.is_on_another_site_than(site));
            if title.is_exactly(mention) && !is_elsewhere {
                return Some(mention);
            }
        }
    }
    None
}
