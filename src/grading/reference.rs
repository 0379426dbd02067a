//! A problem's reference solution, built when it is first needed.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::batch::window;
use super::grader::run_options;
use crate::build::{self, Program};
use crate::execute::{Run, RunFailure, RunOptions, RunSettings, Runner};
use crate::language::{Invocation, Languages};
use crate::messages::{Message, msg};
use crate::model::board::Frame;
use crate::model::error::{Error, Result};
use crate::model::limits::Limits;
use crate::model::value::{Input, Value};
use crate::parallel::in_parallel;
use crate::problem::Problem;
use crate::schema::stdio::parse_answer;
use crate::site::Rules;

pub struct Reference<'a> {
    problem: &'a Problem,
    languages: Languages,
    runner: OnceLock<Result<Runner>>,
}

impl<'a> Reference<'a> {
    pub fn new(problem: &'a Problem, languages: Languages) -> Self {
        Self {
            problem,
            languages,
            runner: OnceLock::new(),
        }
    }

    /// A slow reference only costs time, so it gets more than a submission does.
    pub fn limits(&self) -> Limits {
        let Limits {
            time,
            memory,
            output,
        } = self.problem.limits;
        Limits {
            time: (time * 5.0).max(10.0),
            memory: memory.max(1024),
            output: output.max(64),
        }
    }

    /// The site's rules, without those that could only stop a right reference.
    pub fn rules(&self) -> Rules {
        Rules {
            python_recursion: None,
            cpp_standards: Rules::OWN.cpp_standards,
            ..*self.problem.rules()
        }
    }

    /// Builds any of the problem's references.
    pub fn build(&self, path: &Path) -> Result<Program> {
        build::build(
            path,
            self.languages,
            self.problem.signature.as_ref(),
            self.limits(),
            self.rules(),
        )
    }

    /// The first whose toolchain is installed.
    pub fn runner(&self) -> Result<&Runner> {
        let build = || {
            let references = &self.problem.references;
            let is_runnable = |path: &&PathBuf| {
                self.languages
                    .of_file(path)
                    .is_some_and(|language| language.runtime().toolchain().is_ok())
            };
            let path = references
                .iter()
                .find(is_runnable)
                .or(references.first())
                .ok_or_else(|| {
                    Error::input(
                        msg!(no_reference, id = self.problem.id),
                        msg!(no_reference_fix),
                    )
                })?;
            self.build(path).map(Runner::new)
        };
        self.runner
            .get_or_init(build)
            .as_ref()
            .map_err(Error::clone)
    }

    /// Whether the problem has one that was needed and could not be built.
    pub fn failed_to_build(&self) -> bool {
        self.runner.get().is_some_and(Result::is_err) && !self.problem.references.is_empty()
    }

    /// No wrong answer would show that a reference lacks its input file, so that is looked into at once.
    fn runner_for(&self, input: &Input) -> Result<&Runner> {
        self.runner()
            .inspect(|runner| _ = runner.look_for_local_files(input, run_options(self.problem)))
    }

    /// Its answer, from a process of its own.
    pub fn solve(&self, input: &Input) -> Result<Value> {
        let runner = self.runner_for(input)?;
        self.typed(
            &runner.program,
            runner.run(input, run_options(self.problem))?.answer,
        )
    }

    /// Its answer to each input.
    pub fn solve_all(&self, inputs: &[&Input], settings: RunSettings) -> Vec<Result<Value>> {
        let mut answers = Vec::new();
        while answers.len() < inputs.len() {
            let runner = match self.runner_for(inputs[0]) {
                Ok(runner) => runner,
                Err(error) => return vec![Err(error); inputs.len()],
            };
            let rest = &inputs[answers.len()..];
            let rest = &rest[..window(rest.iter().copied())];
            let work = rest
                .iter()
                .zip(runner.run_warm(rest, settings, run_options(self.problem)));
            answers.extend(in_parallel(work, settings.jobs, |(input, hosted)| {
                (settings.tick)();
                let answer = hosted.and_then(|hosted| hosted.answer.ok());
                answer.map_or_else(
                    || self.solve(input),
                    |answer| self.typed(&runner.program, Ok(answer)),
                )
            }));
        }
        answers
    }

    /// Its answer, and the frames on the way to it.
    pub fn play(&self, input: &Input) -> Result<(Value, Vec<Frame>)> {
        let runner = self.runner_for(input)?;
        let run = runner.run(
            input,
            RunOptions {
                env: &[("JUDGE_FRAMES", "1")],
                ..run_options(self.problem)
            },
        )?;
        let frames = frames_of(self.problem, &run, input);
        Ok((self.typed(&runner.program, run.answer)?, frames))
    }

    fn typed(&self, program: &Program, answer: Result<Value, RunFailure>) -> Result<Value> {
        let failed = |cause: Message| {
            Error::judge(
                msg!(reference_failed, cause, name = program.source.name),
                msg!(mend_reference_or_input),
            )
        };
        let answer = answer.map_err(|failure| failed(failure.message))?;
        let Some(signature) = &self.problem.signature else {
            return Ok(answer);
        };
        let answer = match (program.invocation, answer) {
            (Invocation::Program, Value::Str(output)) => parse_answer(&output, signature.returns),
            (_, answer) => answer,
        };
        signature.returns.check(&answer).map_err(|cause| Error {
            next_step: msg!(mend_reference_or_returns),
            ..failed(cause)
        })?;
        Ok(answer)
    }
}

/// The frames that a run printed, on either stream.
pub fn frames_of(problem: &Problem, run: &Run, input: &Input) -> Vec<Frame> {
    let (Some(rules), Some(start)) = (&problem.board, problem.start_board(input)) else {
        return Vec::new();
    };
    let streams =
        [&run.outcome.stdout, &run.outcome.stderr].map(|stream| rules.frames(stream, start.spaced));
    streams
        .into_iter()
        .find(|frames| !frames.is_empty())
        .unwrap_or_default()
}
