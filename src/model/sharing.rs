//! Lets the results on one problem share their cases' names and answers. A group's million would otherwise
//! take most of the judge's memory.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};

use super::results::{CaseResult, FileResult};

/// By problem, the cases of the first result that was seen.
#[derive(Default)]
pub struct SharedCases(Mutex<HashMap<String, Arc<[CaseResult]>>>);

impl SharedCases {
    /// The same result, in less memory.
    pub fn share(&self, result: FileResult) -> FileResult {
        let mut firsts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let first = firsts.entry(result.problem.clone()).or_default();
        if first.len() != result.cases.len() {
            *first = result.cases.clone();
        }
        let shared = |(own, first): (&CaseResult, &CaseResult)| {
            let answer = |own| {
                [&first.expected, &first.actual]
                    .into_iter()
                    .find(|it| *it == own)
                    .unwrap_or(own)
                    .clone()
            };
            let name = if own.name == first.name {
                &first.name
            } else {
                &own.name
            }
            .clone();
            CaseResult {
                name,
                expected: answer(&own.expected),
                actual: answer(&own.actual),
                ..*own
            }
        };
        FileResult {
            cases: result.cases.iter().zip(first.iter()).map(shared).collect(),
            ..result
        }
    }
}

/// Shares each result as soon as it is read.
pub fn results<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<FileResult>, D::Error> {
    deserializer.deserialize_seq(SharedCases::default())
}

impl<'de> Visitor<'de> for SharedCases {
    type Value = Vec<FileResult>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .map(|result| Ok(self.share(result?)))
            .collect()
    }
}
