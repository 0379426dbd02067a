//! The text report of `judge crosscheck`.

use super::failure::{answer, input};
use super::page::{BAD, BOLD, FAINT, NOTABLE, PLAIN, Page};
use crate::messages::{Locale, Message, msg};
use crate::model::crosscheck::{Crosscheck, ProblemCrosscheck, ReferenceStanding, Suspect};
use crate::model::strength::Strength;
use crate::report::summary::name;
use crate::study::agreement::FEWEST_IN_A_MAJORITY;
use crate::text;

/// `adopts` is whether references were asked for.
pub fn render_crosscheck(crosscheck: &Crosscheck, adopts: bool, locale: Locale) -> String {
    let mut page = Page::new(locale);
    let (checked, few): (Vec<_>, Vec<_>) = crosscheck
        .problems
        .iter()
        .partition(|it| it.voters >= FEWEST_IN_A_MAJORITY);
    checked
        .into_iter()
        .for_each(|found| problem(&mut page, found, adopts));
    if !few.is_empty() {
        page.heading(msg!(too_few_voters));
        page.wrapped(
            PLAIN,
            "  ",
            few.iter()
                .map(|found| name(&found.problem))
                .collect::<Vec<_>>()
                .join(", "),
        );
    }
    page.finish()
}

fn problem(page: &mut Page, found: &ProblemCrosscheck, adopts: bool) {
    let ProblemCrosscheck {
        solutions,
        inputs,
        undecided,
        ..
    } = *found;
    page.gap();
    page.line(BOLD, format!("{} ({})", found.title, found.problem));
    let sentences = [
        Some(msg!(crosschecked, solutions, inputs)),
        (undecided > 0).then(|| msg!(crosscheck_undecided, undecided)),
        (undecided == inputs).then(|| msg!(crosscheck_shows_nothing)),
        (undecided < inputs && found.suspects.is_empty()).then(|| msg!(crosscheck_no_suspect)),
        (found.reference == ReferenceStanding::Agrees).then(|| msg!(crosscheck_reference_agrees)),
        (found.strength == Some(Strength::Examples)).then(|| msg!(crosscheck_only_examples)),
        (found.strength == Some(Strength::Small)).then(|| msg!(crosscheck_only_small)),
    ];
    page.prose(Message::join(sentences.into_iter().flatten(), " "));
    if !found.left_out.is_empty() {
        page.wrapped(FAINT, "", msg!(crosscheck_left_out));
        found
            .left_out
            .iter()
            .for_each(|path| page.line(FAINT, format!("  {}", name(path))));
    }
    if let Some(dispute) = &found.dispute {
        page.gap();
        page.wrapped(
            BAD,
            "",
            msg!(crosscheck_disputed, path = name(&dispute.path)),
        );
        evidence(page, dispute, found.legal);
    }
    for suspect in &found.suspects {
        page.gap();
        page.spans([
            (NOTABLE, msg!(warning_label).render(page.locale)),
            (PLAIN, format!(" {}", name(&suspect.path))),
        ]);
        page.prose(msg!(crosscheck_suspect));
        evidence(page, suspect, found.legal);
    }
    adoption(page, found, adopts);
}

fn evidence(page: &mut Page, suspect: &Suspect, is_legal: bool) {
    input(page, &suspect.input);
    answer(
        page,
        msg!(label_majority),
        suspect.majority.as_ref(),
        &suspect.input,
    );
    answer(
        page,
        msg!(label_got),
        suspect.actual.as_ref(),
        &suspect.input,
    );
    if suspect.actual.is_none() {
        page.line(
            PLAIN,
            Message::join([msg!(label_got), suspect.verdict.title()], ": "),
        );
    }
    if !is_legal {
        page.wrapped(FAINT, "", msg!(crosscheck_maybe_illegal));
    }
}

fn adoption(page: &mut Page, found: &ProblemCrosscheck, adopts: bool) {
    let id = text::shell_word(&found.problem);
    if !found.adopted.is_empty() {
        page.heading(msg!(adopted));
        found
            .adopted
            .iter()
            .for_each(|path| page.line(PLAIN, format!("  {}", name(path))));
        page.prose(msg!(adopted_next, id));
    } else if adopts && found.reference != ReferenceStanding::Agrees {
        page.gap();
        page.prose(msg!(adopted_nothing));
    }
}
