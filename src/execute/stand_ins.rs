//! Stand-ins for local files: the files that a program uses on its author's machine in place of the
//! standard streams, as in `sys.stdin = open("C:/algo/input.txt")`.
//!
//! The sandbox can answer such an `open` with the case's input, or with a scratch file to write to.

use std::collections::BTreeSet;

use regex::regex;

use crate::build::Program;
use crate::model::limits::{Limits, MIB};
use crate::sandbox::{Job, Outcome, ScratchDir, USUAL_INPUT};

/// What becomes of a program's local files in one run.
#[derive(Clone, Copy, PartialEq)]
pub enum LocalFileMode {
    /// The files do not exist, as on a site.
    Missing,
    /// The files do not exist, and the sandbox notes each attempt to open one.
    Noted,
    /// A file that is read holds the case's input, and a file that is written is kept.
    StoodIn,
}

/// A local file that a program wrote its answer to.
pub struct AnswerFile {
    /// The path, as the program spells it.
    pub name: String,
    pub contents: String,
}

/// Sets `job` up to treat local files as `mode` says. `input` is the text of the case.
pub fn prepare(
    job: &mut Job,
    folder: &ScratchDir,
    program: &Program,
    input: &str,
    mode: LocalFileMode,
) -> std::io::Result<()> {
    match mode {
        LocalFileMode::Missing => return Ok(()),
        LocalFileMode::Noted => job.only_listens = true,
        LocalFileMode::StoodIn => drop(folder.write(USUAL_INPUT, input)?),
    }
    job.redirect = Some(path_endings(program.source.text()));
    Ok(())
}

/// The last word of each string literal, such as `txt` of `"in.txt"` or `case` of `"case%d"`. The
/// sandbox redirects only a path with such an ending, so the runtime's own files are left alone.
fn path_endings(source: &str) -> Vec<String> {
    let last_word = regex!(r#"([\p{Alphabetic}\p{N}]+)[-_/]?(?:["'`]|\$?\{\w*\}["'`]|%d")"#);
    let mut endings = BTreeSet::new();
    for found in last_word.captures_iter(source) {
        endings.insert(found[1].to_owned());
    }
    endings.into_iter().collect()
}

/// The file that holds the answer of a program which printed nothing.
///
/// A file that is named like a log is never the answer. A file that is named like an output
/// outranks the others, and then a file with contents outranks a blank one.
pub fn answer_file(outcome: &Outcome, folder: &ScratchDir, limits: Limits) -> Option<AnswerFile> {
    if !outcome.stdout.trim().is_empty() {
        return None;
    }
    let log_name = regex!(r"(?i)(^|[^a-z])((std)?err(ors?)?|logs?|debug|dbg|trace)([^a-z]|out|$)");
    let output_name = regex!(r"(?i)(^|[^a-z])((std)?out(put)?|ans(wer)?|res(ult)?|출력)([^a-z]|$)");
    let mut named_like_output = Vec::new();
    let mut others = Vec::new();
    for file in &outcome.redirected.outputs {
        let file_name = file.name.rsplit(['/', '\\']).next().unwrap_or_default();
        if log_name.is_match(file_name) {
            continue;
        }
        let Some(bytes) = folder.read(&file.stand_in, limits.output * MIB + 1) else {
            continue;
        };
        let written = AnswerFile {
            name: file.name.clone(),
            contents: String::from_utf8_lossy(&bytes).into_owned(),
        };
        if output_name.is_match(file_name) {
            named_like_output.push(written);
        } else {
            others.push(written);
        }
    }
    let candidates = if named_like_output.is_empty() {
        others
    } else {
        named_like_output
    };
    // The first is taken, since a program redirects its output before it writes anything else.
    let mut candidates = candidates.into_iter();
    candidates.find(|file| !file.contents.trim().is_empty())
}
