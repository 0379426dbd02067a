//! Programs that read or write files on their author's machine, in place of the standard streams.
//!
//! A program first runs as on the site, where no such file exists, so that a guard around one works
//! as meant. Only one that then tries to open one, fails, and ignores a stream has its files stood in for.

use std::collections::BTreeSet;

use regex::regex;

use super::Program;
use super::run::{Run, RunOptions};
use crate::language::Form;
use crate::model::results::LocalFiles;
use crate::model::value::Input;
use crate::sandbox::{Ending, Folder, Outcome};

/// What becomes of the author's files in one run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Files {
    Missing,
    /// Missing, and each attempt to open one is noted.
    Noted,
    StoodIn,
}

impl Program {
    pub(super) fn local_files(&self) -> Option<&LocalFiles> {
        self.local_files.get()?.as_ref()
    }

    /// Whether a failure with this outcome could be for want of a file.
    pub(super) fn may_lack_files(&self, outcome: &Outcome) -> bool {
        let has_ended = !matches!(outcome.ending, Ending::Exceeded(_));
        let is_silent = self.form == Form::Program && has_ended && outcome.stdout.trim().is_empty();
        self.reads_input() && (!outcome.has_read_stdin || is_silent)
    }

    /// Decides, once and for every later run, whether the program has its files stood in for.
    pub(super) fn look_for_local_files(&self, input: &Input, options: RunOptions) -> bool {
        let look = || {
            let at_home = self.run_process(input, options, Files::StoodIn).ok()?;
            let output = output_file(&at_home.outcome, &at_home.folder, self.limits.output).map(|(name, _)| name);
            let output = output.filter(|_| self.form == Form::Program);
            at_home.outcome.redirected.input.as_ref().or(output.as_ref())?;
            let on_site = self.run_process(input, options, Files::Noted).ok()?;
            let tried = &on_site.outcome.redirected;
            let has_tried = (tried.input.is_some() && tried.input == at_home.outcome.redirected.input)
                || tried.outputs.iter().any(|file| Some(&file.name) == output.as_ref());
            let crashes_anyway =
                at_home.answer.as_ref().is_err_and(|stop| stop.line.is_some()) && is_alike(&on_site, &at_home);
            if !has_tried || crashes_anyway {
                return None;
            }
            // Reading through this path does not show on the descriptor.
            let has_read_path = self.source.text().contains("/dev/stdin") && is_alike(&on_site, &at_home);
            let has_read = on_site.outcome.has_read_stdin || has_read_path;
            let input = at_home.outcome.redirected.input.filter(|_| !has_read);
            let output = output.filter(|_| !has_read || on_site.outcome.stdout.trim().is_empty());
            (input.is_some() || output.is_some()).then_some(LocalFiles { input, output })
        };
        self.reads_input() && self.local_files.get_or_init(look).is_some()
    }

    /// The words with which the file's strings end, but for a number. Any other path is the runtime's own.
    pub(super) fn path_endings(&self) -> Vec<String> {
        let endings =
            regex!(r#"([\p{Alphabetic}\p{N}]+)[-_/]?(?:["'`]|\$?\{\w*\}["'`]|%d")"#).captures_iter(self.source.text());
        endings.map(|found| found[1].to_owned()).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// The name and contents of the file that holds a program's answer, if it printed none.
pub fn output_file(outcome: &Outcome, folder: &Folder, most_mib: u64) -> Option<(String, String)> {
    let log = regex!(r"(?i)(^|[^a-z])((std)?err(ors?)?|logs?|debug|dbg|trace)([^a-z]|out|$)");
    let output = regex!(r"(?i)(^|[^a-z])((std)?out(put)?|ans(wer)?|res(ult)?|출력)([^a-z]|$)");
    let files = outcome.redirected.outputs.iter().filter(|_| outcome.stdout.trim().is_empty()).filter_map(|file| {
        let name = file.name.rsplit(['/', '\\']).next().filter(|name| !log.is_match(name))?;
        let contents = String::from_utf8_lossy(&folder.read(&file.stand_in, (most_mib << 20) + 1)?).into_owned();
        Some(((!output.is_match(name), contents.trim().is_empty()), (file.name.clone(), contents)))
    });
    // Of equals the first, since standard output is redirected before anything else is written.
    files.min_by_key(|(rank, _)| *rank).map(|(_, file)| file).filter(|(_, contents)| !contents.trim().is_empty())
}

fn is_alike(left: &Run, right: &Run) -> bool {
    format!("{:?}", left.answer) == format!("{:?}", right.answer)
}
