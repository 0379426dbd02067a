//! A failed attempt, with the details that a report shows.

use super::attempt::KEPT_WEIGHT;
use super::run::RunOptions;
use super::{Attempt, Exam, Program};
use crate::language::Purpose;
use crate::model::limits::MIB;
use crate::model::results::Failure;
use crate::model::source_line::SourceLine;
use crate::model::value::Input;
use crate::model::verdict::Verdict;

impl Exam<'_> {
    pub fn failure(&self, program: &Program, case: &str, input: &Input, attempt: &Attempt) -> Failure {
        let options = RunOptions { keep: Some(MIB as usize), ..self.options() };
        let rerun = |program: &Program| {
            let run = program.run(input, options).ok()?;
            Some((run.answer.err(), program.prints(&run.outcome, options)))
        };
        // A host keeps no prints.
        let mut prints = attempt.prints.clone().or_else(|| Some(rerun(program)?.1)).unwrap_or_default();
        let mut line = attempt.line;
        // The usual build loses the line of a crash, and whatever was still in a buffer.
        if attempt.verdict == Verdict::RuntimeError
            && line.is_none()
            && program.source.language.hides_crash_site()
            && let Some((Some(stop), unbuffered)) = program.rebuilt(Purpose::CrashSite).as_ref().and_then(rerun)
        {
            (line, prints) = (stop.line, unbuffered);
        }
        let source_line = |number| SourceLine::of(program.source.text(), number);
        Failure {
            case: case.into(),
            reduced: false,
            input: input.abridged(KEPT_WEIGHT),
            expected: attempt.expected.clone(),
            actual: attempt.actual.clone(),
            message: attempt.message.clone(),
            line: line.and_then(source_line),
            difference: attempt.difference.clone(),
            printed: Some(prints.text).filter(|text| !text.is_empty()),
            left_out: prints.left_out.into_iter().filter_map(source_line).collect(),
        }
    }
}
