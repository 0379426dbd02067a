//! What `judge hint` found. Its field names are the JSON format.

use serde::{Deserialize, Serialize};

use super::source_line::SourceLine;

/// One edit, after which the file passed everything that it was given.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hint {
    /// The number of the line that the edit is about.
    pub line: usize,
    /// Every line that it changes or stands beside, in order.
    pub lines: Vec<SourceLine>,
    /// A unified diff, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patch: Option<String>,
    /// How many generated inputs the mended file passed, beyond the cases.
    pub stress_inputs: usize,
    /// Whether another edit was seen to pass the cases too.
    pub has_others: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EditSearch {
    /// How many the file has, with those that turn out not to compile.
    pub edits: usize,
    pub tried: usize,
    pub out_of_time: bool,
}
