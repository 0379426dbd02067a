//! Parses the trace that a probed program writes. `language/probes.rs` defines the format.
//!
//! ```text
//! > solve              the function `solve` starts
//! @ 7 12 1 1           the probe at site 7 runs, on line 12, inside one loop
//! = solve:grid [1,2]   the local variable `grid` has this value there
//! = :n 2               so has the global variable `n`
//! <                    the function returns
//! ```
//!
//! Each `@` record is a *step*, and all of `trace` and `explain` tell time by the index of a step.
//! A variable's *id* is `FUNCTION:NAME`, or `:NAME` for a global or an array in an object's field.

use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexMap;
use serde_json::Value as Json;

/// Everything that the probes saw in one run.
#[derive(Default)]
pub struct RunTrace {
    pub steps: Vec<Step>,
    /// The values of each array, by its id.
    pub variables: IndexMap<String, Vec<Snapshot>>,
    /// The values of each single number, by its id.
    pub scalars: IndexMap<String, Vec<NumberSnapshot>>,
    /// The index of the first step after the probes' budget ran out, if it did. From there on, only
    /// the outermost statements were recorded.
    pub gap: Option<usize>,
}

/// A statement that is about to run.
#[derive(Clone, Copy)]
pub struct Step {
    /// The probe's number. Sites are numbered in the order of the source.
    pub site: usize,
    pub line: usize,
    /// How many loops are around the statement, counting the loops of its callers.
    pub depth: usize,
    /// How many loops are around the statement in its own function.
    pub own_depth: usize,
    /// A number that is different for every call of every function.
    pub call: usize,
    /// The height of the call stack, which is 1 outside any function.
    pub calls_deep: usize,
}

/// An array's value just before a step.
pub struct Snapshot {
    pub step: usize,
    /// Snapshots share one `Rc` for as long as the value is unchanged.
    pub value: Rc<Json>,
}

/// A single number's value just before a step.
pub struct NumberSnapshot {
    pub step: usize,
    pub value: i64,
}

impl RunTrace {
    /// Reads up to the first record that is cut short or malformed, as a crash may leave the last.
    pub fn parse(text: &str) -> Self {
        let mut parser = TraceParser::default();
        parser.stack.push(StackEntry::default());
        for line in text.split_inclusive('\n') {
            let record = line.strip_suffix('\n');
            if record.and_then(|record| parser.read(record)).is_none() {
                break;
            }
        }
        parser.trace
    }

    /// How many steps were recorded in full, before any gap.
    pub fn complete_steps(&self) -> usize {
        self.gap.unwrap_or(self.steps.len())
    }

    /// The values of the array `id`, in order. An array that was never seen has none.
    pub fn snapshots(&self, id: &str) -> &[Snapshot] {
        self.variables.get(id).map_or(&[], Vec::as_slice)
    }

    /// Each two consecutive snapshots between which the array `id` changed.
    pub fn changes(&self, id: &str) -> impl DoubleEndedIterator<Item = &[Snapshot; 2]> + use<'_> {
        let pairs = self.snapshots(id).array_windows();
        pairs.filter(|[old, new]| !Rc::ptr_eq(&old.value, &new.value))
    }

    fn add(&mut self, id: &str, step: usize, value: &Rc<Json>) {
        if let Some(value) = value.as_i64() {
            let numbers = self.scalars.entry(id.into()).or_default();
            return numbers.push(NumberSnapshot { step, value });
        }
        // This runs for every array at every step, so the id is copied only the first time.
        let snapshots = match self.variables.get_mut(id) {
            Some(snapshots) => snapshots,
            None => self.variables.entry(id.into()).or_default(),
        };
        let value = match snapshots.last() {
            // Two objects may have a field of the same name. The first object's is kept.
            Some(last) if last.step == step => return,
            Some(last) if Rc::ptr_eq(&last.value, value) || last.value == *value => &last.value,
            _ => value,
        };
        let value = value.clone();
        snapshots.push(Snapshot { step, value });
    }
}

/// A call that has not returned yet.
#[derive(Clone, Copy, Default)]
struct StackEntry<'a> {
    function: &'a str,
    call: usize,
    /// How many loops are around the call.
    depth: usize,
    /// How many loops are around any call that the current statement makes.
    callee_depth: usize,
    /// Whether a recursive call has just returned. The caller's locals then hold boards of earlier
    /// rounds, which would look like changes.
    is_unwinding: bool,
}

/// Each method reads one kind of record, and returns `None` if the record is malformed.
#[derive(Default)]
struct TraceParser<'a> {
    trace: RunTrace,
    stack: Vec<StackEntry<'a>>,
    calls: usize,
    /// The latest value of each probed id, as [`unpacked`] splits it. A record omits a value that
    /// has not changed.
    latest: HashMap<&'a str, Vec<(String, Rc<Json>)>>,
}

impl<'a> TraceParser<'a> {
    fn read(&mut self, record: &'a str) -> Option<()> {
        let (tag, rest) = record.split_once(' ').unwrap_or((record, ""));
        match tag {
            ">" => self.enter(rest),
            "<" => self.leave(),
            "@" => self.step(rest),
            "=" => self.variable(rest),
            "~" => {
                self.trace.gap = Some(self.trace.steps.len());
                // Only the top level and the outermost function are recorded from here on.
                self.stack.truncate(2);
                Some(())
            }
            _ => None,
        }
    }

    fn enter(&mut self, function: &'a str) -> Option<()> {
        let caller = self.stack.last_mut()?;
        caller.is_unwinding = false;
        let mut depth = caller.callee_depth;
        // Recursion adds no depth, since each call is like another iteration of one loop.
        if let Some(outer) = self.stack.iter().find(|outer| outer.function == function) {
            depth = outer.depth;
        }
        self.calls += 1;
        self.stack.push(StackEntry {
            function,
            call: self.calls,
            depth,
            callee_depth: depth,
            is_unwinding: false,
        });
        Some(())
    }

    fn leave(&mut self) -> Option<()> {
        let ended = self.stack.pop()?.function;
        let was_recursive = self.stack.iter().any(|outer| outer.function == ended);
        self.stack.last_mut()?.is_unwinding = was_recursive;
        Some(())
    }

    fn step(&mut self, fields: &str) -> Option<()> {
        let mut numbers = Vec::new();
        for field in fields.split(' ') {
            numbers.push(field.parse::<u32>().ok()? as usize);
        }
        let [site, line, own_depth, callee_depth] = numbers.try_into().ok()?;
        let calls_deep = self.stack.len();
        let current = self.stack.last_mut()?;
        current.callee_depth = current.depth + callee_depth;
        self.trace.steps.push(Step {
            site,
            line,
            depth: current.depth + own_depth,
            own_depth,
            call: current.call,
            calls_deep,
        });
        Some(())
    }

    fn variable(&mut self, fields: &'a str) -> Option<()> {
        let (id, json) = fields.split_once(' ').unwrap_or((fields, ""));
        if !json.is_empty() {
            let value = serde_json::from_str(json).ok()?;
            self.latest.insert(id, unpacked(id.into(), value));
        }
        let step = self.trace.steps.len().checked_sub(1)?;
        let is_unwinding = self.stack.last()?.is_unwinding;
        for (id, value) in self.latest.get(id)? {
            if !is_unwinding || is_global(id) {
                self.trace.add(id, step, value);
            }
        }
        Some(())
    }
}

/// The arrays and numbers in a value, each with its id. An object is split into its fields: the
/// number `x` of `f:shark` is `f:shark.x`, and its array `map` is `:map` in every function.
fn unpacked(id: String, value: Json) -> Vec<(String, Rc<Json>)> {
    let mut found = Vec::new();
    match value {
        Json::Array(_) | Json::Number(_) => found.push((id, Rc::new(value))),
        Json::Object(fields) => {
            for (name, field) in fields {
                let field_id = match field {
                    Json::Number(_) => format!("{id}.{name}"),
                    _ => format!(":{name}"),
                };
                found.extend(unpacked(field_id, field));
            }
        }
        _ => {}
    }
    found
}

/// A recorded number, or the code of a recorded character, which the probes write in quotes.
pub fn code(value: &Json) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.parse().ok())
}

/// The items of a recorded row. The probes write a string of one character as a bare code.
pub fn items_of(row: &Json) -> &[Json] {
    match row {
        Json::Array(items) => items,
        single => std::slice::from_ref(single),
    }
}

/// The name that the source uses for the variable `id`.
pub fn name_of(id: &str) -> &str {
    id.rsplit(':').next().unwrap_or(id)
}

/// Whether the variable `id` outlives a call, as a global or an object's field does.
pub fn is_global(id: &str) -> bool {
    id.starts_with(':')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    #[test]
    fn depth_sums_over_calls_but_not_over_recursion() {
        let trace = RunTrace::parse(
            "> f\n@ 1 1 1 1\n> g\n@ 2 2 1 1\n> g\n@ 2 2 1 1\n= g:b [1]\n<\n@ 3 3 0 0\n= g:b [2]\n@ 4",
        );
        let depths: Vec<usize> = trace.steps.iter().map(|step| step.depth).collect();
        assert_eq!(depths, [1, 2, 2, 1]);
        let seen = trace.snapshots("g:b").len();
        assert_eq!(seen, 1, "an unwinding call's locals are stale");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_snapshot_belongs_to_a_step(text in "((> [fg]|<|~|@ [0-9] 1 [0-2] 2|= [f]?:[ab]( \\[[0-9]\\]| \\{\"c\":\\[\\]\\})?)\n){0,30}") {
            let trace = RunTrace::parse(&text);
            prop_assert!(trace.variables.values().flatten().all(|snapshot| snapshot.step < trace.steps.len()));
        }
    }
}
