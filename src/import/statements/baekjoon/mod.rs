//! Drafts a problem from a Baekjoon statement, as the BaekjoonHub extension saves it.
//!
//! `page` finds the sections, `format` reads which lines the input has, and `input` adds their
//! bounds.

mod format;
mod input;
mod page;

use std::path::Path;

use super::checker::StatementProse;
use super::examples::{PublishedExample, add_samples};
use super::{markdown, solutions_in};
use crate::files;
use crate::import::draft::{Draft, DraftRequest};
use crate::import::manifest::{self, ManifestDraft};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::text;
use page::BaekjoonPage;

/// The extension saves no limits, and few problems allow more than these.
const LIMITS: Limits = Limits {
    time: 5.0,
    memory: 1024,
    ..Limits::DEFAULT
};

/// `folder` is where the page was saved, and may hold solutions and samples.
pub fn draft(readme: &str, folder: &Path, request: &DraftRequest) -> Result<Draft> {
    let page = BaekjoonPage::parse(readme)?;
    if page.is_interactive() {
        let cause = msg!(interactive_problem, name = page.title);
        return Err(Error::input(cause, msg!(stdio_problem_fix)));
    }
    let mut draft = Draft::default();
    let mut samples = samples_in(folder, &mut draft)?;
    if samples.is_empty() {
        samples = page.samples();
    }
    add_samples(&mut draft, &samples);
    let beside = solutions_in(folder, request);
    draft.offer_references(beside, |name| msg!(reference_beside_statement, name));
    let Limits { time, memory, .. } = LIMITS;
    let mut manifest = ManifestDraft {
        title: page.title.clone(),
        aliases: vec![page.problem.alias()],
        url: page.problem.url(),
        reference: draft.add_reference(request.solution.as_ref()),
        limits: manifest::limits_on_site(Some(page.problem.site), time, memory),
        ..ManifestDraft::default()
    };
    draft.guess(msg!(limits_not_saved, time, memory));
    match input::read(&page, &samples) {
        Some(input) => {
            manifest.input = Some(input.schema);
            manifest.unread = input.unread;
        }
        None => draft.guess(msg!(format_not_read)),
    }
    let story = page.lines(&["문제 설명", "문제"]);
    let remarks = page.lines(&["힌트", "노트"]);
    let prose = StatementProse::new(&story, &page.lines(&["출력"]), &remarks);
    manifest.checker = prose.program_checker(&mut draft)?;
    prose.refuse_if_several_constructions_fit()?;
    draft.add_manifest(manifest);
    markdown::add_statement(&mut draft, &page.title, &page.statement(), &page.problem);
    Ok(draft)
}

/// Reads `input1.txt` with `output1.txt`, and so on. The number may be missing. An input without
/// its output is left out, with a note in the draft.
fn samples_in(folder: &Path, draft: &mut Draft) -> Result<Vec<PublishedExample>> {
    let mut inputs = files::entries(folder);
    // The names are in order already, and this puts `input10.txt` after `input9.txt`.
    inputs.sort_by_key(|path| path.as_os_str().len());
    let mut samples = Vec::new();
    for input in inputs {
        let name = files::name(&input);
        if name.replace(|c: char| c.is_ascii_digit(), "") != "input.txt" {
            continue;
        }
        let output = folder.join(name.replacen("input", "output", 1));
        if !output.exists() {
            draft.guess(msg!(pair_input_left_out, path = text::path(&input)));
            continue;
        }
        let read = |path| files::read_text(path, MAX_CASE_FILE_BYTES);
        let sample = PublishedExample::of_streams(&read(&input)?, &read(&output)?);
        samples.push(sample);
    }
    Ok(samples)
}
