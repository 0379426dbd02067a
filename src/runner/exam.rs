//! A problem's own programs, each built when first needed: the reference, checker and validator.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::run::{Run, RunOptions, Stop};
use super::{Built, Plan, Planned, Program};
use crate::language::{Form, Languages, Purpose, Source, Toolchain};
use crate::model::board::Frame;
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::program_io::parse_answer;
use crate::model::signature::Signature;
use crate::model::text;
use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::problem::checker::Kind;

pub struct Exam<'a> {
    pub problem: &'a Problem,
    pub languages: Languages,
    /// Whether a submission's build may come from the cache.
    pub reuses_builds: bool,
    pub(super) reference: OnceLock<Result<Program>>,
    pub(super) checker: OnceLock<Result<Program>>,
    pub(super) validator: OnceLock<Result<Program>>,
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
        Plan::build(self.plan(source))
    }

    /// The first half of [`Self::build`].
    pub fn plan(&self, source: &Source) -> Planned {
        let limits = self.problem.limits_for(source.language.name());
        Plan::new(source, self.signature(), limits, Purpose::Verdict, self.reuses_builds)
    }

    /// Builds one of the problem's own files, which must compile.
    pub fn build_own(&self, path: &Path, signature: Option<&Signature>, limits: Limits) -> Result<Program> {
        Program::build(&Source::read(path, self.languages)?, signature, limits, Purpose::Verdict, true)?.map_err(
            |message| {
                Error::judge(
                    format!("{} does not compile:\n{}", text::path(path), message),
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
            let is_runnable =
                |path: &&PathBuf| self.languages.of_file(path).is_some_and(|language| Toolchain::of(language).is_ok());
            let path = references.iter().find(is_runnable).or(references.first()).ok_or_else(|| {
                Error::input(
                    format!("problem `{}` has no reference", self.problem.id),
                    "Add `reference = \"FILE\"` to its problem.toml.",
                )
            })?;
            self.build_reference(path)
        })
    }

    /// No wrong answer would show that a reference lacks its input file, so that is looked into at once.
    pub(super) fn reference_for(&self, input: &Input) -> Result<&Program> {
        self.reference().inspect(|reference| _ = reference.look_for_local_files(input, self.options()))
    }

    pub fn options(&self) -> RunOptions<'static> {
        let is_verbatim = self.problem.checker.kind() == Kind::Exact;
        RunOptions { has_frames: self.problem.board.is_some(), is_verbatim, ..RunOptions::default() }
    }

    /// The reference's answer, and the frames on the way to it.
    pub fn play(&self, input: &Input) -> Result<(Value, Vec<Frame>)> {
        let reference = self.reference_for(input)?;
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
}

pub(super) fn cached(slot: &OnceLock<Result<Program>>, build: impl FnOnce() -> Result<Program>) -> Result<&Program> {
    slot.get_or_init(build).as_ref().map_err(Error::clone)
}
