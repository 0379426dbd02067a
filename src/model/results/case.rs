//! How a file did on one case, and the form in which that is saved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::json::Exact;
use crate::model::value::Value;
use crate::model::verdict::Verdict;

/// How a file did on one case. The name and the answers are shared between the members' results,
/// since a group may have a million of these.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "SavedCase", into = "SavedCase")]
pub struct CaseResult {
    pub name: Arc<str>,
    pub verdict: Verdict,
    /// The right answer. Of this and of `actual`, only the start of a long value is kept.
    pub expected: Option<Arc<Value>>,
    pub actual: Option<Arc<Value>>,
    pub cpu_ms: f64,
    pub memory_kib: u64,
}

/// A [`CaseResult`] in JSON. An answer that plain JSON cannot hold is there a second time, exactly.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedCase {
    name: Arc<str>,
    verdict: Verdict,
    expected: Option<Arc<Value>>,
    actual: Option<Arc<Value>>,
    #[serde(serialize_with = "Exact::answer")]
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_expected: Option<Value>,
    #[serde(serialize_with = "Exact::answer")]
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_actual: Option<Value>,
    cpu_ms: f64,
    memory_kib: u64,
}

impl From<CaseResult> for SavedCase {
    fn from(case: CaseResult) -> Self {
        let exact =
            |answer: Option<&Value>| answer.filter(|value| Exact::is_needed(value)).cloned();
        Self {
            exact_expected: exact(case.expected.as_deref()),
            exact_actual: exact(case.actual.as_deref()),
            name: case.name,
            verdict: case.verdict,
            expected: case.expected,
            actual: case.actual,
            cpu_ms: case.cpu_ms,
            memory_kib: case.memory_kib,
        }
    }
}

impl From<SavedCase> for CaseResult {
    fn from(saved: SavedCase) -> Self {
        Self {
            name: saved.name,
            verdict: saved.verdict,
            expected: saved.exact_expected.map(Arc::new).or(saved.expected),
            actual: saved.exact_actual.map(Arc::new).or(saved.actual),
            cpu_ms: saved.cpu_ms,
            memory_kib: saved.memory_kib,
        }
    }
}
