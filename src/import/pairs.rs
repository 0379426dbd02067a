//! A folder of `NAME.in` files with `NAME.out` or `NAME.ans` beside them.

use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::manifest::ManifestDraft;
use crate::files;
use crate::language::Source;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::problem::MANIFEST;
use crate::problem::case_files::{CaseFiles, Pair};
use crate::text;

pub fn draft(folder: &Path, id: &str, solution: Option<Source>) -> Result<Draft> {
    let mut draft = Draft::default();
    let CaseFiles { pairs, strays, .. } = CaseFiles::under(folder)?;
    for Pair {
        name,
        input,
        answers,
    } in &pairs
    {
        let texts = answers
            .iter()
            .map(|answer| read(answer))
            .collect::<Result<Vec<_>>>()?;
        if answers.is_empty() && solution.is_none() {
            return Err(Error::input(
                msg!(pair_without_answer, path = text::path(input)),
                msg!(pair_without_answer_fix),
            ));
        }
        if let Some(other) = texts.iter().position(|answer| *answer != texts[0]) {
            return Err(Error::input(
                msg!(
                    pair_answers_differ,
                    first = text::path(&answers[0]),
                    second = text::path(&answers[other])
                ),
                msg!(pair_answers_differ_fix),
            ));
        }
        draft.add(format!("cases/{name}.in"), read(input)?);
        answers
            .iter()
            .zip(texts)
            .take(1)
            .for_each(|(path, text)| draft.add(format!("cases/{name}.{}", kind_of(path)), text));
    }
    for path in &strays {
        match &*kind_of(path) {
            "in" => draft.guess(msg!(pair_input_left_out, path = text::path(path))),
            "out" | "ans" => draft.guess(msg!(pair_answer_left_out, path = text::path(path))),
            _ => {}
        }
    }
    let Limits { time, memory, .. } = Limits::DEFAULT;
    draft.guess(msg!(pair_usual_limits, time, memory));
    draft.guess(msg!(pair_usual_checker));
    let manifest = ManifestDraft {
        title: id.into(),
        reference: solution.map(|source| draft.add_program("reference", &source)),
        limits: vec![
            ("time", format!("{time:?}")),
            ("memory", memory.to_string()),
        ],
        ..ManifestDraft::default()
    };
    draft.add(MANIFEST, manifest.text());
    Ok(draft)
}

/// The `.in` files anywhere under `folder`.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(CaseFiles::under(folder)?
        .pairs
        .into_iter()
        .map(|pair| pair.input)
        .collect())
}

fn kind_of(path: &Path) -> String {
    files::meant_name(path)
        .rsplit('.')
        .next()
        .unwrap_or_default()
        .into()
}

/// Adds a file under `root` to `cases/`, by the same path.
pub fn copy(draft: &mut Draft, root: &Path, path: &Path) -> Result<()> {
    draft.add(
        Path::new("cases").join(path.strip_prefix(root).unwrap_or(path)),
        read(path)?,
    );
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    files::read_text(path, MAX_CASE_FILE_BYTES)
}
