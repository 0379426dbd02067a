//! What is allowed in a problem's folder, but probably not meant.

use std::collections::HashMap;
use std::path::PathBuf;

use super::cases::Case;
use super::{MANIFEST, MAX_CASE_FILE_BYTES, Problem};
use crate::files;
use crate::messages::{Message, msg};
use crate::model::value::{Input, Value};
use crate::text;
use std::path::Path;

const MAX_NAMED: usize = 5;

impl Problem {
    pub fn warnings(&self, cases: &[Case]) -> Vec<Message> {
        let files = self.case_files().unwrap_or_default();
        let unused = files
            .pairs
            .iter()
            .flat_map(|pair| pair.answers.iter().skip(1));
        let strays = files
            .strays
            .iter()
            .chain(unused)
            .map(|path| text::path(path));
        let mended = cases
            .iter()
            .filter(|case| case.as_saved.is_some())
            .map(|case| text::path(&case.file));
        let is_garbled = |path: &Path, text: &str| {
            !text.is_ascii()
                && files::read_whole(path, MAX_CASE_FILE_BYTES)
                    .is_ok_and(|bytes| !files::is_usual_encoding(&bytes))
        };
        let by_file: HashMap<_, _> = cases.iter().map(|case| (&case.file, case)).collect();
        let garbled = files.pairs.iter().flat_map(|pair| {
            let case = by_file.get(&pair.input);
            let input = case.filter(|case| matches!(&case.input, Input::Text(input) if is_garbled(&pair.input, input)));
            let answer = case.filter(
                |case| matches!(&case.expected, Some(Value::Str(answer)) if is_garbled(&pair.answers[0], answer)),
            );
            input.map(|_| &pair.input).into_iter().chain(answer.and(pair.answers.first())).map(|path| text::path(path))
        });
        let warnings = [
            about(strays, msg!(not_a_case)),
            about(mended, msg!(no_break_spaces)),
            about(garbled, msg!(garbled_case)),
            about(self.misplaced_cases(), msg!(misplaced_case)),
            self.loose_tolerance(),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Inputs outside `cases`, and tables in a folder such as `Cases`.
    fn misplaced_cases(&self) -> impl Iterator<Item = String> {
        // Some file systems take `Cases` for `cases`.
        let cases = self.folder.join("cases").canonicalize().ok();
        let is_misplaced = move |path: &PathBuf| {
            let Some(top) = path
                .ancestors()
                .find(|top| top.parent() == Some(&self.folder))
            else {
                return false;
            };
            let name = files::meant_name(path);
            let is_case = name.ends_with(".in")
                || (name.ends_with(".toml") && files::meant_name(top) == "cases");
            is_case && top.canonicalize().ok() != cases
        };
        files::under(&self.folder)
            .unwrap_or_default()
            .into_iter()
            .filter(is_misplaced)
            .map(|path| text::path(&path))
    }

    fn loose_tolerance(&self) -> Option<Message> {
        let checker = &self.checker;
        let tolerances = [
            ("tolerance", checker.tolerance),
            ("relative_tolerance", checker.relative_tolerance),
            ("absolute_tolerance", checker.absolute_tolerance),
        ];
        let (key, value) = tolerances
            .into_iter()
            .find_map(|(key, value)| Some((key, value.filter(|it| *it >= 1.0)?)))?;
        let path = text::path(&self.folder.join(MANIFEST));
        Some(msg!(
            loose_tolerance,
            path,
            key,
            value = format!("{value:e}")
        ))
    }
}

fn about(paths: impl Iterator<Item = String>, remark: Message) -> Option<Message> {
    let paths: Vec<String> = paths.collect();
    let more = if paths.len() > MAX_NAMED {
        msg!(and_more, count = paths.len() - MAX_NAMED)
    } else {
        Message::default()
    };
    (!paths.is_empty()).then(|| {
        msg!(
            about_files,
            more,
            remark,
            paths = paths[..paths.len().min(MAX_NAMED)].join(", ")
        )
    })
}
