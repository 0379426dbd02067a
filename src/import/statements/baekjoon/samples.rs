//! Finds the samples, beside the statement or in it.

use std::path::Path;

use regex::regex;

use super::page::SavedPage;
use crate::files::{self, entries};
use crate::import::draft::Draft;
use crate::import::statements::html::Block;
use crate::import::statements::stdio::Sample;
use crate::messages::msg;
use crate::model::error::Result;
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::text;

pub fn find(page: &SavedPage, folder: &Path, draft: &mut Draft) -> Result<Vec<Sample>> {
    let saved = in_folder(folder, draft)?;
    Ok(if saved.is_empty() {
        in_statement(page)
    } else {
        saved
    })
}

/// `input1.txt` and `output1.txt`. An only sample has no number.
fn in_folder(folder: &Path, draft: &mut Draft) -> Result<Vec<Sample>> {
    let numbered = |path| {
        Some((
            regex!(r"^input([0-9]*)\.txt$").captures(&files::name(path))?[1].to_owned(),
            path,
        ))
    };
    let paths = entries(folder);
    let mut inputs: Vec<(String, &Path)> = paths
        .iter()
        .map(|path| path.as_path())
        .filter_map(numbered)
        .collect();
    inputs.sort_by_key(|(number, _)| number.len());
    let read = |path: &Path| files::read_text(path, MAX_CASE_FILE_BYTES);
    let mut samples = Vec::new();
    for (number, input) in inputs {
        let output = folder.join(format!("output{number}.txt"));
        match output.exists() {
            true => samples.push(Sample::new(&read(input)?, &read(&output)?)),
            false => draft.guess(msg!(pair_input_left_out, path = text::path(input))),
        }
    }
    Ok(samples)
}

fn in_statement(page: &SavedPage) -> Vec<Sample> {
    let code = |blocks: &[Block]| {
        blocks.iter().find_map(|block| {
            if let Block::Code(code) = block {
                Some(code.clone())
            } else {
                None
            }
        })
    };
    let sample = |pair: &[(String, Vec<Block>)]| {
        let [(first, input), (second, output)] = pair else {
            return None;
        };
        let is_pair = first.starts_with("예제")
            && first.contains('입')
            && first.replace('입', "출") == *second;
        is_pair.then(|| Some(Sample::new(&code(input)?, &code(output)?)))?
    };
    page.sections.windows(2).filter_map(sample).collect()
}
