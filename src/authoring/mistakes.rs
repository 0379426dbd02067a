//! Records how each known mistake does on each case.

use crate::execute::RunSettings;
use crate::grading::{Graded, Grader};
use crate::language::Source;
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::results::FORMAT;
use crate::model::verdict::Verdict;
use crate::parallel::in_parallel;
use crate::problem::cases::Case;
use crate::problem::mistakes::{Answers, Mistake, MistakeRecord, case_digest, outcome};
use crate::text;

/// Each mistake's result. They run side by side, so one that never stops holds up one core, not all.
pub fn grade_all(grader: &Grader, cases: &[Case], settings: RunSettings) -> Vec<Result<Graded>> {
    let mistakes = &grader.problem.mistakes;
    let jobs = (settings.jobs / mistakes.len().max(1)).max(1);
    in_parallel(mistakes, settings.jobs, |mistake| {
        grade(grader, mistake, cases, RunSettings { jobs, ..settings })
    })
}

pub fn grade(
    grader: &Grader,
    mistake: &Mistake,
    cases: &[Case],
    settings: RunSettings,
) -> Result<Graded> {
    let result = grader.grade(
        grader.start_build(&Source::read(&mistake.file, grader.languages)?, true),
        cases,
        settings,
    );
    let (file, words) = (
        text::path(&mistake.file),
        result.message.clone().unwrap_or_default(),
    );
    match result.verdict {
        Verdict::CompileError => Err(Error::input(
            msg!(does_not_compile, file, words),
            msg!(mend_mistake),
        )),
        Verdict::JudgeError => Err(Error::judge(msg!(could_not_be_judged, file), words)),
        _ => Ok(result),
    }
}

/// Runs every mistake on every case.
pub fn answers(grader: &Grader, cases: &[Case], settings: RunSettings) -> Result<Answers> {
    let mut answers = Answers {
        cases: cases
            .iter()
            .map(|case| (case.name.clone(), case_digest(case)))
            .collect(),
        ..Answers::default()
    };
    for (mistake, result) in grader
        .problem
        .mistakes
        .iter()
        .zip(grade_all(grader, cases, settings))
    {
        let outcomes = result?
            .cases
            .iter()
            .filter_map(|case| Some((case.name.to_string(), outcome(case)?)))
            .collect();
        answers.mistakes.insert(
            mistake.id(),
            MistakeRecord {
                source: mistake.digest()?,
                outcomes,
            },
        );
    }
    Ok(answers)
}

/// The text of `mistakes/answers.toml`.
pub fn text(answers: &Answers) -> String {
    let tables = toml::to_string(answers).expect("tables of strings are TOML");
    format!(
        "# Written by `judge gen`: how each known mistake does on each case.\nformat = {FORMAT}\n\n{tables}"
    )
}
