//! One run of a warm host: a process that takes many inputs, and calls the program afresh on each.
//!
//! This is the judge's end of the protocol that `language/host/mod.rs` describes. The inputs go in
//! on standard input, and the host appends a record for each to the file `answers`.

use std::fmt;

use super::process::{self, INPUT_FILE, printed_answer};
use super::{RunOptions, wire};
use crate::build::{Program, machine};
use crate::language::Invocation;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::sandbox::{Ending, ScratchDir};

/// The files that a host itself writes. Any other file in its folder is the program's.
const HOST_FILES: [&str; 5] = [
    "answers",
    "answer",
    "arguments",
    "standard-error",
    INPUT_FILE,
];

/// Bounds the memory that one host's answers take. Later answers are left to new processes.
const MAX_ANSWERS_MIB: u64 = 16;

/// How one input ended in a host.
#[derive(Clone)]
pub struct HostAnswer {
    /// What a function returned or, as a string, what a whole program printed.
    pub answer: Result<Value, Thrown>,
    pub cpu_ms: f64,
    pub memory_kib: u64,
}

/// A crash in a host. It counts only once a new process has crashed in the same way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thrown {
    /// The exception's name or, in native code, a word that is the same for crashes of one kind.
    pub name: String,
    /// The line of the source. Native code gives none: its host starts a process for each case.
    pub line: Option<usize>,
}

/// Chooses one edit, in a build that has many edits written into it.
#[derive(Clone, Copy)]
pub struct Switch {
    /// The edit's number, from 1. With 0, the file runs as it was written.
    pub edit: usize,
    /// How many turns of loops and calls the run may take.
    pub fuel: u64,
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.edit, self.fuel)
    }
}

/// One input for a host to run.
pub struct HostRequest<'a> {
    pub input: &'a Input,
    pub switch: Option<Switch>,
}

/// What a host did before it ended.
pub struct Served {
    /// One for each request that the host got through. `None` is a run that did not end cleanly.
    pub answers: Vec<Option<HostAnswer>>,
    pub ending: Ending,
}

/// Runs one host on `requests`, with `limits` for all of them together. `None` if the host could
/// not run, or if none of its answers can be trusted.
pub fn serve(
    program: &Program,
    requests: &[HostRequest],
    limits: Limits,
    options: RunOptions,
) -> Option<Served> {
    let folder = ScratchDir::new().ok()?;
    // The inputs lie outside the host's folder, so that no case can change a later case's input.
    let outside = ScratchDir::new().ok()?;
    let inputs = encode_requests(program, requests, options);
    let mut job = program.job(&program.spec.host, &folder, limits).ok()?;
    job.stdin = Some(outside.write("cases", inputs).ok()?);
    job.keep = 0;
    let outcome = job.run().ok()?;
    if let Some(reason) = reason_to_distrust(&folder) {
        let name = &program.source.name;
        log::debug!("the warm host's answers for {name} are dropped: {reason}");
        return None;
    }

    let bytes = folder.read("answers", limits.output.min(MAX_ANSWERS_MIB) * MIB)?;
    let mut answers = Vec::new();
    for record in records(&bytes).take(requests.len()) {
        answers.push(record.decode(program, options, outcome.memory_kib));
    }
    Some(Served {
        answers,
        ending: outcome.ending,
    })
}

fn reason_to_distrust(folder: &ScratchDir) -> Option<&'static str> {
    if machine::require_room(folder, machine::ROOM_TO_RUN).is_err() {
        return Some("the disk is full, so an answer may have been cut short");
    }
    let Ok(entries) = folder.path().read_dir() else {
        return Some("its folder cannot be read");
    };
    for entry in entries.flatten() {
        if !HOST_FILES.iter().any(|name| entry.file_name() == *name) {
            return Some("a case left a file, which could have changed the next case");
        }
    }
    None
}

/// For each request, a line with two lengths, and then the arguments and the text of the input.
fn encode_requests(program: &Program, requests: &[HostRequest], options: RunOptions) -> Vec<u8> {
    let length = |part: &Option<Vec<u8>>| part.as_ref().map_or(-1, |bytes| bytes.len() as i64);
    let mut bytes = Vec::new();
    for request in requests {
        let arguments = process::argument_tokens(program, request.input);
        let text = process::standard_input(program, request.input, options).map(Vec::from);
        let mut header = format!("{} {}", length(&arguments), length(&text));
        if let Some(switch) = request.switch {
            header += &format!(" {switch}");
        }
        bytes.extend((header + "\n").into_bytes());
        bytes.extend(arguments.unwrap_or_default());
        bytes.extend(text.unwrap_or_default());
    }
    bytes
}

/// A line `MICROSECONDS MEMORY_KIB LENGTH [EXCEPTION [LINE]]`, and `LENGTH` bytes of answer.
struct HostRecord<'a> {
    microseconds: u64,
    /// Zero if the host cannot tell one case's memory from another's.
    memory_kib: u64,
    /// `None` for a length of -1: the case did not end cleanly.
    answer: Option<&'a [u8]>,
    thrown: Option<Thrown>,
}

impl HostRecord<'_> {
    /// `None` if the record holds neither a readable answer nor a crash.
    fn decode(self, program: &Program, options: RunOptions, host_kib: u64) -> Option<HostAnswer> {
        let answer = match (self.answer, &program.signature) {
            (None, _) => Err(self.thrown?),
            (Some(bytes), Some(signature)) if program.invocation != Invocation::Program => {
                Ok(wire::decode(bytes, signature.returns)?)
            }
            (Some(bytes), _) => Ok(printed_answer(&String::from_utf8_lossy(bytes), options)),
        };
        Some(HostAnswer {
            answer,
            // Reports give times to a tenth of a millisecond.
            cpu_ms: (self.microseconds / 100) as f64 / 10.0,
            memory_kib: match self.memory_kib {
                0 => host_kib,
                own => own,
            },
        })
    }
}

/// The records in the file `answers`, up to the first that is cut short.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = HostRecord<'_>> {
    std::iter::from_fn(move || {
        let line_end = bytes.iter().position(|&byte| byte == b'\n')?;
        let (header, rest) = bytes.split_at(line_end + 1);
        let mut words = str::from_utf8(header).ok()?.split_whitespace();
        let microseconds = words.next()?.parse().ok()?;
        let memory_kib = words.next()?.parse().ok()?;
        let length: i64 = words.next()?.parse().ok()?;
        let thrown = words.next().map(|name| Thrown {
            name: name.into(),
            line: words.next().and_then(|line| line.parse().ok()),
        });
        let (answer, rest) = rest.split_at_checked(length.max(0) as usize)?;
        bytes = rest;
        Some(HostRecord {
            microseconds,
            memory_kib,
            answer: (length >= 0).then_some(answer),
            thrown,
        })
    })
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_host_that_is_cut_off_loses_only_its_last_records(answers: Vec<Option<Vec<u8>>>, cut: prop::sample::Index) {
            let mut bytes = Vec::new();
            for answer in &answers {
                writeln!(bytes, "1 2 {}", answer.as_ref().map_or(-1, |answer| answer.len() as i64)).unwrap();
                bytes.extend(answer.iter().flatten());
            }
            let read = |bytes| records(bytes).map(|record| record.answer.map(Vec::from)).collect::<Vec<_>>();
            prop_assert_eq!(&read(&bytes), &answers);
            prop_assert!(answers.starts_with(&read(&bytes[..cut.index(bytes.len() + 1)])));
        }
    }
}
