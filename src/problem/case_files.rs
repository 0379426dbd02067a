//! Sorts the files in a folder of cases into TOML tables, pairs of an input and its answer, and
//! everything else. No file is opened.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::files;
use crate::model::error::Result;

/// Every file under a folder but the hidden ones, each in one of three lists.
#[derive(Default)]
pub struct CaseFiles {
    /// The TOML files.
    pub tables: Vec<PathBuf>,
    pub pairs: Vec<Pair>,
    /// All other files, which are listed so that none is skipped in silence.
    pub strays: Vec<PathBuf>,
}

/// `NAME.in`, with its `NAME.out` or `NAME.ans` if it has one.
pub struct Pair {
    /// The path in the folder, without extensions.
    pub name: String,
    pub input: PathBuf,
    /// Every file that may be the answer. Only the first counts.
    pub answers: Vec<PathBuf>,
}

/// An input or an answer that has not been paired yet.
struct UnpairedFile {
    path: PathBuf,
    /// `in`, `out` or `ans`.
    extension: String,
    /// Whether the extension is written otherwise, as in `1.IN` or `1.in.txt`.
    is_respelt: bool,
}

impl CaseFiles {
    /// Lists `folder`, which need not exist. An extension may be in any case and end in `.txt`.
    pub fn under(folder: &Path) -> Result<Self> {
        let mut sorted = Self::default();
        if !folder.exists() {
            return Ok(sorted);
        }
        let mut by_name: BTreeMap<String, Vec<UnpairedFile>> = BTreeMap::new();
        for path in files::under(folder)? {
            let meant = files::meant_name(&path);
            match meant.rsplit_once('.') {
                Some((_, "toml")) => sorted.tables.push(path),
                Some((stem, extension @ ("in" | "out" | "ans"))) => {
                    // The case's name keeps the capitals that `meant` has lost.
                    let stem = &files::name(&path)[..stem.len()];
                    let inside = path.strip_prefix(folder).unwrap_or(&path);
                    let name = inside.with_file_name(stem).to_string_lossy().into();
                    by_name.entry(name).or_default().push(UnpairedFile {
                        is_respelt: path.extension() != Some(extension.as_ref()),
                        extension: extension.into(),
                        path,
                    });
                }
                _ => sorted.strays.push(path),
            }
        }
        for (name, group) in by_name {
            sorted.pair_up(name, group);
        }
        Ok(sorted)
    }

    /// Makes a pair of the files that share a name, and strays of those that are left over.
    fn pair_up(&mut self, name: String, mut group: Vec<UnpairedFile>) {
        // The usual spelling is preferred, and then `.out` to `.ans`.
        group.sort_by_key(|file| (file.is_respelt, file.extension == "ans"));
        let mut answers = Vec::new();
        let mut inputs = Vec::new();
        for file in group {
            if file.extension == "in" {
                inputs.push(file);
            } else {
                answers.push(file.path);
            }
        }
        // With no answer beside it, a file such as `1.in.txt` may be a note and no case.
        if inputs
            .first()
            .is_some_and(|input| !input.is_respelt || !answers.is_empty())
        {
            let input = inputs.remove(0).path;
            self.pairs.push(Pair {
                name,
                input,
                answers,
            });
        } else {
            self.strays.extend(answers);
        }
        self.strays.extend(inputs.into_iter().map(|file| file.path));
    }
}
