//! Whether an answer is right and an input legal, by the problem's rules or its own programs.

use super::exam::cached;
use super::{Exam, Program};
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MIB};
use crate::model::program_io::input_text;
use crate::model::text;
use crate::model::value::{Input, Value};
use crate::sandbox::{Ending, Folder, Outcome};

impl Exam<'_> {
    /// Whether `actual` is right; if not, anything that can be said about why.
    pub fn check(&self, input: &Input, expected: &Value, actual: &Value) -> Result<Result<(), Option<String>>> {
        let checker = &self.problem.checker;
        let returns = self.signature().map(|signature| signature.returns);
        if let Some(Err(mismatch)) = returns.map(|ty| ty.check(actual)) {
            return Ok(Err(Some(format!("The answer has the wrong type: {mismatch}."))));
        }
        let Some(file) = &checker.file else {
            return Ok(if checker.accepts(expected, actual, returns) { Ok(()) } else { Err(None) });
        };
        let program = cached(&self.checker, || self.build_own(file, None, Limits::TOOL))?;
        let folder = Folder::new()?;
        folder.write("case.in", input_text(self.signature(), input))?;
        folder.write("case.ans", self.output_text(expected))?;
        std::fs::create_dir(folder.path().join("feedback"))?;
        let arguments = ["case.in", "case.ans", "feedback/"].map(|name| folder.arg(name));
        let outcome =
            program.run_as_tool(&folder, &[&arguments[..], &checker.args].concat(), &self.output_text(actual))?;
        let feedback = ["teammessage.txt", "judgemessage.txt"]
            .iter()
            .find_map(|name| folder.read(&format!("feedback/{name}"), MIB));
        let words = feedback.map_or_else(|| outcome.stderr.clone(), |bytes| String::from_utf8_lossy(&bytes).into());
        let words = Some(text::excerpt(&words, 5)).filter(|words| !words.is_empty());
        Ok(if decision(program, "checker", &outcome)? {
            Ok(())
        } else {
            Err(words.map(|words| format!("The checker says: {words}")))
        })
    }

    /// Why an input is illegal, if it is.
    pub fn objection(&self, input: &Input) -> Result<Option<String>> {
        if let Some(Err(broken)) = self.signature().map(|signature| signature.check(input)) {
            return Ok(Some(broken));
        }
        let Some(file) = &self.problem.validator else { return Ok(None) };
        let program = cached(&self.validator, || self.build_own(file, None, Limits::TOOL))?;
        let outcome = program.run_as_tool(&Folder::new()?, &[], &input_text(self.signature(), input))?;
        let words = text::excerpt(&format!("the validator rejects it\n{}{}", outcome.stdout, outcome.stderr), 4);
        Ok((!decision(program, "validator", &outcome)?).then_some(words.replacen('\n', ": ", 1)))
    }
}

/// Kattis's convention, under which neither a crash nor a forgotten exit code can pass for a yes.
fn decision(program: &Program, role: &str, outcome: &Outcome) -> Result<bool> {
    match outcome.ending {
        Ending::Exited(42) => Ok(true),
        Ending::Exited(43) => Ok(false),
        _ => Err(Error::judge(
            format!(
                "the {role} {} gave no decision. {}",
                program.source.name,
                program.stop(outcome, program.limits).message
            ),
            format!("Mend the {role}: it must exit with 42 to accept, or 43 to reject."),
        )),
    }
}
