//! Many inputs in one warm host, which may only find sooner what a new process would find.
//!
//! A host gets less than the limits of a single case for its whole batch, so every case that it
//! finishes is well inside them. It answers only for cases that end cleanly: a crash, a limit, or
//! anything near one is left for a new process to decide.

use std::io::Write;

use super::run::{INPUT_FILE, RunOptions, printed};
use super::{Pace, Program, in_parallel, machine};
use crate::language::Form;
use crate::model::limits::{Limits, MIB};
use crate::model::value::{Input, Value};
use crate::model::wire;
use crate::sandbox::Folder;

/// Fewer inputs are done as soon in a process each, or by one host as by two.
const FEWEST_PER_HOST: usize = 3;
const FEWEST_TO_SHARE: usize = 24;

/// Under tighter limits, a runtime's start-up alone could decide a verdict.
const TIGHTEST: Limits = Limits { time: 0.5, memory: 96, output: 2 };

const HOST_FILES: [&str; 4] = ["answers", "answer", "arguments", INPUT_FILE];

#[derive(Clone)]
pub struct Warm {
    pub answer: Value,
    pub cpu_ms: f64,
    pub memory_kib: u64,
}

impl Program {
    /// For each input, its answer if a host found one.
    pub fn run_warm(&self, inputs: &[&Input], pace: Pace, options: RunOptions) -> Vec<Option<Warm>> {
        let Limits { time, memory, output } = self.limits;
        let is_roomy = time >= TIGHTEST.time && memory >= TIGHTEST.memory && output >= TIGHTEST.output;
        let has_host = !self.recipe.host.is_empty() && self.local_files().is_none();
        if pace.isolate || !has_host || !is_roomy || inputs.len() < FEWEST_PER_HOST {
            return vec![None; inputs.len()];
        }
        let hosts = pace.jobs.min(inputs.len() / FEWEST_TO_SHARE).max(1);
        // Dealt out in turn, since the large cases tend to come together.
        let hands: Vec<Vec<&Input>> =
            (0..hosts).map(|host| inputs.iter().skip(host).step_by(hosts).copied().collect()).collect();
        let mut found: Vec<_> = in_parallel(&hands, hosts, |hand| self.serve_all(hand, options).into_iter());
        (0..inputs.len()).map(|index| found[index % hosts].next().flatten()).collect()
    }

    /// Starts another host when one has honestly used up its time on many cases.
    fn serve_all(&self, inputs: &[&Input], options: RunOptions) -> Vec<Option<Warm>> {
        let Limits { time, memory, output } = self.limits;
        let limits = Limits { time: time / 2.0, memory: memory * 3 / 4, output: output / 2 };
        let mut found = Vec::new();
        while let Some(more) = self.serve(&inputs[found.len()..], limits, options) {
            let spent: f64 = more.iter().flatten().map(|warm| warm.cpu_ms / 1000.0).sum();
            let is_worth_another = more.len() >= FEWEST_PER_HOST && spent > limits.time / 2.0;
            found.extend(more);
            if found.len() == inputs.len() || !is_worth_another {
                break;
            }
        }
        found
    }

    /// The inputs that the host got through, from the first.
    fn serve(&self, inputs: &[&Input], limits: Limits, options: RunOptions) -> Option<Vec<Option<Warm>>> {
        let (folder, outside) = (Folder::new().ok()?, Folder::new().ok()?);
        let mut job = self.job(&self.recipe.host, &folder, limits).ok()?;
        job.stdin = Some(outside.write("cases", self.batch(inputs, options)).ok()?);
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
        let warm = |Record { microseconds, memory_kib, answer }: Record| {
            let answer = match (self.form, &self.signature) {
                (Form::Function { .. }, Some(signature)) => signature.returns.coerce(wire::decode(answer?)?),
                _ => printed(&String::from_utf8_lossy(answer?), options),
            };
            let memory_kib = if memory_kib == 0 { outcome.memory_kib } else { memory_kib };
            let cpu_ms = (microseconds / 100) as f64 / 10.0;
            // Cold code can be several times slower than warm.
            (cpu_ms < self.limits.time * 250.0 && memory_kib < limits.memory * 1024).then_some(Warm {
                answer,
                cpu_ms,
                memory_kib,
            })
        };
        Some(records(&answers).take(inputs.len()).map(warm).collect())
    }

    fn batch(&self, inputs: &[&Input], options: RunOptions) -> Vec<u8> {
        let mut batch = Vec::new();
        for input in inputs {
            let arguments = (self.form != Form::Program).then(|| self.tokens(input));
            let text = self.reads_input().then(|| self.input_text(input, options).into_bytes());
            let length = |part: &Option<Vec<u8>>| part.as_ref().map_or(-1, |bytes| bytes.len() as i64);
            // Writing to a vector cannot fail.
            let _ = writeln!(batch, "{} {}", length(&arguments), length(&text));
            batch.extend(arguments.into_iter().chain(text).flatten());
        }
        batch
    }
}

#[derive(Debug, PartialEq)]
struct Record<'a> {
    microseconds: u64,
    memory_kib: u64,
    answer: Option<&'a [u8]>,
}

/// Up to the first that is cut short.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let (header, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let mut words = str::from_utf8(header).ok()?.split_whitespace();
        let (microseconds, memory_kib) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let length = usize::try_from(words.next()?.parse::<i64>().ok()?).ok();
        let (answer, rest) = rest.split_at_checked(length.unwrap_or(0))?;
        bytes = rest;
        Some(Record { microseconds, memory_kib, answer: length.map(|_| answer) })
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
