//! One input, in a process of its own. This defines what a program does.

use regex::regex;

use super::local_files::{self, Files, output_file};
use super::wire;
use crate::build::{Program, machine};
use crate::language::Invocation;
use crate::messages::{Message, msg};
use crate::model::board;
use crate::model::error::Result;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, MAX_NESTING, Value};
use crate::model::verdict::Verdict;
use crate::sandbox::{Ending, Limit, Outcome, ScratchDir, USUAL_INPUT};
use crate::schema::stdio;
use crate::text;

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
    /// The right answer. A build that [needs them](crate::language::BuildSpec::needs_lengths) is told its lengths.
    pub answer: Option<&'a Value>,
}

pub struct Run {
    /// What a function returned, or as a string what a program printed.
    pub answer: Result<Value, RunFailure>,
    pub outcome: Outcome,
    /// Whatever else the program left.
    pub folder: ScratchDir,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq)]
pub struct RunFailure {
    pub verdict: Verdict,
    pub message: Message,
    pub line: Option<usize>,
}

pub fn run(program: &Program, input: &Input, options: RunOptions, files: Files) -> Result<Run> {
    let limits = options.limits.unwrap_or(program.limits);
    let folder = ScratchDir::new()?;
    let mut job = program.job(&program.spec.run, &folder, limits)?;
    job.env.extend(
        options
            .env
            .iter()
            .map(|&(name, value)| (name.into(), value.into())),
    );
    job.keep = options.keep.unwrap_or((limits.output * MIB) as usize);
    job.due_output = options.due_output as u64;
    if program.reads_input() {
        let text = input_text(program, input, options);
        job.stdin = Some(folder.write(INPUT_FILE, &text)?);
        if files == Files::StoodIn {
            folder.write(USUAL_INPUT, text)?;
        }
        job.redirect = (files != Files::Missing).then(|| local_files::path_endings(program));
        job.only_listens = files == Files::Noted;
    }
    if program.invocation != Invocation::Program {
        folder.write("arguments", tokens(program, input))?;
    }
    if let (true, Some(answer), Some(signature)) = (
        program.spec.needs_lengths,
        options.answer,
        &program.signature,
    ) {
        folder.write("lengths", wire::lengths(answer, signature.returns))?;
    }
    let outcome = job.run()?;
    let answer = match outcome.ending {
        Ending::Exited(0) if program.invocation == Invocation::Program => {
            match output_file(&outcome, &folder, limits.output) {
                Some((_, written)) => Ok(printed_answer(&written, options)),
                None => Ok(printed_answer(&outcome.stdout, options)),
            }
        }
        Ending::Exited(0) => returned(
            program,
            folder.read("answer", limits.output * MIB + 1),
            limits,
            &outcome,
        ),
        _ => Err(failure_of(program, &outcome, limits)),
    };
    Ok(Run {
        answer,
        outcome,
        folder,
    })
}

/// Runs a checker, validator or generator in `folder`.
pub fn run_tool(
    program: &Program,
    folder: &ScratchDir,
    arguments: &[String],
    stdin: &str,
) -> Result<Outcome> {
    let mut job = program.job(
        &[&program.spec.run, arguments].concat(),
        folder,
        program.limits,
    )?;
    job.stdin = Some(folder.write(USUAL_INPUT, stdin)?);
    job.keep = (program.limits.output * MIB) as usize;
    job.run()
}

/// The sites end every input with a line break, and `readline()[:-1]` relies on it.
pub fn input_text(program: &Program, input: &Input, options: RunOptions) -> String {
    let text = stdio::input_text(
        program
            .signature
            .as_ref()
            .map(|signature| &signature.schema),
        input,
    );
    if options.is_verbatim || text.is_empty() || text.ends_with('\n') {
        text
    } else {
        text + "\n"
    }
}

pub fn tokens(program: &Program, input: &Input) -> Vec<u8> {
    let mut tokens = Vec::new();
    for (param, value) in program
        .signature
        .iter()
        .flat_map(|signature| &signature.schema.params)
        .zip(input.arguments())
    {
        wire::encode(value, param.ty, &mut tokens);
    }
    tokens
}

fn returned(
    program: &Program,
    answer: Option<Vec<u8>>,
    limits: Limits,
    outcome: &Outcome,
) -> Result<Value, RunFailure> {
    let failure = |verdict, message: Message| RunFailure {
        verdict,
        message,
        line: None,
    };
    match (answer.filter(|bytes| !bytes.is_empty()), &program.signature) {
        (Some(bytes), Some(signature)) if bytes == b"!" => Err(failure(
            Verdict::CompileError,
            program.source.expectation(signature),
        )),
        (Some(bytes), Some(signature)) => match wire::decode(&bytes, signature.returns) {
            Some(value) => Ok(value),
            None => {
                let limit = match bytes.len() as u64 > limits.output * MIB {
                    true => format!("{} MiB", limits.output).into(),
                    false => msg!(
                        answer_limit,
                        items = text::grouped(wire::MAX_ITEMS),
                        max_nesting = MAX_NESTING
                    ),
                };
                Err(failure(Verdict::OutputLimit, msg!(answer_too_large, limit)))
            }
        },
        _ => Err(RunFailure {
            message: msg!(returned_nothing),
            ..failure_of(program, outcome, limits)
        }),
    }
}

pub fn failure_of(program: &Program, outcome: &Outcome, limits: Limits) -> RunFailure {
    let crash = program
        .source
        .runtime
        .crash(&outcome.stderr, &program.spec.source_file);
    let ending = match outcome.ending {
        Ending::Exited(_) | Ending::Signalled(_) if crash.out_of_memory => {
            Ending::Exceeded(Limit::Memory)
        }
        Ending::Signalled(libc::SIGSEGV) if has_vast_globals(program, limits) => {
            Ending::Exceeded(Limit::Memory)
        }
        ending => ending,
    };
    let described = msg!(program_ended, ending = ending.describe(limits));
    let Ending::Exceeded(limit) = ending else {
        let shown =
            |words: &str| text::excerpt(&program.with_authors_names(words), MAX_CRASH_LINES);
        let message = crash
            .message
            .map_or(described, |message| message.map_text(&shown));
        let advice = recursion_advice(program, &outcome.stderr);
        let message = Message::join([message].into_iter().chain(advice), "\n\n");
        return RunFailure {
            verdict: Verdict::RuntimeError,
            message,
            line: crash.line,
        };
    };
    let verdict = match limit {
        Limit::CpuTime | Limit::WallTime => Verdict::TimeLimit,
        Limit::Memory => Verdict::MemoryLimit,
        Limit::Output | Limit::Printing | Limit::Disk => Verdict::OutputLimit,
        Limit::Processes | Limit::Threads => Verdict::RuntimeError,
    };
    RunFailure {
        verdict,
        message: described,
        line: None,
    }
}

/// The line to add to a Python file that met the site's recursion limit, and never raises it.
fn recursion_advice(program: &Program, stderr: &str) -> Option<Message> {
    let limit = program.rules.python_recursion?;
    let has_met_limit = stderr
        .lines()
        .next_back()
        .is_some_and(|line| line.starts_with("RecursionError: "));
    let raises_limit =
        regex!(r"(?m)^[^#\n]*setrecursionlimit\s*\(").is_match(program.source.text());
    (has_met_limit && !raises_limit)
        .then(|| msg!(recursion_limit_met, limit = text::grouped(limit as usize)))
}

fn has_vast_globals(program: &Program, limits: Limits) -> bool {
    let executable = program
        .spec
        .executable
        .as_ref()
        .map(|name| program.folder.path().join(name));
    executable.is_some_and(|path| machine::refuses_globals(&path, limits.memory * MIB))
}

pub fn printed_answer(stdout: &str, options: RunOptions) -> Value {
    Value::Str(if options.has_frames {
        board::without_frames(stdout)
    } else {
        stdout.into()
    })
}
