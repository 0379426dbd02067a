//! Many inputs in one warm host, which may only find sooner what a new process would find.
//!
//! A host gets less than the limits of a single case for its whole batch, so every case that it
//! finishes is well inside them. It answers only for cases that end cleanly or throw: a limit, or
//! anything near one, is left for a new process to decide.

use std::io::Write;

use super::process::{self, INPUT_FILE, RunOptions};
use super::{RunSettings, Switch, printed_answer, wire};
use crate::build::{Program, machine};
use crate::language::Invocation;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::parallel::in_parallel;
use crate::sandbox::{Ending, ScratchDir};

/// With fewer inputs than these, a host saves no time, and nor does a second host.
const FEWEST_PER_HOST: usize = 3;
const FEWEST_TO_SHARE: usize = 24;

/// Under tighter limits, a runtime's start-up alone could decide a verdict.
const TIGHTEST: Limits = Limits {
    time: 0.5,
    memory: 96,
    output: 2,
};

const HOST_FILES: [&str; 5] = [
    "answers",
    "answer",
    "arguments",
    "standard-error",
    INPUT_FILE,
];

#[derive(Clone)]
pub struct HostAnswer {
    pub answer: Result<Value, Thrown>,
    pub cpu_ms: f64,
    pub memory_kib: u64,
}

/// An exception that nothing caught, or another kind of crash. It counts only once a new process has ended with the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thrown {
    pub name: String,
    /// None from native code, whose cases are whole processes in the host too.
    pub line: Option<usize>,
}

pub struct Request<'a> {
    pub input: &'a Input,
    pub edit: Option<Switch>,
}

pub struct Served {
    /// For the requests that the host got through, from the first.
    pub answers: Vec<Option<HostAnswer>>,
    pub ending: Ending,
}

/// For each input, its answer if a host found one.
pub fn run(
    program: &Program,
    inputs: &[&Input],
    settings: RunSettings,
    options: RunOptions,
) -> Vec<Option<HostAnswer>> {
    let Limits {
        time,
        memory,
        output,
    } = program.limits;
    let is_roomy = time >= TIGHTEST.time && memory >= TIGHTEST.memory && output >= TIGHTEST.output;
    let has_host = !program.spec.host.is_empty();
    if settings.isolate || !has_host || !is_roomy || inputs.len() < FEWEST_PER_HOST {
        return vec![None; inputs.len()];
    }
    let hosts = settings.jobs.min(inputs.len() / FEWEST_TO_SHARE).max(1);
    // Shared out in turn, since the large cases tend to come together.
    let shares: Vec<Vec<&Input>> = (0..hosts)
        .map(|host| inputs.iter().skip(host).step_by(hosts).copied().collect())
        .collect();
    let mut found: Vec<_> = in_parallel(&shares, hosts, |share| {
        serve_all(program, share, options).into_iter()
    });
    (0..inputs.len())
        .map(|index| found[index % hosts].next().flatten())
        .collect()
}

/// Starts another host when one has used up its time on many short cases.
fn serve_all(program: &Program, inputs: &[&Input], options: RunOptions) -> Vec<Option<HostAnswer>> {
    let Limits {
        time,
        memory,
        output,
    } = program.limits;
    let limits = Limits {
        time: time / 2.0,
        memory: memory * 3 / 4,
        output: output / 2,
    };
    let requests: Vec<Request> = inputs
        .iter()
        .map(|&input| Request { input, edit: None })
        .collect();
    // Cold code can be several times slower than warm.
    let is_well_inside =
        |it: &HostAnswer| it.cpu_ms < time * 250.0 && it.memory_kib < limits.memory * 1024;
    let mut found = Vec::new();
    while let Some(Served { answers, .. }) =
        serve(program, &requests[found.len()..], limits, options)
    {
        let more: Vec<_> = answers
            .into_iter()
            .map(|answer| answer.filter(is_well_inside))
            .collect();
        let spent: f64 = more.iter().flatten().map(|warm| warm.cpu_ms / 1000.0).sum();
        let is_worth_another = more.len() >= FEWEST_PER_HOST && spent > limits.time / 2.0;
        found.extend(more);
        if found.len() == inputs.len() || !is_worth_another {
            break;
        }
    }
    found
}

pub fn serve(
    program: &Program,
    requests: &[Request],
    limits: Limits,
    options: RunOptions,
) -> Option<Served> {
    let (folder, outside) = (ScratchDir::new().ok()?, ScratchDir::new().ok()?);
    let mut job = program.job(&program.spec.host, &folder, limits).ok()?;
    job.stdin = Some(
        outside
            .write("cases", batch(program, requests, options))
            .ok()?,
    );
    job.keep = 0;
    let outcome = job.run().ok()?;
    // On a full disk, an answer may have been cut short.
    machine::require_room(&folder, machine::ROOM_TO_RUN).ok()?;
    // A file that one case leaves could change the next.
    let mut left = folder.path().read_dir().ok()?.flatten();
    if left.any(|entry| !HOST_FILES.iter().any(|name| entry.file_name() == *name)) {
        return None;
    }
    let answers = folder.read("answers", (limits.output * MIB).min(16 * MIB))?;
    let warm = |HostRecord {
                    microseconds,
                    memory_kib,
                    answer,
                    thrown,
                }: HostRecord| {
        let answer = match (answer, program.invocation, &program.signature) {
            (None, ..) => Err(thrown?),
            (Some(bytes), Invocation::Function { .. }, Some(signature)) => {
                Ok(wire::decode(bytes, signature.returns)?)
            }
            (Some(bytes), ..) => Ok(printed_answer(&String::from_utf8_lossy(bytes), options)),
        };
        let memory_kib = if memory_kib == 0 {
            outcome.memory_kib
        } else {
            memory_kib
        };
        Some(HostAnswer {
            answer,
            cpu_ms: (microseconds / 100) as f64 / 10.0,
            memory_kib,
        })
    };
    Some(Served {
        answers: records(&answers).take(requests.len()).map(warm).collect(),
        ending: outcome.ending,
    })
}

fn batch(program: &Program, requests: &[Request], options: RunOptions) -> Vec<u8> {
    let mut batch = Vec::new();
    for Request { input, edit } in requests {
        let arguments =
            (program.invocation != Invocation::Program).then(|| process::tokens(program, input));
        let text = program
            .reads_input()
            .then(|| process::input_text(program, input, options).into_bytes());
        let length = |part: &Option<Vec<u8>>| part.as_ref().map_or(-1, |bytes| bytes.len() as i64);
        let edit = edit.map(|edit| format!(" {edit}")).unwrap_or_default();
        // Writing to a vector cannot fail.
        let _ = writeln!(batch, "{} {}{edit}", length(&arguments), length(&text));
        batch.extend(arguments.into_iter().chain(text).flatten());
    }
    batch
}

#[derive(Debug, PartialEq)]
struct HostRecord<'a> {
    microseconds: u64,
    memory_kib: u64,
    answer: Option<&'a [u8]>,
    thrown: Option<Thrown>,
}

/// Up to the first that is cut short.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = HostRecord<'_>> {
    std::iter::from_fn(move || {
        let (header, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let mut words = str::from_utf8(header).ok()?.split_whitespace();
        let (microseconds, memory_kib) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let length = usize::try_from(words.next()?.parse::<i64>().ok()?).ok();
        let (answer, rest) = rest.split_at_checked(length.unwrap_or(0))?;
        bytes = rest;
        let thrown = words.next().map(|name| Thrown {
            name: name.into(),
            line: words.next().and_then(|it| it.parse().ok()),
        });
        Some(HostRecord {
            microseconds,
            memory_kib,
            answer: length.map(|_| answer),
            thrown,
        })
    })
}

#[cfg(test)]
mod tests {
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
