//! A problem's own programs, each built when first needed: the reference, checker and validator.

use std::path::Path;
use std::sync::OnceLock;

use super::run::{Run, RunOptions, Stop};
use super::{Built, Plan, Program};
use crate::language::{Form, Languages, Purpose, Source, Toolchain};
use crate::model::board::Frame;
use crate::model::error::{Error, Result};
use crate::model::limits::{Limits, MIB};
use crate::model::program_io::{answer_text, input_text, parse_answer};
use crate::model::signature::Signature;
use crate::model::text;
use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::sandbox::{Ending, Folder, Outcome};

pub struct Exam<'a> {
    pub problem: &'a Problem,
    pub languages: Languages,
    /// Whether a submission's build may come from the cache.
    pub reuses_builds: bool,
    pub(super) reference: OnceLock<Result<Program>>,
    checker: OnceLock<Result<Program>>,
    validator: OnceLock<Result<Program>>,
}

impl<'a> Exam<'a> {
    pub fn new(problem: &'a Problem, languages: Languages) -> Self {
        Self {
            problem,
            languages,
            reuses_builds: true,
            reference: OnceLock::new(),
            checker: OnceLock::new(),
            validator: OnceLock::new(),
        }
    }

    pub(super) fn signature(&self) -> Option<&Signature> {
        self.problem.signature.as_ref()
    }

    /// Builds a submission under the problem's limits.
    pub fn build(&self, source: &Source) -> Result<Built> {
        let limits = self.problem.limits_for(source.language.name());
        Program::build(source, self.signature(), limits, Purpose::Verdict, self.reuses_builds)
    }

    /// The first half of [`Self::build`], for a file that has anything to compile.
    pub fn plan(&self, source: &Source) -> Option<Plan> {
        let limits = self.problem.limits_for(source.language.name());
        Plan::new(source, self.signature(), limits, Purpose::Verdict, self.reuses_builds).ok()?.ok()
    }

    /// Builds one of the problem's own files, which must compile.
    pub fn build_own(&self, path: &Path, signature: Option<&Signature>, limits: Limits) -> Result<Program> {
        Program::build(&Source::read(path, self.languages)?, signature, limits, Purpose::Verdict, true)?.map_err(
            |rejection| {
                Error::judge(
                    format!("{} does not compile:\n{}", text::path(path), rejection.message),
                    "Mend that file of the problem.",
                )
            },
        )
    }

    /// A slow reference only costs time, so it gets more than a submission does.
    pub fn build_reference(&self, path: &Path) -> Result<Program> {
        let Limits { time, memory, output } = self.problem.limits;
        let limits = Limits { time: (time * 5.0).max(10.0), memory: memory.max(1024), output: output.max(64) };
        self.build_own(path, self.signature(), limits)
    }

    /// The first reference whose toolchain is installed.
    pub fn reference(&self) -> Result<&Program> {
        cached(&self.reference, || {
            let references = &self.problem.references;
            let is_runnable = |path: &&std::path::PathBuf| {
                self.languages.of_file(path).is_some_and(|language| Toolchain::of(language).is_ok())
            };
            let path = references.iter().find(is_runnable).or(references.first()).ok_or_else(|| {
                Error::input(
                    format!("problem `{}` has no reference", self.problem.id),
                    "Add `reference = \"FILE\"` to its problem.toml.",
                )
            })?;
            self.build_reference(path)
        })
    }

    pub fn options(&self) -> RunOptions<'static> {
        RunOptions { has_frames: self.problem.board.is_some(), ..RunOptions::default() }
    }

    /// The reference's answer, and the frames on the way to it.
    pub fn play(&self, input: &Input) -> Result<(Value, Vec<Frame>)> {
        let reference = self.reference()?;
        let run = reference.run(input, RunOptions { env: &[("JUDGE_FRAMES", "1")], ..self.options() })?;
        let frames = self.frames(&run, input);
        Ok((self.answer_of(reference, run.answer)?, frames))
    }

    /// The frames that a run printed, on either stream.
    pub fn frames(&self, run: &Run, input: &Input) -> Vec<Frame> {
        let (Some(rules), Some(start)) = (&self.problem.board, self.problem.start_board(input)) else {
            return Vec::new();
        };
        let streams = [&run.outcome.stdout, &run.outcome.stderr].map(|stream| rules.frames(stream, start.spaced));
        streams.into_iter().find(|frames| !frames.is_empty()).unwrap_or_default()
    }

    pub(super) fn answer_of(&self, reference: &Program, answer: Result<Value, Stop>) -> Result<Value> {
        let failed = |cause: String| {
            Error::judge(
                format!("the reference {} failed: {cause}", reference.source.name),
                "Mend the reference, or the input.",
            )
        };
        let answer = answer.map_err(|stop| failed(stop.message))?;
        let Some(signature) = self.signature() else { return Ok(answer) };
        let answer = match (reference.form, answer) {
            (Form::Program, Value::Str(output)) => parse_answer(&output, signature.returns),
            (_, answer) => answer,
        };
        signature.returns.check(&answer).map_err(|cause| Error {
            next_step: "Mend the reference, or `returns` in problem.toml: `long` holds larger numbers.".into(),
            ..failed(cause)
        })?;
        Ok(answer)
    }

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
        let spell = |answer: &Value| match (returns, answer) {
            (Some(ty), _) => answer_text(answer, ty),
            (None, Value::Str(output)) => output.clone(),
            (None, other) => other.to_string(),
        };
        let program = cached(&self.checker, || self.build_own(file, None, Limits::TOOL))?;
        let folder = Folder::new()?;
        folder.write("case.in", input_text(self.signature(), input))?;
        folder.write("case.ans", spell(expected))?;
        std::fs::create_dir(folder.path().join("feedback"))?;
        let arguments = ["case.in", "case.ans", "feedback/"].map(|name| folder.arg(name));
        let outcome = program.run_as_tool(&folder, &[&arguments[..], &checker.args].concat(), &spell(actual))?;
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

fn cached(slot: &OnceLock<Result<Program>>, build: impl FnOnce() -> Result<Program>) -> Result<&Program> {
    slot.get_or_init(build).as_ref().map_err(Error::clone)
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
