//! A folder of `NAME.in` files with `NAME.out` or `NAME.ans` beside them.

use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::manifest::Manifest;
use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MAX_CASE_FILE_BYTES};
use crate::model::{file, text};
use crate::problem::MANIFEST;

pub fn draft(folder: &Path, id: &str, solution: Option<Source>) -> Result<Draft> {
    let mut draft = Draft::default();
    let inputs = inputs(folder)?;
    for input in &inputs {
        let answers: Vec<PathBuf> =
            ["out", "ans"].iter().map(|kind| input.with_extension(kind)).filter(|path| path.exists()).collect();
        match &answers[..] {
            [] if solution.is_none() => {
                return Err(Error::input(
                    format!("{} has no .out or .ans file beside it", text::path(input)),
                    "Add its answer, or give --solution FILE so that `judge gen` can fill it in.",
                ));
            }
            [out, ans] if read(out)? != read(ans)? => {
                return Err(Error::input(
                    format!("{} and {} give different answers", text::path(out), text::path(ans)),
                    "Remove the one that is wrong.",
                ));
            }
            _ => [input].into_iter().chain(answers.first()).try_for_each(|path| copy(&mut draft, folder, path))?,
        }
    }
    let strays = file::under(folder, &["out", "ans"])?.into_iter().filter(|path| !path.with_extension("in").exists());
    strays.for_each(|path| draft.guess(format!("{} has no .in file, and is left out.", text::path(&path))));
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
    file::under(folder, &["in"])
}

/// Adds a file under `root` to `cases/`, by the same path.
pub fn copy(draft: &mut Draft, root: &Path, path: &Path) -> Result<()> {
    draft.add(Path::new("cases").join(path.strip_prefix(root).unwrap_or(path)), read(path)?);
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    file::read_text(path, MAX_CASE_FILE_BYTES)
}
