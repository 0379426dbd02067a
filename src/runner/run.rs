//! One input, in a process of its own. This defines what a program does.

use super::local_files::{Files, output_file};
use super::{Program, machine};
use crate::language::Form;
use crate::model::error::Result;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, MAX_NESTING, Value};
use crate::model::verdict::Verdict;
use crate::model::{board, program_io, text, wire};
use crate::sandbox::{Ending, Folder, Limit, Outcome, USUAL_INPUT};

/// Standard input. It lies in the program's own folder, or the sandbox would refuse it `/dev/stdin`.
pub const INPUT_FILE: &str = "standard-input";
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
    /// Whether every byte counts, so that an input does not even get a final line break.
    pub is_verbatim: bool,
    /// How many bytes a right answer may take to print.
    pub due_output: usize,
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
        self.run_process(input, options, if self.local_files().is_some() { Files::StoodIn } else { Files::Missing })
    }

    pub(super) fn run_process(&self, input: &Input, options: RunOptions, files: Files) -> Result<Run> {
        let limits = options.limits.unwrap_or(self.limits);
        let folder = Folder::new()?;
        let mut job = self.job(&self.recipe.run, &folder, limits)?;
        job.env.extend(options.env.iter().map(|&(name, value)| (name.into(), value.into())));
        job.keep = options.keep.unwrap_or((limits.output * MIB) as usize);
        job.due_output = options.due_output as u64;
        if self.reads_input() {
            let text = self.input_text(input, options);
            job.stdin = Some(folder.write(INPUT_FILE, &text)?);
            if files == Files::StoodIn {
                folder.write(USUAL_INPUT, text)?;
            }
            job.redirect = (files != Files::Missing).then(|| self.path_endings());
            job.only_listens = files == Files::Noted;
        }
        if self.form != Form::Program {
            folder.write("arguments", self.tokens(input))?;
        }
        let outcome = job.run()?;
        let answer = match outcome.ending {
            Ending::Exited(0) if self.form == Form::Program => match output_file(&outcome, &folder, limits.output) {
                Some((_, written)) => Ok(printed(&written, options)),
                None => Ok(printed(&outcome.stdout, options)),
            },
            Ending::Exited(0) => self.returned(folder.read("answer", limits.output * MIB + 1), limits, &outcome),
            _ => Err(self.stop(&outcome, limits)),
        };
        Ok(Run { answer, outcome, folder })
    }

    /// Runs a checker, validator or generator in `folder`.
    pub fn run_as_tool(&self, folder: &Folder, arguments: &[String], stdin: &str) -> Result<Outcome> {
        let mut job = self.job(&[&self.recipe.run, arguments].concat(), folder, self.limits)?;
        job.stdin = Some(folder.write(USUAL_INPUT, stdin)?);
        job.keep = (self.limits.output * MIB) as usize;
        job.run()
    }

    pub(super) fn reads_input(&self) -> bool {
        self.form != Form::Function { reads_input: false }
    }

    /// The sites end every input with a line break, and `readline()[:-1]` relies on it.
    pub(super) fn input_text(&self, input: &Input, options: RunOptions) -> String {
        let text = program_io::input_text(self.signature.as_ref(), input);
        if options.is_verbatim || text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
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
        match (answer.filter(|bytes| !bytes.is_empty()), &self.signature) {
            (Some(bytes), Some(signature)) if bytes == b"!" => {
                Err(stop(Verdict::CompileError, self.source.expectation(signature)))
            }
            (Some(bytes), Some(signature)) => match wire::decode(&bytes) {
                Some(value) => Ok(signature.returns.coerce(value)),
                None => {
                    let limit = match bytes.len() as u64 > limits.output * MIB {
                        true => format!("{} MiB", limits.output),
                        false => format!("{} items, nested at most {MAX_NESTING} deep", text::grouped(wire::MAX_ITEMS)),
                    };
                    Err(stop(Verdict::OutputLimit, format!("Its answer is too large to read (the limit is {limit}).")))
                }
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
            Ending::Signalled(libc::SIGSEGV) if self.has_vast_globals(limits) => Ending::Exceeded(Limit::Memory),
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

    fn has_vast_globals(&self, limits: Limits) -> bool {
        let executable = self.recipe.executable.as_ref().map(|name| self.folder.path().join(name));
        executable.is_some_and(|path| machine::refuses_globals(&path, limits.memory * MIB))
    }
}

pub(super) fn printed(stdout: &str, options: RunOptions) -> Value {
    Value::Str(if options.has_frames { board::without_frames(stdout) } else { stdout.into() })
}
