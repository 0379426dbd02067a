//! Runs a problem's known mistakes: wrong solutions that its author keeps, each with a hint.
//!
//! How each does on each case is recorded, so that a learner's file which fails alike gets the hint.

use crate::execute::RunSettings;
use crate::grading::{CaseSlice, Graded, Grader};
use crate::language::Source;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::results::FORMAT;
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::cases::Case;
use crate::problem::mistakes::{Answers, Mistake, MistakeRecord, case_digest, outcome};
use crate::text;

/// Each mistake's result. They run side by side, so a mistake that never stops holds up one core.
pub fn grade_all(grader: &Grader, cases: CaseSlice, settings: RunSettings) -> Vec<Result<Graded>> {
    let mistakes = &grader.problem.mistakes;
    let jobs = (settings.jobs / mistakes.len().max(1)).max(1);
    in_parallel(mistakes, settings.jobs, |mistake| {
        grade(grader, mistake, cases, RunSettings { jobs, ..settings })
    })
}

/// Judges a mistake as a submission. It is an `Err` if it does not compile or cannot be judged.
pub fn grade<'c>(
    grader: &Grader,
    mistake: &Mistake,
    cases: impl Into<CaseSlice<'c>>,
    settings: RunSettings,
) -> Result<Graded> {
    let source = Source::read(&mistake.file, grader.languages)?;
    let graded = grader.grade(grader.start_build(&source, true), cases, settings);
    let file = text::path(&mistake.file);
    let words = graded.message.clone().unwrap_or_default();
    match graded.verdict {
        Verdict::CompileError => {
            let cause = msg!(does_not_compile, file, words);
            Err(Error::input(cause, msg!(mend_mistake)))
        }
        Verdict::JudgeError => Err(Error::judge(msg!(could_not_be_judged, file), words)),
        _ => Ok(graded),
    }
}

/// Runs every mistake on every case, and makes the record of how each did.
pub fn answers(grader: &Grader, cases: &[Case], settings: RunSettings) -> Result<Answers> {
    let mut answers = Answers::default();
    for case in cases {
        answers.cases.insert(case.name.clone(), case_digest(case));
    }
    let results = grade_all(grader, cases.into(), settings);
    for (mistake, graded) in grader.problem.mistakes.iter().zip(results) {
        let results = graded?.cases.into_iter();
        let outcomes = results.filter_map(|case| Some((case.name.to_string(), outcome(&case)?)));
        let record = MistakeRecord {
            source: mistake.digest()?,
            outcomes: outcomes.collect(),
        };
        answers.mistakes.insert(mistake.id(), record);
    }
    Ok(answers)
}

/// The text of `mistakes/answers.toml`.
pub fn text(answers: &Answers) -> String {
    let heading = "# Written by `judge gen`: how each known mistake does on each case.";
    let tables = toml::to_string(answers).expect("tables of strings are TOML");
    format!("{heading}\nformat = {FORMAT}\n\n{tables}")
}
