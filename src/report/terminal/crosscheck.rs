//! The text report of `judge crosscheck`, which runs the members' solutions against one another.

use super::file::{draw_block, draw_input};
use super::page::{BAD, BOLD, FAINT, NOTABLE, PLAIN, Page};
use crate::messages::{Locale, Message, msg};
use crate::model::crosscheck::{Crosscheck, ProblemCrosscheck, ReferenceStanding, Suspect};
use crate::model::strength::Strength;
use crate::report::blocks::file::FileBlock;
use crate::report::wording::name;
use crate::study::agreement::FEWEST_IN_A_MAJORITY;
use crate::text;

/// Each problem that had enough solutions to compare, and then the ids of the other problems. If the user
/// `asked_to_adopt` solutions as references, the report also says where none could be adopted.
pub fn render_crosscheck(crosscheck: &Crosscheck, asked_to_adopt: bool, locale: Locale) -> String {
    let mut page = Page::new(locale);
    let mut unchecked = Vec::new();
    for found in &crosscheck.problems {
        if found.voters < FEWEST_IN_A_MAJORITY {
            unchecked.push(name(&found.problem));
            continue;
        }
        problem(&mut page, found);
        if !found.adopted.is_empty() {
            page.heading(msg!(adopted));
            page.indented(PLAIN, found.adopted.iter().map(|path| name(path)));
            page.prose(msg!(adopted_next, id = text::shell_word(&found.problem)));
        } else if asked_to_adopt && found.reference != ReferenceStanding::Agrees {
            page.gap();
            page.prose(msg!(adopted_nothing));
        }
    }
    if !unchecked.is_empty() {
        page.section(msg!(too_few_voters), vec![unchecked.join(", ").into()]);
    }
    page.finish()
}

fn problem(page: &mut Page, found: &ProblemCrosscheck) {
    page.gap();
    page.line(BOLD, format!("{} ({})", found.title, found.problem));
    page.prose(conclusion(found));
    if !found.left_out.is_empty() {
        page.wrapped(FAINT, "", msg!(crosscheck_left_out));
        page.indented(FAINT, found.left_out.iter().map(|path| name(path)));
    }
    if let Some(reference) = &found.dispute {
        let path = name(&reference.path);
        page.gap();
        page.wrapped(BAD, "", msg!(crosscheck_disputed, path));
        evidence(page, reference, found);
    }
    for suspect in &found.suspects {
        page.gap();
        page.spans([
            (NOTABLE, msg!(warning_label).render(page.locale)),
            (PLAIN, format!(" {}", name(&suspect.path))),
        ]);
        page.prose(msg!(crosscheck_suspect));
        evidence(page, suspect, found);
    }
}

/// A paragraph on what was run, and how much the solutions' agreement shows.
fn conclusion(found: &ProblemCrosscheck) -> Message {
    let inputs = found.inputs;
    let mut sentences = vec![msg!(crosschecked, inputs, solutions = found.solutions)];
    if found.undecided > 0 {
        sentences.push(msg!(crosscheck_undecided, undecided = found.undecided));
    }
    if found.undecided == inputs {
        sentences.push(msg!(crosscheck_shows_nothing));
    } else if found.suspects.is_empty() {
        sentences.push(msg!(crosscheck_no_suspect));
    }
    if found.reference == ReferenceStanding::Agrees {
        sentences.push(msg!(crosscheck_reference_agrees));
    }
    match found.strength {
        Some(Strength::Examples) => sentences.push(msg!(crosscheck_only_examples)),
        Some(Strength::Small) => sentences.push(msg!(crosscheck_only_small)),
        Some(Strength::Full) | None => {}
    }
    Message::join(sentences, " ")
}

/// The input on which a program differs from the majority, and both answers.
fn evidence(page: &mut Page, suspect: &Suspect, found: &ProblemCrosscheck) {
    let input = &suspect.input;
    draw_input(page, input);
    if let Some(answer) = &suspect.majority {
        draw_block(page, FileBlock::answer(msg!(label_majority), answer, input));
    }
    if let Some(answer) = &suspect.actual {
        draw_block(page, FileBlock::answer(msg!(label_got), answer, input));
    } else {
        let verdict = suspect.verdict.title();
        page.line(PLAIN, Message::join([msg!(label_got), verdict], ": "));
    }
    if !found.legal {
        page.wrapped(FAINT, "", msg!(crosscheck_maybe_illegal));
    }
}
