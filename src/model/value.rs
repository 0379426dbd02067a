//! Arguments and answers.

use std::fmt;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text;

pub const MAX_NESTING: usize = 16;

/// The largest integer that every JSON reader holds exactly.
const MAX_JSON_INTEGER: u64 = 1 << 53;

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Int(i64),
    Double(f64),
    Bool(bool),
    Str(String),
    Array(Vec<Value>),
    /// Something of no type of ours, such as `None`, in its language's spelling.
    Other(String),
}

/// What one case gives a submission.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Input {
    Text(String),
    /// In the order of the parameters.
    Arguments(IndexMap<String, Value>),
}

impl Value {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Int(_) => "an integer",
            Self::Double(_) => "a floating-point number",
            Self::Bool(_) => "a boolean",
            Self::Str(_) => "a string",
            Self::Array(_) => "an array",
            Self::Other(_) => "something else",
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(int) => Some(*int),
            _ => None,
        }
    }

    /// The number of items or characters, for what has any.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Str(text) => Some(text.chars().count()),
            Self::Array(items) => Some(items.len()),
            _ => None,
        }
    }

    /// The number of scalars and characters inside.
    pub fn weight(&self) -> usize {
        match self {
            Self::Str(text) | Self::Other(text) => text.len(),
            Self::Array(items) => items.iter().map(|item| item.weight().max(1)).sum(),
            _ => 1,
        }
    }

    /// Every string inside, in order.
    pub fn strings(&self) -> Vec<&str> {
        match self {
            Self::Str(text) => vec![text],
            Self::Array(items) => items.iter().flat_map(Self::strings).collect(),
            _ => Vec::new(),
        }
    }

    /// Short enough for a sentence.
    pub fn brief(&self) -> String {
        text::clip(&self.abridged(60).to_string(), 60)
    }

    /// The start of the value, of about `weight` scalars and characters, with the cut marked.
    pub fn abridged(&self, weight: usize) -> Self {
        match self {
            _ if self.weight() <= weight => self.clone(),
            Self::Str(text) => Self::Str(text::clip(text, weight)),
            Self::Other(text) => Self::Other(text::clip(text, weight)),
            Self::Array(items) => {
                let mut left = weight;
                let mut kept = Vec::new();
                for item in items {
                    if left == 0 {
                        kept.push(Self::Other("…".into()));
                        break;
                    }
                    kept.push(item.abridged(left));
                    left = left.saturating_sub(item.weight().max(1));
                }
                Self::Array(kept)
            }
            _ => self.clone(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(int) => write!(f, "{int}"),
            Self::Double(double) => write!(f, "{double:?}"),
            Self::Bool(flag) => write!(f, "{flag}"),
            Self::Str(string) => {
                write!(f, "\"{}\"", text::visible(&string.replace('\\', r"\\").replace('"', "\\\"")))
            }
            Self::Other(spelling) => f.write_str(&text::visible(spelling)),
            Self::Array(items) => {
                let items: Vec<String> = items.iter().map(Self::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Int(int) if int.unsigned_abs() <= MAX_JSON_INTEGER => serializer.serialize_i64(*int),
            Self::Double(double) if double.is_finite() => serializer.serialize_f64(*double),
            Self::Int(_) | Self::Double(_) => serializer.collect_str(self),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Str(text) | Self::Other(text) => serializer.serialize_str(text),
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
            other if serde_json::to_value(other).is_ok_and(|json| json.is_string()) => {
                serializer.collect_map([(SPELT, other.to_string())])
            }
            plain => plain.serialize(serializer),
        }
    }
}

impl Exact<'_> {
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

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_json::Value::deserialize(deserializer).map(Self::from)
    }
}

impl From<serde_json::Value> for Value {
    fn from(json: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match json {
            Json::Bool(flag) => Self::Bool(flag),
            Json::String(text) => Self::Str(text),
            Json::Array(items) => Self::Array(items.into_iter().map(Self::from).collect()),
            Json::Number(number) => {
                number.as_i64().map_or_else(|| Self::Double(number.as_f64().unwrap_or(f64::NAN)), Self::Int)
            }
            other => Self::Other(other[SPELT].as_str().map_or_else(|| other.to_string(), String::from)),
        }
    }
}

impl Input {
    pub fn arguments(&self) -> impl Iterator<Item = &Value> {
        let arguments = match self {
            Self::Arguments(arguments) => Some(arguments.values()),
            Self::Text(_) => None,
        };
        arguments.into_iter().flatten()
    }

    pub fn argument(&self, name: &str) -> Option<&Value> {
        match self {
            Self::Arguments(arguments) => arguments.get(name),
            Self::Text(_) => None,
        }
    }

    pub fn weight(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Arguments(_) => self.arguments().map(Value::weight).sum(),
        }
    }

    /// Each part cut to about `weight`.
    pub fn abridged(&self, weight: usize) -> Self {
        match self {
            Self::Text(text) => Self::Text(text::clip(text, weight)),
            Self::Arguments(arguments) => {
                Self::Arguments(arguments.iter().map(|(name, value)| (name.clone(), value.abridged(weight))).collect())
            }
        }
    }

    /// Equal for equal inputs.
    pub fn fingerprint(&self) -> blake3::Hash {
        let mut hasher = blake3::Hasher::new();
        // Neither the hasher nor these types can fail to be written.
        let _ = serde_json::to_writer(&mut hasher, self);
        hasher.finalize()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_spells_what_it_cannot_hold() {
        let values = [Value::Int(1 << 53), Value::Int((1 << 53) + 1), Value::Double(f64::NAN)];
        let json = serde_json::to_string(&values).unwrap();
        assert_eq!(json, r#"[9007199254740992,"9007199254740993","NaN"]"#);
    }

    #[test]
    fn invisible_characters_are_spelt_out() {
        assert_eq!(Value::Str("a\u{a0}\u{200b}\t블".into()).to_string(), r#""a\u{a0}\u{200b}\t블""#);
    }
}
