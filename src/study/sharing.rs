//! Saves memory by letting the results on one problem share their cases' names and answers.
//!
//! A large group's report has a million results of cases, and nearly all repeat a name and an
//! answer that another member's result has too. Each result is shared as soon as it is judged in a
//! batch or read from a saved report, so that the copies never all exist at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::{fmt, iter};

use serde::de::value::{MapAccessDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::model::results::{CaseResult, FileResult, Report};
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

/// Deserializes as a [`Report`] does, but shares each result as soon as it is read.
pub struct SharedReport(pub Report);

impl<'de> Deserialize<'de> for SharedReport {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ReportVisitor).map(Self)
    }
}

/// Lets `Report`'s own deserializer read every key but `results`, and then puts the results in.
struct ReportVisitor;

impl<'de> Visitor<'de> for ReportVisitor {
    type Value = Report;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Report, A::Error> {
        let mut diverted = DivertedResults {
            entries,
            key: String::new(),
            results: Vec::new(),
        };
        let mut report = Report::deserialize(MapAccessDeserializer::new(&mut diverted))?;
        report.results = diverted.results;
        Ok(report)
    }
}

/// Passes a report's entries on, except that it reads `results` itself and passes on an empty list.
struct DivertedResults<A> {
    entries: A,
    /// The key whose value comes next.
    key: String,
    results: Vec<FileResult>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for DivertedResults<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let Some(key) = self.entries.next_key()? else {
            return Ok(None);
        };
        self.key = key;
        seed.deserialize(StrDeserializer::new(&self.key)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        if self.key != "results" {
            return self.entries.next_value_seed(seed);
        }
        self.results = self.entries.next_value_seed(SharedCases::default())?;
        seed.deserialize(SeqDeserializer::new(iter::empty::<()>()))
    }
}

/// Reads a list of results, sharing each before the next is read.
impl<'de> DeserializeSeed<'de> for SharedCases {
    type Value = Vec<FileResult>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_seq(self)
    }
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

    #[test]
    fn a_report_is_read_unchanged_and_its_equal_answers_are_held_once() {
        let result = |actual| {
            let case =
                serde_json::json!({"name": "a", "verdict": "AC", "expected": 1, "actual": actual});
            serde_json::json!({"problem": "p", "cases": [case]})
        };
        let results = [result(1), result(1), result(2)];
        let json = serde_json::json!({"format": 1, "results": results, "sandbox": "full"});
        let SharedReport(shared) = serde_json::from_value(json.clone()).unwrap();
        let plain: Report = serde_json::from_value(json).unwrap();
        assert_eq!(format!("{shared:?}"), format!("{plain:?}"));
        let answer = |file: usize| shared.results[file].cases[0].actual.as_ref().unwrap();
        assert!(Arc::ptr_eq(answer(0), answer(1)));
    }
}
