//! Finds out whether a program reads or writes files of its author's in place of the standard
//! streams, as in `freopen("input.txt", "r", stdin)`.
//!
//! A program first runs as on a site, where no such file exists, so that a guard around the file
//! works as meant. It gets [stand-ins](stand_ins) only if it tries to open a file, fails, and then
//! leaves a standard stream unused.

use super::RunOptions;
use super::process::{self, Run};
use super::stand_ins::{self, LocalFileMode};
use crate::build::Program;
use crate::language::Invocation;
use crate::model::results::LocalFiles;
use crate::model::value::Input;
use crate::sandbox::{Ending, Outcome};

/// Whether a failed run could have lacked a local file: it read no input, or printed nothing.
pub fn may_be_missing(program: &Program, outcome: &Outcome) -> bool {
    let is_silent = program.invocation == Invocation::Program
        && !matches!(outcome.ending, Ending::Exceeded(_))
        && outcome.stdout.trim().is_empty();
    program.reads_input() && (!outcome.has_read_stdin || is_silent)
}

/// Runs the program with stand-ins and without them, and says which files it relies on, if any.
pub fn find(program: &Program, input: &Input, options: RunOptions) -> Option<LocalFiles> {
    let name = &program.source.name;
    let with_files = process::run(program, input, options, LocalFileMode::StoodIn).ok()?;
    let mut files = LocalFiles {
        input: with_files.outcome.redirected.input.clone(),
        output: None,
    };
    if program.invocation == Invocation::Program {
        let file = stand_ins::answer_file(&with_files.outcome, &with_files.folder, program.limits);
        files.output = file.map(|file| file.name);
    }
    if files.input.is_none() && files.output.is_none() {
        return None;
    }

    let without = process::run(program, input, options, LocalFileMode::Noted).ok()?;
    let tried = &without.outcome.redirected;
    let tried_input = tried.input.is_some() && tried.input == files.input;
    let mut tried_outputs = tried.outputs.iter().map(|file| &file.name);
    if !tried_input && !tried_outputs.any(|name| Some(name) == files.output.as_ref()) {
        log::debug!("{name} gets no local files: it opens them only where they exist");
        return None;
    }
    let ends_alike = end_alike(&without, &with_files);
    if ends_alike && matches!(&with_files.answer, Err(failure) if failure.line.is_some()) {
        log::debug!("{name} gets no local files: it crashes in the same way with them");
        return None;
    }
    // Reading through the path `/dev/stdin` does not show on the descriptor.
    let has_read_stdin = without.outcome.has_read_stdin
        || (ends_alike && program.source.text().contains("/dev/stdin"));
    if has_read_stdin {
        files.input = None;
        if !without.outcome.stdout.trim().is_empty() {
            files.output = None;
        }
    }
    if files.input.is_none() && files.output.is_none() {
        log::debug!("{name} gets no local files: it falls back on the standard streams");
        return None;
    }
    log::debug!("{name} gets stand-ins, since it uses local files for its streams: {files:?}");
    Some(files)
}

fn end_alike(left: &Run, right: &Run) -> bool {
    match (&left.answer, &right.answer) {
        (Ok(left), Ok(right)) => left.digest() == right.digest(),
        (Err(left), Err(right)) => left == right,
        _ => false,
    }
}
