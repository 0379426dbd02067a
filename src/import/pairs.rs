//! Drafts a problem from a folder of `NAME.in` files with `NAME.out` or `NAME.ans` beside them.

use std::path::Path;

use super::draft::{Draft, DraftRequest};
use super::manifest::{self, ManifestDraft};
use crate::files;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::problem::case_files::{CaseFiles, Pair};
use crate::text;

/// Takes each pair at any depth as a case. An input may lack its answer only if a solution is
/// given.
pub fn draft(folder: &Path, request: &DraftRequest) -> Result<Draft> {
    request.boundary.check_links_under(folder)?;
    let mut draft = Draft::default();
    let found = CaseFiles::under(folder)?;
    for pair in &found.pairs {
        if pair.answers.is_empty() && request.solution.is_none() {
            let cause = msg!(pair_without_answer, path = text::path(&pair.input));
            return Err(Error::input(cause, msg!(pair_without_answer_fix)));
        }
        add_pair(&mut draft, pair)?;
    }
    for path in &found.strays {
        match &*extension(path) {
            "in" => draft.guess(msg!(pair_input_left_out, path = text::path(path))),
            "out" | "ans" => draft.guess(msg!(pair_answer_left_out, path = text::path(path))),
            _ => {}
        }
    }
    let Limits { time, memory, .. } = Limits::DEFAULT;
    draft.guess(msg!(pair_usual_limits, time, memory));
    draft.guess(msg!(pair_usual_checker));
    let reference = draft.add_reference(request.solution.as_ref());
    draft.add_manifest(ManifestDraft {
        title: request.id.clone(),
        reference,
        limits: manifest::limits(time, memory),
        ..ManifestDraft::default()
    });
    Ok(draft)
}

/// Copies an input and its answer, if it has one. Fails if its `.out` and its `.ans` differ.
fn add_pair(draft: &mut Draft, pair: &Pair) -> Result<()> {
    let read = |path| files::read_text(path, MAX_CASE_FILE_BYTES);
    if let Some((first, others)) = pair.answers.split_first() {
        let answer = read(first)?;
        for other in others {
            if read(other)? != answer {
                let [first, second] = [first, other].map(|path| text::path(path));
                let cause = msg!(pair_answers_differ, first, second);
                return Err(Error::input(cause, msg!(pair_answers_differ_fix)));
            }
        }
        draft.add(format!("cases/{}.{}", pair.name, extension(first)), answer);
    }
    draft.add(format!("cases/{}.in", pair.name), read(&pair.input)?);
    Ok(())
}

/// A file's extension as it was meant: `out` for `1.OUT.txt`.
fn extension(path: &Path) -> String {
    let name = files::meant_name(path);
    name.rsplit('.').next().unwrap_or_default().into()
}
