//! Programs that read or write files on their author's machine, in place of the standard streams.
//!
//! A program first runs as on the site, where no such file exists, so that a guard around one works
//! as meant. Only one that then tries to open one, fails, and ignores a stream has its files stood in for.

use std::collections::BTreeSet;

use regex::regex;

use super::process::{self, Run, RunOptions};
use crate::build::Program;
use crate::language::Invocation;
use crate::model::results::LocalFiles;
use crate::model::value::Input;
use crate::sandbox::{Ending, Outcome, ScratchDir};

/// What becomes of the author's files in one run.
#[derive(Clone, Copy, PartialEq)]
pub enum Files {
    Missing,
    /// Missing, and each attempt to open one is noted.
    Noted,
    StoodIn,
}

/// Whether a failure with this outcome could be for want of a file.
pub fn may_be_missing(program: &Program, outcome: &Outcome) -> bool {
    let has_ended = !matches!(outcome.ending, Ending::Exceeded(_));
    let is_silent =
        program.invocation == Invocation::Program && has_ended && outcome.stdout.trim().is_empty();
    program.reads_input() && (!outcome.has_read_stdin || is_silent)
}

/// Runs the program with its files stood in for and without, and says which files it relies on.
pub fn find(program: &Program, input: &Input, options: RunOptions) -> Option<LocalFiles> {
    let at_home = process::run(program, input, options, Files::StoodIn).ok()?;
    let output =
        output_file(&at_home.outcome, &at_home.folder, program.limits.output).map(|(name, _)| name);
    let output = output.filter(|_| program.invocation == Invocation::Program);
    at_home
        .outcome
        .redirected
        .input
        .as_ref()
        .or(output.as_ref())?;
    let on_site = process::run(program, input, options, Files::Noted).ok()?;
    let tried = &on_site.outcome.redirected;
    let has_tried = (tried.input.is_some() && tried.input == at_home.outcome.redirected.input)
        || tried
            .outputs
            .iter()
            .any(|file| Some(&file.name) == output.as_ref());
    let crashes_anyway = at_home
        .answer
        .as_ref()
        .is_err_and(|failure| failure.line.is_some())
        && is_alike(&on_site, &at_home);
    if !has_tried || crashes_anyway {
        return None;
    }
    // Reading through this path does not show on the descriptor.
    let has_read_path =
        program.source.text().contains("/dev/stdin") && is_alike(&on_site, &at_home);
    let has_read = on_site.outcome.has_read_stdin || has_read_path;
    let input = at_home.outcome.redirected.input.filter(|_| !has_read);
    let output = output.filter(|_| !has_read || on_site.outcome.stdout.trim().is_empty());
    (input.is_some() || output.is_some()).then_some(LocalFiles { input, output })
}

/// The last word of each string literal. Only a path that ends in one is redirected, so the runtime's own files are not.
pub fn path_endings(program: &Program) -> Vec<String> {
    let endings = regex!(r#"([\p{Alphabetic}\p{N}]+)[-_/]?(?:["'`]|\$?\{\w*\}["'`]|%d")"#)
        .captures_iter(program.source.text());
    endings
        .map(|found| found[1].to_owned())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

/// The name and contents of the file that holds a program's answer, if it printed none.
pub fn output_file(
    outcome: &Outcome,
    folder: &ScratchDir,
    most_mib: u64,
) -> Option<(String, String)> {
    let log = regex!(r"(?i)(^|[^a-z])((std)?err(ors?)?|logs?|debug|dbg|trace)([^a-z]|out|$)");
    let output = regex!(r"(?i)(^|[^a-z])((std)?out(put)?|ans(wer)?|res(ult)?|출력)([^a-z]|$)");
    let files = outcome
        .redirected
        .outputs
        .iter()
        .filter(|_| outcome.stdout.trim().is_empty())
        .filter_map(|file| {
            let name = file
                .name
                .rsplit(['/', '\\'])
                .next()
                .filter(|name| !log.is_match(name))?;
            let contents =
                String::from_utf8_lossy(&folder.read(&file.stand_in, (most_mib << 20) + 1)?)
                    .into_owned();
            Some((
                (!output.is_match(name), contents.trim().is_empty()),
                (file.name.clone(), contents),
            ))
        });
    // Of equals the first, since standard output is redirected before anything else is written.
    files
        .min_by_key(|(rank, _)| *rank)
        .map(|(_, file)| file)
        .filter(|(_, contents)| !contents.trim().is_empty())
}

fn is_alike(left: &Run, right: &Run) -> bool {
    match (&left.answer, &right.answer) {
        (Ok(left), Ok(right)) => left.digest() == right.digest(),
        (Err(left), Err(right)) => left == right,
        _ => false,
    }
}
