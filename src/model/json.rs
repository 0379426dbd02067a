//! Values as JSON.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::results::CaseResult;
use super::value::{Input, Value};
use super::verdict::Verdict;

/// The largest integer that every JSON reader holds exactly.
const MAX_JSON_INTEGER: u64 = 1 << 53;

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Int(int) if int.unsigned_abs() <= MAX_JSON_INTEGER => {
                serializer.serialize_i64(*int)
            }
            Self::Double(double) if double.is_finite() => serializer.serialize_f64(*double),
            Self::Int(_) | Self::Double(_) => serializer.collect_str(self),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Str(text) | Self::Other(text) => serializer.serialize_str(text),
            Self::Null => serializer.serialize_unit(),
            Self::Array(items) => items.serialize(serializer),
        }
    }
}

/// Writes `None` and `"None"` differently, as `{"spelt": "None"}` and a string, for the values that a
/// saved report must show again as they were.
pub struct Exact<'a>(&'a Value);

const SPELT: &str = "spelt";

impl Serialize for Exact<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Array(items) => serializer.collect_seq(items.iter().map(Self)),
            Value::Str(text) => serializer.serialize_str(text),
            other if Self::is_needed(other) => serializer.collect_map([(SPELT, other.to_string())]),
            plain => plain.serialize(serializer),
        }
    }
}

impl Exact<'_> {
    /// Whether plain JSON would read back as another value.
    fn is_needed(value: &Value) -> bool {
        match value {
            Value::Array(items) => items.iter().any(Self::is_needed),
            Value::Int(int) => int.unsigned_abs() > MAX_JSON_INTEGER,
            Value::Double(double) => !double.is_finite(),
            Value::Other(_) => true,
            Value::Bool(_) | Value::Str(_) | Value::Null => false,
        }
    }

    pub fn answer<S: Serializer>(answer: &Option<Value>, serializer: S) -> Result<S::Ok, S::Error> {
        answer.as_ref().map(Exact).serialize(serializer)
    }

    pub fn input<S: Serializer>(input: &Input, serializer: S) -> Result<S::Ok, S::Error> {
        match input {
            Input::Text(text) => serializer.serialize_str(text),
            Input::Arguments(arguments) => {
                serializer.collect_map(arguments.iter().map(|(name, value)| (name, Exact(value))))
            }
        }
    }
}

/// A case's result as it is saved. An answer that plain JSON cannot hold is there a second time, exactly.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedCase {
    name: Arc<str>,
    verdict: Verdict,
    expected: Option<Arc<Value>>,
    actual: Option<Arc<Value>>,
    #[serde(
        serialize_with = "Exact::answer",
        skip_serializing_if = "Option::is_none"
    )]
    exact_expected: Option<Value>,
    #[serde(
        serialize_with = "Exact::answer",
        skip_serializing_if = "Option::is_none"
    )]
    exact_actual: Option<Value>,
    cpu_ms: f64,
    memory_kib: u64,
}

impl From<CaseResult> for SavedCase {
    fn from(
        CaseResult {
            name,
            verdict,
            expected,
            actual,
            cpu_ms,
            memory_kib,
        }: CaseResult,
    ) -> Self {
        let [exact_expected, exact_actual] = [&expected, &actual].map(|answer| {
            answer
                .as_deref()
                .filter(|answer| Exact::is_needed(answer))
                .cloned()
        });
        Self {
            name,
            verdict,
            expected,
            actual,
            exact_expected,
            exact_actual,
            cpu_ms,
            memory_kib,
        }
    }
}

impl From<SavedCase> for CaseResult {
    fn from(saved: SavedCase) -> Self {
        let SavedCase {
            name,
            verdict,
            cpu_ms,
            memory_kib,
            ..
        } = saved;
        let (expected, actual) = (
            saved.exact_expected.map(Arc::new).or(saved.expected),
            saved.exact_actual.map(Arc::new).or(saved.actual),
        );
        Self {
            name,
            verdict,
            expected,
            actual,
            cpu_ms,
            memory_kib,
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_json::Value::deserialize(deserializer).map(Self::from)
    }
}

impl From<serde_json::Value> for Value {
    fn from(json: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(flag),
            Json::String(text) => Self::Str(text),
            Json::Array(items) => Self::Array(items.into_iter().map(Self::from).collect()),
            Json::Number(number) => number.as_i64().map_or_else(
                || Self::Double(number.as_f64().unwrap_or(f64::NAN)),
                Self::Int,
            ),
            other => Self::Other(
                other[SPELT]
                    .as_str()
                    .map_or_else(|| other.to_string(), String::from),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_spells_what_it_cannot_hold() {
        let values = [
            Value::Int(1 << 53),
            Value::Int((1 << 53) + 1),
            Value::Double(f64::NAN),
        ];
        let json = serde_json::to_string(&values).unwrap();
        assert_eq!(json, r#"[9007199254740992,"9007199254740993","NaN"]"#);
    }
}
