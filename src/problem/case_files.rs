//! Which files in a folder hold cases.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use crate::files;
use crate::model::error::Result;

#[derive(Default)]
pub struct CaseFiles {
    pub tables: Vec<PathBuf>,
    pub pairs: Vec<Pair>,
    /// All other files, so that none is skipped in silence.
    pub strays: Vec<PathBuf>,
}

/// `NAME.in`, and `NAME.out` or `NAME.ans`.
pub struct Pair {
    /// The path in the folder, without extensions.
    pub name: String,
    pub input: PathBuf,
    /// The first is the one that counts.
    pub answers: Vec<PathBuf>,
}

impl CaseFiles {
    /// Extensions may be in any case, and be followed by `.txt`.
    pub fn under(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        let mut by_name: BTreeMap<String, Vec<(String, PathBuf)>> = BTreeMap::new();
        for path in if folder.exists() {
            files::under(folder)?
        } else {
            Vec::new()
        } {
            let meant = files::meant_name(&path);
            let (stem, kind) = meant.rsplit_once('.').unwrap_or_default();
            let name = path
                .strip_prefix(folder)
                .unwrap_or(&path)
                .with_file_name(&files::name(&path)[..stem.len()]);
            match kind {
                "toml" => files.tables.push(path),
                "in" | "out" | "ans" => by_name
                    .entry(name.to_string_lossy().into())
                    .or_default()
                    .push((kind.into(), path)),
                _ => files.strays.push(path),
            }
        }
        for (name, mut paths) in by_name {
            let is_exact = |(kind, path): &(String, PathBuf)| {
                path.extension().is_some_and(|own| own == &**kind)
            };
            paths.sort_by_key(|file| (!is_exact(file), file.0 == "ans"));
            let (inputs, answers): (Vec<_>, Vec<_>) =
                paths.iter().partition(|(kind, _)| kind == "in");
            let answers: Vec<PathBuf> = answers.into_iter().map(|(_, path)| path.clone()).collect();
            // Without an answer beside it, an input that is spelt otherwise may be no case at all.
            let input = inputs
                .first()
                .filter(|input| is_exact(input) || !answers.is_empty());
            let pair = input.map(|(_, input)| Pair {
                name,
                input: input.clone(),
                answers,
            });
            let used: HashSet<&PathBuf> = pair
                .iter()
                .flat_map(|pair| pair.answers.iter().chain([&pair.input]))
                .collect();
            files.strays.extend(
                paths
                    .iter()
                    .map(|(_, path)| path)
                    .filter(|path| !used.contains(path))
                    .cloned(),
            );
            files.pairs.extend(pair);
        }
        Ok(files)
    }
}
