//! What is allowed in a problem's folder, but probably not meant.

use std::collections::HashMap;
use std::path::PathBuf;

use super::cases::Case;
use super::{MANIFEST, Problem};
use crate::model::value::{Input, Value};
use crate::model::{file, text};

const MAX_NAMED: usize = 5;

impl Problem {
    pub fn warnings(&self, cases: &[Case]) -> Vec<String> {
        let files = self.case_files().unwrap_or_default();
        let unused = files.pairs.iter().flat_map(|pair| pair.answers.iter().skip(1));
        let strays = files.strays.iter().chain(unused).map(|path| text::path(path));
        let mended = cases.iter().filter(|case| case.as_saved.is_some()).map(|case| text::path(&case.file));
        let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let by_file: HashMap<_, _> = cases.iter().map(|case| (&case.file, case)).collect();
        let garbled = files.pairs.iter().flat_map(|pair| {
            let case = by_file.get(&pair.input);
            let input = case.filter(|case| matches!(&case.input, Input::Text(input) if is_garbled(input)));
            let answer = case.filter(|case| matches!(&case.expected, Some(Value::Str(answer)) if is_garbled(answer)));
            input.map(|_| &pair.input).into_iter().chain(answer.and(pair.answers.first())).map(|path| text::path(path))
        });
        let warnings = [
            about(strays, "not read as a case. Cases are in .toml files, or in NAME.in with one NAME.out or NAME.ans"),
            about(self.misplaced_cases(), "not read as a case. Cases are in the folder `cases`"),
            about(mended, "no-break spaces are read as plain ones. If they are meant, write the case in a .toml file"),
            about(garbled, "some bytes are not text, so a right solution may fail. Save it as UTF-8"),
            self.loose_tolerance(),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Inputs outside `cases`, and tables in a folder such as `Cases`.
    fn misplaced_cases(&self) -> impl Iterator<Item = String> {
        // Some file systems take `Cases` for `cases`.
        let cases = self.folder.join("cases").canonicalize().ok();
        let is_misplaced = move |path: &PathBuf| {
            let Some(top) = path.ancestors().find(|top| top.parent() == Some(&self.folder)) else { return false };
            let name = file::meant_name(path);
            let is_case = name.ends_with(".in") || (name.ends_with(".toml") && file::meant_name(top) == "cases");
            is_case && top.canonicalize().ok() != cases
        };
        file::under(&self.folder).unwrap_or_default().into_iter().filter(is_misplaced).map(|path| text::path(&path))
    }

    fn loose_tolerance(&self) -> Option<String> {
        let checker = &self.checker;
        let tolerances = [
            ("tolerance", checker.tolerance),
            ("relative_tolerance", checker.relative_tolerance),
            ("absolute_tolerance", checker.absolute_tolerance),
        ];
        let (key, value) =
            tolerances.into_iter().find_map(|(key, value)| Some((key, value.filter(|it| *it >= 1.0)?)))?;
        let path = text::path(&self.folder.join(MANIFEST));
        Some(format!("{path}: `{key} = {value:e}` lets answers pass that are far off. A usual one is 1e-6."))
    }
}

fn about(paths: impl Iterator<Item = String>, remark: &str) -> Option<String> {
    let paths: Vec<String> = paths.collect();
    let more = if paths.len() > MAX_NAMED { format!(" and {} more", paths.len() - MAX_NAMED) } else { String::new() };
    (!paths.is_empty()).then(|| format!("{}{more}: {remark}.", paths[..paths.len().min(MAX_NAMED)].join(", ")))
}
