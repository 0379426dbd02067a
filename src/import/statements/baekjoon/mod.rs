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
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::text;
use page::BaekjoonPage;

/// The limits in seconds and MiB. The extension saves none, and few problems allow more than these.
const TIME_LIMIT: f64 = 5.0;
const MEMORY_LIMIT: u64 = 1024;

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
    let mut manifest = ManifestDraft {
        title: page.title.clone(),
        aliases: vec![page.problem.alias()],
        url: page.problem.url(),
        reference: draft.add_reference(request.solution.as_ref()),
        limits: manifest::limits_on_site(Some(page.problem.site), TIME_LIMIT, MEMORY_LIMIT),
        ..ManifestDraft::default()
    };
    draft.guess(msg!(
        limits_not_saved,
        time = TIME_LIMIT,
        memory = MEMORY_LIMIT
    ));
    match input::read(&page, &samples) {
        Some(input) => {
            manifest.input = Some(input.schema);
            manifest.unread = input.unread;
        }
        None => draft.guess(msg!(format_not_read)),
    }
    let story = page.lines(&["문제 설명", "문제"]);
    let prose = StatementProse::new(
        &story,
        &page.lines(&["출력"]),
        &page.lines(&["힌트", "노트"]),
    );
    manifest.checker = prose.program_checker(&mut draft)?;
    prose.refuse_if_several_constructions_fit()?;
    draft.add_manifest(manifest);
    draft.add_statement(&markdown::statement(
        &page.title,
        &page.statement(),
        &page.problem,
    ));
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
        samples.push(PublishedExample::of_streams(
            &read(&input)?,
            &read(&output)?,
        ));
    }
    Ok(samples)
}
