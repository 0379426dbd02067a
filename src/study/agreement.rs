//! What the members' agreement says about a problem. It can raise a warning, and never changes a verdict.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;

use crate::messages::{Message, msg};
use crate::model::results::{CaseResult, FileResult, Report, Warning, WarningKind};
use crate::model::strength::is_sample;
use crate::model::value::Value;
use crate::model::verdict::Verdict;

/// Two people may well make the same mistake.
pub const FEWEST_IN_A_MAJORITY: usize = 3;

pub fn is_majority(agreeing: usize, voters: usize) -> bool {
    agreeing >= FEWEST_IN_A_MAJORITY && agreeing * 2 > voters
}

/// The first file of each member, unless an earlier one has the same source: a copy is no second opinion.
pub fn independent<'a, T>(
    files: impl IntoIterator<Item = T>,
    owner_and_source: impl Fn(&T) -> [&'a str; 2],
) -> Vec<T> {
    let (mut owners, mut sources) = (HashSet::new(), HashSet::new());
    let is_new = |file: &T| {
        let [owner, source] = owner_and_source(file);
        !owners.contains(owner) && sources.insert(source) && owners.insert(owner)
    };
    files.into_iter().filter(is_new).collect()
}

impl Report {
    /// Adds what the members' agreement casts doubt on. Files that were named one by one are not a group's.
    pub fn with_warnings(self) -> Self {
        Self {
            warnings: if self.named {
                Vec::new()
            } else {
                warnings(&self.results)
            },
            ..self
        }
    }
}

/// By problem, and in the order of its cases. The same for the same results, in whatever order.
pub fn warnings(results: &[FileResult]) -> Vec<Warning> {
    let mut by_problem: BTreeMap<&str, Vec<&FileResult>> = BTreeMap::new();
    results
        .iter()
        .for_each(|result| by_problem.entry(&result.problem).or_default().push(result));
    let about = |(problem, files): (&str, Vec<_>)| {
        mistaken_problem(problem, &files)
            .into_iter()
            .chain(about_problem(problem, &voters(files)))
    };
    by_problem.into_iter().flat_map(about).collect()
}

/// Where several members' files run and none passes any case, they may well solve another site's problem of that number.
fn mistaken_problem(problem: &str, files: &[&FileResult]) -> Option<Warning> {
    let fails_all = |file: &&&FileResult| {
        let has_run = matches!(file.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        has_run && file.total > 2 && file.failed_cases().count() == file.total
    };
    let ran: Vec<&&FileResult> = files.iter().filter(fails_all).collect();
    let count = ran
        .iter()
        .map(|file| file.owner())
        .collect::<HashSet<_>>()
        .len();
    (count >= 2 && files.iter().all(|file| file.passed == 0)).then(|| Warning {
        kind: WarningKind::ProblemDisputed,
        problem: problem.into(),
        case: ran[0].cases[0].name.to_string(),
        message: msg!(warn_problem_disputed, count),
    })
}

/// Each member's best file, if it ran and passes the samples.
fn voters(mut files: Vec<&FileResult>) -> Vec<&FileResult> {
    files.retain(|file| {
        file.cases.iter().any(|case| case.actual.is_some())
            && !file.failed_cases().any(|case| is_sample(&case.name))
    });
    files.sort_by_key(|file| (std::cmp::Reverse(file.passed), &file.path));
    independent(files, |file| {
        [
            file.owner(),
            file.source_digest.as_deref().unwrap_or(&file.path),
        ]
    })
}

fn about_problem(problem: &str, voters: &[&FileResult]) -> Vec<Warning> {
    let mut failures: IndexMap<&str, Vec<(&FileResult, &CaseResult)>> = IndexMap::new();
    failures.extend(
        voters
            .iter()
            .flat_map(|file| &*file.cases)
            .map(|case| (&*case.name, Vec::new())),
    );
    for &file in voters {
        file.failed_cases()
            .for_each(|case| failures[&*case.name].push((file, case)));
    }
    let warning = |(case, failed): (&str, Vec<_>)| {
        let (kind, message) = about_case(case, &failed, voters.len())?;
        Some(Warning {
            kind,
            problem: problem.into(),
            case: case.into(),
            message,
        })
    };
    failures.into_iter().filter_map(warning).collect()
}

fn about_case(
    case: &str,
    failed: &[(&FileResult, &CaseResult)],
    voters: usize,
) -> Option<(WarningKind, Message)> {
    let mut answers: IndexMap<String, (&Value, Vec<&FileResult>)> = IndexMap::new();
    for (file, case) in failed
        .iter()
        .filter(|(_, case)| case.verdict == Verdict::WrongAnswer)
    {
        let Some(answer) = &case.actual else { continue };
        answers
            .entry(answer.words())
            .or_insert((answer, Vec::new()))
            .1
            .push(file);
    }
    if let Some((answer, files)) = answers
        .values()
        .find(|(_, files)| is_majority(files.len(), voters))
    {
        let (count, answer) = (files.len(), answer.brief());
        return Some((
            WarningKind::ReferenceDisputed,
            msg!(warn_reference_disputed, count, voters, case, answer),
        ));
    }
    let count = failed
        .iter()
        .filter(|(file, _)| file.total.checked_sub(file.passed) == Some(1))
        .count();
    if count >= 2 && failed[0].0.total > 2 {
        return Some((
            WarningKind::CaseDisputed,
            msg!(warn_case_disputed, count, case),
        ));
    }
    let is_sound = |file: &&&FileResult| {
        file.passed > file.total / 2
            && file
                .failed_cases()
                .all(|case| case.verdict == Verdict::WrongAnswer)
    };
    let sound = answers
        .values()
        .map(|(_, files)| files.iter().filter(is_sound).count());
    let sound: Vec<usize> = sound.filter(|&count| count > 0).collect();
    let count: usize = sound.iter().sum();
    (sound.len() >= 2 && count * 2 >= voters).then(|| {
        (
            WarningKind::SeveralAnswers,
            msg!(warn_several_answers, count, case),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::WarningKind::*;
    use super::*;

    /// Each file is `OWNER SOURCE ANSWERS`, with a character for each case: `.` is right, `!` a crash.
    fn raised(files: &[&str]) -> Vec<(WarningKind, String)> {
        let result = |file: &&str| {
            let [owner, source, answers] = file.split(' ').collect::<Vec<_>>()[..] else {
                panic!()
            };
            let case = |(index, answer): (usize, char)| CaseResult {
                name: if index == 0 {
                    "sample_1".into()
                } else {
                    index.to_string().into()
                },
                verdict: match answer {
                    '.' => Verdict::Accepted,
                    '!' => Verdict::RuntimeError,
                    _ => Verdict::WrongAnswer,
                },
                actual: (answer != '!')
                    .then(|| Value::Str(format!("{answer}{}", " ".repeat(source.len()))).into()),
                ..CaseResult::default()
            };
            FileResult {
                path: file.to_string(),
                member: Some(owner.into()),
                source_digest: Some(source.into()),
                verdict: if answers.contains('!') {
                    Verdict::RuntimeError
                } else {
                    Verdict::WrongAnswer
                },
                passed: answers.matches('.').count(),
                total: answers.len(),
                cases: answers.chars().enumerate().map(case).collect(),
                ..FileResult::default()
            }
        };
        warnings(&files.iter().map(result).collect::<Vec<_>>())
            .into_iter()
            .map(|it| (it.kind, it.case))
            .collect()
    }

    #[test]
    fn three_independent_members_and_more_than_half_dispute_an_answer() {
        let three = ["a 1 ..77..", "b 22 ..77..", "c 3 ..7..8"];
        assert_eq!(raised(&three), [(ReferenceDisputed, "2".into())]);
        assert_eq!(
            raised(&[&three[..], &["d 4 ......", "e 5 ......", "f 6 ......"]].concat()),
            []
        );
        assert_eq!(
            raised(&[&three[..], &["d 4 9.....", "e 5 9.....", "f 6 9....."]].concat()).len(),
            1
        );
    }

    #[test]
    fn a_problem_is_disputed_if_several_members_pass_nothing_and_nobody_passes_anything() {
        assert_eq!(
            raised(&["a 1 !!!", "b 2 777"]),
            [(ProblemDisputed, "sample_1".into())]
        );
        assert_eq!(raised(&["a 1 !!!", "a 2 777"]), []);
        assert_eq!(raised(&["a 1 !!!", "b 2 777", "c 3 ..."]), []);
    }

    #[test]
    fn a_copy_or_a_second_attempt_is_no_vote() {
        assert_eq!(raised(&["a 1 ..77..", "b 2 ..77..", "c 2 ..77.."]), []);
        assert_eq!(raised(&["a 1 ..77..", "b 2 ..77..", "b 3 ..77.."]), []);
    }

    #[test]
    fn a_case_that_alone_fails_several_members_is_disputed() {
        assert_eq!(
            raised(&["a 1 ...!..", "b 2 ...5..", "c 3 ......"]),
            [(CaseDisputed, "3".into())]
        );
        assert_eq!(raised(&["a 1 ...!..", "b 2 ...5.!", "c 3 ......"]), []);
    }

    #[test]
    fn sound_files_that_differ_suggest_several_answers() {
        assert_eq!(
            raised(&["a 1 .1.2..", "b 2 .3..4.", "c 3 ......"]),
            [(SeveralAnswers, "1".into())]
        );
        assert_eq!(raised(&["a 1 .1.2..", "b 2 .3444.", "c 3 ......"]), []);
    }
}
