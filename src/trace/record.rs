//! Reads the trace that a probed program writes. `language/probes.rs` has its format.

use std::collections::HashMap;
use std::rc::Rc;

use indexmap::IndexMap;
use serde_json::Value as Json;

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// By `SCOPE:NAME`. An object's field is a variable too, with no scope.
    pub variables: IndexMap<String, Vec<Snapshot>>,
    /// By `SCOPE:NAME`, each step at which a single number was seen, and its value there.
    pub scalars: IndexMap<String, Vec<(usize, i64)>>,
    /// The step before which the budget ran out, if it did.
    pub gap: Option<usize>,
}

/// A statement about to run.
#[derive(Clone, Copy)]
pub struct Step {
    pub site: usize,
    pub line: usize,
    /// The loops around it, summed over the calls that led here.
    pub depth: usize,
    /// Those of them that are in its own function.
    pub own_depth: usize,
    /// Which call of which function this is.
    pub call: usize,
    pub calls_deep: usize,
}

#[derive(Clone)]
pub struct Snapshot {
    pub step: usize,
    /// The same `Rc` for as long as the value is unchanged.
    pub value: Rc<Json>,
}

#[derive(Clone, Copy, Default)]
struct Call<'a> {
    function: &'a str,
    number: usize,
    depth: usize,
    /// The depth of whatever its current statement calls.
    inner: usize,
    /// After a recursive call returns, its locals show boards that are long gone.
    is_unwinding: bool,
}

impl Trace {
    /// Reads up to the first record that is cut short or makes no sense.
    pub fn parse(text: &str) -> Self {
        let mut reader = TraceParser {
            trace: Self::default(),
            stack: vec![Call::default()],
            calls: 0,
            values: HashMap::new(),
        };
        text.split_inclusive('\n')
            .try_for_each(|line| reader.record(line.strip_suffix('\n')?));
        reader.trace
    }
}

struct TraceParser<'a> {
    trace: Trace,
    stack: Vec<Call<'a>>,
    calls: usize,
    /// For each probed name, the variables that it last stood for.
    values: HashMap<&'a str, Vec<(String, Rc<Json>)>>,
}

impl<'a> TraceParser<'a> {
    fn record(&mut self, line: &'a str) -> Option<()> {
        let (tag, rest) = line.split_once(' ').unwrap_or((line, ""));
        match tag {
            ">" => {
                let caller = self.stack.last_mut()?;
                caller.is_unwinding = false;
                let inner = caller.inner;
                // Recursion adds no depth: each call is another turn of one loop.
                let depth = self
                    .stack
                    .iter()
                    .find(|call| call.function == rest)
                    .map_or(inner, |call| call.depth);
                self.calls += 1;
                self.stack.push(Call {
                    function: rest,
                    number: self.calls,
                    depth,
                    inner: depth,
                    is_unwinding: false,
                });
            }
            "<" => {
                let ended = self.stack.pop()?;
                let recursed = self
                    .stack
                    .iter()
                    .any(|call| call.function == ended.function);
                self.stack.last_mut()?.is_unwinding = recursed;
            }
            "@" => {
                let numbers: Vec<u32> = rest
                    .split(' ')
                    .map(str::parse)
                    .collect::<Result<_, _>>()
                    .ok()?;
                let [site, line, depth, inner] = <[u32; 4]>::try_from(numbers)
                    .ok()?
                    .map(|number| number as usize);
                let calls_deep = self.stack.len();
                let call = self.stack.last_mut()?;
                call.inner = call.depth + inner;
                let (own_depth, depth) = (depth, call.depth + depth);
                self.trace.steps.push(Step {
                    site,
                    line,
                    depth,
                    own_depth,
                    call: call.number,
                    calls_deep,
                });
            }
            "=" => self.snapshot(rest)?,
            "~" => {
                self.trace.gap = Some(self.trace.steps.len());
                self.stack.truncate(2);
            }
            _ => return None,
        }
        Some(())
    }

    fn snapshot(&mut self, record: &'a str) -> Option<()> {
        let (id, json) = record.split_once(' ').unwrap_or((record, ""));
        if !json.is_empty() {
            self.values
                .insert(id, unpacked(id.into(), serde_json::from_str(json).ok()?));
        }
        let step = self.trace.steps.len().checked_sub(1)?;
        let is_unwinding = self.stack.last()?.is_unwinding;
        for (id, value) in self
            .values
            .get(id)?
            .iter()
            .filter(|(id, _)| !is_unwinding || id.starts_with(':'))
        {
            if let Some(number) = value.as_i64() {
                self.trace
                    .scalars
                    .entry(id.clone())
                    .or_default()
                    .push((step, number));
                continue;
            }
            let snapshots = match self.trace.variables.get_mut(id) {
                Some(snapshots) => snapshots,
                None => self.trace.variables.entry(id.clone()).or_default(),
            };
            // Two objects may have a field of one name.
            if snapshots.last().is_some_and(|last| last.step == step) {
                continue;
            }
            let unchanged = snapshots
                .last()
                .map(|last| &last.value)
                .filter(|last| Rc::ptr_eq(last, value) || *last == value);
            snapshots.push(Snapshot {
                step,
                value: unchanged.unwrap_or(value).clone(),
            });
        }
        Some(())
    }
}

/// The arrays and numbers that a value is or, as fields, holds.
fn unpacked(id: String, value: Json) -> Vec<(String, Rc<Json>)> {
    match value {
        Json::Array(_) | Json::Number(_) => vec![(id, Rc::new(value))],
        Json::Object(fields) => {
            let id_of = |name, field: &Json| {
                if field.is_number() {
                    format!("{id}.{name}")
                } else {
                    format!(":{name}")
                }
            };
            fields
                .into_iter()
                .flat_map(|(name, field)| unpacked(id_of(name, &field), field))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A number, or a character's code.
pub fn code(value: &Json) -> Option<i64> {
    value.as_i64().or_else(|| value.as_str()?.parse().ok())
}

/// The name in a variable's id.
pub fn name_of(id: &str) -> &str {
    id.rsplit(':').next().unwrap_or(id)
}

/// Each snapshot that shows a new value, with the one before it.
pub fn changes(snapshots: &[Snapshot]) -> impl DoubleEndedIterator<Item = (&Snapshot, &Snapshot)> {
    snapshots
        .windows(2)
        .map(|pair| (&pair[0], &pair[1]))
        .filter(|(old, new)| !Rc::ptr_eq(&old.value, &new.value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    #[test]
    fn depth_sums_over_calls_but_not_over_recursion() {
        let trace = Trace::parse(
            "> f\n@ 1 1 1 1\n> g\n@ 2 2 1 1\n> g\n@ 2 2 1 1\n= g:b [1]\n<\n@ 3 3 0 0\n= g:b [2]\n@ 4",
        );
        assert_eq!(
            trace
                .steps
                .iter()
                .map(|step| step.depth)
                .collect::<Vec<_>>(),
            [1, 2, 2, 1]
        );
        assert_eq!(
            trace.variables["g:b"].len(),
            1,
            "an unwinding call's locals are stale"
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_sighting_belongs_to_a_step(text in "((> [fg]|<|~|@ [0-9] 1 [0-2] 2|= [f]?:[ab]( \\[[0-9]\\]| \\{\"c\":\\[\\]\\})?)\n){0,30}") {
            let trace = Trace::parse(&text);
            prop_assert!(trace.variables.values().flatten().all(|snapshot| snapshot.step < trace.steps.len()));
        }
    }
}
