//! Explains a timeout or an excess of memory: how the cost grows, and which line is behind it.
//!
//! `smaller` makes inputs like the failing one at any fraction of its size, `growth` measures the
//! file on a few of them, and `profile` runs it once more to see which lines it is on. A timeout on a
//! tiny input has no growth to show, and there `endless` looks for a loop that the file never leaves.

mod endless;
mod growth;
mod profile;
mod smaller;

use super::Subject;
use crate::model::growth::Growth;
use crate::model::source_line::SourceLine;
use crate::model::value::Input;
use crate::model::verdict::Verdict;
use growth::Resource;
use smaller::Scaler;

/// What is known of a file that met its limit of time or memory.
#[derive(Default)]
pub struct Cost {
    /// Where the time goes, where the memory ran out, or where the endless loop starts.
    pub line: Option<SourceLine>,
    pub is_endless: bool,
    pub growth: Option<Growth>,
    /// Whether the input is large, or the file was seen to be slow on smaller ones and still come to
    /// an end. Its boards are then beside the point.
    pub is_due_to_size: bool,
}

/// `None` for any other verdict than `TLE` and `MLE`.
pub fn explain(subject: &Subject) -> Option<Cost> {
    let resource = match subject.verdict() {
        Verdict::TimeLimit => Resource::Time,
        Verdict::MemoryLimit => Resource::Memory,
        _ => return None,
    };
    let Subject {
        grader,
        runner,
        failing,
        ..
    } = subject;
    let should_be_instant = endless::should_be_instant(subject);
    let mut measured = None;
    if !should_be_instant {
        for scaler in Scaler::all(grader, failing, subject.cases) {
            measured = growth::measure(grader, runner, &scaler, resource).or(measured);
            if measured
                .as_ref()
                .is_some_and(|runs| runs.has_table() || endless::is_stopped_at_once(runs))
            {
                break;
            }
        }
    }
    let input = measured
        .as_ref()
        .map_or(&failing.input, |runs| &runs.slow_input);
    let may_be_endless = endless::was_stopped_at_rest(failing)
        && (should_be_instant || measured.as_ref().is_some_and(endless::is_stopped_at_once));

    let source = &runner.program.source;
    let mut cost = Cost::default();
    let mut sampled_line = |input: &Input| {
        let is_quick_to_read = *input != failing.input || endless::is_tiny(input);
        let stacks = profile::stacks(grader, runner, input, is_quick_to_read)?;
        if may_be_endless && let Some(line) = endless::loop_never_left(source, &stacks) {
            cost.is_endless = true;
            return Some(line);
        }
        profile::busiest_line(source, &stacks)
    };
    let line = match resource {
        Resource::Memory => profile::line_out_of_memory(grader, runner, failing),
        // Under the sampler's build, a smaller input may be over before the slow part stands out.
        Resource::Time => sampled_line(input)
            .or_else(|| measured.as_ref().and_then(|_| sampled_line(&failing.input))),
    };
    cost.line = line.and_then(|number| SourceLine::of(source.text(), number));
    cost.is_due_to_size = !cost.is_endless && endless::is_large(&failing.input);
    if let Some(measured) = measured.filter(|_| !cost.is_endless) {
        cost.is_due_to_size |= measured.is_gradual;
        cost.growth = measured.has_table().then_some(measured.growth);
    }
    Some(cost)
}
