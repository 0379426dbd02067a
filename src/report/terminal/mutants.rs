//! Draws what `judge check --mutants` found. A mutant is a copy of the problem's reference with one small edit.

use super::file::draw_input;
use super::page::{FAINT, Page};
use crate::messages::{Message, msg};
use crate::model::checklist::ChecklistItem;
use crate::model::mutants::{Mutant, MutantsReport};
use crate::report::wording::at_most;
use crate::text;

/// A few edits show how a line is left untested, and more would only lengthen the report.
const MAX_EDITS_OF_A_LINE: usize = 4;

/// Draws the score, each gap in the cases with the input that fills it, and then the mutants that nothing exposed.
pub fn draw(page: &mut Page, report: &MutantsReport) {
    let reference = &report.reference;
    let message = match report.total() {
        0 => msg!(no_mutants, reference),
        total => msg!(mutants_caught, total, reference, caught = report.caught),
    };
    let passed = report.is_passed();
    page.item(&ChecklistItem { passed, message });
    for gap in &report.gaps {
        page.gap();
        page.prose(msg!(mutants_get_through, count = gap.mutants.len()));
        list(page, &gap.mutants);
        draw_input(page, &gap.input);
        if let Some((case, path)) = &gap.saved {
            page.prose(msg!(mutant_input_saved, case, path = text::path(path)));
        }
    }
    if !report.equivalent.is_empty() {
        let count = report.equivalent.len();
        page.gap();
        page.prose(match report.inputs {
            0 => msg!(mutants_not_hunted, count),
            inputs => msg!(mutants_equivalent, count, inputs),
        });
        list(page, &report.equivalent);
    }
    page.gap();
    if report.out_of_time {
        page.prose(msg!(mutants_out_of_time));
    } else if report.undecided > 0 {
        page.prose(msg!(mutants_undecided, count = report.undecided));
    }
    if report.has_open_gaps() {
        page.prose(msg!(mutants_save_them));
    }
}

/// Draws each edited line once, with its edits below it.
fn list(page: &mut Page, mutants: &[Mutant]) {
    for of_one_line in mutants.chunk_by(|mutant, next| mutant.line == next.line) {
        page.source_line(&of_one_line[0].line);
        let edits = of_one_line.iter().map(|mutant| &mutant.change);
        let edits = Message::join(at_most(MAX_EDITS_OF_A_LINE, edits), ", ");
        page.wrapped(FAINT, "        ", edits);
    }
}
