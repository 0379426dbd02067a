//! One input, in a process of its own. This defines what a program does.

use super::Program;
use crate::language::Form;
use crate::model::error::Result;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::model::verdict::Verdict;
use crate::model::{board, program_io, text, wire};
use crate::sandbox::{Ending, Folder, Limit, Outcome};

/// Programs that read this file instead of standard input find it there too.
pub const INPUT_FILE: &str = "input.txt";
const MAX_CRASH_LINES: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct RunOptions<'a> {
    pub env: &'a [(&'a str, &'a str)],
    /// Instead of the program's own.
    pub limits: Option<Limits>,
    /// How many bytes of standard output matter, if not all.
    pub keep: Option<usize>,
    /// Whether the problem has frames, which are never part of an answer.
    pub has_frames: bool,
}

pub struct Run {
    /// What a function returned, or as a string what a program printed.
    pub answer: Result<Value, Stop>,
    pub outcome: Outcome,
    /// Whatever else the program left.
    pub folder: Folder,
}

/// Why there is no answer.
#[derive(Clone, Debug)]
pub struct Stop {
    pub verdict: Verdict,
    pub message: String,
    pub line: Option<usize>,
}

impl Program {
    pub fn run(&self, input: &Input, options: RunOptions) -> Result<Run> {
        let limits = options.limits.unwrap_or(self.limits);
        let folder = Folder::new()?;
        let mut job = self.job(&self.recipe.run, &folder, limits)?;
        job.env.extend(options.env.iter().map(|&(name, value)| (name.into(), value.into())));
        job.keep = options.keep.unwrap_or((limits.output * MIB) as usize);
        if self.reads_input() {
            job.stdin = Some(folder.write(INPUT_FILE, program_io::input_text(self.signature.as_ref(), input))?);
        }
        if self.form != Form::Program {
            folder.write("arguments", self.tokens(input))?;
        }
        let outcome = job.run()?;
        let answer = match outcome.ending {
            Ending::Exited(0) if self.form == Form::Program => Ok(printed(&outcome.stdout, options)),
            Ending::Exited(0) => self.returned(folder.read("answer", limits.output * MIB + 1), limits, &outcome),
            _ => Err(self.stop(&outcome, limits)),
        };
        Ok(Run { answer, outcome, folder })
    }

    /// Runs a checker, validator or generator in `folder`.
    pub fn run_as_tool(&self, folder: &Folder, arguments: &[String], stdin: &str) -> Result<Outcome> {
        let mut job = self.job(&[&self.recipe.run, arguments].concat(), folder, self.limits)?;
        job.stdin = Some(folder.write(INPUT_FILE, stdin)?);
        job.keep = (self.limits.output * MIB) as usize;
        job.run()
    }

    pub(super) fn reads_input(&self) -> bool {
        self.form != Form::Function { reads_input: false }
    }

    pub(super) fn tokens(&self, input: &Input) -> Vec<u8> {
        let mut tokens = Vec::new();
        for (param, value) in self.signature.iter().flat_map(|signature| &signature.params).zip(input.arguments()) {
            wire::encode(value, param.ty, &mut tokens);
        }
        tokens
    }

    fn returned(&self, answer: Option<Vec<u8>>, limits: Limits, outcome: &Outcome) -> Result<Value, Stop> {
        let stop = |verdict, message: String| Stop { verdict, message, line: None };
        match (answer, &self.signature) {
            (Some(bytes), Some(signature)) if bytes == b"!" => {
                Err(stop(Verdict::CompileError, self.source.expectation(signature)))
            }
            (Some(bytes), Some(signature)) => match wire::decode(&bytes) {
                Some(value) => Ok(signature.returns.coerce(value)),
                None => Err(stop(
                    Verdict::OutputLimit,
                    format!("Its answer is too large to read (the limit is {} MiB).", limits.output),
                )),
            },
            _ => Err(Stop {
                message: "It exited with code 0 without returning an answer.".into(),
                ..self.stop(outcome, limits)
            }),
        }
    }

    pub fn stop(&self, outcome: &Outcome, limits: Limits) -> Stop {
        let crash = self.source.language.crash(&outcome.stderr, &self.recipe.source_file);
        let ending = match outcome.ending {
            Ending::Exited(_) | Ending::Signalled(_) if crash.out_of_memory => Ending::Exceeded(Limit::Memory),
            ending => ending,
        };
        let described = format!("It {}.", ending.describe(limits));
        let Ending::Exceeded(limit) = ending else {
            let words = crash.message.map(|words| text::excerpt(&self.in_own_words(&words), MAX_CRASH_LINES));
            return Stop { verdict: Verdict::RuntimeError, message: words.unwrap_or(described), line: crash.line };
        };
        let verdict = match limit {
            Limit::CpuTime | Limit::WallTime => Verdict::TimeLimit,
            Limit::Memory => Verdict::MemoryLimit,
            Limit::Output | Limit::Printing | Limit::Disk => Verdict::OutputLimit,
            Limit::Processes | Limit::Threads => Verdict::RuntimeError,
        };
        Stop { verdict, message: described, line: None }
    }
}

pub(super) fn printed(stdout: &str, options: RunOptions) -> Value {
    Value::Str(if options.has_frames { board::without_frames(stdout) } else { stdout.into() })
}
