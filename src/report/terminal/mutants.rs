//! What `judge check --mutants` found.

use super::failure;
use super::page::{FAINT, PLAIN, Page};
use crate::messages::{Message, msg};
use crate::model::checklist::ChecklistItem;
use crate::model::mutants::{Mutant, MutantsReport};
use crate::report::summary::at_most;
use crate::text;

const MAX_CHANGES_OF_A_LINE: usize = 4;

pub fn draw(page: &mut Page, report: &MutantsReport) {
    let MutantsReport {
        reference,
        caught,
        inputs,
        ..
    } = report;
    let message = match report.total() {
        0 => msg!(no_mutants, reference),
        total => msg!(mutants_caught, caught, total, reference),
    };
    page.item(&ChecklistItem {
        passed: report.is_passed(),
        message,
    });
    for gap in &report.gaps {
        page.gap();
        page.prose(msg!(mutants_get_through, count = gap.mutants.len()));
        list(page, &gap.mutants);
        failure::input(page, &gap.input);
        if let Some((case, path)) = &gap.saved {
            page.prose(msg!(mutant_input_saved, case, path = text::path(path)));
        }
    }
    if !report.equivalent.is_empty() {
        let count = report.equivalent.len();
        page.gap();
        page.prose(if *inputs == 0 {
            msg!(mutants_not_hunted, count)
        } else {
            msg!(mutants_equivalent, count, inputs)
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
        page.wrapped(PLAIN, "", msg!(mutants_save_them));
    }
}

fn list(page: &mut Page, mutants: &[Mutant]) {
    for alike in mutants.chunk_by(|one, other| one.line == other.line) {
        page.source_line(&alike[0].line);
        let changes = at_most(
            MAX_CHANGES_OF_A_LINE,
            alike.iter().map(|it| it.change.render(page.locale)),
        );
        page.wrapped(FAINT, "        ", Message::join(changes, ", "));
    }
}
