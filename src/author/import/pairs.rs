//! A folder of `NAME.in` files with `NAME.out` or `NAME.ans` beside them.

use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::manifest::Manifest;
use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::model::{file, text};
use crate::problem::MANIFEST;
use crate::problem::case_files::{CaseFiles, Pair};

pub fn draft(folder: &Path, id: &str, solution: Option<Source>) -> Result<Draft> {
    let mut draft = Draft::default();
    let CaseFiles { pairs, strays, .. } = CaseFiles::under(folder)?;
    for Pair { name, input, answers } in &pairs {
        let texts = answers.iter().map(|answer| read(answer)).collect::<Result<Vec<_>>>()?;
        if answers.is_empty() && solution.is_none() {
            return Err(Error::input(
                format!("{} has no .out or .ans file beside it", text::path(input)),
                "Add its answer, or give --solution FILE so that `judge gen` can fill it in.",
            ));
        }
        if let Some(other) = texts.iter().position(|answer| *answer != texts[0]) {
            return Err(Error::input(
                format!("{} and {} give different answers", text::path(&answers[0]), text::path(&answers[other])),
                "Remove the one that is wrong.",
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
            "in" => draft.guess(format!("{} has no answer, or is there twice, and is left out.", text::path(path))),
            "out" | "ans" => draft.guess(format!("{} has no .in file, and is left out.", text::path(path))),
            _ => {}
        }
    }
    let Limits { time, memory, .. } = Limits::DEFAULT;
    draft.guess(format!("The title is the id, and the limits are the usual {time} s and {memory} MiB."));
    draft.guess("Each case has one right answer, compared line by line. If not, add a [checker].");
    let manifest = Manifest {
        title: id.into(),
        reference: solution.map(|source| draft.add_program("reference", &source)),
        limits: vec![("time", format!("{time:?}")), ("memory", memory.to_string())],
        ..Manifest::default()
    };
    draft.add(MANIFEST, manifest.text());
    Ok(draft)
}

/// The `.in` files anywhere under `folder`.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(CaseFiles::under(folder)?.pairs.into_iter().map(|pair| pair.input).collect())
}

fn kind_of(path: &Path) -> String {
    file::meant_name(path).rsplit('.').next().unwrap_or_default().into()
}

/// Adds a file under `root` to `cases/`, by the same path.
pub fn copy(draft: &mut Draft, root: &Path, path: &Path) -> Result<()> {
    draft.add(Path::new("cases").join(path.strip_prefix(root).unwrap_or(path)), read(path)?);
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    file::read_text(path, MAX_CASE_FILE_BYTES)
}
