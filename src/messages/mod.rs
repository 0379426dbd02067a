//! What the judge says to people, as values that are put into words last, in English or Korean.
//!
//! To add a message, give it a key in `en/messages/` and `ko/messages/`, and write `msg!(key, name = value)`.

mod catalogue;
mod locale;
mod particles;

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use catalogue::catalogue_has;
pub use locale::Locale;

/// A type for each key of the catalogue, with a field for each of its variables. `build.rs` writes them.
#[allow(non_camel_case_types)]
pub mod keys {
    use super::Message;

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A message of the catalogue: `msg!(no_such_case, name, problem = problem.id)`.
macro_rules! msg {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::keys::$key { $($name: $crate::messages::msg!(@value $name $($value)?)),* }.message()
    };
    (@value $name:ident) => { $crate::messages::msg!(@value $name $name) };
    (@value $name:ident $value:expr) => {{
        use $crate::messages::ToMessage as _;
        $value.to_message()
    }};
}
pub(crate) use msg;

/// Something to say. It is not `Display`, so nothing can put it into words before the reader's locale
/// is known. In JSON it is its English text, and [`Parts`] keeps the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Parts);

/// What a message is made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Parts {
    /// The same in every locale: a name, a number, or a tool's own words.
    Text(String),
    Known {
        key: String,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        arguments: BTreeMap<String, Parts>,
    },
    /// A problem's own words.
    Translated {
        en: String,
        ko: String,
    },
    Joined(Vec<Parts>),
}

impl Message {
    /// The catalogue's message with this key. Prefer `msg!`, which checks the key and the arguments.
    pub fn known(key: &str, arguments: Vec<(&str, Self)>) -> Self {
        let arguments = arguments
            .into_iter()
            .map(|(name, value)| (name.into(), value.0))
            .collect();
        Self(Parts::Known {
            key: key.into(),
            arguments,
        })
    }

    /// The parts one after another, with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = impl Into<Self>>, separator: &str) -> Self {
        let parts = parts
            .into_iter()
            .flat_map(|part| [Parts::Text(separator.into()), part.into().0]);
        Self(Parts::Joined(parts.skip(1).collect()))
    }

    /// The message with `change` applied to every name and quotation in it.
    pub fn map_text(self, change: &dyn Fn(&str) -> String) -> Self {
        let inner = |parts| Self(parts).map_text(change).0;
        Self(match self.0 {
            Parts::Text(text) => Parts::Text(change(&text)),
            Parts::Known { key, arguments } => Parts::Known {
                key,
                arguments: arguments
                    .into_iter()
                    .map(|(name, value)| (name, inner(value)))
                    .collect(),
            },
            Parts::Joined(parts) => Parts::Joined(parts.into_iter().map(inner).collect()),
            translated => translated,
        })
    }

    /// The message's words in one locale.
    pub fn render(&self, locale: Locale) -> String {
        catalogue::render(&self.0, locale)
    }

    /// The English words, for JSON and other text that programs read.
    pub fn english(&self) -> String {
        self.render(Locale::English)
    }

    /// The message as a string, for an error that must pass through a parser.
    pub fn encode(&self) -> String {
        serde_json::to_string(&self.0).expect("parts are JSON")
    }

    /// The message that [`Self::encode`] wrote. `None` for any other text.
    pub fn decode(encoded: &str) -> Option<Self> {
        serde_json::from_str(encoded).ok().map(Self)
    }

    /// What to save beside the English text. `None` if that text says it all.
    pub fn parts(&self) -> Option<&Parts> {
        Some(&self.0).filter(|parts| !matches!(parts, Parts::Text(_)))
    }

    /// Takes saved parts, unless another release wrote them and this one would word them differently.
    pub fn restore(&mut self, saved: &Parts) {
        if catalogue::render(saved, Locale::English) == self.english() {
            self.0 = saved.clone();
        }
    }
}

impl From<Parts> for Message {
    fn from(parts: Parts) -> Self {
        Self(parts)
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self(Parts::Text(text.into()))
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

impl Default for Message {
    fn default() -> Self {
        "".into()
    }
}

/// What may be a message's argument.
pub trait ToMessage {
    /// The value as a message, which for most is its `Display` text.
    fn to_message(&self) -> Message;
}

impl<T: Display + ?Sized> ToMessage for T {
    fn to_message(&self) -> Message {
        self.to_string().into()
    }
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.english())
    }
}

/// From a string, or from a problem's `{ en = "…", ko = "…" }`.
impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(
            untagged,
            deny_unknown_fields,
            expecting = "expected a string, or a table with `en` and `ko`"
        )]
        enum LocalizedText {
            Text(String),
            Translated { en: String, ko: String },
        }
        Ok(Self(match LocalizedText::deserialize(deserializer)? {
            LocalizedText::Text(text) => Parts::Text(text),
            LocalizedText::Translated { en, ko } => Parts::Translated { en, ko },
        }))
    }
}
