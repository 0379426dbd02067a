//! Records how each known mistake does on each case.

use crate::language::Source;
use crate::model::error::{Error, Result};
use crate::model::results::{FORMAT, FileResult};
use crate::model::text;
use crate::model::verdict::Verdict;
use crate::problem::cases::Case;
use crate::problem::mistakes::{Answers, Mistake, Record, case_digest, outcome};
use crate::runner::{Exam, Pace, in_parallel};

/// Each mistake's result. They run side by side, so one that never stops holds up one core, not all.
pub fn grade_all(exam: &Exam, cases: &[Case], pace: Pace) -> Vec<Result<FileResult>> {
    let mistakes = &exam.problem.mistakes;
    let jobs = (pace.jobs / mistakes.len().max(1)).max(1);
    in_parallel(mistakes, pace.jobs, |mistake| grade(exam, mistake, cases, Pace { jobs, ..pace }))
}

fn grade(exam: &Exam, mistake: &Mistake, cases: &[Case], pace: Pace) -> Result<FileResult> {
    let result = exam.grade(&Source::read(&mistake.file, exam.languages)?, cases, pace).result;
    let (file, words) = (text::path(&mistake.file), result.message.clone().unwrap_or_default());
    match result.verdict {
        Verdict::CompileError => {
            Err(Error::input(format!("{file} does not compile:\n{words}"), "Mend that mistake's file."))
        }
        Verdict::JudgeError => Err(Error::judge(format!("{file} could not be judged"), words)),
        _ => Ok(result),
    }
}

/// The text of `mistakes/answers.toml`.
pub fn answers(exam: &Exam, cases: &[Case], pace: Pace) -> Result<String> {
    let mut answers = Answers {
        cases: cases.iter().map(|case| (case.name.clone(), case_digest(case))).collect(),
        ..Answers::default()
    };
    for (mistake, result) in exam.problem.mistakes.iter().zip(grade_all(exam, cases, pace)) {
        let outcomes = result?.cases.iter().filter_map(|case| Some((case.name.clone(), outcome(case)?))).collect();
        answers.mistakes.insert(mistake.id(), Record { source: mistake.digest()?, outcomes });
    }
    let tables = toml::to_string(&answers).expect("tables of strings are TOML");
    Ok(format!("# Written by `judge gen`: how each known mistake does on each case.\nformat = {FORMAT}\n\n{tables}"))
}
