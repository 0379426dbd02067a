//! What a run printed for its author to see, without what the runtime and the driver printed.

use regex::Regex;

use super::RunOptions;
use crate::build::Program;
use crate::language::Invocation;
use crate::model::board;
use crate::sandbox::Outcome;
use crate::text;

/// The part of a run's output that a report shows beside a failure.
#[derive(Clone, Debug, Default)]
pub struct Prints {
    /// The start of standard output, then the start of standard error.
    pub text: String,
    /// The line of each statement that the driver did not run, such as the file's own test call.
    pub left_out: Vec<usize>,
}

impl Prints {
    /// Takes the driver's notices, the report of a crash and any frames out of a run's streams.
    pub fn of(program: &Program, outcome: &Outcome, options: RunOptions) -> Self {
        let mut stderr = String::new();
        let mut left_out = Vec::new();
        let has_driver = program.invocation != Invocation::Program;
        for line in outcome.stderr.split_inclusive('\n') {
            // The driver's notice may follow text that the program left without a line break.
            if has_driver
                && let Some((before, number)) = line.rsplit_once("@left-out ")
                && let Some(Ok(number)) = number.strip_suffix('\n').map(str::parse::<usize>)
            {
                stderr.push_str(before);
                left_out.push(number);
            } else {
                stderr.push_str(line);
            }
        }
        if !outcome.ending.is_success() {
            let pattern = format!("(?m){}", program.source.runtime.crash_opening);
            let crash_opening = Regex::new(&pattern).expect("a constant pattern");
            if let Some(report) = crash_opening.find(&stderr) {
                stderr.truncate(report.start());
            }
        }
        let stderr = stderr.replace(&program.folder.arg(""), "");
        let mut text = String::new();
        for stream in [&outcome.stdout, &stderr] {
            if options.has_frames {
                text += &text::opening(&board::without_frames(stream));
            } else {
                text += &text::opening(stream);
            }
        }
        Self { text, left_out }
    }
}
