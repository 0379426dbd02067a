//! Generated cases that are too large to commit. Each is stored as the way to draw it, and two digests.

use serde::{Deserialize, Serialize};

use super::Problem;
use crate::files::document::Document;
use crate::model::error::Result;
use crate::model::limits::MAX_CASE_FILE_BYTES;
use crate::model::value::{Input, Value};

pub const LARGE: &str = "cases/generated-large.toml";

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct LargeCases {
    pub large: Vec<LargeCase>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LargeCase {
    pub name: String,
    /// How long it would be if it were written out.
    pub bytes: usize,
    /// The digests of its input and its answer.
    pub input: String,
    pub expected: String,
    pub origin: CaseOrigin,
}

/// All that it takes to draw an input again.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseOrigin {
    /// The `[[generate]]` table, if the problem has any.
    pub recipe: Option<String>,
    pub draw: Draw,
    pub number: usize,
    /// How far into its stream of random numbers the draw started.
    pub position: u64,
}

/// What is drawn. A number says which of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Draw {
    /// As the recipe says, by its program or its narrower constraints.
    Recipe,
    Edge,
    Characters,
    Ordinary,
    FullSize,
}

pub fn input_digest(input: &Input) -> String {
    input.fingerprint().to_hex()[..32].into()
}

/// Two references may space one answer differently.
pub fn answer_digest(answer: &Value) -> String {
    let digest = if let Value::Str(_) = answer {
        blake3::hash(answer.words().as_bytes())
    } else {
        answer.digest()
    };
    digest.to_hex()[..32].into()
}

impl Problem {
    /// They come after all of its other cases.
    pub fn large_cases(&self) -> Result<Vec<LargeCase>> {
        let path = self.folder.join(LARGE);
        if !path.exists() {
            return Ok(Vec::new());
        }
        Ok(Document::read(&path, MAX_CASE_FILE_BYTES)?
            .parse::<LargeCases>()?
            .large)
    }
}
