//! What a run printed for its author to see, apart from what the runtime and the driver did.

use regex::{Regex, regex};

use super::process::RunOptions;
use crate::build::Program;
use crate::language::Invocation;
use crate::model::board;
use crate::sandbox::Outcome;
use crate::text;

#[derive(Clone, Debug, Default)]
pub struct Prints {
    /// The start of standard output, then that of standard error.
    pub text: String,
    /// The lines of the statements that the driver did not run.
    pub left_out: Vec<usize>,
}

pub fn of(program: &Program, outcome: &Outcome, options: RunOptions) -> Prints {
    let mut stderr = outcome.stderr.clone();
    let mut left_out = Vec::new();
    if program.invocation != Invocation::Program {
        let notice = regex!(r"@left-out (\d+)\n");
        left_out.extend(
            notice
                .captures_iter(&stderr)
                .filter_map(|found| found[1].parse::<usize>().ok()),
        );
        stderr = notice.replace_all(&stderr, "").into_owned();
    }
    if !outcome.ending.is_success() {
        let report = Regex::new(&format!("(?m){}", program.source.runtime.crash_opening))
            .expect("a constant pattern");
        stderr.truncate(
            report
                .find(&stderr)
                .map_or(stderr.len(), |report| report.start()),
        );
    }
    let opening = |stream: &str| match options.has_frames {
        true => text::opening(&board::without_frames(stream)),
        false => text::opening(stream),
    };
    Prints {
        text: opening(&outcome.stdout) + &opening(&stderr.replace(&program.folder.arg(""), "")),
        left_out,
    }
}
