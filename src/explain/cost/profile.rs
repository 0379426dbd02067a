//! Runs a file once more, in its build for [`BuildMode::Profile`], to see which lines it is on.

use std::collections::BTreeMap;

use regex::{Captures, regex};

use crate::execute::Runner;
use crate::explain::probed::outline;
use crate::grading::{FailingInput, Grader};
use crate::language::{BuildMode, Source};
use crate::model::limits::{Limits, MIB};
use crate::model::value::Input;

/// For how many milliseconds a file is sampled. A full-size input gets longer, since reading it comes first.
const SAMPLED_MS: u32 = 500;
const SAMPLED_MS_AT_FULL_SIZE: u32 = 2000;
/// Native code and Node need this many seconds more, to start and to write their samples out.
const SECONDS_TO_FINISH: f64 = 1.0;
/// With fewer samples, the busiest line may be chance.
const FEWEST_SAMPLES: usize = 12;
/// A line is named only if the file is on it in one of this many samples, or in its loop in half of them.
const ONE_IN: usize = 5;
/// A file may take this many seconds to run out of memory again, beyond twice what it took before.
const SECONDS_TO_FILL_MEMORY: f64 = 3.0;

/// The file's own lines in one sample, from the outermost call inwards.
pub type Stack = Vec<usize>;

/// Where the file was, at even intervals. If `is_quick_to_read` is false, the first half of the run is
/// left out, since the input is large and the cost may start only after it has been read.
pub fn stacks(
    grader: &Grader,
    runner: &Runner,
    input: &Input,
    is_quick_to_read: bool,
) -> Option<Vec<Stack>> {
    let profiled = runner.rebuilt(BuildMode::Profile)?;
    let program = &profiled.program;
    let sampled_ms = if is_quick_to_read {
        SAMPLED_MS
    } else {
        SAMPLED_MS_AT_FULL_SIZE
    };
    let setting = sampled_ms.to_string();
    let env = [("JUDGE_SAMPLE_MS", setting.as_str())];
    let mut time = f64::from(sampled_ms) / 1000.0;
    if program.spec.writes_samples_at_end {
        time += SECONDS_TO_FINISH;
    }
    let mut options = grader.run_options();
    options.env = &env;
    options.keep = Some(0);
    options.limits = Some(profiled.limits_with_time(time));
    let samples = profiled
        .run(input, options)
        .ok()?
        .folder
        .read("samples", 16 * MIB)?;
    let loops = outline(&program.source).loops;
    let is_in_loop = |line: &usize| loops.iter().any(|found| found.lines.contains(line));
    let samples = String::from_utf8_lossy(&samples);
    let mut stacks = parse(&samples, &program.spec.source_file, is_in_loop);
    // The runtime's start is no part of the file's work.
    let start = stacks.iter().position(|stack| !stack.is_empty())?;
    let skipped = if is_quick_to_read {
        start
    } else {
        start.max(stacks.len() / 2)
    };
    stacks.drain(..skipped);
    log::debug!("The profile has {} samples.", stacks.len());
    (stacks.len() >= FEWEST_SAMPLES).then_some(stacks)
}

/// Python's `faulthandler`, addr2line and the judge's own samplers each open a sample in their own way.
fn parse(samples: &str, file: &str, is_in_loop: impl Fn(&usize) -> bool) -> Vec<Stack> {
    let opening = regex!(r"(?m)^(Stack \(|0x0*1$|@sample)");
    let frame = regex!(r#"([^/"\s]+)(?:", line |:)([0-9]+)"#);
    let mut stacks = Vec::new();
    for sample in opening.split(samples).skip(1) {
        // A frame of a library has no line. The innermost frame comes first.
        let own_line = |found: Captures| found[2].parse().ok().filter(|_| found[1] == *file);
        let frames: Vec<Option<usize>> = frame.captures_iter(sample).map(own_line).collect();
        let mut calls = Vec::from_iter(frames.split(Option::is_none).filter(|own| !own.is_empty()));
        // A comparator is not slow itself. The line that has the library call it so often is.
        if calls.len() > 1 && !calls[0].iter().flatten().any(&is_in_loop) {
            calls.remove(0);
        }
        stacks.push(calls.concat().into_iter().flatten().rev().collect());
    }
    stacks
}

/// The line that is the innermost of the file's own in the most samples.
pub fn busiest_line(source: &Source, stacks: &[Stack]) -> Option<usize> {
    let loops = outline(source).loops;
    let lines: Vec<&str> = source.text().lines().collect();
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for &line in stacks.iter().filter_map(|stack| stack.last()) {
        // A compiler may give the jump back to a loop's start the line of its closing brace.
        let is_brace = lines
            .get(line.wrapping_sub(1))
            .is_some_and(|text| text.trim() == "}");
        let around = loops
            .iter()
            .rfind(|found| is_brace && found.lines.contains(&line));
        *counts
            .entry(around.map_or(line, |found| *found.lines.start()))
            .or_default() += 1;
    }
    log::debug!("The samples by line are {counts:?}.");
    let (line, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    // A long loop spreads its time thinly over its lines.
    let around = loops.iter().rfind(|found| found.lines.contains(&line));
    let in_loop = around.map_or(0, |found| {
        let is_inside = |stack: &&Stack| stack.iter().any(|line| found.lines.contains(line));
        stacks.iter().filter(is_inside).count()
    });
    (count * ONE_IN >= stacks.len() || in_loop * 2 >= stacks.len()).then_some(line)
}

/// The line that asks for the memory which takes the file past its limit.
pub fn line_out_of_memory(
    grader: &Grader,
    runner: &Runner,
    failing: &FailingInput,
) -> Option<usize> {
    let profiled = runner.rebuilt(BuildMode::Profile)?;
    let program = &profiled.program;
    let limits = program.limits;
    let setting = limits.memory.to_string();
    let env = [("JUDGE_MEMORY_MIB", setting.as_str())];
    let mut options = grader.run_options();
    options.env = &env;
    options.keep = Some(MIB as usize);
    options.limits = Some(Limits {
        time: SECONDS_TO_FILL_MEMORY + 2.0 * failing.attempt.cpu_ms / 1000.0,
        // The sandbox must not stop the file before its runtime does.
        memory: limits.memory * 2,
        ..limits
    });
    let stderr = profiled.run(&failing.input, options).ok()?.outcome.stderr;
    let crash = program
        .source
        .runtime
        .crash(&stderr, &program.spec.source_file);
    crash.line.filter(|_| crash.out_of_memory)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtimes_samples_give_the_files_own_lines() {
        let python = "Stack (most recent call first):\n  File \"/lib/heapq.py\", line 9 in f\n  \
            File \"a.x\", line 7 in g\n  File \"a.x\", line 2 in <module>\nStack (most recent call first):\n";
        let native = "0x0000000000000001\n??:0\n0x0000000000401231\n/b/a.x:7 (discriminator 2)\n\
            0x0000000000401001\n/b/./a.x:2\n0x0000000000000001\n??:0\n";
        let java = "@sample\nData.x:9\na.x:7\na.x:2\n@sample\n";
        let go = "@sample\ngoroutine 1 [runnable]:\nmain.f(...)\n\ta.x:7\nmain.main()\n\ta.x:2 +0x1d\n@sample\n";
        for samples in [python, native, java, go] {
            assert_eq!(parse(samples, "a.x", |_| false), [vec![2, 7], vec![]]);
        }
    }

    #[test]
    fn a_callback_without_a_loop_counts_for_the_line_that_called_the_library() {
        let samples = "@sample\nInteger.x:1\na.x:9\na.x:8\nQueue.x:5\na.x:4\na.x:2\nDriver.x:3\n";
        assert_eq!(parse(samples, "a.x", |&line| line == 4), [vec![2, 4]]);
        assert_eq!(parse(samples, "a.x", |&line| line == 9), [vec![2, 4, 8, 9]]);
    }
}
