//! Known wrong solutions, and the record of how each does on each case.

use std::path::PathBuf;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Problem;
use super::cases::Case;
use crate::files;
use crate::files::document::Document;
use crate::messages::Message;
use crate::model::error::Result;
use crate::model::limits::{MAX_CASE_FILE_BYTES, MAX_SOURCE_BYTES};
use crate::model::results::CaseResult;
use crate::model::verdict::Verdict;

pub const ANSWERS: &str = "mistakes/answers.toml";

/// Agreement on a few cases is chance: eight small boards name the right mistake three times in four.
const FEWEST_COMPARED: usize = 40;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub file: PathBuf,
    #[serde(default)]
    pub hint: Message,
}

/// `mistakes/answers.toml`. The digests tell when a record has gone stale.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Answers {
    pub cases: IndexMap<String, String>,
    pub mistakes: IndexMap<String, MistakeRecord>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MistakeRecord {
    pub source: String,
    /// By case: `AC`, `WA` and the answer, or another verdict. Skipped cases are left out.
    pub outcomes: IndexMap<String, String>,
}

impl Mistake {
    pub fn id(&self) -> String {
        self.file
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    }

    pub fn digest(&self) -> Result<String> {
        Ok(short(blake3::hash(
            files::read_text(&self.file, MAX_SOURCE_BYTES)?.as_bytes(),
        )))
    }
}

impl MistakeRecord {
    fn agrees_with(&self, other: &Self) -> bool {
        let is_answer = |outcome: &str| outcome.starts_with("WA ");
        let conflicts = |(case, outcome): (&String, &String)| {
            other
                .outcomes
                .get(case)
                .is_some_and(|other| is_answer(outcome) && is_answer(other) && outcome != other)
        };
        self.source == other.source && !self.outcomes.iter().any(conflicts)
    }
}

impl Answers {
    /// Whether both are about the same cases and mistakes, and give no mistake two wrong answers on one case.
    /// Other outcomes may differ, since limits and the comparison of output follow the site's current rules.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.cases == other.cases
            && self.mistakes.len() == other.mistakes.len()
            && self.mistakes.iter().all(|(id, record)| {
                other
                    .mistakes
                    .get(id)
                    .is_some_and(|other| record.agrees_with(other))
            })
    }

    fn knows(&self, case: &Case) -> bool {
        self.cases.get(&case.name) == Some(&case_digest(case))
    }

    fn record_of(&self, mistake: &Mistake) -> Option<&MistakeRecord> {
        self.mistakes
            .get(&mistake.id())
            .filter(|record| mistake.digest().is_ok_and(|digest| digest == record.source))
    }
}

pub fn case_digest(case: &Case) -> String {
    short(case.as_saved.as_ref().unwrap_or(&case.input).fingerprint())
}

fn short(hash: blake3::Hash) -> String {
    hash.to_hex()[..16].into()
}

pub fn outcome(result: &CaseResult) -> Option<String> {
    match (result.verdict, &result.actual) {
        (Verdict::Skipped | Verdict::JudgeError, _) => None,
        (Verdict::WrongAnswer, Some(actual)) => Some(match actual.to_string() {
            long if long.len() > 40 => format!("WA #{}", short(blake3::hash(long.as_bytes()))),
            spelt => format!("WA {spelt}"),
        }),
        (verdict, _) => Some(verdict.code().into()),
    }
}

impl Problem {
    /// The stored record, which is empty where there is no file.
    pub fn mistake_answers(&self) -> Result<Answers> {
        let path = self.folder.join(ANSWERS);
        if path.exists() {
            Document::read(&path, MAX_CASE_FILE_BYTES)?.parse()
        } else {
            Ok(Answers::default())
        }
    }

    /// Whether `judge gen` has recorded every mistake, as it is now, on these cases.
    pub fn has_fresh_mistakes(&self, cases: &[Case]) -> Result<bool> {
        let answers = self.mistake_answers()?;
        let has_cases = || cases.iter().all(|case| answers.knows(case));
        Ok(self
            .mistakes
            .iter()
            .all(|mistake| answers.record_of(mistake).is_some())
            && (self.mistakes.is_empty() || has_cases()))
    }

    /// The mistakes that do as a submission did on every case where both are known.
    pub fn mistakes_like(&self, cases: &[Case], results: &[CaseResult]) -> Result<Vec<&Mistake>> {
        let answers = self.mistake_answers()?;
        let fresh = cases.iter().filter(|case| answers.knows(case));
        let fresh: std::collections::HashSet<&str> = fresh.map(|case| &*case.name).collect();
        let outcomes: Vec<(&str, String)> = results
            .iter()
            .filter(|result| fresh.contains(&*result.name))
            .filter_map(|result| Some((&*result.name, outcome(result)?)))
            .collect();
        let matches = |mistake: &&Mistake| {
            let record = answers.record_of(mistake);
            let pairs = outcomes
                .iter()
                .filter_map(|(name, outcome)| Some((outcome, record?.outcomes.get(*name)?)));
            let pairs: Vec<_> = pairs.collect();
            pairs.len() >= FEWEST_COMPARED.min(cases.len())
                && pairs.iter().all(|(own, known)| own == known)
                // Any two programs that always crash would match, so one of the outcomes must be an answer.
                && pairs.iter().any(|(own, _)| *own == "AC" || own.starts_with("WA"))
                && pairs.iter().any(|(own, _)| *own != "AC")
        };
        Ok(self.mistakes.iter().filter(matches).collect())
    }
}
