//! Programs that read or write files on their author's machine, in place of the standard streams.
//!
//! A program first runs as on the site, where no such file exists, so that a guard around one works
//! as meant. Only one that then fails, and ignores a stream, is tried with its files stood in for.

use std::collections::BTreeSet;

use regex::regex;

use super::Program;
use super::run::{Run, RunOptions};
use crate::language::Form;
use crate::model::results::LocalFiles;
use crate::model::value::Input;
use crate::sandbox::{Ending, Folder, Outcome};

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
            let at_home = self.run_process(input, options, true).ok()?;
            let output = output_file(&at_home.outcome, &at_home.folder, self.limits.output).map(|(name, _)| name);
            at_home.outcome.redirected.input.as_ref().or(output.as_ref())?;
            let on_site = self.run_process(input, options, false).ok()?;
            // Reading through this path does not show on the descriptor.
            let has_read_path = self.source.text().contains("/dev/stdin") && is_alike(&on_site, &at_home);
            let has_read = on_site.outcome.has_read_stdin || has_read_path;
            let input = at_home.outcome.redirected.input.filter(|_| !has_read);
            let output = output.filter(|_| !has_read || on_site.outcome.stdout.trim().is_empty());
            (input.is_some() || output.is_some()).then_some(LocalFiles { input, output })
        };
        self.reads_input() && self.local_files.get_or_init(look).is_some()
    }

    /// The words with which the file's strings end. A path that ends otherwise is one of the runtime's own.
    pub(super) fn path_endings(&self) -> Vec<String> {
        let endings = regex!(r#"([\p{Alphabetic}\p{N}]+)["'`]"#).captures_iter(self.source.text());
        endings.map(|found| found[1].to_owned()).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// The name and contents of the file that holds a program's answer, if one does. Beside printed
/// text, a file is more likely a log, unless it is named as an output.
pub fn output_file(outcome: &Outcome, folder: &Folder, most_mib: u64) -> Option<(String, String)> {
    let files = outcome.redirected.outputs.iter().filter_map(|file| {
        let contents = String::from_utf8_lossy(&folder.read(&file.stand_in, (most_mib << 20) + 1)?).into_owned();
        let is_named = regex!(r"(?i)out[^/\\]*$").is_match(&file.name);
        let is_answer = !contents.trim().is_empty() && (is_named || outcome.stdout.trim().is_empty());
        is_answer.then(|| (is_named, (file.name.clone(), contents)))
    });
    files.max_by_key(|(is_named, _)| *is_named).map(|(_, file)| file)
}

fn is_alike(left: &Run, right: &Run) -> bool {
    format!("{:?}", left.answer) == format!("{:?}", right.answer)
}
