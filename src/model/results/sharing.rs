//! Saves memory by letting the results on one problem share their cases' names and answers.
//!
//! A large group's report has a million results of cases, and nearly all repeat a name and an
//! answer that another member's result has too. Each result is shared as soon as it is judged in a
//! batch or read from a saved report, so that the copies never all exist at once.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};

use super::{CaseResult, FileResult};
use crate::model::value::Value;

/// By problem, the cases of one earlier result, whose names and answers later results point to. The
/// first result is that model until one with another number of cases replaces it.
#[derive(Default)]
pub struct SharedCases(Mutex<HashMap<String, Arc<[CaseResult]>>>);

impl SharedCases {
    /// An equal result, whose names and answers are those of its problem's model wherever they can
    /// be.
    pub fn share(&self, result: FileResult) -> FileResult {
        let mut models = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let model = models.entry(result.problem.clone()).or_default();
        if model.len() != result.cases.len() {
            *model = result.cases.clone();
        }
        let pairs = result.cases.iter().zip(model.iter());
        FileResult {
            cases: pairs.map(|(own, model)| shared_case(own, model)).collect(),
            ..result
        }
    }
}

fn shared_case(own: &CaseResult, model: &CaseResult) -> CaseResult {
    let shared_answer = |answer: &Option<Arc<Value>>| {
        let mut known = [&model.expected, &model.actual].into_iter();
        known
            .find(|known| *known == answer)
            .unwrap_or(answer)
            .clone()
    };
    let name = if own.name == model.name {
        &model.name
    } else {
        &own.name
    };
    CaseResult {
        name: name.clone(),
        expected: shared_answer(&own.expected),
        actual: shared_answer(&own.actual),
        ..*own
    }
}

/// Reads a list of results, sharing each before the next is read.
pub fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<FileResult>, D::Error> {
    deserializer.deserialize_seq(SharedCases::default())
}

impl<'de> Visitor<'de> for SharedCases {
    type Value = Vec<FileResult>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut results = Vec::new();
        while let Some(result) = items.next_element()? {
            results.push(self.share(result));
        }
        Ok(results)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::results::Report;

    #[test]
    fn a_report_is_read_unchanged_and_its_equal_answers_are_held_once() {
        let result = |actual| {
            let case =
                serde_json::json!({"name": "a", "verdict": "AC", "expected": 1, "actual": actual});
            serde_json::json!({"problem": "p", "cases": [case]})
        };
        let results = [result(1), result(1), result(2)];
        let json = serde_json::json!({"format": 1, "results": results, "sandbox": "full"});
        let shared: Report = serde_json::from_value(json.clone()).unwrap();
        let plain: Vec<FileResult> = serde_json::from_value(json["results"].clone()).unwrap();
        assert_eq!(format!("{:?}", shared.results), format!("{plain:?}"));
        let answer = |file: usize| shared.results[file].cases[0].actual.as_ref().unwrap();
        assert!(Arc::ptr_eq(answer(0), answer(1)));
    }
}
